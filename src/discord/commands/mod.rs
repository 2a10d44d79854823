//! The slash commands. poise declares them and reads their options; each returns a [`Reply`]
//! and sends nothing itself, so that deadlines and pacing are handled in one place.

mod admin;
mod choices;
mod definitions;
mod framework;
mod list;
pub mod lobby;
pub mod playing;
pub mod privacy;
pub mod puzzle;
pub mod rankings;
pub mod replay;
pub mod settings;
pub mod setup;
pub mod study;
pub mod table_option;
pub mod tournament;

use std::any::Any;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use serenity::all::{CommandInteraction, CommandType, Context, ShardManager, UserId};

pub use definitions::{are_registered, definitions};

use super::context::RequestContext;
use super::reply::Reply;
use crate::club::{Error, GuildId, Result};
use crate::words::phrase;

/// What poise needs from the gateway.
pub type Connection<'a> = (&'a Context, &'a Arc<ShardManager>);

/// These work outside the channels that a server limits the bot to, so that a game that is
/// running can be finished, and the limit lifted.
const EVERYWHERE: [&str; 7] = ["move", "resign", "draw", "takeback", "setup", "admin", "privacy"];

/// What began in a channel before it was taken off the server's list can be seen through there.
async fn require_allowed_here(request: &RequestContext, command: &str) -> Result<()> {
    if !list::works_in_direct_messages(command) {
        request.require_server()?;
    }
    if EVERYWHERE.contains(&command) {
        return Ok(());
    }
    let (club, caller) = (request.club(), request.caller);
    match (club.require_allowed_channel(caller).await, command) {
        (Err(_), "tournament") if club.has_tournament_here(caller).await? => Ok(()),
        (Err(_), "board" | "games") if club.is_playing_here(caller).await? => Ok(()),
        (allowed, _) => allowed,
    }
}

#[expect(clippy::field_reassign_with_default, reason = "a struct update keeps the old handler")]
fn framework_options() -> poise::FrameworkOptions<RequestContext, Error> {
    let mut options = poise::FrameworkOptions::default();
    // Errors are returned to the caller. Replacing poise's handler leaves 0.4 MB out of the binary.
    options.on_error = |_| Box::pin(async {});
    options.commands = list::all();
    options
}

pub async fn run(
    request: &RequestContext,
    (serenity_context, shard_manager): Connection<'_>,
    command: &CommandInteraction,
) -> Result<Reply> {
    static OPTIONS: LazyLock<poise::FrameworkOptions<RequestContext, Error>> =
        LazyLock::new(framework_options);
    let outdated = || Error::from(phrase!("unknown-command"));
    if command.data.kind != CommandType::ChatInput {
        return Err(outdated());
    }
    if let Some(guild) = command.data.guild_id {
        request.bot.leftovers.note_use(request.club(), GuildId(guild.get())).await?;
    }
    require_allowed_here(request, &command.data.name).await?;
    let bot_id = UserId::new(request.bot.application.member().0);
    let framework = poise::FrameworkContext {
        serenity_context,
        bot_id,
        options: &OPTIONS,
        user_data: request,
        shard_manager,
    };
    let replied = tokio::sync::Mutex::new(Box::new(()) as Box<dyn Any + Send + Sync>);
    let options = command.data.options();
    let (path, args) =
        framework::find(&OPTIONS.commands, &command.data.name, &options).ok_or_else(outdated)?;
    let action = path.last().and_then(|found| found.slash_action).ok_or_else(outdated)?;
    // poise's own dispatch adds only checks that no command asks for, and 0.4 MB to the binary.
    let context = framework::Context {
        framework,
        interaction: command,
        interaction_type: poise::CommandInteractionType::Command,
        args,
        command_tree: &path,
        has_sent_initial_response: &AtomicBool::new(false),
        invocation_data: &replied,
        __non_exhaustive: (),
    };
    match action(context).await {
        Ok(()) => {}
        Err(poise::FrameworkError::Command { error, .. }) => return Err(error),
        Err(_) => return Err(outdated()),
    }
    let reply = std::mem::replace(&mut *replied.lock().await, Box::new(()));
    reply.downcast().map(|reply| *reply).map_err(|_| outdated())
}
