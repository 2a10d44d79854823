//! Days in a row on which a daily puzzle was solved, by a member or by anybody in a server.
//!
//! A change of time zone moves the date by up to two days. So a streak keeps the zone of its last
//! day: it lasts as long as either zone allows, and grows only once one of them has a new day.

use crate::club::{GuildId, MemberId, Millis, Result, Zone};
use crate::store::{ServerRow, Session, StreakRow, Tx};

/// Stands for a whole server. Discord never gives this id.
pub(in crate::club) const EVERYONE: MemberId = MemberId(0);

fn zone_of(streak: &StreakRow) -> Zone {
    Zone::read(streak.zone.as_deref())
}

/// The last day whose puzzle extends it.
fn last_chance(streak: &StreakRow, zone: &Zone) -> i64 {
    let lapses_at = zone_of(streak).moment(streak.day + 2, 0);
    zone.day(lapses_at - 1).max(streak.day + 1)
}

/// Its length, while it can still be added to.
pub(in crate::club) fn length(streak: &StreakRow, zone: &Zone, now: Millis) -> u32 {
    if zone.day(now) <= last_chance(streak, zone) { streak.length } else { 0 }
}

pub(in crate::club) async fn current(
    db: &mut Session,
    guild: GuildId,
    member: MemberId,
    now: Millis,
) -> Result<u32> {
    let zone = Zone::of(&db.server(guild).await?);
    Ok(length(&db.streak(guild, member).await?, &zone, now))
}

/// Counts the solution of this day's puzzle. The server must be locked.
pub(super) async fn extend(
    tx: &mut Tx,
    server: &ServerRow,
    member: MemberId,
    (day, now): (i64, Millis),
) -> Result<()> {
    let (streak, zone) = (tx.streak(server.guild, member).await?, Zone::of(server));
    if day <= streak.day {
        return Ok(());
    }
    let is_same_day = zone_of(&streak).day(now) <= streak.day
        && streak.solved_at.is_some_and(|solved_at| zone.day(solved_at) >= day);
    let kept = if day <= last_chance(&streak, &zone) { streak.length } else { 0 };
    let length = kept + u32::from(!is_same_day);
    // An older process lengthens a streak without its best.
    let best = streak.best.max(streak.length).max(length);
    let zone = server.zone.clone();
    Ok(tx.put(&StreakRow { day, length, best, solved_at: Some(now), zone, ..streak }).await?)
}
