//! A member's direct messages, as a server of their own.

use super::*;
use crate::engine::Level;

fn in_dm(id: u64) -> Caller {
    Caller { guild: GuildId::direct(MemberId(id)), channel: ChannelId(77), ..member(id) }
}

#[tokio::test]
async fn a_dm_that_an_older_release_marked_as_left_is_not_purged() {
    let fixture = Fixture::new().await;
    let practice =
        Invitation { level: Level::new(1), opponent: Some(MemberId(9)), ..Invitation::to(Banqi) };
    let table = fixture.club.open(in_dm(1), practice).await.unwrap();
    fixture.club.record_presence(in_dm(1).guild, false).await.unwrap();
    fixture.wait(31 * DAY);
    fixture.club.clean_up().await.unwrap();
    assert!(fixture.club.table(table.id).await.unwrap().is_some());
    assert_eq!(fixture.database.number("SELECT COUNT(left_at) FROM servers").await, 0);
}

#[test]
fn a_dms_clock_runs_with_shard_zero() {
    assert_eq!(in_dm(7 << 22).guild.shard_key(), 0);
    assert_eq!(GuildId(7 << 22).shard_key(), 7);
}
