//! Share, on a replay and on a review.

use qipan::sandbox::Response;
use serde_json::json;

use super::server::{Server, private, public, refused, settled};

#[tokio::test]
async fn a_replay_and_a_review_are_posted_in_the_channels_language_with_names() {
    let server = Server::start().await;
    let board = server.taps(server.game("banqi").await, &["a1", "b1"]).await;
    let running = settled(server.ann.command("replay", &[("table", "1")]).await).await;
    assert!(running.button("Share").is_none());
    public(&server.mover(&board).command("resign", &[]).await);

    let ann = server.ann.with_locale("fr");
    for (command, file) in [("review", "chances.png"), ("replay", "replay.gif")] {
        let own = settled(ann.command(command, &[]).await).await;
        let shared = settled(ann.tap(&own, "Partager").await).await;
        let text = shared.text();
        assert!(
            shared.visible_to.is_none()
                && shared.pinged.is_empty()
                && shared.attachments[0].filename == file
        );
        assert!(
            text.contains("Shared by Ann") && text.contains("Bob") && !text.contains("<@"),
            "{text}"
        );
        assert!(shared.button("Share").is_none());
        if command == "replay" {
            assert!(private(&server.cat.tap(&shared, "Next").await).content.contains("Step 1"));
            assert_eq!(server.discord.message(shared.id), Some(shared));
        }
    }
}

#[tokio::test]
async fn an_uploaded_game_is_shared_once_for_a_double_tap() {
    let server = Server::start().await;
    server.timing.set("double_tap", std::time::Duration::from_hours(1));
    let record = include_bytes!("../fixtures/format-1.pgn");
    let file = server.discord.upload("game.pgn", &record[..]).to_string();
    let own = settled(server.ann.command("replay", &[("record", &file)]).await).await;
    let shared = settled(server.ann.tap(&own, "Share").await).await;
    assert!(shared.visible_to.is_none() && shared.attachments.len() == 1 && shared.rows.is_empty());
    assert_eq!(server.ann.tap(&own, "Share").await.response, Response::DeferredUpdate);
}

#[tokio::test]
async fn sharing_needs_the_right_to_write_here_and_to_see_the_game() {
    let server = Server::start().await;
    let (ann, cat, staff) =
        (&server.ann, &server.cat, server.discord.add_channel(server.guild, "staff"));
    server.discord.hide_channel(staff, &[ann.member, server.bob.member]);
    server.taps(server.game_in(staff, &[("game", "banqi")]).await, &["a1", "b1"]).await;
    private(&ann.command("resign", &[("table", "1")]).await);
    for command in ["replay", "review"] {
        let seen = settled(cat.command(command, &[("table", "1")]).await).await;
        refused(&cat.tap(&seen, "Share").await, "only its players");
    }
    let own = settled(ann.command("replay", &[]).await).await;
    let user = json!({ "id": ann.member.to_string(), "username": "ann" });
    let member = json!({ "user": user, "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": "1024" });
    refused(&ann.with_fields(json!({ "member": member })).tap(&own, "Share").await, "cannot write");
    assert!(settled(ann.tap(&own, "Share").await).await.visible_to.is_none());
}
