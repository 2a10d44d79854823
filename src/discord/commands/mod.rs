//! The slash commands. poise declares them and reads their options; each returns a [`Reply`]
//! and sends nothing itself, so that deadlines and pacing are handled in one place.

mod admin;
pub mod playing;
mod privacy;
pub mod rankings;
mod registration;
pub mod settings;
pub mod study;
pub mod tournament;

use std::any::Any;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use serenity::all::{CommandInteraction, UserId};
use strum::VariantArray;

pub use registration::register;

use super::answer::Reply;
use super::dispatch::Connection;
use super::visit::Visit;
use crate::club::{Error, Format, Period, Result};
use crate::render::{Pieces, Theme};
use crate::rules::GameKind;
use crate::words::{Language, phrase};

type Context<'a> = poise::ApplicationContext<'a, Visit, Error>;
type Command = poise::Command<Visit, Error>;

/// These work outside the channels that a server keeps the bot to, so that a game that is
/// running can be finished, and the limit lifted.
const EVERYWHERE: [&str; 6] = ["move", "resign", "draw", "takeback", "admin", "privacy"];

fn all() -> Vec<Command> {
    vec![
        playing::play(),
        playing::join(),
        playing::challenge(),
        playing::step(),
        playing::board(),
        playing::resign(),
        playing::draw(),
        playing::takeback(),
        playing::games(),
        settings::variant(),
        settings::channel(),
        settings::preferences(),
        rankings::leaderboard(),
        rankings::profile(),
        study::rules(),
        study::export(),
        study::hint(),
        study::review(),
        study::replay(),
        study::puzzle(),
        study::help(),
        tournament::tournament(),
        admin::admin(),
        privacy::privacy(),
    ]
}

/// Makes types into options with fixed choices. Discord knows a choice by its place in the
/// list, so add new ones at the end only.
macro_rules! choices {
    ($($type:ty: $all:expr, $name:expr;)+) => {$(
        impl poise::ChoiceParameter for $type {
            fn list() -> std::borrow::Cow<'static, [poise::CommandParameterChoice]> {
                let choice = |own| poise::CommandParameterChoice {
                    name: $name(own).into(),
                    localizations: Vec::new().into(),
                    __non_exhaustive: (),
                };
                $all.iter().copied().map(choice).collect()
            }

            fn from_index(index: usize) -> Option<Self> {
                $all.get(index).copied()
            }

            fn from_name(name: &str) -> Option<Self> {
                $all.iter().copied().find(|own| $name(*own) == name)
            }

            fn name(&self) -> &'static str {
                $name(*self)
            }

            fn localized_name(&self, _: &str) -> Option<&'static str> {
                None
            }
        }
    )+};
}

choices! {
    GameKind: GameKind::ALL, GameKind::id;
    Period: Period::VARIANTS, Period::id;
    Format: Format::VARIANTS, Format::id;
    Theme: Theme::ALL, Theme::id;
    Pieces: Pieces::ALL, Pieces::id;
    Language: Language::ALL, Language::own_name;
}

/// The body of a command that only holds subcommands, which Discord never runs.
fn parent() -> std::future::Ready<Result<()>> {
    std::future::ready(Ok(()))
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
    if !EVERYWHERE.contains(&&*command.data.name) {
        visit.club().require_allowed_channel(visit.caller).await?;
    }
    let bot_id = UserId::new(visit.bot.application.member().0);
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
