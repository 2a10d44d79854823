//! Points and tie-breaks outside an arena. Unplayed rounds count as in articles 15 and 16 of FIDE's
//! tie-break regulations of March 2026. Scores are in half points.

use super::super::pairing;
use super::{Encounter, Field, Format, Outcome, Score};
use crate::store::Entrant;

/// A round or a game as tie-breaks see it.
struct Contribution {
    opponents_score: u32,
    earned: u32,
}

fn points(entrant: &Entrant, games: &[Encounter]) -> u32 {
    2 * entrant.byes + games.iter().filter_map(|game| game.halves).sum::<u32>()
}

fn gameless_rounds(field: &Field<'_>, games: &[Encounter]) -> impl Iterator<Item = u32> {
    (1..=field.round).filter(|round| games.iter().all(|game| game.round != *round))
}

/// Earlier formats did not store it, but had no latecomers.
fn swiss_bye(field: &Field<'_>, entrant: &Entrant, games: &[Encounter]) -> Option<u32> {
    entrant.bye_round.or_else(|| gameless_rounds(field, games).next().filter(|_| entrant.byes > 0))
}

/// A score as it counts for opponents: each round after a withdrawal is a draw (article 16.3).
fn adjusted(field: &Field<'_>, entrant: &Entrant, games: &[Encounter]) -> u32 {
    let last_round = games.last().map(|game| game.round).max(swiss_bye(field, entrant, games));
    let rounds_away = field.round.saturating_sub(last_round.unwrap_or(0));
    points(entrant, games) + if entrant.withdrawn { rounds_away } else { 0 }
}

/// An unplayed round is a game against a dummy with the player's own score. That is capped by the
/// scheduled opponent's score, or without one by half of the rounds (article 16.4).
fn swiss(
    field: &Field<'_>,
    entrant: &Entrant,
    games: &[Encounter],
    adjusted: &[u32],
) -> Vec<Contribution> {
    let (own, bye) = (points(entrant, games), swiss_bye(field, entrant, games));
    let paired = games.iter().filter(|game| game.outcome != Outcome::Pending).map(|game| {
        let score = adjusted[game.opponent];
        let opponents_score = if game.outcome.was_played() { score } else { score.min(own) };
        Contribution { opponents_score, earned: game.halves.unwrap_or(0) }
    });
    let unpaired = gameless_rounds(field, games).map(|round| Contribution {
        opponents_score: own.min(field.rounds),
        earned: if Some(round) == bye { 2 } else { 0 },
    });
    paired.chain(unpaired).collect()
}

/// A forfeit, or a win over one who had withdrawn, counts like a game (article 15.2).
fn all_play_all(
    field: &Field<'_>,
    player: usize,
    games: &[Encounter],
    points: &[u32],
) -> Vec<Contribution> {
    let scheduled_opponent = |round: u32| {
        let pairs = pairing::round_robin(field.entrants.len(), round as usize - 1);
        pairs.into_iter().find(|pair| pair.contains(&player))?.into_iter().find(|it| *it != player)
    };
    let walkovers = gameless_rounds(field, games).filter_map(scheduled_opponent);
    let walkovers = walkovers.take(field.entrants[player].byes as usize).map(|other| (other, 2));
    (games.iter().filter_map(|game| Some((game.opponent, game.halves?))).chain(walkovers))
        .map(|(opponent, earned)| Contribution { opponents_score: points[opponent], earned })
        .collect()
}

pub(super) fn scores(field: &Field<'_>, encounters: &[Vec<Encounter>]) -> Vec<Score> {
    let players = || field.entrants.iter().zip(encounters);
    let points: Vec<_> = players().map(|(entrant, games)| points(entrant, games)).collect();
    let adjusted: Vec<_> = players().map(|(entrant, it)| adjusted(field, entrant, it)).collect();
    let score = |(player, (entrant, games)): (usize, (_, &Vec<_>))| {
        let is_swiss = field.format == Format::Swiss;
        let rounds = if is_swiss {
            swiss(field, entrant, games, &adjusted)
        } else {
            all_play_all(field, player, games, &points)
        };
        let buchholz = rounds.iter().map(|it| 2 * it.opponents_score).sum();
        let sonneborn_berger = rounds.iter().map(|it| it.earned * it.opponents_score).sum();
        Score {
            points: points[player],
            tie_break: if is_swiss { buchholz } else { sonneborn_berger },
            sonneborn_berger,
            wins: rounds.iter().filter(|it| it.earned == 2).count() as u32,
        }
    };
    players().enumerate().map(score).collect()
}
