//! Who plays whom in a round. Players are numbers from 0, and the first of a pair moves first.

use std::collections::HashSet;

/// How many partial pairings a Swiss search may try before it gives up.
const SEARCH_LIMIT: usize = 50_000;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub pairs: Vec<[usize; 2]>,
    pub bye: Option<usize>,
}

pub const fn round_robin_rounds(players: usize) -> usize {
    players.next_multiple_of(2) - 1
}

/// The circle method; `round` counts from zero. In an odd field one player rests.
pub fn round_robin(players: usize, round: usize) -> Vec<[usize; 2]> {
    let circle = round_robin_rounds(players);
    let ordered = |[one, other]: [usize; 2], turn: usize| {
        if turn % 2 == 1 { [one, other] } else { [other, one] }
    };
    let facing = (1..=circle / 2)
        .map(|gap| ordered([(round + gap) % circle, (round + circle - gap) % circle], gap));
    facing.chain((circle < players).then(|| ordered([circle, round], round))).collect()
}

/// Every round of a round robin, one after another.
pub fn all_play_all(players: usize) -> Vec<[usize; 2]> {
    (0..round_robin_rounds(players)).flat_map(|round| round_robin(players, round)).collect()
}

/// What a Swiss pairing needs to know of a player.
#[derive(Clone, Copy, Debug, Default)]
pub struct PairingHistory {
    /// A bit for each player met.
    pub met: u64,
    /// Games as the first player, less games as the second.
    pub balance: i32,
    pub was_first: bool,
    pub had_bye: bool,
}

struct Search<'a> {
    ranked: &'a [usize],
    past: &'a [PairingHistory],
    /// Do not pair two players who have both had the same side two times more than the other side.
    is_strict: bool,
    /// Sets of places that cannot be paired off.
    dead_ends: HashSet<u64>,
}

impl Search<'_> {
    fn may_meet(&self, one: usize, other: usize) -> bool {
        let [a, b] = [one, other].map(|player| self.past[player].balance);
        let clash = a.min(b) >= 2 || a.max(b) <= -2;
        self.past[one].met >> other & 1 == 0 && !(self.is_strict && clash)
    }

    /// Pairs off the places in `open`, the top one with the nearest that lets the rest be paired.
    fn pair_off(&mut self, open: u64) -> Option<Vec<[usize; 2]>> {
        if open == 0 {
            return Some(Vec::new());
        }
        if self.dead_ends.len() >= SEARCH_LIMIT || !self.dead_ends.insert(open) {
            return None;
        }
        let top = open.trailing_zeros() as usize;
        (top + 1..self.ranked.len()).filter(|place| open >> place & 1 == 1).find_map(|place| {
            let pair = [self.ranked[top], self.ranked[place]];
            self.may_meet(pair[0], pair[1]).then_some(())?;
            let mut pairs = self.pair_off(open & !(1 << top | 1 << place))?;
            pairs.insert(0, pair);
            Some(pairs)
        })
    }
}

/// Pairs neighbours in `ranked` who have not met; the lowest who can gets the bye. `None` when
/// any round would need a second meeting or a second bye.
pub fn swiss(ranked: &[usize], past: &[PairingHistory]) -> Option<Round> {
    let everyone = u64::MAX.checked_shr(64 - ranked.len() as u32)?;
    let byes: Vec<_> = if ranked.len().is_multiple_of(2) {
        vec![None]
    } else {
        (0..ranked.len()).rev().filter(|place| !past[ranked[*place]].had_bye).map(Some).collect()
    };
    let mut round = [true, false].into_iter().find_map(|is_strict| {
        let mut search = Search { ranked, past, is_strict, dead_ends: HashSet::new() };
        byes.iter().find_map(|bye| {
            let pairs = search.pair_off(everyone & !bye.map_or(0, |place| 1 << place))?;
            Some(Round { pairs, bye: bye.map(|place| ranked[place]) })
        })
    })?;
    for (board, pair) in round.pairs.iter_mut().enumerate() {
        pair.rotate_left(board % 2);
        pair.sort_by_key(|player| (past[*player].balance, past[*player].was_first));
    }
    Some(round)
}

impl PairingHistory {
    pub fn note(past: &mut [Self], pair: [usize; 2]) {
        for (own, other, is_first) in [(pair[0], pair[1], true), (pair[1], pair[0], false)] {
            past[own].met |= 1 << other;
            past[own].balance += if is_first { 1 } else { -1 };
            past[own].was_first = is_first;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::club::testing::random_games::seeded;

    /// Checks that nobody plays twice in the round, or meets anyone again.
    fn play(past: &mut [PairingHistory], pairs: &[[usize; 2]]) {
        assert_eq!(pairs.iter().flatten().collect::<HashSet<_>>().len(), 2 * pairs.len());
        for &pair in pairs {
            assert_eq!(past[pair[0]].met >> pair[1] & 1, 0);
            PairingHistory::note(past, pair);
        }
    }

    #[test]
    fn in_a_round_robin_all_meet_once_and_first_moves_are_even() {
        for players in 2..=64 {
            let mut past = vec![PairingHistory::default(); players];
            for round in 0..round_robin_rounds(players) {
                play(&mut past, &round_robin(players, round));
            }
            assert!(past.iter().all(|own| own.met.count_ones() as usize == players - 1));
            assert!(past.iter().all(|own| own.balance.abs() <= 1), "{players}");
        }
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn a_swiss_has_no_second_meeting_or_bye_and_balances_first_moves(
            players in 2_usize..=64, leavers in 0.0..0.1, seed: u64
        ) {
            let mut rng = StdRng::seed_from_u64(seed);
            let (mut past, mut points) = (vec![PairingHistory::default(); players], vec![0; players]);
            let mut ranked: Vec<_> = (0..players).collect();
            for round in 0..round_robin_rounds(players).min(15) {
                ranked.retain(|_| round == 0 || rng.random::<f64>() >= leavers - 0.05);
                ranked.sort_by_key(|player| (-points[*player], *player));
                // With so many left unmet, a pairing is sure to exist.
                let is_roomy = 2 * (round + 1) <= ranked.len();
                let Some(Round { pairs, bye }) = swiss(&ranked, &past) else {
                    prop_assert!(!is_roomy);
                    break;
                };
                prop_assert_eq!(2 * pairs.len() + bye.iter().len(), ranked.len());
                play(&mut past, &pairs);
                for pair in pairs {
                    let first = rng.random_range(0..=2);
                    points[pair[0]] += first;
                    points[pair[1]] += 2 - first;
                }
                if let Some(bye) = bye {
                    prop_assert!(!std::mem::replace(&mut past[bye].had_bye, true));
                    points[bye] += 2;
                }
                prop_assert!(!is_roomy || past.iter().all(|own| own.balance.abs() <= 2));
            }
        }
    }
}
