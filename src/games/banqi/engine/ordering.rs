//! Lists a board's moves, ranked by how likely each is to be the best.

use arrayvec::ArrayVec;

use super::board::{Board, Powers, ones};
use super::evaluate::plain_values;
use crate::engine::history::Path;
use crate::engine::level::BlindSpots;
use crate::engine::score::Score;
use crate::games::banqi::rules::neighbours;

/// `from * 32 + to`.
pub type Move = u16;
/// Sixteen pieces with four moves each, and four more for each cannon and horse.
pub type Moves = ArrayVec<(i32, Move), 80>;

pub const NO_MOVE: Move = 0;
const CAPTURE_RANK: i32 = 1 << 24;

pub const fn squares_of(mv: Move) -> (usize, usize) {
    (mv as usize / 32 % 32, mv as usize % 32)
}

pub struct Ordering {
    powers: Powers,
    values: [Score; 8],
    blind_spots: BlindSpots,
    killers: [Move; Path::MOST_PLIES + 1],
    history: [[i16; 1024]; 2],
}

impl Ordering {
    pub fn new(powers: Powers, blind_spots: BlindSpots) -> Self {
        let values = plain_values(&powers);
        Self { powers, values, blind_spots, killers: [NO_MOVE; _], history: [[0; _]; _] }
    }

    #[inline]
    pub fn moves(&self, board: &Board, ply: usize, first: Move, with_quiet: bool) -> Moves {
        let (mut moves, values) = (Moves::new(), &self.values);
        let empty = if with_quiet { !board.occupied() } else { 0 };
        for from in ones(if board.chain == 0 { board.side(board.turn) } else { board.chain }) {
            for to in ones(board.victims(&self.powers, from)) {
                let mv = (from * 32 + to) as Move;
                let gain = 8 * values[board.piece_at(to) % 8] - values[board.piece_at(from) % 8];
                if !self.blind_spots.hide(mv.into()) {
                    moves.push((if mv == first { i32::MAX } else { CAPTURE_RANK + gain }, mv));
                }
            }
            for to in ones(neighbours(1 << from) & empty) {
                let mv = (from * 32 + to) as Move;
                let rank = match mv {
                    _ if mv == first => i32::MAX,
                    _ if mv == self.killers[ply] => CAPTURE_RANK / 2,
                    _ => self.history[board.turn % 2][usize::from(mv) % 1024].into(),
                };
                moves.push((rank, mv));
            }
        }
        moves
    }

    /// Remembers that the last of the tried moves refuted a line, and that the others did not.
    pub fn reward(&mut self, side: usize, tried: &[(i32, Move)], depth: i32, ply: usize) {
        let bonus = (depth * depth * 8).min(2000);
        for (index, (_, mv)) in tried.iter().enumerate() {
            let change = if index + 1 == tried.len() { bonus } else { -bonus };
            let merit = &mut self.history[side][usize::from(*mv)];
            *merit += (change - i32::from(*merit) * bonus / 16_000) as i16;
            self.killers[ply] = *mv;
        }
    }
}
