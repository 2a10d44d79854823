//! Whole games, by tapping and by typing.

use futures_util::future::join_all;
use qipan::render::{Scene, board_png};
use qipan::sandbox::{Response, permissions};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::server::{
    Board, Server, capture_label, exported, other_half, private, public, refused, step_labels,
    under_more, updated,
};

/// Taps at random, capturing where it can, until the game ends.
async fn tap_to_the_end(server: &Server, mut board: Board, seed: u64) -> Board {
    let (mut rng, id) = (StdRng::seed_from_u64(seed), board.id);
    loop {
        let labels: Vec<_> = step_labels(&board).into_iter().chain(other_half(&board)).collect();
        let Some(label) = capture_label(&board).or(labels.choose(&mut rng).copied()) else {
            return board;
        };
        let next = server.taps(board.clone(), &[label]).await;
        assert_eq!((next.id, next.attachments.len()), (id, 1));
        let shows_the_same = label == "Stop" || Some(label) == other_half(&board);
        assert!(next.attachments[0].bytes != board.attachments[0].bytes || shows_the_same);
        board = next;
    }
}

#[tokio::test]
async fn channels_play_their_own_variants_at_once_and_fill_the_leaderboard() {
    let server = Server::start().await;
    server.discord.grant(server.cat.member, permissions::MANAGE_CHANNELS);
    let variants = [
        ("banqi", "taiwanese,blind,chain,rush,diagonal-horse,quiet=20"),
        ("banqi", "classic,blind=fatal,chain,rush=slide,diagonal-horse=move,fast-cannon,quiet=20"),
        ("hasami", "dai,size=19,multi-jump,quiet=10"),
        ("hasami", "japan,size=8,quiet=20"),
    ];
    let server = &server;
    let games = variants.into_iter().zip(0..).map(async |((game, rules), seed)| {
        let channel = server.discord.add_channel(server.guild, rules);
        public(
            &server
                .in_channel(&server.cat, channel)
                .command("variant set", &[("game", game), ("rules", rules)])
                .await,
        );
        let last =
            tap_to_the_end(server, server.game_in(channel, &[("game", game)]).await, seed).await;

        let (record, replayed) = exported(&server.in_channel(&server.ann, channel)).await;
        assert_eq!(replayed.rules().to_string(), rules);
        assert!(replayed.verdict().is_some() && record.tag("Termination") == Some("rules"));
        assert_eq!(record.reveals_deal(), game == "banqi");
        assert!(last.attachments[0].bytes == board_png(&Scene::of(&replayed)));
        last.content.contains("Ratings:")
    });
    assert_eq!(join_all(games).await.into_iter().filter(|rated| *rated).count(), 3);
    for game in ["banqi", "hasami"] {
        let board = public(&server.ann.command("leaderboard", &[("game", game)]).await);
        assert!(board.content.contains("Bob") && board.pinged.is_empty());
    }
}

#[tokio::test]
async fn a_challenge_is_played_to_five_in_a_row_by_typing() {
    let server = Server::start().await;
    let (ann, bob) = (&server.ann, &server.bob);
    let challenge = public(
        &ann.command("challenge", &[("opponent", &bob.member.to_string()), ("game", "hasami")])
            .await,
    );
    assert_eq!(challenge.pinged, [bob.member]);
    let mut board = public(&bob.tap(&challenge, "Accept").await);
    assert_eq!(board.pinged, [ann.member]);
    let (first_board, winner) = (board.id, board.mentions()[0]);

    for step in
        ["A2A3", "a8 a7", "b2 to b3", "a7-a8", "ｃ２－ｃ３", "a8-a7", "d2 → d3", "a7-a8", "e2–e3 "]
    {
        board = public(&server.mover(&board).command("move", &[("move", step)]).await);
        assert!(board.pinged.is_empty());
    }
    assert!(board.content.contains("five in a row") && board.mentions()[0] == winner);
    for old in [challenge.id, first_board] {
        server.message_is_deleted(old).await;
    }
    let leaderboard = public(&ann.command("leaderboard", &[("game", "hasami")]).await);
    let name = if winner == ann.member { "Ann" } else { "Bob" };
    assert!(
        leaderboard.content.contains(&format!("`#1` {name} **1662?** · 1W 0D 0L")),
        "{}",
        leaderboard.content
    );
    let profile = public(&ann.command("profile", &[("member", &winner.to_string())]).await);
    assert!(
        profile.content.contains("Beat") && profile.content.contains("(+162)"),
        "{}",
        profile.content
    );
    let (record, _) = exported(ann).await;
    assert_eq!(record.tag("Result"), Some("1-0"));
    assert_eq!(record.tag("First"), Some(name));
}

