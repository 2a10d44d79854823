//! The real `qipan` binary, in a folder of its own and pointed at a stand-in.
#![allow(dead_code, reason = "each test binary uses a part")]

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::time::Duration;

use qipan::sandbox::StandIn;

/// Only a failing test waits this long for a process to end.
const PATIENCE: Duration = Duration::from_mins(1);

/// The binary with none of this machine's settings. Unless it is given a stand-in, its API is a
/// loopback port that nothing can listen on.
pub fn qipan(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qipan"));
    command
        .env_clear()
        .env("DISCORD_API_URL", "http://127.0.0.1:0")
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
    tokio::time::timeout(PATIENCE, ended).await.expect("the command ends").unwrap()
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

    pub async fn start(discord: &StandIn, folder: &Path, settings: &[(&str, &str)]) -> Self {
        let (log, identifies) = (folder.join("bot.log"), discord.identifies());
        let bot = Self::spawn(discord, folder, settings);
        let ready = discord.wait_ready_after(identifies).await;
        assert!(
            ready.is_ok(),
            "the bot never connected: {}",
            std::fs::read_to_string(log).unwrap()
        );
        bot
    }

    /// Sends SIGTERM, and waits for the end.
    pub async fn terminate(&mut self) -> ExitStatus {
        let signal = format!("kill -TERM {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
        let ended = async {
            loop {
                match self.0.try_wait().unwrap() {
                    Some(status) => return status,
                    None => tokio::time::sleep(Duration::from_millis(10)).await,
                }
            }
        };
        tokio::time::timeout(PATIENCE, ended).await.expect("the bot stops")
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
