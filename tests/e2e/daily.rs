//! The daily post, and what members do from it.

use std::cell::Cell;
use std::time::Duration;

use qipan::sandbox::{Actor, Config, Effect, Fault, Id, Route};

use super::computer::{is_progress, solve_step};
use super::server::{Board, Server, config, private, public, refused, settled, updated};
use crate::common::database::Database;

const DAY: i64 = 86_400_000;
const A_DAY: Duration = Duration::from_hours(24);

/// The next Sunday, in days since 1970. The bot's time never goes back.
fn sunday(server: &Server) -> i64 {
    server.timing.now() / DAY / 7 * 7 + 10
}

/// Moves on to noon on a Sunday in Taipei, where the server wants a post at nine. Returns that day.
async fn ask_for_posts(server: &Server, channel: Id, game: &str) -> i64 {
    let (guild, day) = (server.guild, sunday(server));
    let now = day * DAY + DAY / 6;
    server.timing.set_clock(now);
    let sql = format!(
        "INSERT INTO servers (guild_id, zone) VALUES ({guild}, 'Asia/Taipei')
             ON CONFLICT (guild_id) DO UPDATE SET zone = excluded.zone;
         INSERT INTO daily_posts (guild_id, channel_id, due_at, hour, game, played_at)
             VALUES ({guild}, {channel}, {now}, 9, '{game}', {now})"
    );
    server.database.execute(&sql).await;
    day
}

/// A channel's messages, once the bot has dealt with all that is due.
async fn posts(server: &Server, channel: Id) -> Vec<Board> {
    let now = server.timing.now();
    server
        .count_becomes(&format!("SELECT COUNT(*) FROM daily_posts WHERE due_at <= {now}"), 0)
        .await;
    server.outbox_empties(channel).await;
    server.discord.messages(channel).into_iter().filter(|it| it.visible_to.is_none()).collect()
}

async fn next_post(server: &Server, channel: Id) -> Board {
    server.timing.advance(A_DAY);
    posts(server, channel).await.pop().unwrap()
}

/// Gives the result, and the tries that it took.
async fn solve(actor: &Actor, post: &Board) -> (Board, u32) {
    let (mut puzzle, tries) = (private(&actor.tap(post, "Solve").await), Cell::new(1));
    while !puzzle.content.contains("Solved") {
        let is_right = |next: &Board| {
            tries.set(tries.get() + u32::from(next.content.contains('❌')));
            is_progress(next)
        };
        puzzle = solve_step(actor, puzzle, is_right).await;
    }
    (puzzle, tries.get())
}

#[tokio::test]
async fn members_solve_share_and_are_named_in_the_next_post() {
    let server = Server::with(Config { keep_files: true, ..config() }, &[]).await;
    let (ann, bob, cat, channel) = (&server.ann, &server.bob, &server.cat, server.channel);
    ask_for_posts(&server, channel, "banqi").await;
    let post = posts(&server, channel).await.pop().unwrap();
    assert!(
        post.content.starts_with("### Today's Banqi puzzle")
            && post.content.contains("to play, and")
    );
    assert!(post.attachments[0].alt.contains("Banqi"));
    let own = private(&cat.tap(&post, "Solve").await);
    assert!(own.attachments[0].bytes == post.attachments[0].bytes);
    assert!(updated(&cat.tap(&own, "Show the answer").await).button("Share").is_none());
    assert!(private(&cat.tap(&post, "Solve").await).content.contains("You have finished"));

    let (result, tries) = solve(ann, &post).await;
    let tries = if tries == 1 { "irst try".to_owned() } else { format!("{tries} tries") };
    assert!(result.content.contains(&tries), "{}", result.content);
    let shared = public(&ann.tap(&result, "Share").await);
    assert!(shared.content.contains("Ann solved") && shared.content.contains(&tries));
    assert!(shared.content.ends_with("streak: 1 day") && shared.attachments.is_empty());
    ann.tap(&result, "Share").await;
    let again = private(&ann.tap(&post, "Solve").await);
    assert!(again.content.contains(&tries) && again.button("Share").is_none());
    refused(&ann.tap(&result, "Share").await, "already shared");
    assert_eq!(posts(&server, channel).await.len(), 2);
    let unnamed = updated(&ann.tap(&again, "Hide my name").await);
    assert!(updated(&ann.tap(&unnamed, "Show my name").await).content.contains("may show"));
    let result = solve(bob, &shared).await.0;
    assert!(updated(&bob.tap(&result, "Hide my name").await).content.contains("name out"));

    let next = next_post(&server, channel).await;
    let recap = format!("{tries}: Ann\n… and 1 more\n🔥 Server streak: 1 day\n### Today's");
    assert!(next.content.contains(&recap), "{}", next.content);
    assert!(next.pinged.is_empty() && next.mentions().is_empty());
    let from_old_post = private(&ann.tap(&post, "Solve").await);
    assert!(from_old_post.attachments[0].bytes == next.attachments[0].bytes);
    assert!(next.attachments[0].bytes != post.attachments[0].bytes);
}

