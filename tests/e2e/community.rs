//! Variants, rules, help, and finding one's games.

use qipan::sandbox::{Actor, Answer, Response};

use super::server::{Server, exported, private, public, refused};

fn names(answer: &Answer) -> Vec<&str> {
    answer.choices.iter().map(|choice| &*choice.name).collect()
}

#[tokio::test]
async fn a_thread_follows_its_channel_until_it_has_its_own_rules() {
    let server = Server::start().await;
    let in_channel = server.ann.with_all_commands();
    let in_thread = server
        .in_channel(&server.ann, server.discord.add_thread(server.channel, "side"))
        .with_all_commands();
    let rules_for =
        async |actor: &Actor| private(&actor.command("rules", &[("game", "banqi")]).await);
    let set = async |actor: &Actor, rules| {
        actor.command("variant set", &[("game", "banqi"), ("rules", rules)]).await
    };
    assert!(matches!(set(&server.bob, "tw").await.response, Response::NotSent(_)));
    assert!(!rules_for(&in_thread).await.text().contains("by jumping"));

    public(&set(&in_channel, "tw").await);
    let explained = rules_for(&in_thread).await;
    assert!(explained.text().contains("by jumping") && explained.embeds[0].image.is_some());
    server.game_in(in_thread.channel, &[("game", "banqi")]).await;

    public(&set(&in_thread, "chain").await);
    assert!(rules_for(&in_thread).await.content.contains("**Classic, chain**"));
    assert!(rules_for(&in_channel).await.content.contains("**Taiwanese**"));
    assert_eq!(exported(&in_thread).await.1.rules().to_string(), "taiwanese");
    assert!(
        public(&in_thread.command("variant reset", &[("game", "banqi")]).await)
            .content
            .contains("**Taiwanese**")
    );
}

#[tokio::test]
async fn a_member_with_many_games_names_the_table() {
    let server = Server::start().await;
    let (ann, bob) = (&server.ann, &server.bob);
    let boards = [server.game("banqi").await, server.game("hasami").await];
    public(
        &server
            .cat
            .command("challenge", &[("opponent", &ann.member.to_string()), ("game", "banqi")])
            .await,
    );
    refused(&ann.command("board", &[]).await, "More than one table fits (1, 2)");
    assert_eq!(ann.autocomplete("resign", &[], "table").await.choices.len(), 2);
    let listed = private(&ann.command("games", &[]).await).content.clone();
    assert!(listed.lines().count() == 3 && listed.contains("challenges you"), "{listed}");

    let fresh = public(&bob.command("board", &[("table", "2")]).await);
    assert!(
        fresh.attachments[0].bytes == boards[1].attachments[0].bytes && fresh.pinged.is_empty()
    );
    server.message_is_deleted(boards[1].id).await;
    assert!(public(&ann.command("join", &[]).await).content.contains("Table 3"));
}

#[tokio::test]
async fn autocomplete_offers_legal_steps_and_valid_rules() {
    let server = Server::start().await;
    let board = server.game("hasami").await;
    let mover = server.mover(&board);
    assert_eq!(mover.autocomplete("move", &[], "move").await.choices.len(), 25);
    let narrowed = mover.autocomplete("move", &[("move", "E2")], "move").await;
    assert_eq!(names(&narrowed), ["e2-e3", "e2-e4", "e2-e5", "e2-e6", "e2-e7"]);
    assert!(server.opponent(&board).autocomplete("move", &[], "move").await.choices.is_empty());
    let rules = mover
        .with_all_commands()
        .autocomplete("variant set", &[("game", "hasami"), ("rules", "ja")], "rules")
        .await;
    assert_eq!(names(&rules), ["japan"]);
}

#[tokio::test]
async fn help_leads_to_the_rules_and_to_a_table() {
    let server = Server::start().await;
    let help = private(&server.ann.command("help", &[]).await);
    assert!(private(&server.ann.tap(&help, "Banqi rules").await).text().contains("Advice"));
    let card = private(&server.ann.tap(&help, "Find a game").await);
    public(&server.ann.tap(&card, "🐢 Slow Hasami Shogi").await);
    let table = server.posted(server.channel, |message| message.button("Join").is_some()).await;
    assert!(table.content.contains("Hasami Shogi"));
    assert!(
        server.log().contains("oauth2/authorize?client_id=")
            && server.log().contains("permissions=309237763072")
    );
}
