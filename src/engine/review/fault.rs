//! What can be wrong with a step.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::engine::ordinary::Scale;
use crate::engine::score::{FORCED, Score, steps_to_end};

/// A smaller loss of chances is within the search's own error.
pub const COSTLY: f32 = 0.06;
/// A step that loses less than this corrects a mistake.
pub const NEARLY_AS_GOOD: f32 = 0.03;
/// A slower loss than this is not worth putting off, in steps.
const QUICK_LOSS: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// It gave the opponent a forced win.
    Allowed,
    /// It let a forced win go, or passed over one at once.
    Missed,
    /// The game was lost by force, but another step lasted longer.
    Hastened,
    /// It gave chances away.
    Costly,
}

impl Fault {
    /// Of a step with one score, where another step had a better one.
    pub(super) fn of(scale: Scale, better: Score, played: Score, margin: f32) -> Option<Self> {
        let is_quick = steps_to_end(played).is_some_and(|steps| steps <= QUICK_LOSS);
        if better <= played {
            None
        } else if better < -FORCED {
            is_quick.then_some(Self::Hastened)
        } else if better > FORCED {
            (played <= FORCED || steps_to_end(better) == Some(1)).then_some(Self::Missed)
        } else if played < -FORCED {
            Some(Self::Allowed)
        } else {
            (scale.loss(better, played) >= margin).then_some(Self::Costly)
        }
    }

    pub fn id(self) -> &'static str {
        self.into()
    }
}
