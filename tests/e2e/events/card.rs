use std::time::Duration;

use qipan::sandbox::{Effect, Fault, Message, Response, Route, StandIn};

use crate::e2e::server::{Server, TIMEOUT, follow_up, labels, private, public, refused, updated};

#[tokio::test]
async fn one_card_follows_a_scheduled_swiss_from_its_reminder_to_its_trophy() {
    let mut server = Server::start().await;
    let (ann, bob, dan) = (server.ann.clone(), server.bob.clone(), server.entrant("Dan"));
    server.cat.with_all_commands().command("setup", &[("zone", "Taipei")]).await;
    let unclear = [("game", "banqi"), ("starts", "friday 8")];
    refused(&ann.command("tournament create", &unclear).await, "the morning or the evening");
    let options = [("name", "*Friday* @everyone"), ("starts", "tomorrow 8pm"), ("rounds", "1")];
    let card = server.event(&options).await;
    for words in [r"### \*Friday\* ＠everyone", " 20:00 in Asia/Taipei", "it took `10+10`"] {
        assert!(card.content.contains(words), "{}", card.content);
    }
    for player in [&ann, &bob, &dan] {
        refused(&player.command("tournament join", &[]).await, "You are in");
    }
    refused(&ann.tap(&card, "3d").await, "manages the server");
    assert!(updated(&server.cat.tap(&card, "3d").await).content.contains("3 days a step"));
    assert!(updated(&server.cat.tap(&card, "Repeat weekly").await).content.contains("every week"));
    refused(&ann.command("games", &[]).await, "· Starts <t:");
    server.card_says(&card, "Ann, Bob, Dan").await;
    let posts = server.discord.messages(server.channel);
    assert_eq!(posts.iter().filter(|it| it.visible_to.is_none()).count(), 1);

    server.restart().await;
    let starts_at = server.database.number("SELECT starts_at FROM tournaments").await;
    server.timing.set_clock(starts_at - 15 * 60_000);
    let reminder = server.post_says("starts in 15 min").await;
    assert_eq!(reminder.pinged, [ann.member, bob.member, dan.member]);
    server.timing.set_clock(starts_at);
    let board = server.first_board(1).await;
    let running = server.card_says(&card, &format!("/{}>)", board.id)).await;
    for words in ["Bye, worth a point: Dan", "⏳ [Ann – Bob]"] {
        assert!(running.content.contains(words), "{}", running.content);
    }
    refused(&dan.command("games", &[]).await, "Waiting for 1 game between others");

    public(&bob.command("resign", &[]).await);
    let is_trophy = |it: &Message| it.id != card.id && it.content.contains("Ann **wins the");
    let trophy = server.posted(server.channel, is_trophy).await;
    assert!(server.card_says(&card, "wins the tournament").await.rows.is_empty());
    let next = server.posted(server.channel, |it| it.button("Stop repeating").is_some()).await;
    assert!(next.content.contains(&format!("<t:{}:F>", starts_at / 1000 + 7 * 86_400)));

    server.cat.with_all_commands().command("admin void", &[("table", "1")]).await;
    assert!(server.post_says("Correction").await.content.contains("without a winner"));
    server.message_is_deleted(trophy.id).await;
    server.card_says(&card, "without a winner").await;
    assert_eq!(
        server
            .discord
            .messages(server.channel)
            .iter()
            .filter(|it| it.content.contains('⏰'))
            .count(),
        1
    );
}

#[tokio::test]
async fn one_that_nobody_entered_says_why_it_did_not_start() {
    let server = Server::start().await;
    let card = server.event(&[("starts", "in 30m")]).await;
    server.timing.advance(Duration::from_mins(31));
    server.post_says("did not start: fewer than two").await;
    assert!(server.card_says(&card, "did not start").await.rows.is_empty());
}

