//! Reasons for Hasami moves.

use super::board::{Board, Geometry, Move};
use crate::games::hasami::rules::Position;
use crate::rules::Step;
use crate::words::{Phrase, phrase};

/// Wide enough for every size, and speed does not matter here.
const WIDE: usize = 3;

pub fn reason(position: &Position, step: Step) -> Option<Phrase> {
    let (geometry, mv) = (Geometry::<WIDE>::new(position.variant()), Move::of::<WIDE>(step)?);
    let before = Board::new(position, 0);
    let after = before.moved(&geometry, mv);
    // `idle` gives the opponent the move before the step; `again` gives the mover a second move.
    let (idle, again) = (before.passed(), after.passed());
    let first_move = |board: &Board<WIDE>, wanted: &dyn Fn(&Board<WIDE>) -> bool| {
        let mut found = None;
        board.each_move(&geometry, geometry.all, |mv| {
            found =
                found.or_else(|| wanted(&board.moved(&geometry, mv)).then(|| mv.step::<WIDE>()));
        });
        found
    };
    let win = |board: &Board<WIDE>| first_move(board, &|next| next.is_lost(&geometry));
    let capture = |board: &Board<WIDE>| first_move(board, &|next| next.counts[0] < board.counts[1]);
    let longest =
        |board: &Board<WIDE>| (1..=4).filter(|it| board.gaps(&geometry, *it).any()).count();

    let stones = before.counts[1] - after.counts[0];
    Some(if let (Some(threat), None) = (win(&idle), win(&after)) {
        phrase!("hasami-hint-parries", threat = threat)
    } else if stones > 0 {
        phrase!("hasami-hint-takes-stones", stones = stones)
    } else if let Some(threat) = win(&again) {
        phrase!("hasami-hint-threatens-win", threat = threat)
    } else if let (Some(threat), None) = (capture(&idle), capture(&after)) {
        phrase!("hasami-hint-guards", threat = threat)
    } else if longest(&again) > longest(&before).max(1) {
        phrase!("hasami-hint-builds", stones = longest(&again))
    } else if let (None, Some(threat)) = (capture(&before), capture(&again)) {
        phrase!("hasami-hint-threatens-capture", threat = threat)
    } else if idle.gaps(&geometry, 3).has(mv.to()) {
        phrase!("hasami-hint-blocks")
    } else {
        return None;
    })
}
