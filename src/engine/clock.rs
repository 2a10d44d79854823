//! Counts a search's nodes, and tells it when to stop.

use std::time::{Duration, Instant};

pub struct Clock {
    deadline: Option<Instant>,
    max_nodes: u64,
    nodes: u64,
    stopped: bool,
}

impl Clock {
    /// Some tens of microseconds of search.
    const NODES_PER_CHECK: u64 = 64;

    /// A time that would overflow the deadline means no limit.
    pub fn new(time: Duration, max_nodes: u64) -> Self {
        // Leaves time to unwind the search and return.
        let time = time.saturating_sub((time / 16).min(Duration::from_millis(1)));
        Self { deadline: Instant::now().checked_add(time), max_nodes, nodes: 0, stopped: false }
    }

    /// Counts a node. True once the search must stop.
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(Self::NODES_PER_CHECK) {
            self.stopped |= self.nodes >= self.max_nodes || self.time_left().is_zero();
        }
        self.stopped
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()))
    }

    pub const fn stopped(&self) -> bool {
        self.stopped
    }

    pub const fn nodes(&self) -> u64 {
        self.nodes
    }
}
