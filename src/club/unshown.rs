//! A turn that its player has not been shown. It costs them no time, and cannot last for ever.

use super::change::Change;
use super::time::{HOUR, SECOND};
use super::{Ending, MemberId, Millis, Result, Revision, Table, TimeControl, outbox, schedule};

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
        let (limit, longest_pause) = match self.table.time_control {
            TimeControl::Live { .. } => (LIVE_LIMIT, SHORTEST_PAUSE),
            slow => (slow.allowance(), HOUR),
        };
        if waited >= limit {
            self.table.end(Ending::Unshown, None, self.now);
            return self.commit().await.map(drop);
        }
        let pause = (self.now - self.table.clock_read_at).clamp(SHORTEST_PAUSE, longest_pause);
        // The outbox may have given up, or a lost permission may be back. Refusals count towards a
        // ban of our address, so this is only tried hourly.
        if pause == HOUR {
            self.tx.queue_unless_queued(outbox::board(&self.table), self.now).await?;
        }
        self.table.due_at = Some(self.now + pause);
        self.commit_without_redraw().await
    }
}
