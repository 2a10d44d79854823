//! The commands as Discord is told of them.

use std::borrow::Cow;

use serde_json::{Value, json};
use serenity::all::{InstallationContext, InteractionContext};

use super::framework::Command;
use super::list;
use crate::words::{CommandDescriptions, Language};

type Text = Cow<'static, str>;

/// A description in English and in the other languages, under the first of these keys that exists.
fn described(
    texts: &CommandDescriptions,
    keys: &[String],
) -> (Option<Text>, Cow<'static, [(Text, Text)]>) {
    let text =
        |language: Language| keys.iter().find_map(|key| texts.get(language, key)).map(Text::from);
    let others = Language::ALL[1..].iter().filter_map(|it| Some((it.id().into(), text(*it)?)));
    (text(Language::English), others.collect())
}

/// Fills in descriptions from `commands.ftl`. An option's own key comes before the one that all
/// options of its name share.
fn describe(texts: &CommandDescriptions, command: &mut Command, parent: &str) {
    let key = format!("{parent}-{}", command.name);
    (command.description, command.description_localizations) =
        described(texts, std::slice::from_ref(&key));
    for option in &mut command.parameters {
        let keys = [&key, "command-option"].map(|owner| format!("{owner}-{}", option.name));
        (option.description, option.description_localizations) = described(texts, &keys);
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
            let restricts = "default_member_permissions";
            fields.iter().all(|(name, own)| agrees(own, &theirs[name]))
                && agrees(&ours[restricts], &theirs[restricts])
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
mod tests {
    use super::{agrees, json};

    #[test]
    fn commands_differ_in_what_we_say_and_not_in_how_discord_stores_it() {
        let ours = json!([{ "name": "a", "nsfw": false, "options": [{ "max_value": 8.0, "choices": [] }] }]);
        assert!(agrees(
            &ours,
            &json!([{ "id": "1", "name": "a", "options": [{ "max_value": 8 }] }])
        ));
        for theirs in [
            json!([]),
            json!([{ "name": "a" }]),
            json!([{ "name": "a", "options": [{ "max_value": 7 }] }]),
            json!([{ "name": "a", "options": [{ "max_value": 8, "choices": [1] }] }]),
            json!([{ "name": "a", "options": [{ "max_value": 8 }], "default_member_permissions": "8" }]),
        ] {
            assert!(!agrees(&ours, &theirs), "{theirs}");
        }
    }

    #[test]
    fn every_command_and_option_is_described() {
        let json = serde_json::to_string(&super::definitions(true)).unwrap();
        assert!(json.contains("Open a table"));
        // What poise puts where there is no description.
        assert!(!json.contains("A slash command"), "{json}");
    }
}
