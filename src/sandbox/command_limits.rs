//! Discord's documented limits on slash commands.

use serde_json::Value;

use super::Suggestion;
use super::commands::{GROUP, SUBCOMMAND, kind, list, text};
use super::draft::plain;
use super::limits::{self, Checked, count, length, require, unique};
use super::refusal::Refusal;

const LOCALES: &str = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl \
                       no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

pub(super) fn check(commands: &[Value]) -> Checked {
    count("commands", commands.len(), 0..=100)?;
    unique("command name", commands.iter().map(|command| text(&command["name"])))?;
    for command in commands {
        let is_slash = command["type"].is_null() || kind(command) == 1;
        require(is_slash, "the stand-in has only slash commands")?;
        let needs = &command["default_member_permissions"];
        let readable = needs.is_null() || text(needs).parse::<u64>().is_ok();
        require(readable, "default_member_permissions is not a number in a string")?;
        node(command, &[SUBCOMMAND, GROUP])?;
        count("characters in one command", size(command), 0..=8000)?;
    }
    Ok(())
}

/// Checks a command or an option, under which only the kinds in `nestable` may nest.
fn node(this: &Value, nestable: &[u64]) -> Checked {
    for name in wordings(this, "name") {
        length("name", name, 1..=32)?;
        if !name.chars().all(fits_in_a_name) {
            return Err(Refusal::limit(format!("{name:?} is not a valid name")));
        }
    }
    wordings(this, "description").try_for_each(|text| length("description", text, 1..=100))?;
    locales(this)?;
    choices(this)?;
    let bounds = [&this["min_value"], &this["max_value"]];
    bounds.into_iter().filter(|bound| !bound.is_null()).try_for_each(limits::number)?;

    let options = list(&this["options"]);
    count("options", options.len(), 0..=25)?;
    unique("option name", options.iter().map(|option| text(&option["name"])))?;
    let required_first = options.is_sorted_by_key(|option| option["required"] != true);
    require(required_first, "a required option follows an optional one")?;
    let nests = |option: &Value| matches!(kind(option), SUBCOMMAND | GROUP);
    let mixed = options.iter().any(nests) && !options.iter().all(nests);
    require(!mixed, "subcommands are mixed with options")?;
    for option in options {
        require(!nests(option) || nestable.contains(&kind(option)), "commands nest too deeply")?;
        node(option, if kind(option) == GROUP { &[SUBCOMMAND] } else { &[] })?;
    }
    Ok(())
}

fn fits_in_a_name(letter: char) -> bool {
    let devanagari_or_thai = matches!(letter, '\u{900}'..='\u{97f}' | '\u{e00}'..='\u{e7f}');
    (letter.is_alphanumeric() && !letter.is_uppercase())
        || "-_'".contains(letter)
        || devanagari_or_thai
}

fn choices(option: &Value) -> Checked {
    let choices = list(&option["choices"]);
    let both = !choices.is_empty() && option["autocomplete"] == true;
    require(!both, "an option has both choices and autocomplete")?;
    count("choices", choices.len(), 0..=25)?;
    for choice in choices {
        locales(choice)?;
        for name in wordings(choice, "name") {
            limits::choices(&[Suggestion { name: name.into(), value: choice["value"].clone() }])?;
        }
    }
    Ok(())
}

fn locales(this: &Value) -> Checked {
    let tables = [&this["name_localizations"], &this["description_localizations"]];
    let mut used = tables.into_iter().filter_map(Value::as_object).flat_map(|table| table.keys());
    match used.find(|locale| LOCALES.split(' ').all(|known| known != *locale)) {
        Some(locale) => Err(Refusal::limit(format!("{locale:?} is not a locale"))),
        None => Ok(()),
    }
}

/// A field's own text, then its translations.
fn wordings<'a>(this: &'a Value, field: &str) -> impl Iterator<Item = &'a str> {
    let translations = this[format!("{field}_localizations")].as_object();
    let translations = translations.into_iter().flat_map(|table| table.values());
    std::iter::once(&this[field]).chain(translations).map(text)
}

fn size(this: &Value) -> usize {
    let longest = |field| wordings(this, field).map(|text| text.chars().count()).max().unwrap_or(0);
    let value = this.get("value").map_or(0, |value| plain(value).chars().count());
    let parts = list(&this["options"]).iter().chain(list(&this["choices"]));
    longest("name") + longest("description") + value + parts.map(size).sum::<usize>()
}
