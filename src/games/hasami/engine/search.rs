//! Alpha-beta for Hasami. A threat to win at once is always answered, beyond the depth too.

use std::cmp::Reverse;

use super::board::{Board, Field, Move};
use super::evaluate;
use super::set::Set;
use crate::engine::SearchContext;
use crate::engine::clock::Clock;
use crate::engine::history::{Path, repeatable};
use crate::engine::network::Network;
use crate::engine::root::{Searcher, late_move_reduction, pick};
use crate::engine::score::{self, FORCED, Score, WIN};
use crate::engine::transposition::{Bound, Entry};
use crate::games::hasami::rules::Position;
use crate::rules::{self, Game, Step};

/// Ranks at or above this belong to moves that are never pruned.
const SHARP: i32 = 1 << 20;
const HISTORY: usize = 1 << 14;
/// A move's history stays within this much of zero.
const MOST_MERIT: i32 = 1 << 13;
/// How much a quiet move may be expected to gain.
const MARGIN_PER_STEP: Score = 350;

pub struct Search<'a, const W: usize> {
    context: SearchContext<'a>,
    root: Board<W>,
    field: Field<W>,
    /// Without weights it judges as a beginner does.
    weights: Option<&'a Network>,
    quiet_limit: u16,
    path: Path,
    /// This pass prunes nothing, so it finds every win within its depth and one step more.
    thorough: bool,
    /// Threats are followed no further than this ply.
    last_ply: usize,
    killers: [Move; Path::MOST_PLIES + 1],
    history: Vec<i16>,
    /// A move list for each ply, kept to save allocating.
    lists: Vec<Vec<(i32, Move)>>,
}

impl<'a, const W: usize> Search<'a, W> {
    pub fn new(game: &Game, at: &Position, context: SearchContext<'a>) -> Self {
        let weights = context.network(|| evaluate::weights(at.variant().preset));
        let root = Board::new(at, game.quiet_steps());
        let past = repeatable(game).into_iter().filter_map(|position| match position {
            rules::Position::Hasami(position) => Some(Board::<W>::new(&position, 0).key),
            _ => None,
        });
        Self {
            context,
            root,
            field: Field::new(at.variant()),
            weights,
            quiet_limit: at.variant().draws.quiet.map_or(u16::MAX, u16::from),
            path: Path::new(past, root.key),
            thorough: false,
            last_ply: 0,
            killers: [Move::default(); _],
            history: vec![0; 2 * HISTORY],
            lists: vec![Vec::new(); Path::MOST_PLIES + 1],
        }
    }

    fn estimate(&self, board: &Board<W>) -> Score {
        let score = match self.weights {
            Some(weights) => evaluate::score(board, &self.field, weights),
            None => evaluate::naive(board, &self.field),
        };
        score::faded(score, board.quiet, self.quiet_limit)
    }

    fn noticed_win(&self, board: &Board<W>) -> Option<Move> {
        board.winning_move(&self.field).filter(|mv| !self.misses(*mv))
    }

    fn misses(&self, mv: Move) -> bool {
        self.context.blind_spots.hide(mv.to() as u32)
    }

