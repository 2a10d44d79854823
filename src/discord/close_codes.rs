//! The gateway's final close codes, after which connecting again only uses up the day's sessions.
//!
//! serenity's runner carries on after 4010, 4011 and 4012, and nothing that it returns tells of
//! them. It does log each, so its task runs with a log of its own, which is read here.

use std::fmt::{Debug, Write};

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tracing::field::Field;
use tracing::instrument::WithSubscriber;
use tracing::{Event, Subscriber};
use tracing_subscriber::filter::LevelFilter;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum FinalClose {
    #[error(
        "Discord's gateway refused DISCORD_TOKEN (4004). If the token was reset, set the new one"
    )]
    Token,
    #[error("Discord's gateway refused the shards (4010). Correct QIPAN_SHARDS, or leave it out")]
    InvalidShard,
    #[error(
        "Discord's gateway needs more shards for this many servers (4011). Raise the total in \
         QIPAN_SHARDS, or start again without it"
    )]
    ShardingRequired,
    #[error("Discord's gateway no longer takes this version of its API (4012). Upgrade qipan")]
    Version,
    #[error("Discord's gateway refused the bot's intents (4013 or 4014). Upgrade qipan")]
    Intents,
}

impl FinalClose {
    /// `tests/e2e/discord/start.rs` fails if serenity changes these words.
    fn logged_in(line: &str) -> Option<Self> {
        let signs = [
            ("Gateway(InvalidAuthentication)", Self::Token),
            ("Gateway(InvalidShardData)", Self::InvalidShard),
            ("Gateway(OverloadedShard)", Self::ShardingRequired),
            ("Unknown unclean close 4012", Self::Version),
            ("Gateway(InvalidGatewayIntents)", Self::Intents),
            ("Gateway(DisallowedGatewayIntents)", Self::Intents),
        ];
        signs.into_iter().find_map(|(sign, close)| line.contains(sign).then_some(close))
    }
}

struct Relay(UnboundedSender<String>);

impl<S: Subscriber> Layer<S> for Relay {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut line = String::new();
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let _ = write!(line, "{value:?}");
        });
        // serenity quotes a frame that it cannot read, with members' text and tokens.
        line.truncate(line.find("; text: ").unwrap_or(line.len()));
        let _ = self.0.send(line);
    }
}

/// The warnings and errors of one runner.
pub struct RunnerLog(UnboundedReceiver<String>);

impl RunnerLog {
    pub fn of<F: Future>(runner: F) -> (impl Future<Output = F::Output>, Self) {
        let (sender, lines) = unbounded_channel();
        let log = tracing_subscriber::registry().with(Relay(sender)).with(LevelFilter::WARN);
        (runner.with_subscriber(log), Self(lines))
    }

    /// Passes lines on to the bot's log, until the runner ends or one tells of a final close.
    pub async fn read(&mut self) -> Result<(), FinalClose> {
        while let Some(line) = self.0.recv().await {
            FinalClose::logged_in(&line).map_or(Ok(()), Err)?;
            tracing::warn!(target: "serenity::gateway", "{line}");
        }
        Ok(())
    }
}
