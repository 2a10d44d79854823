//! What each button and menu does.

use serenity::all::{ComponentInteraction, ComponentInteractionDataKind};

use super::answer::Reply;
use super::control::{Action, Control};
use super::dispatch::Visit;
use super::message::Message;
use super::{commands, views};
use crate::club::{Ending, Invitation, MessageId, Result, Target, Want};
use crate::words::phrase;

pub async fn run(visit: &Visit, tap: &ComponentInteraction) -> Result<Reply> {
    debug_assert_ne!(tap.data.custom_id, "panic", "debug builds let tests provoke a panic");
    let (club, caller) = (visit.club(), visit.caller);
    match Control::parse(&tap.data.custom_id).ok_or_else(|| phrase!("control-unknown"))? {
        Control::Table { key, revision, action } => {
            let action = match action {
                Action::Menu(_) => chosen(tap).ok_or_else(|| phrase!("control-unknown"))?,
                _ => action,
            };
            let target = Target::Tap { key, revision, message: MessageId(tap.message.id.get()) };
            at_table(visit, target, Target::Aside { key }, action).await
        }
        Control::Leaderboard { ranking, page } => {
            let board = club.leaderboard(caller, ranking, page).await?;
            Ok(Reply::Update(views::leaderboard(&board, caller.member, visit.public_language())))
        }
        Control::Rules(game) => commands::explain(visit, club.variant(caller, game).await?).await,
        Control::Play(game) => {
            commands::open(visit, Invitation { game, rules: None, rated: true, opponent: None })
                .await
        }
    }
}

/// A menu offers steps and pieces, and nothing else.
fn chosen(tap: &ComponentInteraction) -> Option<Action> {
    let ComponentInteractionDataKind::StringSelect { values } = &tap.data.kind else { return None };
    let [value] = &values[..] else { return None };
    Action::parse(value).filter(|action| matches!(action, Action::Step(_) | Action::Pick(_)))
}

/// `aside` names the same table as `tap`, for what does not depend on the position.
async fn at_table(visit: &Visit, tap: Target, aside: Target, action: Action) -> Result<Reply> {
    let (club, caller, language) = (visit.club(), visit.caller, visit.language);
    match action {
        Action::Join => visit.require_hosting()?,
        Action::Cancel | Action::Refuse => {}
        _ => visit.require_pictures()?,
    }
    let said = |reply| Reply::Update(Message::text(language.say(&reply)));
    Ok(match action {
        Action::Step(step) => club.step(caller, tap, step).await?.into(),
        Action::Pick(pick) => club.pick(caller, tap, Some(pick)).await?.into(),
        Action::Unpick => club.pick(caller, tap, None).await?.into(),
        Action::Join => club.join(caller, tap).await?.into(),
        Action::Cancel => club.withdraw(caller, tap, Ending::Cancelled).await?.into(),
        Action::Refuse => club.withdraw(caller, tap, Ending::Declined).await?.into(),
        Action::Draw => club.draw(caller, tap).await?.into(),
        Action::Decline => club.decline(caller, tap).await?.into(),
        Action::AskResign => Reply::Private(views::confirm_resignation(
            &club.look(caller, aside, Want::Act).await?,
            language,
        )),
        Action::Resign => {
            said(phrase!("resign-done", table = club.resign(caller, aside).await?.number))
        }
        Action::KeepPlaying => said(phrase!("resign-not")),
        Action::Rules => {
            let table = club.look(caller, aside, Want::Watch).await?;
            let (rules, number) = (table.game().rules(), table.number);
            let heading = phrase!("rules-of-table", table = number);
            Reply::Private(visit.bot.compute(move || views::rules(rules, heading, language)).await)
        }
        Action::Export => commands::record_of(visit, aside).await?,
        Action::Menu(_) => return Err(phrase!("control-unknown").into()),
    })
}
