//! How a game's chances went, and how much of that was luck.

use std::time::{Duration, Instant};

use super::{Engine, SearchRequest, score};
use crate::rules::{Game, Seat, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The first seat's expected score before each step, and after the last.
    pub chances: Vec<f32>,
    /// The costliest mistakes, at most three, in the order of play.
    pub turning_points: Vec<TurningPoint>,
    /// The change in the first seat's chances that came from the pieces that were revealed.
    pub luck: f32,
    /// The rest of the change, which came from both players' choices.
    pub play: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// Into the game's steps.
    pub index: usize,
    pub seat: Seat,
    pub better: Step,
    /// How much of its expected score the seat gave away.
    pub loss: f32,
}

/// A smaller loss is within the search's own error.
const MIN_LOSS: f32 = 0.06;

fn for_first(seat: Seat, chances: f32) -> f32 {
    if seat == Seat::First { chances } else { 1.0 - chances }
}

/// Shares a review's time among its positions. Where that would leave each too little, it spreads
/// fewer searches evenly.
struct Budget {
    total: Duration,
    positions: usize,
    /// The position of the last search and the moment that it began, until its cost is known.
    last: Option<(usize, Duration)>,
    next: usize,
}

impl Budget {
    const SHORTEST: Duration = Duration::from_millis(4);

    const fn new(total: Duration, positions: usize) -> Self {
        Self { total, positions, last: None, next: 0 }
    }

    /// The time for a position, or none if it is to be skipped. Call it for each in order.
    fn time_for(&mut self, index: usize, elapsed: Duration, is_needed: bool) -> Option<Duration> {
        let left = self.total.checked_sub(elapsed).filter(|left| !left.is_zero())?;
        let share = left / (self.positions - index) as u32;
        if let Some((searched, began)) = self.last.take() {
            // By its real cost, since setting a search up takes long in a long game.
            let shares = elapsed.saturating_sub(began).div_duration_f64(share).ceil();
            self.next = searched.saturating_add(shares as usize);
        }
        (share >= Self::SHORTEST || index >= self.next || is_needed).then(|| {
            self.last = Some((index, elapsed));
            share.max(Self::SHORTEST).min(left)
        })
    }
}

impl Engine {
    /// Searches a game's positions within about `total`: all of them, unless they are too many.
    pub fn review(&mut self, game: &Game, total: Duration) -> Review {
        let (started, steps) = (Instant::now(), game.steps());
        let mut budget = Budget::new(total, steps.len() + 1);
        let mut replayed = Game::from_position(*game.start());
        let (mut chances, mut mistakes, mut reveals) = (Vec::new(), Vec::new(), Vec::new());
        for index in 0..=steps.len() {
            let (seat, played) = (replayed.to_move(), steps.get(index));
            // Luck is measured across a reveal, so the positions on both sides of it are needed.
            let mut beside = steps[index.saturating_sub(1)..steps.len().min(index + 1)].iter();
            let is_needed = beside.any(|played| played.revealed.is_some());
            let time = budget.time_for(index, started.elapsed(), is_needed);
            if time.is_none() && replayed.verdict().is_none() {
                chances.push(chances.last().copied().unwrap_or(0.5));
                let Some(played) = played else { break };
                replayed.play(*played).expect("the game accepted this step before");
                continue;
            }
            // The step played comes first, so that only a better one can displace it.
            let (mut legal, compare) = (replayed.legal(), played.map(|played| played.step));
            legal.sort_by_key(|step| Some(*step) != compare);
            let request = SearchRequest::best_of(&replayed, &legal, time.unwrap_or_default());
            let Some(found) = self.search(SearchRequest { compare, ..request }) else {
                let winner = replayed.verdict().and_then(|it| replayed.seat_of(it.winner?));
                chances.push(winner.map_or(0.5, |winner| for_first(winner, 1.0)));
                break;
            };
            let best = score::chances(found.score);
            // Where time ran out before anything was searched, the chart stays level.
            let stale = chances.last().copied().filter(|_| found.depth == 0);
            chances.push(stale.unwrap_or(for_first(seat, best)));
            let Some(played) = played else { break };
            let chosen = found.compared.map_or(best, score::chances);
            if best - chosen >= MIN_LOSS && found.step != played.step {
                mistakes.push(TurningPoint {
                    index,
                    seat,
                    better: found.step,
                    loss: best - chosen,
                });
            }
            if played.revealed.is_some() {
                reveals.push((index, stale.unwrap_or(for_first(seat, chosen))));
            }
            replayed.play(*played).expect("the game accepted this step before");
        }
        mistakes.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        mistakes.truncate(3);
        mistakes.sort_by_key(|mistake| mistake.index);
        let luck =
            reveals.iter().fold(0.0, |luck, (at, expected)| luck + chances[at + 1] - expected);
        let play = chances[steps.len()] - chances[0] - luck;
        Review { chances, turning_points: mistakes, luck, play }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{GameKind, Played, Position, Rules};

    const TOTAL: Duration = Duration::from_secs(3);

    /// The positions that are searched and the time that it all takes, when each search also
    /// costs a microsecond for every step before it.
    fn simulate(positions: usize) -> (Vec<usize>, Duration) {
        let (mut budget, mut elapsed) = (Budget::new(TOTAL, positions), Duration::ZERO);
        let searches = |&index: &usize| {
            let time = budget.time_for(index, elapsed, false);
            time.map(|time| elapsed += time + Duration::from_micros(index as u64)).is_some()
        };
        ((0..positions).filter(searches).collect(), elapsed)
    }

    #[test]
    fn every_position_of_an_ordinary_game_is_searched() {
        assert_eq!(simulate(300).0.len(), 300);
    }

    #[test]
    fn a_long_game_is_searched_to_its_end_within_the_budget() {
        let (searched, elapsed) = simulate(5001);
        assert!(elapsed <= TOTAL + Duration::from_millis(5), "{elapsed:?}");
        assert!(searched.windows(2).all(|pair| pair[1] - pair[0] <= 20), "{searched:?}");
        assert!(searched.last() >= Some(&4980), "{searched:?}");
    }

    #[test]
    fn without_time_nothing_is_searched_and_only_the_result_shows() {
        let rules = Rules::parse(GameKind::default(), "classic").unwrap();
        let mut game = Game::from_position(Position::parse(rules, "Rr6/8/8/8 r -").unwrap());
        game.play(Played { step: "a4-b4".parse().unwrap(), revealed: None }).unwrap();
        assert_eq!(Engine::new().review(&game, Duration::ZERO).chances, [0.5, 1.0]);
    }
}
