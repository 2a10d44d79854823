//! Whether the bot can act where an interaction came from. `app_permissions` does not tell: it also
//! comes from servers that have no bot user, and from private threads that the bot is not in.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use hashlink::LruCache;

use super::rest::{Rest, RestError};
use crate::club::{ChannelId, GuildId};

/// Discord bans an address that collects refusals. After this many in a server, the last one stands
/// for the rest of the window.
const MAX_REFUSALS: u32 = 5;
const WINDOW: Duration = Duration::from_secs(30);

struct Refusals {
    since: Instant,
    count: u32,
    last: RestError,
}

pub struct Access {
    /// The servers in which the bot is known to be a member.
    servers: Mutex<HashSet<GuildId>>,
    refusals: Mutex<LruCache<GuildId, Refusals>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Access {
    pub fn new() -> Self {
        Self { servers: Mutex::default(), refusals: Mutex::new(LruCache::new(1000)) }
    }

    pub fn note_joined(&self, guild: GuildId) {
        lock(&self.servers).insert(guild);
    }

    pub fn note_left(&self, guild: GuildId) {
        lock(&self.servers).remove(&guild);
    }

    pub fn is_member_of(&self, guild: GuildId) -> bool {
        lock(&self.servers).contains(&guild)
    }

    /// Asks Discord whether the bot can see a channel.
    pub async fn probe(
        &self,
        rest: &Rest,
        guild: GuildId,
        channel: ChannelId,
    ) -> Result<(), RestError> {
        {
            let mut refusals = lock(&self.refusals);
            match refusals.get(&guild) {
                Some(earlier) if earlier.since.elapsed() > WINDOW => drop(refusals.remove(&guild)),
                Some(earlier) if earlier.count >= MAX_REFUSALS => return Err(earlier.last.clone()),
                _ => {}
            }
        }
        let outcome = rest.read_channel(channel).await;
        match &outcome {
            Ok(()) => self.note_joined(guild),
            Err(failure) if failure.is_transient() => {}
            Err(failure) => {
                let mut refusals = lock(&self.refusals);
                let earlier = refusals.get(&guild).map(|it| (it.since, it.count));
                let (since, count) = earlier.unwrap_or((Instant::now(), 0));
                refusals.insert(guild, Refusals { since, count: count + 1, last: failure.clone() });
            }
        }
        outcome
    }
}
