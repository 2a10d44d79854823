//! What players do in a running game.

use super::change::Change;
use super::{Caller, Club, Ending, Focus, Intent, MemberId, Proposal, Result, Table, Target};
use crate::rules::{Seat, Square, Step};
use crate::words::phrase;

/// Only a game with `quiet=off` can get this far. It is then drawn, so that no row grows for ever.
pub const MAX_STEPS: usize = 5000;

impl Table {
    /// Refuses unless this member could now move the piece on this square.
    pub fn require_pick(&self, member: MemberId, square: Square) -> Result<()> {
        self.admit(member, Intent::Step)?;
        self.require_turn(member)?;
        if self.game().targets(square).is_empty() {
            return Err(phrase!("pick-cannot-move", square = square).into());
        }
        Ok(())
    }

    /// Whether this is the member's latest step.
    pub fn was_played_by(&self, member: MemberId, step: Step) -> bool {
        let latest = self.seat_of(member).and_then(|seat| self.game().last_turn_of(seat).last());
        latest.is_some_and(|effect| effect.step == step)
    }
}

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
        table.offers = table
            .offers
            .filter(|it| it.proposal == Proposal::Draw && it.by == mover && !it.declined);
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

    /// Picks a piece, puts it back, or turns to another part of the board.
    pub async fn focus(&self, caller: Caller, target: Target, focus: Focus) -> Result<Table> {
        let mut change = self.begin(caller, target, Intent::Step).await?;
        if let Some(pick) = focus.pick() {
            change.table.require_pick(caller.member, pick.square)?;
        }
        change.table.focus = focus;
        change.commit().await
    }

    pub async fn resign(&self, caller: Caller, target: Target) -> Result<Table> {
        let mut change = self.begin(caller, target, Intent::Act).await?;
        let winner = change.seat(caller)?.other();
        change.table.end(Ending::Resignation, Some(winner), change.now);
        change.commit().await
    }

    /// Moves the message of a table of the caller's to the foot of their channel.
    pub async fn repost(&self, caller: Caller, number: Option<u32>) -> Result<Table> {
        let change = self.begin(caller, Target::Number(number), Intent::Watch).await?;
        change.seat(caller)?;
        change.commit().await
    }
}
