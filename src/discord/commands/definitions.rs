//! The commands as Discord is told of them.

use std::borrow::Cow;

use serde_json::{Value, json};
use serenity::all::{InstallationContext, InteractionContext};

use super::framework::Command;
use super::list;
use crate::words::{CommandDescriptions, Language};

type Text = Cow<'static, str>;

fn localized(
    texts: &CommandDescriptions,
    keys: &[&str],
    attribute: Option<&str>,
) -> Cow<'static, [(Text, Text)]> {
    let localizations = texts.localizations(keys, attribute);
    localizations.into_iter().map(|(locale, text)| (locale.into(), text.into())).collect()
}

/// Fills in descriptions and translations from `commands.ftl`. An option's own key comes before
/// the one that all options of its name share.
fn describe(texts: &CommandDescriptions, command: &mut Command, parent: &str) {
    let english = |key: &str| texts.get(Language::English, key).map(Text::from);
    let key = format!("{parent}-{}", command.name);
    command.description = english(&key);
    command.description_localizations = localized(texts, &[&key], None);
    command.name_localizations = localized(texts, &[&key], Some("name"));
    for option in &mut command.parameters {
        let [own, shared] = [&key, "command-option"].map(|it| format!("{it}-{}", option.name));
        let keys = [&*own, &*shared];
        option.description = keys.into_iter().find_map(english);
        option.description_localizations = localized(texts, &keys, None);
        option.name_localizations = localized(texts, &keys, Some("name"));
        for choice in option.choices.to_mut() {
            let attribute = format!("choice-{}", choice.name);
            choice.localizations = localized(texts, &keys, Some(&attribute));
        }
    }
    command.subcommands.iter_mut().for_each(|inner| describe(texts, inner, &key));
}

/// Whether what Discord holds says all that ours does. Discord adds fields of its own, and
/// leaves out those that are empty.
fn agrees(ours: &Value, theirs: &Value) -> bool {
    let is_empty =
        |value: &Value| [Value::Null, false.into(), json!([]), json!({})].contains(value);
    match (ours, theirs) {
        (Value::Array(ours), Value::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| agrees(a, b))
        }
        _ if is_empty(ours) => is_empty(theirs),
        (Value::Object(fields), _) => {
            // Discord adds nothing to these, so whatever else it holds there is out of date.
            let is_same = |field| {
                let (own, listed) = (&ours[field], &theirs[field]);
                own == listed || (is_empty(own) && is_empty(listed))
            };
            let restricts = "default_member_permissions";
            fields.iter().all(|(name, own)| agrees(own, &theirs[name]))
                && agrees(&ours[restricts], &theirs[restricts])
                && ["name_localizations", "description_localizations"].into_iter().all(is_same)
        }
        (Value::Number(ours), Value::Number(theirs)) => ours.as_f64() == theirs.as_f64(),
        _ => ours == theirs,
    }
}

/// Whether Discord's list is ours, in any order.
pub fn are_registered(ours: &[Value], theirs: &[Value]) -> bool {
    let is_listed = |own| theirs.iter().any(|listed| agrees(own, listed));
    ours.len() == theirs.len() && ours.iter().all(is_listed)
}

pub fn definitions(is_global: bool) -> Vec<Value> {
    let texts = CommandDescriptions::load();
    let define = |mut command: Command| {
        describe(&texts, &mut command, "command");
        // Installed to a user alone, the bot could not post a board later.
        if is_global {
            command.install_context = Some(vec![InstallationContext::Guild]);
            command.interaction_context = Some(vec![InteractionContext::Guild]);
        }
        command.create_as_slash_command().map(|definition| json!(definition))
    };
    list::all().into_iter().filter_map(define).collect()
}

#[cfg(test)]
mod tests;
