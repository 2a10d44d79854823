//! `qipan backup`, the backup before a migration, and what `doctor` says of backups.

use super::databases::{FORMAT_1, damaged};
use super::run::{Folder, Ran, finish};
use crate::common::bot::output;
use crate::common::database::Database;

const GAMES: &str = "SELECT COUNT(*) FROM games";

fn serve(folder: &Folder) -> Ran {
    finish(folder.command("serve").env("DISCORD_TOKEN", "a.b.c"), "")
}

#[tokio::test]
async fn a_migration_is_preceded_by_one_backup_of_the_old_format() {
    let (folder, copy) = (Folder::new(), "qipan.db.format-1.bak");
    folder.write("qipan.db", FORMAT_1);
    assert!(folder.run("doctor").out.contains("will be backed up and upgraded"));
    let games = folder.number("qipan.db", GAMES).await;
    assert!(folder.start_and_stop(&[]).await.contains(copy));
    folder.start_and_stop(&[]).await;
    assert_eq!(folder.names_with(".bak"), [copy]);
    assert_eq!((folder.format(copy).await, folder.number(copy, GAMES).await), (1, games));
    assert!(folder.format("qipan.db").await > 1);

    // The operator goes back to the old version, games go on, and they upgrade again.
    let first = folder.read(copy);
    folder.run(&format!("restore {copy}")).ok();
    folder.execute("qipan.db", "DELETE FROM games").await;
    folder.start_and_stop(&[]).await;
    assert_eq!(folder.names_with(".format-"), ["qipan.db.format-1.2.bak", copy]);
    assert!(folder.read(copy) == first);
}

#[tokio::test]
async fn a_migration_that_keeps_failing_leaves_one_backup() {
    let folder = Folder::new();
    folder.write("qipan.db", FORMAT_1);
    folder.execute("qipan.db", "ALTER TABLE games ADD COLUMN page BIGINT").await;
    for _ in 0..2 {
        serve(&folder).fails(1, "duplicate column");
    }
    assert_eq!(folder.names_with(".bak"), ["qipan.db.format-1.bak"]);
}

#[tokio::test]
async fn without_its_backup_a_database_is_not_migrated() {
    let folder = Folder::new();
    folder.write("qipan.db", FORMAT_1);
    let root = "SELECT rootpage FROM sqlite_schema WHERE name = 'games'";
    let games = (folder.number("qipan.db", root).await as usize - 1) * 4096;
    let mut bytes = folder.read("qipan.db");
    bytes[games..games + 4096].fill(0x55);
    folder.write("qipan.db", &bytes);
    serve(&folder).fails(1, "the backup before that failed: it is damaged");
    assert!(folder.read("qipan.db") == bytes);
    assert_eq!([folder.names_with(".bak"), folder.names_with("partial")], [[""; 0]; 2]);
}

#[test]
fn a_backup_that_cannot_be_made_leaves_nothing() {
    let folder = Folder::new();
    folder.run("backup copy").fails(1, "there is no such database");
    folder.write("qipan.db", damaged(FORMAT_1));
    folder.run("backup copy").fails(1, "it is damaged");
    assert_eq!([folder.names_with("copy"), folder.names_with("partial")], [[""; 0]; 2]);
    folder.write("copy", "mine");
    folder.run("backup copy").fails(1, "never overwrites");
    assert_eq!(folder.read("copy"), b"mine");
}

#[test]
fn doctor_checks_the_folder_for_backups_without_making_it() {
    let folder = Folder::new();
    folder.write("notes", "");
    let doctor = |backups| finish(folder.command("doctor").env("QIPAN_BACKUPS", backups), "");
    assert!(doctor("new/backups").out.contains("ok: daily backups can be written to /"));
    doctor("notes/backups").fails(1, "cannot write to QIPAN_BACKUPS");
    assert_eq!(folder.list("."), ["notes"]);
}

#[tokio::test]
async fn a_backup_of_postgres_neither_migrates_nor_waits_for_writers() {
    let Some(postgres) = Database::postgres_or_skip().await else { return };
    let folder = Folder::new();
    let backup = async || {
        let mut command = folder.command("backup copy");
        command.env("DATABASE_URL", postgres.url());
        Ran::from(output(command).await)
    };
    backup().await.fails(1, "it is empty");

    let migrations = concat!(env!("CARGO_MANIFEST_DIR"), "/migrations/postgres");
    let migrator = sqlx::migrate::Migrator::new(std::path::Path::new(migrations)).await.unwrap();
    let pool = sqlx::PgPool::connect(postgres.url()).await.unwrap();
    migrator.run_to(1, &pool).await.unwrap();
    postgres.execute("INSERT INTO heartbeat (id, beat_at) VALUES (1, 77)").await;
    let lock = postgres.lock().await;
    backup().await.ok();
    lock.close().await;
    assert_eq!(postgres.number("SELECT MAX(version) FROM _sqlx_migrations").await, 1);
    assert_eq!(folder.format("copy").await, 1);
    assert_eq!(folder.number("copy", "SELECT beat_at FROM heartbeat").await, 77);
}
