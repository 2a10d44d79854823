//! What each button and menu does.

mod learning;
mod table;

use serenity::all::{ComponentInteraction, ComponentInteractionDataKind, MessageFlags};

pub use table::private_view;

use super::answer::Reply;
use super::commands::{self, playing, rankings, settings, tournament};
use super::control::{Action, Control};
use super::views;
use super::visit::Visit;
use crate::club::{Error, Invitation, MessageId, Result, Target};
use crate::engine::Level;
use crate::rules::Rules;
use crate::words::phrase;

fn unknown() -> Error {
    phrase!("control-unknown").into()
}

/// The value of the option that was chosen in a menu.
fn chosen(tap: &ComponentInteraction) -> Option<&str> {
    let ComponentInteractionDataKind::StringSelect { values } = &tap.data.kind else { return None };
    let [value] = &values[..] else { return None };
    Some(value)
}

/// A board's menu offers steps and pieces, and nothing else.
fn meant(tap: &ComponentInteraction, action: Action) -> Result<Action> {
    if !matches!(action, Action::Menu(_)) {
        return Ok(action);
    }
    let action = chosen(tap).and_then(Action::parse);
    action.filter(|action| matches!(action, Action::Step(_) | Action::Pick(_))).ok_or_else(unknown)
}

pub async fn run(visit: &Visit, tap: &ComponentInteraction) -> Result<Reply> {
    debug_assert_ne!(tap.data.custom_id, "panic", "debug builds let tests provoke a panic");
    let control = Control::parse(&tap.data.custom_id).ok_or_else(unknown)?;
    let is_public = tap.message.flags.is_some_and(|flags| !flags.contains(MessageFlags::EPHEMERAL));
    let is_for_all = matches!(
        control,
        Control::Leaderboard { .. } | Control::Profile { .. } | Control::Tournament { .. }
    );
    Ok(match Box::pin(act(visit, tap, control)).await? {
        // What is for one member alone must never take the place of a public message.
        Reply::Update(message) if is_public && !is_for_all => Reply::Private(message),
        reply => reply,
    })
}

async fn act(visit: &Visit, tap: &ComponentInteraction, control: Control) -> Result<Reply> {
    let (club, caller) = (visit.club(), visit.caller);
    Ok(match control {
        Control::Table { key, revision, action } => {
            let target = Target::Tap { key, revision, message: MessageId(tap.message.id.get()) };
            table::in_public(visit, key, target, meant(tap, action)?).await?
        }
        Control::View { key, revision, action } => {
            table::in_private(visit, key, revision, meant(tap, action)?).await?
        }
        Control::Leaderboard { ranking, page } => {
            Reply::Update(rankings::leaderboard_page(visit, ranking, page).await?)
        }
        Control::Profile { member, page } => {
            Reply::Update(rankings::profile_page(visit, member, page).await?)
        }
        Control::Rules(game) => commands::study::explain(visit, game).await?,
        Control::Play(game) => playing::open(visit, Invitation::to(game)).await?,
        Control::PlayComputer(game) => {
            playing::open(visit, Invitation { level: Level::new(1), ..Invitation::to(game) })
                .await?
        }
        Control::Replay { recording, step, .. } => {
            let step = chosen(tap).map_or(Ok(step), str::parse).map_err(|_| unknown())?;
            let game = club.recorded(caller, recording).await?;
            Reply::Update(
                visit
                    .draw(move |reader| views::replay_step(&game, recording, step, reader))
                    .await?,
            )
        }
        Control::Puzzle { game, key, action } => {
            Reply::Update(learning::puzzle(visit, (game, key), meant(tap, action)?).await?)
        }
        Control::NextPuzzle(game) => {
            Reply::Update(commands::study::next_puzzle(visit, game).await?)
        }
        Control::Lesson { game, index, action } => {
            Reply::Update(learning::lesson(visit, (game, index), meant(tap, action)?).await?)
        }
        Control::Tournament { key, action } => {
            Reply::Update(tournament::act(visit, Some(key), action).await?)
        }
        Control::VariantMenu { seal, game, .. } if seal == settings::seal(visit) => {
            let rules = Rules::parse(game, chosen(tap).ok_or_else(unknown)?)?;
            Reply::Update(views::variant_picker(rules, seal, visit.language))
        }
        Control::SaveVariant { seal, rules } if seal == settings::seal(visit) => {
            settings::save_variant(visit, rules).await?
        }
        Control::VariantMenu { .. } | Control::SaveVariant { .. } => {
            return Err(phrase!("variant-picker-closed").into());
        }
        Control::Erase(true) => {
            club.forget(caller.member).await?;
            Reply::Update(visit.say(&phrase!("privacy-deleted")))
        }
        Control::Erase(false) => Reply::Update(visit.say(&phrase!("privacy-kept"))),
    })
}
