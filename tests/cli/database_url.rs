//! `DATABASE_URL` as hosts and other tools write it, and the files that version 0.1 made of it.

use super::databases::{FORMAT_1, FORMAT_3};
use super::run::Folder;

const NEW: &str = "created a new, empty database at ";

#[tokio::test]
async fn a_new_database_is_announced_once_and_a_comment_does_not_make_another() {
    let folder = Folder::new();
    let file = folder.0.path().canonicalize().unwrap().join("qipan.db");
    let log = folder.start_and_stop(&[("DATABASE_URL", "sqlite://qipan.db # my games")]).await;
    assert!(log.contains(&format!("{NEW}{}.", file.display())), "{log}");
    let log = folder.start_and_stop(&[("DATABASE_URL", "\"sqlite://qipan.db\"\t# ours")]).await;
    assert!(!log.contains(NEW) && !log.contains("WARN"), "{log}");
    assert_eq!(folder.names_with("#"), [""; 0]);
    assert_eq!(folder.names_with(".bak"), [""; 0], "nothing was migrated");
}

#[test]
fn a_database_under_a_literal_name_is_still_used() {
    for (value, literal) in [
        ("sqlite://qipan.db # my games", "qipan.db # my games"),
        ("sqlite://qipan.db # 100%25 mine?mode=rwc", "qipan.db # 100% mine"),
        ("sqlite://qipan.db# my games", "qipan.db# my games"),
        ("qipan.db\t# mine\r", "qipan.db\t# mine"),
        ("\"sqlite://qipan.db\" # 'mine'", "qipan.db\" # 'mine"),
        ("\" qipan.db \"", " qipan.db "),
        ("# later", "# later"),
        ("\u{feff}qipan.db", "\u{feff}qipan.db"),
        ("DATABASE_URL=qipan.db", "DATABASE_URL=qipan.db"),
        ("${DATABASE}", "${DATABASE}"),
        ("sqlite://~/qipan.db", "~/qipan.db"),
        ("sqlite3:qipan.db", "sqlite3:qipan.db"),
        ("file:./qipan.db # my games", "./qipan.db "),
        ("file:club#1.db", "club"),
    ] {
        let folder = Folder::new();
        std::fs::create_dir_all(folder.path(literal).parent().unwrap()).unwrap();
        folder.write(literal, FORMAT_3);
        let ran = folder.run_on(value, "backup copy");
        assert!(
            ran.status == Some(0) && ran.out.starts_with(&format!("Copied {literal} to")),
            "{ran:?}"
        );
        let warning = format!("warning: using the database \"{literal}\"");
        assert!(ran.err.starts_with(&warning) && ran.err.contains("rename"), "{ran:?}");
    }
}

#[tokio::test]
async fn with_both_files_the_bot_stays_on_the_one_that_it_was_using() {
    let (folder, literal) = (Folder::new(), "qipan.db # my games");
    let settings = [("DATABASE_URL", "sqlite://qipan.db # my games")];
    folder.write(literal, FORMAT_1);
    folder.write("qipan.db", FORMAT_1);
    let log = folder.start_and_stop(&settings).await;
    assert!(log.contains(literal) && log.contains("\"qipan.db\" exists too"), "{log}");
    assert!(folder.format(literal).await > 1 && folder.read("qipan.db") == FORMAT_1);

    std::fs::rename(folder.path(literal), folder.path("qipan.db")).unwrap();
    let log = folder.start_and_stop(&settings).await;
    assert!(!log.contains(literal) && !log.contains(NEW), "{log}");
}

#[tokio::test]
async fn every_spelling_of_a_file_means_one_database_and_one_lock() {
    let folder = Folder::new();
    let (_discord, mut bot) = folder.serve(&[("DATABASE_URL", "file:./qipan.db")]).await;
    let file = folder.path("qipan.db").display().to_string();
    let mut spellings =
        ["file:./qipan.db", "file:qipan.db?mode=rwc", "sqlite3:qipan.db", "qipan.db"]
            .map(String::from)
            .to_vec();
    spellings.extend([format!("file:{file}"), format!("file://{file}")]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("qipan.db", folder.path("link.db")).unwrap();
        spellings.push("link.db".into());
    }
    for (url, number) in spellings.iter().zip(0..) {
        assert!(folder.run_on(url, "doctor").out.contains("is intact and writable"), "{url}");
        folder.run_on(url, &format!("backup file:{number}")).ok();
        for line in ["restore file:0", "copy-db postgres://127.0.0.1:0/none"] {
            folder.run_on(url, line).fails(1, "another qipan is running");
        }
    }
    assert!(bot.terminate().await.success());
    for url in &spellings {
        assert!(folder.run_on(url, "restore file:0").ok().contains("qipan.db.replaced"), "{url}");
    }
    assert_eq!(folder.names_with("file:").len(), spellings.len(), "only the backups");
}
