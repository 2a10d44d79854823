#![doc = concat!(env!("CARGO_PKG_DESCRIPTION"), ".")]
//!
//! The product is the `qipan` command, and [`run`] is this library's whole public interface.
//! The modules hidden from these docs are visible only so that the project's own tests,
//! benchmarks and fuzz targets can reach them, and may change in any release.

mod cli;
mod club;
mod daily_backup;
mod discord;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod games;
mod http_server;
mod monitor;
mod packed;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod sandbox;
mod scheduler;
mod service;
mod settings;
mod store;
mod telemetry;
#[cfg(test)]
mod testing;
mod textfile;
mod timing;
#[doc(hidden)]
pub mod words;
mod workers;

pub use cli::run;
#[doc(hidden)]
pub use discord::Control;
