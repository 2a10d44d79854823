//! Taps on a table's public message, and on a member's private view of it.

use std::sync::Arc;
use std::time::Duration;

use super::unknown;
use crate::club::{
    Ending, Error, MemberId, Proposal, Result, Revision, Stage, Table, TableId, TableKey, Target,
    Want,
};
use crate::discord::Bot;
use crate::discord::answer::Reply;
use crate::discord::commands::study;
use crate::discord::control::Action;
use crate::discord::message::Message;
use crate::discord::rest::Ticket;
use crate::discord::views::{self, Reader};
use crate::discord::visit::Visit;
use crate::timing::TIMING;
use crate::words::phrase;

/// Within the 15 minutes for which an answer can be edited.
const FOLLOWED_FOR: Duration = Duration::from_mins(14);

/// `tap` names the table with this key, at the revision that the member saw.
pub async fn in_public(visit: &Visit, key: TableKey, tap: Target, action: Action) -> Result<Reply> {
    let (club, caller, aside) = (visit.club(), visit.caller, Target::Aside { key });
    match action {
        Action::Join | Action::Rematch => visit.require_hosting().await?,
        Action::Cancel | Action::Refuse => {}
        _ => visit.require_pictures()?,
    }
    Ok(match action {
        Action::Step(step) => club.step(caller, tap, step).await?.into(),
        Action::Pick(pick) => club.pick(caller, tap, Some(pick)).await?.into(),
        Action::Unpick => club.pick(caller, tap, None).await?.into(),
        Action::Join => club.join(caller, tap).await?.into(),
        Action::Cancel => club.withdraw(caller, tap, Ending::Cancelled).await?.into(),
        Action::Refuse => club.withdraw(caller, tap, Ending::Declined).await?.into(),
        Action::Draw => club.propose(caller, tap, Proposal::Draw).await?.into(),
        Action::Takeback => club.propose(caller, tap, Proposal::Takeback).await?.into(),
        Action::Decline => club.decline(caller, tap).await?.into(),
        Action::Rematch => club.rematch(caller, key).await?.into(),
        Action::AskResign => {
            let table = club.look(caller, aside, Want::Act).await?;
            Reply::Private(views::confirm_resignation(&table, visit.language))
        }
        Action::Resign => {
            let table = club.resign(caller, aside).await?;
            Reply::Update(visit.say(&phrase!("resign-done", table = table.number)))
        }
        Action::KeepPlaying => Reply::Update(visit.say(&phrase!("resign-not"))),
        Action::Rules => {
            let table = club.look(caller, aside, Want::Watch).await?;
            let (rules, heading) =
                (table.game().rules(), phrase!("rules-of-table", table = table.number));
            study::show_rules(visit, rules, heading).await?
        }
        Action::Show => {
            Reply::Private(private_view(visit, club.started_game(caller, aside).await?).await?)
        }
        Action::Hint => study::give_hint(visit, aside).await?,
        Action::Review => study::review_of(visit, aside).await?,
        Action::Replay => study::replay_of(visit, aside).await?,
        Action::Export => study::record_of(visit, aside).await?,
        Action::Menu(_) | Action::GiveUp | Action::Leave | Action::Start | Action::Page(_) => {
            return Err(unknown());
        }
    })
}

/// The same actions, answered in the private view. The outbox updates the public board.
pub async fn in_private(
    visit: &Visit,
    key: TableKey,
    revision: Revision,
    action: Action,
) -> Result<Reply> {
    let latest = || visit.club().started_game(visit.caller, Target::Aside { key });
    let table = match action {
        Action::Show => latest().await?,
        Action::Join | Action::Cancel | Action::Refuse => return Err(unknown()),
        _ => match in_public(visit, key, Target::Private { key, revision }, action).await {
            Ok(Reply::Table(table)) if table.key == key => *table,
            Err(Error::Refused(reason)) if reason == phrase!("view-stale") => {
                let mut view = private_view(visit, latest().await?).await?;
                view.content = format!("{}\n{}", view.content, visit.language.say(&reason));
                return Ok(Reply::Update(view));
            }
            other => return other,
        },
    };
    Ok(Reply::Update(private_view(visit, table).await?))
}

/// A table in the caller's own look. While they wait, it follows the game until their turn.
pub async fn private_view(visit: &Visit, table: Table) -> Result<Message> {
    visit.require_pictures()?;
    let (bot, member) = (&visit.bot, visit.caller.member);
    let appearance = bot.club.preferences(visit.caller).await?.appearance;
    let reader = Reader { language: visit.language, appearance };
    if is_waiting(&table, member)
        && let Ok(permit) = Arc::clone(&bot.followers).try_acquire_owned()
    {
        let following =
            follow(bot.clone(), visit.ticket.clone(), (table.id, table.revision), member, reader);
        tokio::spawn(async move {
            following.await;
            drop(permit);
        });
    }
    Ok(bot.painters.run(move || views::private_table(&table, member, reader)).await)
}

fn is_waiting(table: &Table, member: MemberId) -> bool {
    table.stage() == Stage::Playing
        && table.seat_of(member).is_some()
        && table.player_to_move() != member
}

/// Only a convenience, which a restart ends: the view's Refresh button always works.
async fn follow(
    bot: Arc<Bot>,
    ticket: Ticket,
    (id, mut revision): (TableId, Revision),
    member: MemberId,
    reader: Reader,
) {
    while ticket.arrived.elapsed() < FOLLOWED_FOR {
        tokio::time::sleep(TIMING.follow_interval.duration()).await;
        let Ok(Some(table)) = bot.club.table_after(id, revision).await else { continue };
        let goes_on = is_waiting(&table, member);
        revision = table.revision;
        let view = bot.painters.run(move || views::private_table(&table, member, reader)).await;
        if bot.rest.edit_answer(&ticket, &view).await.is_err() || !goes_on {
            return;
        }
    }
}
