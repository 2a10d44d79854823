use std::collections::HashSet;

use super::moderation::ranked;
use super::*;

/// No other number in the database is this one.
const LEAVER: u64 = 424_242_424_242;

/// Gives a member a row in every table that can hold one.
async fn take_part(fixture: &Fixture, caller: Caller) {
    let (club, id) = (&fixture.club, caller.member.0);
    let won = fixture.beat("", [id, 2]).await;
    fixture.beat("", [2, id]).await;
    fixture.play(fixture.start(invitation(Banqi, ""), [2, id]).await, "a1 a2").await;
    club.open(caller, invitation(Hasami, "")).await.unwrap();
    club.set_preferences(caller, NO_NOTICES).await.unwrap();
    club.upload(caller, won.game()).await.unwrap();
    super::computer::solve(fixture, caller).await;
    super::tournaments::started(fixture, Format::Swiss, &[id, 5, 6]).await;
    club.exclude(member(9), caller.member, true).await.unwrap();
}

/// The tables that hold this value in any column whose name ends so.
async fn holding(fixture: &Fixture, suffix: &str, value: u64) -> HashSet<&'static str> {
    let (mut table, mut found) = ("", HashSet::new());
    for line in include_str!("../../../migrations/sqlite/0001_games.sql").lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["CREATE", "TABLE", name, _] => table = name,
            [column, ..] if column.ends_with(suffix) => {
                let sql = format!("SELECT COUNT(*) FROM {table} WHERE {column} = {value}");
                found.extend((fixture.database.number(&sql).await > 0).then_some(table));
            }
            _ => {}
        }
    }
    found
}

#[tokio::test]
async fn an_export_covers_every_table_and_a_deletion_leaves_no_trace() {
    let fixture = Fixture::new().await;
    Box::pin(take_part(&fixture, member(LEAVER))).await;
    let data = fixture.club.data_of(MemberId(LEAVER)).await.unwrap();
    let tables = holding(&fixture, "_id", LEAVER).await;
    assert_eq!(tables.len(), 11, "{tables:?}");
    for table in tables.into_iter().filter(|table| *table != "tournaments") {
        assert!(!data[table].as_array().unwrap().is_empty(), "{table}");
    }
    assert!(!data["games"][2].to_string().contains("Layout"), "that game is still running");

    fixture.club.forget(MemberId(LEAVER)).await.unwrap();
    assert_eq!(holding(&fixture, "_id", LEAVER).await, HashSet::new());
    let kept = fixture.club.profile(member(2), MemberId(2), 0).await.unwrap();
    assert_eq!(kept.recent.len(), 3);
    assert!(kept.recent.iter().all(|table| table.opponent_of(MemberId(2)).unwrap().is_anonymous()));
    let listed = ranked(&fixture, Period::All, None).await;
    assert_eq!(
        (listed[0].member, listed[0].results),
        (MemberId(2), Results { wins: 2, draws: 0, losses: 1 })
    );
    assert!(listed.iter().all(|placed| !placed.member.is_anonymous()));

    // Working the ratings out again still counts the anonymous player's games.
    let extra = fixture.beat("", [7, 8]).await;
    fixture.club.void(member(9), extra.number).await.unwrap();
    assert_eq!(ranked(&fixture, Period::All, None).await, listed);
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_the_bot_unless_it_comes_back() {
    let fixture = Fixture::new().await;
    let (club, guild) = (&fixture.club, member(1).guild);
    Box::pin(take_part(&fixture, member(LEAVER))).await;
    let other = Caller { guild: GuildId(2), channel: ChannelId(20), ..member(1) };
    club.set_variant(other, Banqi.default_rules()).await.unwrap();
    let everything = holding(&fixture, "guild_id", 1).await;
    let after = async |days: Millis| {
        fixture.wait(days * DAY);
        club.clean_up().await.unwrap();
        holding(&fixture, "guild_id", 1).await
    };
    club.record_presence(guild, false).await.unwrap();
    assert_eq!(after(29).await, everything);
    club.record_presence(guild, true).await.unwrap();
    club.record_servers((0, 1), &HashSet::new()).await.unwrap();
    assert_eq!(after(31).await, everything);

    club.record_servers((0, 1), &[other.guild].into()).await.unwrap();
    assert_eq!(after(30).await, HashSet::new());
    assert_eq!(fixture.database.number("SELECT COUNT(*) FROM entrants").await, 0);
    assert_eq!(club.variant(other, Banqi).await.unwrap().1, Source::Here);
}
