//! What was committed is shown, once, whatever becomes of the first attempt.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use qipan::sandbox::{Effect, Response, Route};

use super::{failure, shows_a_step, shows_resignation, tap_aside};
use crate::server::{Server, eventually, public, refused};

#[tokio::test]
async fn a_step_whose_answer_fails_is_shown_by_the_outbox() {
    let server = &Server::start().await;
    let (server_error, dead_token, time_out) = (failure(503, 0), failure(404, 10062), Effect::Hang);
    let cases = [server_error, dead_token, time_out].map(async |effect| {
        let board = server.game_apart().await;
        server.strike(board.channel, Route::Callback, effect, u32::MAX);
        assert_eq!(server.mover(&board).tap(&board, "a1").await.response, Response::Unanswered);
        server.once(board.id, shows_a_step).await
    });
    let boards = join_all(cases).await;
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
    server.strike(server.channel, Route::Callback, failure(502, 0), 1);
    assert!(shows_a_step(&*server.taps(board, &["a1"]).await));
    assert_eq!(server.stored_steps(server.channel).await, 1);
}

#[tokio::test]
async fn a_step_that_a_crash_kept_back_is_shown_after_the_restart() {
    let mut server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    server.strike(server.channel, Route::Callback, Effect::Hang, u32::MAX);
    tap_aside(&server.mover(&board), &board, "a1");
    server.step_is_stored(server.channel).await;
    server.restart().await;
    server.once(board.id, shows_a_step).await;
}

#[tokio::test]
async fn the_outbox_backs_off_after_errors_and_outlasts_a_time_out() {
    let server = &Server::start().await;
    let cases = [(failure(500, 0), 3, 1 + 2 + 4), (Effect::Hang, 1, 10)];
    join_all(cases.map(async |(effect, times, least_seconds)| {
        let board = server.game_apart().await;
        let (earlier, start) = (server.requests(board.channel, Route::EditMessage), Instant::now());
        server.strike(board.channel, Route::EditMessage, effect, times);
        server.resign_by_button(&board).await;
        server.once(board.id, shows_resignation).await;
        assert!(start.elapsed().as_secs() >= least_seconds, "{:?}", start.elapsed());
        server.outbox_empties(board.channel).await;
        let edits = server.requests(board.channel, Route::EditMessage).len() - earlier.len();
        assert_eq!(edits, times as usize + 1);
    }))
    .await;
}

#[tokio::test]
async fn the_outbox_gives_up_in_the_end_and_a_command_still_fetches_the_board() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    server.strike(server.channel, Route::EditMessage, failure(500, 0), u32::MAX);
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
    server.strike(server.channel, Route::Callback, failure(404, 10062), 1);
    server.strike(server.channel, Route::CreateMessage, Effect::ApplyThenFail(500), 1);
    tap_aside(&server.bob, &table, "Join");
    let board = server.posted(server.channel, |message| message.button("Resign").is_some()).await;
    server.outbox_empties(server.channel).await;

    let posts = server.requests(server.channel, Route::CreateMessage);
    assert_eq!(posts.iter().map(|post| post.status).collect::<Vec<_>>(), [500, 200]);
    assert_eq!(server.messages_with_controls(server.channel), [board]);
}

#[tokio::test]
async fn an_answer_that_landed_but_failed_is_not_posted_twice() {
    let server = Server::start().await;
    let table = server.settled_table(server.channel).await;
    server.strike(server.channel, Route::Callback, Effect::ApplyThenFail(502), 1);
    let board = public(&server.bob.tap(&table, "Join").await);
    server.outbox_empties(server.channel).await;
    assert_eq!(server.messages_with_controls(server.channel), [board]);
}

#[tokio::test]
async fn a_doubled_board_is_harmless_and_is_retired() {
    let mut server = Server::start().await;
    // The bot dies before it learns that its first boards have landed.
    let mut firsts = Vec::new();
    for name in ["first copy played", "second copy played"] {
        let channel = server.discord.add_channel(server.guild, name);
        let table = server.settled_table(channel).await;
        server.strike(channel, Route::Callback, Effect::ApplyThenHang, 1);
        server.strike(channel, Route::Webhook, Effect::Hang, 1);
        firsts.push(public(&server.bob.tap(&table, "Join").await));
    }
    server.restart().await;

    for (index, first) in firsts.into_iter().enumerate() {
        let channel = first.channel;
        let second = server.posted(channel, |message| message.id > first.id).await;
        server.outbox_empties(channel).await;
        let [played, spare] = if index == 0 { [first, second] } else { [second, first] };
        let played = server.taps(played, &["a1"]).await;
        refused(&server.mover(&spare).tap(&spare, "b1").await, "already changed");
        server.once(spare.id, |spare| spare.rows.is_empty()).await;
        assert_eq!(server.messages_with_controls(channel), [played]);
        assert_eq!(server.stored_steps(channel).await, 1);
    }
}

#[tokio::test]
async fn a_slow_edit_that_lands_on_a_newer_board_is_put_right() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    server.strike(server.channel, Route::EditMessage, Effect::Delay(Duration::from_secs(3)), 1);
    server.redraw("").await;
    let claimed = "SELECT COUNT(*) FROM outbox WHERE attempts = 0";
    eventually("the edit is on its way", async || server.database.number(claimed).await == 0).await;
    tokio::time::sleep(Duration::from_millis(500)).await;

    let newer = server.taps(board.clone(), &["a1"]).await;
    server.once(board.id, |board| board.edits >= 2 && board.rows == newer.rows).await;
}
