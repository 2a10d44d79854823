//! Discord's rate limits, and the limit on our connections to it.

use std::time::{Duration, Instant};

use qipan::sandbox::{Config, Effect, Fault, RateLimits, Route};

use super::{BANQI, shows_a_step, shows_resignation};
use crate::e2e::server::{Board, Server, TIMEOUT, config, private, public};

const LONG: Duration = Duration::from_mins(30);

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
    server.queue_boards("").await;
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

#[tokio::test]
async fn a_long_pause_is_not_slept_out_and_nothing_is_sent_during_it() {
    for (effect, is_global) in
        [(Effect::RateLimit(LONG), false), (Effect::GlobalRateLimit(LONG), true)]
    {
        let server = Server::start().await;
        let tables = open_tables(&server, 2, !is_global).await;
        server.outbox_empties(tables[0].channel).await;
        server.inject(tables[0].channel, Route::EditMessage, effect, 1);
        for number in [1, 2] {
            server.queue_boards(&format!("WHERE number = {number}")).await;
            let was_put_off = format!(
                "SELECT COUNT(*) FROM outbox JOIN games ON games.id = subject
                 WHERE number = {number} AND outbox.due_at > 0"
            );
            server.count_becomes(&was_put_off, 1).await;
            server.logs("rate limited for", number).await;
        }
        let edits =
            server.discord.requests().into_iter().filter(|it| it.route == Route::EditMessage);
        assert_eq!(edits.count(), 1);
        private(&server.ann.command("games", &[]).await);
    }
}

#[tokio::test]
async fn a_429_for_editing_an_old_message_brings_a_new_one() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    server.inject(server.channel, Route::EditMessage, super::failure(429, 30046), u32::MAX);
    server.resign_by_button(&board).await;
    assert_ne!(server.posted(server.channel, shows_resignation).await.id, board.id);
}

#[tokio::test]
async fn a_view_whose_token_is_paused_follows_again_after_a_tap() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    let view = private(&server.cat.command("board", &[("table", "1")]).await);
    server.inject(server.channel, Route::Webhook, Effect::RateLimit(LONG), 1);
    let board = server.taps(board, &["a1"]).await;
    let is_refused = |_: &_| server.requests(server.channel, Route::Webhook).len() == 1;
    server.discord.wait_until(is_refused, TIMEOUT).await.unwrap();

    assert!(shows_a_step(&server.cat.tap(&view, "Refresh").await.message.unwrap()));
    server.taps(board, &["b1"]).await;
    server.message_when(view.id, |view| view.content.contains("on b1")).await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_pause_at_the_start_is_waited_for_until_sigterm() {
    let mut server = Server::start().await;
    server.bot.kill();
    server.discord.inject(Fault::on(Route::Other, Effect::RateLimit(LONG)));
    server.bot = server.another_bot(&[]);
    server.logs("for Discord's rate limit", 1).await;
    assert_eq!(server.bot.terminate().await.code(), Some(0));
}

#[tokio::test]
async fn the_bot_starts_though_its_commands_must_wait_to_be_registered() {
    let mut server = Server::start().await;
    server.bot.kill();
    let identifies = server.discord.identifies();
    server.discord.inject(Fault::on(Route::Commands, Effect::RateLimit(LONG)));
    server.bot = server.another_bot(&[]);
    server.logs("cannot register the commands: rate limited", 1).await;
    server.discord.wait_ready_after(identifies).await.unwrap();
    public(&server.ann.command("play", BANQI).await);
}

/// Only 64 of 256 descriptors are left for connections, unless the bot may raise its limit.
#[cfg(unix)]
#[tokio::test]
async fn more_commands_than_descriptors_are_all_answered() {
    use std::process::Command;

    use crate::common::bot::{Bot, qipan_on};

    const COMMANDS: usize = 300;
    for (limit, connections) in [("-n", 64), ("-Sn", COMMANDS)] {
        let mut server = Server::start().await;
        server.bot.kill();
        let qipan = qipan_on(&server.discord, server.folder.path());
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("ulimit {limit} 256 && exec \"$0\"")]).arg(qipan.get_program());
        shell.env_clear().envs(qipan.get_envs().filter_map(|(name, value)| Some((name, value?))));
        shell.env("DATABASE_URL", server.database.url()).env("RUST_LOG", "error");
        server.bot = Bot(shell.current_dir(server.folder.path()).spawn().unwrap());
        server.discord.wait_ready_after(1).await.unwrap();

        server.discord.inject(Fault::on(Route::Callback, Effect::Hold));
        let mut answers = tokio::task::JoinSet::new();
        for _ in 0..COMMANDS {
            let channel = server.discord.add_channel(server.guild, "x");
            let host = server.discord.actor(server.discord.add_member("Host"), channel);
            answers.spawn(async move { host.command("play", BANQI).await });
        }
        server.count_becomes("SELECT COUNT(*) FROM games", COMMANDS as i64).await;
        server.discord.wait_until(|discord| discord.held() >= connections, TIMEOUT).await.unwrap();
        assert_eq!(server.discord.held(), connections);
        server.discord.clear_faults();
        server.discord.release();
        for answer in answers.join_all().await {
            public(&answer);
        }
    }
}
