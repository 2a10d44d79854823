//! One shard's connection to the gateway, which is replaced when it ends or goes deaf.
//!
//! serenity's `Client` is not used, because one connection that hangs there holds up every shard.

mod runner_log;
mod session;
mod shared;

use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::{
    ConnectionStage, ShardId, ShardInfo, ShardManager, ShardRunnerInfo, ShardRunnerMessage,
};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use runner_log::Entry;
use session::Session;
pub use shared::Shared;

use super::close_codes::FinalClose;
use super::rest::Backoff;
use crate::telemetry::count_error;
use crate::timing::TIMING;

/// A heartbeat beside serenity's own, which are 41 seconds apart.
const PROBE: &str = r#"{"op":1,"d":null}"#;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Shard {
    shared: Arc<Shared>,
    info: ShardInfo,
    /// That of the current session.
    manager: Mutex<Option<Arc<ShardManager>>>,
}

impl Shard {
    pub fn new(shared: Arc<Shared>, info: ShardInfo) -> Self {
        Self { shared, info, manager: Mutex::default() }
    }

    pub const fn id(&self) -> ShardId {
        self.info.id
    }

    /// Gives `None` unless a session has opened its socket.
    async fn with_runner<T>(&self, work: impl FnOnce(&mut ShardRunnerInfo) -> T) -> Option<T> {
        let manager = self.manager.lock().await.clone()?;
        manager.runners.lock().await.get_mut(&self.id()).map(work)
    }

    /// The stage alone does not tell, since it stays the same while a reconnection hangs.
    pub async fn is_connected(&self) -> bool {
        self.with_runner(|runner| runner.stage).await == Some(ConnectionStage::Connected)
            && self.silence() <= TIMING.outage_after.duration()
    }

    fn silence(&self) -> Duration {
        self.shared.bot.club.silence(self.id().0).unwrap_or(Duration::MAX)
    }

    /// Fails only when Discord refuses the bot for good.
    pub async fn run(&self, stop: &CancellationToken) -> Result<(), FinalClose> {
        let Shared { bot, ready, starts, .. } = &*self.shared;
        let mut backoff = Backoff::default();
        while stop.run_until_cancelled(starts.take_turn(&bot.rest)).await.is_some() {
            // Only a connection that opened can have identified.
            let mut has_opened = false;
            tokio::select! {
                ended = self.connect(stop, &mut has_opened) => ended?,
                () = self.until_deaf() => {
                    tracing::warn!("shard {} gets no answer from the gateway, and is restarted", self.id());
                    count_error("discord");
                }
            }
            *self.manager.lock().await = None;
            if has_opened {
                stop.run_until_cancelled(starts.pace()).await;
            }
            if !ready.is_cancelled() {
                stop.run_until_cancelled(sleep(backoff.next_pause())).await;
            }
        }
        Ok(())
    }

    /// Runs one session. Dropping the future closes its socket.
    async fn connect(
        &self,
        stop: &CancellationToken,
        has_opened: &mut bool,
    ) -> Result<(), FinalClose> {
        let mut session = match Session::start(self.shared.clone(), self.info).await {
            Ok(session) => session,
            Err(error) => {
                tracing::warn!(%error, "shard {} could not connect", self.id());
                return Ok(());
            }
        };
        *self.manager.lock().await = Some(session.manager.clone());
        if let Some(ended) = stop.run_until_cancelled(self.follow(&mut session, has_opened)).await {
            return ended;
        }
        let close = ShardRunnerMessage::Shutdown(self.id(), 1000);
        if self.with_runner(|runner| runner.runner_tx.send_to_shard(close)).await.is_some() {
            let ended =
                async { while !matches!(session.log.recv().await, None | Some(Entry::Ended)) {} };
            let _ = timeout(CLOSE_TIMEOUT, ended).await;
        }
        Ok(())
    }

    /// Passes serenity's warnings on to the bot's log, until the session ends.
    async fn follow(&self, session: &mut Session, has_opened: &mut bool) -> Result<(), FinalClose> {
        while let Some(entry) = session.log.recv().await {
            match entry {
                Entry::Opened => *has_opened = true,
                Entry::Warning(line) if *has_opened => {
                    FinalClose::logged_in(&line).map_or(Ok(()), Err)?;
                    tracing::warn!(target: "serenity::gateway", "{line}");
                }
                Entry::Warning(line) => {
                    let error = line.split_once(": ").map_or(&*line, |(_, cause)| cause);
                    tracing::warn!(%error, "shard {} could not connect", self.id());
                    break;
                }
                Entry::Ended => break,
            }
        }
        Ok(())
    }

    /// Sends heartbeats and notes their acknowledgements, until nothing has come for too long.
    async fn until_deaf(&self) {
        let (started, mut probed) = (Instant::now(), Instant::now());
        while self.silence().min(started.elapsed()) <= TIMING.deaf_after.duration() {
            sleep(TIMING.tick.duration()).await;
            self.with_runner(|runner| {
                // Discord also acknowledges on a connection that has no session, and so no events.
                if runner.latency.take().is_some() && runner.stage == ConnectionStage::Connected {
                    self.shared.bot.club.record_heard(self.id().0);
                }
                if runner.stage != ConnectionStage::Disconnected
                    && probed.elapsed() >= TIMING.probe_interval.duration()
                {
                    runner.runner_tx.websocket_message(PROBE.into());
                    probed = Instant::now();
                }
            })
            .await;
        }
    }
}
