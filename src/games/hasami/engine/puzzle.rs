//! Hasami puzzles: the last moments of quick games between careless players.

use std::cmp::Reverse;

use rand::rngs::StdRng;
use rand::{Rng, RngExt};

use super::board::{Board, Field};
use super::evaluate::naive;
use crate::engine::Puzzle;
use crate::engine::puzzle::proof::{Duel, only_line};
use crate::engine::score::{Score, WIN};
use crate::games::hasami::rules::Position;
use crate::rules::{self, GameKind, Rules, Step};

const GAMES: usize = 300;
/// After so many games a win in two turns will do.
const GAMES_FOR_THREE: usize = 12;
const MOST_MOVES: usize = 70;
/// With fewer stones, captures and blockades could end the game in ways not looked for.
const FEWEST_STONES: u8 = 13;

struct Match<'a>(Board<1>, &'a Field<1>);

impl Duel for Match<'_> {
    fn children(&self) -> Vec<(Step, Self)> {
        let Self(board, field) = *self;
        // Blocks and captures first: they refute a try soonest, and make the natural defence.
        let urgent =
            board.passed().gaps(field, 3) | board.gaps(field, 3) | board.capture_squares(field);
        let mut children = Vec::with_capacity(128);
        for targets in [urgent, field.all & !urgent] {
            board.each_move(field, targets, |mv| {
                children.push((mv.step::<1>(), Self(board.moved(field, mv), field)));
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
    let (field, wants_three) = (Field::new(variant), rng.random_bool(0.5));
    (0..GAMES).find_map(|game| {
        let turns = if wants_three && game < GAMES_FOR_THREE { 3 } else { 2 };
        let positions = careless_game(Position::start(variant), &field, rng);
        positions.into_iter().rev().take(6).find_map(|position| {
            let board = Board::new(&position, 0);
            let promising = board.gaps(&field, 3).any();
            let line = only_line(&promising.then_some(Match(board, &field))?, turns)?;
            Some(Puzzle { position: rules::Position::Hasami(position), line })
        })
    })
}

/// The positions of a game up to the one where a five can be made.
fn careless_game(mut position: Position, field: &Field<1>, rng: &mut impl Rng) -> Vec<Position> {
    let mut positions = Vec::new();
    while positions.len() < MOST_MOVES {
        let now = Match(Board::new(&position, 0), field);
        if now.wins_at_once() || now.0.counts.iter().any(|count| *count < FEWEST_STONES) {
            break;
        }
        positions.push(position);
        let mut appeal = |child: &Match<'_>| -> Score {
            let blunder = if child.wins_at_once() { WIN } else { 0 };
            rng.random_range(0..200) - naive(&child.0, field) - blunder
        };
        let best = now.children().into_iter().min_by_key(|(_, child)| Reverse(appeal(child)));
        let Some((Step::Move { from, to }, _)) = best else { break };
        position = position.after(from, to);
    }
    positions
}
