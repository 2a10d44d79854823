//! What commands need to work with poise.

use serenity::all::{ResolvedOption, ResolvedValue};

use crate::club::{Error, Result};
use crate::discord::context::RequestContext;
use crate::discord::reply::Reply;

pub type Context<'a> = poise::ApplicationContext<'a, RequestContext, Error>;
pub type Command = poise::Command<RequestContext, Error>;

/// The commands from the top one to the subcommand that was used, and that one's options.
pub fn find<'a>(
    mut commands: &'a [Command],
    mut name: &'a str,
    mut options: &'a [ResolvedOption<'a>],
) -> Option<(Vec<&'a Command>, &'a [ResolvedOption<'a>])> {
    let mut path = Vec::new();
    loop {
        let command = commands.iter().find(|it| it.name == name && it.slash_action.is_some())?;
        path.push(command);
        let subcommand = options.iter().find_map(|option| match &option.value {
            ResolvedValue::SubCommand(inner) | ResolvedValue::SubCommandGroup(inner) => {
                Some((option.name, inner.as_slice()))
            }
            _ => None,
        });
        let Some(subcommand) = subcommand else { return Some((path, options)) };
        (commands, (name, options)) = (&command.subcommands, subcommand);
    }
}

/// The body of a command that only holds subcommands, which Discord never runs.
pub fn parent() -> std::future::Ready<Result<()>> {
    std::future::ready(Ok(()))
}

/// Marks an option as having suggestions. `autocomplete.rs` makes them, so poise never calls this.
pub fn suggested(
    _: Context<'_>,
    _: &str,
) -> std::future::Ready<serenity::all::CreateAutocompleteResponse> {
    std::future::ready(serenity::all::CreateAutocompleteResponse::new())
}

/// Hands a command's reply to `commands::run`; poise has no return value for it.
pub async fn reply(ctx: Context<'_>, reply: impl Into<Reply>) -> Result<()> {
    let reply: Reply = reply.into();
    *ctx.invocation_data.lock().await = Box::new(reply);
    Ok(())
}

#[cfg(test)]
mod tests {
    /// `commands::run` would ignore them.
    #[test]
    fn no_command_asks_for_poises_checks() {
        let mut commands = super::super::list::all();
        assert!(!commands.is_empty());
        while let Some(command) = commands.pop() {
            let is_limited =
                command.guild_only || command.dm_only || command.nsfw_only || command.owners_only;
            let permissions = command.required_permissions | command.required_bot_permissions;
            let is_checked = is_limited || !permissions.is_empty() || !command.checks.is_empty();
            assert!(!is_checked, "{}", command.name);
            commands.extend(command.subcommands);
        }
    }
}