#[tokio::test]
async fn a_card_that_is_deleted_or_cannot_be_edited_is_replaced_by_one_other() {
    let server = Server::start().await;
    let mut card = server.event(&[]).await;
    server.count_becomes("SELECT COUNT(card_id) FROM tournaments", 1).await;
    for (player, name) in [(&server.ann, "Ann"), (&server.bob, "Bob")] {
        let old = card.id;
        if name == "Ann" {
            server.discord.delete_message(old);
        } else {
            server.discord.use_up_edits(old);
        }
        player.command("tournament join", &[]).await;
        let is_new = |it: &Message| it.id != old && it.button("Enter").is_some();
        card = server.posted(server.channel, is_new).await;
        server.card_says(&card, name).await;
        server.message_is_deleted(old).await;
    }
}

#[tokio::test]
async fn a_card_is_kept_up_to_date_even_if_its_answer_was_slow_or_lost() {
    for is_lost in [false, true] {
        let mut server = Server::start().await;
        if is_lost {
            server.discord.inject(Fault::on(Route::Callback, Effect::Hang).times(1));
        } else {
            server.timing.set("defer_after", Duration::ZERO);
        }
        let create = server.cat.command("tournament create", &[("game", "banqi")]);
        let hangs =
            |it: &StandIn| it.requests().iter().any(|it| is_lost && it.route == Route::Callback);
        tokio::select! {
            _ = create => {}
            _ = server.discord.wait_until(hangs, TIMEOUT) => {}
        }
        if is_lost {
            server.restart().await;
        }
        let card = server.posted(server.channel, |it| it.button("Enter").is_some()).await;
        server.ann.command("tournament join", &[]).await;
        server.card_says(&card, "Ann").await;
    }
}

#[tokio::test]
async fn of_an_earlier_releases_lobbies_the_first_that_is_tapped_becomes_the_card() {
    let server = Server::start().await;
    let enter = server.event(&[]).await.button("Enter").unwrap().custom_id.clone();
    server.count_becomes("SELECT COUNT(*) FROM outbox", 0).await;
    server.database.execute("UPDATE tournaments SET card_id = NULL").await;
    server.timing.set("card_delay", Duration::from_hours(1));
    let [first, second] = [1, 2].map(|id| server.discord.add_message(server.channel, id));
    assert!(updated(&server.ann.press(&first, &enter).await).button("Enter").is_some());
    let copy = updated(&server.bob.press(&second, &enter).await);
    assert!(copy.rows.is_empty() && copy.content.contains("/1>)"), "{}", copy.content);
    server.timing.advance(Duration::from_hours(1));
    server.card_says(&first, "Ann, Bob").await;
}

#[tokio::test]
async fn a_long_list_is_paged_in_private_and_a_double_tap_enters_once() {
    let server = Server::start().await;
    let mut card = server.event(&[]).await;
    for number in 1..=16 {
        card = updated(&server.entrant(&format!("P{number}")).tap(&card, "Enter").await);
    }
    let (first, second) =
        (server.ann.tap(&card, "Enter").await, server.ann.tap(&card, "Enter").await);
    assert!(follow_up(&first).await.content.contains("You are in"));
    assert_eq!(second.response, Response::DeferredUpdate);
    let page = private(&server.bob.tap(&updated(&first), "More").await);
    assert!(page.content.contains("Players: 17**\nAnn"), "{}", page.content);
    assert!(updated(&server.bob.tap(&page, "Previous").await).content.contains("P1, P2"));
    assert_eq!(
        labels(&public(&server.bob.command("tournament standings", &[]).await)),
        ["Previous", "Next"]
    );
}

#[tokio::test]
async fn an_event_that_favours_the_first_player_offers_its_organiser_balanced_rules() {
    let server = Server::start().await;
    let options = [("game", "hasami"), ("rules", "size=10")];
    let card = public(&server.cat.command("tournament create", &options).await);
    assert!(card.content.contains("the first player wins most games"), "{}", card.content);
    refused(&server.ann.tap(&card, "Use Balanced rules").await, "manages the server");
    let even = updated(&server.cat.tap(&card, "Use Balanced rules").await);
    assert!(even.content.contains("Balanced, 10×10") && !even.content.contains('⚖'));
    server
        .count_becomes("SELECT COUNT(*) FROM tournaments WHERE rules LIKE 'balanced,size=10%'", 1)
        .await;
}
