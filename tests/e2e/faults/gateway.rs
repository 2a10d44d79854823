//! Connections to the gateway that hang.

use std::time::Duration;

use qipan::sandbox::{Config, GatewayHang};

use crate::e2e::server::{Server, TIMEOUT, config, eventually};

const RESTARTED: &str = "gets no answer from the gateway";

impl Server {
    /// Has the bot give up on silent connections, until every shard is connected again.
    async fn replaces_deaf_shards(&self, identifies: u64) {
        self.timing.set("deaf_after", Duration::from_secs(2));
        self.discord.wait_ready_after(identifies).await.unwrap();
        self.timing.set("deaf_after", TIMEOUT);
    }
}

#[tokio::test]
async fn a_reconnection_that_hangs_at_any_point_is_replaced_and_closed() {
    let server = Server::start().await;
    let mut board = server.game("banqi").await;
    for (hang, square) in [
        (GatewayHang::Handshake, "a1"),
        (GatewayHang::BeforeHello, "b1"),
        (GatewayHang::BeforeSession, "c1"),
    ] {
        let identifies = server.discord.identifies();
        // The resume hangs, and then the new session that replaces it.
        server.discord.hang_gateway(&[hang, hang]);
        server.discord.drop_gateway(true);
        server.replaces_deaf_shards(identifies).await;
        board = server.taps(board, &[square]).await;
        eventually("hung sockets are closed", async || server.discord.gateway_sockets() == 1).await;
    }
}

#[tokio::test]
async fn a_connection_that_goes_silent_is_replaced() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    server.discord.silence_gateway(server.guild);
    server.replaces_deaf_shards(1).await;
    assert!(server.log().contains(RESTARTED));
    server.taps(board, &["a1"]).await;
}

#[tokio::test]
async fn a_shard_that_hangs_stops_no_other_from_reconnecting() {
    let server = Server::with(Config { shards: 2, ..config() }, &[]).await;
    server.discord.hang_gateway(&[GatewayHang::Handshake]);
    server.discord.drop_gateway(false);
    server.discord.wait_until(|discord| discord.identifies() == 3, TIMEOUT).await.unwrap();
    assert!(server.discord.connections() == 1 && !server.log().contains(RESTARTED));

    server.replaces_deaf_shards(3).await;
}
