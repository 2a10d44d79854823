//! Lessons in the rules in force, mistakes tried again, a puzzle's answer, and the aids to reading.

use qipan::sandbox::Actor;

use super::computer::solve_step;
use super::server::{Board, Server, follow_up, labels, private, public, settled, updated};

#[tokio::test]
async fn the_lessons_follow_the_channel_and_end_in_a_game_of_its_rules() {
    let server = Server::start().await;
    let ann = &server.ann;
    public(
        &ann.with_all_commands()
            .command("variant set", &[("game", "hasami"), ("rules", "capture")])
            .await,
    );
    let (mut screen, mut label) = (private(&ann.command("help", &[]).await), "Learn Hasami Shogi");
    for lesson in 1..=3 {
        screen = updated(&ann.tap(&screen, label).await);
        assert!(
            screen.content.contains(&format!("lesson {lesson} of 3\n-# Capture")),
            "{}",
            screen.content
        );
        (screen, label) =
            (solve_step(ann, screen, |next| next.content.contains('✅')).await, "Next");
    }
    assert!(private(&ann.tap(&screen, "Rules").await).content.contains("rules:capture"));
    let card = private(&ann.tap(&screen, "Play the computer").await);
    assert!(public(&ann.tap(&card, "⚡ Quick Hasami Shogi").await).content.contains("Capture"));
}

#[tokio::test]
async fn a_first_game_of_a_variant_offers_its_lesson_which_leads_to_practice() {
    let server = Server::start().await;
    let (ann, bob) = (&server.ann, &server.bob);
    let opened = ann.command("play", &[("game", "banqi"), ("rules", "chain")]).await;
    assert!(follow_up(&opened).await.content.contains("New to these rules?"));
    let offer = follow_up(&bob.tap(&public(&opened), "Join").await).await;
    assert_eq!((offer.visible_to.is_some(), labels(&offer)), (true, vec!["Show me", "Rules"]));

    let lesson = updated(&bob.tap(&offer, "Show me").await);
    assert!(lesson.content.contains("**Chain:**"), "{}", lesson.content);
    let done = solve_step(bob, lesson, |next| next.content.contains('✅')).await;
    assert_eq!(labels(&done), ["Play the computer", "Rules"]);
    let practice = public(&bob.tap(&done, "Play the computer").await);
    assert!(practice.content.contains("level 1") && practice.content.contains("chain"));
}

/// White ignores a five with `a8-a7`. Returns White, and the finished board.
async fn lose_to_a_five(server: &Server) -> (Actor, Board) {
    let mut board = server.game("hasami").await;
    let loser = server.opponent(&board);
    for step in "a2-a4 i8-i7 b2-b4 h8-h7 c2-c4 d8-d4 e2-e4 a8-a7 d2-d4".split(' ') {
        board = public(&server.mover(&board).command("move", &[("move", step)]).await);
    }
    (loser, board)
}

#[tokio::test]
async fn each_mistake_is_tried_again_by_tapping_even_after_a_restart() {
    let mut server = Server::start().await;
    let (loser, board) = lose_to_a_five(&server).await;
    let review = settled(loser.tap(&board, "Review").await).await;
    assert!(
        review.text().contains("played a8-a7") && review.text().contains("Accuracy"),
        "{}",
        review.text()
    );
    server.restart().await;
    assert_eq!(settled(server.cat.tap(&board, "Review").await).await.text(), review.text());

    let mut screen = private(&loser.tap(&review, "Try again").await);
    while !screen.content.contains("played a8-a7") {
        screen = updated(&loser.tap(&screen, "Show the answer").await);
        assert!(screen.content.contains("Better was"));
        screen = updated(&loser.tap(&screen, "Next mistake").await);
    }
    assert!(!screen.content.contains("d9-d4"));
    for ([from, to], verdict) in [(["b8", "b7"], "is not good enough"), (["d9", "d4"], "is right")]
    {
        screen = updated(&loser.tap(&screen, from).await);
        screen = settled(loser.tap(&screen, to).await).await;
        assert!(screen.content.contains(verdict), "{}", screen.content);
    }
    assert!(screen.content.contains("threatens to win with d2-d4, and this stops it"));
}

