//! The search's board against the rules, in random games of every variant.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::board::{Board, CaptureRules, code};
use super::ordering::{MoveOrdering, NO_MOVE, squares_of};
use crate::engine::level::BlindSpots;
use crate::games::banqi::rules::{Piece, Position, index};
use crate::games::testing::every_combination;
use crate::rules::{Board as _, GameKind, Rules, Step};

const STEPS: usize = 160;

/// Everything but the quiet count, which a position does not have.
fn state(board: &Board) -> ([u32; 16], [u8; 16], u32, usize, u32, u64) {
    (board.bits, board.pool, board.face_down, board.turn, board.chain, board.key())
}

/// The search lists no reveals: it is given those at the root, and passes for them below it.
fn assert_same_moves(position: &Position, board: &Board, rules: &CaptureRules) {
    let moves =
        MoveOrdering::new(*rules, BlindSpots::default()).moves(board, 0, NO_MOVE, board.chain == 0);
    let mut listed: Vec<_> = moves.iter().map(|(_, mv)| squares_of(*mv)).collect();
    let squares = |step| match step {
        Step::Move { from, to } if !position.is_face_down(to) => Some((index(from), index(to))),
        _ => None,
    };
    let mut expected: Vec<_> = position.steps().into_iter().filter_map(squares).collect();
    listed.sort_unstable();
    expected.sort_unstable();
    assert_eq!(listed, expected, "{} {position}", position.rules());
}

fn play(mut board: Board, rules: &CaptureRules, step: Step, revealed: Option<Piece>) -> Board {
    let (from, to) = match step {
        Step::Stop => return board.passed(),
        Step::Flip(square) => (index(square), index(square)),
        Step::Move { from, to } => (index(from), index(to)),
    };
    let Some(piece) = revealed else { return board.moved(rules, from, to) };
    if board.face_down == u32::MAX {
        board.turn = piece.colour as usize;
    }
    board.revealed(rules, from, to, code(piece))
}

#[test]
fn the_search_and_the_rules_agree_on_every_move_and_its_result() {
    let variants = every_combination(
        GameKind::Banqi,
        &[
            &["classic", "taiwanese"],
            &["", "blind", "blind=cannon", "blind=fatal"],
            &["", "chain"],
            &["", "rush,diagonal-horse", "rush=slide", "diagonal-horse=move,fast-cannon"],
        ],
    );
    assert_eq!(variants.len(), 64);
    let (mut rng, mut chains, mut blind_attacks) = (StdRng::seed_from_u64(0), 0, 0);
    for variant in variants {
        let Rules::Banqi(variant) = variant else { unreachable!() };
        let (mut position, rules) = (Position::start(variant), CaptureRules::new(variant));
        let mut board = Board::new(&position, 0);
        for _ in 0..STEPS {
            assert_same_moves(&position, &board, &rules);
            let pool: Vec<_> = position.pool().map(|(piece, _)| piece).collect();
            let mut children = Vec::new();
            for step in position.steps() {
                let revealed = position.reveals(step).and_then(|_| pool.choose(&mut rng).copied());
                let (after, played) =
                    (position.after(step, revealed), play(board, &rules, step, revealed));
                let expected = Board::new(&after, 0);
                assert_eq!(
                    state(&played),
                    state(&expected),
                    "{step} {revealed:?} in {} {position}",
                    position.rules()
                );
                blind_attacks +=
                    usize::from(revealed.is_some() && matches!(step, Step::Move { .. }));
                children.push((after, played));
            }
            let Some(child) = children.choose(&mut rng).filter(|_| position.winner().is_none())
            else {
                break;
            };
            (position, board) = *child;
            chains += usize::from(position.mid_turn());
        }
    }
    assert!(chains > 20 && blind_attacks > 20, "{chains} chains, {blind_attacks} blind attacks");
}
