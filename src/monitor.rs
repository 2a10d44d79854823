//! `/healthz` and `/metrics`, for an operator's monitoring.

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Context;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

use crate::club::Club;
use crate::discord::Gateway;
use crate::http_server;
use crate::telemetry::describe_metrics;

const ANSWER_BUCKETS: &[f64] = &[0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 1.5, 3.0];

#[derive(Clone)]
struct Monitor {
    club: Club,
    gateway: Arc<OnceLock<Gateway>>,
    recorder: PrometheusHandle,
}

/// `gateway` is empty while the bot waits for Discord at the start.
pub async fn start(
    address: SocketAddr,
    club: Club,
    gateway: Arc<OnceLock<Gateway>>,
) -> anyhow::Result<()> {
    let listener = tokio::net::TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("cannot listen on QIPAN_HTTP, {address}"))?;
    tracing::info!("monitoring at http://{}", listener.local_addr()?);
    let recorder = PrometheusBuilder::new().set_buckets(ANSWER_BUCKETS)?.install_recorder()?;
    describe_metrics();
    let upkeep = recorder.clone();
    tokio::spawn(async move {
        // Samples pile up in memory until they are folded into buckets.
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            upkeep.run_upkeep();
        }
    });
    let routes =
        Router::new().route("/healthz", get(health)).route("/metrics", get(render_metrics));
    tokio::spawn(http_server::serve(
        listener,
        routes.with_state(Monitor { club, gateway, recorder }),
    ));
    Ok(())
}

async fn health(State(monitor): State<Monitor>) -> impl IntoResponse {
    let gateway = match monitor.gateway.get() {
        Some(gateway) => gateway.is_connected().await,
        None => false,
    };
    let database = monitor.club.check_storage().await.is_ok();
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, Json(serde_json::json!({ "gateway": gateway, "database": database })))
}

async fn render_metrics(State(monitor): State<Monitor>) -> impl IntoResponse {
    let stats = monitor.club.stats().await.ok();
    metrics::gauge!("qipan_live_games")
        .set(stats.as_ref().map_or(f64::NAN, |stats| stats.live_games as f64));
    metrics::gauge!("qipan_outbox_depth")
        .set(stats.map_or(f64::NAN, |stats| stats.outbox_depth as f64));
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], monitor.recorder.render())
}
