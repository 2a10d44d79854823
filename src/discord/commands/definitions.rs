//! The commands as Discord is told of them.

use std::borrow::Cow;

use serde_json::{Value, json};
use serenity::all::{InstallationContext, InteractionContext};

use super::framework::Command;
use super::{list, lobby};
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

/// Discord ignores a translation that is the same as the English.
fn translations<'a>(
    part: &'a Value,
    field: &'a str,
) -> impl Iterator<Item = (&'a String, &'a Value)> {
    let all = part[format!("{field}_localizations")].as_object().into_iter().flatten();
    all.filter(move |(_, text)| **text != part[field])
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
            let is_same = |field| translations(ours, field).eq(translations(theirs, field));
            let restricts = "default_member_permissions";
            let mut others = fields.iter().filter(|(name, _)| !name.ends_with("_localizations"));
            others.all(|(name, own)| agrees(own, &theirs[name]))
                && agrees(&ours[restricts], &theirs[restricts])
                && ["name", "description"].into_iter().all(is_same)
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

/// The command in a member's context menu.
fn challenge_menu(texts: &CommandDescriptions, is_global: bool) -> Value {
    const USER_COMMAND: u8 = 2;
    let names: Value = texts.localizations(&["command-menu-challenge"], None).into_iter().collect();
    let mut menu =
        json!({ "type": USER_COMMAND, "name": lobby::CHALLENGE, "name_localizations": names });
    if is_global {
        menu["integration_types"] = json!([InstallationContext::Guild]);
        menu["contexts"] = json!([InteractionContext::Guild]);
    }
    menu
}

pub fn definitions(is_global: bool) -> Vec<Value> {
    let texts = CommandDescriptions::load();
    let define = |mut command: Command| {
        describe(&texts, &mut command, "command");
        // Installed to a user alone, the bot could not post a board later.
        if is_global {
            command.install_context = Some(vec![InstallationContext::Guild]);
            let direct =
                list::works_in_direct_messages(&command.name).then_some(InteractionContext::BotDm);
            command.interaction_context =
                Some([InteractionContext::Guild].into_iter().chain(direct).collect());
        }
        command.create_as_slash_command().map(|definition| json!(definition))
    };
    list::all().into_iter().filter_map(define).chain([challenge_menu(&texts, is_global)]).collect()
}

#[cfg(test)]
mod tests;
