//! Threats, and reasons for Banqi steps. Each is checked in the position after the step.

use super::board::CaptureRules;
use super::evaluate::piece_values;
use crate::engine::Defence;
use crate::games::banqi::rules::{Colour, Piece, Position, bit, squares};
use crate::rules::{Board, Narrator, Square, Step};
use crate::words::{Phrase, phrase};

/// The mover's dearest piece that is attacked.
pub fn threat(position: &Position, step: Step) -> Option<(Phrase, Defence)> {
    let (enemy, values) =
        (position.turn()?.other(), piece_values(&CaptureRules::new(position.variant())));
    let value = |square: &Square| position.piece_at(*square).map(|it| values[it.kind as usize]);
    let target = squares(position.attacked_by(enemy)).max_by_key(value)?;
    let (name, piece) = (|square| position.piece_label(square), position.piece_at(target));
    let defence = |found: Option<Piece>| {
        let after = position.after(step, found);
        let now = match step {
            Step::Move { from, to } if from == target && after.piece_at(from).is_none() => to,
            _ => target,
        };
        match attacker(&after, enemy, now) {
            None if after.piece_at(now) == piece => Defence::Stops,
            Some(_) if now == target && !after.mid_turn() => Defence::Fails,
            _ => Defence::Unclear,
        }
    };
    let defence = match position.reveals(step) {
        None => defence(None),
        Some(_) => (position.pool().map(|(found, _)| defence(Some(found))))
            .reduce(|one, next| if one == next { one } else { Defence::Unclear })?,
    };
    let attacker = name(attacker(position, enemy, target)?);
    Some((phrase!("banqi-hint-threat", attacker = attacker, piece = name(target)), defence))
}

pub fn purpose(position: &Position, step: Step) -> Vec<Phrase> {
    let Some(own) = position.turn() else { return vec![phrase!("banqi-hint-first-flip")] };
    match step {
        Step::Stop => vec![phrase!("banqi-hint-stop")],
        Step::Flip(square) => for_flip(position, own, square),
        Step::Move { from, to } if position.is_face_down(to) => {
            let good = count(position, step, |found, after| {
                after.alive_count(found) < position.alive_count(found) && found.colour != own
            });
            let bad = count(position, step, |_, after| after.piece_at(from).is_none()) - good;
            let all = position.face_down().count_ones();
            vec![match bad {
                0 => phrase!("banqi-hint-blind", good = good, all = all),
                _ => phrase!("banqi-hint-fatal", good = good, bad = bad, all = all),
            }]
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

fn for_flip(position: &Position, own: Colour, square: Square) -> Vec<Phrase> {
    let (step, all) = (Step::Flip(square), position.face_down().count_ones());
    let is_attacked = |after: &Position, colour| attacker(after, colour, square).is_some();
    // The opponent moves next, so neither counts if they can strike first.
    let prey = count(position, step, |_, it| is_attacked(it, own) && victims(it, square) == 0);
    let good = count(position, step, |found, it| {
        found.colour == own && victims(it, square) != 0 && !is_attacked(it, own.other())
    });
    let bad = count(position, step, |found, it| {
        if found.colour == own { is_attacked(it, own.other()) } else { victims(it, square) != 0 }
    });
    let hope = if prey > good {
        Some(phrase!("banqi-hint-flip-prey", good = prey, all = all))
    } else {
        (good > 0).then(|| phrase!("banqi-hint-flip-attacks", good = good, all = all))
    };
    let risk = match bad {
        0 => hope.is_none().then(|| phrase!("banqi-hint-flip-safe")),
        _ => Some(phrase!("banqi-hint-flip-risk", bad = bad, all = all)),
    };
    hope.into_iter().chain(risk).collect()
}

fn for_move(position: &Position, own: Colour, from: Square, to: Square) -> Vec<Phrase> {
    let (after, enemy) = (position.after(Step::Move { from, to }, None), own.other());
    let taken = position.piece_at(to).map(|_| position.piece_label(to));
    // Any piece that the step leaves open to capture, and the one that moved before the others.
    let exposed = after.attacked_by(enemy) & (bit(to) | !position.attacked_by(enemy));
    let exposed = squares(exposed).max_by_key(|square| *square == to).and_then(|square| {
        let [attacker, piece] =
            [attacker(&after, enemy, square)?, square].map(|it| after.piece_label(it));
        Some(phrase!("banqi-hint-exposes", attacker = attacker, piece = piece))
    });
    let aim = match taken {
        Some(victim) => {
            let safe = exposed.is_none() && !after.mid_turn();
            Some(phrase!("banqi-hint-takes-piece", victim = victim, safe = safe))
        }
        None if attacker(&after, enemy, to).is_some() => None,
        None => for_safe_move(position, &after, from, to),
    };
    let caveat = if after.mid_turn() { Some(phrase!("banqi-hint-chain")) } else { exposed };
    aim.into_iter().chain(caveat).collect()
}

fn for_safe_move(before: &Position, after: &Position, from: Square, to: Square) -> Option<Phrase> {
    let (mover, name) = (before.piece_at(from)?, |square| before.piece_label(square));
    if let Some(victim) = squares(victims(after, to)).next() {
        return Some(phrase!("banqi-hint-attacks", victim = name(victim)));
    }
    if attacker(before, mover.colour.other(), from).is_some() {
        return None;
    }
    let distance = |one: Square, other: Square| one.gap(other).0 + one.gap(other).1;
    let outranks = |high: Piece, low: Piece| before.variant().outranks(high.kind, low.kind);
    let nearest = |own: Square, wanted: &dyn Fn(Piece) -> bool| {
        let enemies = squares(before.face_up(mover.colour.other()));
        let fitting = enemies.filter(|square| before.piece_at(*square).is_some_and(wanted));
        fitting.map(|square| (distance(own, square), square)).min()
    };
    let is_prey = |piece| outranks(mover, piece) && !outranks(piece, mover);
    if let (Some((was, _)), Some((now, prey))) = (nearest(from, &is_prey), nearest(to, &is_prey))
        && now < was
    {
        return Some(phrase!("banqi-hint-closes-in", piece = name(from), victim = name(prey)));
    }
    // It must gain on all that can capture it, and not step from one towards another.
    let is_hunter = |piece| outranks(piece, mover);
    let ((was, hunter), (now, _)) = (nearest(from, &is_hunter)?, nearest(to, &is_hunter)?);
    (now > was)
        .then(|| phrase!("banqi-hint-keeps-away", piece = name(from), attacker = name(hunter)))
}
