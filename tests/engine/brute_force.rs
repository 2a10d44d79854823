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

/// `side` wins, or takes so many more pieces than it loses, within this many steps and the captures
/// that follow them.
pub fn gains(position: &Position, side: Side, steps: usize, pieces: i32) -> bool {
    if let Some((winner, _)) = position.winner() {
        return winner == side;
    }
    let is_own = position.sides().unwrap()[0] == side;
    if steps == 0 && (pieces <= 0) == is_own {
        return is_own;
    }
    let gains_after = |step| {
        let taken = position.captures(step) as i32;
        let left = if is_own { pieces - taken } else { pieces + taken };
        gains(&after(position, step), side, steps.saturating_sub(1), left)
    };
    let is_forcing =
        |step: &Step| position.captures(*step) > 0 || after(position, *step).winner().is_some();
    let mut choices = position.steps().into_iter().filter(|step| steps > 0 || is_forcing(step));
    if is_own { choices.any(gains_after) } else { choices.all(gains_after) }
}
