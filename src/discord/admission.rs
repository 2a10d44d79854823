//! Drops repeated interactions and refuses floods, before they cost any work.

use std::collections::HashSet;
use std::num::NonZeroU32;
use std::sync::{Mutex, PoisonError};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use serenity::all::InteractionId;

use crate::club::MemberId;
use crate::words::{Phrase, phrase};

pub struct Admission {
    /// The latest interactions, in two generations so that the oldest can be dropped at once.
    seen: Mutex<[HashSet<InteractionId>; 2]>,
    rate: Option<DefaultKeyedRateLimiter<MemberId>>,
}

impl Admission {
    const GENERATION: usize = 14_000;

    pub fn new(member_rate: Option<NonZeroU32>) -> Self {
        Self {
            seen: Mutex::default(),
            rate: member_rate.map(|rate| RateLimiter::keyed(Quota::per_second(rate))),
        }
    }

    /// Discord may deliver an interaction again after a resume.
    pub fn is_repeat(&self, id: InteractionId) -> bool {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if seen[0].len() >= Self::GENERATION {
            seen.swap(0, 1);
            seen[0].clear();
            self.rate.iter().for_each(DefaultKeyedRateLimiter::retain_recent);
        }
        seen[1].contains(&id) || !seen[0].insert(id)
    }

    pub fn admit(&self, member: MemberId) -> Result<(), Phrase> {
        let within_rate = self.rate.as_ref().is_none_or(|rate| rate.check_key(&member).is_ok());
        if within_rate { Ok(()) } else { Err(phrase!("limit-rate")) }
    }
}
