//! Alpha-beta for Hasami. A threat to win at once extends the search.

use std::cmp::Reverse;

use super::board::{Board, Geometry, Move};
use super::evaluate;
use super::set::SquareSet;
use crate::engine::SearchContext;
use crate::engine::clock::Clock;
use crate::engine::history::{PositionHistory, positions_since_reset};
use crate::engine::network::Network;
use crate::engine::root::{Searcher, late_move_reduction, pick_best};
use crate::engine::score::{self, FORCED, Score, WIN};
use crate::engine::transposition::{Bound, Entry};
use crate::games::hasami::rules::Position;
use crate::rules::{self, Game, Step};

/// Moves with this priority or more are never pruned or reduced.
const TACTICAL: i32 = 1 << 20;
const HISTORY_SLOTS: usize = 1 << 14;
/// A move's history stays within this much of zero.
const MAX_HISTORY: i32 = 1 << 13;
/// How much a quiet move may be expected to gain.
const MARGIN_PER_STEP: Score = 350;

pub struct Search<'a, const W: usize> {
    context: SearchContext<'a>,
    root: Board<W>,
    geometry: Geometry<W>,
    /// Without weights, the evaluation is the naive one.
    weights: Option<&'a Network>,
    quiet_limit: u16,
    positions: PositionHistory,
    /// This pass prunes nothing, so it finds every win within its depth and one step more.
    full_width: bool,
    /// Threats are followed no further than this ply.
    last_ply: usize,
    killers: [Move; PositionHistory::MAX_PLIES + 1],
    history: Vec<i16>,
    /// A move list for each ply, kept to save allocating.
    lists: Vec<Vec<(i32, Move)>>,
}

impl<'a, const W: usize> Search<'a, W> {
    pub fn new(game: &Game, at: &Position, context: SearchContext<'a>) -> Self {
        let weights = context.network(|| evaluate::weights(at.variant().preset));
        let root = Board::new(at, game.quiet_steps());
        let past = positions_since_reset(game).into_iter().filter_map(|position| {
            let rules::Position::Hasami(position) = position else { return None };
            Some(Board::<W>::new(&position, 0).key)
        });
        Self {
            context,
            root,
            geometry: Geometry::new(at.variant()),
            weights,
            quiet_limit: at.variant().draws.quiet.map_or(u16::MAX, u16::from),
            positions: PositionHistory::new(past, root.key),
            full_width: false,
            last_ply: 0,
            killers: [Move::default(); _],
            history: vec![0; 2 * HISTORY_SLOTS],
            lists: vec![Vec::new(); PositionHistory::MAX_PLIES + 1],
        }
    }

    fn estimate(&self, board: &Board<W>) -> Score {
        let score = match self.weights {
            Some(weights) => evaluate::score(board, &self.geometry, weights),
            None => evaluate::naive(board, &self.geometry),
        };
        score::damped(score, board.quiet, self.quiet_limit)
    }

    fn immediate_win(&self, board: &Board<W>) -> Option<Move> {
        board.winning_move(&self.geometry).filter(|mv| !self.misses(*mv))
    }

    fn misses(&self, mv: Move) -> bool {
        self.context.blind_spots.contains(mv.to() as u32)
    }

    /// The score of a position that needs no search.
    #[inline]
    fn terminal_score(&self, board: &Board<W>, ply: usize) -> Option<Score> {
        let won = WIN - ply as Score;
        if board.is_lost(&self.geometry) {
            Some(-won)
        } else if board.has_kept_lead(&self.geometry) {
            Some(won)
        } else if board.quiet >= self.quiet_limit {
            Some(0)
        } else if self.immediate_win(board).is_some() {
            Some(won - 1)
        } else {
            self.positions.repeats(ply, board.key, board.quiet.into()).then_some(0)
        }
    }

