//! Perfect play in the endings that can be solved.

use std::time::{Duration, Instant};

use super::ending::{Ending, MAX_PIECES, Outcome};
use crate::engine::Tablebase;
use crate::rules::{self, Game, Step};

/// Keeps the latest solved ending, since the next move will need it again.
#[derive(Default)]
pub struct EndingCache {
    ending: Option<Ending>,
}

impl EndingCache {
    /// Four pieces take about a third of this to solve, and each piece fewer a thirtieth of that.
    const TIME_FOR_FOUR: Duration = Duration::from_millis(300);
}

impl Tablebase for EndingCache {
    fn best_steps(
        &mut self,
        game: &Game,
        steps: &[Step],
        time: Duration,
    ) -> Option<(Vec<Step>, f32)> {
        let rules::Position::Banqi(position) = game.position() else { return None };
        let spare = MAX_PIECES.checked_sub(position.occupied().count_ones() as usize)?;
        if self.ending.as_ref().is_none_or(|ending| ending.outcome(position).is_none()) {
            if time < Self::TIME_FOR_FOUR / 30_u32.pow(spare as u32) {
                return None;
            }
            let started = Instant::now();
            // Dropped first, so that two are never in memory.
            self.ending = None;
            self.ending = Ending::solve(position, &|| started.elapsed() > time / 4 * 3);
        }
        let ending = self.ending.as_ref()?;
        let left = game.quiet_steps_left().map_or(i32::MAX, |left| left as i32);
        // Above zero for a win, the sooner the higher; below for a loss, the later the higher.
        let value = |step: &Step| {
            let next = position.after(*step, None);
            let captures = next.occupied().count_ones() < position.occupied().count_ones();
            let (sign, steps) = match ending.outcome(&next) {
                None => return 1000,
                Some(Outcome::Draw) => return 0,
                Some(Outcome::Loss(steps)) => (1, steps),
                Some(Outcome::Win(steps)) => (-1, steps),
            };
            let steps = if captures { 1 } else { i32::from(steps) + 1 };
            if steps > left { 0 } else { sign * (1000 - steps) }
        };
        let best = steps.iter().map(value).max()?;
        let kept = steps.iter().copied().filter(|step| value(step) == best).collect();
        Some((kept, f32::midpoint(1.0, best.signum() as f32)))
    }
}
