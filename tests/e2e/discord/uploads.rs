//! A file's way to Discord counts against the three seconds.

use std::time::Duration;

use qipan::sandbox::{Answer, Effect, Fault, Response, Route};

use crate::e2e::server::{Server, settled};

/// Asks for a GIF that takes longer than Discord's deadline to upload.
async fn replay_a_game(server: &Server) -> Answer {
    let record = format!("[Game \"hasami\"]\n{}*\n", "a2-a5 i8-i4 a5-a2 i4-i8 ".repeat(4));
    let file = server.discord.upload("long.pgn", record.as_bytes()).to_string();
    server.ann.command("replay", &[("record", &file)]).await
}

async fn on_a_slow_line() -> Server {
    let server = Server::start().await;
    // Both are scaled to the deadline of the tests, so a slow machine defers nothing.
    server.discord.set_upload_rate(100);
    server.timing.set("upload_time", Duration::from_secs(40));
    server
}

#[tokio::test]
async fn a_large_file_is_deferred_and_given_time() {
    let server = on_a_slow_line().await;
    server.timing.set("request_timeout", Duration::ZERO);
    let answer = replay_a_game(&server).await;
    assert!(answer.response == Response::Deferred && answer.is_private(), "{answer:?}");
    assert!(settled(answer).await.attachments[0].size > 18_000);
}

#[tokio::test]
async fn a_member_is_told_of_a_file_that_did_not_get_through() {
    let server = on_a_slow_line().await;
    let too_large = Effect::Fail { status: 413, code: 40005 };
    server.discord.inject(Fault::on(Route::Webhook, too_large).times(1));
    let told = settled(replay_a_game(&server).await).await;
    assert!(told.content.contains("could not upload"), "{told:?}");
}
