//! The real `qipan` binary, in a folder of its own and pointed at a stand-in.
#![allow(dead_code, reason = "the benchmarks and unit tests use only a part")]

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::time::Duration;

use qipan::sandbox::StandIn;

/// Only a failing test waits this long for anything.
pub const TIMEOUT: Duration = Duration::from_mins(3);

/// The binary with none of this machine's settings. Unless it is given a stand-in, its API is a
/// loopback port that nothing can listen on. Only a debug build heeds the timing file.
pub fn qipan(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qipan"));
    command
        .env_clear()
        .env("DISCORD_API_URL", "http://127.0.0.1:0")
        .env("QIPAN_TEST_TIMING", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/common/timing.json"))
        .current_dir(folder)
        .stdin(Stdio::null());
    command
}

pub fn qipan_on(discord: &StandIn, folder: &Path) -> Command {
    let mut command = qipan(folder);
    command.env("DISCORD_API_URL", discord.url()).env("DISCORD_TOKEN", discord.token());
    command
}

/// Runs a command to its end, while the stand-in goes on serving.
pub async fn output(command: Command) -> Output {
    let ended = tokio::process::Command::from(command).kill_on_drop(true).output();
    tokio::time::timeout(TIMEOUT, ended).await.expect("the command ends").unwrap()
}

/// A running bot, which logs to `bot.log` and is killed when dropped.
pub struct Bot(pub Child);

impl Bot {
    /// Does not wait for it to connect.
    pub fn spawn(discord: &StandIn, folder: &Path, settings: &[(&str, &str)]) -> Self {
        let log = File::options().create(true).append(true).open(folder.join("bot.log"));
        let mut command = qipan_on(discord, folder);
        command.env("QIPAN_MEMBER_RATE", "0").envs(settings.iter().copied());
        Self(command.stderr(log.unwrap()).spawn().unwrap())
    }

    pub async fn terminate(&mut self) -> ExitStatus {
        self.send_sigterm();
        self.wait().await
    }

    pub fn send_sigterm(&self) {
        let signal = format!("kill -TERM {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    }

    pub async fn wait(&mut self) -> ExitStatus {
        let ended = async {
            loop {
                match self.0.try_wait().unwrap() {
                    Some(status) => return status,
                    None => tokio::time::sleep(Duration::from_millis(10)).await,
                }
            }
        };
        tokio::time::timeout(TIMEOUT, ended).await.expect("the bot stops")
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
    }
}
