//! Decides which channel the outbox serves next: those where a member is waiting, then the others
//! in turn. A channel has one request at a time.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use hashlink::LinkedHashSet;

use crate::club::{ChannelId, Urgency};

/// Channels served at once, for each urgency. It bounds memory, since each may hold a PNG.
const MAX_SERVED: usize = 128;
/// Routine requests under way at once. An awaited one queues behind them at the global rate limit.
const MAX_ROUTINE: usize = 8;
/// A routine request that takes longer stops counting, so that stuck channels delay no others.
const STUCK_AFTER: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct ChannelQueue {
    awaited: LinkedHashSet<ChannelId>,
    routine: LinkedHashSet<ChannelId>,
    served: HashMap<ChannelId, (Urgency, Instant)>,
}

impl ChannelQueue {
    /// A channel that is queued already keeps its place.
    pub fn push(&mut self, channel: ChannelId, urgency: Urgency) {
        let queue = match urgency {
            Urgency::Awaited => &mut self.awaited,
            Urgency::Routine => &mut self.routine,
        };
        if !queue.contains(&channel) {
            queue.insert(channel);
        }
    }

    /// The channel to serve now, if there is room. It must then be [`Self::release`]d.
    pub fn pop(&mut self, now: Instant) -> Option<(ChannelId, Urgency)> {
        let (channel, urgency) = [Urgency::Awaited, Urgency::Routine]
            .into_iter()
            .find_map(|urgency| Some((self.pop_at(urgency, now)?, urgency)))?;
        self.served.insert(channel, (urgency, now));
        Some((channel, urgency))
    }

    fn pop_at(&mut self, urgency: Urgency, now: Instant) -> Option<ChannelId> {
        let starts = self.served.values().filter(|it| it.0 == urgency).map(|it| it.1);
        let moving = starts.clone().filter(|start| now - *start < STUCK_AFTER).count();
        let queue = match urgency {
            _ if starts.count() >= MAX_SERVED => return None,
            Urgency::Routine if moving >= MAX_ROUTINE => return None,
            Urgency::Routine => &mut self.routine,
            Urgency::Awaited => &mut self.awaited,
        };
        let channel = *queue.iter().find(|channel| !self.served.contains_key(channel))?;
        queue.take(&channel)
    }

    pub fn release(&mut self, channel: ChannelId) {
        self.served.remove(&channel);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flooded() -> ChannelQueue {
        let mut queue = ChannelQueue::default();
        (0..300).for_each(|id| queue.push(ChannelId(id), Urgency::Routine));
        queue
    }

    fn started(queue: &mut ChannelQueue, now: Instant) -> Vec<u64> {
        std::iter::from_fn(|| queue.pop(now)).map(|(channel, _)| channel.0).collect()
    }

    #[test]
    fn every_channel_is_served_once_before_any_is_served_twice() {
        let (mut queue, now, mut order) = (flooded(), Instant::now(), Vec::new());
        while order.len() < 600 {
            for id in started(&mut queue, now) {
                order.push(id);
                queue.release(ChannelId(id));
                queue.push(ChannelId(id), Urgency::Routine);
            }
            (0..300).for_each(|id| queue.push(ChannelId(id), Urgency::Routine));
        }
        assert!(order.into_iter().take(600).eq((0..300).chain(0..300)));
    }

    #[test]
    fn a_waiting_member_is_served_at_once_however_many_channels_are_stuck() {
        let (mut queue, now) = (flooded(), Instant::now());
        let counts: Vec<_> =
            (0..20).map(|round| started(&mut queue, now + STUCK_AFTER * round).len()).collect();
        assert_eq!(counts, [&[MAX_ROUTINE; 16][..], &[0; 4]].concat());

        let later = now + STUCK_AFTER * 20;
        for id in [0, 299, 1000] {
            queue.push(ChannelId(id), Urgency::Awaited);
        }
        assert_eq!(started(&mut queue, later), [299, 1000]);
        queue.release(ChannelId(0));
        assert_eq!(queue.pop(later), Some((ChannelId(0), Urgency::Awaited)));
    }
}
