use std::collections::HashSet;
use std::path::Path;

use super::moderation::ranked;
use super::rerating::assert_ratings_follow_from_games;
use super::*;
use crate::club::chores::Chore;
use crate::club::testing::history::copies_of_first_game;
use crate::testing::files_under;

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
    let (upload, _) = crate::club::Upload::read(&won.record([None, None]).to_string()).unwrap();
    club.upload(caller, &upload).await.unwrap();
    super::puzzles::solve(fixture, caller).await;
    club.next_puzzle(caller, Banqi).await.unwrap();
    let lesson = Lesson::get(crate::rules::Rules::parse(Banqi, "blind").unwrap(), 4).unwrap();
    club.note_lesson(caller.member, &lesson).await.unwrap();
    club.review(caller, at(&won), |_, _| ()).await.unwrap();
    super::tournaments::started(fixture, Format::Swiss, &[id, 5, 6]).await;
    club.exclude(member(9), caller.member, true).await.unwrap();
}

/// The tables that hold this value in any column whose name ends so.
async fn holding(fixture: &Fixture, suffix: &str, value: u64) -> HashSet<String> {
    let (mut table, mut found) = ("", HashSet::new());
    let files = files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations/sqlite"));
    let schema: String = files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    for line in schema.lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["CREATE", "TABLE", name, _] => table = name,
            [column, ..] if column.ends_with(suffix) => {
                let sql = format!("SELECT COUNT(*) FROM {table} WHERE {column} = {value}");
                found.extend((fixture.database.number(&sql).await > 0).then(|| table.to_owned()));
            }
            _ => {}
        }
    }
    found
}

async fn exported(fixture: &Fixture, id: u64) -> serde_json::Value {
    let export = fixture.club.export(MemberId(id), ExportPart::FIRST, 1 << 20).await.unwrap();
    assert!(!export.is_gzip && export.next.is_none());
    serde_json::from_slice(&export.bytes).unwrap()
}

