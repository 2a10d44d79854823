//! What a command's interaction carries, and how commands are listed.

use qipan::sandbox::{BOT, Id, Response, permissions};
use serde_json::{Value, json};
use serenity::all::{CommandInteraction, ResolvedValue};

use super::harness::{Harness, id};

/// What serenity reads when Ann gives `value` to an option of this type.
async fn given(harness: &Harness, kind: u8, value: Id) -> CommandInteraction {
    let mut socket = harness.bot().await;
    let option = json!({ "type": kind, "name": "with", "description": "d" });
    harness.register(json!([{ "name": "ping", "description": "d", "options": [option] }])).await;
    serde_json::from_value(harness.ping_with(&mut socket, Some(value)).await.0).expect("a command")
}

#[tokio::test]
async fn an_uploaded_file_can_be_fetched_from_its_option() {
    let harness = Harness::new().await;
    let command = given(&harness, 11, harness.stand_in.upload("game.pgn", b"1. a1")).await;
    let ResolvedValue::Attachment(file) = command.data.options()[0].value else { panic!() };
    assert_eq!((file.filename.as_str(), file.size), ("game.pgn", 5));
    assert!(file.url.starts_with(harness.stand_in.url()));
    assert_eq!(harness.http.get(&file.url).send().await.unwrap().text().await.unwrap(), "1. a1");
    let unknown = harness.ann.command("ping", &[("with", "1")]).await;
    assert!(matches!(unknown.response, Response::NotSent(_)));
}

#[tokio::test]
async fn the_bot_can_be_chosen_and_the_members_permissions_come_along() {
    let harness = Harness::new().await;
    harness.stand_in.grant(harness.ann.member, permissions::MANAGE_GUILD);
    let command = given(&harness, 6, BOT).await;
    let ResolvedValue::User(user, _) = command.data.options()[0].value else { panic!() };
    let (_, application) = harness.send("GET", "applications/@me", Value::Null).await;
    assert_eq!((user.id.get(), user.bot), (id(&application["bot"]), true));
    let has = command.member.unwrap().permissions.unwrap();
    assert!(has.manage_guild() && !has.manage_channels());
}

#[tokio::test]
async fn translations_are_listed_only_when_asked_for() {
    let harness = Harness::new().await;
    let french = json!({ "fr": "traduit" });
    let option =
        json!({ "type": 3, "name": "o", "description": "d", "name_localizations": french });
    let command = json!({
        "name": "c", "description": "d", "description_localizations": french, "options": [option],
    });
    harness.register(json!([command])).await;
    for (query, count) in
        [("", 0), ("?with_localizations=false", 0), ("?with_localizations=true", 2)]
    {
        let path = format!("applications/{BOT}/commands{query}");
        let (_, listed) = harness.send("GET", &path, Value::Null).await;
        assert_eq!(listed[0]["options"][0]["name"], "o");
        assert_eq!(listed.to_string().matches("traduit").count(), count, "{query}");
    }
}
