//! Players hear what happened without them, and can find their games.

use std::time::Duration;

use qipan::sandbox::{Actor, Effect, Fault, Id, Message, Route};

use super::server::{Board, Server, private, public, refused, under_more, updated};

const A_WHILE: Duration = Duration::from_mins(2);

impl Server {
    /// The message that notifies this member alone, with these words and a link to this message.
    async fn tells(&self, member: &Actor, words: &str, about: Id) -> Board {
        let is_wanted = |it: &Message| {
            it.pinged == [member.member]
                && it.content.contains(words)
                && it.content.contains(&format!("/{about}>"))
        };
        let told = self.posted(self.channel, is_wanted).await;
        assert_eq!(told.mentions(), told.named, "a client may not know anybody else's name");
        told
    }
}

#[tokio::test]
async fn an_absent_player_hears_of_an_offer_and_of_the_end() {
    let server = Server::start().await;
    let board = server.taps(server.game("banqi").await, &["a1", "b1"]).await;
    let (mover, waiter) = (server.mover(&board), server.opponent(&board));
    updated(&under_more(&mover, &board, "Offer draw").await);
    refused(&waiter.command("games", &[]).await, "**offers a draw**");
    server.let_pass(A_WHILE).await;
    server.tells(&waiter, "offers a draw", board.id).await;
    let notice = server.tells(&mover, "your turn", board.id).await;
    let again = public(&mover.command("board", &[]).await);
    server.message_when(notice.id, |it| it.content.contains(&again.id.to_string())).await;

    let result = public(&mover.command("resign", &[]).await);
    server.tells(&waiter, "you **won**", result.id).await;
    server.message_is_deleted(notice.id).await;
    let listed = private(&waiter.command("games", &[]).await);
    assert!(listed.content.contains("you **won**") && !listed.content.contains("<@"));
    refused(&waiter.command("games", &[]).await, "You have no games");
    assert!(public(&waiter.command("board", &[]).await).content.contains("resignation"));
}

#[tokio::test]
async fn a_challenger_hears_of_a_refusal_and_of_an_expiry() {
    let server = Server::start().await;
    let (ann, bob) = (&server.ann, &server.bob);
    let options = [("opponent", &*bob.member.to_string()), ("game", "banqi")];
    let declined = public(&ann.command("challenge", &options).await);
    let ignored = public(&ann.command("challenge", &options).await);
    server.let_pass(A_WHILE).await;
    updated(&bob.tap(&declined, "Decline").await);
    server.tells(ann, "declined", declined.id).await;
    server.let_pass(Duration::from_hours(24)).await;
    server.tells(ann, "expired", ignored.id).await;
}

#[tokio::test]
async fn a_board_that_moves_leaves_only_a_link_for_the_opponent() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    let elsewhere = server.in_channel(&server.ann, server.discord.add_channel(server.guild, "new"));
    assert_eq!(private(&elsewhere.command("board", &[]).await).attachments.len(), 1);
    let moved = public(&elsewhere.command("board", &[("table", "1")]).await);
    let told = server.tells(&server.bob, "has moved", moved.id).await;
    server.message_is_deleted(board.id).await;
    assert_eq!(server.discord.messages(server.channel), [told]);
}

#[tokio::test]
async fn a_replaced_board_that_cannot_be_deleted_is_cut_to_a_link() {
    let server = Server::start().await;
    let old = server.settled_game(server.channel).await;
    server
        .discord
        .inject(Fault::on(Route::DeleteMessage, Effect::Fail { status: 403, code: 50013 }));
    let new = public(&server.ann.command("board", &[]).await);
    let cut = server.message_when(old.id, |it| it.content.contains(&new.id.to_string())).await;
    assert!(cut.attachments.is_empty() && cut.rows.is_empty());
}

#[tokio::test]
async fn every_version_of_a_board_comes_to_carry_both_names_and_notifies_no_more() {
    let server = Server::start().await;
    server.timing.set("naming_delay", Duration::ZERO);
    let first = server.game("banqi").await;
    let named = server.message_when(first.id, |board| board.named.len() == 2).await;
    assert_eq!(named.pinged, [server.ann.member]);
    assert!(named.rows == first.rows && named.attachments == first.attachments);
    assert_eq!(server.taps(named, &["a1"]).await.named.len(), 2);
    let again = public(&server.bob.command("board", &[]).await);
    assert!(server.message_when(again.id, |board| board.named.len() == 2).await.pinged.is_empty());

    // The outbox posts this one.
    server.outbox_empties(server.channel).await;
    server.discord.delete_message(again.id);
    updated(&under_more(&server.bob, &again, "Offer draw").await);
    server.posted(server.channel, |it| it.button("No draw").is_some() && it.named.len() == 2).await;
}

#[tokio::test]
async fn suggestions_name_the_opponent_and_reach_a_game_in_another_channel() {
    let mut server = Server::start().await;
    let there = server.discord.add_channel(server.guild, "there");
    let board = server.game_in(there, &[("game", "banqi"), ("rules", "tw")]).await;
    server.outbox_empties(there).await;
    // Names are not stored.
    server.restart().await;
    let mover = server.in_channel(&server.mover(&board), server.channel);
    let other = if mover.member == server.ann.member { "Bob" } else { "Ann" };
    let choices = mover.autocomplete("move", &[("move", "a1")], "table").await.choices;
    assert_eq!(
        choices[0].name,
        format!("Table 1 · {other} · Banqi (Taiwanese) · your turn · steps so far: 0")
    );
    refused(&mover.command("move", &[("move", "a1"), ("table", "1")]).await, "will update");
    server.message_when(board.id, |board| board.content.contains("flipped on a1")).await;

    let choices = server.cat.autocomplete("board", &[("table", "1")], "table").await.choices;
    assert!(choices[0].name.starts_with("Table 1 · Banqi"), "{choices:?}");
}

#[tokio::test]
async fn a_fourth_game_of_the_day_says_from_its_invitation_on_that_it_is_unrated() {
    let server = Server::start().await;
    let mut ended = server.finished_game().await;
    for _ in 0..2 {
        ended = server.finished_game().await;
    }
    assert!(ended.content.contains("Ratings:"));
    let challenge = public(&server.ann.tap(&ended, "Rematch").await);
    let board = public(&server.bob.tap(&challenge, "Accept").await);
    let board = server.taps(board, &["e2", "e5", "d8", "d5"]).await;
    let result = public(&server.bob.command("resign", &[]).await);
    for message in [challenge, board, result] {
        assert!(message.content.contains("unrated: a pair has three"), "{}", message.content);
    }
}
