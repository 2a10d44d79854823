//! `qipan serve`, and what running a bot takes: a runtime, a log and a way to stop.

use std::io::IsTerminal;

use tokio_util::sync::CancellationToken;
use tracing::Level;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::fmt;
use tracing_subscriber::layer::SubscriberExt;

use crate::settings::Settings;

pub fn run() -> anyhow::Result<()> {
    let settings = Settings::load()?;
    start_log(&settings)?;
    block_on(async { crate::service::run(&settings, stop_signal()?).await })
}

pub fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_background();
    outcome
}

pub fn start_log(settings: &Settings) -> anyhow::Result<()> {
    // Below WARN our dependencies log whole requests, tokens included, whatever RUST_LOG asks for.
    let discreet =
        filter_fn(|event| event.target().starts_with("qipan") || *event.level() <= Level::WARN);
    let lines =
        fmt::layer().with_writer(std::io::stderr).with_ansi(std::io::stderr().is_terminal());
    let log = tracing_subscriber::registry().with(lines.log_internal_errors(false));
    Ok(tracing::subscriber::set_global_default(log.with(settings.log.clone()).with(discreet))?)
}

/// Cancelled by Ctrl-C or SIGTERM.
pub fn stop_signal() -> std::io::Result<CancellationToken> {
    let stop = CancellationToken::new();
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        // A file-size limit must fail a write, as a full disk does, and not kill the bot.
        const SIGXFSZ: i32 = 25;
        drop(signal(SignalKind::from_raw(SIGXFSZ))?);
        for kind in [SignalKind::terminate(), SignalKind::interrupt()] {
            let (mut received, stop) = (signal(kind)?, stop.clone());
            tokio::spawn(async move { received.recv().await.inspect(|()| stop.cancel()) });
        }
    }
    #[cfg(not(unix))]
    {
        let stop = stop.clone();
        tokio::spawn(async move { tokio::signal::ctrl_c().await.inspect(|()| stop.cancel()) });
    }
    Ok(stop)
}
