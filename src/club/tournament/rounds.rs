//! Starts each round when the one before it is over, and ends the tournament after the last.

use super::pairing::{self, PairingHistory, Round};
use super::{Format, Tournament, TournamentStage};
use crate::club::change::Change;
use crate::club::seating::system_rng;
use crate::club::table::{NewTable, Pings, TournamentRound};
use crate::club::{Club, Ending, Error, Millis, OutboxEntry, Result, Stage, Table};
use crate::rules::Seat;
use crate::store::{self, Entrant, Tx};
use crate::timing::TIMING;

/// Called for every game that finishes, with its server locked.
pub(in crate::club) async fn record_result(tx: &mut Tx, table: &Table, now: Millis) -> Result<()> {
    let Some(TournamentRound { tournament, .. }) = table.tournament else { return Ok(()) };
    // Withdraw a player who never moved, or each later round would wait for their clock too.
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
        if self.round() >= self.rounds.unwrap_or(0) || ranked.len() < 2 {
            return None;
        }
        if self.format == Format::RoundRobin {
            let pairs =
                pairing::round_robin(self.entrants.len(), self.round() as usize).into_iter();
            let (played, unplayed): (Vec<_>, Vec<_>) =
                pairs.partition(|pair| pair.iter().all(is_in));
            return Some((played, unplayed.into_iter().flatten().filter(is_in).collect()));
        }
        let fresh = |entrant: &Entrant| PairingHistory {
            had_bye: entrant.byes > 0,
            ..PairingHistory::default()
        };
        let mut past: Vec<_> = self.entrants.iter().map(fresh).collect();
        for game in &self.games {
            PairingHistory::note(
                &mut past,
                [index_of(game.players[0])?, index_of(game.players[1])?],
            );
        }
        let Round { pairs, bye } = pairing::swiss(&ranked, &past)?;
        Some((pairs, bye.into_iter().collect()))
    }
}

impl Club {
    pub(in crate::club) async fn run_due_tournaments(&self) -> Result<()> {
        let due = self.store.read().await?.due_tournaments(self.clock.now()).await?;
        for (id, guild) in due {
            // Read again under the lock: another process may have got there first.
            let mut tx = self.write_in_server(guild).await?;
            let is_due = |it: &Tournament| it.due_at.is_some_and(|due| due <= self.clock.now());
            match Tournament::by_id(&mut tx, id).await.map(|found| found.filter(is_due)) {
                Ok(Some(tournament)) => tx = self.advance(tx, tournament, false).await?,
                Ok(None) => continue,
                Err(Error::Store(error @ store::Error::Unreadable(_))) => {
                    tracing::error!(%error, "took a tournament off the schedule");
                    tx.schedule_tournament(id, None).await?;
                }
                Err(error) => return Err(error),
            }
            tx.commit().await?;
            self.outbox_due.notify_one();
        }
        Ok(())
    }

    /// Starts the next round or ends the tournament, unless games are still running.
    pub(super) async fn advance(
        &self,
        mut tx: Tx,
        mut tournament: Tournament,
        is_start: bool,
    ) -> Result<Tx> {
        if tournament.games_running() > 0 {
            tournament.update(&mut tx, |it| it.due_at = None).await?;
            return Ok(tx);
        }
        let (now, round) = (self.clock.now(), tournament.round());
        let may_play = tournament.has_started() || is_start;
        let (stage, due_at) = match tournament.next_round().filter(|_| may_play) {
            Some((pairs, byes)) => {
                for entrant in byes.into_iter().map(|player| &tournament.entrants[player]) {
                    tx.put(&Entrant { byes: entrant.byes + 1, ..entrant.clone() }).await?;
                }
                for &pair in &pairs {
                    tx = self.seat_pair(tx, &tournament, round + 1, pair).await?;
                }
                // A finished game schedules the next round, so a round with no games must do it here.
                let due_at = pairs.is_empty().then_some(now + TIMING.round_break.millis());
                (TournamentStage::Running { round: round + 1 }, due_at)
            }
            None if tournament.has_started() => {
                tournament.store_podium(&mut tx).await?;
                (TournamentStage::Finished { round, ended_at: now }, None)
            }
            // Nobody started it in time.
            None => (TournamentStage::Cancelled { round, ended_at: now }, None),
        };
        tournament.update(&mut tx, |it| (it.stage, it.due_at) = (stage, due_at)).await?;
        // The start is shown in the answer to whoever asked for it.
        if !is_start {
            let Tournament { id: tournament, channel, .. } = tournament;
            tx.queue(OutboxEntry::PostStandings { channel, tournament, queued_at: now }, now)
                .await?;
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
        let Tournament { id, guild, channel, parent, rated, rules, time_control, .. } = *tournament;
        let new = NewTable {
            guild,
            channel,
            parent,
            threaded: false,
            pings: Pings::BOTH,
            host,
            guest: Some(guest),
            host_seat: Seat::First,
            level: None,
            tournament: Some(TournamentRound { tournament: id, round }),
            rated,
            earlier_scores: None,
            rules,
            time_control,
        };
        let mut change = Change::create(self, tx, new, &mut system_rng()).await?;
        change.start().await?;
        Ok(change.write().await?.0)
    }
}
