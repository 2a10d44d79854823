//! One gateway session, which serenity runs on a thread and a runtime of its own.
//!
//! serenity connects and resumes with no time-out, in tasks that end only with their runtime.
//! Calling its `ShardRunner` from a task of ours would compile a second copy of its parser of
//! events, which is over 2 MB.

use std::io;
use std::sync::{Arc, OnceLock};

use serenity::all::{
    Context, Event, RawEventHandler, ShardInfo, ShardManager, ShardManagerOptions,
};
use tokio::runtime::{Builder, Handle};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::{Mutex, oneshot};

use super::runner_log::{self, Entry};
use super::shared::Shared;
use crate::discord::events::Events;

/// Handles events on the bot's runtime, where the work outlives the session.
struct Handover {
    runtime: Handle,
    /// Set before the session connects.
    events: OnceLock<Arc<Events>>,
}

#[serenity::async_trait]
impl RawEventHandler for Handover {
    async fn raw_event(&self, context: Context, event: Event) {
        let Some(events) = self.events.get().cloned() else { return };
        events.note_in_order(&event);
        let event = Box::new(event);
        self.runtime.spawn(async move { events.raw_event(context, *event).await });
    }
}

/// Dropping it closes its socket.
pub struct Session {
    /// Where serenity's runner reports its stage and each acknowledgement.
    pub manager: Arc<ShardManager>,
    pub log: UnboundedReceiver<Entry>,
    _keep_running: oneshot::Sender<()>,
}

impl Session {
    pub async fn start(shared: Arc<Shared>, info: ShardInfo) -> io::Result<Self> {
        let (sender, started) = oneshot::channel();
        let bots_runtime = Handle::current();
        std::thread::Builder::new().name("gateway".into()).spawn(move || {
            match Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => {
                    runtime.block_on(Self::run(&shared, info, bots_runtime, sender));
                    // Dropping it would wait for any name lookup that hangs.
                    runtime.shutdown_background();
                }
                Err(error) => drop(sender.send(Err(error))),
            }
        })?;
        started.await.map_err(io::Error::other)?
    }

    /// Returns once the session that it sends to `started` has been dropped.
    async fn run(
        shared: &Shared,
        info: ShardInfo,
        bots_runtime: Handle,
        started: oneshot::Sender<io::Result<Self>>,
    ) {
        let url = Arc::new(Mutex::new(shared.url.clone()));
        let (dispatch, log) = runner_log::open(url.clone());
        let _this_threads_log = tracing::dispatcher::set_default(&dispatch);
        let handover = Arc::new(Handover { runtime: bots_runtime, events: OnceLock::new() });
        // The manager logs a warning if `_errors` is dropped. The log has the same errors.
        let (manager, _errors) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![handover.clone()],
            framework: Arc::default(),
            shard_index: info.id.0,
            shard_init: 1,
            shard_total: info.total,
            ws_url: url,
            http: shared.http.clone(),
            intents: Events::INTENTS,
            presence: None,
        });
        let events = Events::new(shared.bot.clone(), manager.clone(), shared.ready.clone());
        handover.events.get_or_init(|| Arc::new(events));
        // Without this, a runner that gives up waits five seconds for itself to end.
        manager.shutdown_finished(info.id);
        let connecting = manager.initialize().map_err(io::Error::other);
        let (keep_running, dropped) = oneshot::channel();
        let _ =
            started.send(connecting.map(|()| Self { manager, log, _keep_running: keep_running }));
        let _ = dropped.await;
        // Tasks run in order, so after this one every event that was read has been handed over.
        let _ = tokio::spawn(async {}).await;
    }
}
