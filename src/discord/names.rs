//! Members' names, for the places that cannot show a mention. They are kept in memory only.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;

use super::rest::Rest;
use crate::club::MemberId;
use crate::timing::TIMING;

const MAX_NAMES: usize = 10_000;

pub struct Names(Mutex<LruCache<MemberId, String>>);

impl Names {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(MAX_NAMES)))
    }

    pub fn remember(&self, member: MemberId, name: &str) {
        self.names().insert(member, name.to_owned());
    }

    pub fn forget(&self, member: MemberId) {
        self.names().remove(&member);
    }

    pub fn get(&self, member: MemberId) -> Option<String> {
        self.names().get(&member).cloned()
    }

    /// Asks Discord for one that is not known, unless that takes too long.
    pub async fn fetch(&self, rest: &Rest, member: MemberId) -> Option<String> {
        if let Some(name) = self.get(member) {
            return Some(name);
        }
        let name = tokio::time::timeout(TIMING.name_timeout.duration(), rest.name_of(member));
        let name = name.await.ok()?.ok()?;
        self.remember(member, &name);
        Some(name)
    }

    fn names(&self) -> MutexGuard<'_, LruCache<MemberId, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
