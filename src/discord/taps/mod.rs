//! What each button and menu does.

mod daily;
mod learning;
mod lobby;
mod more;
mod pad;
mod share;
mod table;
mod tournament;

use serenity::all::{ComponentInteraction, ComponentInteractionDataKind, MessageFlags};

use super::answer::Deferral;
use super::commands::{self, rankings, replay, settings};
use super::context::RequestContext;
use super::control::{Action, Control, Opponent, unknown};
use super::double_taps::Tap;
use super::reply::{Followed, Reply};
use super::views;
use crate::club::{MessageId, Result, Target};
use crate::engine::Level;
use crate::rules::Rules;
use crate::words::phrase;

/// The value of the option that was chosen in a menu.
fn chosen(tap: &ComponentInteraction) -> Option<&str> {
    let ComponentInteractionDataKind::StringSelect { values } = &tap.data.kind else { return None };
    let [value] = &values[..] else { return None };
    Some(value)
}

/// The id of the channel or role that was picked.
fn picked(tap: &ComponentInteraction) -> Option<String> {
    match &tap.data.kind {
        ComponentInteractionDataKind::ChannelSelect { values } => {
            values.first().map(ToString::to_string)
        }
        ComponentInteractionDataKind::RoleSelect { values } => {
            values.first().map(ToString::to_string)
        }
        _ => None,
    }
}

/// For a menu, the action of its chosen option, which must be a step or a pick.
fn resolve_menu(tap: &ComponentInteraction, action: Action) -> Result<Action> {
    if !matches!(action, Action::Menu(_)) {
        return Ok(action);
    }
    let action = chosen(tap).and_then(Action::parse);
    action.filter(|action| matches!(action, Action::Step(_) | Action::Pick(_))).ok_or_else(unknown)
}

pub fn identify(tap: &ComponentInteraction) -> Tap {
    Tap {
        message: MessageId(tap.message.id.get()),
        custom_id: tap.data.custom_id.clone(),
        chosen: chosen(tap).map(str::to_owned),
    }
}

/// Whether a tap did something that a second must not do again.
pub fn took_effect(tap: &Tap, reply: &Result<Reply>) -> bool {
    let is_refused = match reply {
        Ok(Reply::Followed(pad)) => {
            pad.in_place && pad.note.is_some() && pad.subscription.is_some()
        }
        other => other.is_err(),
    };
    !is_refused && Control::parse(&tap.custom_id).is_some_and(Control::has_effect)
}

fn is_public(tap: &ComponentInteraction) -> bool {
    tap.message.flags.is_some_and(|flags| !flags.contains(MessageFlags::EPHEMERAL))
}

/// A pad is known by its `custom_id`, because serenity drops the flag of Components V2.
pub fn deferral(tap: &ComponentInteraction) -> Deferral {
    match Control::parse(&tap.data.custom_id) {
        Some(Control::Pad { .. }) if !is_public(tap) => Deferral::InPlaceAtOnce,
        // A public message that is slow to update must not turn into a private copy.
        Some(control) if control.updates_for_all() => Deferral::InPlace,
        _ => Deferral::Private,
    }
}

pub async fn run(request: &RequestContext, tap: &ComponentInteraction) -> Result<Reply> {
    debug_assert_ne!(tap.data.custom_id, "panic", "debug builds let tests provoke a panic");
    let control = Control::parse(&tap.data.custom_id).ok_or_else(unknown)?;
    let is_public = is_public(tap);
    Ok(match Box::pin(act(request, tap, control)).await? {
        // What is for one member alone must never take the place of a public message.
        Reply::Update(message) if is_public && !control.updates_for_all() => {
            Reply::Private(message)
        }
        Reply::Followed(view) if is_public => Followed { in_place: false, ..*view }.into(),
        reply => reply,
    })
}

