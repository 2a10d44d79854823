//! What leaderboards, profiles and the end of a season say.

use std::time::Duration;

use qipan::sandbox::Actor;

use super::server::{Server, private, public, settled};
use crate::common::history::copies_of_first_game;

async fn says(actor: &Actor, command: &str, options: &[(&str, &str)]) -> String {
    public(&actor.command(command, options).await).content.clone()
}

const HASAMI: (&str, &str) = ("game", "hasami");

#[tokio::test]
async fn a_leaderboard_parts_settled_provisional_and_inactive_ratings() {
    let server = Server::start().await;
    let (ann, cat) = (&server.ann, &server.cat.with_all_commands());
    server.finished_game().await;
    server.database.execute(&copies_of_first_game(18, ["1", "2"])).await;
    settled(cat.command("admin void", &[("table", "2")]).await).await;
    let text = says(cat, "leaderboard", &[HASAMI]).await;
    let lines: Vec<_> = text.lines().collect();
    assert!(lines[1].starts_with("`#1` Player 000") && !lines[2].contains('?'), "{text}");
    assert_eq!(
        lines[3..7],
        [
            "-# Provisional: a rating settles within 12 games",
            "`#3` Ann **1662?** · 1W 0D 0L · 11 to go",
            "`#4` Bob **1338?** · 0W 0D 1L · 11 to go",
            "Cat has no rated game that counts here.",
        ]
    );

    server.timing.advance(Duration::from_hours(3 * 365 * 24));
    server.finished_game().await;
    let text = says(ann, "leaderboard", &[HASAMI]).await;
    let (active, gone) = text.split_once("-# Inactive").unwrap();
    assert!(active.contains("`#1` Ann") && gone.contains("`#3` Player 000"), "{text}");
}

#[tokio::test]
async fn a_profile_stays_true_through_an_exclusion_and_a_new_season() {
    let server = Server::start().await;
    let (ann, cat) = (&server.ann, &server.cat.with_all_commands());
    assert!(says(ann, "profile", &[]).await.contains("No finished games yet"));
    server.finished_game().await;
    let first = public(&ann.command("profile", &[]).await);
    let rated = "### Ann\n**Hasami Shogi** 1662? · #1 · 1W 0D 0L\n-# Provisional: about 11 more";
    assert!(first.content.starts_with(rated) && first.attachments.is_empty(), "{}", first.content);
    assert!(!first.content.contains("Banqi"));

    let exclude = async |actor: &Actor, is| {
        let options = [("member", &*actor.member.to_string()), ("excluded", is)];
        private(&cat.command("admin exclude", &options).await);
    };
    exclude(ann, "true").await;
    exclude(&server.bob, "true").await;
    assert!(says(ann, "profile", &[]).await.contains("**Hasami Shogi** 1662? · 1W 0D 0L"));
    assert!(says(ann, "leaderboard", &[HASAMI]).await.contains("Nobody is on this leaderboard"));
    exclude(ann, "false").await;
    exclude(&server.bob, "false").await;

    let season = public(&cat.command("admin season", &[]).await);
    let podium =
        "### Hasami Shogi · season 1 podium\n🥇 Ann **1662?** · 1W 0D 0L\n🥈 Bob **1338?**";
    assert!(season.content.starts_with(podium) && season.pinged.is_empty(), "{}", season.content);
    let text = says(ann, "profile", &[]).await;
    let kept = "### Ann · season 2\n**Hasami Shogi** not yet rated in season 2\n### Trophies\n🥇 Hasami Shogi · season 1\n";
    assert!(text.starts_with(kept), "{text}");
    assert!(says(ann, "leaderboard", &[HASAMI]).await.contains("Season 2 is waiting"));
    assert!(!says(ann, "leaderboard", &[HASAMI, ("season", "1")]).await.contains("to go"));

    server.finished_game().await;
    server.finished_game().await;
    assert_eq!(public(&ann.command("profile", &[]).await).attachments[0].filename, "ratings.png");
}

#[tokio::test]
async fn a_drawn_tournament_is_shared_and_a_voided_one_has_no_winner() {
    let server = Server::start().await;
    let (ann, bob) = (&server.ann.with_all_commands(), &server.bob);
    let lobby = public(&ann.command("tournament create", &[HASAMI]).await);
    for player in [ann, bob] {
        player.tap(&lobby, "Enter").await;
    }
    ann.tap(&lobby, "Start").await;
    let board = server.posted(server.channel, |it| !it.attachments.is_empty()).await;
    server.taps(board, &["e2", "e5", "d8", "d5"]).await;
    for player in [ann, bob] {
        player.command("draw", &[]).await;
    }
    server.timing.advance(Duration::from_mins(1));
    let last = server.posted(server.channel, |it| it.content.contains("first place")).await;
    assert!(last.content.contains("Ann, Bob **share first place!**"), "{}", last.content);
    assert_eq!(last.content.matches("`#1`").count(), 2);
    assert!(says(bob, "profile", &[]).await.contains("🥇 Hasami Shogi · tournament"));

    settled(ann.command("admin void", &[("table", "1")]).await).await;
    assert!(says(bob, "tournament standings", &[]).await.contains("without a winner"));
    assert!(!says(bob, "profile", &[]).await.contains("Trophies"));
}
