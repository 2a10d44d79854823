//! Private views follow their game, and spectators disturb nothing.

use qipan::sandbox::{Message, Route};

use super::server::{Server, private, public, refused, step_labels, under_more, updated};

fn labels(message: &Message) -> Vec<&str> {
    message.buttons().map(|button| &*button.label).collect()
}

#[tokio::test]
async fn a_spectators_board_is_private_and_voids_no_tap() {
    let server = Server::start().await;
    let (board, cat) = (server.settled_game(server.channel).await, &server.cat);
    let choice = private(&cat.command("board", &[]).await);
    assert!(choice.attachments.is_empty() && choice.content.contains("Ann"));
    private(&cat.tap(&choice, "Watch 1").await);
    let view = private(&cat.command("board", &[("table", "1"), ("private", "false")]).await);
    assert_eq!(labels(&view), ["Refresh", "More"]);
    assert_eq!(labels(&private(&cat.tap(&board, "More").await)), ["Rules", "My view", "Verify"]);
    refused(&cat.command("board", &[("table", "1"), ("pad", "true")]).await, "You are not playing");

    assert_eq!(server.taps(board.clone(), &["a1"]).await.id, board.id);
    server.message_when(view.id, |view| view.content.contains("flipped on a1")).await;
    public(&server.ann.command("resign", &[]).await);
    let ended = server.message_when(view.id, |view| view.content.contains("resignation")).await;
    assert!(ended.button("Rematch").is_none() && ended.button("Export").is_some());
}

#[tokio::test]
async fn a_view_shows_offers_and_the_end_even_on_its_members_own_turn() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    let (mover, waiter) = (server.mover(&board), server.opponent(&board));
    let view = private(&mover.command("board", &[("private", "true")]).await);
    assert_eq!(step_labels(&view), step_labels(&board));
    updated(&under_more(&waiter, &board, "Offer draw").await);
    let offered = server.message_when(view.id, |it| it.button("No draw").is_some()).await;
    updated(&mover.tap(&offered, "No draw").await);
    public(&waiter.command("resign", &[]).await);
    server.message_when(view.id, |view| view.content.contains("resignation")).await;
}

#[tokio::test]
async fn however_often_it_is_refreshed_a_step_redraws_a_view_once() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    let waiter = server.opponent(&board);
    let mut view = private(&waiter.command("board", &[("private", "true")]).await);
    for _ in 0..6 {
        view = updated(&waiter.tap(&view, "Refresh").await);
    }
    server.taps(board, &["a1"]).await;
    server.message_when(view.id, |view| view.content.contains("flipped on a1")).await;
    public(&waiter.command("resign", &[]).await);
    server.message_when(view.id, |view| view.content.contains("resignation")).await;
    server.outbox_empties(server.channel).await;
    let edits = server.discord.requests().iter().filter(|it| it.route == Route::Webhook).count();
    assert_eq!(edits, 2);
}

#[tokio::test]
async fn an_old_menu_never_grants_a_takeback_that_its_member_has_not_seen() {
    let server = Server::start().await;
    let board = server.taps(server.game("hasami").await, &["e2", "e5", "d8", "d5"]).await;
    let (black, white) = (server.mover(&board), server.opponent(&board));
    let menu = private(&white.tap(&board, "More").await);
    updated(&under_more(&black, &board, "Takeback").await);
    let redrawn = updated(&white.tap(&menu, "Takeback").await);
    let granted = updated(&white.tap(&redrawn, "Allow takeback").await);
    assert!(granted.content.contains("Taken back: e2-e5, d8-d5"), "{}", granted.content);
    refused(&black.tap(&redrawn, "Allow takeback").await, "no offer");
}
