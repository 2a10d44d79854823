//! How a stand-in is set up.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::RateLimits;

/// A further check of each request's JSON, given its method (`POST`) and its route as Discord's
/// OpenAPI description spells it (`/channels/{channel_id}/messages`).
pub type Check = Arc<dyn Fn(&str, &str, &Value) -> Result<(), String> + Send + Sync>;

/// The default behaves like Discord, keeps everything, and listens on any free port.
#[derive(Clone)]
pub struct Config {
    /// The loopback port, or 0 for any.
    pub port: u16,
    pub token: String,
    /// The number of shards recommended to the bot.
    pub shards: u32,
    /// The time allowed for an interaction's first response.
    pub deadline: Duration,
    /// `None` switches rate limits off.
    pub rate_limits: Option<RateLimits>,
    /// Whether attachments keep their bytes.
    pub keep_files: bool,
    /// Whether requests are logged and old messages kept. If not, only the latest 20,000
    /// interactions are kept. An older one's reply is deleted too, unless it is public and still
    /// has controls.
    pub keep_transcript: bool,
    pub check: Option<Check>,
    /// Whether to serve the sandbox page too.
    pub page: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            port: 0,
            token: "c3RhbmQtaW4.local.only-for-the-stand-in".into(),
            shards: 1,
            deadline: Duration::from_secs(3),
            rate_limits: Some(RateLimits::default()),
            keep_files: true,
            keep_transcript: true,
            check: None,
            page: false,
        }
    }
}

impl Config {
    /// For benchmarks and soaks: no rate limits, and bounded memory.
    pub fn for_load() -> Self {
        Self { rate_limits: None, keep_files: false, keep_transcript: false, ..Self::default() }
    }
}
