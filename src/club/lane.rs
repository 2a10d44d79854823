//! A bound on one kind of long work, in which each member has one place.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::MemberId;
use crate::words::{Phrase, phrase};

type Members = Arc<Mutex<HashSet<MemberId>>>;

/// Members take turns in the order in which they came.
pub struct Lane {
    members: Members,
    turn: Arc<Semaphore>,
    max_members: usize,
}

/// A member's place in a lane, which is given up when this is dropped.
pub struct Ticket {
    members: Members,
    member: MemberId,
    turn: Option<OwnedSemaphorePermit>,
}

fn lock(members: &Members) -> MutexGuard<'_, HashSet<MemberId>> {
    members.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Lane {
    /// `at_once` members are served together, and up to `max_members` are served or waiting.
    pub fn new(at_once: usize, max_members: usize) -> Self {
        Self { members: Members::default(), turn: Arc::new(Semaphore::new(at_once)), max_members }
    }

    /// Waits for the member's turn. Refuses at once if they have a place already, or none is free.
    pub async fn enter(&self, member: MemberId) -> Result<Ticket, Phrase> {
        let mut ticket = self.reserve(member)?;
        ticket.turn = Arc::clone(&self.turn).acquire_owned().await.ok();
        Ok(ticket)
    }

    fn reserve(&self, member: MemberId) -> Result<Ticket, Phrase> {
        let mut members = lock(&self.members);
        if members.contains(&member) {
            return Err(phrase!("limit-one-at-a-time"));
        }
        if members.len() >= self.max_members {
            return Err(phrase!("computer-busy"));
        }
        members.insert(member);
        Ok(Ticket { members: Arc::clone(&self.members), member, turn: None })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        lock(&self.members).remove(&self.member);
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn each_member_has_one_place_and_waits_for_their_turn() {
        let lane = Lane::new(1, 2);
        let refusal = async |member| lane.enter(MemberId(member)).await.err().map(|it| it.key);
        let first = lane.enter(MemberId(1)).await.unwrap();
        assert_eq!(refusal(1).await, Some("limit-one-at-a-time"));

        let mut second = pin!(lane.enter(MemberId(2)));
        assert!(second.as_mut().now_or_never().is_none());
        assert_eq!(refusal(3).await, Some("computer-busy"));

        drop(first);
        drop(second.await.unwrap());
        assert_eq!(refusal(1).await, None);
    }
}
