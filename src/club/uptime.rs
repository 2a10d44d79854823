//! When members could play. Time in which they could not is charged to nobody.
//!
//! Each process records the spans in which its shards were connected and the database took
//! writes. Nothing is updated after an outage: a clock adds up the spans when it is next read.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::time::SECOND;
use super::{Club, Millis, Result, Table};
use crate::store::{Session, UptimeSpan};
use crate::timing::TIMING;

/// This process's latest span for each of its shards.
#[derive(Default)]
pub(super) struct Uptime(Mutex<Vec<UptimeSpan>>);

pub(super) struct Availability {
    /// How much of the time the table's server was served.
    pub up: Millis,
    pub is_up: bool,
}

impl Uptime {
    fn own(&self) -> MutexGuard<'_, Vec<UptimeSpan>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn since_clock_read(
        &self,
        db: &mut Session,
        table: &Table,
        now: Millis,
    ) -> Result<Availability> {
        let serves = |span: &&UptimeSpan| {
            table.guild.shard_key() % i64::from(span.shards) == i64::from(span.shard)
                && now - span.until <= TIMING.outage_after.millis()
        };
        let own =
            self.own().iter().find(serves).map(|span| UptimeSpan { until: now, ..span.clone() });
        if own.as_ref().is_some_and(|span| span.since <= table.clock_read_at) {
            return Ok(Availability { up: (now - table.clock_read_at).max(0), is_up: true });
        }
        let mut spans = db
            .uptime(table.guild, table.clock_read_at.min(now - TIMING.outage_after.millis()))
            .await?;
        spans.extend(own);
        spans.sort_by_key(|span| span.since);
        let (mut up, mut counted_to) = (0, table.clock_read_at);
        for span in &spans {
            let (from, to) = (span.since.max(counted_to), span.until.min(now));
            up += (to - from).max(0);
            counted_to = counted_to.max(to);
        }
        Ok(Availability {
            up,
            is_up: spans.iter().any(|span| now - span.until <= TIMING.outage_after.millis()),
        })
    }
}

impl Club {
    /// Records that these shards, of `shards` in all, are connected. Call it every few seconds.
    pub async fn record_uptime(&self, connected: &[u32], shards: u32) -> Result<()> {
        let now = self.clock.now();
        let extend = |&shard: &u32| {
            let own = self.uptime.own();
            let last = own.iter().find(|span| {
                span.shard == shard && now - span.until <= TIMING.outage_after.millis()
            });
            UptimeSpan { shard, shards, since: last.map_or(now, |span| span.since), until: now }
        };
        let spans: Vec<_> = connected.iter().map(extend).collect();
        let mut tx = self.store.write().await?;
        for span in &spans {
            tx.put(span).await?;
        }
        tx.commit().await?;
        let mut own = self.uptime.own();
        own.retain(|span| !connected.contains(&span.shard) && now - span.since < SECOND);
        own.extend(spans);
        Ok(())
    }

    /// Starts a shard's span ahead of the next heartbeat, since members can play on it already.
    pub fn record_connected(&self, shard: u32, shards: u32) {
        let (now, mut own) = (self.clock.now(), self.uptime.own());
        own.retain(|span| span.shard != shard);
        own.push(UptimeSpan { shard, shards: shards.max(1), since: now, until: now });
    }
}
