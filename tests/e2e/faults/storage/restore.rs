//! `qipan restore` beside a bot, on either database.

use std::process::Output;

use super::{game_under_way, run};
use crate::common::database::Database;
use crate::e2e::server::{Server, config, eventually, private};

fn says(output: &Output, words: &str) -> bool {
    output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(words)
}

#[tokio::test]
async fn a_restore_waits_for_the_bot_to_stop_and_games_go_on_from_it() {
    const RESTORE: &[&str] = &["restore", "copy.db"];
    let mut server = Server::with(config(), &[]).await;
    let board = game_under_way(&server).await;
    assert!(run(&server, &server.database, &["backup", "copy.db"]).await.status.success());
    let lost = server.taps(board, &["c1"]).await;
    server.outbox_empties(server.channel).await;
    let refusal = run(&server, &server.database, RESTORE).await;
    assert!(says(&refusal, "another qipan is running"), "{refusal:?}");

    server.bot.kill();
    if server.database.path().is_none() {
        eventually("the server notices that the bot is gone", async || {
            says(&run(&server, &server.database, RESTORE).await, "Create an empty database")
        })
        .await;
        assert_eq!(server.stored_steps(server.channel).await, 3);
        server.database = Database::new().await;
    }
    let restored = run(&server, &server.database, RESTORE).await;
    assert!(restored.status.success(), "{restored:?}");
    assert_eq!(server.stored_steps(server.channel).await, 2);

    server.restart().await;
    private(&server.mover(&lost).tap(&lost, "d1").await);
    let board = server.message_when(lost.id, |board| board.edits > lost.edits).await;
    server.taps(board, &["c1"]).await;
    server.game("hasami").await;
}
