//! A Swiss or a round robin: each round starts when the one before it is over.

use super::pairing::{self, PairingHistory, Round};
use super::{Format, Pairing, Setback, Tournament, TournamentStage};
use crate::club::{Club, MemberId, Part, Result};
use crate::store::{Entrant, Tx};
use crate::timing::TIMING;

/// Indices of entrants.
struct NextRound {
    pairs: Vec<[usize; 2]>,
    /// Those who win it without a game.
    byes: Vec<usize>,
}

impl Tournament {
    pub(super) fn planned_rounds(&self) -> Option<u32> {
        let players = self.entrants.len();
        match self.format {
            Format::RoundRobin => Some(pairing::round_robin_rounds(players) as u32),
            Format::Swiss => self.rounds.or(Some(players.next_power_of_two().ilog2())),
            Format::Arena | Format::League => None,
        }
    }

    /// The games of the latest round.
    pub fn round_games(&self) -> impl Iterator<Item = &Pairing> {
        self.games.iter().filter(|game| game.round == self.round())
    }

    /// Those who were left without a game in the latest round, and whether each got a point for it.
    pub fn unpaired(&self) -> Vec<(MemberId, bool)> {
        let round = self.round();
        let unpaired = |entrant: &Entrant| {
            let is_latecomer = self.format == Format::Swiss && entrant.joined_round == round;
            let was_there =
                !entrant.withdrawn && (!is_latecomer || entrant.bye_round == Some(round));
            let has_game = self.round_games().any(|game| game.has(entrant.member));
            let has_point = self.format == Format::Swiss || entrant.bye_round == Some(round);
            (was_there && !has_game).then_some((entrant.member, has_point))
        };
        self.entrants.iter().filter(|_| self.format.has_rounds()).filter_map(unpaired).collect()
    }

    /// Whether an entrant, given by their index, has been left out since they withdrew.
    pub(super) fn has_missed_a_round(&self, player: usize) -> bool {
        let (entrant, round) = (&self.entrants[player], self.round());
        let games = self.games.iter().filter(|game| game.has(entrant.member));
        let rests = |round: &u32| {
            let pairs = pairing::round_robin(self.entrants.len(), *round as usize - 1);
            self.format == Format::RoundRobin && !pairs.concat().contains(&player)
        };
        let due = (1..=round).rev().find(|round| !rests(round));
        games.map(|game| game.round).max().max(entrant.bye_round) < due
    }

    fn next_round(&self) -> std::result::Result<NextRound, Setback> {
        let is_in = |player: &usize| !self.entrants[*player].withdrawn;
        let index_of = |member| self.entrants.iter().position(|entrant| entrant.member == member);
        let ranked = self.standings().into_iter().filter_map(|standing| index_of(standing.member));
        let ranked: Vec<_> = ranked.filter(is_in).collect();
        if ranked.len() < 2 {
            return Err(Setback::TooFew);
        }
        if self.format == Format::RoundRobin {
            let pairs =
                pairing::round_robin(self.entrants.len(), self.round() as usize).into_iter();
            let (pairs, unplayed): (Vec<_>, Vec<_>) =
                pairs.partition(|pair| pair.iter().all(is_in));
            let byes = unplayed.into_iter().flatten().filter(is_in).collect();
            return Ok(NextRound { pairs, byes });
        }
        let fresh = |entrant: &Entrant| PairingHistory {
            had_bye: entrant.byes > 0,
            ..PairingHistory::default()
        };
        let mut past: Vec<_> = self.entrants.iter().map(fresh).collect();
        for game in &self.games {
            if let [Some(first), Some(second)] = game.players.map(index_of) {
                PairingHistory::note(&mut past, [first, second]);
            }
        }
        let Round { pairs, bye } = pairing::swiss(&ranked, &past).ok_or(Setback::AllMet)?;
        Ok(NextRound { pairs, byes: bye.into_iter().collect() })
    }
}

impl Club {
    /// Starts the next round or ends the tournament, once the last game is a break ago.
    pub(super) async fn advance_rounds(
        &self,
        mut tx: Tx,
        tournament: &mut Tournament,
    ) -> Result<Tx> {
        let (now, round_break) = (self.clock.now(), TIMING.round_break.millis());
        let last_result = tournament.games.iter().filter_map(|game| game.ended_at).max();
        let break_end = last_result.map(|at| at + round_break).filter(|end| *end > now);
        if break_end.is_some() || tournament.pending_games().next().is_some() {
            tournament.update(&mut tx, |it| it.due_at = break_end).await?;
            return Ok(tx);
        }
        let round = tournament.round() + 1;
        let next = (Some(round) <= tournament.rounds).then(|| tournament.next_round());
        let Some(Ok(NextRound { pairs, byes })) = next else {
            tournament.end(&mut tx, next.and_then(std::result::Result::err), now).await?;
            return Ok(tx);
        };
        for entrant in byes.into_iter().map(|player| &tournament.entrants[player]) {
            let (byes, bye_round) = (entrant.byes + 1, Some(round));
            tx.put(&Entrant { byes, bye_round, ..entrant.clone() }).await?;
        }
        for &pair in &pairs {
            tx = self.seat_pair(tx, tournament, Part::Round(round), pair).await?;
        }
        // A finished game schedules the next round, so a round with no games must do it here.
        let due_at = pairs.is_empty().then_some(now + round_break);
        let stage = TournamentStage::Running { round };
        tournament.update(&mut tx, |it| (it.stage, it.due_at) = (stage, due_at)).await?;
        Ok(tx)
    }
}
