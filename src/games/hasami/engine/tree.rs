//! A Hasami position for exhaustive proofs.

use super::board::{Board, Geometry};
use super::set::SquareSet;
use crate::engine::puzzle::proof::GameTree;
use crate::rules::Played;

#[derive(Clone, Copy)]
pub struct Node<'a, const W: usize>(pub Board<W>, pub &'a Geometry<W>);

impl<const W: usize> Node<'_, W> {
    pub fn passed(&self) -> Self {
        Self(self.0.passed(), self.1)
    }

    fn moves_to(&self, targets: SquareSet<W>, children: &mut Vec<(Played, Self)>) {
        let Self(board, geometry) = *self;
        board.each_move(geometry, targets, |mv| {
            let played = Played { step: mv.step::<W>(), revealed: None };
            children.push((played, Self(board.moved(geometry, mv), geometry)));
        });
    }

    /// The empty squares beside the mover's stones.
    fn liberties(&self) -> SquareSet<W> {
        self.0.own.neighbours() & self.0.empty(self.1)
    }

    fn is_beaten(&self) -> bool {
        self.0.is_lost(self.1) || !self.liberties().any() && self.children().is_empty()
    }
}

impl<const W: usize> GameTree for Node<'_, W> {
    fn mover(&self) -> usize {
        self.0.turn
    }

    fn lead(&self) -> i32 {
        i32::from(self.0.counts[0]) - i32::from(self.0.counts[1])
    }

    /// A lead of three that no reply can cut counts as won already.
    fn result(&self) -> Option<bool> {
        let Self(board, geometry) = self;
        let recovers = |(_, it): &(Played, Self)| it.is_beaten() || !it.0.has_kept_lead(geometry);
        if self.is_beaten() {
            Some(false)
        } else if board.has_kept_lead(geometry) {
            Some(true)
        } else {
            let trails = board.passed().has_kept_lead(geometry);
            (trails && !self.forcing_children().iter().any(recovers)).then_some(false)
        }
    }

    fn children(&self) -> Vec<(Played, Self)> {
        let Self(board, geometry) = self;
        // Blocks and captures come first, since they refute a wrong move soonest.
        let urgent = board.passed().gaps(geometry, 3)
            | board.gaps(geometry, 3)
            | board.capture_squares(geometry);
        let mut children = Vec::with_capacity(128);
        for targets in [urgent, geometry.all & !urgent] {
            self.moves_to(targets, &mut children);
        }
        children
    }

    fn forcing_children(&self) -> Vec<(Played, Self)> {
        let (Self(board, geometry), mut children) = (self, Vec::new());
        let targets = if self.passed().liberties().count() <= 1 {
            geometry.all
        } else {
            board.gaps(geometry, 4) | board.capture_squares(geometry)
        };
        self.moves_to(targets, &mut children);
        children.retain(|(_, child)| child.0.counts[0] < board.counts[1] || child.is_beaten());
        children
    }
}
