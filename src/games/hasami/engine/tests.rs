//! The search's board against the rules, in random positions of every variant.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::board::{Board, Geometry, Move};
use super::set::SquareSet;
use crate::games::hasami::rules::{Position, Variant};
use crate::games::testing::{every_combination, from_diagram};
use crate::rules::{self, Board as _, GameKind, Rules, Step};

/// Stones packed into one corner, where every kind of capture and jump is common.
fn crowded_position(variant: Variant, rng: &mut StdRng) -> Position {
    const SIDE: usize = 5;
    let (size, stones) = (usize::from(variant.size), usize::from(variant.stones_each().min(9)));
    let mut corner =
        [vec!['b'; stones], vec!['w'; stones], vec!['.'; SIDE * SIDE - 2 * stones]].concat();
    corner.shuffle(rng);
    let [left, top] = [(); 2].map(|()| if rng.random() { 0 } else { size - SIDE });
    let mut rows = vec![vec!['.'; size]; size];
    for (row, cells) in rows[top..].iter_mut().zip(corner.chunks(SIDE)) {
        row[left..left + SIDE].copy_from_slice(cells);
    }
    let diagram = rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n");
    let turn = if rng.random() { "b" } else { "w" };
    let game = from_diagram(Rules::Hasami(variant), (variant.size, variant.size), &diagram, turn);
    let rules::Position::Hasami(position) = *game.position() else { unreachable!() };
    position
}

/// Returns how many of the moves capture.
fn assert_agreement<const W: usize>(position: &Position) -> usize {
    let (geometry, board) = (Geometry::<W>::new(position.variant()), Board::<W>::new(position, 0));
    let (mut listed, mut expected) = (Vec::new(), position.steps());
    board.each_move(&geometry, geometry.all, |mv| listed.push(mv.step::<W>()));
    listed.sort_unstable();
    expected.sort_unstable();
    assert_eq!(listed, expected, "{} {position}", position.rules());

    let mut captures = 0;
    for step in listed {
        let Step::Move { from, to } = step else { unreachable!() };
        let (played, after) =
            (board.moved(&geometry, Move::of::<W>(step).unwrap()), position.after(from, to));
        let state = |it: Board<W>| (it.own, it.enemy, it.counts, it.turn, it.key);
        assert!(
            state(played) == state(Board::new(&after, 0)),
            "{step} in {} {position}",
            position.rules()
        );
        if position.decided().is_none() {
            let is_over = played.is_lost(&geometry) || played.has_kept_lead(&geometry);
            assert_eq!(
                is_over,
                after.decided().is_some(),
                "{step} in {} {position}",
                position.rules()
            );
        }
        captures += usize::from(played.counts[0] < board.counts[1]);
    }
    captures
}

#[test]
fn the_search_and_the_rules_agree_on_every_move_and_its_result() {
    let sizes: Vec<_> = (8..=19).map(|size| format!("size={size}")).collect();
    let variants = every_combination(
        GameKind::Hasami,
        &[
            &[
                "dai",
                "dai,diagonal",
                "dai,horizontal=no",
                "dai,diagonal,horizontal=no",
                "capture",
                "japan",
            ],
            &sizes.iter().map(String::as_str).collect::<Vec<_>>(),
            &["jump=any", "jump=enemy", "jump=none"],
            &["", "multi-jump"],
        ],
    );
    assert_eq!(variants.len(), 432);
    let (mut rng, mut captures) = (StdRng::seed_from_u64(0), 0);
    for variant in variants {
        let Rules::Hasami(variant) = variant else { unreachable!() };
        for position in [(); 3].map(|()| crowded_position(variant, &mut rng)) {
            captures += if SquareSet::<1>::fits(variant.size) {
                assert_agreement::<1>(&position)
            } else {
                assert_agreement::<3>(&position)
            };
        }
    }
    assert!(captures > 1000, "{captures} captures");
}
