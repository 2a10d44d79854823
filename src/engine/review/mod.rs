//! Where a game was won and lost, and how much of that was luck. It is searched by nodes, so the same
//! game always gives the same review.

mod fault;
mod mistakes;
mod positions;

use serde::{Deserialize, Serialize};

pub use self::fault::Fault;
use self::positions::Judged;
use super::Engine;
use super::ordinary::Scale;
use crate::rules::{Game, Seat, Step};

/// What the bot searches for a whole review.
pub const NODES: u64 = 5_000_000;

/// Stored as JSON, so a field that is added needs a default. Chances are those between players of
/// ordinary strength.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The first seat's expected score before each step, and after the last.
    pub chances: Vec<f32>,
    /// The most instructive first.
    pub mistakes: Vec<Mistake>,
    /// By seat, as a percentage.
    pub accuracy: [u8; 2],
    /// The change in the first seat's chances that came from the pieces that were revealed.
    pub luck: f32,
    /// The rest of the change, which came from both players' choices.
    pub play: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// Into the game's steps.
    pub index: usize,
    /// The later steps that made the same mistake.
    pub repeats: Vec<usize>,
    pub seat: Seat,
    pub fault: Fault,
    pub better: Step,
    /// How much of its expected score the seat gave away.
    pub loss: f32,
}

impl Review {
    pub fn names(&self, index: usize) -> bool {
        self.mistakes.iter().any(|it| it.index == index || it.repeats.contains(&index))
    }
}

fn for_first(seat: Seat, chances: f32) -> f32 {
    if seat == Seat::First { chances } else { 1.0 - chances }
}

impl Engine {
    /// Searches about so many nodes in all, or fewer on a large board, where each costs more.
    pub fn review(&mut self, game: &Game, nodes: u64) -> Review {
        let positions = self.judge_positions(game, nodes);
        let at = |it: &Judged, score| for_first(it.seat, it.scale.chances(score));
        let mut chances = Vec::with_capacity(positions.len());
        for position in &positions {
            let level = chances.last().copied().unwrap_or(0.5);
            // Rounded, because all of them are stored.
            chances.push(
                position.as_ref().map_or(level, |it| (at(it, it.value()) * 1e3).round() / 1e3),
            );
        }
        let winner = game.verdict().and_then(|verdict| game.seat_of(verdict.winner?));
        if let Some(last) = chances.last_mut().filter(|_| game.verdict().is_some()) {
            *last = winner.map_or(0.5, |winner| for_first(winner, 1.0));
        }
        let mut luck = 0.0;
        for (index, played) in game.steps().iter().enumerate() {
            if let (Some(_), Some(before)) = (played.revealed, &positions[index]) {
                luck += chances[index + 1] - at(before, before.played);
            }
        }
        let play = chances[game.steps().len()] - chances[0] - luck;
        let mistakes = mistakes::select(game, &positions, winner.map(Seat::other));
        let accuracy = Seat::BOTH.map(|seat| mistakes::accuracy(&positions, seat));
        Review { chances, mistakes, accuracy, luck, play }
    }

    /// Whether a legal step is nearly as good as the better one of a mistake. `nodes` is what the
    /// whole review was given.
    pub fn corrects(&mut self, game: &Game, mistake: &Mistake, step: Step, nodes: u64) -> bool {
        if step == mistake.better || step == game.steps()[mistake.index].step {
            return step == mistake.better;
        }
        let (before, nodes) = (game.after(mistake.index), positions::closer_look(game, nodes));
        let [better, tried] = [mistake.better, step].map(|step| {
            self.table.clear();
            self.search_by_nodes(&before, &[step], None, nodes / 2).map_or(0, |found| found.score)
        });
        Fault::of(Scale::after(game.rules(), mistake.index), better, tried, fault::NEARLY_AS_GOOD)
            .is_none()
    }
}
