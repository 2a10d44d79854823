//! When members could play. Time in which they could not is charged to nobody.
//!
//! Each process records the spans in which its shards were connected and the database took
//! writes. Nothing is updated after an outage: a clock adds up the spans when it is next read.
//! A connection can go deaf with no sign, so a span ends where its shard last heard from Discord.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::time::SECOND;
use super::{Club, Millis, Result, Table};
use crate::store::{Session, UptimeSpan};
use crate::timing::TIMING;

#[derive(Default)]
pub(super) struct Uptime {
    /// This process's latest span for each of its shards.
    own: Mutex<Vec<UptimeSpan>>,
    /// When each of them last had an event or a heartbeat's acknowledgement.
    heard: Mutex<HashMap<u32, Instant>>,
}

pub(super) struct Availability {
    /// How much of the time the table's server was served.
    pub up: Millis,
    pub is_up: bool,
}

impl Uptime {
    fn own(&self) -> MutexGuard<'_, Vec<UptimeSpan>> {
        self.own.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn heard(&self) -> MutexGuard<'_, HashMap<u32, Instant>> {
        self.heard.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn heard_at(&self, shard: u32, now: Millis) -> Millis {
        now - self.heard().get(&shard).map_or(0, |heard| heard.elapsed().as_millis() as Millis)
    }

    /// The span up to when its shard was last heard, unless there was an outage in between.
    fn extended(&self, span: &UptimeSpan, now: Millis) -> Option<UptimeSpan> {
        let heard_at = self.heard_at(span.shard, now);
        ((heard_at - span.until).abs() <= TIMING.outage_after.millis())
            .then(|| UptimeSpan { until: heard_at.max(span.since), ..span.clone() })
    }

    pub async fn since_clock_read(
        &self,
        db: &mut Session,
        table: &Table,
        now: Millis,
    ) -> Result<Availability> {
        let serves = |span: &&UptimeSpan| {
            table.guild.shard_key() % i64::from(span.shards) == i64::from(span.shard)
        };
        let is_recent = |span: &UptimeSpan| now - span.until <= TIMING.outage_after.millis();
        let own = self.own().iter().find(serves).and_then(|span| self.extended(span, now));
        if let Some(span) = &own
            && span.since <= table.clock_read_at
            && is_recent(span)
        {
            return Ok(Availability { up: (span.until - table.clock_read_at).max(0), is_up: true });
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
        Ok(Availability { up, is_up: spans.iter().any(is_recent) })
    }
}

impl Club {
    /// Records that these shards, of `shards` in all, are connected. Call it every few seconds.
    pub async fn record_uptime(&self, connected: &[u32], shards: u32) -> Result<()> {
        let now = self.clock.now();
        let extend = |&shard: &u32| {
            let own = self.uptime.own();
            let last = own.iter().find(|span| span.shard == shard);
            last.and_then(|span| self.uptime.extended(span, now)).unwrap_or_else(|| {
                let heard_at = self.uptime.heard_at(shard, now);
                UptimeSpan { shard, shards, since: heard_at, until: heard_at }
            })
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

    /// A shard has had an event, or a heartbeat's acknowledgement.
    pub fn record_heard(&self, shard: u32) {
        self.uptime.heard().insert(shard, Instant::now());
    }

    /// The time since then.
    pub fn silence(&self, shard: u32) -> Option<Duration> {
        self.uptime.heard().get(&shard).map(Instant::elapsed)
    }

    /// Starts a shard's span ahead of the next heartbeat, since members can play on it already.
    pub fn record_connected(&self, shard: u32, shards: u32) {
        let (now, mut own) = (self.clock.now(), self.uptime.own());
        own.retain(|span| span.shard != shard);
        own.push(UptimeSpan { shard, shards: shards.max(1), since: now, until: now });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::testing::{Fixture, invitation};
    use crate::club::{Ending, Invitation, MessageId, Shown, Stage};
    use crate::rules::GameKind;

    #[tokio::test]
    async fn a_clock_stops_where_its_shard_was_last_heard() {
        let fixture = Fixture::new().await;
        let club = &fixture.club;
        let timed = Invitation { clock: "1+0".parse().ok(), ..invitation(GameKind::Hasami, "") };
        let table = fixture.play(fixture.start(timed, [1, 2]).await, "a2-a3 a8-a7").await;
        club.record_shown(&table, Shown::Posted(MessageId(7))).await.unwrap();
        club.record_connected(0, 1);
        let pass = async |seconds: u64, silent: u64| {
            fixture.wait(seconds as Millis * SECOND);
            let heard = Instant::now().checked_sub(Duration::from_secs(silent)).unwrap();
            club.uptime.heard().insert(0, heard);
            club.record_uptime(&[0], 1).await.unwrap();
            fixture.run_due().await;
            fixture.latest(&table).await.stage()
        };
        for _ in 0..29 {
            pass(2, 0).await;
        }
        // It goes deaf with two seconds left, and nobody has noticed when they are over.
        assert_eq!(pass(4, 4).await, Stage::Playing);
        assert_eq!(pass(10, 14).await, Stage::Playing);
        assert_eq!(pass(1, 0).await, Stage::Playing);
        pass(5, 0).await;
        assert_eq!(pass(5, 0).await, Stage::Finished(Ending::Time));
    }
}
