//! Scores: the log-odds of the mover's expected result, in thousandths.

pub type Score = i32;

/// The score of having won. A win in `n` steps scores `WIN - n`.
pub const WIN: Score = 30_000;
pub const INFINITE: Score = WIN + 1;
/// Scores beyond this are forced wins.
pub const FORCED: Score = WIN - 1000;
/// No estimate goes beyond this.
pub const MAX_ESTIMATE: Score = 9000;
pub const PER_LOGIT: f32 = 1000.0;

/// The expected result, from 0 for a loss to 1 for a win.
pub fn chances(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / PER_LOGIT).exp())
}

/// How many steps away the end is, if it is forced.
pub fn steps_to_end(score: Score) -> Option<i32> {
    (score.abs() > FORCED).then(|| WIN - score.abs())
}

pub fn from_chances(chances: f32) -> Score {
    let chances = chances.clamp(0.0, 1.0);
    (((chances / (1.0 - chances)).ln() * PER_LOGIT).round() as Score)
        .clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}

/// Scales an estimate down as the quiet limit nears, so that the side ahead makes progress.
pub fn damped(score: Score, quiet: u16, limit: u16) -> Score {
    let spent = i32::from(quiet) * 256 / i32::from(limit);
    let steps = i32::from(quiet.min(64));
    score * (1024 - 2 * steps - spent * spent / 128) / 1024
}
