//! A league: all its fixtures open at the start, and run until its time is up.

use super::{Format, Outcome, Pairing, Tournament, pairing};
use crate::club::seating::{CHANNEL_RUNNING, MEMBER_RUNNING};
use crate::club::time::WEEK;
use crate::club::{Announcement, Club, MemberId, Part, Result};
use crate::store::{Session, Tx};
use crate::words::{Phrase, phrase};

/// Fixtures opened in one transaction, since members' steps wait behind it.
const BATCH: usize = 16;

/// The limits on games leave room for only a smaller field.
pub(super) struct Shortage {
    pub fit: u32,
    /// Whose own games are in the way. Otherwise the channel's are.
    member: Option<MemberId>,
}

impl Shortage {
    pub fn refusal(&self) -> Phrase {
        let fit = self.fit;
        match self.member {
            Some(member) => {
                phrase!("league-no-room-for", member = member, fit = fit, limit = MEMBER_RUNNING)
            }
            None => phrase!("league-no-room", fit = fit, limit = CHANNEL_RUNNING),
        }
    }
}

/// The most players who can all meet in this many games.
fn largest_field(games: u32) -> u32 {
    (1 + 8 * games).isqrt().div_ceil(2)
}

impl Tournament {
    /// What stands in the way of this many players, going by the channel and by these members.
    async fn shortage(
        &self,
        db: &mut Session,
        players: usize,
        members: &[MemberId],
    ) -> Result<Option<Shortage>> {
        let (_, running) = db.channel_counts(self.channel).await?;
        let fit = largest_field(CHANNEL_RUNNING.saturating_sub(running));
        let mut tightest = Shortage { fit, member: None };
        for &member in members {
            let (_, running) = db.member_counts(self.guild, member).await?;
            let fit = MEMBER_RUNNING.saturating_sub(running) + 1;
            if fit < tightest.fit {
                tightest = Shortage { fit, member: Some(member) };
            }
        }
        Ok(Some(tightest).filter(|it| players > it.fit as usize))
    }

    pub(super) async fn require_room_for(&self, db: &mut Session, member: MemberId) -> Result<()> {
        let shortage = self.shortage(db, self.entrants.len() + 1, &[member]).await?;
        shortage.map_or(Ok(()), |shortage| Err(shortage.refusal().into()))
    }

    /// For a league that is about to start.
    pub(super) async fn shortage_of_room(&self, db: &mut Session) -> Result<Option<Shortage>> {
        if self.format != Format::League {
            return Ok(None);
        }
        let members: Vec<_> = self.entrants.iter().map(|entrant| entrant.member).collect();
        self.shortage(db, members.len(), &members).await
    }

    /// What a game counts for if it is unfinished when the league ends: a draw, unless a player has
    /// withdrawn or never made a step.
    fn adjudicate(&self, game: &Pairing) -> Outcome {
        match (game.players.map(|player| self.is_in(player)), game.steps) {
            ([false, false], _) => Outcome::NoResult,
            ([false, true], _) | ([true, true], 0) => Outcome::SecondByForfeit,
            ([true, false], _) | ([true, true], 1) => Outcome::FirstByForfeit,
            _ => Outcome::Draw,
        }
    }
}

impl Club {
    pub(super) async fn advance_league(&self, mut tx: Tx, league: &mut Tournament) -> Result<Tx> {
        let (now, fixtures) = (self.clock.now(), pairing::all_play_all(league.entrants.len()));
        let unopened = fixtures.get(league.games.len()..).unwrap_or_default();
        let is_complete = unopened.is_empty() && league.pending_games().next().is_none();
        if is_complete || league.ends_at <= Some(now) {
            league.rule_on_pending_games(&mut tx, Tournament::adjudicate).await?;
            league.end(&mut tx, None, now).await?;
            return Ok(tx);
        }
        for &pair in unopened.iter().take(BATCH) {
            tx = self.seat_pair(tx, league, Part::League, pair).await?;
        }
        let mut summary_at = league.announce_at;
        if let Some(due) = summary_at.filter(|due| *due <= now) {
            league.announce(&mut tx, Announcement::Summary, now).await?;
            summary_at = Some(due + ((now - due) / WEEK + 1) * WEEK);
        }
        let next_batch = (unopened.len() > BATCH).then_some(now);
        let due_at = league.earliest(now, summary_at.into_iter().chain(next_batch));
        league.update(&mut tx, |it| (it.announce_at, it.due_at) = (summary_at, due_at)).await?;
        Ok(tx)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_largest_field_fits_and_one_more_does_not() {
        for games in 0..=500 {
            let players = super::largest_field(games);
            assert!(players * (players - 1) / 2 <= games && (players + 1) * players / 2 > games);
        }
    }
}
