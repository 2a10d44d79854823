//! The search's chance nodes.
//!
//! Flips are played out at the root and when few pieces are face-down. Elsewhere a pass stands for
//! them, which keeps the tree narrow enough to see long chases to their end. The most promising
//! blind attacks are played out everywhere.

use super::Search;
use crate::engine::root::pick_best;
use crate::engine::score::{self, FORCED, INFINITE, Score, WIN};
use crate::games::banqi::engine::board::{Board, ones};
use crate::games::banqi::engine::ordering::{Move, squares_of};

/// With so many face-down pieces or fewer, flips are played out everywhere.
const FEW_FACE_DOWN: u32 = 2;

/// The mover may stop a chain, or a pass stands for its flips.
pub const fn may_pass(board: &Board) -> bool {
    board.chain != 0 || board.face_down.count_ones() > FEW_FACE_DOWN
}

impl Search<'_> {
    /// The best that the mover gets by a step other than a move or a face-up capture.
    #[inline]
    pub(super) fn reveal_or_pass(
        &mut self,
        board: &Board,
        depth: i32,
        ply: usize,
        (mut alpha, beta): (Score, Score),
        after_pass: bool,
    ) -> Score {
        let mut best = ply as Score - WIN;
        if self.foresees_blind_attacks && board.face_down != 0 {
            let mut attacks = self.ordering.blind_attacks(board);
            for tried in 0..attacks.len().min(1 + depth as usize) {
                let mv = pick_best(&mut attacks, tried);
                best = best.max(self.chance(board, mv, (depth - 3).max(0), ply, (alpha, beta)));
                alpha = alpha.max(best);
                if best >= beta {
                    return best;
                }
            }
        }
        if may_pass(board) {
            // Two passes in a row would only search the same position again.
            let below = if after_pass { 0 } else { depth - 1 };
            let passed =
                -self.node(&board.passed(), below, ply + 1, -beta, -alpha, board.chain == 0);
            // A real flip might have saved the game, so a pass proves no loss.
            return best.max(passed.clamp(-FORCED, FORCED));
        }
        for square in ones(board.face_down) {
            let below = depth - 1 - if board.face_down.is_power_of_two() { 0 } else { 2 };
            best = best.max(self.chance(board, square as Move * 33, below, ply, (alpha, beta)));
            alpha = alpha.max(best);
            if best >= beta {
                break;
            }
        }
        best
    }

    /// The mean over what a reveal may find. Star1: it stops once the mean must miss the window.
    pub(super) fn chance(
        &mut self,
        board: &Board,
        mv: Move,
        depth: i32,
        ply: usize,
        window: (Score, Score),
    ) -> Score {
        let (from, to) = squares_of(mv);
        let (floor, ceiling) = (score::chances(window.0), score::chances(window.1));
        let face_down = board.face_down.count_ones() as f32;
        let (mut sum, mut unseen) = (0.0, 1.0);
        for piece in (0..16).filter(|piece| piece % 8 < 7 && board.pool[*piece] > 0) {
            let mut before = *board;
            if self.before_first_flip && ply == 0 {
                before.turn = piece / 8;
            }
            let child = before.revealed(&self.rules, from, to, piece);
            if f32::from(board.pool[piece]) >= face_down {
                return self.descend(&child, depth, ply, window);
            }
            let share = f32::from(board.pool[piece]) / face_down;
            unseen -= share;
            let (needed, enough) = ((floor - sum - unseen) / share, (ceiling - sum) / share);
            let alpha = if needed > 0.001 { score::from_chances(needed) - 1 } else { -INFINITE };
            let beta = if enough < 0.999 { score::from_chances(enough) + 1 } else { INFINITE };
            let found = self.descend(&child, depth, ply, (alpha, beta));
            sum += share * score::chances(found);
            if found <= alpha {
                return score::from_chances(sum + unseen).min(window.0);
            }
            if found >= beta {
                return score::from_chances(sum).max(window.1);
            }
        }
        score::from_chances(sum)
    }
}
