//! Several processes on one PostgreSQL database. Without `QIPAN_TEST_POSTGRES` these are skipped.

use std::time::Duration;

use qipan::sandbox::{BOT, Config, Effect, Fault, Request, Route};

use super::server::{Server, TIMEOUT, config, eventually, public};
use super::soak::{self, Crowd};
use crate::common::bot::{Bot, output, qipan_on};
use crate::common::database::Database;

const FIRST: &[(&str, &str)] = &[("QIPAN_SHARDS", "0/2")];
const SECOND: &[(&str, &str)] = &[("QIPAN_SHARDS", "1/2")];

/// Two processes that start together on an empty database, each with a server full of players.
async fn two_under_load(database: Database) -> (Server, Bot, Crowd) {
    let server = Server::launch(database, Config { shards: 2, ..soak::config() }, FIRST).await;
    let second = server.another_bot(SECOND);
    server.discord.wait_ready().await.unwrap();
    let guilds = [server.guild, server.discord.add_guild("on the second shard")];
    let crowd = Crowd::start(&server.discord, &guilds, 3);
    crowd.wait_for_steps(0, 20).await;
    crowd.wait_for_steps(1, 20).await;
    (server, second, crowd)
}

fn requests(server: &Server, is_wanted: impl Fn(&Request) -> bool) -> usize {
    server.discord.requests().into_iter().filter(is_wanted).count()
}

#[tokio::test]
async fn either_of_two_shards_can_be_killed_under_load() {
    let Some(database) = Database::postgres_or_skip().await else { return };
    let (mut server, mut second, crowd) = two_under_load(database).await;
    server.bot.kill();
    crowd.wait_for_steps(1, 10).await;
    server.restart().await;
    crowd.retry();
    crowd.wait_for_steps(0, 10).await;

    // This one stays dead, so the other must deliver what it left in the outbox.
    second.kill();
    crowd.wait_for_steps(0, 10).await;
    let channels = crowd.stop().await;
    server.timing.expire_leases();
    soak::audit(&server.database, channels).await;
}

#[tokio::test]
async fn a_dead_processes_outbox_clocks_and_computer_moves_are_taken_over() {
    let Some(database) = Database::postgres_or_skip().await else { return };
    let mut server = Server::launch(database, Config { shards: 2, ..config() }, FIRST).await;
    server.logs("connected as", 1).await;
    let [stuck, slow, solo] =
        ["outbox", "clock", "computer"].map(|name| server.discord.add_channel(server.guild, name));

    // It dies with an outbox entry claimed, a clock running out and a search under way.
    let resigned = server.settled_game(stuck).await;
    server.discord.inject(Fault::on(Route::EditMessage, Effect::Hang).in_channel(stuck));
    server.resign_by_button(&resigned).await;
    let hangs = |_: &_| requests(&server, |request| request.status == 0) > 0;
    server.discord.wait_until(hangs, TIMEOUT).await.unwrap();
    let timed = server.taps(server.settled_game(slow).await, &["a1", "b1"]).await;
    let has_heartbeat = async || server.database.number("SELECT COUNT(*) FROM uptime").await > 0;
    eventually("its uptime is on record", has_heartbeat).await;
    let ann = server.in_channel(&server.ann, solo);
    let board = public(&ann.command("play", &[("game", "hasami"), ("level", "8")]).await);
    let board = server.message_when(board.id, |board| board.mentions()[0] == ann.member).await;
    let step = ann.autocomplete("move", &[], "move").await.choices.remove(0).name;
    server.timing.set("move_time", Duration::from_hours(1));
    let thinking = public(&ann.command("move", &[("move", &step)]).await);
    server.computer_is_searching().await;
    server.bot.kill();
    assert!(thinking.id != board.id && thinking.mentions()[0] == BOT);
    let a_week_earlier = format!(
        "UPDATE uptime SET since = since - 604800000;
         UPDATE games SET clock_at = clock_at - 604800000, due_at = 1 WHERE channel_id = {slow}"
    );
    server.database.execute(&a_week_earlier).await;
    server.discord.clear_faults();
    server.timing.reset();
    server.timing.expire_leases();

    let _second = server.another_bot(SECOND);
    server
        .posted(solo, |it| it.id >= thinking.id && it.mentions().first() == Some(&ann.member))
        .await;
    server.message_when(timed.id, |board| board.content.contains("wins")).await;
    server.message_when(resigned.id, |board| board.content.contains("resignation")).await;
    assert_eq!(
        server.database.number("SELECT COUNT(*) FROM ratings WHERE wins + losses = 1").await,
        2
    );
}

