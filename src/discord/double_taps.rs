//! Recognises the second tap of a double tap.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use hashlink::LruCache;

use super::rest::InteractionToken;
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

/// What a tap is, given the member's interaction before it.
pub enum Repeat {
    No,
    /// The same tap is being handled, or has had its effect.
    Ignored,
    /// The same tap opened a private message with this token. The member may have dismissed that,
    /// so it is opened again, and the first is deleted.
    Replaces(InteractionToken),
}

struct Latest {
    tap: Tap,
    at: Instant,
    opened: Option<InteractionToken>,
}

/// Each member's latest interaction, if it was a tap that is not to be repeated.
pub struct DoubleTaps(Mutex<LruCache<MemberId, Latest>>);

impl DoubleTaps {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(MAX_MEMBERS)))
    }

    pub fn check(&self, member: MemberId, tap: &Tap) -> Repeat {
        let mut latest = self.latest();
        let is_same = |first: &&mut Latest| {
            first.tap == *tap && first.at.elapsed() < TIMING.double_tap.duration()
        };
        let repeat = match latest.get_mut(&member).filter(is_same).map(|first| first.opened.take())
        {
            Some(None) => return Repeat::Ignored,
            Some(Some(token)) => Repeat::Replaces(token),
            None => Repeat::No,
        };
        latest.insert(member, Latest { tap: tap.clone(), at: Instant::now(), opened: None });
        repeat
    }

    /// Lets the member's next tap count, whatever it is.
    pub fn forget(&self, member: MemberId) {
        self.latest().remove(&member);
    }

    /// Lets the member repeat a tap that changed nothing, and notes any message that it opened.
    pub fn release(&self, member: MemberId, tap: &Tap, opened: Option<&InteractionToken>) {
        let mut latest = self.latest();
        match (latest.peek_mut(&member).filter(|latest| latest.tap == *tap), opened) {
            (Some(latest), Some(token)) => latest.opened = Some(token.clone()),
            (Some(_), None) => drop(latest.remove(&member)),
            (None, _) => {}
        }
    }

    fn latest(&self) -> MutexGuard<'_, LruCache<MemberId, Latest>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
