//! Alpha-beta for Banqi.

mod reveals;

use self::reveals::may_pass;
use super::board::{Board, CaptureRules, ones};
use super::evaluate::{self, Evaluator};
use super::ordering::{Move, MoveOrdering, NO_MOVE, squares_of};
use crate::engine::SearchContext;
use crate::engine::clock::Clock;
use crate::engine::history::{PositionHistory, positions_since_reset};
use crate::engine::root::{Searcher, late_move_reduction, pick_best};
use crate::engine::score::{self, FORCED, Score, WIN};
use crate::engine::transposition::{Bound, Entry, splitmix64};
use crate::games::banqi::rules::{self as banqi, Position, neighbours};
use crate::rules::{self, Game, Repetition, Step};

/// How much a quiet step may be expected to gain.
const MARGIN_PER_STEP: Score = 220;

pub struct Search<'a> {
    context: SearchContext<'a>,
    root: Board,
    /// Nobody has a colour yet, so the revealed piece decides the side to move.
    before_first_flip: bool,
    rules: CaptureRules,
    evaluator: Evaluator<'a>,
    /// The levels that only count material weigh none but their own next one.
    foresees_blind_attacks: bool,
    quiet_limit: u16,
    positions: PositionHistory,
    ordering: MoveOrdering,
}

impl<'a> Search<'a> {
    pub fn new(game: &Game, at: &Position, context: SearchContext<'a>) -> Self {
        let weights = context.network(|| evaluate::weights(at.variant()));
        let (root, rules) = (Board::new(at, game.quiet_steps()), CaptureRules::new(at.variant()));
        let past = positions_since_reset(game).into_iter().filter_map(|position| {
            let rules::Position::Banqi(position) = position else { return None };
            Some(Board::new(&position, 0).key())
        });
        Self {
            ordering: MoveOrdering::new(rules, context.blind_spots),
            evaluator: Evaluator::new(&rules, weights, context.simd),
            foresees_blind_attacks: rules.blind_kinds != 0 && weights.is_some(),
            context,
            root,
            before_first_flip: at.turn().is_none(),
            rules,
            quiet_limit: at.variant().draws.quiet.map_or(u16::MAX, u16::from),
            positions: PositionHistory::new(past, root.key()),
        }
    }

    /// The score of `child` for the side that made the step to it.
    #[inline]
    fn descend(&mut self, child: &Board, depth: i32, ply: usize, window: (Score, Score)) -> Score {
        if child.chain == 0 {
            -self.node(child, depth, ply + 1, -window.1, -window.0, false)
        } else {
            self.node(child, depth, ply + 1, window.0, window.1, false)
        }
    }

    fn estimate(&mut self, board: &Board) -> Score {
        let score = self.evaluator.score(board, &self.rules);
        // While something can be flipped, either side can reset the quiet count.
        score::damped(
            score,
            board.quiet,
            if board.face_down == 0 { self.quiet_limit } else { u16::MAX },
        )
    }

    fn is_blocked(&self, board: &Board) -> bool {
        let own = board.side(board.turn);
        board.face_down | board.chain | neighbours(own) & !board.occupied() == 0
            && ones(own).all(|from| {
                let walks = self.rules.walks(board.piece_at(from), from, board.occupied());
                walks | board.victims(&self.rules, from) == 0
            })
    }

    fn node(
        &mut self,
        board: &Board,
        depth: i32,
        ply: usize,
        alpha: Score,
        beta: Score,
        after_pass: bool,
    ) -> Score {
        if self.context.clock.tick() {
            return 0;
        }
        if board.is_wiped_out(board.turn) || self.is_blocked(board) {
            return ply as Score - WIN;
        }
        // A fatal attack can cost the attacker its last piece.
        if board.is_wiped_out(1 - board.turn) {
            return WIN - ply as Score;
        }
        if board.quiet >= self.quiet_limit {
            return 0;
        }
        let key = board.key();
        if self.rules.variant.draws.repetition != Repetition::NoChase
            && self.positions.repeats(ply, key, board.reversible.into())
        {
            return 0;
        }
        if ply >= PositionHistory::MAX_PLIES {
            return self.estimate(board);
        }
        if depth <= 0 {
            return self.quiesce(board, ply, alpha, beta);
        }
        if alpha >= WIN - ply as Score {
            return alpha;
        }
        self.positions.enter(ply, key);

        // Near the quiet limit the same position is worth less.
        let left = self.quiet_limit - board.quiet;
        let near_limit = if i32::from(left) <= depth + 4 { splitmix64(left.into()) } else { 0 };
        let key = key ^ near_limit ^ self.context.salt;
        let known = self.context.table.probe(key, ply);
        if let Some(known) =
            known.filter(|it| beta - alpha == 1 && it.gives_cutoff(depth, alpha, beta))
        {
            return known.score;
        }
        let first = known.map_or(NO_MOVE, |known| known.best as Move);
        let (score, best) = self.expand(board, depth, ply, (alpha, beta), first, after_pass);
        if !self.context.clock.stopped() {
            let bound = Bound::of(score, alpha, beta);
            self.context.table.store(key, ply, Entry { best: best.into(), score, depth, bound });
        }
        score
    }

