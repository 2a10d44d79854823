//! A tournament's table of results, worked out from its games.

mod arena;
#[cfg(test)]
mod tests;
mod tie_breaks;

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Format, Outcome, Pairing};
use crate::club::{MemberId, PODIUM};
use crate::store::Entrant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Shared by those who are equal in points and in every tie-break. One who has withdrawn has
    /// none, nor in the end has one who never played.
    pub place: Option<u32>,
    pub member: MemberId,
    /// In half points.
    pub points: u32,
    /// Buchholz in a Swiss and Sonneborn-Berger where all play all, in quarter points.
    pub tie_break: u32,
    /// They have withdrawn, or in an arena paused.
    pub has_left: bool,
    /// In an arena, their next result counts double.
    pub is_on_streak: bool,
    /// It is finished, and their place earns a trophy.
    pub has_trophy: bool,
}

/// All that standings follow from.
pub(super) struct Field<'a> {
    pub format: Format,
    pub entrants: &'a [Entrant],
    pub games: &'a [Pairing],
    /// The latest to have started, and how many it has in all.
    pub round: u32,
    pub rounds: u32,
    pub is_finished: bool,
}

/// A game, from one player's side.
#[derive(Clone, Copy)]
struct Encounter {
    round: u32,
    /// An index of entrants.
    opponent: usize,
    outcome: Outcome,
    /// The half points that they took from it, if it has a result.
    halves: Option<u32>,
}

impl Encounter {
    /// One who wins by forfeit as the second player may have been absent too.
    fn shows_presence(&self) -> bool {
        self.outcome.was_played()
            || (self.outcome, self.halves) == (Outcome::FirstByForfeit, Some(2))
    }
}

/// What players are ranked by, in the order of comparing.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    points: u32,
    tie_break: u32,
    sonneborn_berger: u32,
    wins: u32,
}

impl Field<'_> {
    /// Each entrant's games, in order.
    fn encounters(&self) -> Vec<Vec<Encounter>> {
        let index_of: HashMap<_, _> = self.entrants.iter().map(|it| it.member).zip(0..).collect();
        let mut encounters = vec![Vec::new(); self.entrants.len()];
        for &Pairing { players, round, outcome, .. } in self.games {
            let [Some(&first), Some(&second)] = players.map(|it| index_of.get(&it)) else {
                continue;
            };
            for (seat, own, opponent) in [(0, first, second), (1, second, first)] {
                let halves = outcome.halves().map(|halves| halves[seat]);
                encounters[own].push(Encounter { round, opponent, outcome, halves });
            }
        }
        encounters
    }
}

/// Those who share a place are in the order of their seeds. Those without one come last.
pub(super) fn rank(field: &Field<'_>) -> Vec<Standing> {
    let (encounters, is_arena) = (field.encounters(), field.format == Format::Arena);
    let (scores, streaks): (Vec<_>, Vec<_>) = if is_arena {
        encounters.iter().map(|own| arena::score(own)).unzip()
    } else {
        tie_breaks::scores(field, &encounters).into_iter().map(|score| (score, false)).unzip()
    };
    let has_trophies = field.is_finished && field.games.iter().any(|it| it.outcome.was_played());
    let merit = |player: usize| {
        let has_withdrawn = !is_arena && field.entrants[player].withdrawn;
        let never_played =
            has_trophies && !encounters[player].iter().any(Encounter::shows_presence);
        Reverse((!has_withdrawn && !never_played, scores[player]))
    };
    let mut ranked: Vec<_> = (0..scores.len()).map(|player| (merit(player), player)).collect();
    ranked.sort_by_key(|(merit, _)| *merit);
    let standing = |&(merit, player): &(Reverse<(bool, Score)>, usize)| {
        let Reverse((has_place, Score { points, tie_break, .. })) = merit;
        let place = ranked.partition_point(|(other, _)| *other < merit) as u32 + 1;
        Standing {
            place: has_place.then_some(place),
            member: field.entrants[player].member,
            points,
            tie_break,
            has_left: field.entrants[player].withdrawn,
            is_on_streak: streaks[player],
            has_trophy: has_trophies && has_place && points > 0 && place <= PODIUM,
        }
    };
    ranked.iter().map(standing).collect()
}
