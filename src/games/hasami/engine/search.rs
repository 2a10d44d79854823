//! Alpha-beta for Hasami. A threat to win at once extends the search.

use std::cmp::Reverse;

use super::board::{Board, Geometry, Move};
use super::evaluate::{self, Evaluator, Survey};
use super::ordering::{MoveOrdering, TACTICAL};
use crate::engine::SearchContext;
use crate::engine::clock::Clock;
use crate::engine::history::{PositionHistory, positions_since_reset};
use crate::engine::root::{Searcher, late_move_reduction, pick_best};
use crate::engine::score::{self, FORCED, Score, WIN};
use crate::engine::transposition::{Bound, Entry};
use crate::games::hasami::rules::Position;
use crate::rules::{self, Game, Step};

/// How much the enemy's first quiet move may be expected to gain, and each step after it.
const FIRST_MARGIN: Score = 150;
const MARGIN_PER_STEP: Score = 350;
/// Past the depth: the steps in which captures are played out, and the stones tried for each square.
/// Without these limits a crowded board never finishes a pass.
const STEPS_OF_CAPTURES: i32 = 6;
const ORIGINS_TRIED: usize = 2;

type Window = (Score, Score);

/// What is known of a position before any of its moves is searched.
enum Outlook {
    Over(Score),
    /// The enemy wins next, by this move or by keeping a lead.
    Threatened(Option<Move>),
    Calm(Score),
}

pub struct Search<'a, const W: usize> {
    context: SearchContext<'a>,
    root: Board<W>,
    geometry: Geometry<W>,
    /// Without one, the evaluation is the naive one.
    evaluator: Option<Evaluator<'a, W>>,
    quiet_limit: u16,
    positions: PositionHistory,
    /// It prunes nothing, as in a weak level's search of a small board.
    full_width: bool,
    /// Threats are followed no further than this ply.
    last_ply: usize,
    ordering: MoveOrdering,
    /// A move list for each ply, kept to save allocating.
    lists: Vec<Vec<(i32, Move)>>,
}

impl<'a, const W: usize> Search<'a, W> {
    pub fn new(game: &Game, at: &Position, context: SearchContext<'a>) -> Self {
        let (root, geometry) = (Board::new(at, game.quiet_steps()), Geometry::new(at.variant()));
        let network = context.network(|| evaluate::weights(at.variant()));
        let past = positions_since_reset(game).into_iter().filter_map(|position| {
            let rules::Position::Hasami(position) = position else { return None };
            Some(Board::<W>::new(&position, 0).key)
        });
        Self {
            full_width: W == 1 && context.is_shallow,
            context,
            root,
            geometry,
            evaluator: network.map(|network| Evaluator::new(network, &root, &geometry)),
            quiet_limit: at.variant().draws.quiet.map_or(u16::MAX, u16::from),
            positions: PositionHistory::new(past, root.key),
            last_ply: 0,
            ordering: MoveOrdering::new(),
            lists: vec![Vec::new(); PositionHistory::MAX_PLIES + 1],
        }
    }

    #[inline(always)]
    fn estimate(&mut self, board: &Board<W>, survey: &Survey<W>, ply: usize) -> Score {
        let score = match &mut self.evaluator {
            Some(evaluator) => evaluator.score(ply, board, &self.geometry, survey),
            None => evaluate::naive(board, &self.geometry),
        };
        score::damped(score, board.quiet, self.quiet_limit)
    }

    fn misses(&self, mv: Move) -> bool {
        self.context.blind_spots.contains(mv.to() as u32)
    }