    fn expand(
        &mut self,
        board: &Board,
        depth: i32,
        ply: usize,
        (mut alpha, beta): (Score, Score),
        first: Move,
        after_pass: bool,
    ) -> (Score, Move) {
        let (mut best, mut best_move, mut futile) = (ply as Score - WIN, first, false);
        if beta - alpha == 1 && beta.abs() < FORCED && board.chain == 0 {
            let estimate = self.estimate(board);
            let margin = (MARGIN_PER_STEP + estimate.abs() / 8) * depth;
            if depth <= 4
                && estimate - margin >= beta
                && i32::from(self.quiet_limit - board.quiet) > depth
            {
                return (estimate - margin, first);
            }
            if may_pass(board) && !after_pass && depth >= 3 && estimate >= beta {
                let passed = -self.node(
                    &board.passed(),
                    depth - 3 - depth / 4,
                    ply + 1,
                    -beta,
                    -alpha,
                    true,
                );
                if passed >= beta {
                    return (passed.min(FORCED), first);
                }
            }
            if depth <= 2 && estimate + margin <= alpha {
                (best, futile) = (estimate + margin, true);
            }
        }

        let mut moves = self.ordering.moves(board, ply, first, board.chain == 0);
        for tried in 0..moves.len() {
            let mv = pick_best(&mut moves, tried);
            let (from, to) = squares_of(mv);
            let child = board.moved(&self.rules, from, to);
            let quiet = child.quiet > 0;
            let threatens = quiet && child.victims(&self.rules, to) != 0;
            if quiet && !threatens && futile && tried > 0
                || threatens && self.is_forbidden_chase(&child, ply)
            {
                continue;
            }
            let late = if quiet { late_move_reduction(depth, tried) } else { 0 };
            let reduction = (late - i32::from(threatens) - i32::from(beta - alpha > 1)).max(0);
            let null_window = (tried > 0)
                .then(|| self.descend(&child, depth - 1 - reduction, ply, (alpha, alpha + 1)));
            let score = match null_window {
                Some(bound) if bound <= alpha || bound >= beta && reduction == 0 => bound,
                _ => self.descend(&child, depth - 1, ply, (alpha, beta)),
            };
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, mv);
            }
            if score >= beta {
                if quiet {
                    self.ordering.record_cutoff(board.turn, &moves[..=tried], depth, ply);
                }
                return (best, best_move);
            }
        }

        let other = self.reveal_or_pass(board, depth, ply, (alpha, beta), after_pass);
        (best.max(other), best_move)
    }

    fn is_forbidden_chase(&self, child: &Board, ply: usize) -> bool {
        self.rules.variant.draws.repetition == Repetition::NoChase
            && self.positions.repeats(ply + 1, child.key(), child.reversible.into())
    }

    /// Plays out the captures.
    fn quiesce(&mut self, board: &Board, ply: usize, mut alpha: Score, beta: Score) -> Score {
        let mut best = match board.chain {
            0 => self.estimate(board),
            // The network knows what going on blind is worth.
            chain
                if self.foresees_blind_attacks
                    && board.blind_targets(&self.rules, chain.ilog2() as usize) != 0 =>
            {
                self.estimate(board)
            }
            _ => -self.node(&board.passed(), 0, ply + 1, -beta, -alpha, false),
        };
        if best >= beta {
            return best;
        }
        let mut captures = self.ordering.moves(board, ply, NO_MOVE, false);
        for tried in 0..captures.len() {
            alpha = alpha.max(best);
            let (from, to) = squares_of(pick_best(&mut captures, tried));
            best =
                best.max(self.descend(&board.moved(&self.rules, from, to), 0, ply, (alpha, beta)));
            if best >= beta {
                break;
            }
        }
        best
    }
}

impl Searcher for Search<'_> {
    fn score(&mut self, step: Step, depth: i32, alpha: Score, beta: Score) -> Score {
        let root = self.root;
        let (from, to) = match step {
            Step::Stop => return self.descend(&root.passed(), depth, 0, (alpha, beta)),
            Step::Flip(square) => (banqi::index(square), banqi::index(square)),
            Step::Move { from, to } => (banqi::index(from), banqi::index(to)),
        };
        if root.face_down >> to & 1 == 1 {
            return self.chance(&root, (from * 32 + to) as Move, depth, 0, (alpha, beta));
        }
        self.descend(&root.moved(&self.rules, from, to), depth, 0, (alpha, beta))
    }

    fn clock(&self) -> &Clock {
        &self.context.clock
    }

    /// A reveal has many outcomes, so it is searched less deeply than a move.
    fn depth_after_reveal(&self, depth: i32) -> i32 {
        if self.foresees_blind_attacks {
            return (depth - 3).max((depth - 1).min(0));
        }
        (depth - 5).max((depth - 1).min(1))
    }
}
