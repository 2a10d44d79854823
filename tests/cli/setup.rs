//! Getting the bot to start: `doctor`, the token and `.env`.

use qipan::sandbox::{BOT, Config, StandIn};

use super::run::{Folder, Ran, finish, utf16};
use crate::common::bot::output;

/// A folder whose runs go to a stand-in.
struct Host {
    folder: Folder,
    discord: StandIn,
}

impl Host {
    async fn new() -> Self {
        Self { folder: Folder::new(), discord: StandIn::start(Config::default()).await.unwrap() }
    }

    /// Fills in `<T>` with the right token.
    fn env(&self, text: &str) -> String {
        text.replace("<T>", self.discord.token())
    }

    async fn run(&self, line: &str, env_file: impl AsRef<[u8]>) -> Ran {
        self.folder.write(".env", env_file);
        let mut command = self.folder.command(line);
        command.env("DISCORD_API_URL", self.discord.url()).env("RUST_LOG", "trace");
        let ran = Ran::from(output(command).await);
        assert!(!format!("{ran:?}").contains(self.discord.token()), "the token leaked: {ran:?}");
        ran
    }
}

#[tokio::test]
async fn doctor_prints_the_invite_link_and_changes_nothing() {
    let host = Host::new().await;
    let said = host.run("doctor", host.env("DISCORD_TOKEN=<T>")).await.ok();
    assert!(said.contains(&format!("oauth2/authorize?client_id={BOT}&")), "{said}");
    assert_eq!(host.folder.list("."), [".env"]);
    assert_eq!(host.discord.identifies(), 0);
}

#[tokio::test]
async fn a_missing_or_wrong_token_ends_the_run_and_says_what_to_do() {
    let host = Host::new().await;
    for line in ["", "serve", "doctor"] {
        let missing = host.run(line, "").await;
        missing.fails(1, "DISCORD_TOKEN is not set");
        missing.fails(1, "qipan sandbox");
        host.run(line, host.env("DISCORD_TOKEN=<T>x")).await.fails(1, "Reset Token");
    }
    assert_eq!(host.discord.requests().len(), 3, "a refused token is not tried again");
}

#[tokio::test]
async fn a_file_that_is_no_database_is_refused_and_left_alone() {
    let host = Host::new().await;
    host.folder.write("notes.txt", "Buy more stones.\n");
    for line in ["doctor", "serve"] {
        let ran =
            host.run(line, host.env("DISCORD_TOKEN=<T>\nDATABASE_URL=sqlite://notes.txt")).await;
        ran.fails(1, "not a SQLite database");
        assert_eq!(ran.out.contains("client_id"), line == "doctor", "it checks the token anyway");
    }
    assert_eq!(host.folder.read("notes.txt"), b"Buy more stones.\n");
}

#[test]
fn doctor_names_an_api_that_cannot_be_reached() {
    let ran = finish(Folder::new().command("doctor").env("DISCORD_TOKEN", "a.b.c"), "");
    ran.fails(1, "cannot reach Discord's API at http://127.0.0.1:0");
}

#[tokio::test]
async fn an_untidy_env_file_gives_the_same_result() {
    let host = Host::new().await;
    let clean = host.env("DISCORD_TOKEN=<T>\nDATABASE_URL=sqlite://club.db\n");
    let said = host.run("doctor", &clean).await.ok();
    assert!(said.contains("club.db"), "{said}");
    let typed =
        host.env("export discord_token = \"Bot <T>\" # mine\nQIPAN_HTTP=\n DATABASE_URL=club.db ");
    for untidy in [
        utf16(&clean),
        format!("\u{feff}{clean}").into_bytes(),
        clean.replace('\n', "\r\n").into_bytes(),
        typed.into_bytes(),
        [b"# caf\xe9\nCLUB=\xa6\xa8\xa5\\\n", clean.as_bytes()].concat(),
    ] {
        assert_eq!(host.run("doctor", untidy).await.ok(), said);
    }
}

#[tokio::test]
async fn a_broken_env_file_is_refused_by_line() {
    let host = Host::new().await;
    for (text, cause) in [
        ("# mine\n<T>", ".env, line 2: expected NAME=value"),
        ("DISCORD_TOKEN=\"<T>", ".env, line 1: the value of DISCORD_TOKEN has an unclosed quote"),
        ("\n\nDISCORD_TOKN=<T>", ".env, line 3: there is no such setting"),
    ] {
        host.run("serve", host.env(text)).await.fails(1, cause);
    }
}

#[tokio::test]
async fn stray_bytes_in_a_value_ask_for_utf8() {
    let host = Host::new().await;
    let file = [host.env("DISCORD_TOKEN=<T>\n").as_bytes(), b"DATABASE_URL=caf\xe9.db"].concat();
    let ran = host.run("serve", file).await;
    ran.fails(1, ".env, line 2: DATABASE_URL is not valid");
    ran.fails(1, "Save the file as UTF-8");
    assert_eq!(host.folder.list("."), [".env"]);
}

#[cfg(unix)]
#[test]
fn stray_bytes_in_the_environment_ask_for_utf8() {
    use std::os::unix::ffi::OsStrExt;

    let token = std::ffi::OsStr::from_bytes(b"\x93a.s3cr3t.c\x94");
    let ran = finish(Folder::new().command("doctor").env("DISCORD_TOKEN", token), "");
    ran.fails(1, "the environment: DISCORD_TOKEN is not valid");
    ran.fails(1, "Save the file as UTF-8");
    assert!(!format!("{ran:?}").contains("s3cr3t"));
}