    /// The score of a position that needs no search.
    #[inline]
    fn settled(&self, board: &Board<W>, ply: usize) -> Option<Score> {
        let won = WIN - ply as Score;
        if board.is_lost(&self.field) {
            Some(-won)
        } else if board.has_kept_lead(&self.field) {
            Some(won)
        } else if board.quiet >= self.quiet_limit {
            Some(0)
        } else if self.noticed_win(board).is_some() {
            Some(won - 1)
        } else {
            self.path.repeats(ply, board.key, board.quiet.into()).then_some(0)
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
        if let Some(score) = self.settled(board, ply) {
            return score;
        }
        if ply >= Path::MOST_PLIES {
            return self.estimate(board);
        }
        if alpha >= WIN - ply as Score {
            return alpha;
        }
        self.path.enter(ply, board.key);
        let waiting = board.passed();
        let threat = (ply < self.last_ply).then(|| self.noticed_win(&waiting)).flatten();
        let threatened =
            threat.is_some() || ply < self.last_ply && waiting.has_kept_lead(&self.field);
        if depth <= 0 && !threatened {
            return self.quiesce(board, ply, alpha, beta);
        }
        let depth = depth.max(0) + i32::from(threatened);

        let key = board.key ^ self.context.salt ^ u64::from(self.thorough) << 63;
        let known = self.context.table.get(key, ply);
        if let Some(known) = known.filter(|it| beta - alpha == 1 && it.settles(depth, alpha, beta))
        {
            return known.score;
        }
        let prunes = !self.thorough && !threatened;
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
        let targets = threat.map_or(self.field.all, |threat| board.defences(&self.field, threat));
        let first = known.map_or(Move::default(), |it| Move(it.best));
        self.rank_moves(board, targets, ply, first, &mut moves);
        let (score, best) = if moves.is_empty() && threat.is_some() {
            (ply as Score + 2 - WIN, first)
        } else {
            self.try_moves(board, &mut moves, depth, ply, (alpha, beta), prunes)
        };
        self.lists[ply] = moves;
        if !self.context.clock.stopped() {
            let bound = Bound::of(score, alpha, beta);
            self.context.table.put(key, ply, Entry { best: best.0, score, depth, bound });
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
            let mv = if tried < PICKED { pick(moves, tried) } else { moves[tried].1 };
            let dull = prunes && moves[tried].0 < SHARP;
            if dull && best > -FORCED && tried as i32 > 6 + 6 * depth * depth {
                break;
            }
            let child = board.moved(&self.field, mv);
            if self.misses(mv)
                && (child.quiet == 0 || child.is_lost(&self.field))
                && moves.len() > 1
            {
                continue;
            }
            let less = if dull { late_move_reduction(depth, tried) } else { 0 };
            let scout = (tried > 0)
                .then(|| -self.node(&child, depth - 1 - less, ply + 1, -alpha - 1, -alpha));
            let score = match scout {
                Some(bound) if bound <= alpha || bound >= beta && less == 0 => bound,
                _ => -self.node(&child, depth - 1, ply + 1, -beta, -alpha),
            };
            if score > alpha || tried == 0 {
                best_move = mv;
            }
            (best, alpha) = (best.max(score), alpha.max(score));
            if score >= beta || self.context.clock.stopped() {
                if child.quiet > 0 {
                    self.killers[ply] = mv;
                    self.note_cutoff(board, &moves[..=tried], depth);
                }
                break;
            }
        }
        (best, best_move)
    }

    const fn history_slot(board: &Board<W>, mv: Move) -> usize {
        board.turn * HISTORY + (mv.from() * 127 + mv.to()) as usize % HISTORY
    }

    /// The last of these moves refuted the position, and the others did not.
    fn note_cutoff(&mut self, board: &Board<W>, tried: &[(i32, Move)], depth: i32) {
        let change = (32 * depth * depth).min(MOST_MERIT / 4);
        for (index, (_, mv)) in tried.iter().enumerate() {
            let merit = &mut self.history[Self::history_slot(board, *mv)];
            let target = if index + 1 == tried.len() { MOST_MERIT } else { -MOST_MERIT };
            *merit += ((target - i32::from(*merit)) * change / MOST_MERIT) as i16;
        }
    }

    fn rank_moves(
        &self,
        board: &Board<W>,
        targets: Set<W>,
        ply: usize,
        first: Move,
        moves: &mut Vec<(i32, Move)>,
    ) {
        let (field, waiting) = (&self.field, board.passed());
        let touching = (board.own & field.abroad[board.turn] | board.enemy).neighbours();
        let mut bonuses = [[MOST_MERIT; 128]; W];
        let bonuses = bonuses.as_flattened_mut();
        for (squares, bonus) in [
            (board.capture_squares(field), 4 * SHARP),
            (board.gaps(field, 3) | waiting.gaps(field, 3), SHARP),
            (board.gaps(field, 2), MOST_MERIT / 4),
            (waiting.gaps(field, 2) | waiting.capture_squares(field), MOST_MERIT / 4),
            (touching & board.empty(field), MOST_MERIT / 8),
        ] {
            (squares & targets).indices().for_each(|at| bonuses[at as usize] += bonus);
        }
        moves.clear();
        board.each_move(field, targets, |mv| {
            let rank = bonuses[mv.to() as usize]
                + i32::from(self.history[Self::history_slot(board, mv)])
                + if mv == self.killers[ply] { 2 * SHARP } else { 0 };
            moves.push((if mv == first { i32::MAX } else { rank }, mv));
        });
    }

    /// Plays out the captures, and the moves that threaten five.
    fn quiesce(&mut self, board: &Board<W>, ply: usize, alpha: Score, beta: Score) -> Score {
        let (mut best, field) = (self.estimate(board), self.field);
        if best >= beta || ply >= self.last_ply + 4 {
            return best;
        }
        let fours = if ply + 1 < self.last_ply { board.gaps(&field, 3) } else { Set::NONE };
        board.each_move(&field, board.capture_squares(&field) | fours, |mv| {
            if best >= beta || self.misses(mv) {
                return;
            }
            let child = board.moved(&field, mv);
            if child.quiet == 0
                || fours.has(mv.to()) && child.passed().winning_move(&field).is_some()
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
        self.thorough = W == 1 && depth < 4 && self.context.unhurried;
        self.last_ply = if self.weights.is_some() { 2 * depth as usize + 4 } else { 0 };
        -self.node(&self.root.moved(&self.field, mv), depth, 1, -beta, -alpha)
    }

    fn clock(&self) -> &Clock {
        &self.context.clock
    }
}
