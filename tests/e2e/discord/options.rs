//! Interactions in the forms in which Discord may send them.

use serde_json::{Value, json};

use crate::e2e::server::{Server, private, public, refused};

const WITH_SUGGESTED_TABLE: [&str; 10] =
    ["join", "move", "board", "resign", "draw", "takeback", "hint", "review", "export", "replay"];

fn table_option(command: &mut Value) -> Option<&mut Value> {
    command.get_mut("options")?.as_array_mut()?.iter_mut().find(|it| it["name"] == "table")
}

#[tokio::test]
async fn a_table_is_a_string_and_is_read_as_members_type_it() {
    let server = Server::start().await;
    server.game("banqi").await;
    let mut strings = server.discord.commands(None);
    strings.retain_mut(|command| table_option(command).is_some_and(|option| option["type"] == 3));
    assert_eq!(strings.len(), WITH_SUGGESTED_TABLE.len());

    let offered = server.ann.autocomplete("export", &[], "table").await.choices.remove(0);
    assert_eq!(offered.value, "1");
    for typed in ["1", " #1 ", "０１", "table 1", "第 1 桌", "テーブル1", &offered.name] {
        let record = private(&server.ann.command("export", &[("table", typed)]).await);
        assert_eq!(record.attachments.len(), 1, "{typed}: {}", record.text());
        let again = server.ann.autocomplete("export", &[("table", typed)], "table").await;
        assert_eq!(again.choices.len(), 1, "{typed}");
    }
    for typed in ["one", "-1", "1.5", "1 2", "99999999999", "@everyone"] {
        for command in WITH_SUGGESTED_TABLE {
            let options = [("table", typed), ("move", "a1")];
            let options = &options[..=usize::from(command == "move")];
            refused(&server.ann.command(command, options).await, "is not a table's number");
        }
    }
}

#[tokio::test]
async fn a_client_that_still_has_the_integer_option_is_served() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    let mut commands = server.discord.commands(None);
    commands.iter_mut().filter_map(table_option).for_each(|option| option["type"] = json!(4));
    server.discord.set_commands(None, commands);

    let mover = server.mover(&board);
    assert_eq!(mover.autocomplete("move", &[], "table").await.choices[0].value, 1);
    assert_eq!(mover.autocomplete("move", &[("table", "1")], "move").await.choices.len(), 25);
    public(&mover.command("move", &[("move", "a1"), ("table", "1")]).await);
    refused(&mover.command("board", &[("table", "-1")]).await, "is not a table's number");
}

#[tokio::test]
async fn an_interaction_that_cannot_be_read_is_logged_and_answered() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    let changed = server.mover(&board).with_fields(json!({ "entitlements": 7 }));
    refused(&changed.command("help", &[]).await, "went wrong on my side");
    let in_french = changed.with_locale("fr").tap(&board, "a1").await;
    assert!(!private(&in_french).text().contains("wrong"));
    assert!(changed.autocomplete("move", &[], "move").await.choices.is_empty());

    server.logs("cannot read an event of Discord's, INTERACTION_CREATE: invalid type", 3).await;
    assert!(!server.log().contains("interaction-token"));
    server.taps(board, &["a1"]).await;
}
