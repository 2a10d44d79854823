//! `/setup`, and a server's defaults below a channel's own.

use std::time::Duration;

use qipan::sandbox::{Actor, Answer, Id, Message, Response, permissions};

use super::server::{Board, Server, private, public, refused, settled, updated};

async fn pick(actor: &Actor, card: &Message, id: Id) -> Answer {
    actor.pick(card, &card.selects().next().unwrap().custom_id, &[id]).await
}

async fn taps(actor: &Actor, mut card: Board, labels: &[&str]) -> Board {
    for label in labels {
        card = updated(&actor.tap(&card, label).await);
    }
    card
}

#[tokio::test]
async fn a_moderator_sets_a_server_up_by_menus_alone() {
    let mut server = Server::start().await;
    assert!(matches!(server.bob.command("setup", &[]).await.response, Response::NotSent(_)));
    let ann = server.ann.with_all_commands();
    let card = private(&ann.command("setup", &[]).await);
    let choices = [
        "Français",
        "Asia/Taipei",
        "on",
        "Rules and clock",
        "Taiwanese",
        "1 day a step",
        "Daily puzzle",
    ];
    let card = taps(&ann, card, &choices).await;
    let daily = server.discord.add_channel(server.guild, "daily");
    let card = updated(&pick(&ann, &card, daily).await);
    let due = format!(
        "SELECT COUNT(*) FROM daily_posts WHERE day = 0 AND due_at > {}",
        server.timing.now()
    );
    assert_eq!(server.database.number(&due).await, 1);
    taps(&ann, card, &["00:00"]).await;
    let post = server.posted(daily, |it| !it.attachments.is_empty()).await;
    assert!(post.pinged.is_empty() && post.content.contains("jour"), "{}", post.content);
    assert!(
        !settled(server.bob.tap(&post, "Résoudre").await).await.content.contains("day is over")
    );
    server.timing.advance(Duration::from_hours(24));
    assert!(settled(server.bob.tap(&post, "Résoudre").await).await.content.contains("day is over"));

    server.restart().await;
    let card = private(&ann.command("setup", &[]).await);
    for words in [
        "**Français**",
        "**Asia/Taipei**",
        "game: **on**",
        "**Taiwanese**",
        "**1 day a step**",
        "**00:00**",
    ] {
        assert!(card.content.contains(words), "{words}: {}", card.content);
    }
    refused(
        &server.bob.press(&card, &card.button("Pings").unwrap().custom_id).await,
        "no longer yours",
    );
    let off = taps(&ann, card, &["Daily puzzle", "Stop the daily post"]).await;
    assert!(off.content.contains("Daily puzzle: **off**"));

    let table = public(&ann.command("play", &[("game", "banqi")]).await);
    assert!(table.content.contains("1 jour"), "{}", table.content);
    server.bob.tap(&table, "Rejoindre").await;
    server
        .count_becomes("SELECT COUNT(parent_id) FROM games WHERE rules LIKE 'taiwanese%'", 1)
        .await;
}

#[tokio::test]
async fn taiwanese_is_suggested_to_a_chinese_speaking_server_until_it_has_chosen() {
    let server = Server::start().await;
    let ann = server.ann.with_all_commands();
    let card = private(&ann.command("setup", &[]).await);
    assert!(!card.content.contains("Taiwanese"));
    let card = taps(&ann, card, &["繁體中文", "Use Taiwanese rules"]).await;
    assert!(card.content.contains("Banqi rules: **Taiwanese**") && !card.content.contains('💡'));
}

#[tokio::test]
async fn balanced_is_suggested_until_the_server_has_chosen() {
    let server = Server::start().await;
    let ann = server.ann.with_all_commands();
    let card = private(&ann.command("setup", &[]).await);
    assert!(card.content.contains("The **Balanced** rules are even."));
    let card = taps(&ann, card, &["Use Balanced rules"]).await;
    assert!(card.content.contains("rules: **Balanced**") && !card.content.contains('⚖'));
}

#[tokio::test]
async fn a_choice_that_cannot_work_is_refused_with_its_cause() {
    let server = Server::start().await;
    let (ann, discord) = (server.ann.with_all_commands(), &server.discord);
    refused(&ann.command("setup", &[("zone", "Mars")]).await, "`Mars` is not a time zone");
    let suggested = ann.autocomplete("setup", &[("zone", "Kathm")], "zone").await;
    assert_eq!(suggested.choices[0].name, "Asia/Kathmandu");
    let card = private(&ann.command("setup", &[("zone", "kathmandu")]).await);
    assert!(card.content.contains("Asia/Kathmandu"));

    let closed = discord.add_channel(server.guild, "closed");
    discord.set_bot_permissions(closed, permissions::DEFAULT & !permissions::ATTACH_FILES);
    let card = taps(&ann, card, &["Daily puzzle"]).await;
    refused(&pick(&ann, &card, closed).await, "Attach Files");

    let card = taps(&ann, card, &["Pings"]).await;
    refused(&pick(&ann, &card, server.guild).await, "never ping everyone");
    let silent = discord.add_role(server.guild, "silent");
    discord.set_mentionable(silent, false);
    server.has_caught_up().await;
    assert!(updated(&pick(&ann, &card, silent).await).content.contains("cannot be mentioned"));
}

#[tokio::test]
async fn a_channels_own_rules_clock_look_and_threads_come_before_the_servers() {
    let server = Server::start().await;
    let own = server.ann.with_all_commands();
    let other = server.discord.add_channel(server.guild, "other");
    let (plain, in_thread) = (
        server.in_channel(&own, other).with_all_commands(),
        server.in_channel(&own, server.discord.add_thread(other, "t")),
    );
    let wide = ("server", "true");
    public(&own.command("variant set", &[("game", "banqi"), ("rules", "classic")]).await);
    public(
        &own.command("channel", &[("clock", "7d"), ("text", "false"), ("threads", "false")]).await,
    );
    let picker = private(&plain.command("variant set", &[("game", "banqi"), wide]).await);
    let picker = updated(&plain.tap(&picker, "taiwanese").await);
    assert!(public(&plain.tap(&picker, "Save").await).content.contains("every channel"));
    public(
        &own.command("channel", &[("clock", "5+3"), ("text", "true"), ("threads", "true"), wide])
            .await,
    );

    for (actor, words) in [
        (&own, ["Classic", "7 days"]),
        (&plain, ["Taiwanese", "5 min"]),
        (&in_thread, ["Taiwanese", "5 min"]),
    ] {
        let table = public(&actor.command("play", &[("game", "banqi")]).await);
        assert!(words.iter().all(|words| table.content.contains(words)), "{}", table.content);
    }
    refused(&plain.command("rules", &[("game", "banqi")]).await, "the server's rules");
    let here = server.game_in(server.channel, &[("game", "hasami")]).await;
    let there = server.game_in(in_thread.channel, &[("game", "hasami")]).await;
    assert!(
        here.attachments.len() == 1 && !here.content.contains("a1") && there.content.contains("a1")
    );
    refused(&plain.command("channel", &[]).await, "each game: **on**");

    let followed = public(&own.command("channel", &[("reset", "true")]).await);
    assert!(followed.content.contains("5 min") && followed.content.contains("each game: **on**"));
    let reset = public(&own.command("variant reset", &[("game", "banqi"), wide]).await);
    assert!(reset.content.contains("Classic"));
    refused(&plain.command("rules", &[("game", "banqi")]).await, "the default rules");
}
