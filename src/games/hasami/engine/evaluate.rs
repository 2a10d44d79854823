//! Estimates a Hasami position without searching.

use std::sync::LazyLock;

use super::board::{Board, Geometry};
use super::features::{self, FEATURES, Mobility};
use super::lines::Lines;
use super::patterns::{Patterns, View};
use super::set::SquareSet;
use crate::engine::Features;
use crate::engine::history::PositionHistory;
use crate::engine::network::Network;
use crate::engine::score::Score;
use crate::games::hasami::rules::Variant;
use crate::packed::{Packed, packed};

pub fn weights(variant: Variant) -> &'static Network {
    fn read(file: Packed) -> Network {
        Network::from_bytes(&file.unpack(), FEATURES).expect("weights that fit the features")
    }
    static DAI: LazyLock<Network> = LazyLock::new(|| read(packed!("engine/hasami-dai.bin")));
    static CAPTURE: LazyLock<Network> =
        LazyLock::new(|| read(packed!("engine/hasami-capture.bin")));
    if variant.is_won_by_five() { &DAI } else { &CAPTURE }
}

/// What the evaluation and the search both need to know of a position: the mover's, then the enemy's.
pub struct Survey<const W: usize> {
    pub lines: [Lines<W>; 2],
    pub mobility: [Mobility<W>; 2],
}

impl<const W: usize> Survey<W> {
    pub const NONE: Self = Self { lines: [Lines::NONE; 2], mobility: [Mobility::NONE; 2] };

    pub fn of(board: &Board<W>, geometry: &Geometry<W>) -> Self {
        let mut survey = Self::NONE;
        survey.find_lines(board, geometry);
        survey.find_mobility(board, geometry);
        survey
    }

    #[inline(always)]
    pub fn find_lines(&mut self, board: &Board<W>, geometry: &Geometry<W>) {
        self.lines[0].fill(board, geometry);
        self.lines[1].fill(&board.passed(), geometry);
    }

    #[inline(always)]
    pub fn find_mobility(&mut self, board: &Board<W>, geometry: &Geometry<W>) {
        self.mobility[0] = Mobility::of(board, geometry);
        self.mobility[1] = Mobility::of(&board.passed(), geometry);
    }
}

/// Lists all of a position's inputs.
pub fn list_features<const W: usize>(
    board: &Board<W>,
    geometry: &Geometry<W>,
    list: &mut Features,
) {
    let Survey { lines, mobility } = Survey::of(board, geometry);
    features::rules(geometry.variant, list);
    Patterns::new(geometry).list(board, list);
    features::position(board, geometry, &lines, &mobility, list);
}

/// Keeps both sides' views along the line being searched. Each is updated from the ply before, and
/// only once a position needs it.
pub struct Evaluator<'a, const W: usize> {
    network: &'a Network,
    patterns: Patterns<W>,
    /// By ply: Black's stones and White's.
    line: Vec<[SquareSet<W>; 2]>,
    /// By side, then ply.
    views: [Vec<View<W>>; 2],
    features: Features,
}

impl<'a, const W: usize> Evaluator<'a, W> {
    pub fn new(network: &'a Network, root: &Board<W>, geometry: &Geometry<W>) -> Self {
        let (patterns, mut features) = (Patterns::new(geometry), Features::default());
        features::rules(geometry.variant, &mut features);
        let line = vec![by_colour(root); PositionHistory::MAX_PLIES + 1];
        let views = [0, 1].map(|side| {
            let mut view = View::EMPTY;
            view.sums = network.with(view.sums, features.list());
            patterns.update(&mut view, side, [line[0][side], line[0][1 - side]], network);
            vec![view]
        });
        Self { network, patterns, line, views, features }
    }

    #[inline(always)]
    pub fn enter(&mut self, ply: usize, board: &Board<W>) {
        self.line[ply] = by_colour(board);
    }

    /// The score of the position that was last entered at this ply.
    #[inline(always)]
    pub fn score(
        &mut self,
        ply: usize,
        board: &Board<W>,
        geometry: &Geometry<W>,
        survey: &Survey<W>,
    ) -> Score {
        let (side, views) = (board.turn, &mut self.views[board.turn]);
        let stones = |ply: usize| [self.line[ply][side], self.line[ply][1 - side]];
        if views.len() <= ply {
            views.resize(ply + 1, View::EMPTY);
        }
        let mut known = ply;
        while known > 0 && !views[known].shows(stones(known)) {
            known -= 1;
        }
        for next in known + 1..=ply {
            views.copy_within(next - 1..next, next);
            self.patterns.update(&mut views[next], side, stones(next), self.network);
        }
        self.features.clear();
        features::position(board, geometry, &survey.lines, &survey.mobility, &mut self.features);
        self.network.score(&self.network.with(views[ply].sums, self.features.list()))
    }
}

#[inline(always)]
const fn by_colour<const W: usize>(board: &Board<W>) -> [SquareSet<W>; 2] {
    if board.turn == 0 { [board.own, board.enemy] } else { [board.enemy, board.own] }
}

/// Material, and a bonus for the most stones in one unblocked line of five.
pub fn naive<const W: usize>(board: &Board<W>, geometry: &Geometry<W>) -> Score {
    let worth = |view: &Board<W>| {
        let line = (1..=4).take_while(|stones| view.gaps(geometry, *stones).any()).count();
        400 * Score::from(view.counts[0]) + 30 * (line * line) as Score
    };
    worth(board) - worth(&board.passed())
}
