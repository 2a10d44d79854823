use std::sync::mpsc;

use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use super::*;

const TOKEN: &str = "MTIz.s3cr3t-t0ken_x";

fn from_file(text: &str) -> anyhow::Result<Settings> {
    Settings::read(&|_| None, &text.replace("<T>", TOKEN))
}

#[test]
fn untidy_files_mean_the_same() {
    let clean = from_file("DISCORD_TOKEN=<T>").unwrap();
    assert_eq!(clean.token().unwrap(), TOKEN);
    for untidy in [
        "  DISCORD_TOKEN = <T>  ",
        "DISCORD_TOKEN=\"<T>\" # mine",
        "DISCORD_TOKEN=' <T> '",
        "DISCORD_TOKEN=“<T>”",
        "DISCORD_TOKEN=Bot <T>",
        "DISCORD_TOKEN=\"bot <T>\u{200b}\"",
        "export discord_token=<T>\t# mine",
        "DISCORD_TOKEN=\nDISCORD_GUILD_ID=\nDATABASE_URL=\"\"\nQIPAN_HTTP= # later\nDISCORD_TOKEN=<T>",
        "OTHER=it's \"odd\nDISCORD_TOKEN=<T>",
    ] {
        assert!(from_file(untidy).unwrap() == clean, "{untidy}");
    }
    assert!(
        from_file(&format!("{}\nDISCORD_TOKEN=<T>", include_str!("../../.env.example"))).unwrap()
            == clean
    );
}

#[test]
fn log_filters_are_read_as_people_write_them() {
    let shows = |filter: &str, level| {
        from_file(&format!("RUST_LOG={filter}")).unwrap().log.would_enable("qipan::store", &level)
    };
    for filter in ["debug", "DEBUG,", "warn, qipan=debug", "qipan::store=4", "debug,a[b{c=1}]=off"]
    {
        assert!(shows(filter, Level::DEBUG) && !shows(filter, Level::TRACE), "{filter}");
    }
    assert!(shows("qipan", Level::TRACE) && shows("qipan=", Level::TRACE));
    assert!(shows("", Level::INFO) && !shows("", Level::DEBUG));
    assert!(!shows("off", Level::ERROR));
    for unclear in ["qipan=loud", "info debug", "info;debug"] {
        assert!(from_file(&format!("RUST_LOG={unclear}")).is_err(), "{unclear}");
    }
}

#[test]
fn a_log_filter_can_ask_for_the_events_that_have_a_field() {
    struct Levels(mpsc::Sender<Level>);
    impl<S: tracing::Subscriber> Layer<S> for Levels {
        fn on_event(&self, event: &tracing::Event<'_>, _: Context<'_, S>) {
            self.0.send(*event.metadata().level()).unwrap();
        }
    }
    let logged = |filter: &str| -> Vec<Level> {
        let (sender, levels) = mpsc::channel();
        let filter = from_file(&format!("RUST_LOG={filter}")).unwrap().log;
        let log = tracing_subscriber::registry().with(Levels(sender)).with(filter);
        tracing::subscriber::with_default(log, || {
            tracing::warn!("no field");
            tracing::info!(table = 1, "another field");
            tracing::debug!(error = 1, "the field");
            tracing::trace!(error = 1, "the field");
        });
        levels.try_iter().collect()
    };
    assert_eq!(logged("qipan[{error}]=debug"), [Level::DEBUG]);
    assert_eq!(logged("warn, [{error}]"), [Level::WARN, Level::DEBUG, Level::TRACE]);
    assert_eq!(logged("warn,sqlx[{error}]=debug,qipan[span]=debug"), [Level::WARN]);
    assert_eq!(logged("warn,qipan[{error=2}]=debug"), [Level::WARN]);
}

#[test]
fn a_path_keeps_its_backslashes_spaces_and_dollars() {
    for written in [
        r"sqlite://C:\new games\$qipan.db",
        r#""sqlite:C:\new games\$qipan.db""#,
        r"C:\new games\$qipan.db",
    ] {
        let database = from_file(&format!("DATABASE_URL={written}")).unwrap().database;
        assert_eq!(database, Location::File(r"C:\new games\$qipan.db".into()));
    }
}

#[test]
fn the_environment_wins_unless_it_is_empty() {
    let environment =
        |name: &str| Some(if name == "QIPAN_SHARDS" { "2-3/8" } else { "" }.to_owned());
    let settings = Settings::read(&environment, "QIPAN_SHARDS=0/1\nQIPAN_MEMBER_RATE=0").unwrap();
    assert_eq!((settings.shards, settings.member_rate), (Some((2..=3, 8)), None));
}

