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
const LAMBDA: f32 = 0.82;
/// A win is worth a little less for each step until it, so that nearer wins score higher.
const DISCOUNT: f32 = 0.998;
const MAX_STEPS: usize = 400;
/// A game that has stalled for so long teaches nothing more.
const MAX_QUIET_STEPS: usize = 80;
const MAX_RANDOM_OPENING: usize = 5;
/// Two games in three stop once a side has been this sure for so many steps.
const DECIDED: (f32, usize) = (0.97, 8);

/// One game as a line of `step:chances` words. A `?` marks a random step.
pub fn play(engine: &mut Engine, rules: Rules, limits: SearchLimits, seed: u64) -> String {
    let mut rng = StdRng::seed_from_u64(seed);
    let deal = rules.game().deal(&mut rng);
    let (mut game, mut line) = (Game::new(rules), String::new());
    let (opening, mut decided_for) = (rng.random_range(1..=MAX_RANDOM_OPENING), 0);
    let may_stop = rng.random_ratio(2, 3);
    while game.steps().len() < MAX_STEPS
        && game.quiet_steps() < MAX_QUIET_STEPS
        && !(may_stop && decided_for >= DECIDED.1)
        && let Some(choice) = engine.choose_with(&game, limits, Duration::MAX, &mut rng)
    {
        let is_decided = choice.chances.max(1.0 - choice.chances) >= DECIDED.0;
        decided_for = if is_decided { decided_for + 1 } else { 0 };
        let explores = rng.random_bool(EXPLORATION) || game.steps().len() < opening;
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
                && rules.draws().quiet.is_none_or(|limit| 3 * quiet < limit.get().into())
                && position.captures(played.step) == 0,
        });
    }
    let result = match game.verdict() {
        Some(verdict) => verdict.winner.and_then(|side| game.seat_of(side)).map_or(0.0, sign),
        None => plies.last().map_or(0.0, |ply| ply.value),
    };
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
