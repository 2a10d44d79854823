//! Taps on a pad. Each one redraws it, since it has no Refresh button.

use super::table::latest;
use crate::club::{Error, Result, Revision, Table, TableKey, Target};
use crate::discord::context::RequestContext;
use crate::discord::control::{Action, unknown};
use crate::discord::followers::{Subscription, Surface};
use crate::discord::pad;
use crate::discord::reply::{Followed, Reply};
use crate::rules::Square;
use crate::words::{Phrase, phrase};

/// A pick is not stored: it travels in the buttons of the pad that shows it.
async fn act(
    request: &RequestContext,
    table: &Table,
    action: Action,
) -> Result<(Option<Table>, Option<Square>)> {
    let target = Target::Private { key: table.key, revision: table.revision };
    Ok(match action {
        Action::Step(step) => {
            (Some(Box::pin(request.club().step(request.caller, target, step)).await?), None)
        }
        Action::Pick(pick) => {
            table.require_pick(request.caller.member, pick.square)?;
            (None, Some(pick.square))
        }
        Action::Unpick => (None, None),
        _ => return Err(unknown()),
    })
}

/// The table after the tap, the piece that is picked, and why the tap was refused.
async fn outcome(
    request: &RequestContext,
    table: Table,
    revision: Revision,
    action: Action,
) -> Result<(Table, Option<Square>, Option<Phrase>)> {
    if !table.has_position_of(revision) {
        return Ok((table, None, None));
    }
    match act(request, &table, action).await {
        Ok((changed, picked)) => Ok((changed.unwrap_or(table), picked, None)),
        Err(Error::Refused(reason)) => {
            let reason = (reason != phrase!("view-stale")).then_some(reason);
            Ok((latest(request, table.key).await?, None, reason))
        }
        Err(error) => Err(error),
    }
}

pub async fn tap(
    request: &RequestContext,
    key: TableKey,
    revision: Revision,
    action: Action,
) -> Result<Reply> {
    let (bot, caller) = (&request.bot, request.caller);
    let (table, viewer) = (latest(request, key).await?, request.viewer().await?);
    if table.seat_of(caller.member).is_none() {
        return Err(phrase!("table-spectator").into());
    }
    if table.started_at().is_none() || table.game().rules().game().button_grid().is_none() {
        return Err(unknown());
    }
    // This tap's answer shows its step, so the follower must not show it too.
    let followed = bot.followers.remove(key, caller.member, Surface::Pad);
    let known_offer = match followed {
        _ if table.revision == revision => table.offer_to(caller.member),
        followed => followed.and_then(|it| it.offer),
    };
    let (table, picked, refusal) = outcome(request, table, revision, action).await?;
    let subscription = Subscription::new(&table, caller, viewer, Surface::Pad);
    let (message, is_over) = (pad::draw(bot, &table, &subscription, picked), table.is_over());
    let note = pad::note(bot, table, &subscription, known_offer).await;
    let note = note.or_else(|| refusal.map(|reason| request.say(&reason)));
    Ok(Followed { message, in_place: true, subscription: (!is_over).then_some(subscription), note }
        .into())
}