    fn node(
        &mut self,
        board: &Board<W>,
        depth: i32,
        ply: usize,
        alpha: Score,
        beta: Score,
    ) -> Score {
        if self.context.clock.tick() {
            return 0;
        }
        if let Some(score) = self.terminal_score(board, ply) {
            return score;
        }
        if ply >= PositionHistory::MAX_PLIES {
            return self.estimate(board);
        }
        if alpha >= WIN - ply as Score {
            return alpha;
        }
        self.positions.enter(ply, board.key);
        let waiting = board.passed();
        let threat = (ply < self.last_ply).then(|| self.immediate_win(&waiting)).flatten();
        let threatened =
            threat.is_some() || ply < self.last_ply && waiting.has_kept_lead(&self.geometry);
        if depth <= 0 && !threatened {
            return self.quiesce(board, ply, alpha, beta);
        }
        let depth = depth.max(0) + i32::from(threatened);

        let key = board.key ^ self.context.salt ^ u64::from(self.full_width) << 63;
        let known = self.context.table.probe(key, ply);
        if let Some(known) =
            known.filter(|it| beta - alpha == 1 && it.gives_cutoff(depth, alpha, beta))
        {
            return known.score;
        }
        let prunes = !self.full_width && !threatened;
        if prunes && beta - alpha == 1 && beta.abs() < FORCED {
            let estimate = self.estimate(board);
            if depth <= 3 && estimate - MARGIN_PER_STEP * depth >= beta {
                return estimate - MARGIN_PER_STEP * depth;
            }
            let passed = Board { quiet: 0, ..waiting };
            if depth >= 2
                && estimate >= beta
                && -self.node(&passed, depth - 3, ply + 1, -beta, -alpha) >= beta
            {
                return beta;
            }
        }
        let mut moves = std::mem::take(&mut self.lists[ply]);
        // On the last step before the quiet limit, any move draws.
        let threat = threat.filter(|_| board.quiet + 1 < self.quiet_limit);
        let targets =
            threat.map_or(self.geometry.all, |threat| board.defences(&self.geometry, threat));
        let first = known.map_or(Move::default(), |it| Move(it.best));
        self.ordered_moves(board, targets, ply, first, &mut moves);
        let (score, best) = if moves.is_empty() && threat.is_some() {
            (ply as Score + 2 - WIN, first)
        } else {
            self.try_moves(board, &mut moves, depth, ply, (alpha, beta), prunes)
        };
        self.lists[ply] = moves;
        if !self.context.clock.stopped() {
            let bound = Bound::of(score, alpha, beta);
            self.context.table.store(key, ply, Entry { best: best.0, score, depth, bound });
        }
        score
    }

    fn try_moves(
        &mut self,
        board: &Board<W>,
        moves: &mut [(i32, Move)],
        depth: i32,
        ply: usize,
        (mut alpha, beta): (Score, Score),
        prunes: bool,
    ) -> (Score, Move) {
        /// Most nodes end within so many moves, and need no sorting.
        const PICKED: usize = 3;
        let (mut best, mut best_move) = (ply as Score - WIN, Move::default());
        for tried in 0..moves.len() {
            if tried == PICKED {
                moves[tried..].sort_unstable_by_key(|(rank, mv)| (Reverse(*rank), mv.0));
            }
            let mv = if tried < PICKED { pick_best(moves, tried) } else { moves[tried].1 };
            let prunable = prunes && moves[tried].0 < TACTICAL;
            if prunable && best > -FORCED && tried as i32 > 6 + 6 * depth * depth {
                break;
            }
            let child = board.moved(&self.geometry, mv);
            if self.misses(mv)
                && (child.quiet == 0 || child.is_lost(&self.geometry))
                && moves.len() > 1
            {
                continue;
            }
            let reduction = if prunable { late_move_reduction(depth, tried) } else { 0 };
            let null_window = (tried > 0)
                .then(|| -self.node(&child, depth - 1 - reduction, ply + 1, -alpha - 1, -alpha));
            let score = match null_window {
                Some(bound) if bound <= alpha || bound >= beta && reduction == 0 => bound,
                _ => -self.node(&child, depth - 1, ply + 1, -beta, -alpha),
            };
            if score > alpha || tried == 0 {
                best_move = mv;
            }
            (best, alpha) = (best.max(score), alpha.max(score));
            if score >= beta || self.context.clock.stopped() {
                if child.quiet > 0 {
                    self.killers[ply] = mv;
                    self.record_cutoff(board, &moves[..=tried], depth);
                }
                break;
            }
        }
        (best, best_move)
    }

