//! The bot against those of Discord's ways that only its documents and its issues tell of.

mod access;
mod names;
mod options;
mod registration;
mod start;
mod uploads;

use crate::e2e::server::Server;

const BANQI: &[(&str, &str)] = &[("game", "banqi")];

impl Server {
    /// Replaces the bot with one that has these settings, and does not wait for it to connect.
    fn relaunch(&mut self, settings: &[(&str, &str)]) {
        self.bot.kill();
        self.bot = self.another_bot(settings);
    }

    async fn restart_with(&mut self, settings: &[(&str, &str)]) {
        let identifies = self.discord.identifies();
        self.relaunch(settings);
        self.discord.wait_ready_after(identifies).await.unwrap();
    }

    async fn exits_saying(&mut self, words: &str) {
        assert_eq!(self.bot.wait().await.code(), Some(1));
        let log = self.log();
        assert!(log.lines().last().unwrap().contains(words), "{log}");
    }
}
