//! A turn that its player has not been shown. It costs them no time, and cannot last for ever.

use super::change::Change;
use super::time::{HOUR, MINUTE, SECOND};
use super::{
    Club, Ending, GuildId, MemberId, Millis, Result, Revision, Table, TableId, TimeControl, outbox,
    schedule,
};

/// The outbox gives up after about as long.
const LIVE_LIMIT: Millis = 3 * HOUR;
/// Showing a turn does not move the game's due time, so the scheduler looks again this soon.
const SHORTEST_PAUSE: Millis = 10 * SECOND;

impl Table {
    /// Whether showing it to this member would start their clock.
    pub fn is_unshown_turn_of(&self, member: MemberId) -> bool {
        self.unshown.is_some() && self.player_to_move() == member
    }

    /// Stops the clock where it was last read, until the present revision is shown.
    pub(super) fn wait_until_shown(&mut self) {
        self.unshown = self.deadline().map(|_| self.revision);
    }

    pub(super) fn start_clock(&mut self, shown: Revision, now: Millis) {
        if self.unshown.take_if(|awaited| *awaited <= shown).is_some() {
            self.clock_read_at = now;
            self.due_at = schedule::next_due(self);
        }
    }
}

impl Change<'_> {
    /// The scheduler's work at a table whose turn has gone unshown for `waited` of uptime.
    pub(super) async fn keep_waiting_until_shown(mut self, waited: Millis) -> Result<()> {
        let (limit, longest_pause, retry_after) = match self.table.time_control {
            TimeControl::Live { .. } => (LIVE_LIMIT, SHORTEST_PAUSE, 5 * MINUTE),
            slow => (slow.allowance(), HOUR, HOUR),
        };
        if waited >= limit {
            self.table.end(Ending::Unshown, None, self.now);
            return self.commit().await.map(drop);
        }
        let pause = (self.now - self.table.clock_read_at).clamp(SHORTEST_PAUSE, longest_pause);
        // The outbox may have given up, or a lost permission may be back. Refusals count towards a
        // ban of our address, so this is tried only rarely.
        self.tx.queue_unless_queued(outbox::board(&self.table), self.now + retry_after).await?;
        self.table.due_at = Some(self.now + pause);
        self.commit_without_redraw().await
    }
}

impl Club {
    /// Stops a running clock until the board is shown again: that of this player, who has tried to
    /// play and could not, or else whoever's it is.
    pub async fn stop_clock(&self, id: TableId, player: Option<MemberId>) -> Result<()> {
        let Some(mut change) = self.begin_by_id(id).await? else { return Ok(()) };
        let table = &change.table;
        let is_running = table.deadline().is_some() && table.unshown.is_none();
        let is_theirs = player.is_none_or(|player| player == table.player_to_move());
        if !is_running || !is_theirs || change.is_out_of_time().await? {
            return Ok(());
        }
        change.table.wait_until_shown();
        change.commit_and_redraw().await
    }

    /// For an outage of one server at Discord. Slower clocks outlast it.
    pub async fn stop_live_clocks(&self, guild: GuildId) -> Result<()> {
        let live = self.store.read().await?.running_live_game_ids(guild).await?;
        for id in live {
            self.unless_unreadable(id, Box::pin(self.stop_clock(id, None)).await).await?;
        }
        Ok(())
    }
}
