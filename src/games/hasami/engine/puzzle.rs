//! Hasami puzzles: late positions of random games.

use std::cmp::Reverse;

use rand::rngs::StdRng;
use rand::{Rng, RngExt};

use super::board::{Board, Geometry};
use super::evaluate::naive;
use crate::engine::Puzzle;
use crate::engine::puzzle::proof::{GameTree, only_line};
use crate::engine::score::{Score, WIN};
use crate::games::hasami::rules::Position;
use crate::rules::{self, GameKind, Rules, Step};

const GAMES: usize = 300;
/// After so many games a win in two turns will do.
const GAMES_FOR_THREE: usize = 12;
const MAX_MOVES: usize = 70;
/// With fewer stones, captures and blockades could end the game in ways that the proof does not
/// check.
const FEWEST_STONES: u8 = 13;

struct Node<'a>(Board<1>, &'a Geometry<1>);

impl GameTree for Node<'_> {
    fn children(&self) -> Vec<(Step, Self)> {
        let Self(board, geometry) = *self;
        // Blocks and captures come first: they refute a wrong move soonest, and the first
        // defence found is the one that the puzzle plays.
        let urgent = board.passed().gaps(geometry, 3)
            | board.gaps(geometry, 3)
            | board.capture_squares(geometry);
        let mut children = Vec::with_capacity(128);
        for targets in [urgent, geometry.all & !urgent] {
            board.each_move(geometry, targets, |mv| {
                children.push((mv.step::<1>(), Self(board.moved(geometry, mv), geometry)));
            });
        }
        children
    }

    fn is_lost(&self) -> bool {
        self.0.is_lost(self.1)
    }

    fn wins_at_once(&self) -> bool {
        self.0.winning_move(self.1).is_some()
    }
}

pub fn compose(rng: &mut StdRng) -> Option<Puzzle> {
    let Rules::Hasami(variant) = GameKind::Hasami.default_rules() else { return None };
    let (geometry, wants_three) = (Geometry::new(variant), rng.random_bool(0.5));
    (0..GAMES).find_map(|game| {
        let turns = if wants_three && game < GAMES_FOR_THREE { 3 } else { 2 };
        let positions = random_greedy_game(Position::start(variant), &geometry, rng);
        positions.into_iter().rev().take(6).find_map(|position| {
            let board = Board::new(&position, 0);
            let promising = board.gaps(&geometry, 3).any();
            let line = only_line(&promising.then_some(Node(board, &geometry))?, turns)?;
            Some(Puzzle { position: rules::Position::Hasami(position), line })
        })
    })
}

/// The positions of a game up to the one where a five can be made.
fn random_greedy_game(
    mut position: Position,
    geometry: &Geometry<1>,
    rng: &mut impl Rng,
) -> Vec<Position> {
    let mut positions = Vec::new();
    while positions.len() < MAX_MOVES {
        let now = Node(Board::new(&position, 0), geometry);
        if now.wins_at_once() || now.0.counts.iter().any(|count| *count < FEWEST_STONES) {
            break;
        }
        positions.push(position);
        let mut noisy_score = |child: &Node<'_>| -> Score {
            let blunder = if child.wins_at_once() { WIN } else { 0 };
            rng.random_range(0..200) - naive(&child.0, geometry) - blunder
        };
        let best = now.children().into_iter().min_by_key(|(_, child)| Reverse(noisy_score(child)));
        let Some((Step::Move { from, to }, _)) = best else { break };
        position = position.after(from, to);
    }
    positions
}
