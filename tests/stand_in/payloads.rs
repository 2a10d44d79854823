//! The stand-in sends what Discord documents, so that the bot's parsing meets real payloads.

use qipan::sandbox::{BOT, permissions};
use serde_json::{Value, json};

use super::harness::{Harness, callback, code, id, webhook};
use crate::common::openapi::assert_conforms;
use crate::e2e::server::Server;

impl Harness {
    async fn get(&self, path: &str) -> Value {
        self.send("GET", path, Value::Null).await.1
    }
}

fn with_everything() -> Value {
    let button = json!({ "type": 2, "style": 1, "label": "Go", "custom_id": "go" });
    let options = json!([{ "label": "One", "value": "1", "description": "The first" }]);
    let menu = json!({ "type": 3, "custom_id": "menu", "options": options });
    let roles = json!({ "type": 6, "custom_id": "roles", "min_values": 0 });
    let channels = json!({
        "type": 8, "custom_id": "channels", "channel_types": [0],
        "default_values": [{ "type": "channel", "id": "1" }],
    });
    let rows = [button, menu, roles, channels].map(|it| json!({ "type": 1, "components": [it] }));
    json!({
        "content": format!("<@{BOT}>"), "embeds": [{ "title": "A", "image": { "url": "attachment://0.png" } }],
        "components": rows,
    })
}

#[tokio::test]
#[ignore = "needs ../shared"]
async fn shared_description_covers_the_answers_to_requests() {
    let harness = Harness::new().await;
    let (stand_in, channel) = (&harness.stand_in, harness.channel);
    let places = [
        (channel, "GuildChannelResponse"),
        (stand_in.add_voice_channel(harness.guild, "lounge"), "GuildChannelResponse"),
        (stand_in.add_thread(channel, "side"), "ThreadResponse"),
        (stand_in.dm(harness.ann.member).channel, "PrivateChannelResponse"),
    ];
    for (place, schema) in places {
        assert_conforms(schema, &harness.get(&format!("channels/{place}")).await);
    }
    for (path, schema) in [
        ("gateway", "GatewayResponse"),
        ("gateway/bot", "GatewayBotResponse"),
        ("users/@me", "UserPIIResponse"),
        (&format!("users/{}", harness.ann.member), "UserResponse"),
        ("oauth2/applications/@me", "PrivateApplicationResponse"),
        ("users/1", "ErrorResponse"),
    ] {
        assert_conforms(schema, &harness.get(path).await);
    }
    let (_, posted) = harness.upload("POST", &harness.messages(), with_everything(), &[9]).await;
    assert_conforms("MessageResponse", &posted);
    let path = format!("{}/{}", harness.messages(), id(&posted));
    let (_, thread) =
        harness.send("POST", &format!("{path}/threads"), json!({ "name": "a" })).await;
    assert_conforms("CreatedThreadResponse", &thread);
    assert_conforms(
        "MessageResponse",
        &harness.send("PATCH", &path, json!({ "content": "b" })).await.1,
    );
}

#[tokio::test]
#[ignore = "needs ../shared"]
async fn shared_description_covers_the_objects_in_events() {
    let harness = Harness::new().await;
    harness.register(json!([{ "name": "ping", "description": "Ping" }])).await;
    let role = harness.stand_in.add_role(harness.guild, "staff");
    harness.stand_in.give_role(harness.ann.member, role);
    harness.stand_in.hide_channel(harness.channel, &[role]);
    let mut socket = harness.socket().await;
    socket.send(2, json!({ "token": harness.stand_in.token(), "intents": 1 })).await;
    assert_conforms("UserPIIResponse", &socket.next().await["d"]["user"]);
    let guild = socket.next().await["d"].take();
    assert_conforms("GuildResponse", &guild);
    assert_conforms("GuildMemberResponse", &guild["members"][0]);
    for channel in guild["channels"].as_array().unwrap() {
        assert_conforms("GuildChannelResponse", channel);
    }

    let (mut event, _) = harness.ping(&mut socket).await;
    for _ in ["a command", "a tap"] {
        assert_conforms("GuildMemberResponse", &event["member"]);
        assert_conforms("GuildChannelResponse", &event["channel"]);
        let path = format!("{}?with_response=true", callback(&event));
        let body = json!({ "type": 4, "data": with_everything() });
        let (_, answer) = harness.upload("POST", &path, body, &[9]).await;
        assert_conforms("InteractionCallbackResponse", &answer);
        let (_, more) = harness.send("POST", &webhook(&event), json!({ "content": "b" })).await;
        assert_conforms("MessageResponse", &more);

        let (ann, message) = (harness.ann.clone(), id(&answer["resource"]["message"]));
        let message = harness.stand_in.message(message).unwrap();
        tokio::spawn(async move { ann.tap(&message, "Go").await });
        event = socket.next().await["d"].take();
        assert_conforms("MessageResponse", &event["message"]);
    }
}

#[tokio::test]
#[ignore = "needs ../shared"]
async fn shared_description_covers_the_bots_commands_and_emojis_as_they_are_listed() {
    let server = Server::start().await;
    server.discord.enable_activities();
    for command in server.discord.commands(None) {
        assert_conforms("ApplicationCommandResponse", &command);
    }
    let board = server.game("banqi").await;
    server.mover(&board).tap(&board, "Pad").await;
    let has_emojis = |discord: &qipan::sandbox::StandIn| !discord.emojis().is_empty();
    server.discord.wait_until(has_emojis, super::harness::TIMEOUT).await.unwrap();
    let url = format!("{}/api/v10/applications/{BOT}/emojis", server.discord.url());
    let request = reqwest::Client::builder().no_proxy().build().unwrap().get(url);
    let listed = request.header("authorization", format!("Bot {}", server.discord.token())).send();
    assert_conforms("ListApplicationEmojisResponse", &listed.await.unwrap().json().await.unwrap());
}

#[tokio::test]
async fn a_dm_reports_neither_view_nor_send_and_takes_posts() {
    let mut harness = Harness::new().await;
    harness.ann = harness.stand_in.dm(harness.ann.member);
    harness.channel = harness.ann.channel;
    let (event, _) = harness.ping(&mut harness.bot().await).await;
    assert_eq!(
        event["app_permissions"],
        ((1 << 14) + (1 << 15) + (1 << 17) + (1 << 18)).to_string()
    );
    assert_eq!(harness.upload("POST", &harness.messages(), json!({}), &[9]).await.0, 200);
}

#[tokio::test]
async fn interactions_arrive_from_places_where_posts_are_refused() {
    let mut harness = Harness::new().await;
    let (stand_in, mut socket) = (harness.stand_in.clone(), harness.bot().await);
    let no_bot = stand_in.add_channel(stand_in.add_guild_without_bot("other"), "general");
    for place in [stand_in.add_private_thread(harness.channel, "closed"), no_bot] {
        (harness.ann, harness.channel) = (stand_in.actor(harness.ann.member, place), place);
        let (event, _) = harness.ping(&mut socket).await;
        assert_eq!(event["app_permissions"], permissions::DEFAULT.to_string());
        assert_eq!(code(&harness.post(json!({ "content": "a" })).await), 50001);
    }
}

#[tokio::test]
async fn a_bulk_update_must_keep_the_entry_point() {
    let harness = Harness::new().await;
    harness.stand_in.enable_activities();
    assert_eq!(code(&harness.register(json!([])).await), 50240);
    assert_eq!(harness.register(json!(harness.stand_in.commands(None))).await.0, 200);
}
