//! Discord's documented limits on messages and autocomplete.

use std::ops::RangeInclusive;

use super::draft::{Draft, unquoted};
use super::error::ApiError;
use super::message::{ACTION_ROW, BUTTON, CHANNEL_SELECT, Emoji, ROLE_SELECT, SELECT};
use super::{Control, Embed, Message, Row, Suggestion};

pub(super) const MAX_FILE_BYTES: usize = 10 << 20;
pub(super) const MAX_REQUEST_BYTES: usize = 25 << 20;
const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

pub(super) type CheckResult = Result<(), ApiError>;

pub(super) fn count(what: &str, found: usize, allowed: RangeInclusive<usize>) -> CheckResult {
    if allowed.contains(&found) {
        return Ok(());
    }
    let (min, max) = allowed.into_inner();
    Err(ApiError::limit(format!("{what}: {found}, where {min} to {max} are allowed")))
}

pub(super) fn length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> CheckResult {
    let found = text.chars().count();
    if allowed.contains(&found) {
        return Ok(());
    }
    let start: String = text.chars().take(40).collect();
    count(&format!("characters in {what} {start:?}"), found, allowed)
}

pub(super) fn require(condition: bool, failure: &str) -> CheckResult {
    if condition { Ok(()) } else { Err(ApiError::limit(failure)) }
}

pub(super) fn unique<'a>(what: &str, items: impl Iterator<Item = &'a str>) -> CheckResult {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    match items.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(ApiError::limit(format!("{what} {:?} is used twice", pair[0]))),
        None => Ok(()),
    }
}

/// Checks the parts of a request that do not end up in the message.
pub(super) fn draft(draft: &Draft) -> CheckResult {
    if let Some(nonce) = &draft.nonce {
        length("nonce", &unquoted(nonce), 0..=25)?;
    }
    if let Some(allowed) = &draft.allowed_mentions {
        for (kind, listed) in [("users", &allowed.users), ("roles", &allowed.roles)] {
            count("allowed_mentions", listed.len(), 0..=100)?;
            let both = allowed.parses(kind) && !listed.is_empty();
            require(!both, "allowed_mentions both parses and lists one kind")?;
        }
    }
    if draft.uploads.iter().any(|upload| upload.size > MAX_FILE_BYTES) {
        return Err(ApiError::too_large("a file is over 10 MiB"));
    }
    Ok(())
}

pub(super) fn message(message: &Message) -> CheckResult {
    let Message { content, embeds, rows, attachments, .. } = message;
    if content.trim().is_empty() && embeds.is_empty() && rows.is_empty() && attachments.is_empty() {
        return Err(ApiError::empty_message());
    }
    length("content", content, 0..=2000)?;
    count("embeds", embeds.len(), 0..=10)?;
    embeds.iter().try_for_each(embed)?;
    let total = embeds.iter().flat_map(Embed::texts).map(|text| text.chars().count()).sum();
    count("characters in all embeds", total, 0..=6000)?;
    count("files", attachments.len(), 0..=10)?;
    attachments.iter().try_for_each(|file| length("alt text", &file.alt, 0..=1024))?;
    if message.components_v2 {
        require(content.is_empty(), "a Components V2 message has content")?;
        require(embeds.is_empty(), "a Components V2 message has embeds")?;
        count("components, rows included", rows.len() + message.controls().count(), 1..=40)?;
    } else {
        count("rows", rows.len(), 0..=5)?;
    }
    rows.iter().try_for_each(row)?;
    let ids = message.controls().map(|control| control.custom_id.as_str());
    unique("custom_id", ids.filter(|id| !id.is_empty()))
}

fn embed(embed: &Embed) -> CheckResult {
    length("embed title", &embed.title, 0..=256)?;
    length("embed description", &embed.description, 0..=4096)?;
    count("embed fields", embed.fields.len(), 0..=25)?;
    for field in &embed.fields {
        length("field name", &field.name, 0..=256)?;
        length("field value", &field.value, 0..=1024)?;
    }
    embed.footer.iter().try_for_each(|footer| length("footer", &footer.text, 0..=2048))?;
    embed.author.iter().try_for_each(|author| length("author", &author.name, 0..=256))
}