#[tokio::test]
async fn a_crowded_monday_fits_one_message_in_every_language() {
    let server = Server::start().await;
    let (guild, channel) = (server.guild, server.discord.add_channel(server.guild, "daily"));
    let moderator = server.in_channel(&server.ann, channel).with_all_commands();
    settled(moderator.command("channel", &[("text", "true")]).await).await;
    let day = ask_for_posts(&server, channel, "hasami").await;
    let board = server.taps(server.game("banqi").await, &["a1", "b1"]).await;
    public(&server.mover(&board).command("resign", &[]).await);
    posts(&server, channel).await;
    // Every letter of these names has to be escaped.
    let members: Vec<_> = (0..25).map(|_| server.discord.add_member(&"_".repeat(32))).collect();
    server.discord.delete_member(members[0]);
    let seat = |first: usize| {
        let cases = (0..7).map(|n| format!("WHEN {n} THEN {}", members[first + n]));
        format!("CASE n % 7 {} END", cases.collect::<Vec<_>>().join(" "))
    };
    let copies = crate::common::history::copies_of_first_game(14, [&seat(11), &seat(18)]);
    server.database.execute(&copies).await;
    let ratings = "host_rating = 1400, guest_rating = 1700, host_gain = 0, guest_gain = 0";
    server.database.execute(&format!("UPDATE games SET {ratings} WHERE id > 1")).await;
    for (index, member) in members.iter().enumerate() {
        let row = format!("({guild}, {day}, 'hasami', {member}, {index} + 1, 0, 0)");
        server.database.execute(&format!("INSERT INTO solvers VALUES {row}")).await;
    }
    for (language, more) in
        [("en", "and 16 more"), ("fr", "et 16 autres"), ("zh-TW", "還有 16 人"), ("ja", "ほか16人")]
    {
        server.database.execute(&format!("UPDATE servers SET language = '{language}'")).await;
        let post = next_post(&server, channel).await;
        assert!(post.content.contains(more) && !post.content.contains('{'), "{}", post.content);
        assert_eq!(
            [post.content.matches('🥇').count(), post.content.matches('⚡').count()],
            [5, 1]
        );
        // The same results again, a week later.
        let later = format!(
            "UPDATE games SET ended_at = ended_at + 7 * {DAY}; UPDATE solvers SET day = day + 7;
             UPDATE daily_posts SET played_at = played_at + 7 * {DAY}"
        );
        server.database.execute(&later).await;
        server.timing.advance(6 * A_DAY);
        posts(&server, channel).await;
    }
}

#[tokio::test]
async fn a_post_survives_a_crash_and_is_not_repeated() {
    let mut server = Server::start().await;
    let channel = server.channel;
    server.discord.inject(Fault::on(Route::CreateMessage, Effect::ApplyThenHang).times(1));
    ask_for_posts(&server, channel, "banqi").await;
    server.posted(channel, |post| post.button("Solve").is_some()).await;
    server.restart().await;
    assert_eq!(posts(&server, channel).await.len(), 1);

    server.bot.kill();
    server.timing.advance(3 * A_DAY);
    server.restart().await;
    assert_eq!(posts(&server, channel).await.len(), 2);
    server.timing.advance(4 * A_DAY);
    assert!(next_post(&server, channel).await.content.contains("this post pauses"));
}

#[tokio::test]
async fn two_processes_post_once_a_day() {
    let Some(database) = Database::postgres_or_skip().await else { return };
    let config = Config { shards: 2, ..config() };
    let server = Server::launch(database, config, &[("QIPAN_SHARDS", "0/2")]).await;
    let _second = server.another_bot(&[("QIPAN_SHARDS", "1/2")]);
    server.discord.wait_ready().await.unwrap();
    ask_for_posts(&server, server.channel, "banqi").await;
    posts(&server, server.channel).await;
    for _ in 0..4 {
        next_post(&server, server.channel).await;
    }
    let requests = server.discord.requests();
    assert_eq!(requests.iter().filter(|it| it.route == Route::CreateMessage).count(), 5);
}

#[tokio::test]
async fn a_refusal_costs_one_request_a_day_and_a_lost_channel_turns_the_post_off() {
    let server = Server::start().await;
    let channel = server.channel;
    let refuse = |status, code| {
        server
            .discord
            .inject(Fault::on(Route::CreateMessage, Effect::Fail { status, code }).times(1));
    };
    refuse(403, 50013);
    ask_for_posts(&server, channel, "banqi").await;
    assert!(posts(&server, channel).await.is_empty());
    refuse(500, 0);
    assert!(next_post(&server, channel).await.button("Solve").is_some());
    refuse(404, 10003);
    next_post(&server, channel).await;
    assert_eq!(server.database.number("SELECT COUNT(channel_id) FROM daily_posts").await, 0);
    let posted =
        server.discord.requests().into_iter().filter(|it| it.route == Route::CreateMessage);
    assert_eq!(posted.map(|it| it.status).collect::<Vec<_>>(), [403, 500, 200, 404]);
}
