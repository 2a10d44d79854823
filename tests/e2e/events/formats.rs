use std::time::Duration;

use crate::e2e::server::{Server, labels, private, public, refused, settled, under_more, updated};

#[tokio::test]
async fn an_arena_is_played_paused_and_won_by_tapping() {
    let server = Server::start().await;
    let (ann, bob) = (&server.ann, &server.bob);
    let card = server.event(&[("format", "arena"), ("minutes", "30")]).await;
    let card = updated(&server.cat.tap(&card, "Start").await);
    assert!(card.content.contains("**30 min left**"), "{}", card.content);
    for player in [ann, bob] {
        updated(&player.tap(&card, "Enter").await);
    }
    let board = server.first_board(1).await;
    assert!(board.content.contains("first step within a minute"), "{}", board.content);
    let board = server.taps(board, &["a1", "b1"]).await;
    assert!(!board.content.contains("within a minute") && board.content.contains("arena · rated"));
    let paused = private(&under_more(bob, &board, "Pause after this game").await);
    let result = public(&bob.command("resign", &[]).await);
    assert!(result.button("Pause").is_some() && result.button("Rematch").is_none());
    server.card_says(&card, "`#1` Ann **2**\n`#2` Bob **0** · paused").await;
    refused(&ann.command("games", &[]).await, "Waiting for your next opponent");

    updated(&bob.tap(&paused, "Play on").await);
    server.first_board(2).await;
    server.let_pass(Duration::from_secs(61)).await;
    let card = server.card_says(&card, "`#1` Ann **4** 🔥\n`#2` Bob **0** · paused").await;
    assert_eq!(labels(&card), ["Enter", "Pause", "Repeat weekly"]);
    server.timing.advance(Duration::from_mins(18));
    server.card_says(&card, "**11 min left**").await;
    server.timing.advance(Duration::from_mins(11));
    server.post_says("Ann **wins the tournament").await;
    refused(&ann.tap(&result, "Pause").await, "is over");
}

#[tokio::test]
async fn a_league_and_an_arena_share_a_channel_and_a_command_asks_which() {
    let server = Server::start().await;
    let (ann, bob, dan) = (&server.ann, &server.bob, &server.entrant("小明```"));
    let league = server.event(&[("format", "league"), ("name", "Winter"), ("clock", "14d")]).await;
    let arena = server.event(&[("format", "arena")]).await;
    let which = private(&ann.command("tournament join", &[]).await);
    assert_eq!(labels(&which), ["Winter", "Banqi arena"]);
    assert!(updated(&ann.tap(&which, "Winter").await).content.contains("You are in: [Winter]"));
    refused(&ann.command("tournament join", &[]).await, "You are in: [Banqi arena]");
    server.card_says(&arena, "Ann").await;
    for player in [bob, dan] {
        updated(&player.tap(&league, "Enter").await);
    }
    updated(&server.cat.tap(&league, "Start").await);
    let games = private(&ann.command("games", &[]).await).text();
    assert!(
        games.contains("2 games of yours") && games.contains("its organiser to start"),
        "{games}"
    );

    let won = "SELECT number FROM games WHERE host_id + guest_id = ";
    let won = server.database.number(&format!("{won}{}", ann.member + bob.member)).await;
    server.first_board(3).await;
    public(&bob.command("resign", &[("table", &won.to_string())]).await);
    let table = "```\n  A B C\nA × 1 · Ann\nB 0 × · Bob\nC · · × 小明'''\n```";
    assert!(server.card_says(&league, table).await.content.contains("unfinished at the end"));
    server.let_pass(Duration::from_hours(7 * 24)).await;
    let summary = server.post_says("**Week 1** · games finished: 1 · still to finish: 2").await;
    assert!(summary.content.contains(table) && summary.content.contains("23 days left"));
}

/// `Server` checks Discord's limits when it is dropped.
#[tokio::test]
async fn the_largest_cards_fit_in_every_language() {
    let server = Server::start().await;
    let (cat, name) = (server.cat.with_all_commands(), "_".repeat(60));
    let players: Vec<_> = (0..32).map(|_| server.entrant(&"*".repeat(32))).collect();
    let mut cards = Vec::new();
    for (format, clock) in [("league", "1d"), ("arena", "5+3"), ("swiss", "3d")] {
        let rules = ("rules", "tw,blind,chain,rush,diagonal-horse");
        let card =
            server.event(&[("format", format), ("clock", clock), ("name", &name), rules]).await;
        for player in &players[..if format == "league" { 20 } else { 32 }] {
            updated(&player.tap(&card, "Enter").await);
        }
        cards.push(card);
    }
    for card in cards.iter().rev() {
        updated(&cat.tap(card, "Start").await);
    }
    for (locale, language) in [("fr", "Français"), ("ja", "日本語"), ("zh-TW", "繁體中文")]
    {
        settled(cat.command("admin language", &[("language", language)]).await).await;
        let player = players[0].with_locale(locale);
        for card in &cards {
            let id = &card.button("Repeat weekly").unwrap().custom_id;
            for (actor, action) in [(&cat, "weekly"), (&cat, "once"), (&player, "page.1")] {
                let text = actor.press(card, &id.replace("weekly", action)).await.text();
                assert!(text.contains(r"\_\_") && !text.contains(['{', '}']), "{text}");
                let mut table = text.split("```").skip(1).step_by(2).flat_map(str::lines);
                assert!(table.all(|line| line.chars().count() <= 30), "{text}");
            }
        }
        private(&player.command("games", &[]).await);
        private(&player.command("tournament leave", &[]).await);
    }
}
