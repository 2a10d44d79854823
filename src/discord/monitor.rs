//! `/healthz` and `/metrics`, for an operator's monitoring.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

use super::Bot;
use super::gateway::Status;

const ANSWER_BUCKETS: &[f64] = &[0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 1.5, 3.0];

#[derive(Clone)]
struct Monitor {
    bot: Arc<Bot>,
    gateway: Status,
    figures: PrometheusHandle,
}

pub fn count_error(kind: &'static str) {
    metrics::counter!("qipan_errors_total", "kind" => kind).increment(1);
}

/// Work that nobody is waiting for is tried again by whoever next finds it due.
pub fn log_background(outcome: crate::club::Result<()>) {
    if let Err(error) = outcome {
        tracing::warn!(%error, "background work has to wait");
        count_error("database");
    }
}

fn describe() {
    metrics::describe_histogram!(
        "qipan_answer_seconds",
        "From an interaction's arrival until Discord has its answer."
    );
    metrics::describe_counter!("qipan_steps_total", "Steps committed.");
    metrics::describe_counter!(
        "qipan_errors_total",
        "Failures of the database, of requests to Discord, and panics."
    );
    metrics::describe_gauge!("qipan_live_games", "Games in progress.");
    metrics::describe_gauge!("qipan_outbox_depth", "Messages that Discord has yet to be sent.");
    // A counter that appears only with its first event cannot be alerted on.
    metrics::counter!("qipan_steps_total").increment(0);
    for kind in ["database", "discord", "panic"] {
        metrics::counter!("qipan_errors_total", "kind" => kind).increment(0);
    }
}

pub async fn start(address: SocketAddr, bot: &Arc<Bot>, gateway: Status) -> anyhow::Result<()> {
    let listener = tokio::net::TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("cannot listen on QIPAN_HTTP, {address}"))?;
    tracing::info!("monitoring at http://{}", listener.local_addr()?);
    let figures = PrometheusBuilder::new().set_buckets(ANSWER_BUCKETS)?.install_recorder()?;
    describe();
    let upkeep = figures.clone();
    tokio::spawn(async move {
        // Samples pile up in memory until they are folded into buckets.
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            upkeep.run_upkeep();
        }
    });
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(figures_now));
    tokio::spawn(
        axum::serve(listener, routes.with_state(Monitor { bot: bot.clone(), gateway, figures }))
            .into_future(),
    );
    Ok(())
}

async fn health(State(monitor): State<Monitor>) -> impl IntoResponse {
    let gateway = monitor.gateway.is_connected().await;
    let database = monitor.bot.club.check_storage().await.is_ok();
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, Json(serde_json::json!({ "gateway": gateway, "database": database })))
}

async fn figures_now(State(monitor): State<Monitor>) -> impl IntoResponse {
    let census = monitor.bot.club.census().await.ok();
    metrics::gauge!("qipan_live_games")
        .set(census.as_ref().map_or(f64::NAN, |census| census.live_games as f64));
    metrics::gauge!("qipan_outbox_depth")
        .set(census.map_or(f64::NAN, |census| census.errands as f64));
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], monitor.figures.render())
}
