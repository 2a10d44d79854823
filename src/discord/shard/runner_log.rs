//! What serenity's runner is doing, which only its log tells.

use std::fmt::{Debug, Write};
use std::sync::{Arc, OnceLock};

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tracing::field::Field;
use tracing::span::{Attributes, Id};
use tracing::{Dispatch, Event, Level, Metadata, Subscriber};
use tracing_subscriber::filter::{LevelFilter, filter_fn};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

pub enum Entry {
    /// The socket is open, and the runner has begun.
    Opened,
    Warning(String),
    Ended,
}

struct Relay {
    entries: UnboundedSender<Entry>,
    url: Arc<Mutex<String>>,
    /// Held once the runner has ended, or serenity would begin another session out of turn.
    url_lock: OnceLock<OwnedMutexGuard<String>>,
}

/// Warnings, errors, and the span that lasts as long as the runner. `tests/e2e/discord/start.rs`
/// fails if serenity renames it.
fn is_relayed(metadata: &Metadata<'_>) -> bool {
    if metadata.is_span() {
        metadata.name() == "run" && metadata.target().ends_with("::shard_runner")
    } else {
        *metadata.level() <= Level::WARN
    }
}

impl<S: Subscriber> Layer<S> for Relay {
    fn on_new_span(&self, _: &Attributes<'_>, _: &Id, _: Context<'_, S>) {
        let _ = self.entries.send(Entry::Opened);
    }

    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut line = String::new();
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let _ = write!(line, "{value:?}");
        });
        // serenity quotes a frame that it cannot read, with members' text and tokens.
        line.truncate(line.find("; text: ").unwrap_or(line.len()));
        let _ = self.entries.send(Entry::Warning(line));
    }

    fn on_close(&self, _: Id, _: Context<'_, S>) {
        if let Ok(lock) = self.url.clone().try_lock_owned() {
            let _ = self.url_lock.set(lock);
        }
        let _ = self.entries.send(Entry::Ended);
    }
}

/// A log for the thread of one session that connects to `url`, and its entries.
pub fn open(url: Arc<Mutex<String>>) -> (Dispatch, UnboundedReceiver<Entry>) {
    let (entries, receiver) = unbounded_channel();
    let relay = Relay { entries, url, url_lock: OnceLock::new() };
    let filter = filter_fn(is_relayed).with_max_level_hint(LevelFilter::INFO);
    (Dispatch::new(tracing_subscriber::registry().with(relay).with(filter)), receiver)
}
