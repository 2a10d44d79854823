//! Who plays whom among those who are waiting in an arena.

use crate::club::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
    pub player: usize,
    pub last_opponent: Option<usize>,
    pub since: Millis,
}

impl Waiting {
    fn may_meet(&self, other: &Self) -> bool {
        self.last_opponent != Some(other.player) && other.last_opponent != Some(self.player)
    }
}

/// Places in the list of those who are waiting.
struct Pool<'a> {
    ranked: &'a [Waiting],
    pairs: Vec<[usize; 2]>,
}

impl Pool<'_> {
    fn may_meet(&self, [one, other]: [usize; 2]) -> bool {
        self.ranked[one].may_meet(&self.ranked[other])
    }

    /// Pairs each with the next in `open` whom they may meet, and returns the rest.
    fn pair_in_order(&mut self, mut open: Vec<usize>) -> Vec<usize> {
        let mut left = Vec::new();
        while !open.is_empty() {
            let own = open.remove(0);
            match open.iter().position(|other| self.may_meet([own, *other])) {
                Some(nearest) => self.pairs.push([own, open.remove(nearest)]),
                None => left.push(own),
            }
        }
        left
    }

    /// Shares the nearest pair that will do between two who may not meet, and says whether it did.
    fn split_a_pair_for(&mut self, [one, other]: [usize; 2]) -> bool {
        let splits = self.pairs.iter().enumerate().flat_map(|(index, &[a, b])| {
            [(index, [[one, a], [other, b]]), (index, [[one, b], [other, a]])]
        });
        let best = splits
            .filter(|(_, split)| split.iter().all(|pair| self.may_meet(*pair)))
            .min_by_key(|(_, split)| split.iter().map(|[a, b]| a.abs_diff(*b)).sum::<usize>());
        let Some((index, [first, second])) = best else { return false };
        self.pairs[index] = first;
        self.pairs.push(second);
        true
    }
}

/// Pairs neighbours in `ranked`, but nobody with their last opponent. Also returns those who are
/// left, the longest waiting first: of an odd number, the one who came last if that is possible.
pub fn pair(ranked: &[Waiting]) -> (Vec<[usize; 2]>, Vec<Waiting>) {
    let mut pool = Pool { ranked, pairs: Vec::new() };
    let places = 0..ranked.len();
    let odd_one =
        places.clone().max_by_key(|it| ranked[*it].since).filter(|_| places.len() % 2 == 1);
    let mut left = pool.pair_in_order(places.filter(|it| Some(*it) != odd_one).collect());
    left.sort_by_key(|place| ranked[*place].since);
    let mut stuck = Vec::new();
    for &pair in left.as_chunks::<2>().0 {
        if !pool.split_a_pair_for(pair) {
            stuck.extend(pair);
        }
    }
    stuck.extend(odd_one);
    let left = pool.pair_in_order(stuck);
    let pairs = pool.pairs.iter().map(|pair| pair.map(|place| ranked[place].player));
    (pairs.collect(), left.into_iter().map(|place| ranked[place]).collect())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::club::testing::random_games::seeded;

    /// Each player's number is their place. A last opponent may be any other, or not be waiting.
    fn pools() -> impl Strategy<Value = Vec<Waiting>> {
        let sizes = prop_oneof![0_usize..8, 0_usize..=200];
        let one = |size| (prop::option::weighted(0.9, 0..=size), 0_i64..50);
        sizes.prop_flat_map(move |size| prop::collection::vec(one(size), size)).prop_map(|pool| {
            let waiting = |(player, (last, since)): (usize, (Option<usize>, _))| Waiting {
                player,
                last_opponent: last.filter(|last| *last != player),
                since,
            };
            pool.into_iter().enumerate().map(waiting).collect()
        })
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn nobody_is_doubled_lost_or_given_their_last_opponent(pool in pools()) {
            let (pairs, left) = pair(&pool);
            let mut all: Vec<_> = pairs.concat();
            all.extend(left.iter().map(|it| it.player));
            all.sort_unstable();
            prop_assert!(all.into_iter().eq(0..pool.len()));
            prop_assert!(pairs.iter().all(|&[a, b]| pool[a].may_meet(&pool[b])));
            for (index, one) in left.iter().enumerate() {
                prop_assert!(left[index + 1..].iter().all(|other| !one.may_meet(other)));
            }
        }

        #[test]
        fn after_a_round_everyone_gets_a_new_opponent_nearby(
            order in (4_usize..=64).prop_flat_map(|size| Just((0..size).collect::<Vec<_>>()).prop_shuffle())
        ) {
            let fresh = |player| Waiting { player, last_opponent: None, since: 0 };
            let mut pool: Vec<_> = (0..order.len()).map(fresh).collect();
            for (&[a, b], since) in order.as_chunks::<2>().0.iter().zip(1..) {
                pool[a] = Waiting { player: a, last_opponent: Some(b), since };
                pool[b] = Waiting { player: b, last_opponent: Some(a), since };
            }
            let (pairs, left) = pair(&pool);
            prop_assert_eq!(left.len(), pool.len() % 2);
            prop_assert!(left.iter().all(|it| it.since == pool.len() as i64 / 2), "the last to come");
            prop_assert!(pairs.iter().all(|[a, b]| a.abs_diff(*b) <= 4), "{:?}", pairs);
        }
    }
}
