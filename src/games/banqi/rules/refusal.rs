//! Checks a step rule by rule, so that a refusal can name the rule that it breaks.

use super::{Blind, Piece, Position, SHAPE, bit};
use crate::rules::grid::require_on_board;
use crate::rules::{Square, Step};
use crate::words::{Phrase, phrase};

pub fn check(position: &Position, step: Step) -> Result<(), Phrase> {
    match (step, position.chain) {
        (Step::Stop, Some(_)) => Ok(()),
        (Step::Stop, None) => Err(phrase!("step-nothing-to-stop")),
        (Step::Flip(square), None) => check_flip(position, square),
        (Step::Move { from, to }, None) => check_move(position, from, to),
        (Step::Move { from, to }, Some(chain)) if from == chain => check_move(position, from, to),
        (_, Some(chain)) => Err(phrase!("banqi-chain-goes-on", square = chain)),
    }
}

fn one_square(mover: Piece) -> Phrase {
    phrase!("banqi-one-square", kind = mover.kind.id(), glyph = mover.glyph())
}

fn slides_straight(mover: Piece) -> Phrase {
    phrase!("banqi-slides-straight", kind = mover.kind.id(), glyph = mover.glyph())
}

fn check_flip(position: &Position, square: Square) -> Result<(), Phrase> {
    require_on_board(square, SHAPE)?;
    match position.piece_at(square) {
        _ if position.is_face_down(square) => Ok(()),
        Some(_) => Err(phrase!("banqi-already-face-up", square = square)),
        None => Err(phrase!("step-empty-square", square = square)),
    }
}

fn check_move(position: &Position, from: Square, to: Square) -> Result<(), Phrase> {
    require_on_board(from, SHAPE)?;
    require_on_board(to, SHAPE)?;
    let turn = position.turn.ok_or_else(|| phrase!("banqi-flip-first"))?;
    let mover = match position.piece_at(from) {
        Some(piece) if piece.colour == turn => piece,
        Some(_) => return Err(phrase!("step-not-yours", square = from, side = turn.side().name())),
        None if position.is_face_down(from) => {
            return Err(phrase!("banqi-face-down-mover", square = from));
        }
        None => return Err(phrase!("step-empty-square", square = from)),
    };
    if from == to {
        return Err(phrase!("step-goes-nowhere"));
    }
    if position.occupied() & bit(to) != 0 {
        return check_attack(position, mover, from, to);
    }
    if let Some(chain) = position.chain {
        return Err(phrase!("banqi-chain-goes-on", square = chain));
    }
    let (variant, kind) = (position.variant, mover.kind);
    match (from.gap(to), pieces_between(position, from, to)) {
        ((0, 1) | (1, 0), _) => Ok(()),
        ((1, 1), _) if variant.moves_diagonally(kind) => Ok(()),
        (_, Some(0)) if variant.slides(kind) => Ok(()),
        _ if variant.slides(kind) => Err(slides_straight(mover)),
        _ if variant.moves_diagonally(kind) => Err(phrase!("banqi-horse-one-square")),
        _ if variant.jumps(kind) => Err(phrase!("banqi-cannon-jumps-to-capture")),
        _ => Err(one_square(mover)),
    }
}

/// None unless the squares share a rank or a file.
fn pieces_between(position: &Position, from: Square, to: Square) -> Option<usize> {
    Some(from.between(to)?.filter(|square| position.occupied() & bit(*square) != 0).count())
}

fn check_attack(position: &Position, mover: Piece, from: Square, to: Square) -> Result<(), Phrase> {
    let variant = position.variant;
    let target = position.piece_at(to);
    match target {
        Some(own) if own.colour == mover.colour => {
            return Err(phrase!("banqi-own-piece", square = to));
        }
        None if !variant.attacks_blind(mover.kind) => {
            let cannons_may = variant.blind == Blind::Cannon;
            return Err(phrase!("banqi-face-down-target", cannons = cannons_may));
        }
        _ => {}
    }
    match (mover.kind, from.gap(to), pieces_between(position, from, to)) {
        (kind, _, Some(1)) if variant.jumps(kind) => Ok(()),
        (kind, ..) if variant.jumps(kind) => Err(phrase!("banqi-cannon-needs-screen")),
        (kind, (0, 1) | (1, 0), _) => match target {
            Some(target) if !variant.outranks(kind, target.kind) => Err(phrase!(
                "banqi-outranked",
                attacker = kind.id(),
                target = target.kind.id(),
                glyph = mover.glyph(),
                target_glyph = target.glyph()
            )),
            _ => Ok(()),
        },
        (kind, (1, 1), _) if variant.captures_diagonally(kind) => Ok(()),
        (kind, _, Some(0)) if variant.rushes(kind) => Ok(()),
        (kind, _, Some(_)) if variant.rushes(kind) => Err(phrase!("banqi-rush-blocked")),
        (kind, _, Some(_)) if variant.slides(kind) => {
            Err(phrase!("banqi-slides-but-captures-beside"))
        }
        (kind, ..) if variant.slides(kind) => Err(slides_straight(mover)),
        (kind, ..) if variant.moves_diagonally(kind) => Err(phrase!("banqi-horse-one-square")),
        _ => Err(one_square(mover)),
    }
}
