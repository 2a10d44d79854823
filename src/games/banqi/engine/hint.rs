//! Reasons for Banqi steps.

use crate::games::banqi::rules::{Colour, Piece, Position, bit, squares};
use crate::rules::{Narrator, Square, Step};
use crate::words::{Phrase, phrase};

pub fn reason(position: &Position, step: Step) -> Option<Phrase> {
    let Some(own) = position.turn() else { return Some(phrase!("banqi-hint-first-flip")) };
    match step {
        Step::Stop => Some(phrase!("banqi-hint-stop")),
        Step::Flip(square) => Some(for_flip(position, own, square)),
        Step::Move { from, to } if position.is_face_down(to) => {
            let good = count(position, step, |found, after| after.piece_at(to) != Some(found));
            let bad = count(position, step, |_, after| after.piece_at(from).is_none()) - good;
            let all = position.face_down().count_ones();
            Some(match bad {
                0 => phrase!("banqi-hint-blind", good = good, all = all),
                _ => phrase!("banqi-hint-fatal", good = good, bad = bad, all = all),
            })
        }
        Step::Move { from, to } => for_move(position, own, from, to),
    }
}

/// A face-up piece of this colour that can capture on a square.
fn attacker(position: &Position, colour: Colour, target: Square) -> Option<Square> {
    squares(position.face_up(colour)).find(|from| victims(position, *from) & bit(target) != 0)
}

fn victims(position: &Position, from: Square) -> u32 {
    position.piece_at(from).map_or(0, |piece| position.victims(piece, from))
}

/// How many of the face-down pieces would make something true, were they the one revealed.
fn count(position: &Position, step: Step, holds: impl Fn(Piece, &Position) -> bool) -> u8 {
    let fitting = position.pool().filter(|(it, _)| holds(*it, &position.after(step, Some(*it))));
    fitting.map(|(_, count)| count).sum()
}

fn for_flip(position: &Position, own: Colour, square: Square) -> Phrase {
    let (step, all) = (Step::Flip(square), position.face_down().count_ones());
    let attacking = |colour| {
        count(position, step, |it, after| it.colour == colour && victims(after, square) != 0)
    };
    let prey = count(position, step, |_, after| attacker(after, own, square).is_some());
    let (good, bad) = (attacking(own), attacking(own.other()));
    if prey > good.max(bad) {
        phrase!("banqi-hint-flip-prey", good = prey, all = all)
    } else if good > 0 {
        phrase!("banqi-hint-flip-attacks", good = good, all = all)
    } else if bad == 0 {
        phrase!("banqi-hint-flip-safe")
    } else {
        phrase!("banqi-hint-flip-risk", bad = bad, all = all)
    }
}

fn for_move(position: &Position, own: Colour, from: Square, to: Square) -> Option<Phrase> {
    let (after, mover) = (position.after(Step::Move { from, to }, None), position.piece_at(from)?);
    let (name, enemy) = (|square| position.piece_label(square), own.other());
    let safe = attacker(&after, enemy, to).is_none();
    if position.piece_at(to).is_some() {
        return Some(phrase!("banqi-hint-takes-piece", victim = name(to), safe = safe));
    }
    if let Some(attacker) = attacker(position, enemy, from).filter(|_| safe) {
        return Some(phrase!("banqi-hint-escapes", piece = name(from), attacker = name(attacker)));
    }
    if let Some(victim) = squares(victims(&after, to)).next() {
        return Some(phrase!("banqi-hint-attacks", victim = name(victim)));
    }
    let distance = |one: Square, other: Square| one.gap(other).0 + one.gap(other).1;
    let outranks = |high: Piece, low: Piece| position.variant().outranks(high.kind, low.kind);
    let nearest = |wanted: &dyn Fn(Piece) -> bool| {
        squares(position.face_up(enemy))
            .filter(|square| position.piece_at(*square).is_some_and(wanted))
            .min_by_key(|square| distance(from, *square))
    };
    let prey = nearest(&|piece| outranks(mover, piece) && !outranks(piece, mover));
    if let Some(prey) = prey.filter(|prey| distance(to, *prey) < distance(from, *prey)) {
        return Some(phrase!("banqi-hint-closes-in", piece = name(from), victim = name(prey)));
    }
    let hunter = nearest(&|piece| outranks(piece, mover))?;
    (distance(to, hunter) > distance(from, hunter))
        .then(|| phrase!("banqi-hint-keeps-away", piece = name(from), attacker = name(hunter)))
}
