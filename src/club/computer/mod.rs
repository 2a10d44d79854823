//! The computer as an opponent and an adviser. Its turns wait in the database like everything
//! else, so a restart in mid-thought only makes it think again.

mod advice;
mod pool;
mod reviews;

use std::time::Duration;

use tokio::sync::Notify;

use super::table::ComputerTurn;
use super::{Caller, Club, Result, Stage, Table, TableId};
use crate::engine::{Engine, Level};
use crate::rules::GameKind;
use crate::store::Ladder;
use crate::timing::TIMING;
use crate::workers::cores;
use advice::Advisers;
use pool::Pool;
pub use reviews::{Guess, Retry};

/// For each further step of a chain, and for a draw offer.
const SHORT_TIME: Duration = Duration::from_millis(200);

pub(super) struct Computer {
    players: Pool,
    /// With threads of their own, so that advice never delays a reply.
    advisers: Advisers,
    due: Notify,
}

impl Computer {
    pub fn new() -> Self {
        Self {
            players: Pool::new((cores() - 1).clamp(1, 4)),
            advisers: Advisers::new(),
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
    /// One above the highest that the caller has beaten here.
    pub async fn next_level(&self, caller: Caller, game: GameKind) -> Result<Level> {
        let ladder = Ladder { guild: caller.guild, game: game.id(), season: 0 };
        let beaten = self.store.read().await?.highest_level_beaten(ladder, caller.member).await?;
        Ok(Level::new(beaten.unwrap_or(0).min(99) as u8 + 1).unwrap_or(Level::TOP))
    }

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
        let (accepts, choice) = self.computer.players.run(table.host(), time, search).await;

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
}

impl Table {
    pub const fn awaits_computer(&self) -> bool {
        self.computer_turn.is_some()
    }
}
