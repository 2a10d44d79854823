//! Baseline players that share no code with the engine: full-width searches over the rules' own types.

use anyhow::Context;
use qipan::engine::arena::Player;
use qipan::games::banqi;
use qipan::games::hasami::{Colour, Position};
use qipan::rules::{self, Game, Square, Step};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

const WON: i32 = 1_000_000;

/// Alpha-beta to a fixed depth in Hasami, counting material and the longest line.
pub struct FixedDepth(pub u8);

fn longest_line(position: &Position, colour: Colour) -> i32 {
    let (stones, size) = (position.stones(colour), position.size());
    let abroad = if colour == Colour::Black { 2..size } else { 0..size - 2 };
    let counts = |file, rank| {
        file < size && abroad.contains(&rank) && stones.contains(Square::new(file, rank))
    };
    let from = |start: Square, (files, ranks): (u8, u8)| {
        (0..5).take_while(|by| counts(start.file() + files * by, start.rank() + ranks * by)).count()
    };
    stones.squares().map(|start| from(start, (1, 0)).max(from(start, (0, 1)))).max().unwrap_or(0)
        as i32
}

fn estimate(position: &Position) -> i32 {
    let worth = |colour| {
        100 * i32::from(position.stones(colour).count())
            + 10 * longest_line(position, colour).pow(2)
    };
    worth(position.turn()) - worth(position.turn().other())
}

fn search(position: &Position, depth: u8, mut alpha: i32, beta: i32) -> i32 {
    if let Some((winner, _)) = position.decided() {
        return (WON + i32::from(depth)) * if winner == position.turn() { 1 } else { -1 };
    }
    if depth == 0 {
        return estimate(position);
    }
    let mut children = Vec::new();
    position.each_move(|from, to| children.push((from, to)));
    if depth > 1 {
        children.sort_by_cached_key(|(from, to)| estimate(&position.after(*from, *to)));
    }
    for (from, to) in children {
        alpha = alpha.max(-search(&position.after(from, to), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// The side to move has lost, or loses within this many steps whatever it does.
pub fn loses_within(position: &Position, steps: u8) -> bool {
    search(position, steps, -WON, 1 - WON) <= -WON
}

pub fn wins_within(position: &Position, steps: u8) -> bool {
    search(position, steps, WON - 1, WON) >= WON
}

impl Player for FixedDepth {
    fn step(&mut self, game: &Game, rng: &mut StdRng) -> anyhow::Result<Step> {
        let rules::Position::Hasami(position) = game.position() else {
            anyhow::bail!("Hasami only")
        };
        let mut moves = Vec::new();
        position.each_move(|from, to| moves.push((from, to)));
        moves.shuffle(rng);
        moves.sort_by_cached_key(|(from, to)| estimate(&position.after(*from, *to)));
        let (mut best, mut alpha) = (None, -3 * WON);
        for (from, to) in moves {
            let score = -search(&position.after(from, to), self.0 - 1, -2 * WON, -alpha);
            if score > alpha {
                (best, alpha) = (Some(Step::Move { from, to }), score);
            }
        }
        best.context("no move")
    }
}

/// A careful beginner at Banqi: looks at each step and at the captures that would answer it,
/// walks towards the nearest prey, and otherwise flips at random.
pub struct Beginner;

fn worth(position: &banqi::Position, square: Square) -> i32 {
    position
        .piece_at(square)
        .map_or(0, |piece| 100 * i32::from(position.variant().rank(piece.kind).unwrap_or(4)))
}

fn best_capture(position: &banqi::Position) -> i32 {
    let mut best = 0;
    position.each_step(|step| {
        if let Step::Move { to, .. } = step {
            best = best.max(worth(position, to));
        }
    });
    best
}

impl Player for Beginner {
    fn step(&mut self, game: &Game, rng: &mut StdRng) -> anyhow::Result<Step> {
        let rules::Position::Banqi(position) = game.position() else { anyhow::bail!("Banqi only") };
        let appeal = |step: &Step| {
            let next = position.after(*step, None);
            let (Step::Move { from, to }, Some(turn)) = (*step, position.turn()) else {
                return 10 - best_capture(&next);
            };
            let nearest = |at: Square| {
                let enemies = banqi::squares(position.face_up(turn.other()));
                let prey = enemies.filter(|it| worth(position, *it) < worth(position, from));
                prey.map(|it| i32::from(at.gap(it).0 + at.gap(it).1)).min().unwrap_or(0)
            };
            worth(position, to) - best_capture(&next) + nearest(from) - nearest(to)
        };
        let mut steps = game.legal();
        steps.shuffle(rng);
        steps.into_iter().max_by_key(appeal).context("no step")
    }
}
