//! `QIPAN_BACKUPS`, on either database.

use std::time::Duration;

use qipan::sandbox::StandIn;

use super::game_under_way;
use crate::common::database::Database;
use crate::common::timing::Timing;
use crate::e2e::server::{Server, config, eventually};
use crate::e2e::soak;

/// 2030-01-10, 12:00 UTC.
const NOON: i64 = 1_894_276_800_000;
const DAY: Duration = Duration::from_hours(24);
const MADE: &str = "made the daily backup";
const FAILED: &str = "failed, and is tried again in";
const SETTINGS: &[(&str, &str)] =
    &[("QIPAN_BACKUPS", "backups # daily"), ("QIPAN_HTTP", "127.0.0.1:0")];

/// A server whose bot has made the backup of January the 10th.
async fn start() -> Server {
    let discord = StandIn::start(config()).await.unwrap();
    let guild = discord.add_guild("club");
    let channel = discord.add_channel(guild, "games");
    let members =
        ["Ann", "Bob", "Cat"].map(|name| discord.actor(discord.add_member(name), channel));
    let timing = Timing::new();
    timing.set_clock(NOON);
    let server = Server::in_guild(discord, guild, members, Database::new().await, timing, SETTINGS);
    server.discord.wait_ready().await.unwrap();
    server.logs(MADE, 1).await;
    server
}

fn daily(day: u32) -> String {
    format!("qipan-daily-2030-01-{day:02}.db")
}

fn path(server: &Server, name: &str) -> std::path::PathBuf {
    server.folder.path().join("backups").join(name)
}

/// Waits until the folder holds the backups of these days, these other files, and its lock.
async fn folder_becomes(server: &Server, days: impl IntoIterator<Item = u32>, others: &[&str]) {
    let others = others.iter().chain(&[".qipan-daily.lock"]).map(ToString::to_string);
    let mut wanted: Vec<_> = days.into_iter().map(daily).chain(others).collect();
    wanted.sort();
    eventually(&format!("the folder holds {wanted:?}"), async || {
        let entries = path(server, "").read_dir().unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        names.iter().eq(wanted.iter().map(String::as_str))
    })
    .await;
}

async fn failures(server: &Server) -> u32 {
    let log = server.log();
    let address = log.rsplit_once("monitoring at ").unwrap().1.lines().next().unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let metrics = client.get(format!("{address}/metrics")).send().await.unwrap().text().await;
    let metrics = metrics.unwrap();
    let count =
        metrics.lines().find_map(|it| it.strip_prefix("qipan_errors_total{kind=\"backup\"} "));
    count.unwrap().parse().unwrap()
}

#[tokio::test]
async fn one_is_made_each_day_and_only_our_own_oldest_are_deleted() {
    let server = start().await;
    assert!(server.log().contains("created a new, empty database at"));
    game_under_way(&server).await;
    let others = [
        "qipan-2029-01-01.db",
        "qipan-daily-2029-1-1.db",
        "qipan-daily-2029-01-01.db.gz",
        "qipan-daily-2099-01-01.db",
    ];
    for name in (1..=5).map(daily).chain(others.map(String::from)) {
        std::fs::write(path(&server, &name), "older").unwrap();
    }
    server.timing.advance(DAY);
    folder_becomes(&server, [1, 2, 3, 4, 5, 10, 11], &others).await;
    server.timing.advance(2 * DAY);
    folder_becomes(&server, [2, 3, 4, 5, 10, 11, 13], &others).await;

    let copy = Database::sqlite();
    std::fs::copy(path(&server, &daily(11)), copy.path().unwrap()).unwrap();
    assert_eq!(soak::stored_games(&copy).await.len(), 1);
    assert_eq!(failures(&server).await, 0);
}

#[tokio::test]
async fn a_restart_clears_what_a_killed_backup_left_and_makes_no_second_one() {
    let mut server = start().await;
    folder_becomes(&server, [10], &[]).await;
    server.bot.kill();
    std::fs::create_dir(path(&server, ".qipan-partial-1")).unwrap();
    for name in [".qipan-partial-1/lock", ".qipan-partial-1/draft.db"] {
        std::fs::write(path(&server, name), "begun").unwrap();
    }
    server.restart().await;
    folder_becomes(&server, [10], &[]).await;
    server.timing.advance(DAY);
    server.logs(&daily(11), 1).await;
    assert_eq!(server.log().matches(MADE).count(), 2);
}

#[tokio::test]
async fn a_failure_is_counted_and_retried_while_play_goes_on() {
    let server = start().await;
    assert_eq!(failures(&server).await, 0);
    for day in 1..=6 {
        std::fs::write(path(&server, &daily(day)), "older").unwrap();
    }
    std::fs::create_dir(path(&server, &daily(11))).unwrap();
    server.timing.advance(DAY);
    server.logs(&format!("{FAILED} 1 min"), 1).await;
    server.timing.advance(Duration::from_mins(1));
    server.logs(&format!("{FAILED} 2 min"), 1).await;
    game_under_way(&server).await;
    assert!(failures(&server).await >= 2);
    assert!(path(&server, &daily(1)).exists(), "nothing is deleted until a new one is made");

    std::fs::remove_dir(path(&server, &daily(11))).unwrap();
    server.timing.advance(Duration::from_hours(1));
    folder_becomes(&server, [2, 3, 4, 5, 6, 10, 11], &[]).await;
}

#[tokio::test]
async fn processes_that_share_a_folder_make_one_between_them() {
    if Database::postgres_or_skip().await.is_none() {
        return;
    }
    let server = start().await;
    let _second = server.another_bot(SETTINGS);
    server.discord.wait_ready_after(1).await.unwrap();
    for day in 11..=13 {
        server.timing.advance(DAY);
        server.logs(&daily(day), 1).await;
        folder_becomes(&server, 10..=day, &[]).await;
    }
    let log = server.log();
    assert!(log.matches(MADE).count() == 4 && !log.contains(FAILED), "{log}");
}
