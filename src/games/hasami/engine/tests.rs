//! The search's board against the rules, in random positions of every variant.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::board::{Board, Geometry, Move};
use super::evaluate::{Evaluator, Survey, list_features, weights};
use super::set::SquareSet;
use crate::engine::Features;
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

    for to in board.empty(&geometry).indices() {
        let ends_here = |step: &&Step| Move::of::<W>(**step).unwrap().to() == to;
        assert_eq!(board.origins(&geometry, to).count(), listed.iter().filter(ends_here).count());
    }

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

fn variant(text: &str) -> Variant {
    let Ok(Rules::Hasami(variant)) = Rules::parse(GameKind::Hasami, text) else { unreachable!() };
    variant
}

fn moves<const W: usize>(board: &Board<W>, geometry: &Geometry<W>) -> Vec<Move> {
    let mut moves = Vec::new();
    board.each_move(geometry, geometry.all, |mv| moves.push(mv));
    moves
}

/// Walks up and down a random tree, and scores only some positions, as a search does.
fn assert_updates_agree<const W: usize>(variant: Variant, rng: &mut StdRng) {
    let (geometry, network) = (Geometry::<W>::new(variant), weights(variant));
    let mut line = vec![Board::<W>::new(&crowded_position(variant, rng), 0)];
    let mut evaluator = Evaluator::new(network, &line[0], &geometry);
    for _ in 0..100 {
        line.truncate(rng.random_range(line.len() / 2..=line.len()).max(1));
        let (ply, parent) = (line.len(), line[line.len() - 1]);
        let Some(&mv) = moves(&parent, &geometry).choose(rng) else { continue };
        line.push(parent.moved(&geometry, mv));
        evaluator.enter(ply, &line[ply]);
        if rng.random() {
            let (board, mut features) = (&line[ply], Features::default());
            list_features(board, &geometry, &mut features);
            let afresh = network.score(&network.with([0; _], features.list()));
            assert_eq!(
                evaluator.score(ply, board, &geometry, &Survey::of(board, &geometry)),
                afresh
            );
        }
    }
}

#[test]
fn updated_sums_give_the_score_of_sums_made_afresh() {
    let mut rng = StdRng::seed_from_u64(0);
    for text in ["dai", "balanced,size=8", "dai,diagonal,size=10", "capture", "japan"] {
        assert_updates_agree::<1>(variant(text), &mut rng);
    }
    assert_updates_agree::<3>(variant("dai,size=19,diagonal,multi-jump"), &mut rng);
}

#[test]
fn every_move_that_stops_a_threat_is_among_the_defences() {
    let (mut rng, mut threats) = (StdRng::seed_from_u64(0), 0);
    for text in
        ["dai,size=8,diagonal", "dai,size=8,multi-jump", "japan,size=8", "japan,size=8,jump=any"]
    {
        let (variant, geometry) = (variant(text), Geometry::<1>::new(variant(text)));
        for _ in 0..60 {
            let mut board = Board::<1>::new(&crowded_position(variant, &mut rng), 0);
            for _ in 0..30 {
                let all = moves(&board, &geometry);
                if board.is_lost(&geometry) || all.is_empty() {
                    break;
                }
                if let Some(threat) = board.passed().winning_move(&geometry) {
                    threats += 1;
                    let defences = board.defences(&geometry, threat);
                    for mv in all.iter().filter(|mv| {
                        !defences.targets.has(mv.to()) && !defences.movers.has(mv.from())
                    }) {
                        let next = board.moved(&geometry, *mv);
                        let wins = |mv: &Move| next.moved(&geometry, *mv).is_lost(&geometry);
                        assert!(
                            moves(&next, &geometry).iter().any(wins),
                            "{text}: {}",
                            mv.step::<1>()
                        );
                    }
                }
                // Captures are preferred, to bring the end near.
                let capture = all.iter().find(|mv| board.moved(&geometry, **mv).quiet == 0);
                board = board.moved(&geometry, *capture.or(all.choose(&mut rng)).unwrap());
            }
        }
    }
    assert!(threats > 100, "{threats} threats");
}