#[tokio::test]
async fn an_export_covers_every_table_and_a_deletion_leaves_no_trace() {
    let fixture = Fixture::new().await;
    Box::pin(take_part(&fixture, member(LEAVER))).await;
    let data = exported(&fixture, LEAVER).await;
    let tables = holding(&fixture, "_id", LEAVER).await;
    assert_eq!(tables.len(), 15, "{tables:?}");
    for table in tables {
        assert!(!data[&table].as_array().unwrap().is_empty(), "{table}");
    }
    assert_eq!(data["streaks"][0]["best"], 1);
    assert!(data["ratings"][0].get("played_at").is_some());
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
    club.set_variant(other, Banqi.default_rules(), Scope::Channel).await.unwrap();
    let plan = DailyPlan { channel: ChannelId(10), hour: 9, game: Banqi };
    club.set_daily_plan(member(9), Some(plan)).await.unwrap();
    let chores = "INSERT INTO reratings VALUES (1, 'banqi', 1, 'drafting', 0, 0, 0);
        INSERT INTO erasures VALUES (1, 2, -2); INSERT INTO pair_counts VALUES (0, 1, 0, 0, 1)";
    fixture.database.execute(chores).await;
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

#[tokio::test]
async fn no_deletion_gives_a_pair_more_rated_games_that_day() {
    for leavers in [&[1][..], &[2], &[1, 2], &[2, 2, 1]] {
        let fixture = Fixture::new().await;
        let mut rated = Vec::new();
        for game in 0..5 {
            let table = fixture.start(invitation(Banqi, ""), [1, 2]).await;
            let table = fixture.play(table, "a1 h4").await;
            // The deletion resigns the others.
            if game == 0 {
                fixture.club.resign(member(1), at(&table)).await.unwrap();
            }
            for &leaver in leavers {
                fixture.club.forget(MemberId(leaver)).await.unwrap();
            }
            rated.push(fixture.latest(&table).await.rated_order().is_some());
        }
        assert_eq!(rated, [true, true, true, false, false], "{leavers:?}");
        assert!(fixture.start(invitation(Banqi, ""), [1, 3]).await.is_rated());
    }
}

#[tokio::test]
async fn a_pairs_count_is_exported_and_lasts_until_midnight() {
    let fixture = Fixture::new().await;
    fixture.beat("", [LEAVER, 2]).await;
    fixture.wait(DAY);
    fixture.beat("", [LEAVER, 2]).await;
    fixture.club.forget(MemberId(LEAVER)).await.unwrap();
    assert_eq!(exported(&fixture, LEAVER).await["pair_counts"][0]["games"], 1);
    assert!(!exported(&fixture, 2).await.to_string().contains(&LEAVER.to_string()));
    for (wait, kept) in [(DAY / 2 - SECOND, 1), (SECOND, 0)] {
        fixture.wait(wait);
        fixture.club.forget_pair_counts().await.unwrap();
        assert_eq!(fixture.database.number("SELECT COUNT(*) FROM pair_counts").await, kept);
    }
}

#[tokio::test]
async fn a_deletion_cancels_the_members_own_challenges_and_declines_those_of_others() {
    let fixture = Fixture::new().await;
    let to = |id| Invitation { opponent: Some(MemberId(id)), ..invitation(Banqi, "") };
    let sent = fixture.club.open(member(1), to(2)).await.unwrap();
    let received = fixture.club.open(member(2), to(1)).await.unwrap();
    fixture.club.forget(MemberId(1)).await.unwrap();
    assert_eq!(fixture.latest(&sent).await.stage(), Stage::Closed(Ending::Cancelled));
    assert_eq!(fixture.latest(&received).await.stage(), Stage::Closed(Ending::Declined));
}

#[tokio::test]
async fn a_long_deletion_goes_in_batches_and_keeps_one_anonymous_id_when_it_is_resumed() {
    let fixture = Fixture::new().await;
    let (club, leaver) = (&fixture.club, MemberId(LEAVER));
    fixture.beat("", [LEAVER, 2]).await;
    fixture.database.execute(&copies_of_first_game(200, [&leaver.to_string(), "1 + n"])).await;
    let rivals = "INSERT INTO rivals SELECT 1, host_id, guest_id, 1, 0, 0 FROM games WHERE id > 2
        UNION SELECT 1, guest_id, host_id, 0, 0, 1 FROM games WHERE id > 2";
    fixture.database.execute(rivals).await;
    club.void(member(9), 2).await.unwrap();

    club.begin_erasures(leaver).await.unwrap();
    assert_eq!(club.erase_some(GuildId(1), leaver).await.unwrap(), Chore::Unfinished);
    assert_eq!(fixture.database.number("SELECT COUNT(*) FROM games WHERE host_id < 0").await, 32);
    assert_eq!(exported(&fixture, LEAVER).await["erasures"][0]["guild_id"], "1");

    let (first, second) = tokio::join!(biased; club.forget(leaver), club.forget(leaver));
    assert_eq!([refusal(first), refusal(second)], ["accepted", "limit-one-at-a-time"]);
    assert_eq!(holding(&fixture, "_id", LEAVER).await, HashSet::new());
    assert_eq!(fixture.database.number("SELECT COUNT(DISTINCT host_id) FROM games").await, 1);
    assert_ratings_follow_from_games(&fixture).await;
}

#[tokio::test]
async fn a_damaged_game_holds_up_neither_an_export_nor_a_deletion() {
    let fixture = Fixture::new().await;
    fixture.start(invitation(Banqi, ""), [LEAVER, 2]).await;
    fixture.beat("", [LEAVER, 2]).await;
    fixture.database.execute("UPDATE games SET steps = 'nonsense' WHERE number = 1").await;
    assert_eq!(exported(&fixture, LEAVER).await["games"][0]["table"], 2);
    fixture.club.forget(MemberId(LEAVER)).await.unwrap();
    assert_eq!(holding(&fixture, "_id", LEAVER).await, HashSet::new());
}

#[tokio::test]
async fn a_member_has_one_export_at_a_time_and_a_long_one_misses_no_game() {
    let fixture = Fixture::new().await;
    fixture.beat("", [1, 2]).await;
    fixture.database.execute(&copies_of_first_game(600, ["1 + n % 2", "2 - n % 2"])).await;
    let again = fixture.club.export(MemberId(1), ExportPart::FIRST, 1 << 20);
    let (data, again) = tokio::join!(biased; exported(&fixture, 1), again);
    assert_eq!(refusal(again), "limit-one-at-a-time");
    let tables = data["games"].as_array().unwrap().iter().map(|game| game["table"].as_u64());
    assert!(tables.eq((1..=601).map(Some)));
}