#[tokio::test]
async fn a_rolling_upgrade_overlaps_on_one_shard_and_answers_everything_once() {
    let Some(database) = Database::postgres_or_skip().await else { return };
    let mut server = Server::on(database, soak::config(), &[]).await;
    let crowd = Crowd::start(&server.discord, &[server.guild], 4);
    crowd.wait_for_steps(0, 10).await;
    let _new = server.another_bot(&[]);
    server.discord.wait_ready_after(1).await.unwrap();
    crowd.wait_for_steps(0, 50).await;
    assert_eq!(server.bot.terminate().await.code(), Some(0));
    crowd.wait_for_steps(0, 10).await;

    soak::audit(&server.database, crowd.stop().await).await;
    assert_eq!(requests(&server, |it| it.route == Route::Callback && it.status >= 400), 0);
}

#[tokio::test]
async fn commands_are_registered_only_when_they_differ() {
    let mut server = Server::start().await;
    let registrations = |server: &Server| requests(server, |request| request.method == "PUT");
    server.restart().await;
    assert_eq!(registrations(&server), 1);

    // As another release would have left them.
    let ours = server.discord.commands(None).len();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request =
        client.put(format!("{}/api/v10/applications/{BOT}/commands", server.discord.url()));
    let request = request.header("authorization", format!("Bot {}", server.discord.token()));
    let older = serde_json::json!([{ "name": "play", "description": "Play" }]);
    request.json(&older).send().await.unwrap().error_for_status().unwrap();
    server.restart().await;
    assert_eq!((registrations(&server), server.discord.commands(None).len()), (3, ours));
}

#[tokio::test]
async fn copy_db_moves_everything_and_games_go_on_from_their_old_messages() {
    let Some(postgres) = Database::postgres_or_skip().await else { return };
    let mut server = Server::on(Database::sqlite(), soak::config(), &[]).await;
    let board = server.taps(server.game("hasami").await, &["e2", "e5", "d8"]).await;
    let crowd = Crowd::start(&server.discord, &[server.guild], 3);
    crowd.wait_for_steps(0, 30).await;
    assert_eq!(server.bot.terminate().await.code(), Some(0));

    let copy = || {
        let mut command = qipan_on(&server.discord, server.folder.path());
        command.env("DATABASE_URL", server.database.url()).args(["copy-db", postgres.url()]);
        output(command)
    };
    let copied = copy().await;
    assert!(copied.status.success(), "{copied:?}");
    assert_eq!(copy().await.status.code(), Some(1), "the target is no longer empty");
    assert_eq!(soak::stored_games(&postgres).await, soak::stored_games(&server.database).await);

    server.move_to(postgres).await;
    assert!(server.taps(board, &["d5"]).await.content.contains("White d8-d5"));
    crowd.retry();
    crowd.wait_for_steps(0, 30).await;
    server
        .database
        .execute(&format!("DELETE FROM games WHERE channel_id = {}", server.channel))
        .await;
    soak::audit(&server.database, crowd.stop().await).await;
}

#[tokio::test]
async fn sslmode_require_encrypts_every_connection() {
    let Some(database) = Database::postgres_or_skip().await else { return };
    let mut url: reqwest::Url = database.url().parse().unwrap();
    url.query_pairs_mut().append_pair("sslmode", "require").append_pair("application_name", "tls");
    let server = Server::on(database, config(), &[("DATABASE_URL", url.as_str())]).await;
    server.taps(server.game("banqi").await, &["a1"]).await;
    let sql = "SELECT DISTINCT ssl::text FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
               WHERE datname = current_database() AND pid <> pg_backend_pid()
               AND backend_type = 'client backend'";
    assert_eq!(server.database.rows::<(String,)>(sql).await, [("true".into(),)]);
}

#[tokio::test]
#[ignore = "runs the command in QIPAN_TEST_POSTGRES_RESTART, which would break other tests"]
async fn postgres_restarts_under_load() {
    let database = Database::postgres().await.expect("QIPAN_TEST_POSTGRES is set");
    let restart = std::env::var("QIPAN_TEST_POSTGRES_RESTART").expect("the command is set");
    let (server, _second, crowd) = two_under_load(database).await;
    let started = "SELECT pg_postmaster_start_time()::text";
    let before = server.database.rows::<(String,)>(started).await;
    let status = tokio::process::Command::new("sh").args(["-c", &restart]).status().await;
    assert!(status.unwrap().success());
    crowd.wait_for_steps(0, 20).await;
    crowd.wait_for_steps(1, 20).await;

    assert_ne!(server.database.rows::<(String,)>(started).await, before);
    assert_eq!(server.discord.identifies(), 2);
    let channels = crowd.stop().await;
    server.timing.expire_leases();
    soak::audit(&server.database, channels).await;
}