    const fn history_slot(board: &Board<W>, mv: Move) -> usize {
        board.turn * HISTORY_SLOTS + (mv.from() * 127 + mv.to()) as usize % HISTORY_SLOTS
    }

    /// Updates the history table: the last of the tried moves caused a cutoff.
    fn record_cutoff(&mut self, board: &Board<W>, tried: &[(i32, Move)], depth: i32) {
        let change = (32 * depth * depth).min(MAX_HISTORY / 4);
        for (index, (_, mv)) in tried.iter().enumerate() {
            let history = &mut self.history[Self::history_slot(board, *mv)];
            let target = if index + 1 == tried.len() { MAX_HISTORY } else { -MAX_HISTORY };
            *history += ((target - i32::from(*history)) * change / MAX_HISTORY) as i16;
        }
    }

    fn ordered_moves(
        &self,
        board: &Board<W>,
        targets: SquareSet<W>,
        ply: usize,
        first: Move,
        moves: &mut Vec<(i32, Move)>,
    ) {
        let (geometry, waiting) = (&self.geometry, board.passed());
        let touching = (board.own & geometry.abroad[board.turn] | board.enemy).neighbours();
        let mut bonuses = [[MAX_HISTORY; 128]; W];
        let bonuses = bonuses.as_flattened_mut();
        for (squares, bonus) in [
            (board.capture_squares(geometry), 4 * TACTICAL),
            (board.gaps(geometry, 3) | waiting.gaps(geometry, 3), TACTICAL),
            (board.gaps(geometry, 2), MAX_HISTORY / 4),
            (waiting.gaps(geometry, 2) | waiting.capture_squares(geometry), MAX_HISTORY / 4),
            (touching & board.empty(geometry), MAX_HISTORY / 8),
        ] {
            (squares & targets).indices().for_each(|at| bonuses[at as usize] += bonus);
        }
        moves.clear();
        board.each_move(geometry, targets, |mv| {
            let rank = bonuses[mv.to() as usize]
                + i32::from(self.history[Self::history_slot(board, mv)])
                + if mv == self.killers[ply] { 2 * TACTICAL } else { 0 };
            moves.push((if mv == first { i32::MAX } else { rank }, mv));
        });
    }

    /// Plays out the captures, and the moves that threaten five.
    fn quiesce(&mut self, board: &Board<W>, ply: usize, alpha: Score, beta: Score) -> Score {
        let (mut best, geometry) = (self.estimate(board), self.geometry);
        if best >= beta || ply >= self.last_ply + 4 {
            return best;
        }
        let fours =
            if ply + 1 < self.last_ply { board.gaps(&geometry, 3) } else { SquareSet::NONE };
        board.each_move(&geometry, board.capture_squares(&geometry) | fours, |mv| {
            if best >= beta || self.misses(mv) {
                return;
            }
            let child = board.moved(&geometry, mv);
            if child.quiet == 0
                || fours.has(mv.to()) && child.passed().winning_move(&geometry).is_some()
            {
                best = best.max(-self.node(&child, 0, ply + 1, -beta, -alpha.max(best)));
            }
        });
        best
    }
}

impl<const W: usize> Searcher for Search<'_, W> {
    fn score(&mut self, step: Step, depth: i32, alpha: Score, beta: Score) -> Score {
        let Some(mv) = Move::of::<W>(step) else { return alpha };
        self.full_width = W == 1 && depth < 4 && self.context.allows_full_width;
        self.last_ply = if self.weights.is_some() { 2 * depth as usize + 4 } else { 0 };
        -self.node(&self.root.moved(&self.geometry, mv), depth, 1, -beta, -alpha)
    }

    fn clock(&self) -> &Clock {
        &self.context.clock
    }
}
