//! Long waits, a long queue and slow answers hold nobody else up, and hide nothing.

use std::time::Duration;

use qipan::sandbox::{Effect, Route};

use super::{BANQI, failure, shows_resignation};
use crate::e2e::server::{Server, public};

const MINUTES: Duration = Duration::from_mins(20);

#[tokio::test]
async fn a_game_whose_thread_cannot_be_made_soon_is_played_in_the_channel() {
    let server = Server::start().await;
    server.timing.set("naming_delay", Duration::ZERO);
    server.timing.set("outbox_backoff", Duration::from_millis(300));
    for effect in [failure(503, 0), Effect::RateLimit(MINUTES)] {
        let channel = server.discord.add_channel(server.guild, "threaded");
        let [ann, bob] = [&server.ann, &server.bob].map(|it| server.in_channel(it, channel));
        public(&ann.with_all_commands().command("channel", &[("threads", "true")]).await);
        server.inject(channel, Route::CreateThread, effect, u32::MAX);
        public(&ann.command("play", BANQI).await);
        public(&bob.command("join", &[]).await);
        let board = server.posted(channel, |it| it.button("More").is_some()).await;
        server.taps(board, &["a1"]).await;
    }
}

#[tokio::test]
async fn a_long_wait_is_rescheduled_and_counts_as_no_attempt() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    server.inject(server.channel, Route::EditMessage, Effect::RateLimit(MINUTES), 1);
    let earliest = server.timing.now() + MINUTES.as_millis() as i64 * 9 / 10;
    server.resign_by_button(&board).await;
    let put_off = format!("SELECT COUNT(*) FROM outbox WHERE attempts = 0 AND due_at > {earliest}");
    server.count_becomes(&put_off, 1).await;
    // The channel is free for its other requests.
    public(&server.bob.command("board", &[("table", "1")]).await);
    server.message_is_deleted(board.id).await;
}

#[tokio::test]
async fn a_board_that_a_member_awaits_passes_a_backlog_in_300_channels() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    let mut entries = Vec::new();
    for channel in 0..300 {
        let id = server.discord.add_channel(server.guild, "busy");
        server.inject(id, Route::DeleteMessage, Effect::Hang, u32::MAX);
        let due = server.timing.now() - 1000;
        entries.extend(
            (1..=10).map(|n| format!("('delete', {}, 0, {id}, {due}, 0)", channel * 10 + n)),
        );
    }
    let columns = "kind, subject, detail, channel_id, due_at, attempts";
    let insert = format!("INSERT INTO outbox ({columns}) VALUES {}", entries.join(", "));
    server.database.execute(&insert).await;
    server.count_becomes("SELECT COUNT(*) FROM outbox WHERE attempts > 0", 128).await;

    server.resign_by_button(&board).await;
    server.message_when(board.id, shows_resignation).await;
}

#[tokio::test]
async fn a_slow_answer_that_is_for_everybody_stays_public() {
    let server = Server::start().await;
    let lobby = public(&server.ann.command("tournament create", BANQI).await);
    let board = server.settled_game(server.channel).await;
    server.resign_by_button(&board).await;
    server.timing.set("defer_after", Duration::ZERO);

    server.inject(server.channel, Route::Webhook, failure(503, 0), 1);
    let voided = server.ann.with_all_commands().command("admin void", &[("table", "1")]).await;
    assert!(voided.is_private());
    server
        .posted(server.channel, |it| {
            it.visible_to.is_none() && it.content.contains("void") && it.rows.is_empty()
        })
        .await;

    server.bob.tap(&lobby, "Enter").await;
    server.message_when(lobby.id, |it| it.text().contains("Bob")).await;
}
