//! Messages, threads, channels, permissions and servers that go away under a game.

use qipan::sandbox::{Effect, Id, Route, permissions};

use super::{BANQI, shows_a_step, shows_resignation, spawn_tap};
use crate::e2e::server::{Server, public, refused};

/// Has the outbox show a channel's game where it cannot, and checks that it does not retry:
/// Discord bans an address that collects refusals.
async fn is_given_up_at_once(server: &Server, channel: Id) {
    server.queue_boards(&format!("WHERE channel_id = {channel}")).await;
    server.outbox_empties(channel).await;
    for route in [Route::EditMessage, Route::CreateMessage] {
        let requests = server.requests(channel, route);
        assert!(requests.iter().filter(|it| it.status >= 400).count() <= 1, "{requests:?}");
    }
}

#[tokio::test]
async fn a_deleted_board_is_posted_again() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    server.discord.delete_message(board.id);
    spawn_tap(&server.mover(&board), &board, "a1");
    let again = server.posted(server.channel, shows_a_step).await;
    assert!(again.pinged.is_empty());
    server.taps(again, &["b1"]).await;
    assert_eq!(server.stored_steps(server.channel).await, 2);
}

#[tokio::test]
async fn a_game_outlives_its_thread_or_channel() {
    let server = Server::start().await;
    let thread = server.discord.add_thread(server.channel, "side");
    let channel = server.discord.add_channel(server.guild, "doomed");
    for (home, table) in [(thread, "1"), (channel, "2")] {
        server.taps(server.settled_game(home).await, &["a1"]).await;
        server.outbox_empties(home).await;
        server.discord.delete_channel(home);
        is_given_up_at_once(&server, home).await;
        let fetched = public(&server.ann.command("board", &[("table", table)]).await);
        assert!(shows_a_step(&fetched));
        server.taps(fetched, &["b1"]).await;
    }
}

#[tokio::test]
async fn an_archived_thread_is_reopened_and_a_locked_one_left_alone() {
    let server = Server::start().await;
    let [archived, locked] = ["a", "b"].map(|name| server.discord.add_thread(server.channel, name));
    let board = server.settled_game(archived).await;
    server.discord.archive_thread(archived, false);
    server.resign_by_button(&board).await;
    assert_ne!(server.posted(archived, shows_resignation).await.id, board.id);
    server.message_is_deleted(board.id).await;

    server.settled_game(locked).await;
    server.discord.archive_thread(locked, true);
    is_given_up_at_once(&server, locked).await;
    public(&server.ann.command("board", &[("table", "2")]).await);
}

#[tokio::test]
async fn a_missing_permission_is_named_before_a_game_starts() {
    let server = Server::start().await;
    let table = public(&server.ann.command("play", BANQI).await);
    let in_thread =
        server.in_channel(&server.ann, server.discord.add_thread(server.channel, "side"));
    for (actor, permission, name) in [
        (&server.ann, permissions::VIEW_CHANNEL, "**View Channel**"),
        (&server.ann, permissions::SEND_MESSAGES, "**Send Messages**"),
        (&server.ann, permissions::EMBED_LINKS, "**Embed Links**"),
        (&server.ann, permissions::ATTACH_FILES, "**Attach Files**"),
        (&in_thread, permissions::SEND_MESSAGES_IN_THREADS, "**Send Messages in Threads**"),
    ] {
        server.discord.set_bot_permissions(server.channel, permissions::DEFAULT & !permission);
        refused(&actor.command("play", BANQI).await, name);
        if actor.channel == table.channel {
            refused(&server.bob.tap(&table, "Join").await, name);
        }
    }
    let tables_and_games = "SELECT COUNT(*), COUNT(started_at) FROM games";
    assert_eq!(server.database.rows::<(i64, i64)>(tables_and_games).await, [(1, 0)]);
}

#[tokio::test]
async fn a_game_waits_for_a_lost_permission() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    let without_files = permissions::DEFAULT & !permissions::ATTACH_FILES;
    server.discord.set_bot_permissions(server.channel, without_files);
    refused(&server.opponent(&board).tap(&board, "More").await, "Attach Files");
    is_given_up_at_once(&server, server.channel).await;

    server.discord.set_bot_permissions(server.channel, permissions::DEFAULT);
    server.taps(board, &["a1"]).await;
    assert_eq!(server.stored_steps(server.channel).await, 1);
}

#[tokio::test]
async fn removal_from_one_server_leaves_the_others_working_and_can_be_undone() {
    let server = Server::start().await;
    let elsewhere = server.discord.add_channel(server.discord.add_guild("other"), "games");
    let (here, there) =
        (server.settled_game(server.channel).await, server.settled_game(elsewhere).await);
    server.discord.remove_bot(server.guild);
    is_given_up_at_once(&server, server.channel).await;
    server.taps(there, &["a1"]).await;

    server.discord.restore_bot(server.guild);
    server.taps(here, &["a1"]).await;
}

#[tokio::test]
async fn a_stuck_channel_delays_no_other() {
    let server = Server::start().await;
    let (stuck, free) = (server.game_in_new_channel().await, server.game_in_new_channel().await);
    server.inject(stuck.channel, Route::EditMessage, Effect::Hang, u32::MAX);
    server.resign_by_button(&stuck).await;
    server.request_hangs(stuck.channel, Route::EditMessage).await;

    server.resign_by_button(&free).await;
    server.message_when(free.id, shows_resignation).await;
    assert!(!server.log().contains("did not get through"), "it waited for the time-out");
}
