//! Playing the computer where nobody else looks: in the bot's DM, and privately in a server.

use std::time::Duration;

use qipan::sandbox::{Actor, BOT, Config, Message, Response};

use super::server::{
    Board, Server, config, labels, private, public, refused, settled, step_labels, updated, version,
};

const PRACTICE: [(&str, &str); 2] = [("game", "banqi"), ("level", "1")];
const GAMES: &str = "SELECT COUNT(*) FROM games";

async fn own_turn(server: &Server, board: &Message) -> Board {
    server.message_when(board.id, |it| it.mentions()[0] != BOT && it.edits >= board.edits).await
}

/// Flips a piece, and waits for the computer's reply.
async fn exchange(server: &Server, actor: &Actor, board: &Message) -> Board {
    let board = own_turn(server, board).await;
    let flip =
        step_labels(&board).into_iter().find(|it| board.button(it).unwrap().style == Some(3));
    own_turn(server, &updated(&actor.tap(&board, flip.unwrap()).await)).await
}

#[tokio::test]
async fn in_a_dm_a_member_learns_plays_solves_and_reviews() {
    let server = Server::with(Config { shards: 2, ..config() }, &[]).await;
    let ann = server.discord.dm(server.ann.member);
    let help = private(&ann.command("help", &[]).await);
    assert!(help.button("Find a game").is_none() && help.button("Leaderboard").is_none());
    for label in ["Learn Banqi", "Daily puzzle", "Banqi rules"] {
        assert_eq!(settled(ann.tap(&help, label).await).await.attachments.len(), 1);
    }
    let card = private(&ann.tap(&help, "Play the computer").await);
    let board = exchange(&server, &ann, &public(&ann.tap(&card, "⚡ Quick Banqi").await)).await;
    assert!(version(&board).is_some());
    refused(
        &ann.command("games", &[]).await,
        &format!("/channels/@me/{}/{}", ann.channel, board.id),
    );
    refused(&server.ann.command("games", &[]).await, "no games");

    let over = public(&ann.command("resign", &[]).await);
    let review = settled(ann.tap(&over, "Review").await).await;
    assert!(review.content.contains("Review") && review.button("Share").is_none());
    assert!(public(&ann.command("play", &[("game", "hasami")]).await).content.contains("level 1"));

    assert!(matches!(ann.command("lobby", &[]).await.response, Response::NotSent(_)));
    refused(&ann.press(&help, "play:banqi").await, "server");
}

#[tokio::test]
async fn a_dm_is_never_taken_for_a_server_that_the_bot_has_left() {
    let mut server = Server::start().await;
    let ann = server.discord.dm(server.ann.member);
    public(&ann.command("play", &PRACTICE).await);
    public(&ann.command("resign", &[]).await);
    // Its start marks a server that it has left, and must pass over the DM.
    server.database.execute("INSERT INTO servers (guild_id) VALUES (7)").await;
    server.restart().await;
    server.count_becomes("SELECT COUNT(left_at) FROM servers WHERE guild_id = 7", 1).await;
    assert_eq!(server.database.number("SELECT COUNT(left_at) FROM servers").await, 1);
    assert_eq!(server.database.number(GAMES).await, 1);
}

#[tokio::test]
async fn export_and_deletion_cover_a_dm() {
    let server = Server::start().await;
    let (ann, dm) = (&server.ann, server.discord.dm(server.ann.member));
    public(&dm.command("play", &PRACTICE).await);
    settled(dm.command("puzzle", &[]).await).await;
    let file = settled(ann.command("privacy export", &[]).await).await;
    let data: serde_json::Value = serde_json::from_slice(&file.attachments[0].bytes).unwrap();
    assert_eq!([&data["games"][0]["guild_id"], &data["puzzles"][0]["guild_id"]], ["@me"; 2]);

    let question = private(&dm.command("privacy delete", &[]).await);
    assert!(
        settled(dm.tap(&question, "Yes, delete my data").await).await.content.contains("deleted")
    );
    for table in ["games", "puzzles", "servers", "erasures"] {
        assert_eq!(server.database.number(&format!("SELECT COUNT(*) FROM {table}")).await, 0);
    }
}

#[tokio::test]
async fn private_practice_shows_nothing_to_anyone_else() {
    let mut server = Server::start().await;
    let (ann, bob) = (server.ann.clone(), server.bob.clone());
    refused(&ann.command("play", &[("game", "banqi"), ("private", "true")]).await, "`level`");
    let card =
        private(&ann.tap(&private(&ann.command("help", &[]).await), "Play the computer").await);
    let card = updated(&ann.tap(&card, "Play in private").await);
    exchange(&server, &ann, &private(&ann.tap(&card, "🐢 Slow Banqi").await)).await;

    assert!(!private(&bob.command("lobby", &[]).await).content.contains("Ann"));
    refused(&bob.command("board", &[]).await, "You have no game");
    for command in ["board", "export", "replay"] {
        refused(&bob.command(command, &[("table", "1")]).await, "no table 1");
        assert!(bob.autocomplete(command, &[("table", "1")], "table").await.choices.is_empty());
    }

    server.restart().await;
    let games = private(&ann.command("games", &[]).await);
    assert_eq!(labels(&games), ["Open 1"]);
    exchange(&server, &ann, &private(&ann.tap(&games, "Open 1").await)).await;
    assert_eq!(private(&ann.command("board", &[]).await).attachments.len(), 1);
    server.let_pass(Duration::from_hours(24 * 4)).await;
    server
        .count_becomes("SELECT COUNT(*) FROM games WHERE ending = 'time' AND due_at IS NULL", 1)
        .await;
    let over = private(&ann.command("board", &[("table", "1")]).await);
    assert_eq!(private(&ann.tap(&over, "Rematch").await).attachments.len(), 1);
    server.has_caught_up().await;
    assert!(server.discord.messages(server.channel).iter().all(|it| it.visible_to.is_some()));
    assert!(!public(&ann.command("profile", &[]).await).content.contains("table 1"));
}
