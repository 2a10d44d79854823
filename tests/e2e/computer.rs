//! Playing the computer, and learning from it.

use std::time::Duration;

use qipan::sandbox::{Actor, BOT, Config, Effect, Fault, Message, Route};

use super::server::{
    Board, Server, capture_label, config, exported, other_half, private, public, refused, settled,
    step_labels, updated, version,
};

impl Server {
    /// Waits until a turn of the computer's is leased. A lease is longer than an answer's grace.
    pub async fn computer_is_searching(&self) {
        let leased = "SELECT COUNT(*) FROM games WHERE think_at > revision + 360000";
        self.count_becomes(leased, 1).await;
    }
}

/// A late edit may show an older board for a moment, which is not the reply.
async fn members_turn(server: &Server, since: &Board) -> Board {
    let is_ready = |board: &Message| {
        version(board).unwrap() >= version(since).unwrap()
            && (board.mentions()[0] != BOT || board.button("Rematch").is_some())
    };
    server.message_when(since.id, is_ready).await
}

/// Taps the first capture or else the first step, and waits for the computer's reply.
async fn take_turn(server: &Server, mut board: Board) -> Board {
    while board.mentions()[0] == server.ann.member && board.button("Rematch").is_none() {
        let label = capture_label(&board).unwrap_or_else(|| step_labels(&board)[0]);
        board = updated(&server.ann.tap(&board, label).await);
    }
    members_turn(server, &board).await
}

#[tokio::test]
async fn a_whole_game_against_the_computer_is_played_reviewed_and_played_again() {
    let server = Server::with(Config { rate_limits: None, ..config() }, &[]).await;
    let ann = &server.ann;
    let options = [("game", "banqi"), ("rules", "tw,blind,chain,quiet=10"), ("level", "5")];
    let mut board = members_turn(&server, &public(&ann.command("play", &options).await)).await;
    let hint = settled(ann.tap(&board, "Hint").await).await;
    assert!(
        hint.visible_to.is_some() && hint.content.contains("Flip") && hint.attachments.len() == 1
    );
    while board.button("Rematch").is_none() {
        board = take_turn(&server, board).await;
    }
    assert!(exported(ann).await.1.verdict().is_some() && !board.content.contains("Ratings"));
    assert!(
        public(&ann.command("leaderboard", &[("game", "banqi")]).await)
            .content
            .contains("No rated games")
    );

    let review = settled(ann.tap(&board, "Review").await).await;
    assert!(review.text().contains("Luck"), "{}", review.text());
    assert!(public(&ann.tap(&board, "Rematch").await).content.contains("Score:"));
}

#[tokio::test]
async fn a_review_draws_the_better_step_where_a_five_could_have_been_stopped() {
    let server = Server::start().await;
    let squares = "a2 a5 a8 a7 b2 b5 a7 a8 c2 c5 a8 a7 d2 d5 a7 a8 e2 e5";
    let board = server.game("hasami").await;
    let board = server.taps(board, &squares.split(' ').collect::<Vec<_>>()).await;
    let review = settled(server.cat.tap(&board, "Review").await).await;
    assert!(review.text().contains("Turning point 1"), "{}", review.text());
    assert!(!review.text().contains("Luck"));
    assert_eq!(review.embeds.len(), review.attachments.len());
    assert!(review.embeds.iter().all(|embed| embed.image.is_some()));
}

#[tokio::test]
async fn a_restart_during_a_search_loses_nothing_and_both_steps_are_shown() {
    let mut server = Server::start().await;
    let options = [("opponent", &*BOT.to_string()), ("game", "hasami"), ("level", "8")];
    let board =
        members_turn(&server, &public(&server.ann.command("challenge", &options).await)).await;
    server.timing.set("move_time", Duration::from_hours(1));
    let picked = updated(&server.ann.tap(&board, step_labels(&board)[0]).await);
    let stepped = updated(&server.ann.tap(&picked, step_labels(&picked)[0]).await);
    assert!(stepped.mentions()[0] == BOT && step_labels(&stepped).is_empty());
    server.computer_is_searching().await;
    server.bot.kill();
    server.timing.reset();
    server.timing.expire_leases();
    server.restart().await;

    let replied = members_turn(&server, &stepped).await;
    let steps = exported(&server.ann).await.1.steps().to_vec();
    assert!(
        steps.len() <= 3
            && steps.iter().rev().take(2).all(|it| replied.content.contains(&it.to_string()))
    );
    public(&server.ann.command("takeback", &[]).await);
    assert_eq!(exported(&server.ann).await.1.steps().len(), steps.len() - 2);
}