#[tokio::test]
async fn a_puzzle_has_its_rules_and_shows_its_answer_step_by_step() {
    let server = Server::start().await;
    let ann = &server.ann;
    public(
        &ann.with_all_commands()
            .command("variant set", &[("game", "banqi"), ("rules", "taiwanese")])
            .await,
    );
    let mut puzzle = settled(ann.command("puzzle", &[]).await).await;
    assert!(
        puzzle.content.contains("(Taiwanese)")
            && puzzle.content.contains("your puzzle rating: 1100")
    );
    assert!(private(&ann.tap(&puzzle, "Rules").await).content.contains("rules:taiwanese"));
    let mut answer = updated(&ann.tap(&puzzle, "Show the answer").await);
    while answer.content.contains("Step 1 of 1") {
        puzzle = settled(ann.tap(&answer, "Another puzzle").await).await;
        let again = settled(ann.command("puzzle", &[]).await).await;
        assert_eq!(again.attachments[0].bytes, puzzle.attachments[0].bytes);
        answer = updated(&ann.tap(&puzzle, "Show the answer").await);
    }
    assert!(answer.content.contains("Step 1 of"), "{}", answer.content);
    let next = updated(&ann.tap(&answer, "Next").await);
    assert!(
        next.content.contains("Step 2 of")
            && next.attachments[0].bytes != answer.attachments[0].bytes
    );
    let start = updated(&ann.tap(&answer, "Previous").await);
    assert_eq!(start.attachments[0].bytes, puzzle.attachments[0].bytes);
    assert!(public(&ann.command("profile", &[]).await).content.contains("Banqi puzzles"));
}

#[tokio::test]
async fn text_mode_gives_ranks_and_the_tray_and_badges_can_be_turned_off() {
    let server = Server::start().await;
    let ann = &server.ann;
    let with_badges = private(&ann.command("preferences", &[("text", "true")]).await);
    let without = private(&ann.command("preferences", &[("badges", "false")]).await);
    assert!(
        without.content.contains("Rank badges: **off**")
            && without.content.contains("Text mode: **on**")
    );
    assert_ne!(without.attachments[0].bytes, with_badges.attachments[0].bytes);

    let record = "[Game \"banqi\"] a1=R b1=h a1-b1";
    let file = server.discord.upload("game.pgn", record.as_bytes()).to_string();
    let replay = private(&ann.command("replay", &[("record", &file)]).await);
    let end = updated(&ann.tap(&replay, "End").await);
    for line in [
        "Red: Chariot (6) b1.",
        "Still face-down, Red: General (7) ×1, Chariot (6) ×1, Horse (5) ×2,",
        "Captured, Black: Horse (5) ×1.",
    ] {
        assert!(end.content.contains(line), "{}", end.content);
    }
}

#[tokio::test]
async fn an_uploaded_record_names_its_players_and_its_last_step_gives_the_result() {
    let server = Server::start().await;
    let steps = "a2-a4 i8-i7 b2-b4 h8-h7 c2-c4 d8-d4 e2-e4 a8-a7 d2-d4";
    for (rest, result) in [
        (
            &*format!("[Result \"0-1\"] {steps}"),
            "Mei (Black) **wins** against ⚪ \\*Ren\\* ＠here (White): five in a row",
        ),
        ("[Termination \"resignation\"] a2-a4 i8-i7 0-1", "(Black): resignation by ⚫ Mei"),
        ("a2-a4 i8-i7 ½-½", "**A draw**"),
        ("a2-a4 i8-i7 *", "with no result"),
    ] {
        let record =
            format!("[Game \"hasami\"]\n[First \"Mei\"]\n[Second \"*Ren* @here\"]\n{rest}");
        let file = server.discord.upload("game.pgn", record.as_bytes()).to_string();
        let replay = private(&server.ann.command("replay", &[("record", &file)]).await);
        assert!(
            replay.content.contains("⚫ Mei (Black) against ⚪ \\*Ren\\* ＠here (White)"),
            "{}",
            replay.content
        );
        let [first, last] =
            [server.ann.tap(&replay, "Next").await, server.ann.tap(&replay, "End").await];
        assert!(updated(&last).content.contains(result), "{}", updated(&last).content);
        assert!(
            updated(&first).content.contains("Mei") && !updated(&first).content.contains(result)
        );
    }
}
