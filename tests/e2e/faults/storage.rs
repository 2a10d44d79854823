//! A database that refuses writes, is another program's, or is damaged; and backups.

mod daily_backups;
mod pgbouncer;
mod restore;

use std::process::Output;
use std::time::Duration;

use qipan::sandbox::Answer;

use super::{BANQI, shows_a_step};
use crate::common::bot::qipan_on;
use crate::common::database::Database;
use crate::e2e::server::{Board, Server, config, eventually, private, public, refused, settled};
use crate::e2e::soak::{self, Crowd};

/// A game two steps in, so that its end would be rated.
async fn game_under_way(server: &Server) -> Board {
    let board = server.taps(server.game("banqi").await, &["a1", "b1"]).await;
    server.outbox_empties(server.channel).await;
    board
}

/// A step, a result and a new table each get a private "try again".
async fn is_told_to_try_again(server: &Server, board: &Board) {
    let mover = server.mover(board);
    let answers = tokio::join!(
        mover.tap(board, "c1"),
        server.bob.command("resign", &[]),
        server.cat.command("play", BANQI)
    );
    for answer in <[_; 3]>::from(answers) {
        says_try_again(answer).await;
    }
}

async fn says_try_again(answer: Answer) {
    assert!(answer.is_private(), "{answer:?}");
    let said = settled(answer).await.text();
    assert!(said.contains("just now. Please try again"), "{said}");
}

async fn has_recovered(server: &Server, board: Board) {
    let counts = "SELECT COUNT(*), COUNT(ended_at), (SELECT COUNT(*) FROM ratings) FROM games";
    assert_eq!(server.database.rows::<(i64, i64, i64)>(counts).await, [(1, 0, 0)]);
    assert_eq!(server.stored_steps(server.channel).await, 2);
    let mover = server.mover(&board);
    eventually("a step is taken again", async || !mover.tap(&board, "c1").await.is_private()).await;
    public(&server.bob.command("resign", &[]).await);
    assert_eq!(soak::check_consistency(&server.database).await, 1);
}

async fn on_sqlite() -> Server {
    Server::on(Database::sqlite(), config(), &[]).await
}

#[tokio::test]
async fn a_locked_database_means_try_again() {
    let mut server = Server::start().await;
    let board = game_under_way(&server).await;
    server.restart_with_production_deadlines().await;
    let lock = server.database.lock().await;
    is_told_to_try_again(&server, &board).await;
    server.reset_timing();
    lock.close().await;
    has_recovered(&server, board).await;
}

#[tokio::test]
async fn a_change_whose_last_write_fails_leaves_nothing_behind() {
    let server = Server::start().await;
    let board = game_under_way(&server).await;
    let (fail, repair) = if server.database.path().is_some() {
        let fail = "CREATE TRIGGER fail BEFORE INSERT ON outbox BEGIN SELECT RAISE(ABORT, ''); END";
        (fail, "DROP TRIGGER fail")
    } else {
        let fail = "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
                        AS 'BEGIN RAISE disk_full; END';
                    CREATE TRIGGER fail BEFORE INSERT ON outbox FOR EACH ROW EXECUTE FUNCTION fail()";
        (fail, "DROP TRIGGER fail ON outbox")
    };
    server.database.execute(fail).await;
    is_told_to_try_again(&server, &board).await;
    server.database.execute(repair).await;
    has_recovered(&server, board).await;
}

#[tokio::test]
async fn a_resignation_that_fails_to_commit_refuses_no_other_tap() {
    const QUEUED: &str = "waiting for SQLite's writer";
    let log = ("RUST_LOG", "warn,qipan=info,qipan::store=trace");
    let mut server = Server::on(Database::sqlite(), config(), &[log]).await;
    let board = game_under_way(&server).await;
    // With no heartbeat, only the two members queue for the writer.
    server.timing.set("heartbeat", Duration::from_hours(1));
    server.restart().await;
    server.logs("connected as", 2).await;
    server.database.fail_commits().await;
    // The lock queues the tap behind the resignation, in one commit.
    let lock = server.database.lock().await;
    let earlier = server.log().matches(QUEUED).count();
    let tap = async {
        server.logs(QUEUED, earlier + 1).await;
        server.mover(&board).tap(&board, "c1").await
    };
    let unlock = async {
        server.logs(QUEUED, earlier + 2).await;
        lock.close().await;
    };
    let (resigned, tapped, ()) = tokio::join!(server.bob.command("resign", &[]), tap, unlock);
    says_try_again(resigned).await;
    says_try_again(tapped).await;
    server.database.execute("DROP TRIGGER fail").await;
    has_recovered(&server, board).await;
}

/// A limit on the size of the bot's files fails writes as a disk does, even for root.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_or_read_only_disk_means_try_again() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    for is_full in [true, false] {
        let server = on_sqlite().await;
        let board = game_under_way(&server).await;
        let limit_files = |current| {
            let bot = Some(Pid::from_child(&server.bot.0));
            prlimit(bot, Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
        };
        let log = server.database.path().unwrap().with_extension("db-wal");
        // A little room lets a write begin, and fail half-way.
        limit_files(Some(if is_full { log.metadata().unwrap().len() + 1000 } else { 0 }));
        is_told_to_try_again(&server, &board).await;
        limit_files(None);
        has_recovered(&server, board).await;
    }
}

