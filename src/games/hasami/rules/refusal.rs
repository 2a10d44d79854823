//! Checks a step rule by rule, so that a refusal can name the rule that it breaks.

use super::{Jump, Position};
use crate::rules::grid::require_on_board;
use crate::rules::{Square, Step};
use crate::words::{Phrase, phrase};

pub fn squares_of(step: Step) -> Result<(Square, Square), Phrase> {
    match step {
        Step::Move { from, to } => Ok((from, to)),
        Step::Flip(_) => Err(phrase!("hasami-two-squares")),
        Step::Stop => Err(phrase!("step-nothing-to-stop")),
    }
}

pub fn check(position: &Position, step: Step) -> Result<(), Phrase> {
    let (from, to) = squares_of(step)?;
    let (variant, turn) = (position.variant, position.turn);
    require_on_board(from, variant.shape())?;
    require_on_board(to, variant.shape())?;
    match position.stone_at(from) {
        None => return Err(phrase!("step-empty-square", square = from)),
        Some(colour) if colour != turn => {
            return Err(phrase!("step-not-yours", square = from, side = turn.side().name()));
        }
        Some(_) if from == to => return Err(phrase!("step-goes-nowhere")),
        Some(_) => {}
    }
    if position.stone_at(to).is_some() {
        return Err(phrase!("hasami-occupied", square = to));
    }
    if variant.multi_jump && position.multi_jumps(from).contains(to) {
        return Ok(());
    }
    let Some(mut line) = from.between(to) else {
        return Err(phrase!("hasami-not-straight", jumps = variant.multi_jump));
    };
    let Some((blocker, colour)) = line.find_map(|at| Some((at, position.stone_at(at)?))) else {
        return Ok(());
    };
    match (variant.jump, from.gap(to)) {
        (Jump::None, _) => Err(phrase!("hasami-no-jumps", square = blocker)),
        (Jump::Enemy, (0, 2) | (2, 0)) if colour == turn => Err(phrase!("hasami-jump-enemy-only")),
        (_, (0, 2) | (2, 0)) => Ok(()),
        _ => Err(phrase!("hasami-in-the-way", square = blocker)),
    }
}
