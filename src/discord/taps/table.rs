//! Taps on a table's public message, and on a member's private view of it.

use crate::club::{Ending, Error, Intent, Proposal, Result, Revision, TableKey, Target};
use crate::discord::commands::study;
use crate::discord::context::RequestContext;
use crate::discord::control::{Action, unknown};
use crate::discord::reply::Reply;
use crate::discord::{private_view, views};
use crate::words::phrase;

/// `tap` names the table with this key, at the revision that the member saw.
pub async fn in_public(
    request: &RequestContext,
    key: TableKey,
    tap: Target,
    action: Action,
) -> Result<Reply> {
    let (club, caller, by_key) = (request.club(), request.caller, Target::Key { key });
    match action {
        Action::Join | Action::Rematch => request.require_hosting().await?,
        Action::Cancel | Action::Refuse => {}
        _ => request.require_pictures()?,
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
            let table = club.look(caller, by_key, Intent::Act).await?;
            Reply::Private(views::confirm_resignation(&table, request.language))
        }
        Action::Resign => {
            let table = club.resign(caller, by_key).await?;
            Reply::Update(request.say(&phrase!("resign-done", table = table.number)))
        }
        Action::KeepPlaying => Reply::Update(request.say(&phrase!("resign-not"))),
        Action::Rules => {
            let table = club.look(caller, by_key, Intent::Watch).await?;
            let (rules, heading) =
                (table.game().rules(), phrase!("rules-of-table", table = table.number));
            study::show_rules(request, rules, heading).await?
        }
        Action::Show => Reply::Private(
            private_view::open(request, club.started_game(caller, by_key).await?).await?,
        ),
        Action::Hint => study::give_hint(request, by_key).await?,
        Action::Review => study::review_of(request, by_key).await?,
        Action::Replay => study::replay_of(request, by_key).await?,
        Action::Export => study::record_of(request, by_key).await?,
        Action::Menu(_) | Action::GiveUp | Action::Leave | Action::Start | Action::Page(_) => {
            return Err(unknown());
        }
    })
}

/// The same actions, answered in the private view. The outbox updates the public board.
pub async fn in_private(
    request: &RequestContext,
    key: TableKey,
    revision: Revision,
    action: Action,
) -> Result<Reply> {
    let latest = || request.club().started_game(request.caller, Target::Key { key });
    let table = match action {
        Action::Show => latest().await?,
        Action::Join | Action::Cancel | Action::Refuse => return Err(unknown()),
        _ => match in_public(request, key, Target::Private { key, revision }, action).await {
            Ok(Reply::Table(table)) if table.key == key => *table,
            Err(Error::Refused(reason)) if reason == phrase!("view-stale") => {
                let mut view = private_view::open(request, latest().await?).await?;
                view.content = format!("{}\n{}", view.content, request.language.say(&reason));
                return Ok(Reply::Update(view));
            }
            other => return other,
        },
    };
    Ok(Reply::Update(private_view::open(request, table).await?))
}
