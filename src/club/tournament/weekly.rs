//! A weekly tournament opens the next when it ends.

use super::{Tournament, TournamentStage, refresh_card};
use crate::club::time::WEEK;
use crate::club::{Millis, Result, TournamentKey, places, random_key};
use crate::store::Tx;

/// After this many weeks in a row without a game, it stops posting to a channel that ignores it.
const MAX_IDLE_WEEKS: u32 = 4;

impl Tournament {
    fn idle_weeks_by_now(&self) -> u32 {
        if self.has_played_game() { 0 } else { self.idle_weeks + 1 }
    }

    /// It was weekly, and was the last of too many weeks without a game.
    pub fn has_lapsed(&self) -> bool {
        self.is_over() && self.is_weekly && self.idle_weeks_by_now() >= MAX_IDLE_WEEKS
    }

    /// The next is on the same weekday, at the same time on the server's clocks.
    pub(super) async fn open_next_week(&self, tx: &mut Tx, now: Millis) -> Result<()> {
        // One that an earlier release started has no time of its own.
        let first = self.starts_at.or(self.has_started().then_some(now));
        let Some(first) = first.filter(|_| self.is_weekly && !self.has_lapsed()) else {
            return Ok(());
        };
        let allowed = tx.allowed_channels(self.guild).await?;
        if self.is_stranded()
            || !places::is_allowed(&allowed, self.channel, self.parent)
            || tx.server(self.guild).await?.left_at.is_some()
        {
            return Ok(());
        }
        let weeks = ((now - first) / WEEK).max(1)..;
        let mut next = Self {
            key: TournamentKey(random_key()),
            card: None,
            result_post: None,
            rounds: self.chosen_rounds,
            starts_at: weeks.map(|weeks| self.zone.weeks_after(first, weeks)).find(|at| *at > now),
            idle_weeks: self.idle_weeks_by_now(),
            stage: TournamentStage::Lobby,
            setback: None,
            ends_at: None,
            ..self.clone()
        };
        next.schedule_lobby(now);
        next.insert(tx).await?;
        refresh_card(tx, next.id, now).await
    }
}
