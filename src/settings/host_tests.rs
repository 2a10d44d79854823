//! Values as Docker, systemd, compose and panels pass them.

use std::path::Path;

use super::*;

const VALUES: [(&str, &str); 10] = [
    ("DISCORD_TOKEN", "MTIz.s3cr3t"),
    ("DATABASE_URL", "sqlite://club.db"),
    ("DATABASE_URL", "postgres://ann:s3cr3t@host/club?sslmode=require"),
    ("DISCORD_GUILD_ID", "12"),
    ("DISCORD_API_URL", "http://127.0.0.1:1"),
    ("QIPAN_SHARDS", "0-3/8"),
    ("QIPAN_HTTP", "127.0.0.1:9100"),
    ("QIPAN_MEMBER_RATE", "3"),
    ("QIPAN_BACKUPS", "my backups"),
    ("RUST_LOG", "warn,qipan=debug"),
];

fn passed(setting: &str, value: &str) -> anyhow::Result<Settings> {
    let environment = |name: &str| match name {
        "HOME" => Some("/home/ann".to_owned()),
        _ => (name == setting).then(|| value.to_owned()),
    };
    Settings::read(&environment, "")
}

fn database(value: &str) -> Location {
    passed("DATABASE_URL", value).unwrap_or_else(|error| panic!("{value}: {error}")).database
}

#[track_caller]
fn assert_refused(outcome: anyhow::Result<Settings>, cause: &str) {
    let said = outcome.err().unwrap_or_else(|| panic!("accepted, not {cause}")).to_string();
    assert!(said.contains(cause) && !said.contains("s3cr3t"), "{said}");
}

#[test]
fn what_a_host_leaves_round_a_value_is_dropped() {
    for (name, value) in VALUES {
        let clean = passed(name, value).unwrap();
        assert!(clean != passed(name, "").unwrap());
        for untidy in [
            "<V> # my games",
            "<V>\t#mine",
            "<V>\u{a0}# it's \"mine\"",
            "<V># as systemd joins it.",
            "\"<V>\" # \"mine\"",
            "'<V>'# mine",
            "\"<V>\";",
            "\"'<V>'\"",
            "\\\"<V>\\\"",
            "“<V>”",
            "`<V>`",
            "\"<V>",
            "<V>' # mine",
            " <V>  \r\n",
            "\u{feff}\u{202a}<V>\u{2060}",
            "<N>=<V>",
            "export <N>=\"<V>\" # ${OLD}",
            "=<V>",
        ] {
            let untidy = untidy.replace("<N>", name).replace("<V>", value);
            assert!(passed(name, &untidy).is_ok_and(|it| it == clean), "{untidy:?}");
        }
        for line in [format!("{name}={name}='{value}'"), format!("{name}={value}\" # ${{OLD}}")] {
            assert!(Settings::read(&|_| None, &line).is_ok_and(|it| it == clean), "{line}");
        }
    }
}

#[test]
fn a_value_that_is_only_a_comment_is_not_set() {
    for (name, value) in VALUES {
        for nothing in ["# later", " #later", "\"\" # later", "''", "\r", "\u{feff}"] {
            let environment = |asked: &str| (asked == name).then(|| nothing.to_owned());
            let settings = Settings::read(&environment, &format!("{name}={value}")).unwrap();
            assert!(settings == passed(name, value).unwrap(), "{name}={nothing}");
        }
    }
}