    // Inlined without optimisation, it takes 300 KB of the stack for each ply.
    #[cfg_attr(optimised, inline(always))]
    fn outlook(&mut self, board: &Board<W>, survey: &mut Survey<W>, ply: usize) -> Outlook {
        survey.find_lines(board, &self.geometry);
        let (geometry, [own, enemy], won) = (&self.geometry, &survey.lines, WIN - ply as Score);
        if enemy.has_five || board.counts[0] <= geometry.losing_count() {
            return Outlook::Over(-won);
        } else if board.has_kept_lead(geometry) {
            return Outlook::Over(won);
        } else if board.quiet >= self.quiet_limit {
            return Outlook::Over(0);
        } else if board.winning_move_in(geometry, own).is_some_and(|mv| !self.misses(mv)) {
            return Outlook::Over(won - 1);
        } else if self.positions.repeats(ply, board.key, board.quiet.into()) {
            return Outlook::Over(0);
        }
        survey.find_mobility(board, geometry);
        self.positions.enter(ply, board.key);
        if let Some(evaluator) = &mut self.evaluator {
            evaluator.enter(ply, board);
        }
        if ply < self.last_ply {
            let waiting = board.passed();
            let threat =
                waiting.winning_move_in(geometry, &survey.lines[1]).filter(|mv| !self.misses(*mv));
            if threat.is_some() || waiting.has_kept_lead(geometry) {
                return Outlook::Threatened(threat);
            }
        }
        match self.estimate(board, survey, ply) {
            estimate if ply >= PositionHistory::MAX_PLIES => Outlook::Over(estimate),
            estimate => Outlook::Calm(estimate),
        }
    }

    fn node(&mut self, board: &Board<W>, depth: i32, ply: usize, window: Window) -> Score {
        if self.context.clock.tick() {
            return 0;
        }
        if window.0 >= WIN - ply as Score {
            return window.0;
        }
        self.context.simd.run(
            #[inline(always)]
            || self.expand(board, depth, ply, window),
        )
    }

    #[inline(always)]
    fn expand(&mut self, board: &Board<W>, depth: i32, ply: usize, window: Window) -> Score {
        let ((alpha, beta), mut survey) = (window, Survey::NONE);
        let (estimate, threat) = match self.outlook(board, &mut survey, ply) {
            Outlook::Over(score) => return score,
            Outlook::Threatened(threat) => (None, threat),
            Outlook::Calm(estimate) => (Some(estimate), None),
        };
        let depth = match estimate {
            Some(estimate) if depth <= 0 => {
                return self.quiesce(board, &survey, (depth, ply), estimate, window);
            }
            Some(_) => depth,
            None => depth + 1,
        };

        let key = board.key ^ self.context.salt;
        let known = self.context.table.probe(key, ply);
        if let Some(known) =
            known.filter(|it| beta - alpha == 1 && it.gives_cutoff(depth, alpha, beta))
        {
            return known.score;
        }
        if let Some(bound) =
            estimate.and_then(|it| self.early_cutoff(board, it, depth, ply, window))
        {
            return bound;
        }
        // With no move to try first, a deep search would be slow.
        let depth = depth - i32::from(known.is_none() && depth >= 4 && !self.full_width);
        let mut moves = std::mem::take(&mut self.lists[ply]);
        // On the last step before the quiet limit, any move draws.
        let threat = threat.filter(|_| board.quiet + 1 < self.quiet_limit);
        let defences = threat.map(|threat| board.defences(&self.geometry, threat));
        let first = known.map_or(Move::default(), |it| Move(it.best));
        self.ordering.list((board, &self.geometry, &survey), defences, (ply, first), &mut moves);
        let (score, best) = if moves.is_empty() && threat.is_some() {
            (ply as Score + 2 - WIN, first)
        } else {
            self.try_moves(board, &mut moves, (depth, ply), window, estimate.is_some())
        };
        self.lists[ply] = moves;
        if !self.context.clock.stopped() {
            let bound = Bound::of(score, alpha, beta);
            self.context.table.store(key, ply, Entry { best: best.0, score, depth, bound });
        }
        score
    }

    /// A lower bound of `beta` or more, where the mover is far ahead or stays ahead after a pass.
    fn early_cutoff(
        &mut self,
        board: &Board<W>,
        estimate: Score,
        depth: i32,
        ply: usize,
        (alpha, beta): Window,
    ) -> Option<Score> {
        if self.full_width || beta - alpha > 1 || beta.abs() >= FORCED || estimate < beta {
            return None;
        }
        let margin = FIRST_MARGIN + MARGIN_PER_STEP * (depth - 1);
        if depth <= 5 && estimate - margin >= beta {
            return Some(estimate - margin);
        }
        let passed = Board { quiet: 0, ..board.passed() };
        (depth >= 2
            && -self.node(&passed, (depth - 3 - depth / 4).max(0), ply + 1, (-beta, -alpha))
                >= beta)
            .then_some(beta)
    }

