//! What players do in a running game.

use super::change::Change;
use super::{Caller, Club, Ending, Intent, Pick, Proposal, Result, Table, Target};
use crate::rules::{Seat, Step};
use crate::words::phrase;

/// Only a game with `quiet=off` can get this far. It is then drawn, so that no row grows for ever.
pub const MAX_STEPS: usize = 5000;

impl Change<'_> {
    pub(super) fn seat(&self, caller: Caller) -> Result<Seat> {
        Ok(self.table.seat_of(caller.member).ok_or_else(|| phrase!("table-spectator"))?)
    }

    pub(super) async fn play(mut self, step: Step) -> Result<Table> {
        let table = &mut self.table;
        let mover = table.game().to_move();
        table.play(step, self.now)?;
        table.credit_step(mover, self.now);
        // Stepping instead of answering declines an offer, and only a draw offer outlives its
        // maker's own step.
        let offer = table.offer().filter(|offer| offer.proposal == Proposal::Draw);
        table.offer = offer.filter(|offer| offer.by == mover && !offer.declined);
        let game = table.game();
        if let Some(verdict) = game.verdict() {
            let winner = verdict.winner.and_then(|side| game.seat_of(side));
            table.end(Ending::Rules, winner, self.now);
        } else if game.steps().len() >= MAX_STEPS {
            table.end(Ending::Length, None, self.now);
        }
        let table = self.commit().await?;
        metrics::counter!("qipan_steps_total").increment(1);
        Ok(table)
    }
}

impl Club {
    pub async fn step(&self, caller: Caller, target: Target, step: Step) -> Result<Table> {
        self.begin(caller, target, Intent::Step).await?.play(step).await
    }

    /// Selects a piece, or with `None` clears the selection.
    pub async fn pick(&self, caller: Caller, target: Target, pick: Option<Pick>) -> Result<Table> {
        let mut change = self.begin(caller, target, Intent::Step).await?;
        if let Some(Pick { square, .. }) = pick
            && change.table.game().targets(square).is_empty()
        {
            return Err(phrase!("pick-cannot-move", square = square).into());
        }
        change.table.pick = pick;
        change.commit().await
    }

    pub async fn resign(&self, caller: Caller, target: Target) -> Result<Table> {
        let mut change = self.begin(caller, target, Intent::Act).await?;
        let winner = change.seat(caller)?.other();
        change.table.end(Ending::Resignation, Some(winner), change.now);
        change.commit().await
    }

    /// Moves a table's message to the foot of the caller's channel.
    pub async fn repost(&self, caller: Caller, number: Option<u32>) -> Result<Table> {
        let mut change = self.begin(caller, Target::Number(number), Intent::Watch).await?;
        let table = &mut change.table;
        if table.channel != caller.channel {
            (table.parent, table.threaded) = (caller.parent, false);
        }
        change.commit().await
    }
}
