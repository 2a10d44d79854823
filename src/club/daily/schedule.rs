//! When each server's post is due. It is claimed under the server's lock, in the transaction that
//! queues it, so that a day has one whatever restarts and however many processes run.

use futures_util::future::join_all;

use super::hour_of;
use crate::club::time::DAY;
use crate::club::{Club, GuildId, Millis, OutboxEntry, Result, Zone};
use crate::store::{DailyRow, Tx};

const PAUSE_AFTER: Millis = 7 * DAY;
/// Servers in one pass, which share a commit. At four passes a second, their posts take a third of
/// Discord's global limit.
const BATCH: u32 = 4;
/// No more are queued while this many wait, so that a turn's notice never waits behind thousands.
const MAX_WAITING: i64 = 8;

/// The first day that is not over and has had no post. The last post also counts for the day that
/// its moment has in this zone, which may be new.
fn next_day(row: &DailyRow, zone: &Zone, now: Millis) -> i64 {
    zone.day(now).max(row.day.max(zone.day(row.posted_at)) + 1)
}

/// Call it after a server's time zone has changed, in the same transaction.
pub(in crate::club) async fn reschedule(tx: &mut Tx, guild: GuildId, now: Millis) -> Result<()> {
    let Some(row) = tx.daily_post(guild).await? else { return Ok(()) };
    let zone = Zone::of(&tx.server(guild).await?);
    let due_at = row.channel.map(|_| zone.moment(next_day(&row, &zone, now), hour_of(&row)));
    Ok(tx.put(&DailyRow { due_at, ..row }).await?)
}

impl Club {
    /// Queues the posts of a few of the servers whose hour has come.
    pub async fn queue_daily_posts(&self) -> Result<()> {
        let (mut db, now) = (self.store.read().await?, self.clock.now());
        let due = db.servers_due_a_post(now, BATCH).await?;
        if due.is_empty() || db.daily_posts_waiting(now).await? >= MAX_WAITING {
            return Ok(());
        }
        drop(db);
        let batch = join_all(due.into_iter().map(|guild| self.queue_daily_post(guild)));
        self.pace.in_turn(batch).await.into_iter().collect()
    }

    async fn queue_daily_post(&self, guild: GuildId) -> Result<()> {
        let (mut tx, now) = (self.write_in_server(guild).await?, self.clock.now());
        let is_due = |row: &DailyRow| row.due_at.is_some_and(|due| due <= now);
        let Some(mut row) = tx.daily_post(guild).await?.filter(is_due) else { return Ok(()) };
        let server = tx.server(guild).await?;
        let (zone, hour) = (Zone::of(&server), hour_of(&row));
        let mut day = next_day(&row, &zone, now);
        // After an outage, today's hour may be still to come.
        if zone.moment(day, hour) <= now {
            row.played_at = row.played_at.max(tx.last_played_at(guild).await?);
            let is_idle = now - row.played_at >= PAUSE_AFTER;
            let is_wanted = server.left_at.is_none() && !(is_idle && row.paused);
            if let Some(channel) = row.channel.filter(|_| is_wanted) {
                tx.queue(OutboxEntry::PostDaily { channel, guild, day }, now).await?;
                (row.day, row.posted_at, row.paused) = (day, now, is_idle);
            }
            day += 1;
        }
        row.due_at = row.channel.map(|_| zone.moment(day, hour));
        tx.put(&row).await?;
        Ok(tx.commit().await?)
    }

    /// Discord refused this day's post. It is not tried again, unless a moderator changes the plan
    /// that day.
    pub async fn record_daily_post_refused(&self, guild: GuildId, day: i64) -> Result<()> {
        let mut tx = self.write_in_server(guild).await?;
        if let Some(row) = tx.daily_post(guild).await?.filter(|row| row.day == day) {
            tx.put(&DailyRow { day: day - 1, posted_at: 0, ..row }).await?;
        }
        Ok(tx.commit().await?)
    }
}
