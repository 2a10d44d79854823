//! `/healthz` and `/metrics`.

use std::time::{Duration, Instant};

use qipan::sandbox::{Effect, Fault, Route};
use serde_json::{Value, json};

use super::server::{Server, config, eventually, public};

async fn monitored() -> Server {
    Server::with(config(), &[("QIPAN_HTTP", "127.0.0.1:0")]).await
}

async fn get(server: &Server, path: &str) -> reqwest::Response {
    let log = server.log();
    let address = log.rsplit_once("monitoring at ").unwrap().1.lines().next().unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    client.get(format!("{address}{path}")).send().await.unwrap()
}

async fn health_becomes(server: &Server, status: u16, gateway: bool, database: bool) {
    let wanted = json!({ "gateway": gateway, "database": database });
    eventually(&format!("/healthz says {status} {wanted}"), async || {
        let response = get(server, "/healthz").await;
        response.status() == status && response.json::<Value>().await.unwrap() == wanted
    })
    .await;
}

#[tokio::test]
async fn healthz_follows_the_database_and_the_gateway() {
    let mut server = monitored().await;
    server.restart_with_production_deadlines().await;
    health_becomes(&server, 200, true, true).await;

    let lock = server.database.lock().await;
    health_becomes(&server, 503, true, false).await;
    lock.close().await;
    health_becomes(&server, 200, true, true).await;

    server.discord.refuse_gateway(Duration::from_hours(1));
    server.discord.drop_gateway(true);
    health_becomes(&server, 503, false, true).await;
    server.discord.refuse_gateway(Duration::ZERO);
    health_becomes(&server, 200, true, true).await;
}

#[tokio::test]
async fn healthz_fails_while_an_open_connection_is_silent() {
    let server = monitored().await;
    health_becomes(&server, 200, true, true).await;
    server.timing.use_production(&["outage_after"]);
    server.discord.silence_gateway(server.guild);
    health_becomes(&server, 503, false, true).await;
    assert_eq!((server.discord.gateway_sockets(), server.discord.identifies()), (1, 1));
    // Clocks are charged for the uptime, which ends where the six seconds of silence began.
    let deaf_by = server.timing.now() - 5900;
    let charged = format!("SELECT COUNT(*) FROM uptime WHERE until > {deaf_by}");
    assert_eq!(server.database.number(&charged).await, 0);

    server.timing.set("deaf_after", Duration::from_secs(5));
    health_becomes(&server, 200, true, true).await;
}

#[tokio::test]
async fn metrics_count_answers_steps_games_outbox_entries_and_errors() {
    let server = monitored().await;
    let metrics_become = async |wanted: &[&str]| {
        eventually(&format!("/metrics has {wanted:?}"), async || {
            let text = get(&server, "/metrics").await.text().await.unwrap();
            wanted.iter().all(|metric| text.lines().any(|line| line == *metric))
        })
        .await;
    };
    metrics_become(&["qipan_steps_total 0", "qipan_errors_total{kind=\"discord\"} 0"]).await;

    let start = Instant::now();
    server.taps(server.game("banqi").await, &["a1", "b1", "c1"]).await;
    metrics_become(&[
        "# TYPE qipan_answer_seconds histogram",
        "qipan_answer_seconds_bucket{le=\"+Inf\"} 5",
        "qipan_steps_total 3",
        "qipan_live_games 1",
        "qipan_outbox_depth 0",
    ])
    .await;

    let metrics = get(&server, "/metrics").await.text().await.unwrap();
    assert!(metrics.contains("qipan_answer_seconds_bucket{le=\"3\"} "), "{metrics}");
    let sum = metrics.lines().find_map(|line| line.strip_prefix("qipan_answer_seconds_sum "));
    let seconds: f64 = sum.unwrap().parse().unwrap();
    // An answer is timed until Discord confirms it, so it may overlap the next. None outlasts this.
    assert!(seconds > 0.0 && seconds <= 5.0 * start.elapsed().as_secs_f64(), "{seconds}");

    let long_wait = Effect::RateLimit(Duration::from_mins(10));
    server.discord.inject(Fault::on(Route::DeleteMessage, long_wait));
    public(&server.ann.command("resign", &[]).await);
    metrics_become(&[
        "qipan_live_games 0",
        "qipan_outbox_depth 1",
        "qipan_errors_total{kind=\"discord\"} 1",
    ])
    .await;
}
