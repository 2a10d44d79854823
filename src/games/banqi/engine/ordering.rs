//! Lists a board's moves, ranked by how likely each is to be the best.

use arrayvec::ArrayVec;

use super::board::{Board, CaptureRules, ones};
use super::evaluate::piece_values;
use crate::engine::history::PositionHistory;
use crate::engine::level::BlindSpots;
use crate::engine::score::Score;

/// `from * 32 + to`.
pub type Move = u16;
/// Sixteen pieces with four moves each, four more for each horse, and ten for each cannon and chariot.
pub type Moves = ArrayVec<(i32, Move), 112>;

pub const NO_MOVE: Move = 0;
const CAPTURE_PRIORITY: i32 = 1 << 24;

pub const fn squares_of(mv: Move) -> (usize, usize) {
    (mv as usize / 32 % 32, mv as usize % 32)
}

pub struct MoveOrdering {
    rules: CaptureRules,
    values: [Score; 8],
    blind_spots: BlindSpots,
    killers: [Move; PositionHistory::MAX_PLIES + 1],
    history: [[i16; 1024]; 2],
}

impl MoveOrdering {
    pub fn new(rules: CaptureRules, blind_spots: BlindSpots) -> Self {
        let values = piece_values(&rules);
        Self { rules, values, blind_spots, killers: [NO_MOVE; _], history: [[0; _]; _] }
    }

    #[inline]
    pub fn moves(&self, board: &Board, ply: usize, first: Move, with_quiet: bool) -> Moves {
        let (mut moves, values) = (Moves::new(), &self.values);
        for from in ones(if board.chain == 0 { board.side(board.turn) } else { board.chain }) {
            for to in ones(board.victims(&self.rules, from)) {
                let mv = (from * 32 + to) as Move;
                let gain = 8 * values[board.piece_at(to) % 8] - values[board.piece_at(from) % 8];
                if !self.blind_spots.contains(mv.into()) {
                    moves.push((if mv == first { i32::MAX } else { CAPTURE_PRIORITY + gain }, mv));
                }
            }
            if !with_quiet {
                continue;
            }
            for to in ones(self.rules.walks(board.piece_at(from), from, board.occupied())) {
                let mv = (from * 32 + to) as Move;
                let priority = match mv {
                    _ if mv == first => i32::MAX,
                    _ if mv == self.killers[ply] => CAPTURE_PRIORITY / 2,
                    _ => self.history[board.turn % 2][usize::from(mv) % 1024].into(),
                };
                moves.push((priority, mv));
            }
        }
        moves
    }

    /// The blind attacks, ranked by the worth of what each could capture, and of what lies beyond it.
    pub fn blind_attacks(&self, board: &Board) -> Moves {
        let (mut attacks, rules, enemy) = (Moves::new(), &self.rules, (1 - board.turn) * 8);
        for from in ones(if board.chain == 0 { board.side(board.turn) } else { board.chain }) {
            let piece = board.piece_at(from);
            for to in ones(board.blind_targets(rules, from)) {
                let any_rank =
                    rules.ranged_attacks(piece % 8, from, board.occupied()) >> to & 1 == 1;
                let beyond =
                    if rules.variant.chain { board.victims_of(rules, piece, to) } else { 0 };
                let next = ones(beyond).map(|at| self.values[board.piece_at(at) % 8]).max();
                let prey = (0..7).filter(|kind| any_rank || rules.beats(piece, *kind));
                let worth = |kind: usize| {
                    Score::from(board.pool[enemy + kind]) * (self.values[kind] + next.unwrap_or(0))
                };
                attacks.push((prey.map(worth).sum(), (from * 32 + to) as Move));
            }
        }
        attacks
    }

    /// Updates the killer and history tables: the last of the tried moves caused a cutoff.
    pub fn record_cutoff(&mut self, side: usize, tried: &[(i32, Move)], depth: i32, ply: usize) {
        let bonus = (depth * depth * 8).min(2000);
        for (index, (_, mv)) in tried.iter().enumerate() {
            let change = if index + 1 == tried.len() { bonus } else { -bonus };
            let history = &mut self.history[side][usize::from(*mv)];
            *history += (change - i32::from(*history) * bonus / 16_000) as i16;
            self.killers[ply] = *mv;
        }
    }
}
