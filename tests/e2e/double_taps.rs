//! A double tap does its thing once, and nothing complains.

use std::time::Duration;

use qipan::sandbox::{Actor, Answer, Message, Response};

use super::server::{Server, exported, private, public, refused, under_more, updated};

/// Taps twice at once and a third time afterwards, and returns the one answer that did something.
async fn thrice(actor: &Actor, message: &Message, label: &str) -> Answer {
    let (first, second) = tokio::join!(actor.tap(message, label), actor.tap(message, label));
    let mut answers = vec![first, second, actor.tap(message, label).await];
    answers.retain(|answer| answer.response != Response::DeferredUpdate);
    assert_eq!(answers.len(), 1, "{label}: {answers:?}");
    answers.remove(0)
}

#[tokio::test]
async fn every_tap_of_a_game_can_be_doubled() {
    let server = Server::start().await;
    let (ann, bob) = (&server.ann, &server.bob);
    let help = private(&ann.command("help", &[]).await);
    let card = private(&ann.tap(&help, "Find a game").await);
    let table = public(&thrice(ann, &card, "🐢 Slow Banqi").await);
    let mut board = public(&thrice(bob, &table, "Join").await);
    for label in ["a1", "e–h ▶", "h4"] {
        board = updated(&thrice(&server.mover(&board), &board, label).await);
    }
    let menu = private(&ann.tap(&board, "More").await);
    updated(&thrice(ann, &menu, "Offer draw").await);
    let offered = server.message_when(board.id, |it| it.button("No draw").is_some()).await;
    let board = updated(&thrice(bob, &offered, "No draw").await);
    let asked = updated(&under_more(bob, &board, "Resign").await);
    updated(&thrice(bob, &asked, "Yes, resign").await);
    let ended = server.message_when(board.id, |it| it.button("Rematch").is_some()).await;
    public(&thrice(ann, &ended, "Rematch").await);
    assert_eq!(exported(ann).await.1.steps().len(), 2);
    assert_eq!(server.database.number("SELECT COUNT(*) FROM games").await, 2);
}

#[tokio::test]
async fn play_the_computer_starts_one_game_and_a_later_tap_another() {
    let server = Server::start().await;
    let (ann, games) = (&server.ann, "SELECT COUNT(*) FROM games");
    public(&ann.with_all_commands().command("channel", &[("clock", "3d")]).await);
    let help = private(&ann.command("help", &[]).await);
    tokio::join!(ann.press(&help, "cpu:banqi"), ann.press(&help, "cpu:banqi"));
    assert_eq!(server.database.number(games).await, 1);
    server.timing.set("double_tap", Duration::ZERO);
    public(&ann.press(&help, "cpu:banqi").await);
    assert_eq!(server.database.number(games).await, 2);
}

#[tokio::test]
async fn a_step_that_is_tapped_again_after_a_restart_is_only_acknowledged() {
    let mut server = Server::start().await;
    let board = server.game("banqi").await;
    let mover = server.mover(&board);
    updated(&mover.tap(&board, "a1").await);
    server.restart().await;
    assert_eq!(mover.tap(&board, "a1").await.response, Response::DeferredUpdate);
    // A tap that was refused is refused again.
    for _ in 0..2 {
        refused(&mover.tap(&board, "b1").await, "already changed");
    }
}

#[tokio::test]
async fn a_second_tap_that_opens_something_leaves_one_of_it() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    for label in ["More", "Pad"] {
        let first = private(&server.ann.tap(&board, label).await);
        let second = private(&server.ann.tap(&board, label).await);
        server.message_is_deleted(first.id).await;
        assert!(server.discord.message(second.id).is_some());
    }
}
