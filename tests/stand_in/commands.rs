//! What a command's interaction carries, and how commands are listed.

use std::time::Duration;

use qipan::sandbox::{BOT, Config, Id, Response, permissions};
use serde_json::{Value, json};
use serenity::all::{CommandInteraction, ResolvedTarget, ResolvedValue};

use super::harness::{Harness, callback, id, relaxed};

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

#[tokio::test]
async fn a_user_command_names_its_target_and_may_share_a_slash_commands_name() {
    let harness = Harness::new().await;
    let mut socket = harness.bot().await;
    let commands = json!([{ "name": "ping", "type": 2 }, { "name": "ping", "description": "d" }]);
    let (_, listed) = harness.register(commands).await;
    assert_ne!(id(&listed[0]), id(&listed[1]));
    assert_eq!(listed[0]["description"], "");
    assert_eq!(harness.ping(&mut socket).await.0["data"]["type"], 1);

    let bob = harness.stand_in.add_member("bob");
    for (ann, in_guild) in [(harness.ann.clone(), true), (harness.stand_in.dm(bob), false)] {
        tokio::spawn(async move { ann.user_command("ping", bob).await });
        let event = socket.event("INTERACTION_CREATE").await;
        let command: CommandInteraction = serde_json::from_value(event.clone()).unwrap();
        let Some(ResolvedTarget::User(user, member)) = command.data.target() else { panic!() };
        assert_eq!((user.id.get(), member.is_some()), (bob, in_guild));

        let path = format!("{}?with_response=true", callback(&event));
        let body = json!({ "type": 4, "data": { "content": "a" } });
        let reply = &harness.send("POST", &path, body).await.1["resource"]["message"];
        assert_eq!(reply["type"], 23);
        assert_eq!(id(&reply["interaction_metadata"]["target_user"]), bob);
    }
}

#[tokio::test]
async fn contexts_decide_whether_a_command_is_offered_in_a_server_and_in_the_dm() {
    // No bot is connected, so whatever is sent goes unanswered at once.
    let harness = Harness::with(Config { deadline: Duration::ZERO, ..relaxed() }).await;
    let dm = harness.stand_in.dm(harness.ann.member);
    assert_eq!(dm.channel, harness.stand_in.dm(dm.member).channel);
    for (field, value, offered) in [
        ("contexts", Value::Null, [true, true]),
        ("contexts", json!([0]), [true, false]),
        ("contexts", json!([0, 1]), [true, true]),
        ("contexts", json!([1]), [false, true]),
        ("dm_permission", json!(false), [true, false]),
    ] {
        let slash = json!({ "name": "go", "description": "d", field: value });
        harness.register(json!([slash, { "name": "Go", "type": 2, field: value }])).await;
        for (actor, offered) in [&harness.ann, &dm].into_iter().zip(offered) {
            for answer in [actor.command("go", &[]).await, actor.user_command("Go", BOT).await] {
                assert_eq!(answer.response == Response::Unanswered, offered, "{field}: {value}");
            }
            let forced = actor.with_all_commands().command("go", &[]).await;
            assert_eq!(forced.response, Response::Unanswered);
        }
    }
}
