//! What must not work gets a private, specific answer and changes nothing.

use std::time::Instant;

use futures_util::future::join_all;

use super::server::{Server, config, exported, private, public, refused, updated};

#[tokio::test]
async fn the_wrong_member_or_moment_changes_nothing() {
    let server = Server::start().await;
    let stale = server.settled_game(server.channel).await;
    let board = server.taps(stale.clone(), &["a1"]).await;
    let (mover, waiter, cat) = (server.mover(&board), server.opponent(&board), &server.cat);
    for label in ["b1", "e–h ▶", "Pad"] {
        refused(&cat.tap(&board, label).await, "You are not playing");
    }
    refused(&cat.command("move", &[("move", "b1")]).await, "You have no game");
    refused(&cat.command("resign", &[("table", "1")]).await, "You are not playing");
    refused(&waiter.tap(&board, "b1").await, "not your turn");
    refused(&waiter.command("move", &[("move", "b1")]).await, "not your turn");
    refused(&mover.tap(&stale, "b1").await, "already changed");
    refused(&mover.command("move", &[("move", "a1-a2")]).await, "is your opponent's");
    refused(&mover.command("move", &[("move", "b1=K")]).await, "Nobody chooses");
    refused(&mover.command("move", &[("move", "b1"), ("table", "9")]).await, "no table 9");
    assert_eq!(server.discord.message(board.id).unwrap().edits, board.edits);
    assert_eq!(exported(&mover).await.1.steps().len(), 1);
}

#[tokio::test]
async fn a_challenge_needs_another_member_in_a_server() {
    let server = Server::start().await;
    let (ann, robot) = (&server.ann, server.discord.add_bot_member("Robot"));
    for (opponent, reason) in [(ann.member, "yourself"), (robot, "A bot cannot")] {
        refused(
            &ann.command("challenge", &[("opponent", &opponent.to_string()), ("game", "banqi")])
                .await,
            reason,
        );
    }
    refused(
        &ann.command("play", &[("game", "banqi"), ("rules", "taiwanse")]).await,
        "Did you mean `taiwanese`",
    );
    refused(
        &server.discord.dm(ann.member).with_all_commands().command("join", &[]).await,
        "needs a server",
    );
    refused(&ann.command("games", &[]).await, "You have no games");
}

#[tokio::test]
async fn an_invitation_is_only_for_those_it_names() {
    let server = Server::start().await;
    let (ann, bob, cat) = (&server.ann, &server.bob, &server.cat);
    let opponent = bob.member.to_string();
    let challenge =
        public(&ann.command("challenge", &[("opponent", &opponent), ("game", "banqi")]).await);
    refused(&cat.tap(&challenge, "Accept").await, "This challenge is for");
    refused(&ann.tap(&challenge, "Accept").await, "your own table");
    refused(&ann.tap(&challenge, "Decline").await, "Tap **Cancel**");
    refused(&bob.tap(&challenge, "Cancel").await, "Tap **Decline**");
    assert!(updated(&bob.tap(&challenge, "Decline").await).rows.is_empty());
    refused(&bob.tap(&challenge, "Accept").await, "closed before it started");

    let open = public(&ann.command("play", &[("game", "banqi")]).await);
    refused(&bob.tap(&open, "Cancel").await, "can cancel");
    let (first, second) = tokio::join!(bob.tap(&open, "Join"), cat.tap(&open, "Join"));
    refused(if first.is_private() { &first } else { &second }, "already started");
    assert_ne!(first.is_private(), second.is_private());
}

#[tokio::test]
async fn forged_controls_and_other_servers_games_are_refused() {
    let server = Server::start().await;
    let board = server.settled_game(server.channel).await;
    let prefix = board.button("a1").unwrap().custom_id.rsplit_once(':').unwrap().0.to_owned();
    let (mover, menu) = (server.mover(&board), format!("{prefix}:menu.0"));
    let edits = server.discord.message(board.id).unwrap().edits;
    for id in [
        "x",
        "t:0:0:join",
        "top:banqi:x:all:0",
        &menu,
        &format!("{prefix}:step.z99"),
        &format!("{prefix}:pick.a1.0"),
        &format!("{prefix}:square.a1"),
        &format!("{prefix}:accept.draw"),
        &format!("p{}:step.a1", &prefix[1..]),
    ] {
        private(&mover.press(&board, id).await);
    }
    for value in ["resign", "step.a1=K", "step.a1-a2", "'; DROP TABLE games; --"] {
        private(&mover.select(&board, &menu, value).await);
    }
    let elsewhere = server
        .in_channel(&mover, server.discord.add_channel(server.discord.add_guild("other"), "games"));
    let there = public(&elsewhere.command("leaderboard", &[("game", "banqi")]).await);
    refused(&elsewhere.select(&there, &menu, "step.a1").await, "do not know this game");
    for command in ["board", "export", "resign"] {
        refused(&elsewhere.command(command, &[("table", "1")]).await, "no table 1");
    }
    assert_eq!(server.taps(board, &["a1"]).await.edits, edits + 1);
}

#[tokio::test]
async fn members_text_stays_text() {
    let server = Server::start().await;
    let markup = "`@everyone` **x**\n[Result \"1-0\"] <@1>";
    let eve = server.discord.actor(server.discord.add_member(markup), server.channel);
    let table = public(&server.ann.command("play", &[("game", "hasami")]).await);
    public(&eve.tap(&table, "Join").await);
    for (command, option) in [("move", "move"), ("play", "rules")] {
        let options = [(option, markup), ("game", "banqi")];
        let said =
            private(&eve.command(command, &options[..=usize::from(command == "play")]).await)
                .text();
        assert!(
            !said.contains('@')
                && !said.contains('\n')
                && said.matches('`').count().is_multiple_of(2),
            "{said}"
        );
    }
    let (record, _) = exported(&eve).await;
    assert_eq!(record.tag("Result"), Some("*"));
    assert!(
        [record.tag("First"), record.tag("Second")].contains(&Some(&markup.replace('\n', " ")))
    );
}

#[tokio::test]
async fn a_flood_from_one_member_is_rate_limited_and_affects_no_other() {
    let server = Server::with(config(), &[("QIPAN_MEMBER_RATE", "2")]).await;
    let start = Instant::now();
    let flood = join_all((0..30).map(|_| server.ann.command("help", &[]))).await;
    let limited =
        flood.iter().filter(|answer| private(answer).content.contains("too fast")).count();
    // Two pass at once, and two more for each second that the flood takes.
    let most_admitted = 2 + (2.0 * start.elapsed().as_secs_f64()) as usize;
    assert!((2..=most_admitted.min(29)).contains(&(30 - limited)), "{limited}");
    assert!(!private(&server.bob.command("help", &[]).await).rows.is_empty());
}
