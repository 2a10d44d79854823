//! The real `qipan` binary, in a folder of its own and pointed at a stand-in.

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use qipan::sandbox::StandIn;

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

/// A running bot, which logs to `bot.log` and is killed when dropped.
pub struct Bot(pub Child);

impl Bot {
    pub async fn start(discord: &StandIn, folder: &Path, settings: &[(&str, &str)]) -> Self {
        let (log, identifies) = (folder.join("bot.log"), discord.identifies());
        let mut command = qipan_on(discord, folder);
        command.env("QIPAN_MEMBER_RATE", "0").envs(settings.iter().copied());
        command.stderr(File::options().create(true).append(true).open(&log).unwrap());
        let bot = Self(command.spawn().unwrap());
        let ready = discord.wait_ready_after(identifies).await;
        assert!(
            ready.is_ok(),
            "the bot never connected: {}",
            std::fs::read_to_string(log).unwrap()
        );
        bot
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
