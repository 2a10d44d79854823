//! Playing again: a rematch of a finished game, and an expired invitation opened anew.

use super::seating::system_rng;
use super::table::{NewTable, Snapshot};
use super::{
    Caller, Club, Ending, Intent, MemberId, Result, Stage, Table, TableKey, Target, lookup,
    schedule,
};
use crate::rules::Seat;
use crate::store::Tx;
use crate::words::phrase;

impl Club {
    /// Challenges the same opponent with the sides swapped, or accepts their challenge.
    pub async fn rematch(&self, caller: Caller, key: TableKey) -> Result<Table> {
        let mut tx = self.store.write().await?;
        let old = lookup::find(&mut tx, caller, Target::Key { key }, Intent::Watch).await?;
        let seat = old.seat_of(caller.member).ok_or_else(|| phrase!("table-spectator"))?;
        let opponent = old.player(seat.other());
        if !matches!(old.stage(), Stage::Finished(_)) || opponent.is_anonymous() {
            return Err(phrase!("rematch-impossible").into());
        }
        if let Some(id) = old.rematch
            && let Some(next) = tx.game_by_id(id).await?.map(Table::try_from).transpose()?
            && !matches!(next.stage(), Stage::Closed(_))
        {
            if next.stage() != Stage::Waiting || next.host() == caller.member {
                return Err(phrase!("rematch-exists", table = next.number).into());
            }
            drop(tx);
            self.see_end(caller, &old).await?;
            return Box::pin(self.join(caller, Target::Key { key: next.key })).await;
        }
        let mut score = old.running_score();
        score.rotate_left(usize::from(caller.member != old.host()));
        let new = NewTable {
            rated: old.rated,
            guest: Some(opponent),
            level: old.level,
            threaded: old.threaded && old.channel == caller.channel,
            earlier_scores: Some(score),
            ..NewTable::hosted_by(caller, seat.other(), (old.game().rules(), old.time_control))
        };
        Box::pin(self.follow(tx, caller, old, new)).await
    }

    /// Opens the caller's expired table again, on the same terms.
    pub async fn reopen(&self, caller: Caller, key: TableKey) -> Result<Table> {
        let mut tx = self.store.write().await?;
        let old = lookup::find(&mut tx, caller, Target::Key { key }, Intent::Watch).await?;
        if old.host() != caller.member {
            return Err(phrase!("reopen-not-yours", host = old.host()).into());
        }
        if old.stage() != Stage::Closed(Ending::Expired)
            || old.guest().is_some_and(MemberId::is_anonymous)
        {
            return Err(phrase!("rematch-impossible").into());
        }
        if let Some(id) = old.rematch
            && let Some(next) = tx.game_by_id(id).await?.filter(|next| next.row.ended_at.is_none())
        {
            return Err(phrase!("reopen-exists", table = next.row.number).into());
        }
        let seat = if old.is_rematch() { old.seat_of(caller.member) } else { None };
        let seat = seat.unwrap_or_else(|| if rand::random() { Seat::First } else { Seat::Second });
        let new = NewTable {
            rated: old.rated,
            guest: old.guest(),
            earlier_scores: old.is_rematch().then(|| old.running_score()),
            ..NewTable::hosted_by(caller, seat, (old.game().rules(), old.time_control))
        };
        Box::pin(self.follow(tx, caller, old, new)).await
    }

    /// Opens a table, and records it as the one that follows `old`.
    async fn follow(
        &self,
        mut tx: Tx,
        caller: Caller,
        mut old: Table,
        new: NewTable,
    ) -> Result<Table> {
        tx.lock_server(caller.guild).await?;
        let mut change = self.host(tx, caller, (new, old.is_private), &mut system_rng()).await?;
        let before = Snapshot::of(&old);
        old.rematch = Some(change.table.id);
        old.mark_seen(caller.member, change.now);
        old.due_at = schedule::next_due(&old);
        before.update_to(&mut change.tx, &old).await?;
        change.commit().await
    }
}