/// Tries the steps on offer until the message says that one was right.
pub async fn solve_step(actor: &Actor, start: Board, is_right: impl Fn(&Board) -> bool) -> Board {
    let tap = async |board: &Board, label: &str| settled(actor.tap(board, label).await).await;
    let mut halves = vec![start.clone()];
    if let Some(turn) = other_half(&start) {
        halves.push(tap(&start, turn).await);
    }
    for (half, label) in
        halves.iter().flat_map(|half| step_labels(half).into_iter().map(move |it| (half, it)))
    {
        let next = tap(half, label).await;
        if next.button("Back").is_none() && is_right(&next) {
            return next;
        }
        if next.button("Back").is_some() {
            for target in step_labels(&next) {
                let after = tap(&next, target).await;
                if is_right(&after) {
                    return after;
                }
            }
        }
    }
    panic!("nothing solves {}", start.content)
}

/// Whether it answers a right step of a puzzle.
pub fn is_progress(next: &Board) -> bool {
    next.content.contains(['✅', '🎉'])
}

#[tokio::test]
async fn the_daily_puzzle_is_solved_by_tapping() {
    let server = Server::start().await;
    let ann = &server.ann;
    let mut puzzle = settled(ann.command("puzzle", &[]).await).await;
    assert!(puzzle.content.contains("Today's Banqi puzzle") && puzzle.visible_to.is_some());
    refused(&server.bob.tap(&puzzle, "Show the answer").await, "moved on");
    // Five days have a puzzle of each theme.
    for day in 1..=5 {
        if day > 1 {
            server.timing.advance(Duration::from_hours(24));
            puzzle = settled(ann.command("puzzle", &[]).await).await;
        }
        while !puzzle.content.contains("Solved") {
            puzzle = solve_step(ann, puzzle, is_progress).await;
        }
        assert!(puzzle.content.contains(&format!("streak: {day} day")), "{}", puzzle.content);
    }
    assert!(!settled(ann.tap(&puzzle, "Another puzzle").await).await.content.contains("Today"));

    let hasami = settled(ann.command("puzzle", &[("game", "hasami")]).await).await;
    assert!(!step_labels(&updated(&ann.tap(&hasami, step_labels(&hasami)[0]).await)).is_empty());
    assert!(updated(&ann.tap(&hasami, "Show the answer").await).content.contains("The answer:"));
}

#[tokio::test]
async fn the_tutorial_leads_from_help_to_a_first_game() {
    let server = Server::start().await;
    let ann = &server.ann;
    for game in ["Banqi", "Hasami Shogi"] {
        let mut screen = private(&ann.command("help", &[]).await);
        let mut next_label = format!("Learn {game}");
        for lesson in 1..=4 {
            screen = updated(&ann.tap(&screen, &next_label).await);
            assert!(screen.content.contains(&format!("{game}, lesson {lesson} of 4")));
            screen = solve_step(ann, screen, |next| next.content.contains('✅')).await;
            "Next".clone_into(&mut next_label);
        }
        let card = private(&ann.tap(&screen, "Play the computer").await);
        assert!(
            public(&ann.tap(&card, &format!("⚡ Quick {game}")).await).content.contains("level 1")
        );
    }
}

#[tokio::test]
async fn the_reply_edits_the_members_answer_and_else_the_message() {
    let server = Server::start().await;
    let answer = server.ann.command("play", &[("game", "hasami"), ("level", "1")]).await;
    let mut board = members_turn(&server, &public(&answer)).await;
    for broken in [Route::EditMessage, Route::Webhook] {
        server.discord.inject(Fault::on(broken, Effect::Fail { status: 500, code: 0 }));
        board = take_turn(&server, board).await;
        assert!(board.content.contains(", then "), "{}", board.content);
        server.discord.clear_faults();
    }
}

#[tokio::test]
async fn a_token_that_has_failed_is_not_tried_again() {
    let server = Server::start().await;
    let answer = server.ann.command("play", &[("game", "hasami"), ("level", "1")]).await;
    let board = members_turn(&server, &public(&answer)).await;
    server.outbox_empties(server.channel).await;
    // The reply fails both ways, so the outbox tries it a second time.
    let fail = |status, code| Effect::Fail { status, code };
    server.discord.inject(Fault::on(Route::Webhook, fail(401, 50027)));
    server.discord.inject(Fault::on(Route::EditMessage, fail(500, 0)).times(1));
    take_turn(&server, board).await;
    let refusals = |status| {
        server.discord.requests().iter().filter(|request| request.status == status).count()
    };
    assert_eq!([refusals(401), refusals(500)], [1, 1]);
}
