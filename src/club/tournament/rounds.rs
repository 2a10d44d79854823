//! Starts each round when the one before it is over, and ends the tournament after the last.

use super::pairing::{self, Past, Round};
use super::{Format, Tournament};
use crate::club::change::Change;
use crate::club::seating::system_rng;
use crate::club::table::{PING_GUEST, PING_HOST};
use crate::club::{Club, Ending, ErrandKind, Error, Millis, Result, Stage, Table, outbox};
use crate::store::{self, Entrant, GameRow, TournamentRow, Tx};
use crate::timing::TIMING;

/// Called for every game that finishes, with its server locked.
pub(in crate::club) async fn note_result(tx: &mut Tx, table: &Table, now: Millis) -> Result<()> {
    let Some(tournament) = table.tournament else { return Ok(()) };
    // Someone who never came would hold every later round up in the same way.
    if table.stage() == Stage::Finished(Ending::Time) && !table.game().both_have_stepped() {
        tx.withdraw_entrant(tournament, table.player_to_move()).await?;
    }
    Ok(tx.schedule_tournament(tournament, Some(now + TIMING.round_break.millis())).await?)
}

impl Tournament {
    /// The pairs of the next round, and those who win it without a game, as indices of entrants.
    fn next_round(&self) -> Option<(Vec<[usize; 2]>, Vec<usize>)> {
        let is_in = |player: &usize| !self.entrants[*player].withdrawn;
        let index_of = |member| self.entrants.iter().position(|entrant| entrant.member == member);
        let ranked = self.standings().into_iter().filter_map(|standing| index_of(standing.member));
        let ranked: Vec<_> = ranked.filter(is_in).collect();
        if self.round >= self.rounds.unwrap_or(0) || ranked.len() < 2 {
            return None;
        }
        if self.format == Format::RoundRobin {
            let pairs = pairing::round_robin(self.entrants.len(), self.round as usize).into_iter();
            let (played, unplayed): (Vec<_>, Vec<_>) =
                pairs.partition(|pair| pair.iter().all(is_in));
            return Some((played, unplayed.into_iter().flatten().filter(is_in).collect()));
        }
        let fresh = |entrant: &Entrant| Past { had_bye: entrant.byes > 0, ..Past::default() };
        let mut past: Vec<_> = self.entrants.iter().map(fresh).collect();
        for game in &self.games {
            Past::note(&mut past, [index_of(game.host)?, index_of(game.guest)?]);
        }
        let Round { pairs, bye } = pairing::swiss(&ranked, &past)?;
        Some((pairs, bye.into_iter().collect()))
    }
}

impl Club {
    pub(in crate::club) async fn run_due_tournaments(&self) -> Result<()> {
        let due = self.store.read().await?.due_tournaments(self.clock.now()).await?;
        for TournamentRow { id, guild, .. } in due {
            // Read again under the lock: another process may have got there first.
            let mut tx = self.write_in(guild).await?;
            let row = tx.tournament_by_id(id).await?;
            let is_due =
                |row: &TournamentRow| row.due_at.is_some_and(|due| due <= self.clock.now());
            let Some(row) = row.filter(is_due) else { continue };
            match Tournament::load(&mut tx, row).await {
                Ok(tournament) => tx = self.advance(tx, tournament, false).await?,
                Err(Error::Store(error @ store::Error::Unreadable(_))) => {
                    tracing::error!(%error, "took a tournament off the schedule");
                    tx.schedule_tournament(id, None).await?;
                }
                Err(error) => return Err(error),
            }
            tx.commit().await?;
            self.errand_due.notify_one();
        }
        Ok(())
    }

    pub(super) async fn advance(
        &self,
        mut tx: Tx,
        tournament: Tournament,
        is_start: bool,
    ) -> Result<Tx> {
        let (now, mut row) =
            (self.clock.now(), TournamentRow { due_at: None, ..tournament.row.clone() });
        if tournament.games_running() > 0 {
            tx.update(&tournament.row, &row).await?;
            return Ok(tx);
        }
        let may_play = row.round > 0 || is_start;
        if let Some((pairs, byes)) = tournament.next_round().filter(|_| may_play) {
            row.round += 1;
            row.due_at = pairs.is_empty().then_some(now + TIMING.round_break.millis());
            for entrant in byes.into_iter().map(|player| &tournament.entrants[player]) {
                tx.put(&Entrant { byes: entrant.byes + 1, ..entrant.clone() }).await?;
            }
            for pair in pairs {
                tx = self.seat_pair(tx, &tournament, row.round, pair).await?;
            }
        } else {
            // One that nobody started in time has expired.
            (row.ended_at, row.cancelled) = (Some(now), row.round == 0);
        }
        tx.update(&tournament.row, &row).await?;
        // The start is shown in the answer to whoever asked for it.
        if !is_start {
            tx.queue(outbox::errand(ErrandKind::Standings, row.id, now, row.channel), now).await?;
        }
        Ok(tx)
    }

    async fn seat_pair(
        &self,
        tx: Tx,
        tournament: &Tournament,
        round: u32,
        pair: [usize; 2],
    ) -> Result<Tx> {
        let [host, guest] = pair.map(|player| tournament.entrants[player].member);
        let TournamentRow { id, guild, channel, parent, rated, .. } = tournament.row;
        let row = GameRow {
            guild,
            channel,
            parent,
            rated,
            host,
            guest: Some(guest),
            host_first: true,
            pings: PING_HOST | PING_GUEST,
            tournament: Some(id),
            round: Some(round),
            ..GameRow::default()
        };
        let terms = (tournament.rules, tournament.time_control);
        let mut change = Change::lay_table((self, tx), row, terms, &mut system_rng()).await?;
        change.start().await?;
        Ok(change.write().await?.0)
    }
}
