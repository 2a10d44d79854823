//! The gateway, the deadline, panics and signals.

use std::time::Duration;

use qipan::sandbox::{Answer, Effect, Fault, Response, Route};

use super::{BANQI, failure, shows_a_step, spawn_tap};
use crate::e2e::server::{Board, Server, TIMEOUT, exported, private, public, settled};

#[tokio::test]
async fn a_dropped_gateway_is_resumed_and_what_it_missed_is_played() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    server.discord.drop_gateway(true);
    spawn_tap(&server.mover(&board), &board, "a1");
    let board = server.message_when(board.id, shows_a_step).await;
    assert_eq!((server.discord.identifies(), server.discord.resumes()), (1, 1));
    server.taps(board, &["b1"]).await;
    assert_eq!(server.stored_steps(server.channel).await, 2);
}

#[tokio::test]
async fn a_lost_session_is_replaced() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    server.discord.drop_gateway(false);
    server.discord.wait_ready_after(1).await.unwrap();
    server.taps(board, &["a1"]).await;
}

#[tokio::test]
async fn a_redelivered_interaction_is_not_acted_on_again() {
    let server = Server::start().await;
    let opened = server.ann.command("play", BANQI).await;
    assert!(server.discord.redeliver(opened.interaction));
    let board = public(&server.bob.tap(&public(&opened), "Join").await);
    let stepped = server.mover(&board).tap(&board, "a1").await;
    assert!(server.discord.redeliver(stepped.interaction));
    server.outbox_empties(server.channel).await;

    assert_eq!(server.database.number("SELECT COUNT(*) FROM games").await, 1);
    assert_eq!(server.stored_steps(server.channel).await, 1);
    assert_eq!(server.requests(server.channel, Route::Callback).len(), 3);
}

/// Locks the database until a step's answer has been deferred and `meanwhile` has run.
async fn deferred_step(server: &Server, board: &Board, meanwhile: impl Fn(&Answer)) -> Answer {
    let lock = server.database.lock().await;
    server.use_production_deadline();
    let answer = server.mover(board).tap(board, "a1").await;
    server.reset_timing();
    assert!(answer.response == Response::Deferred && answer.is_private(), "{answer:?}");
    assert!(answer.elapsed >= Duration::from_millis(1500));
    meanwhile(&answer);
    lock.close().await;
    let is_edited = |_: &_| server.requests(board.channel, Route::Webhook).len() == 1;
    server.discord.wait_until(is_edited, TIMEOUT).await.unwrap();
    assert_eq!(server.stored_steps(board.channel).await, 1);
    answer
}

#[tokio::test]
async fn a_slow_step_is_deferred_privately_and_its_board_follows() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    let answer = deferred_step(&server, &board, |_| {}).await;
    assert!(answer.follow_up(TIMEOUT).await.unwrap().unwrap().content.starts_with("Done"));
    server.message_when(board.id, shows_a_step).await;
}

#[tokio::test]
async fn a_board_follows_though_its_token_has_expired() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    deferred_step(&server, &board, |answer| server.discord.expire_token(answer.interaction)).await;
    server.message_when(board.id, shows_a_step).await;
    assert!(server.requests(server.channel, Route::Webhook).iter().all(|it| it.code == 50027));
}

#[tokio::test]
async fn every_kind_of_request_meets_the_deadline_while_the_database_is_locked() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    let member = |name| server.discord.actor(server.discord.add_member(name), server.channel);
    let [host, student, reader] = ["Dan", "Eve", "Fay"].map(member);
    let mover = server.mover(&board);
    let lock = server.database.lock().await;
    server.use_production_deadline();
    let answers = tokio::join!(
        mover.tap(&board, "a1"),
        host.command("play", &[("game", "hasami"), ("level", "1")]),
        student.command("puzzle", BANQI),
        reader.command("export", &[("table", "1")]),
        server.cat.command("leaderboard", BANQI),
    );
    server.reset_timing();
    lock.close().await;
    for answer in <[Answer; 5]>::from(answers) {
        assert_ne!(answer.response, Response::Unanswered);
        assert!(!settled(answer).await.text().starts_with("Sorry"));
    }
    assert_eq!(server.database.number("SELECT COUNT(*) FROM games").await, 2);
    server.message_when(board.id, shows_a_step).await;
}

#[tokio::test]
async fn a_record_gives_ids_when_the_names_do_not_come() {
    let mut server = Server::start().await;
    server.settled_game(server.channel).await;
    // It forgets the names that it has seen.
    server.restart().await;
    server.timing.use_production(&["name_timeout"]);
    server.discord.inject(Fault::on(Route::Other, Effect::Hang));
    let (record, _) = exported(&server.ann).await;
    let names = [record.tag("First"), record.tag("Second")];
    assert!(names.contains(&Some("Ann")) && names.contains(&Some(&server.bob.member.to_string())));
}

#[tokio::test]
async fn a_panic_gets_an_apology_and_a_log_line() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    let said = private(&server.ann.press(&board, "panic").await).text();
    assert!(said.starts_with("Sorry") && !said.contains("panic"), "{said}");
    assert!(server.log().contains("a handler panicked"));
    server.taps(board, &["a1"]).await;
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_finishes_the_work_in_flight_and_exits_0() {
    let mut server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    // The answer fails after the signal, so only a process that keeps running can show the step.
    server.inject(server.channel, Route::Callback, Effect::Hold, 1);
    server.inject(server.channel, Route::Callback, failure(503, 0), u32::MAX);
    spawn_tap(&server.mover(&board), &board, "a1");
    server.request_is_held().await;
    server.bot.send_sigterm();
    server.logs("stopping", 1).await;
    server.discord.wait_until(|discord| discord.connections() == 0, TIMEOUT).await.unwrap();
    server.discord.release();

    assert_eq!(server.bot.wait().await.code(), Some(0));
    assert!(shows_a_step(&server.discord.message(board.id).unwrap()));
    assert_eq!(server.database.number("SELECT COUNT(*) FROM outbox").await, 0);
}
