//! Recognises the second tap of a double tap, which is then only acknowledged.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use hashlink::LruCache;

use crate::club::{MemberId, MessageId};
use crate::timing::TIMING;

/// Far more than act within one double tap's time.
const MAX_MEMBERS: usize = 10_000;

#[derive(Clone, PartialEq, Eq)]
pub struct Tap {
    pub message: MessageId,
    pub custom_id: String,
    pub chosen: Option<String>,
}

/// Each member's latest interaction, if it was a tap that is not to be repeated.
pub struct DoubleTaps(Mutex<LruCache<MemberId, (Tap, Instant)>>);

impl DoubleTaps {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(MAX_MEMBERS)))
    }

    pub fn is_second(&self, member: MemberId, tap: &Tap) -> bool {
        let mut latest = self.latest();
        let is_second = latest
            .get(&member)
            .is_some_and(|(first, at)| first == tap && at.elapsed() < TIMING.double_tap.duration());
        if !is_second {
            latest.insert(member, (tap.clone(), Instant::now()));
        }
        is_second
    }

    /// Lets the member's next tap count, whatever it is.
    pub fn forget(&self, member: MemberId) {
        self.latest().remove(&member);
    }

    /// Lets the member repeat this tap.
    pub fn release(&self, member: MemberId, tap: &Tap) {
        let mut latest = self.latest();
        if latest.peek(&member).is_some_and(|(own, _)| own == tap) {
            latest.remove(&member);
        }
    }

    fn latest(&self) -> MutexGuard<'_, LruCache<MemberId, (Tap, Instant)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
