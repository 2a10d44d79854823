//! Tells Discord which commands there are.

use anyhow::anyhow;
use serenity::all::{ApplicationId, CreateCommand, InstallationContext, InteractionContext};
use serenity::http::Route;

use super::Command;
use crate::discord::Rest;
use crate::settings::Settings;
use crate::words::Language;

/// Fills in descriptions from `commands.ftl`. An option's own key comes before the one that all
/// options of its name share.
fn describe(command: &mut Command, parent: &str) {
    let key = format!("{parent}-{}", command.name);
    let language = Language::English;
    command.description = language.look_up(&key).map(Into::into);
    for option in &mut command.parameters {
        let own = language.look_up(&format!("{key}-{}", option.name));
        let shared = || language.look_up(&format!("command-option-{}", option.name));
        option.description = own.or_else(shared).map(Into::into);
    }
    command.subcommands.iter_mut().for_each(|inner| describe(inner, &key));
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
    super::all().into_iter().filter_map(define).collect()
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
    rest.set_commands(route, &definitions(settings.guild.is_none())).await.map_err(|failure| {
        match (settings.guild, failure.code()) {
            (Some(guild), 10004 | 50001) => anyhow!(
                "the bot is not in the server that DISCORD_GUILD_ID names ({guild}). Invite it with {}",
                crate::discord::invite_link(application_id)
            ),
            _ => anyhow!("cannot register the commands: {failure}"),
        }
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_command_and_option_is_described() {
        let json = serde_json::to_string(&super::definitions(true)).unwrap();
        assert!(json.contains("Open a table"));
        // What poise puts where there is no description.
        assert!(!json.contains("A slash command"), "{json}");
    }
}
