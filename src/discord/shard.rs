//! One shard's connection to the gateway, which is replaced when it ends or goes deaf.
//!
//! serenity's `Client` is not used. It connects and resumes with no time-out, in tasks that cannot
//! be cancelled, and one connection that hangs there holds up every shard.

use std::any::Any;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::{
    ConnectionStage, Http, ShardId, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger,
    ShardRunner, ShardRunnerInfo, ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::bot::Bot;
use super::close_codes::{FinalClose, RunnerLog};
use super::events::Events;
use super::rest::Backoff;
use super::session_starts::SessionStarts;
use crate::telemetry::count_error;
use crate::timing::TIMING;

/// A heartbeat beside serenity's own, which are 41 seconds apart.
const PROBE: &str = r#"{"op":1,"d":null}"#;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

/// What the shards of a process share.
pub struct Shared {
    bot: Arc<Bot>,
    http: Arc<Http>,
    url: Arc<Mutex<String>>,
    /// Cancelled, as a signal, once the first shard is ready.
    ready: CancellationToken,
    starts: SessionStarts,
}

impl Shared {
    pub fn new(bot: Arc<Bot>, url: String, starts: SessionStarts) -> Self {
        let (http, url) = (Arc::new(bot.rest.for_gateway()), Arc::new(Mutex::new(url)));
        Self { bot, http, url, ready: CancellationToken::new(), starts }
    }
}

pub struct Shard {
    shared: Arc<Shared>,
    info: ShardInfo,
    /// Where serenity's runner reports its stage and each acknowledgement.
    manager: Arc<ShardManager>,
    /// The manager logs a warning if this is dropped. The runner's log has the same errors.
    _errors: Box<dyn Any + Send + Sync>,
}

impl Shard {
    pub fn new(shared: Arc<Shared>, info: ShardInfo) -> std::io::Result<Self> {
        // A manager spawns a task that starts shards. On this runtime, that task never runs.
        let unused = tokio::runtime::Builder::new_current_thread().build()?;
        let entered = unused.enter();
        let (manager, errors) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: info.id.0,
            shard_init: 1,
            shard_total: info.total,
            ws_url: shared.url.clone(),
            http: shared.http.clone(),
            intents: Events::INTENTS,
            presence: None,
        });
        drop(entered);
        unused.shutdown_background();
        // Without this, the first runner that gives up waits five seconds for itself to end.
        manager.shutdown_finished(info.id);
        Ok(Self { shared, info, manager, _errors: Box::new(errors) })
    }

    pub const fn id(&self) -> ShardId {
        self.info.id
    }

    /// The stage alone does not tell, since it stays the same while a reconnection hangs.
    pub async fn is_connected(&self) -> bool {
        let runners = self.manager.runners.lock().await;
        runners.get(&self.id()).is_some_and(|runner| runner.stage == ConnectionStage::Connected)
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
            self.manager.runners.lock().await.remove(&self.id());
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
        let Shared { bot, http, url, ready, .. } = &*self.shared;
        let opening =
            serenity::all::Shard::new(url.clone(), http.token(), self.info, Events::INTENTS, None);
        let shard = match stop.run_until_cancelled(Box::pin(opening)).await {
            Some(Ok(shard)) => shard,
            Some(Err(error)) => {
                tracing::warn!(%error, "shard {} could not connect", self.id());
                return Ok(());
            }
            None => return Ok(()),
        };
        *has_opened = true;
        let events = Events::new(bot.clone(), self.manager.clone(), ready.clone());
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(events)],
            framework: None,
            manager: self.manager.clone(),
            shard,
            http: http.clone(),
        });
        let messenger = ShardMessenger::new(&runner);
        let (runner_tx, stage) = (messenger.clone(), ConnectionStage::Disconnected);
        let info = ShardRunnerInfo { latency: None, runner_tx, stage };
        self.manager.runners.lock().await.insert(self.id(), info);
        let (runner, mut log) = RunnerLog::of(async move { Box::pin(runner.run()).await });
        let running = AbortOnDropHandle::new(tokio::spawn(runner));
        if let Some(ended) = stop.run_until_cancelled(log.read()).await {
            return ended;
        }
        messenger.send_to_shard(ShardRunnerMessage::Shutdown(self.id(), 1000));
        let _ = timeout(CLOSE_TIMEOUT, running).await;
        Ok(())
    }

    /// Sends heartbeats and notes their acknowledgements, until nothing has come for too long.
    async fn until_deaf(&self) {
        let (started, mut probed) = (Instant::now(), Instant::now());
        while self.silence().min(started.elapsed()) <= TIMING.deaf_after.duration() {
            sleep(TIMING.tick.duration()).await;
            let mut runners = self.manager.runners.lock().await;
            let Some(runner) = runners.get_mut(&self.id()) else { continue };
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
        }
    }
}
