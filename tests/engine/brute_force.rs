//! Forced wins found with the rules alone, to check the engine's proofs against.

use qipan::rules::{Played, Position, Side, Step};

pub fn after(position: &Position, step: Step) -> Position {
    let mut next = *position;
    next.play(Played { step, revealed: None }).unwrap();
    next
}

/// `side` wins within this many steps, counting both players'.
pub fn wins_within(position: &Position, side: Side, steps: usize) -> bool {
    if let Some((winner, _)) = position.winner() {
        return winner == side;
    }
    if steps == 0 {
        return false;
    }
    let wins_after = |step| wins_within(&after(position, step), side, steps - 1);
    let mut choices = position.steps().into_iter();
    if position.sides().unwrap()[0] == side {
        choices.any(wins_after)
    } else {
        choices.all(wins_after)
    }
}

/// The mover's steps that win within this many steps.
pub fn winning_steps(position: &Position, steps: usize) -> Vec<Step> {
    let side = position.sides().unwrap()[0];
    let wins = |step: &Step| wins_within(&after(position, *step), side, steps - 1);
    position.steps().into_iter().filter(wins).collect()
}
