//! The one place that sends requests to Discord.
//!
//! serenity builds each request, and we send it. Its own rate limiter would ignore
//! `DISCORD_API_URL`, and without that limiter its client drops the rate-limit headers.

mod backoff;
mod calls;
mod client;
mod connections;
mod emojis;
mod error;
mod messages;
mod rate_limiter;

pub use backoff::{Backoff, when_available};
pub use calls::{Application, SessionStartLimit};
pub use client::Rest;
pub use error::RestError;
pub use messages::{InteractionToken, Posted, ResponseKind};
