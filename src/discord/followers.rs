//! The private views and pads that are kept up to date.
//!
//! They are in memory, so a restart ends them. That loses nothing: any tap on one redraws it.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::rest::InteractionToken;
use super::views::Viewer;
use crate::club::{Caller, Club, MemberId, MessageId, Offer, Revision, Table, TableId, TableKey};

/// Within the 15 minutes for which an answer can be edited.
const FOLLOWED_FOR: Duration = Duration::from_mins(14);
/// Past either limit, the one that has gone longest without a tap makes way.
const MAX_FOLLOWERS: usize = 2000;
const MAX_PER_MEMBER: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    View,
    Pad,
}

/// Which of its token's messages a follower is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Answer,
    FollowUp(MessageId),
    /// It is to be sent as a follow-up, once its game has a board.
    Unsent,
}

#[derive(Clone, Copy, Debug)]
pub struct Subscription {
    pub table: TableId,
    pub key: TableKey,
    pub caller: Caller,
    pub viewer: Viewer,
    pub surface: Surface,
    pub place: Place,
    /// What it shows: the table's revision, and any offer for the member to answer.
    pub revision: Revision,
    pub offer: Option<Offer>,
    /// The member's clock is waiting for them to see it.
    pub starts_clock: bool,
}

impl Subscription {
    pub fn new(table: &Table, caller: Caller, viewer: Viewer, surface: Surface) -> Self {
        let (revision, offer) = (table.revision, table.offer_to(caller.member));
        Self {
            table: table.id,
            key: table.key,
            caller,
            viewer,
            surface,
            place: Place::Answer,
            revision,
            offer,
            starts_clock: table.is_unshown_turn_of(caller.member),
        }
    }

    /// Call it once the message has reached the member.
    pub fn record_shown(&self, club: &Club) {
        if self.starts_clock {
            club.record_turn_shown(self.table, self.revision);
        }
    }

    const fn slot(&self) -> Slot {
        (self.key, self.caller.member, self.surface)
    }
}

/// A member has one view and one pad of each table followed: the ones that they tapped last.
type Slot = (TableKey, MemberId, Surface);

#[derive(Clone)]
pub struct Follower {
    pub subscription: Subscription,
    pub token: InteractionToken,
    /// A redraw is on its way, which another must not overtake.
    is_busy: bool,
    /// When its token's rate limit lets the next redraw through.
    paused_until: Option<Instant>,
}

#[derive(Default)]
pub struct Followers(Mutex<HashMap<Slot, Follower>>);

impl Followers {
    pub fn add(&self, subscription: Subscription, token: &InteractionToken) {
        let (mut followers, slot) = (self.followers(), subscription.slot());
        let is_busy = match followers.get(&slot) {
            // They have a pad here already, or one is on its way.
            Some(earlier)
                if subscription.place == Place::Unsent
                    && earlier.subscription.caller.channel == subscription.caller.channel =>
            {
                return;
            }
            Some(earlier) => earlier.is_busy,
            None => {
                make_room(&mut followers, subscription.caller.member);
                false
            }
        };
        let token = token.clone();
        followers.insert(slot, Follower { subscription, token, is_busy, paused_until: None });
    }

    pub fn remove(
        &self,
        key: TableKey,
        member: MemberId,
        surface: Surface,
    ) -> Option<Subscription> {
        Some(self.followers().remove(&(key, member, surface))?.subscription)
    }

    /// The tables that are followed, having dropped the followers whose tokens are about to expire.
    pub fn tables(&self) -> Vec<TableId> {
        let mut followers = self.followers();
        followers.retain(|_, follower| follower.token.arrived.elapsed() < FOLLOWED_FOR);
        let mut tables: Vec<_> = followers.values().map(|it| it.subscription.table).collect();
        tables.sort_unstable();
        tables.dedup();
        tables
    }

    /// Up to `most` that show an older revision, the oldest first. Each must be [`Self::release`]d.
    pub fn claim_behind(
        &self,
        revisions: &HashMap<TableId, Revision>,
        most: usize,
    ) -> Vec<Follower> {
        let mut followers = self.followers();
        let is_behind =
            |it: &Subscription| revisions.get(&it.table).is_some_and(|now| *now > it.revision);
        let mut behind: Vec<_> = followers
            .values_mut()
            .filter(|it| !it.is_busy && is_behind(&it.subscription))
            .filter(|it| it.paused_until.is_none_or(|until| until <= Instant::now()))
            .collect();
        behind.sort_unstable_by_key(|follower| revisions[&follower.subscription.table]);
        let claim = |follower: &mut Follower| {
            follower.is_busy = true;
            follower.clone()
        };
        behind.into_iter().take(most).map(claim).collect()
    }

    /// Leaves a follower alone for a while, unless a tap gives it a new token.
    pub fn pause(&self, claimed: &Follower, wait: Duration) {
        if let Some(follower) = self.followers().get_mut(&claimed.subscription.slot())
            && follower.token.id == claimed.token.id
        {
            follower.paused_until = Some(Instant::now() + wait);
        }
    }

    /// Records what a claimed follower shows now, or with `None` ends it.
    pub fn release(&self, claimed: &Follower, shown: Option<Subscription>) {
        let (mut followers, slot) = (self.followers(), claimed.subscription.slot());
        let Some(follower) = followers.get_mut(&slot) else { return };
        follower.is_busy = false;
        let is_same_tap = follower.token.id == claimed.token.id;
        match shown {
            Some(shown) if is_same_tap => follower.subscription = shown,
            None if is_same_tap => drop(followers.remove(&slot)),
            // A tap came in between, and this redraw may have overwritten its answer.
            Some(shown) => {
                let revision = &mut follower.subscription.revision;
                *revision = shown.revision.min(*revision);
            }
            None => {}
        }
    }

    fn followers(&self) -> MutexGuard<'_, HashMap<Slot, Follower>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn make_room(followers: &mut HashMap<Slot, Follower>, member: MemberId) {
    let is_own = |slot: &Slot| slot.1 == member;
    let has_most = followers.keys().filter(|slot| is_own(slot)).count() >= MAX_PER_MEMBER;
    if has_most || followers.len() >= MAX_FOLLOWERS {
        let candidates = followers.iter().filter(|(slot, _)| !has_most || is_own(slot));
        if let Some((&oldest, _)) = candidates.min_by_key(|(_, follower)| follower.token.arrived) {
            followers.remove(&oldest);
        }
    }
}
