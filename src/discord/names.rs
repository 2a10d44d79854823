//! Members' names, for the places that show no mention. They are kept in memory only.

use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use hashlink::{LinkedHashSet, LruCache};
use tokio_util::sync::CancellationToken;

use super::rest::Rest;
use super::roster::Roster;
use crate::club::{GuildId, MemberId};
use crate::timing::TIMING;

const MAX_NAMES: usize = 10_000;
/// For one message. No list shows more, and nor does a menu.
const MAX_LOOK_UPS: usize = 25;

#[derive(Clone)]
enum Name {
    Known(String),
    /// Cancelled, as a signal, when the look-up ends.
    Asked(CancellationToken),
    /// Discord has no such user.
    Missing,
}

type Cache = Arc<Mutex<LruCache<MemberId, Name>>>;

fn lock(cache: &Cache) -> MutexGuard<'_, LruCache<MemberId, Name>> {
    cache.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Names {
    cache: Cache,
    /// Look-ups share Discord's global limit with the boards, and servers share the look-ups.
    in_all: DefaultDirectRateLimiter,
    by_server: DefaultKeyedRateLimiter<GuildId>,
}

const fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(per_second).expect("a rate above zero"))
        .allow_burst(NonZeroU32::new(burst).expect("a burst above zero"))
}

impl Names {
    pub fn new() -> Self {
        Self {
            cache: Arc::new(Mutex::new(LruCache::new(MAX_NAMES))),
            in_all: RateLimiter::direct(const { quota(10, 60) }),
            by_server: RateLimiter::keyed(const { quota(4, 30) }),
        }
    }

    pub fn remember(&self, member: MemberId, name: &str) {
        lock(&self.cache).insert(member, Name::Known(name.to_owned()));
    }

    pub fn forget(&self, member: MemberId) {
        lock(&self.cache).remove(&member);
    }

    /// Asks Discord for the names that are not known. One that comes too late is kept for next time.
    pub async fn roster(&self, rest: &Arc<Rest>, guild: GuildId, members: Vec<MemberId>) -> Roster {
        let members: LinkedHashSet<_> = members.into_iter().collect();
        let look_up = |member: &MemberId| self.look_up(rest, guild, *member);
        let asked: Vec<_> = members.iter().filter_map(look_up).take(MAX_LOOK_UPS).collect();
        let answers = async {
            for look_up in asked {
                look_up.cancelled().await;
            }
        };
        let _ = tokio::time::timeout(TIMING.name_timeout.duration(), answers).await;
        let mut cache = lock(&self.cache);
        let known = |member| match cache.get(&member)? {
            Name::Known(name) => Some((member, name.clone())),
            Name::Asked(_) | Name::Missing => None,
        };
        Roster(members.into_iter().filter_map(known).collect())
    }

    /// The look-up to wait for, which it starts if none is under way and the limits allow one.
    fn look_up(
        &self,
        rest: &Arc<Rest>,
        guild: GuildId,
        member: MemberId,
    ) -> Option<CancellationToken> {
        let mut cache = lock(&self.cache);
        match cache.get(&member) {
            Some(Name::Asked(done)) => return Some(done.clone()),
            None if !member.is_anonymous() => {}
            _ => return None,
        }
        self.by_server.retain_recent();
        self.by_server.check_key(&guild).and_then(|()| self.in_all.check()).ok()?;
        let done = CancellationToken::new();
        cache.insert(member, Name::Asked(done.clone()));
        let (rest, cache, signal) = (rest.clone(), self.cache.clone(), done.clone().drop_guard());
        tokio::spawn(async move {
            let answer = rest.name_of(member).await;
            let mut cache = lock(&cache);
            // Meanwhile the member may have acted, or deleted their data.
            if let Some(Name::Asked(_)) = cache.peek(&member) {
                match answer {
                    Ok(name) => cache.insert(member, Name::Known(name)),
                    Err(failure) if failure.is_transient() => cache.remove(&member),
                    Err(_) => cache.insert(member, Name::Missing),
                };
            }
            drop(signal);
        });
        Some(done)
    }
}