    fn try_moves(
        &mut self,
        board: &Board<W>,
        moves: &mut [(i32, Move)],
        (depth, ply): (i32, usize),
        (mut alpha, beta): Window,
        is_calm: bool,
    ) -> (Score, Move) {
        /// Most nodes end within so many moves, and need no sorting.
        const PICKED: usize = 12;
        let (mut best, mut best_move) = (ply as Score - WIN, Move::default());
        let worth_trying = (6 + 5 * depth.max(0).pow(2)) as usize * W.min(2);
        for tried in 0..moves.len() {
            if tried == PICKED {
                moves[tried..].sort_unstable_by_key(|(rank, mv)| (Reverse(*rank), mv.0));
            }
            let mv = if tried < PICKED { pick_best(moves, tried) } else { moves[tried].1 };
            let prunable = !self.full_width && moves[tried].0 < TACTICAL;
            if prunable && best > -FORCED && tried >= worth_trying {
                break;
            }
            let child = board.moved(&self.geometry, mv);
            if self.misses(mv)
                && (child.quiet == 0 || child.is_lost(&self.geometry))
                && moves.len() > 1
            {
                continue;
            }
            let reduction = if prunable && is_calm && depth >= 2 && tried >= 2 {
                (late_move_reduction(depth, tried) + i32::from(beta - alpha == 1 && tried >= 6))
                    .min(depth - 1)
            } else {
                0
            };
            let null_window = (tried > 0)
                .then(|| -self.node(&child, depth - 1 - reduction, ply + 1, (-alpha - 1, -alpha)));
            let score = match null_window {
                Some(bound) if bound <= alpha || bound >= beta && reduction == 0 => bound,
                _ => -self.node(&child, depth - 1, ply + 1, (-beta, -alpha)),
            };
            if score > alpha || tried == 0 {
                best_move = mv;
            }
            (best, alpha) = (best.max(score), alpha.max(score));
            if score >= beta || self.context.clock.stopped() {
                if child.quiet > 0 {
                    self.ordering.record_cutoff(board.turn, &moves[..=tried], depth.max(1), ply);
                }
                break;
            }
        }
        (best, best_move)
    }

    /// Plays out the captures. Here `depth` is zero or less.
    #[inline(always)]
    fn quiesce(
        &mut self,
        board: &Board<W>,
        survey: &Survey<W>,
        (depth, ply): (i32, usize),
        mut best: Score,
        (alpha, beta): Window,
    ) -> Score {
        if best >= beta || ply >= self.last_ply + 4 || depth <= -STEPS_OF_CAPTURES {
            return best;
        }
        for to in (board.capture_squares(&self.geometry) & survey.mobility[0].reach).indices() {
            // Stones that are in no line come first.
            let (origins, busy) = (board.origins(&self.geometry, to), survey.lines[0].twos);
            let mut tried = 0;
            for from in (origins & !busy).indices().chain((origins & busy).indices()) {
                let mv = Move::new(from, to);
                if self.misses(mv) || tried >= ORIGINS_TRIED {
                    break;
                }
                let child = board.moved(&self.geometry, mv);
                if child.quiet == 0 {
                    tried += 1;
                    best =
                        best.max(-self.node(&child, depth - 1, ply + 1, (-beta, -alpha.max(best))));
                    if best >= beta {
                        return best;
                    }
                }
            }
        }
        best
    }
}

impl<const W: usize> Searcher for Search<'_, W> {
    fn score(&mut self, step: Step, depth: i32, alpha: Score, beta: Score) -> Score {
        let Some(mv) = Move::of::<W>(step) else { return alpha };
        -self.node(&self.root.moved(&self.geometry, mv), depth, 1, (-beta, -alpha))
    }

    fn begin_pass(&mut self, depth: i32) {
        let last_ply = (2 * depth as usize + 2).min(PositionHistory::MAX_PLIES);
        self.last_ply = if self.evaluator.is_some() { last_ply } else { 0 };
    }

    fn clock(&self) -> &Clock {
        &self.context.clock
    }

    fn root_reduction(&self, depth: i32, index: usize) -> i32 {
        if self.full_width || index < 6 { 0 } else { late_move_reduction(depth, index) }
    }
}
