//! Discord's rate limits.

use std::time::{Duration, Instant};

use qipan::sandbox::{Config, Effect, RateLimits, Route};

use super::{BANQI, shows_resignation};
use crate::e2e::server::{Board, Server, config, public};

/// Open tables, which are edited like boards but cost no drawing.
async fn open_tables(server: &Server, count: usize, one_channel: bool) -> Vec<Board> {
    let mut tables = Vec::new();
    for _ in 0..count {
        let channel = if one_channel {
            server.channel
        } else {
            server.discord.add_channel(server.guild, "x")
        };
        let host = server.discord.actor(server.discord.add_member("Host"), channel);
        tables.push(public(&host.command("play", BANQI).await));
    }
    server.outbox_empties(tables[count - 1].channel).await;
    tables
}

/// Has the outbox edit every table, and returns how long that took.
async fn edit_all(server: &Server, tables: &[Board]) -> Duration {
    let start = Instant::now();
    server.queue_boards("WHERE true ON CONFLICT DO NOTHING").await;
    for table in tables {
        server.message_when(table.id, |table| table.edits > 0).await;
    }
    start.elapsed()
}

async fn limited(limits: RateLimits) -> Server {
    Server::with(Config { rate_limits: Some(limits), ..config() }, &[]).await
}

#[tokio::test]
async fn a_channel_is_paced_by_the_headers_without_one_429() {
    let window = Duration::from_millis(400);
    let server = limited(RateLimits { per_route: 2, window, ..RateLimits::default() }).await;
    let tables = open_tables(&server, 7, true).await;
    assert!(edit_all(&server, &tables).await >= 3 * window);
    assert_eq!(server.discord.rate_limited(), 0);
}

#[tokio::test]
async fn many_channels_together_keep_to_fifty_requests_a_second() {
    // The stand-in's own limit would also count requests that a busy machine has bunched up.
    let server = limited(RateLimits { global_per_second: 1000, ..RateLimits::default() }).await;
    let tables = open_tables(&server, 100, false).await;
    assert!(edit_all(&server, &tables).await >= Duration::from_secs(2));
}

#[tokio::test]
async fn a_global_429_holds_every_channel_back() {
    let server = limited(RateLimits { global_per_second: 8, ..RateLimits::default() }).await;
    let tables = open_tables(&server, 24, false).await;
    edit_all(&server, &tables).await;
    // Requests that are already on their way are refused too, but nothing is sent in a loop.
    assert!(server.discord.rate_limited() <= 2 * 24, "{}", server.discord.rate_limited());
}

#[tokio::test]
async fn a_429_is_not_repeated_before_its_retry_after() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    let (wait, start) = (Duration::from_secs(1), Instant::now());
    server.inject(server.channel, Route::EditMessage, Effect::RateLimit(wait), 1);
    server.resign_by_button(&board).await;
    server.message_when(board.id, shows_resignation).await;
    assert!(start.elapsed() >= wait);
}