async fn act(
    request: &RequestContext,
    tap: &ComponentInteraction,
    control: Control,
) -> Result<Reply> {
    let (club, caller) = (request.club(), request.caller);
    Ok(match control {
        Control::Table { key, revision, action } => {
            let target = Target::Tap { key, revision, message: MessageId(tap.message.id.get()) };
            table::in_public(request, key, target, resolve_menu(tap, action)?).await?
        }
        Control::View { key, revision, action } => {
            table::in_private(request, key, revision, resolve_menu(tap, action)?).await?
        }
        Control::Pad { .. } if is_public(tap) => return Err(unknown()),
        Control::Pad { key, revision, action } => {
            Box::pin(pad::tap(request, key, revision, action)).await?
        }
        Control::More { key, action } => Box::pin(more::tap(request, key, action)).await?,
        Control::Leaderboard { ranking, page } => {
            Reply::Update(rankings::leaderboard_page(request, ranking, page).await?)
        }
        Control::Profile { member, page } => {
            Reply::Update(rankings::profile_page(request, member, page).await?)
        }
        Control::Rules(game) => commands::study::explain(request, game).await?,
        Control::Play(game) => {
            Box::pin(commands::lobby::ask(request, Opponent::Anyone, Some(game))).await?
        }
        Control::PlayComputer(game) => {
            let gentlest = Opponent::Computer { level: Level::new(1), private: false };
            Box::pin(commands::lobby::ask(request, gentlest, Some(game))).await?
        }
        Control::Lobby(control) => Box::pin(lobby::tap(request, control, chosen(tap))).await?,
        Control::Setup { signature, setting } => {
            let chosen = chosen(tap).map(str::to_owned).or_else(|| picked(tap)).unwrap_or_default();
            Box::pin(commands::setup::tap(request, signature, setting, &chosen)).await?
        }
        Control::ShareReplay(recording) => Box::pin(share::replay(request, recording)).await?,
        Control::ShareReview(key) => Box::pin(share::review(request, key)).await?,
        Control::Replay { recording, step, .. } => {
            let step = chosen(tap).map_or(Ok(step), str::parse).map_err(|_| unknown())?;
            replay::show_step(request, recording, step).await?
        }
        Control::UploadPage { key, page } => {
            let page = page.or_else(|| chosen(tap)?.parse().ok()).ok_or_else(unknown)?;
            replay::turn_page(request, key, page).await?
        }
        Control::UploadGame { key } => {
            let number = chosen(tap).and_then(|number| number.parse().ok()).ok_or_else(unknown)?;
            replay::of_choice(request, key, number).await?
        }
        Control::Puzzle { game, key, action } => {
            Reply::Update(learning::puzzle(request, (game, key), resolve_menu(tap, action)?).await?)
        }
        Control::NextPuzzle(game) => {
            Reply::Update(commands::puzzle::next_puzzle(request, game).await?)
        }
        Control::Daily(control) => Box::pin(daily::tap(request, control)).await?,
        Control::Lesson { game, topic, action } => {
            let (rules, _) = club.variant(caller, game).await?;
            Box::pin(learning::lesson(request, (rules, topic), resolve_menu(tap, action)?)).await?
        }
        Control::LessonUnder { rules, topic, action } => {
            Box::pin(learning::lesson(request, (rules, topic), resolve_menu(tap, action)?)).await?
        }
        Control::RulesOf(rules) => {
            commands::study::show_rules(request, rules, phrase!("rules-of-exercise")).await?
        }
        Control::Practise(rules) => Box::pin(learning::practise(request, rules)).await?,
        Control::Retry { key, place, action } => {
            Box::pin(learning::retry(request, (key, place), resolve_menu(tap, action)?)).await?
        }
        Control::Tournament { key, action } => {
            let public = is_public(tap).then(|| MessageId(tap.message.id.get()));
            Box::pin(tournament::tap(request, (key, action), public, chosen(tap))).await?
        }
        Control::VariantMenu { signature, game, .. } => {
            let scope = settings::signed_scope(request, signature)?;
            let rules = Rules::parse(game, chosen(tap).ok_or_else(unknown)?)?;
            Reply::Update(views::variant_picker(rules, (scope, signature), request.language))
        }
        Control::SaveVariant { signature, rules } => {
            settings::save_variant(request, rules, settings::signed_scope(request, signature)?)
                .await?
        }
        Control::Erase(true) => {
            club.forget(caller.member).await?;
            request.bot.names.forget(caller.member);
            Reply::Update(request.say(&phrase!("privacy-deleted")))
        }
        Control::Erase(false) => Reply::Update(request.say(&phrase!("privacy-kept"))),
        Control::Export(part) => commands::privacy::export_part(request, part).await?,
    })
}