#[tokio::test]
async fn a_pick_shows_its_targets_and_can_be_undone() {
    let server = Server::start().await;
    // Without a clock, whose deadline moves when the first board is delivered.
    let start = server.game_in(server.channel, &[("game", "hasami"), ("clock", "none")]).await;
    let picked = server.taps(start.clone(), &["e2"]).await;
    assert_eq!(step_labels(&picked), ["e7", "e6", "e5", "e4", "e3"]);
    assert!(picked.attachments[0].bytes != start.attachments[0].bytes);
    let undone = server.taps(picked, &["Back"]).await;
    assert!(
        undone.attachments[0].bytes == start.attachments[0].bytes
            && undone.content == start.content
    );
}

#[tokio::test]
async fn resigning_by_button_asks_first() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    let asked = updated(&under_more(&server.ann, &board, "Resign").await);
    updated(&server.ann.tap(&asked, "Keep playing").await);
    let board = server.taps(board, &["c2"]).await;
    let asked = updated(&under_more(&server.ann, &board, "Resign").await);
    updated(&server.ann.tap(&asked, "Yes, resign").await);
    let ended = server.message_when(board.id, |board| board.content.contains("resignation")).await;
    assert_eq!(ended.mentions()[0], server.bob.member);
    refused(&server.ann.tap(&asked, "Keep playing").await, "is over");
}

#[tokio::test]
async fn a_repeated_position_suggests_a_draw_that_both_must_accept() {
    let server = Server::start().await;
    let there_and_back = ["a2", "a3", "a8", "a7", "a3", "a2", "a7", "a8"];
    let board = server.taps(server.game("hasami").await, &there_and_back).await;
    assert!(!board.content.contains("keeps coming back"));
    let board = server.taps(board, &there_and_back).await;
    assert!(board.content.contains("keeps coming back"));
    updated(&under_more(&server.ann, &board, "Offer draw").await);
    let offered = server.message_when(board.id, |it| it.button("Accept draw").is_some()).await;
    refused(&server.ann.tap(&offered, "Accept draw").await, "already offered");
    assert!(public(&server.bob.command("draw", &[]).await).content.contains("both agreed"));
}

#[tokio::test]
async fn two_taps_that_race_make_one_step() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    let mover = server.mover(&board);
    let answers =
        join_all(["a1", "a2", "b2", "c3", "d4"].map(|label| mover.tap(&board, label))).await;
    let (played, stale): (Vec<_>, Vec<_>) =
        answers.iter().partition(|answer| answer.response == Response::Update);
    assert_eq!(played.len(), 1);
    for answer in stale {
        refused(answer, "already changed");
    }
    assert_eq!(exported(&mover).await.1.steps().len(), 1);
    assert_eq!(server.database.number("SELECT COUNT(*) FROM games WHERE steps <> ''").await, 1);
}

#[tokio::test]
async fn old_controls_work_after_kill_9() {
    let mut server = Server::start().await;
    let board = server.taps(server.game("hasami").await, &["e2", "e5", "d8"]).await;
    let open = public(&server.cat.command("play", &[("game", "banqi")]).await);
    server.restart().await;
    assert!(server.taps(board, &["d5"]).await.content.contains("White d8-d5"));
    assert_eq!(public(&server.ann.tap(&open, "Join").await).pinged, [server.cat.member]);
}

#[tokio::test]
async fn the_deal_is_sealed_at_the_start_and_revealed_only_at_the_end() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    let (running, _) = exported(&server.ann).await;
    let commitment = running.tag("Commitment").unwrap();
    assert!(commitment.len() == 64 && board.content.contains(&format!("`{}`", &commitment[..8])));
    refused(&under_more(&server.cat, &board, "Verify").await, commitment);
    server.taps(board, &["a1", "h4"]).await;
    let said_so_far = format!("{running}{:?}{}", server.discord.requests(), server.log());

    let result = public(&server.ann.command("resign", &[]).await);
    assert_eq!(result.content.lines().count(), 3, "the result, the ratings and the small print");
    let proof = private(&server.cat.tap(&result, "Verify").await);
    let (finished, _) = exported(&server.ann).await;
    assert!(finished.reveals_deal() && finished.tag("Commitment") == Some(commitment));
    for secret in ["Salt", "Layout"] {
        let secret = finished.tag(secret).unwrap();
        assert!(!said_so_far.contains(secret) && proof.content.contains(secret));
    }
}
