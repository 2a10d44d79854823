//! Taps on a table's public message, and on a member's private view of it.

use crate::club::{
    Ending, Error, Intent, Invitation, Proposal, Result, Revision, Table, TableKey, Target,
    TimeControl,
};
use crate::discord::commands::{lobby, playing, replay, study};
use crate::discord::context::RequestContext;
use crate::discord::control::{Action, Opponent, unknown};
use crate::discord::reply::Reply;
use crate::discord::{pad, private_view, views};
use crate::rules::Step;
use crate::words::phrase;

/// The table with this key, as anyone may see it.
pub async fn latest(request: &RequestContext, key: TableKey) -> Result<Table> {
    request.club().look(request.caller, Target::Key { key }, Intent::Watch).await
}

/// Plays a step, unless this tap only repeats the one that played it.
async fn step(request: &RequestContext, key: TableKey, tap: Target, step: Step) -> Result<Reply> {
    let outcome = request.club().step(request.caller, tap, step).await;
    if let (Err(Error::Refused(_)), Target::Tap { revision, .. }) = (&outcome, tap)
        && let Ok(table) = latest(request, key).await
        && table.revision > revision
        && table.was_played_by(request.caller.member, step)
    {
        return Ok(Reply::Acknowledged);
    }
    Ok(outcome?.into())
}

/// `tap` names the table with this key, at the revision that the member saw.
pub async fn in_public(
    request: &RequestContext,
    key: TableKey,
    tap: Target,
    action: Action,
) -> Result<Reply> {
    match action {
        Action::Join | Action::Rematch | Action::Reopen => request.require_hosting().await?,
        Action::Cancel | Action::Refuse | Action::Practise | Action::Leave => {}
        _ => request.require_pictures_to_play(tap).await?,
    }
    match (action, action.focus()) {
        (Action::Step(played), _) => step(request, key, tap, played).await,
        (_, Some(focus)) => Ok(request.club().focus(request.caller, tap, focus).await?.into()),
        // Boxed, so that the taps of every turn do not carry the state of these.
        _ => Box::pin(beside_play(request, key, tap, action)).await,
    }
}

/// Its host plays under the table's rules and with no clock, so that they can leave off when
/// somebody joins.
async fn practise(request: &RequestContext, table: &Table) -> Result<Reply> {
    let (rules, game) = (table.game().rules(), table.game().rules().game());
    if table.host() != request.caller.member {
        return lobby::ask(request, Opponent::COMPUTER, Some(game)).await;
    }
    let invitation = Invitation {
        rules: Some(rules.spelled_out()),
        clock: Some(TimeControl::Unlimited),
        level: Some(request.club().next_level(request.caller, game).await?),
        ..Invitation::to(game)
    };
    playing::open(request, invitation).await
}

async fn beside_play(
    request: &RequestContext,
    key: TableKey,
    tap: Target,
    action: Action,
) -> Result<Reply> {
    let (club, caller, by_key) = (request.club(), request.caller, Target::Key { key });
    if matches!(action, Action::Review | Action::Replay | Action::Export | Action::Verify) {
        club.see_end(caller, &latest(request, key).await?).await?;
    }
    Ok(match action {
        Action::Join => club.join(caller, tap).await?.into(),
        Action::Cancel => club.withdraw(caller, tap, Ending::Cancelled).await?.into(),
        Action::Refuse => club.withdraw(caller, tap, Ending::Declined).await?.into(),
        Action::Draw => club.propose(caller, tap, Proposal::Draw).await?.into(),
        Action::Takeback => club.propose(caller, tap, Proposal::Takeback).await?.into(),
        Action::Accept(proposal) => club.accept(caller, tap, proposal).await?.into(),
        Action::Reject(proposal) => club.decline(caller, tap, Some(proposal)).await?.into(),
        Action::Decline => club.decline(caller, tap, None).await?.into(),
        Action::Rematch => club.rematch(caller, key).await?.into(),
        Action::Reopen => club.reopen(caller, key).await?.into(),
        Action::Practise => practise(request, &latest(request, key).await?).await?,
        Action::Leave => {
            let arena = club.pause_after(caller, &latest(request, key).await?).await?;
            Reply::Private(views::entry(&arena, caller.member, request.language))
        }
        Action::More => Reply::Private(views::more(
            &latest(request, key).await?,
            caller.member,
            request.language,
        )),
        Action::AskResign => {
            let table = club.look(caller, by_key, Intent::Act).await?;
            Reply::Private(views::confirm_resignation(&table, request.language))
        }
        Action::Resign => {
            let table = club.resign(caller, by_key).await?;
            Reply::Update(request.say(&phrase!("resign-done", table = table.number)))
        }
        Action::KeepPlaying => {
            club.look(caller, by_key, Intent::Act).await?;
            Reply::Update(request.say(&phrase!("resign-not")))
        }
        Action::Rules => {
            let table = latest(request, key).await?;
            let (rules, heading) =
                (table.game().rules(), phrase!("rules-of-table", table = table.number));
            study::show_rules(request, rules, heading).await?
        }
        Action::Verify => {
            let table = club.started_game(caller, by_key).await?;
            Reply::Private(views::proof(&table, request.language).ok_or_else(unknown)?)
        }
        Action::Show => private_view::open(request, latest(request, key).await?).await?,
        Action::Pad => pad::open(request, by_key).await?,
        Action::Hint => study::give_hint(request, by_key).await?,
        Action::Review => study::review_of(request, by_key).await?,
        Action::Replay => replay::of_table(request, by_key).await?,
        Action::Export => study::record_of(request, by_key).await?,
        _ => return Err(unknown()),
    })
}

/// The same actions, answered in the private view. The outbox updates the public board.
pub async fn in_private(
    request: &RequestContext,
    key: TableKey,
    revision: Revision,
    action: Action,
) -> Result<Reply> {
    let (table, remark) = match action {
        Action::Show => (latest(request, key).await?, None),
        Action::Join | Action::Cancel | Action::Refuse => return Err(unknown()),
        _ => match in_public(request, key, Target::Private { key, revision }, action).await {
            Ok(Reply::Table { table, .. }) if table.key == key => (*table, None),
            Err(Error::Refused(reason)) if ["view-stale", "table-over"].contains(&reason.key) => {
                let table = latest(request, key).await?;
                let is_repeat = matches!(action, Action::Step(step) if table.was_played_by(request.caller.member, step));
                (table, (!is_repeat).then_some(reason))
            }
            other => return other,
        },
    };
    private_view::update(request, table, remark).await
}
