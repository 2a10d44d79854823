//! What was committed is shown, once, whatever becomes of the first attempt.

use std::time::Duration;

use futures_util::future::join_all;
use qipan::sandbox::{Effect, Route};

use super::{failure, shows_a_step, shows_resignation, spawn_tap};
use crate::e2e::server::{Board, Server, eventually, public, refused};

#[tokio::test]
async fn a_step_whose_answer_fails_is_shown_by_the_outbox() {
    let server = &Server::start().await;
    let (server_error, dead_token, time_out) = (failure(503, 0), failure(404, 10062), Effect::Hang);
    let boards = join_all([server_error, dead_token, time_out].map(async |effect| {
        let board = server.game_in_new_channel().await;
        server.inject(board.channel, Route::Callback, effect, u32::MAX);
        board
    }))
    .await;
    server.timing.set("callback_timeout", Duration::from_millis(500));
    let boards = join_all(boards.iter().map(async |board| {
        let answer = spawn_tap(&server.mover(board), board, "a1");
        let shown = server.message_when(board.id, shows_a_step).await;
        assert!(!answer.is_finished(), "the member was answered");
        answer.abort();
        shown
    }))
    .await;
    server.timing.reset();
    server.discord.clear_faults();
    for board in boards {
        assert_eq!(server.taps(board.clone(), &["b1"]).await.id, board.id);
        assert_eq!(server.stored_steps(board.channel).await, 2);
    }
}

#[tokio::test]
async fn one_failed_answer_is_sent_again_in_time() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    server.inject(server.channel, Route::Callback, failure(502, 0), 1);
    assert!(shows_a_step(&*server.taps(board, &["a1"]).await));
    assert_eq!(server.stored_steps(server.channel).await, 1);
}

#[tokio::test]
async fn a_step_committed_just_before_a_crash_is_shown_after_the_restart() {
    let mut server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    server.inject(server.channel, Route::Callback, Effect::Hang, u32::MAX);
    spawn_tap(&server.mover(&board), &board, "a1");
    server.step_is_stored(server.channel).await;
    server.restart().await;
    server.message_when(board.id, shows_a_step).await;
}

/// Moves the clock over each of the outbox's back-offs, until a resigned game's board is edited.
async fn skip_backoffs(server: &Server, board: &Board) {
    eventually("the resignation is shown", async || {
        // A later time is the lease of an attempt in flight.
        let (now, longest) = (server.timing.now(), 60_000);
        let sql = format!("SELECT due_at FROM outbox WHERE due_at < {}", now + longest);
        if let Some(&(due,)) = server.database.rows::<(i64,)>(&sql).await.first() {
            server.timing.set_clock(due.max(server.timing.now()));
        }
        shows_resignation(&server.discord.message(board.id).unwrap())
    })
    .await;
    server.outbox_empties(board.channel).await;
}

#[tokio::test]
async fn the_outbox_backs_off_after_errors() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    let edits = || server.requests(server.channel, Route::EditMessage).len();
    let (earlier, start) = (edits(), server.timing.now());
    server.timing.use_production(&["outbox_backoff"]);
    server.inject(server.channel, Route::EditMessage, failure(500, 0), 3);
    server.resign_by_button(&board).await;
    skip_backoffs(&server, &board).await;
    assert!(server.timing.now() - start >= 1000 + 2000 + 4000);
    assert_eq!(edits() - earlier, 4);
}

#[tokio::test]
async fn the_outbox_tries_again_after_a_time_out() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    let edits = || server.requests(server.channel, Route::EditMessage).len();
    let (earlier, start) = (edits(), server.timing.now());
    server.timing.set("request_timeout", Duration::from_secs(1));
    server.inject(server.channel, Route::EditMessage, Effect::Hang, 1);
    server.resign_by_button(&board).await;
    server.request_hangs(server.channel, Route::EditMessage).await;
    server.timing.reset();
    server.message_when(board.id, shows_resignation).await;
    assert!(server.timing.now() - start >= 1000);
    server.outbox_empties(server.channel).await;
    assert_eq!(edits() - earlier, 2);
}

#[tokio::test]
async fn the_outbox_gives_up_in_the_end_and_a_command_still_fetches_the_board() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    server.inject(server.channel, Route::EditMessage, failure(500, 0), u32::MAX);
    server.resign_by_button(&board).await;
    server.database.execute("UPDATE outbox SET attempts = 19").await;
    server.outbox_empties(server.channel).await;
    assert!(server.log().contains("gave up after 20 attempts"));
    assert!(shows_resignation(&public(&server.bob.command("board", &[("table", "1")]).await)));
}

#[tokio::test]
async fn a_post_that_landed_but_failed_is_sent_again_under_its_nonce() {
    let server = Server::start().await;
    let table = server.settled_table(server.channel).await;
    server.inject(server.channel, Route::Callback, failure(404, 10062), 1);
    server.inject(server.channel, Route::CreateMessage, Effect::ApplyThenFail(500), 1);
    spawn_tap(&server.bob, &table, "Join");
    let board = server.posted(server.channel, |message| message.button("More").is_some()).await;
    server.outbox_empties(server.channel).await;

    let posts = server.requests(server.channel, Route::CreateMessage);
    assert_eq!(posts.iter().map(|post| post.status).collect::<Vec<_>>(), [500, 200]);
    assert_eq!(server.messages_with_controls(server.channel), [board.id]);
}

#[tokio::test]
async fn an_answer_that_landed_but_failed_is_not_posted_twice() {
    let server = Server::start().await;
    let table = server.settled_table(server.channel).await;
    server.inject(server.channel, Route::Callback, Effect::ApplyThenFail(502), 1);
    let board = public(&server.bob.tap(&table, "Join").await);
    server.outbox_empties(server.channel).await;
    assert_eq!(server.messages_with_controls(server.channel), [board.id]);
}

#[tokio::test]
async fn a_doubled_board_is_harmless_and_is_retired() {
    let mut server = Server::start().await;
    // The bot dies before it learns that its first boards have landed.
    let mut firsts = Vec::new();
    for name in ["first copy played", "second copy played"] {
        let channel = server.discord.add_channel(server.guild, name);
        let table = server.settled_table(channel).await;
        server.inject(channel, Route::Callback, Effect::ApplyThenHang, 1);
        firsts.push(public(&server.bob.tap(&table, "Join").await));
    }
    server.restart().await;

    for (index, first) in firsts.into_iter().enumerate() {
        let channel = first.channel;
        let second = server.posted(channel, |it| it.id > first.id && !it.rows.is_empty()).await;
        server.outbox_empties(channel).await;
        let [played, spare] = if index == 0 { [first, second] } else { [second, first] };
        let played = server.taps(played, &["a1"]).await;
        refused(&server.mover(&spare).tap(&spare, "b1").await, "already changed");
        server.message_is_deleted(spare.id).await;
        assert_eq!(server.messages_with_controls(channel), [played.id]);
        assert_eq!(server.stored_steps(channel).await, 1);
    }
}

#[tokio::test]
async fn a_slow_edit_that_lands_on_a_newer_board_is_corrected() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    server.inject(server.channel, Route::EditMessage, Effect::Hold, 1);
    server.queue_boards("").await;
    server.request_is_held().await;

    let newer = server.taps(board.clone(), &["a1"]).await;
    server.outbox_empties(server.channel).await;
    server.discord.release();
    server.message_when(board.id, |it| it.edits >= newer.edits + 2 && it.rows == newer.rows).await;
}
