//! What the bot waits out, and what stops it.

use std::time::Duration;

use qipan::sandbox::{Effect, Fault};

use super::BANQI;
use crate::e2e::server::{Server, public};

const HOUR: Duration = Duration::from_hours(1);

#[tokio::test]
async fn a_final_close_code_stops_the_bot_after_one_identify() {
    for (code, words) in [
        (4004, "DISCORD_TOKEN"),
        (4010, "QIPAN_SHARDS"),
        (4011, "more shards"),
        (4012, "Upgrade qipan"),
        (4013, "intents"),
        (4014, "intents"),
    ] {
        let mut server = Server::start().await;
        server.discord.refuse_sessions(code);
        server.exits_saying(words).await;
        assert_eq!(server.discord.identifies(), 1, "{code} in a session");

        server.relaunch(&[("RUST_LOG", "off")]);
        server.exits_saying(words).await;
        assert_eq!(server.discord.identifies(), 2, "{code} at the start");
    }
}

#[tokio::test]
async fn the_last_new_sessions_of_a_day_are_not_spent() {
    let mut server = Server::start().await;
    server.discord.set_session_starts(3, HOUR);
    server.relaunch(&[]);
    server.logs("only 3 new sessions", 1).await;
    assert_eq!(server.discord.identifies(), 1);
    assert_eq!(server.bot.terminate().await.code(), Some(0));

    // The stand-in counts a session past the limit as a violation.
    server.discord.set_session_starts(0, Duration::from_secs(2));
    server.restart_with(&[]).await;
    public(&server.ann.command("play", BANQI).await);
}

#[tokio::test]
async fn reconnections_stop_short_of_the_limit_too() {
    let mut server = Server::start().await;
    server.discord.set_session_starts(22, HOUR);
    server.restart_with(&[]).await;
    server.discord.drop_gateway(false);
    server.discord.wait_ready_after(2).await.unwrap();
    server.discord.drop_gateway(false);
    server.logs("only 20 new sessions", 1).await;
    assert_eq!(server.discord.identifies(), 3);
}

#[tokio::test]
async fn an_outage_at_the_start_is_waited_out() {
    let mut server = Server::start().await;
    let board = server.game("banqi").await;
    server.bot.kill();
    server.discord.inject(Fault::on_any(Effect::Fail { status: 503, code: 0 }));
    server.discord.refuse_gateway(HOUR);
    server.relaunch(&[("QIPAN_HTTP", "127.0.0.1:0")]);
    for pause in ["100ms", "200ms", "400ms"] {
        server.logs(&format!("Trying again in {pause}"), 1).await;
    }
    let log = server.log();
    let address = log.split("monitoring at ").nth(1).unwrap().lines().next().unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let health = client.get(format!("{address}/healthz")).send().await.unwrap();
    assert_eq!(health.status(), 503);

    server.discord.clear_faults();
    server.logs("could not connect", 2).await;
    server.discord.refuse_gateway(Duration::ZERO);
    server.discord.wait_ready_after(1).await.unwrap();
    server.taps(board, &["a1"]).await;
}

#[tokio::test]
async fn an_interactions_endpoint_stops_the_start() {
    let mut server = Server::start().await;
    server.discord.set_interactions_endpoint(Some("https://example.invalid/interactions"));
    server.relaunch(&[]);
    server.exits_saying("Interactions Endpoint URL").await;
    assert_eq!(server.discord.identifies(), 1);
}
