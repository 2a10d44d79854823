//! What the shards of a process share.

use std::sync::Arc;

use serenity::all::Http;
use tokio_util::sync::CancellationToken;

use crate::discord::bot::Bot;
use crate::discord::session_starts::SessionStarts;

pub struct Shared {
    pub(super) bot: Arc<Bot>,
    pub(super) http: Arc<Http>,
    pub(super) url: String,
    /// Cancelled, as a signal, once the first shard is ready.
    pub(super) ready: CancellationToken,
    pub(super) starts: SessionStarts,
}

impl Shared {
    pub fn new(bot: Arc<Bot>, url: String, starts: SessionStarts) -> Self {
        let http = Arc::new(bot.rest.for_gateway());
        Self { bot, http, url, ready: CancellationToken::new(), starts }
    }
}
