//! What players do in a running game.

use super::change::Change;
use super::table::Offer;
use super::{Caller, Club, Ending, Pick, Result, Table, Target, Want};
use crate::rules::{Seat, Step};
use crate::words::phrase;

/// Only a game with `quiet=off` can get this far. It is then drawn, so that no row grows for ever.
pub const MOST_STEPS: usize = 5000;

impl Change<'_> {
    fn seat(&self, caller: Caller) -> Result<Seat> {
        Ok(self.table.seat_of(caller.member).ok_or_else(|| phrase!("table-spectator"))?)
    }

    pub(super) fn play(&mut self, step: Step) -> Result<()> {
        let table = &mut self.table;
        let mover = table.game().to_move();
        table.play(step, self.now)?;
        // Stepping instead of answering declines an offer.
        table.set_offer(table.offer().filter(|offer| offer.by == mover && !offer.declined));
        let game = table.game();
        if let Some(verdict) = game.verdict() {
            let winner = verdict.winner.and_then(|side| game.seat_of(side));
            table.end(Ending::Rules, winner, self.now);
        } else if game.steps().len() >= MOST_STEPS {
            table.end(Ending::Length, None, self.now);
        }
        Ok(())
    }
}

impl Club {
    pub async fn step(&self, caller: Caller, target: Target, step: Step) -> Result<Table> {
        let mut change = self.begin(caller, target, Want::Step).await?;
        change.play(step)?;
        let table = change.commit().await?;
        metrics::counter!("qipan_steps_total").increment(1);
        Ok(table)
    }

    /// Touches a piece, or with `None` lets go of it.
    pub async fn pick(&self, caller: Caller, target: Target, pick: Option<Pick>) -> Result<Table> {
        let mut change = self.begin(caller, target, Want::Step).await?;
        if let Some(Pick { square, .. }) = pick {
            let starts_there =
                |step: &Step| matches!(step, Step::Move { from, .. } if *from == square);
            if !change.table.game().legal().iter().any(starts_there) {
                return Err(phrase!("pick-cannot-move", square = square).into());
            }
        }
        change.table.set_pick(pick);
        change.commit().await
    }

    pub async fn resign(&self, caller: Caller, target: Target) -> Result<Table> {
        let mut change = self.begin(caller, target, Want::Act).await?;
        let winner = change.seat(caller)?.other();
        change.table.end(Ending::Resignation, Some(winner), change.now);
        change.commit().await
    }

    /// Offers a draw, or accepts the opponent's offer.
    pub async fn draw(&self, caller: Caller, target: Target) -> Result<Table> {
        let mut change = self.begin(caller, target, Want::Act).await?;
        let seat = change.seat(caller)?;
        match change.table.offer() {
            Some(Offer { by, declined }) if by == seat => {
                return Err(phrase!("draw-already-offered", declined = declined).into());
            }
            Some(Offer { declined: false, .. }) => {
                change.table.end(Ending::Agreement, None, change.now);
            }
            _ => change.table.set_offer(Some(Offer { by: seat, declined: false })),
        }
        change.commit().await
    }

    /// Turns down the opponent's offer, or withdraws one's own.
    pub async fn decline(&self, caller: Caller, target: Target) -> Result<Table> {
        let mut change = self.begin(caller, target, Want::Act).await?;
        let offer = change.table.offer().filter(|offer| !offer.declined);
        let offer = offer.ok_or_else(|| phrase!("offer-none"))?;
        change.table.set_offer(Some(Offer { declined: true, ..offer }));
        change.commit().await
    }

    /// Moves a table's message to the foot of the caller's channel.
    pub async fn repost(&self, caller: Caller, number: Option<u32>) -> Result<Table> {
        self.begin(caller, Target::Number(number), Want::Watch).await?.commit().await
    }
}