#[tokio::test]
async fn a_read_only_postgres_means_try_again() {
    let Some(database) = Database::postgres_or_skip().await else { return };
    let mut server = Server::on(database, config(), &[]).await;
    let board = game_under_way(&server).await;
    server.restart_with_production_deadlines().await;
    let name = &server.database.rows::<(String,)>("SELECT current_database()::text").await[0].0;
    // As after a fail-over: connections break, and new ones stay read-only until closed.
    let mut operator = server.database.connect().await;
    operator
        .execute(&format!("ALTER DATABASE {name} SET default_transaction_read_only = on"))
        .await;
    operator
        .execute(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
             WHERE datname = current_database() AND pid <> pg_backend_pid()",
        )
        .await;
    for _ in 0..2 {
        is_told_to_try_again(&server, &board).await;
    }
    server.reset_timing();
    operator.execute(&format!("ALTER DATABASE {name} RESET ALL")).await;
    has_recovered(&server, board).await;
}

/// Runs a second `qipan` to its end.
async fn run(server: &Server, database: &Database, args: &[&str]) -> Output {
    let mut command = qipan_on(&server.discord, server.folder.path());
    command.env("DATABASE_URL", database.url()).args(args);
    crate::common::bot::output(command).await
}

async fn is_refused_untouched(server: &Server, database: &Database, reason: &str) {
    let contents = async || {
        if let Some(path) = database.path() {
            return std::fs::read(path).unwrap();
        }
        let every_table = "SELECT string_agg(
                table_name || query_to_xml('TABLE ' || table_name, true, false, ''), ''
                ORDER BY table_name
            ) FROM information_schema.tables WHERE table_schema = 'public'";
        database.rows::<(String,)>(every_table).await.remove(0).0.into_bytes()
    };
    let before = contents().await;
    let output = run(server, database, &[]).await;
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && said.contains(reason), "{said}");
    assert!(contents().await == before);
}

#[tokio::test]
async fn a_database_that_is_not_ours_to_use_is_refused_and_left_untouched() {
    let mut server = Server::start().await;
    server.game("banqi").await;
    server.bot.kill();
    let from_the_future = "INSERT INTO _sqlx_migrations
        SELECT 9999, description, installed_on, success, checksum, execution_time
        FROM _sqlx_migrations LIMIT 1";
    server.database.execute(from_the_future).await;
    is_refused_untouched(&server, &server.database, "a newer qipan").await;

    let foreign = Database::new().await;
    foreign.execute("CREATE TABLE games (title TEXT); INSERT INTO games VALUES ('Go')").await;
    is_refused_untouched(&server, &foreign, "another program").await;

    for text in ["x", "Dear diary, this is no database."] {
        let text_file = Database::sqlite();
        std::fs::write(text_file.path().unwrap(), text).unwrap();
        is_refused_untouched(&server, &text_file, "not a SQLite database").await;
    }
}

#[tokio::test]
async fn a_second_process_on_one_file_is_refused() {
    let server = on_sqlite().await;
    let board = game_under_way(&server).await;
    is_refused_untouched(&server, &server.database, "another qipan is running").await;
    assert_eq!(server.discord.identifies(), 1);
    server.taps(board, &["c1"]).await;
}

#[tokio::test]
async fn an_unreadable_game_harms_no_other() {
    let mut server = Server::start().await;
    let (damaged, intact) = (server.game("banqi").await, server.game("banqi").await);
    server.outbox_empties(server.channel).await;
    server.database.execute("UPDATE games SET steps = '?!', due_at = 1 WHERE number = 1").await;
    server.queue_boards("").await;
    server.restart().await;

    refused(&server.mover(&damaged).tap(&damaged, "a1").await, "damaged");
    assert!(private(&server.ann.command("games", &[]).await).content.contains("Table 2"));
    assert!(shows_a_step(&public(&server.mover(&intact).command("move", &[("move", "a1")]).await)));
    server.outbox_empties(server.channel).await;
    let overdue = "SELECT COUNT(*) FROM games WHERE due_at = 1";
    eventually("it is off the schedule", async || server.database.number(overdue).await == 0).await;
}

#[tokio::test]
async fn a_backup_taken_under_load_is_whole_and_games_go_on_from_it() {
    let mut server = Server::on(Database::sqlite(), soak::config(), &[]).await;
    let board = game_under_way(&server).await;
    let crowd = Crowd::start(&server.discord, &[server.guild], 4);
    crowd.wait_for_steps(0, 30).await;
    let (copy, earlier) = (Database::sqlite(), soak::stored_games(&server.database).await);
    let output =
        run(&server, &server.database, &["backup", copy.path().unwrap().to_str().unwrap()]).await;
    assert!(output.status.success(), "{output:?}");
    crowd.stop().await;
    let lost = server.taps(board, &["c1"]).await;
    server.bot.kill();

    assert!(soak::check_consistency(&copy).await > 0);
    let saved = soak::stored_games(&copy).await;
    assert!(earlier.iter().all(|(key, game)| saved[key].steps.starts_with(&game.steps)));

    server.move_to(copy).await;
    // The message is a step ahead of the backup, so the first tap only turns it back.
    private(&server.mover(&lost).tap(&lost, "d1").await);
    let restored = server.message_when(lost.id, |board| board.edits > lost.edits).await;
    server.taps(restored, &["c1"]).await;
    assert_eq!(server.stored_steps(server.channel).await, 3);
}
