//! `qipan restore`, on files.

use sqlx::Connection;

use super::databases::{FORMAT_1, FORMAT_3, connect, damaged};
use super::run::Folder;

const KEPT: &str = "qipan.db.replaced.bak";
const MARK: &str = "SELECT beat_at FROM heartbeat WHERE id = 7";
const FROM_THE_FUTURE: &str = "INSERT INTO _sqlx_migrations
    SELECT 9999, description, installed_on, success, checksum, execution_time
    FROM _sqlx_migrations LIMIT 1";

/// A database as a killed bot leaves it: the row that `MARK` reads is only in its log.
async fn write_killed(folder: &Folder, name: &str) {
    let other = Folder::new();
    other.write("live", FORMAT_3);
    let mut connection = connect(&other.path("live")).await;
    let sql = "PRAGMA journal_mode = WAL; INSERT INTO heartbeat (id, beat_at) VALUES (7, 77)";
    sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
    folder.write(name, other.read("live"));
    folder.write(&format!("{name}-wal"), other.read("live-wal"));
    connection.close().await.unwrap();
}

#[tokio::test]
async fn a_file_that_is_no_good_backup_changes_nothing() {
    let folder = Folder::new();
    folder.write("qipan.db", FORMAT_3);
    folder.write("empty", "");
    folder.write("text", "Buy more stones.");
    folder.write("damaged", damaged(FORMAT_1));
    folder.write("half", &FORMAT_1[..FORMAT_1.len() / 2]);
    folder.write("short", &FORMAT_1[..FORMAT_1.len() - 1]);
    folder.write("newer", FORMAT_3);
    folder.execute("newer", FROM_THE_FUTURE).await;
    folder.execute("foreign", "CREATE TABLE games (title TEXT)").await;
    folder.execute("blank", "VACUUM").await;
    std::fs::hard_link(folder.path("qipan.db"), folder.path("alias")).unwrap();
    let before = folder.list(".");
    for (file, cause) in [
        ("missing", "there is no such file"),
        (".", "not a file"),
        ("empty", "is empty"),
        ("blank", "is empty"),
        ("text", "not a SQLite database"),
        ("damaged", "is damaged"),
        ("half", "is damaged"),
        ("short", "is damaged"),
        ("newer", "a newer qipan"),
        ("foreign", "another program"),
        ("./qipan.db", "the database itself"),
        ("alias", "the database itself"),
    ] {
        folder.run(&format!("restore {file}")).fails(1, cause);
        assert_eq!(folder.list("."), before, "{file}");
    }
    assert!(folder.read("qipan.db") == FORMAT_3);
}

#[tokio::test]
async fn what_is_replaced_is_kept_whole_and_can_be_restored_in_turn() {
    let folder = Folder::new();
    write_killed(&folder, "qipan.db").await;
    folder.write("old", FORMAT_1);
    assert!(folder.run("restore old").ok().contains(KEPT));
    assert_eq!(folder.list("."), ["old", "qipan.db", "qipan.db.lock", KEPT]);
    assert!(folder.read("old") == FORMAT_1);
    assert_eq!(folder.format("qipan.db").await, 1, "the version that wrote it can run on it");

    assert!(folder.run(&format!("restore {KEPT}")).ok().contains("qipan.db.replaced.2.bak"));
    assert_eq!(folder.number("qipan.db", MARK).await, 77);
}

#[tokio::test]
async fn a_damaged_database_is_kept_byte_for_byte_with_its_log() {
    for wreck in [damaged(FORMAT_3), b"not even a header".to_vec(), Vec::new()] {
        let folder = Folder::new();
        write_killed(&folder, "qipan.db").await;
        folder.write("qipan.db", &wreck);
        folder.write("old", FORMAT_1);
        let log = folder.read("qipan.db-wal");
        folder.run("restore old").ok();
        assert!(wreck.is_empty() || folder.read(KEPT) == wreck);
        assert!(folder.read(&format!("{KEPT}-wal")) == log);
        assert_eq!(folder.names_with("qipan.db-"), [""; 0]);
        assert_eq!(folder.format("qipan.db").await, 1);
    }
}

#[tokio::test]
async fn a_copy_that_has_a_log_is_restored_with_it_into_a_new_folder() {
    let folder = Folder::new();
    write_killed(&folder, "copy").await;
    assert!(folder.run_on("a/b/qipan.db", "restore copy").ok().contains("No database was there"));
    assert_eq!(folder.list("."), ["a", "copy", "copy-wal"]);
    assert_eq!(folder.number("a/b/qipan.db", MARK).await, 77);
}

#[tokio::test]
async fn a_newer_database_is_replaced_but_not_a_foreign_or_an_open_one() {
    let folder = Folder::new();
    folder.write("old", FORMAT_1);
    folder.execute("shop.db", "CREATE TABLE orders (id)").await;
    folder.run_on("shop.db", "restore old").fails(1, "belongs to another program");

    folder.write("qipan.db", FORMAT_3);
    let mut shell = connect(&folder.path("qipan.db")).await;
    sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut shell).await.unwrap();
    sqlx::raw_sql(FROM_THE_FUTURE).execute(&mut shell).await.unwrap();
    folder.run("restore old").fails(1, "another program has it open");
    assert_eq!(folder.names_with(".bak"), [""; 0]);
    shell.close().await.unwrap();
    folder.run("restore old").ok();
    assert_eq!((folder.format(KEPT).await, folder.format("qipan.db").await), (9999, 1));
}

/// As root the files must go to the folder's owner. For any other user they stay that user's.
#[cfg(unix)]
#[test]
fn restored_files_belong_to_the_bots_user() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    let folder = Folder::new();
    folder.write("old", FORMAT_1);
    let set_mode = |name, mode| {
        std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(mode)).unwrap();
    };
    set_mode("old", 0o444);
    std::fs::create_dir(folder.path("state")).unwrap();
    if rustix::process::geteuid().is_root() {
        chown(folder.path("state"), Some(10001), Some(10001)).unwrap();
    }
    let about = |name: &str| folder.path(name).metadata().unwrap();
    folder.run_on("state/db/qipan.db", "restore old").ok();
    set_mode("state/db/qipan.db", 0o600);
    folder.run_on("state/db/qipan.db", "restore old").ok();
    assert_eq!(about("state/db/qipan.db").mode() & 0o777, 0o600);
    for name in ["", "qipan.db", "qipan.db.lock", KEPT] {
        let file = about(&format!("state/db/{name}"));
        assert_eq!((file.uid(), file.mode() & 0o600), (about("state").uid(), 0o600), "{name}");
    }
}
