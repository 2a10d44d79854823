//! What becomes of a tournament when its organiser or an entrant deletes their data.

use super::refresh_card;
use crate::club::{Millis, Result};
use crate::store::{Erasure, TournamentRow, Tx};

/// The server must be locked, and the member's games here made anonymous in the same transaction,
/// since standings and pairings match games to entrants by id. It works on the row, so that a
/// damaged tournament cannot keep a member's id.
pub(in crate::club) async fn erase_member(
    tx: &mut Tx,
    before: &TournamentRow,
    erasure: &Erasure,
    now: Millis,
) -> Result<()> {
    let (id, is_live) = (before.id, before.ended_at.is_none());
    let is_lobby = is_live && before.round == 0;
    if is_lobby {
        tx.remove_entrant(id, erasure.member).await?;
    } else if is_live && before.rounds.is_none_or(|rounds| before.round < rounds) {
        tx.withdraw_entrant(id, erasure.member).await?;
    }
    tx.anonymise_entrant(erasure, id).await?;
    refresh_card(tx, id, now).await?;
    if before.host != erasure.member {
        return Ok(());
    }
    let mut after =
        TournamentRow { host: erasure.anonymous, name: None, weekly: false, ..before.clone() };
    // Once it has started it runs by itself, and no player should get the right to cancel it.
    if is_lobby {
        if let Some(first) = tx.entrants(id).await?.first() {
            after.host = first.member;
        } else {
            (after.cancelled, after.ended_at, after.due_at) = (true, Some(now), None);
        }
    }
    Ok(tx.update(before, &after).await?)
}
