//! The bot behind a PgBouncer with Debian's settings.

use super::game_under_way;
use crate::common::bot::{output, qipan_on};
use crate::common::database::Database;
use crate::e2e::server::{Server, config, public};
use crate::e2e::soak;

/// The database's URL through a new PgBouncer. An empty mode leaves its default.
async fn through_pgbouncer(database: &Database, mode: &str) -> String {
    let start = std::env::var("QIPAN_TEST_PGBOUNCER").expect("the command is set");
    let mut command = tokio::process::Command::new("sh");
    let started = command.args(["-c", &format!("{start} {mode}")]).output().await.unwrap();
    assert!(started.status.success(), "{started:?}");
    let mut url: reqwest::Url = str::from_utf8(&started.stdout).unwrap().trim().parse().unwrap();
    url.set_path(database.url().parse::<reqwest::Url>().unwrap().path());
    url.into()
}

#[tokio::test]
#[ignore = "runs the command in QIPAN_TEST_PGBOUNCER, which starts a PgBouncer"]
async fn a_rated_game_is_played_and_backed_up_through_a_stock_one() {
    let database = Database::postgres().await.expect("QIPAN_TEST_POSTGRES is set");
    let url = through_pgbouncer(&database, "").await;
    let settings = [("DATABASE_URL", &*url), ("QIPAN_BACKUPS", "backups")];
    let mut server = Server::on(database, config(), &settings).await;
    let board = game_under_way(&server).await;
    server.logs("made the daily backup", 1).await;
    // The new process gets sessions that the old one has used.
    server.restart().await;
    server.taps(board, &["c1", "d1"]).await;
    public(&server.bob.command("resign", &[]).await);
    assert_eq!(soak::check_consistency(&server.database).await, 1);
    assert_eq!(server.database.number("SELECT COUNT(*) FROM ratings").await, 2);
    assert!(!server.log().contains("pooler"), "{}", server.log());
}

#[tokio::test]
#[ignore = "runs the command in QIPAN_TEST_PGBOUNCER, which starts a PgBouncer"]
async fn other_pooling_modes_are_named_at_the_start() {
    let database = Database::postgres().await.expect("QIPAN_TEST_POSTGRES is set");
    let discord = qipan::sandbox::StandIn::start(config()).await.unwrap();
    let folder = tempfile::tempdir().unwrap();
    // From version 1.21 on, transaction mode may carry prepared statements and only be warned of.
    for (mode, line) in [("transaction", "doctor"), ("statement", "doctor"), ("statement", "serve")]
    {
        let mut command = qipan_on(&discord, folder.path());
        command.env("DATABASE_URL", through_pgbouncer(&database, mode).await).arg(line);
        let ran = output(command).await;
        assert!(format!("{ran:?}").contains("Set pool_mode = session"), "{mode}: {ran:?}");
        assert!(mode == "transaction" || ran.status.code() == Some(1), "{ran:?}");
    }
    let tables = "SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public'";
    assert_eq!(database.number(tables).await, 0);
}
