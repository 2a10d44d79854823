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

impl Engine {
    /// Searches every position of a game, all within about `total`.
    pub fn review(&mut self, game: &Game, total: Duration) -> Review {
        let (started, steps) = (Instant::now(), game.steps());
        let mut replayed = Game::from_position(*game.start());
        let (mut chances, mut mistakes, mut reveals) = (Vec::new(), Vec::new(), Vec::new());
        for index in 0..=steps.len() {
            let time = total.saturating_sub(started.elapsed()) / (steps.len() + 1 - index) as u32;
            let (seat, played) = (replayed.to_move(), steps.get(index));
            // The step played comes first, so that only a better one can displace it.
            let (mut legal, compare) = (replayed.legal(), played.map(|played| played.step));
            legal.sort_by_key(|step| Some(*step) != compare);
            let request =
                SearchRequest { compare, ..SearchRequest::best_of(&replayed, &legal, time) };
            let Some(found) = self.search(request) else {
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
