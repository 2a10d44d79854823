//! Lists a board's moves, ranked by how likely each is to be the best.

use super::board::{Board, Geometry, Move};
use super::evaluate::Survey;
use super::goals::Defences;
use crate::engine::history::PositionHistory;

/// Moves with this rank or more are never pruned.
pub const TACTICAL: i32 = 1 << 20;
const HISTORY_SLOTS: usize = 1 << 13;
/// A move's history stays within this much of zero.
const MAX_HISTORY: i32 = 1 << 13;

pub struct MoveOrdering {
    killers: [Move; PositionHistory::MAX_PLIES + 1],
    history: Vec<i16>,
}

impl MoveOrdering {
    pub fn new() -> Self {
        Self { killers: [Move::default(); _], history: vec![0; 2 * HISTORY_SLOTS] }
    }

    const fn history_slot(side: usize, mv: Move) -> usize {
        side * HISTORY_SLOTS + (mv.from() * 73 + mv.to()) as usize % HISTORY_SLOTS
    }

    /// The last of the tried moves is quiet, and caused a cutoff.
    pub fn record_cutoff(&mut self, side: usize, tried: &[(i32, Move)], depth: i32, ply: usize) {
        let change = (64 * depth * depth).min(MAX_HISTORY / 4);
        for (index, (_, mv)) in tried.iter().enumerate() {
            let history = &mut self.history[Self::history_slot(side, *mv)];
            let target = if index + 1 == tried.len() { MAX_HISTORY } else { -MAX_HISTORY };
            *history += ((target - i32::from(*history)) * change / MAX_HISTORY) as i16;
            self.killers[ply] = *mv;
        }
    }

    /// Fills `moves` with the defences against a threat, or without one with every move.
    pub fn list<const W: usize>(
        &self,
        (board, geometry, survey): (&Board<W>, &Geometry<W>, &Survey<W>),
        defences: Option<Defences<W>>,
        (ply, first): (usize, Move),
        moves: &mut Vec<(i32, Move)>,
    ) {
        let ([own, enemy], reach) = (&survey.lines, survey.mobility[0].reach);
        let mut bonuses = [[[0; 128]; W]; 2];
        let [leaving, reaching] = bonuses.each_mut().map(|it| it.as_flattened_mut());
        for (squares, bonus) in [
            (board.capture_squares(geometry), 4 * TACTICAL),
            (own.threes, 2 * TACTICAL),
            (enemy.threes, 6000),
            (own.twos, 1500),
            (own.crossings, 1500),
            (enemy.twos, 1000),
            (survey.mobility[1].victims.neighbours(), 3000),
            (board.enemy.neighbours(), 700),
        ] {
            (squares & reach).indices().for_each(|at| reaching[at as usize] += bonus);
        }
        for (stones, bonus) in
            [(survey.mobility[1].victims, 5000), (own.threes, -3000), (enemy.blocked(), -3000)]
        {
            (stones & board.own).indices().for_each(|at| leaving[at as usize] += bonus);
        }
        moves.clear();
        let killer = self.killers[ply];
        let mut add = |mv: Move| {
            let rank = leaving[mv.from() as usize]
                + reaching[mv.to() as usize]
                + i32::from(self.history[Self::history_slot(board.turn, mv)])
                + if mv == killer { 2 * TACTICAL } else { 0 };
            moves.push((if mv == first { i32::MAX } else { rank }, mv));
        };
        let targets = defences.map_or(geometry.all, |it| it.targets);
        board.each_move(geometry, targets, &mut add);
        if let Some(Defences { movers, .. }) = defences.filter(|it| it.movers.any()) {
            board.each_move_of(geometry, movers, !targets, &mut add);
        }
    }
}
