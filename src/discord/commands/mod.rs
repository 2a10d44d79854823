//! The slash commands. poise declares them and reads their options; each returns a [`Reply`]
//! and sends nothing itself, so that deadlines and pacing are handled in one place.

mod community;
mod playing;
mod registration;

use std::any::Any;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use serenity::all::{CommandInteraction, UserId};

pub use community::{explain, record_of};
pub use playing::open;
pub use registration::register;

use super::answer::Reply;
use super::dispatch::{Connection, Visit};
use crate::club::{Error, Result};
use crate::rules::GameKind;
use crate::words::phrase;

type Context<'a> = poise::ApplicationContext<'a, Visit, Error>;
type Command = poise::Command<Visit, Error>;

fn all() -> Vec<Command> {
    vec![
        playing::play(),
        playing::join(),
        playing::challenge(),
        playing::step(),
        playing::board(),
        playing::resign(),
        playing::draw(),
        playing::games(),
        community::variant(),
        community::rules(),
        community::leaderboard(),
        community::profile(),
        community::export(),
        community::help(),
    ]
}

/// Discord knows a choice by its place in the list, so add new ones at the end only.
#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum GameChoice {
    #[name = "banqi"]
    Banqi,
    #[name = "hasami"]
    Hasami,
}

impl GameChoice {
    const fn kind(self) -> GameKind {
        GameKind::ALL[self as usize]
    }

    pub fn at(index: i64) -> Option<GameKind> {
        GameKind::ALL.get(usize::try_from(index).ok()?).copied()
    }
}

/// Marks an option as having suggestions. `autocomplete.rs` makes them, so poise never calls this.
fn suggested(
    _: Context<'_>,
    _: &str,
) -> std::future::Ready<serenity::all::CreateAutocompleteResponse> {
    std::future::ready(serenity::all::CreateAutocompleteResponse::new())
}

/// Hands a command's reply to [`run`]; poise has no return value for it.
async fn reply(ctx: Context<'_>, reply: impl Into<Reply>) -> Result<()> {
    let reply: Reply = reply.into();
    *ctx.invocation_data.lock().await = Box::new(reply);
    Ok(())
}

pub async fn run(
    visit: &Visit,
    (serenity_context, shard_manager): Connection<'_>,
    command: &CommandInteraction,
) -> Result<Reply> {
    static OPTIONS: LazyLock<poise::FrameworkOptions<Visit, Error>> = LazyLock::new(|| {
        poise::FrameworkOptions { commands: all(), manual_cooldowns: true, ..Default::default() }
    });
    let bot_id = UserId::new(visit.bot.application.id.get());
    let framework = poise::FrameworkContext {
        serenity_context,
        bot_id,
        options: &OPTIONS,
        user_data: visit,
        shard_manager,
    };
    let replied = tokio::sync::Mutex::new(Box::new(()) as Box<dyn Any + Send + Sync>);
    let (answered, options, mut path) =
        (AtomicBool::new(false), command.data.options(), Vec::new());
    let outdated = || Error::from(phrase!("unknown-command"));
    match poise::dispatch_interaction(framework, command, &answered, &replied, &options, &mut path)
        .await
    {
        Ok(()) => {}
        Err(poise::FrameworkError::Command { error, .. }) => return Err(error),
        Err(_) => return Err(outdated()),
    }
    let reply = std::mem::replace(&mut *replied.lock().await, Box::new(()));
    reply.downcast().map(|reply| *reply).map_err(|_| outdated())
}
