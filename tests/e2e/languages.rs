//! Every screen in every language keeps to Discord's limits, which `Server` checks when dropped.

use qipan::sandbox::{Actor, Answer};

use super::server::{Board, Server, settled, step_labels};

async fn shown(answer: Answer) -> Board {
    let message = settled(answer).await;
    assert!(!message.text().contains(['{', '}']), "{}", message.text());
    message
}

async fn press(actor: &Actor, message: &Board, id_ends: &str) -> Board {
    let button = message.buttons().find(|button| button.custom_id.ends_with(id_ends));
    shown(actor.press(message, &button.expect(id_ends).custom_id).await).await
}

async fn visit_every_screen(locale: &str, language: &str, soldier: &str) {
    let server = Server::start().await;
    let [ann, bob] =
        [&server.ann, &server.bob].map(|actor| actor.with_locale(locale).with_all_commands());
    let run =
        async |command, options: &[(&str, &str)]| shown(ann.command(command, options).await).await;
    run("admin language", &[("language", language)]).await;
    let commands = server.discord.commands(None);
    for command in &commands {
        assert!(command["name_localizations"][locale].is_string(), "{command}");
        // A command of a context menu has no description.
        assert!(command["type"] == 2 || command["description_localizations"][locale].is_string());
    }

    run("channel", &[("text", "true"), ("clock", "5+3")]).await;
    for (game, rules) in
        [("hasami", "dai,size=19,multi-jump"), ("banqi", "tw,blind,chain,rush,diagonal-horse")]
    {
        run("variant set", &[("game", game)]).await;
        run("variant set", &[("game", game), ("rules", rules)]).await;
        let rules = run("rules", &[("game", game)]).await;
        assert!(game != "banqi" || rules.text().contains(soldier));
        press(&ann, &rules, ":show").await;
        run("puzzle", &[("game", game)]).await;

        let mut board =
            press(&bob, &run("play", &[("game", game), ("rated", "false")]).await, "join").await;
        for _ in 0..30 {
            let Some(label) = step_labels(&board).pop() else { break };
            board = shown(server.mover(&board).tap(&board, label).await).await;
        }
        if !step_labels(&board).is_empty() {
            let mover = server.mover(&board).with_locale(locale);
            press(&mover, &press(&mover, &board, ":more").await, ":show").await;
            press(&mover, &press(&mover, &board, ":more").await, ":draw").await;
            run("board", &[("pad", "true")]).await;
            assert!(!ann.autocomplete("board", &[], "table").await.choices.is_empty());
            run("games", &[]).await;
            run("resign", &[]).await;
        }
        run("replay", &[]).await;
        run("leaderboard", &[("game", game)]).await;
    }
    for command in ["review", "help", "profile", "preferences", "privacy delete", "admin season"] {
        run(command, &[]).await;
    }
    let lobby = run("tournament create", &[("game", "banqi")]).await;
    for player in [&ann, &bob] {
        press(player, &lobby, "join").await;
    }
    press(&ann, &lobby, "start").await;
    assert!(!server.log().contains("panicked"));
}

#[tokio::test]
async fn every_screen_is_complete_in_french() {
    visit_every_screen("fr", "Français", "Soldat").await;
}

#[tokio::test]
async fn every_screen_is_complete_in_chinese() {
    visit_every_screen("zh-TW", "繁體中文", "兵").await;
}

#[tokio::test]
async fn every_screen_is_complete_in_japanese() {
    visit_every_screen("ja", "日本語", "兵").await;
}