fn row(row: &Row) -> CheckResult {
    require(row.kind == ACTION_ROW, "a top-level component is not a row")?;
    count("controls in a row", row.components.len(), 1..=5)?;
    row.components.iter().try_for_each(|control| match control.kind {
        BUTTON => button(control),
        SELECT | ROLE_SELECT | CHANNEL_SELECT if row.components.len() == 1 => select(control),
        SELECT | ROLE_SELECT | CHANNEL_SELECT => Err(ApiError::limit("a select shares its row")),
        _ => Err(ApiError::limit("the stand-in has no component of this type")),
    })
}

fn button(button: &Control) -> CheckResult {
    length("button label", &button.label, usize::from(button.emoji.is_none())..=80)?;
    emoji(button.emoji.as_ref())?;
    match button.style {
        Some(1..=4) => {
            require(button.url.is_empty(), "only a link button may have a URL")?;
            length("custom_id", &button.custom_id, 1..=100)
        }
        Some(5) => {
            require(button.custom_id.is_empty(), "a link button has a custom_id")?;
            length("button URL", &button.url, 1..=512)
        }
        _ => Err(ApiError::limit("a button's style is not 1 to 5")),
    }
}

fn select(select: &Control) -> CheckResult {
    length("custom_id", &select.custom_id, 1..=100)?;
    length("placeholder", &select.placeholder, 0..=150)?;
    let (min, max) = select.value_counts().into_inner();
    count("max_values", max, 1..=25)?;
    count("min_values", min, 0..=max)?;
    let has_stray_types = select.kind != CHANNEL_SELECT && !select.channel_types.is_empty();
    require(!has_stray_types, "only a channel select may have channel_types")?;
    if select.kind == SELECT { string_select(select, max) } else { picker(select) }
}

/// A select of roles or channels.
fn picker(select: &Control) -> CheckResult {
    require(select.options.is_empty(), "only a string select may have options")?;
    let defaults = &select.default_values;
    let kind = if select.kind == ROLE_SELECT { "role" } else { "channel" };
    let fit = defaults.iter().all(|it| it["type"] == kind);
    require(fit, "a default value is not of its select's type")?;
    require(select.default_ids().len() == defaults.len(), "a default value has no id")?;
    if defaults.is_empty() {
        return Ok(());
    }
    count("default values", defaults.len(), select.value_counts())
}

fn string_select(select: &Control, max_values: usize) -> CheckResult {
    require(select.default_values.is_empty(), "a string select has default_values")?;
    count("select options", select.options.len(), max_values..=25)?;
    let defaults = select.options.iter().filter(|option| option.default);
    count("default options", defaults.count(), 0..=max_values)?;
    for option in &select.options {
        length("option label", &option.label, 1..=100)?;
        length("option value", &option.value, 1..=100)?;
        length("option description", &option.description, 0..=100)?;
        emoji(option.emoji.as_ref())?;
    }
    unique("option value", select.options.iter().map(|option| option.value.as_str()))
}

/// Rejects only words and ideographs: a full check would need Unicode's emoji tables.
fn emoji(emoji: Option<&Emoji>) -> CheckResult {
    emoji.iter().try_for_each(|emoji| length("emoji name", &emoji.name, 0..=32))?;
    let is_word =
        |emoji: &Emoji| emoji.id.is_none() && emoji.name.chars().all(char::is_alphanumeric);
    require(!emoji.is_some_and(is_word), "an emoji is plain text")
}

pub(super) fn choices(choices: &[Suggestion]) -> CheckResult {
    count("choices", choices.len(), 0..=25)?;
    for choice in choices {
        length("choice name", &choice.name, 1..=100)?;
        match choice.value.as_str() {
            Some(text) => length("choice value", text, 0..=100)?,
            None => number(&choice.value)?,
        }
    }
    Ok(())
}

pub(super) fn number(value: &serde_json::Value) -> CheckResult {
    let fits = value.as_f64().is_some_and(|number| number.abs() <= MAX_SAFE_INTEGER);
    require(fits, "a number is missing, or beyond 2^53 - 1")
}
