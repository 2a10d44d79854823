//! Plays the games that the weights are fitted to, and labels their positions.

use std::fmt::Write;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::{Engine, SearchLimits};
use crate::rules::{Game, Played, Position, Rules, Seat};

/// How often a random step is played, so that the games show bad positions too.
const EXPLORATION: f64 = 0.03;
/// The weight of later searches in a position's label (the λ of temporal differences).
const LAMBDA: f32 = 0.93;
/// A win is worth a little less for each step until it, so that nearer wins score higher.
const DISCOUNT: f32 = 0.998;
const MAX_STEPS: usize = 400;

/// One game as a line of `step:chances` words. A `?` marks a random step.
pub fn play(engine: &mut Engine, rules: Rules, nodes: u64, seed: u64) -> String {
    let mut rng = StdRng::seed_from_u64(seed);
    let deal = rules.game().deal(&mut rng);
    let (mut game, mut line) = (Game::new(rules), String::new());
    while game.steps().len() < MAX_STEPS
        && let Some(choice) =
            engine.choose_with(&game, SearchLimits::nodes(nodes), Duration::MAX, &mut rng)
    {
        let explores = rng.random_bool(EXPLORATION) || game.steps().len() < 2;
        let random = explores.then(|| game.legal().choose(&mut rng).copied()).flatten();
        let step = random.unwrap_or(choice.step);
        let square = game.position().reveals(step);
        let revealed = square.zip(deal.as_ref()).map(|(square, deal)| deal.letter_at(square));
        let played = Played { step, revealed };
        game.play(played).expect("a legal step");
        let mark = if explores { "?" } else { "" };
        let _ = write!(line, "{mark}{played}:{:.4} ", choice.chances);
    }
    line
}

struct Ply {
    position: Position,
    /// 1 if the first seat is to move, otherwise -1.
    sign: f32,
    /// The search's value for the first seat, from -1 to 1.
    value: f32,
    /// The step was random, or revealed a piece.
    by_chance: bool,
    /// A static evaluation can be expected to judge it.
    is_quiet: bool,
}

/// The quiet positions of a game that [`play`] wrote, each with its mover's expected result.
pub fn label(rules: Rules, line: &str) -> Option<Vec<(Position, f32)>> {
    let sign = |seat| if seat == Seat::First { 1.0 } else { -1.0 };
    let (mut game, mut plies) = (Game::new(rules), Vec::new());
    for word in line.split_whitespace() {
        let (step, chances) = word.trim_start_matches('?').split_once(':')?;
        let played: Played = step.parse().ok()?;
        let chances = chances.parse::<f32>().ok().filter(|it| (0.0..=1.0).contains(it))?;
        let (position, sign, quiet) = (*game.position(), sign(game.to_move()), game.quiet_steps());
        game.play(played).ok()?;
        let random = word.starts_with('?');
        plies.push(Ply {
            position,
            sign,
            value: sign * (2.0 * chances - 1.0),
            by_chance: random || played.revealed.is_some(),
            is_quiet: !random
                && quiet < 20
                && !position.mid_turn()
                && position.captures(played.step) == 0,
        });
    }
    let winner = game.verdict().and_then(|verdict| game.seat_of(verdict.winner?));
    let result = winner.map_or(0.0, sign);
    let (mut later_label, mut later_value, mut labelled) = (result, result, Vec::new());
    for ply in plies.iter().rev() {
        // A swing caused by chance says nothing about the position, so the label leaves it out.
        let expected = if ply.by_chance { later_value } else { ply.value };
        let label = ply.value + LAMBDA * (DISCOUNT * later_label - expected);
        (later_label, later_value) = (label.clamp(-1.0, 1.0), ply.value);
        if ply.is_quiet {
            labelled.push((ply.position, f32::midpoint(1.0, ply.sign * later_label)));
        }
    }
    Some(labelled)
}
