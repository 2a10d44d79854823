//! The computer as an opponent and an adviser. Its turns wait in the database like everything
//! else, so a restart in mid-thought only makes it think again.

mod pool;

use std::time::Duration;

use tokio::sync::Notify;

use super::table::ComputerTurn;
use super::{Caller, Club, Intent, Result, Stage, Table, TableId, Target};
use crate::engine::{Engine, Review};
use crate::rules::Step;
use crate::timing::TIMING;
use crate::words::{Phrase, phrase};
use crate::workers::cores;
use pool::Pool;

/// For each further step of a chain, and for a draw offer.
const SHORT_TIME: Duration = Duration::from_millis(200);
const HINT_TIME: Duration = Duration::from_millis(700);
const MAX_ADVICE_WAITING: u32 = 32;

pub(super) struct Computer {
    players: Pool,
    /// A separate pool, so that a review never delays a reply.
    advisers: Pool,
    due: Notify,
}

impl Computer {
    pub fn new() -> Self {
        Self {
            players: Pool::new((cores() - 1).clamp(1, 4)),
            advisers: Pool::new(1),
            due: Notify::new(),
        }
    }
}

/// What the computer has to do at a table that has just changed.
pub(super) fn next_turn(table: &Table) -> Option<ComputerTurn> {
    let to_move = table.is_computer(table.player_to_move());
    let is_asked = table.level.is_some() && table.open_offer().is_some();
    let turn = if to_move && table.game().position().mid_turn() {
        ComputerTurn::ClaimableAt(table.revision.made_at())
    } else {
        ComputerTurn::AwaitingBoard
    };
    (table.stage() == Stage::Playing && (to_move || is_asked)).then_some(turn)
}

impl Club {
    /// Lets the computer go ahead, now that the board is shown.
    pub(super) async fn wake_computer(&self, shown: &Table) -> Result<()> {
        if shown.computer_turn == Some(ComputerTurn::AwaitingBoard) && !shown.awaits_thread() {
            let due = ComputerTurn::AwaitingBoard.claimable_at(shown.revision);
            let mut tx = self.store.write().await?;
            tx.make_computer_due(shown.id, due, self.clock.now()).await?;
            tx.commit().await?;
            self.computer.due.notify_one();
        }
        Ok(())
    }

    /// Returns when this process has made it the computer's turn somewhere.
    pub async fn computer_woken(&self) {
        self.computer.due.notified().await;
    }

    /// Games to [`Self::play_computer_turn`] in, which no other process will take for a while.
    pub async fn claim_computer_turns(&self, most: u32) -> Result<Vec<TableId>> {
        let now = self.clock.now();
        if !self.store.read().await?.computer_is_due(now).await? {
            return Ok(Vec::new());
        }
        let mut tx = self.store.write().await?;
        let claimed =
            tx.claim_computer_turns(now, now + TIMING.computer_lease.millis(), most).await?;
        tx.commit().await?;
        Ok(claimed)
    }

    /// Answers the member's draw offer, or else makes one step.
    pub async fn play_computer_turn(&self, id: TableId) -> Result<()> {
        self.unless_unreadable(id, self.act_as_computer(id).await).await
    }

    async fn act_as_computer(&self, id: TableId) -> Result<()> {
        let Some(table) = self.table(id).await?.filter(Table::awaits_computer) else {
            return Ok(());
        };
        let Some(level) = table.level else { return Ok(()) };
        let (game, offer) = (table.game().clone(), table.open_offer());
        let time = if offer.is_some() || game.position().mid_turn() {
            SHORT_TIME
        } else {
            TIMING.move_time.duration()
        };
        let search = move |engine: &mut Engine, time| match offer {
            Some(offer) => (engine.accepts_draw(&game, offer.by.other(), time), None),
            None => (false, engine.choose(&game, level, time, &mut rand::rng())),
        };
        let (accepts, choice) = self.computer.players.run(time, search).await;

        let Some(mut change) = self.begin_by_id(id).await? else { return Ok(()) };
        let is_unchanged = change.table.stage() == Stage::Playing
            && (change.table.game().steps(), change.table.open_offer())
                == (table.game().steps(), offer);
        match (offer, choice) {
            (Some(offer), _) if is_unchanged => {
                change.answer(offer, accepts)?;
                change.commit().await?;
            }
            (None, Some(choice)) if is_unchanged => drop(change.play(choice.step).await?),
            _ => {}
        }
        self.computer.due.notify_one();
        Ok(())
    }

    pub(super) async fn advise<T: Send + 'static>(
        &self,
        longest: Duration,
        search: impl FnOnce(&mut Engine, Duration) -> T + Send + 'static,
    ) -> Result<T> {
        if self.computer.advisers.waiting() >= MAX_ADVICE_WAITING {
            return Err(phrase!("computer-busy").into());
        }
        Ok(self.computer.advisers.run(longest, search).await)
    }

    /// A good step for the caller, and why.
    pub async fn hint(&self, caller: Caller, target: Target) -> Result<(Table, Step, Phrase)> {
        let table = self.look(caller, target, Intent::Step).await?;
        if !table.allows_hints() {
            return Err(phrase!("hint-not-here", rated = table.is_rated()).into());
        }
        table.require_turn(caller.member)?;
        let game = table.game().clone();
        let hint = self.advise(HINT_TIME, move |engine, time| engine.hint(&game, time)).await?;
        let (step, reason) = hint.ok_or_else(|| phrase!("step-after-the-end"))?;
        Ok((table, step, reason))
    }

    pub async fn review(&self, caller: Caller, target: Target) -> Result<(Table, Review)> {
        let table = self.finished_game(caller, target).await?;
        if !table.game().both_have_stepped() {
            return Err(phrase!("review-too-short", table = table.number).into());
        }
        let game = table.game().clone();
        let for_each_step = TIMING.review_step_time.duration() * game.steps().len() as u32;
        let time = for_each_step.min(TIMING.review_time.duration());
        Ok((table, self.advise(time, move |engine, time| engine.review(&game, time)).await?))
    }
}

impl Table {
    pub const fn awaits_computer(&self) -> bool {
        self.computer_turn.is_some()
    }

    pub fn allows_hints(&self) -> bool {
        !self.is_rated() && self.tournament.is_none()
    }
}
