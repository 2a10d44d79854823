//! The rules of Hasami Shogi.

mod bits;
mod captures;
mod describe;
mod moves;
mod notation;
mod position;
mod refusal;
#[cfg(test)]
mod tests;
mod variant;

pub use bits::Bits;
pub use position::{Colour, Position, Win};
pub use variant::{Jump, Preset, Variant};

use crate::rules::perft::Tree;
use crate::rules::{Board, Effect, Played, Rules, Side, Step};
use crate::words::Phrase;

impl Board for Position {
    fn rules(&self) -> Rules {
        Rules::Hasami(self.variant())
    }

    fn sides(&self) -> Option<[Side; 2]> {
        Some([self.turn().side(), self.turn().other().side()])
    }

    fn winner(&self) -> Option<(Side, Phrase)> {
        let blocked = || (!self.has_step()).then_some((self.turn().other(), Win::Blockade));
        let (winner, win) = self.decided().or_else(blocked)?;
        Some((winner.side(), win.reason(winner)))
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.each_move(|from, to| steps.push(Step::Move { from, to }));
        steps
    }

    fn check(&self, step: Step) -> Result<(), Phrase> {
        refusal::check(self, step)
    }

    fn play(&mut self, Played { step, .. }: Played) -> Result<Effect, Phrase> {
        let (from, to) = refusal::squares_of(step)?;
        let (before, enemy) = (*self, self.turn().other());
        *self = before.after(from, to);
        let lifted = before.stones(enemy) & !self.stones(enemy);
        let captured = lifted.squares().map(|square| (square, enemy.letter())).collect();
        Ok(Effect {
            step,
            mover: Some(before.turn().letter()),
            revealed: None,
            moved: true,
            captured,
        })
    }

    fn captures(&self, step: Step) -> usize {
        let Step::Move { from, to } = step else { return 0 };
        let enemy = self.turn().other();
        (self.stones(enemy).count() - self.after(from, to).stones(enemy).count()).into()
    }
}

impl Tree for Position {
    fn each_child(&self, mut visit: impl FnMut(&Self)) {
        if self.decided().is_none() {
            self.each_move(|from, to| visit(&self.after(from, to)));
        }
    }

    fn count_children(&self) -> u64 {
        let mut children = 0;
        if self.decided().is_none() {
            self.each_move(|_, _| children += 1);
        }
        children
    }
}
