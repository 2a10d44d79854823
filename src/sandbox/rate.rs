//! Discord's rate limits: a bucket for each route and channel or webhook, and a global one.

use std::collections::HashMap;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use axum::Json;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::{Id, Route};

#[derive(Clone, Copy, Debug)]
pub struct RateLimits {
    /// The requests that each bucket allows in one `window`.
    pub per_route: u32,
    pub window: Duration,
    /// Interaction callbacks and webhooks are exempt from this one.
    pub global_per_second: u32,
}

impl Default for RateLimits {
    fn default() -> Self {
        Self { per_route: 5, window: Duration::from_secs(5), global_per_second: 50 }
    }
}

#[derive(Default)]
struct Bucket {
    used: u32,
    resets: Option<Instant>,
}

impl Bucket {
    /// Counts a request, and returns the time until the bucket resets.
    fn take(&mut self, window: Duration) -> Duration {
        let now = Instant::now();
        let resets = self.resets.filter(|&resets| resets > now).unwrap_or_else(|| {
            self.used = 0;
            now + window
        });
        self.resets = Some(resets);
        self.used = self.used.saturating_add(1);
        resets - now
    }
}

#[derive(Default)]
pub(super) struct Buckets {
    global: Bucket,
    routes: HashMap<(Route, Id), Bucket>,
    pub refused: u64,
}

/// The rate-limit headers for one request, and its 429 if it is over a limit.
#[derive(Default)]
pub(super) struct RateLimitOutcome {
    pub headers: HeaderMap,
    pub rejection: Option<Response>,
}

impl Buckets {
    /// Counts a request. `major` is Discord's major parameter: the channel or interaction that has
    /// its own bucket on this route.
    pub fn check(&mut self, limits: RateLimits, route: Route, major: Id) -> RateLimitOutcome {
        if route == Route::Callback {
            return RateLimitOutcome::default();
        }
        if route != Route::Webhook {
            let wait = self.global.take(Duration::from_secs(1));
            if self.global.used > limits.global_per_second {
                self.refused += 1;
                return RateLimitOutcome {
                    rejection: Some(too_many_requests(wait, true)),
                    ..RateLimitOutcome::default()
                };
            }
        }
        // Start-up requests are exempt, so that a test can restart the bot any number of times.
        if matches!(route, Route::Emojis | Route::Commands | Route::Other) {
            return RateLimitOutcome::default();
        }
        let bucket = self.routes.entry((route, major)).or_default();
        let wait = bucket.take(limits.window);
        let over = bucket.used > limits.per_route;
        self.refused += u64::from(over);
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let headers = headers([
            ("x-ratelimit-limit", limits.per_route.to_string()),
            ("x-ratelimit-remaining", limits.per_route.saturating_sub(bucket.used).to_string()),
            ("x-ratelimit-reset", format!("{:.3}", seconds(now + wait))),
            ("x-ratelimit-reset-after", format!("{:.3}", seconds(wait))),
            ("x-ratelimit-bucket", format!("{route:?}")),
        ]);
        RateLimitOutcome { headers, rejection: over.then(|| too_many_requests(wait, false)) }
    }

    pub fn forget_webhook(&mut self, interaction: Id) {
        self.routes.remove(&(Route::Webhook, interaction));
    }
}

/// Rounded up, so that a client that waits exactly this long is never early.
fn seconds(wait: Duration) -> f64 {
    wait.as_nanos().div_ceil(1_000_000) as f64 / 1000.0
}

fn headers<const N: usize>(pairs: [(&'static str, String); N]) -> HeaderMap {
    let mut headers = HeaderMap::new();
    for (name, value) in pairs {
        if let Ok(value) = HeaderValue::try_from(value) {
            headers.insert(name, value);
        }
    }
    headers
}

pub(super) fn too_many_requests(wait: Duration, global: bool) -> Response {
    let mut headers = headers([
        ("retry-after", seconds(wait).ceil().to_string()),
        ("x-ratelimit-scope", if global { "global" } else { "user" }.into()),
    ]);
    if global {
        headers.insert("x-ratelimit-global", HeaderValue::from_static("true"));
    }
    let body = json!({ "message": "Rate limited", "retry_after": seconds(wait), "global": global });
    (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
}
