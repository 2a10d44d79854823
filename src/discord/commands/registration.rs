//! Tells Discord which commands there are, unless its list is already ours.

use std::borrow::Cow;

use anyhow::anyhow;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, CreateCommand, InstallationContext, InteractionContext};
use serenity::http::Route;

use super::framework::Command;
use super::list;
use crate::discord::permissions::invite_link;
use crate::discord::rest::Rest;
use crate::settings::Settings;
use crate::words::Language;

type Text = Cow<'static, str>;

/// A description in English and in the other languages, under the first of these keys that exists.
fn described(keys: &[String]) -> (Option<Text>, Cow<'static, [(Text, Text)]>) {
    let text =
        |language: Language| keys.iter().find_map(|key| language.look_up(key)).map(Text::from);
    let others = Language::ALL[1..].iter().filter_map(|it| Some((it.id().into(), text(*it)?)));
    (text(Language::English), others.collect())
}

/// Fills in descriptions from `commands.ftl`. An option's own key comes before the one that all
/// options of its name share.
fn describe(command: &mut Command, parent: &str) {
    let key = format!("{parent}-{}", command.name);
    (command.description, command.description_localizations) =
        described(std::slice::from_ref(&key));
    for option in &mut command.parameters {
        let keys = [&key, "command-option"].map(|owner| format!("{owner}-{}", option.name));
        (option.description, option.description_localizations) = described(&keys);
    }
    command.subcommands.iter_mut().for_each(|inner| describe(inner, &key));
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

fn by_name(mut commands: Value) -> Value {
    if let Some(list) = commands.as_array_mut() {
        list.sort_by_key(|command| command["name"].to_string());
    }
    commands
}

fn definitions(is_global: bool) -> Vec<CreateCommand> {
    let define = |mut command: Command| {
        describe(&mut command, "command");
        // Installed to a user alone, the bot could not post a board later.
        if is_global {
            command.install_context = Some(vec![InstallationContext::Guild]);
            command.interaction_context = Some(vec![InteractionContext::Guild]);
        }
        command.create_as_slash_command()
    };
    list::all().into_iter().filter_map(define).collect()
}

pub async fn register(
    rest: &Rest,
    application_id: ApplicationId,
    settings: &Settings,
) -> anyhow::Result<()> {
    let route = match settings.guild {
        Some(guild) => Route::GuildCommands { application_id, guild_id: guild.into() },
        None => Route::Commands { application_id },
    };
    let ours = json!(definitions(settings.guild.is_none()));
    if rest
        .commands(route)
        .await
        .is_ok_and(|theirs| agrees(&by_name(ours.clone()), &by_name(theirs)))
    {
        return Ok(());
    }
    rest.set_commands(route, &ours).await.map_err(|failure| {
        match (settings.guild, failure.code()) {
            (Some(guild), 10004 | 50001) => anyhow!(
                "the bot is not in the server that DISCORD_GUILD_ID names ({guild}). Invite it with {}",
                invite_link(application_id)
            ),
            _ => anyhow!(failure).context("cannot register the commands"),
        }
    })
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
