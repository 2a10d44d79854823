//! Banqi puzzles: endings set up at random, until one has a single way to win.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::engine::Puzzle;
use crate::engine::puzzle::proof::{GameTree, only_line};
use crate::games::banqi::rules::{Colour, Kind, Piece, Position};
use crate::rules::{self, Board, GameKind, Rules, Step};

const ATTEMPTS: usize = 20_000;

impl GameTree for Position {
    fn children(&self) -> Vec<(Step, Self)> {
        let mut children = Vec::new();
        self.each_step(|step| children.push((step, self.after(step, None))));
        children
    }

    fn is_lost(&self) -> bool {
        !self.has_step()
    }
}

pub fn compose(rng: &mut StdRng) -> Option<Puzzle> {
    let rules = Rules::parse(GameKind::Banqi, ["classic", "taiwanese"].choose(rng)?).ok()?;
    let turns = if rng.random_bool(0.7) { 3 } else { 2 };
    let defenders = rng.random_range(1..=2);
    (0..ATTEMPTS).find_map(|_| {
        let rules::Position::Banqi(position) = random_position(rules, defenders, rng)? else {
            return None;
        };
        let line = only_line(&position, turns)?;
        // A line of nothing but captures is too easy, so one step must be quiet.
        let mut at = position;
        let quiet = line.iter().enumerate().filter(|(index, step)| {
            let captures = at.captures(**step) > 0;
            at = at.after(**step, None);
            index % 2 == 0 && !captures
        });
        (quiet.count() > 0 || defenders == usize::from(turns))
            .then_some(Puzzle { position: rules::Position::Banqi(position), line })
    })
}

/// A few pieces of each colour, within five neighbouring files.
fn random_position(rules: Rules, defenders: usize, rng: &mut impl Rng) -> Option<rules::Position> {
    let solver = *Colour::BOTH.choose(rng)?;
    let first_file = rng.random_range(0..=3);
    let mut places: Vec<usize> = (0..20).map(|at| at / 5 * 8 + at % 5 + first_file).collect();
    places.shuffle(rng);
    let mut cells = [None; 32];
    for (colour, count) in [(solver, rng.random_range(3..=5)), (solver.other(), defenders)] {
        let set: Vec<Kind> =
            Kind::ALL.into_iter().flat_map(|it| vec![it; it.count().min(3).into()]).collect();
        for kind in set.sample(rng, count) {
            cells[places.pop()?] = Some(Piece { colour, kind: *kind }.letter());
        }
    }
    let rank = |cells: &[Option<char>]| {
        let runs = cells.chunk_by(|one, next| one.is_none() && next.is_none());
        runs.map(|run| run[0].map_or(run.len().to_string(), String::from)).collect::<String>()
    };
    let board = cells.chunks(8).map(rank).collect::<Vec<_>>().join("/");
    let side = if solver == Colour::Red { 'r' } else { 'b' };
    rules::Position::parse(rules, &format!("{board} {side} -")).ok()
}