#[test]
fn an_error_names_the_line_and_the_cause_but_never_the_token() {
    for (file, cause) in [
        ("\n<T>", "line 2: expected NAME=value"),
        ("DISCORD_TOKEN=\"<T>", "line 1: the value of DISCORD_TOKEN has an unclosed quote"),
        ("DISCORD_TOKEN=<T> <T>", "line 1: DISCORD_TOKEN is not valid: a token is one word"),
        ("DISCORD_TOKEN=a\nDISCORD_TOKEN=<T>", "line 2: DISCORD_TOKEN was already set on line 1"),
        ("DISCORD_TOKN=<T>", "Did you mean DISCORD_TOKEN?"),
        ("DISCORD_GUILD_ID=<T>", "line 1: DISCORD_GUILD_ID is not valid"),
        ("DISCORD_GUILD_ID=0", "a server's id"),
        ("DISCORD_API_URL=localhost:80", "such as http://"),
        ("DATABASE_URL=sqlite::memory:", "would lose every game"),
        ("DATABASE_URL=mysql://<T>", "must look like"),
        ("QIPAN_SHARDS=0-8/8", "0-3/8"),
        ("QIPAN_MEMBER_RATE=-1", "whole number"),
    ] {
        let said = from_file(file).err().unwrap().to_string();
        assert!(said.contains(cause) && !said.contains("s3cr3t"), "{file}: {said}");
    }
}

fn value_of(written: &str) -> String {
    let mut found = env_file::parse(&format!("RUST_LOG={written}")).unwrap();
    found.remove(&Setting::RustLog).map(|entry| entry.value).unwrap_or_default()
}

#[test]
fn a_value_is_literal_apart_from_its_quotes_comment_and_references() {
    let path = std::env::var("PATH").unwrap();
    for (written, value) in [
        (r#"Ann's "big"  club # it's mine"#, r#"Ann's "big"  club"#),
        ("a\tb#c\t# d", "a\tb#c"),
        (r"'C:\new\' # mine", r"C:\new\"),
        (r#""C:\new\" # mine"#, r"C:\new\"),
        (r#""a # 'b'";"#, "a # 'b'"),
        ("'a'#b", "a"),
        ("pa$$word$PATH$", "pa$$word$PATH$"),
        ("'${PATH}'", "${PATH}"),
        (r"${PATH}\my games", &format!(r"{path}\my games")),
        ("\"<${PATH}>\"", &format!("<{path}>")),
        ("a${QIPAN_NO_SUCH_VARIABLE}b", "ab"),
        ("#it's \"later", ""),
    ] {
        assert_eq!(value_of(written), value, "{written}");
    }
}

/// The settings of a file that has `stray` in place of each `<S>`.
fn with_stray_bytes(text: &str, stray: &[u8]) -> anyhow::Result<Settings> {
    let bytes = text.split("<S>").map(str::as_bytes).collect::<Vec<_>>().join(stray);
    from_file(&textfile::read(&bytes[..], 1).unwrap())
}

/// 成功 in Big5 and 表 in Shift-JIS, which both end in a backslash's byte, and é in Latin-1.
const STRAY: [&[u8]; 3] = [b"\xa6\xa8\xa5\\", b"\x95\\", b"\xe9"];

#[test]
fn stray_bytes_outside_our_values_do_no_harm() {
    let clean = from_file("DISCORD_TOKEN=<T>").unwrap();
    for stray in STRAY {
        for text in [
            "# <S>\nDISCORD_TOKEN=<T>",
            "DISCORD_TOKEN=<T> # <S>",
            "DISCORD_TOKEN=\"<T>\" # <S>\nQIPAN_HTTP= # <S>",
            "CLUB=\"<S>\"\nCAF<S>=<S>\nDISCORD_TOKEN=<T>",
        ] {
            assert!(with_stray_bytes(text, stray).unwrap() == clean, "{text} {stray:?}");
        }
    }
}

#[track_caller]
fn assert_asks_for_utf8(outcome: anyhow::Result<Settings>, source: &str) {
    let said = outcome.err().unwrap().to_string();
    assert!(said.starts_with(source) && said.ends_with("Save the file as UTF-8"), "{said}");
    assert!(!said.contains("s3cr3t"), "{said}");
}

#[test]
fn stray_bytes_in_a_setting_ask_for_utf8() {
    for stray in STRAY {
        for text in [
            "DISCORD_TOKEN=<S><T><S>",
            "DISCORD_TOKEN=\"<T><S>",
            "DATABASE_URL=<S>.db",
            "DATABASE_URL='postgres://ann:<T><S>@host/club'",
            "RUST_LOG=\"<S>\"",
            "<S>DISCORD_TOKEN=<T>",
            "export<S>DISCORD_TOKEN=<T>",
            "DISCORD_TOKEN<S><T>",
        ] {
            assert_asks_for_utf8(with_stray_bytes(&format!("\n{text}"), stray), ".env, line 2: ");
        }
    }
    let environment = |name: &str| (name == "DATABASE_URL").then(|| "caf\u{fffd}.db".to_owned());
    assert_asks_for_utf8(Settings::read(&environment, ""), "the environment: DATABASE_URL");
}

#[test]
fn utf16_with_no_mark_asks_for_utf8() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        for start in ["", "# mine\r\n"] {
            let text = format!("{start}DISCORD_TOKEN={TOKEN}");
            let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            assert_asks_for_utf8(with_stray_bytes("<S>", &bytes), ".env, line ");
        }
    }
}
