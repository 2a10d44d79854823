//! What the stone that just moved captures.

use super::bits::{DIRECTIONS, index, square};
use super::{Bits, Position, Preset};
use crate::rules::Square;

impl Position {
    /// The mover already stands on `landed`, and no stone has been lifted yet.
    pub(super) fn captured_by(&self, landed: Square) -> Bits {
        let (own, enemies) = (self.stones(self.turn), self.stones(self.turn.other()));
        let mut captured = Bits::NONE;
        for direction in DIRECTIONS {
            let next = index(landed) + direction;
            if !enemies.has(next) {
                continue;
            }
            let (mut run, mut beyond) = (Bits::NONE, next);
            while enemies.has(beyond) {
                run.insert(beyond);
                beyond += direction;
            }
            if own.has(beyond) {
                captured = captured | run;
            }
            let beside = Bits::from(square(next));
            if self.edges_at(square(next)) == 2 && (beside.neighbours() & own).count() == 2 {
                captured = captured | beside;
            }
            if self.variant.preset == Preset::Japan {
                captured = captured | self.surrounded_at_edge(beside, enemies);
            }
        }
        captured
    }

    /// One on a side of the board, two in a corner.
    fn edges_at(&self, square: Square) -> usize {
        let is_edge = |line: &u8| *line == 0 || *line == self.size() - 1;
        [square.file(), square.rank()].into_iter().filter(is_edge).count()
    }

    /// The group grown from `group`, if it touches an edge and has no empty neighbour.
    fn surrounded_at_edge(&self, mut group: Bits, enemies: Bits) -> Bits {
        loop {
            let around = group.neighbours();
            if !(around & self.empty()).is_empty() {
                return Bits::NONE;
            }
            let grown = group | around & enemies;
            if grown == group {
                let at_edge = group.squares().any(|stone| self.edges_at(stone) > 0);
                return if at_edge { group } else { Bits::NONE };
            }
            group = grown;
        }
    }
}