#[test]
fn what_cannot_be_understood_is_refused_with_the_cause() {
    for (name, value) in VALUES {
        for reference in [
            "${X}",
            "${X:-y}",
            "$SECRET",
            "${{db.URL}}",
            "{{X}}",
            "%SECRET%",
            "$(pwd)/a",
            "$HOME/a",
        ] {
            assert_refused(passed(name, reference), "which nothing has expanded");
        }
        assert_refused(passed(name, &format!("{value}\nOTHER=1")), "line break");
        let other = if name == "RUST_LOG" { "QIPAN_HTTP" } else { "RUST_LOG" };
        assert_refused(passed(name, &format!("{value} {other}=s3cr3t")), "another NAME=value");
    }
    for (value, cause) in [
        ("sqlite://${DATA}/qipan.db", "nothing has expanded"),
        ("postgres://ann:s3cr3t@${HOST}/club", "nothing has expanded"),
        ("postgres:/ann:s3cr3t@host/club", "must look like"),
        ("ann:s3cr3t@host/club", "must look like"),
        ("host=db password=s3cr3t", "must look like"),
        ("postgres://ann:12/s3cr3t@host/club", "percent-encoded"),
        ("file::memory:", "would lose every game"),
        ("file:a?vfs=memdb", "would lose every game"),
        ("file:", "names no file"),
        ("sqlite://why?.db", "%3F"),
        ("~ann/qipan.db", "Write the whole path"),
    ] {
        assert_refused(passed("DATABASE_URL", value), cause);
    }
    assert_refused(passed("QIPAN_BACKUPS", "s3://ann:s3cr3t@bucket"), "a folder on this machine");
    assert_refused(Settings::read(&|_| None, "QIPAN_BACKUPS=~/backups"), "HOME is not set");
}

#[test]
fn a_reference_to_nothing_in_the_file_makes_no_new_place() {
    for name in ["DATABASE_URL", "QIPAN_BACKUPS"] {
        for value in ["${QIPAN_UNSET}", "${QIPAN_UNSET}club/games"] {
            assert_refused(Settings::read(&|_| None, &format!("{name}={value}")), "is not set");
        }
    }
    let settings = Settings::read(&|_| None, "DISCORD_GUILD_ID=${QIPAN_UNSET}").unwrap();
    assert!(settings.guild.is_none() && settings.warnings[0].contains("is not set"));
}

#[test]
fn files_are_named_as_other_tools_name_them() {
    for (value, path) in [
        ("file:./qipan.db", "./qipan.db"),
        ("file:qipan.db?connection_limit=1&mode=rwc", "qipan.db"),
        ("file:/srv/qipan.db", "/srv/qipan.db"),
        ("file:///srv/my%20games.db", "/srv/my games.db"),
        ("file://localhost/srv/qipan.db", "/srv/qipan.db"),
        ("sqlite3://qipan.db", "qipan.db"),
        ("SQLite:file:qipan.db", "qipan.db"),
        ("jdbc:sqlite:qipan.db", "qipan.db"),
        ("sqlite://~/qipan.db", "/home/ann/qipan.db"),
        ("~qipan.db", "~qipan.db"),
        ("sqlite://club#1.db # mine", "club#1.db"),
        ("C# club/qipan", "C# club/qipan"),
        ("C# club.db", "C# club.db"),
        ("\"club #1.db\" # mine", "club #1.db"),
        ("Ann's club.db", "Ann's club.db"),
        ("/mnt/ftp:ann@nas/qipan.db", "/mnt/ftp:ann@nas/qipan.db"),
    ] {
        assert_eq!(database(value), Location::File(path.into()), "{value}");
    }
    let backups = passed("QIPAN_BACKUPS", "~/backups").unwrap().backups;
    assert_eq!(backups.as_deref(), Some(Path::new("/home/ann/backups")));
}

#[test]
fn a_password_keeps_its_marks() {
    let with = |password| format!("postgres://ann:{password}@host/club");
    for (written, meant) in [("12#a", "12%23a"), ("a$B'c", "a$B'c")] {
        assert!(database(&with(written)) == Location::Postgres(with(meant)), "{written}");
    }
    assert_refused(passed("DATABASE_URL", &with("12 #s3cr3t")), "Write that # as %23");
    let settings = passed("DATABASE_URL", &with("${s3cr3t}")).unwrap();
    assert!(settings.database == Location::Postgres(with("${s3cr3t}")));
    let [warning] = &settings.warnings[..] else { panic!("{:?}", settings.warnings) };
    assert!(warning.contains("nothing has expanded") && !warning.contains("s3cr3t"));
}
