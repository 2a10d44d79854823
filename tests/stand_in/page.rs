//! The page's side of the server: whom it answers, and what each seat may see.

use qipan::sandbox::{self, Id};
use serde_json::{Value, json};

use super::harness::{Harness, callback, id, relaxed};

async fn view(harness: &Harness, seat: Id) -> Value {
    let url = format!("{}/page/view?seat={seat}", harness.stand_in.url());
    harness.http.get(url).send().await.expect("a response").json().await.expect("JSON")
}

/// A sandbox with Ann in its first seat.
async fn open() -> Harness {
    let stand_in = sandbox::open(relaxed()).await.expect("a free port");
    let mut harness = Harness { stand_in, ..Harness::new().await };
    let first = view(&harness, 0).await;
    harness.ann = harness.stand_in.actor(id(&first["members"][0]), id(&first["channels"][0]));
    harness
}

#[tokio::test]
async fn every_route_refuses_a_foreign_host_or_origin() {
    let harness = open().await;
    let own = harness.stand_in.url();
    for path in
        ["", "app.js", "page/view", "page/act", "files/1/1", "gateway", "api/v10/gateway", "none"]
    {
        let status = async |name, value| {
            let request = harness.http.get(format!("{own}/{path}")).header(name, value);
            request.send().await.unwrap().status()
        };
        assert_ne!(status("origin", own).await, 403, "/{path}");
        for (name, value) in [
            ("host", "other.example"),
            ("host", "localhost.other.example:80"),
            ("origin", "http://other.example"),
            ("origin", "http://127.0.0.1:1"),
            ("origin", "null"),
        ] {
            assert_eq!(status(name, value).await, 403, "/{path} with {name}: {value}");
        }
    }
}

#[tokio::test]
async fn the_page_is_served_only_when_asked_for_and_loads_nothing_from_outside() {
    let (plain, sandbox) = (Harness::new().await, open().await);
    assert_eq!(plain.http.get(plain.stand_in.url()).send().await.unwrap().status(), 404);
    let page = sandbox.http.get(sandbox.stand_in.url()).send().await.unwrap();
    assert!(
        page.headers()["content-security-policy"].to_str().unwrap().contains("default-src 'none'")
    );
}

#[tokio::test]
async fn ids_are_the_same_in_every_sandbox() {
    let (first, second) = (view(&open().await, 0).await, view(&open().await, 0).await);
    assert_eq!((&first["members"], &first["channels"]), (&second["members"], &second["channels"]));
}

#[tokio::test]
async fn a_seat_gets_only_its_own_private_replies_and_permitted_commands() {
    let harness = open().await;
    let (event, _) = harness.ping(&mut harness.bot().await).await;
    harness
        .send(
            "POST",
            &callback(&event),
            json!({ "type": 4, "data": { "content": "psst", "flags": 64 } }),
        )
        .await;
    harness
        .register(
            json!([{ "name": "set", "description": "d", "default_member_permissions": "16" }]),
        )
        .await;

    let own = view(&harness, harness.ann.member).await;
    assert_eq!(
        (&own["messages"][0]["content"], &own["commands"][0]["name"]),
        (&json!("psst"), &json!("set"))
    );
    let other = view(&harness, id(&own["members"][1])).await;
    assert_eq!((&other["messages"], &other["commands"]), (&json!([]), &json!([])));
}

#[tokio::test]
async fn a_new_thread_is_listed_under_its_channel_and_can_be_entered() {
    let mut harness = open().await;
    harness.channel = harness.ann.channel;
    let thread = id(&harness.post(json!({ "content": "a" })).await.1);
    harness
        .send("POST", &format!("{}/{thread}/threads", harness.messages()), json!({ "name": "t" }))
        .await;
    let outside = view(&harness, 0).await;
    assert_eq!(id(&outside["channels"][1]), thread);
    assert_eq!(id(&outside["messages"][0]["thread"]), thread);
    let url = format!("{}/page/view?channel={thread}", harness.stand_in.url());
    let inside: Value = harness.http.get(url).send().await.unwrap().json().await.unwrap();
    assert_eq!(inside["channel"], thread.to_string());
}

#[tokio::test]
async fn each_seat_speaks_its_own_language() {
    let harness = open().await;
    let mut socket = harness.bot().await;
    let act = |action| {
        harness.http.post(format!("{}/page/act", harness.stand_in.url())).json(&action).send()
    };
    act(json!({ "kind": "speak", "locale": "ja" })).await.unwrap();
    tokio::spawn(act(json!({ "kind": "command", "path": "ping", "options": [] })));
    assert_eq!(socket.next().await["d"]["locale"], "ja");
    let other = id(&view(&harness, 0).await["members"][1]);
    assert_eq!(view(&harness, other).await["locale"], "en-US");
}

#[tokio::test]
async fn each_seat_has_its_own_dm_with_the_commands_that_work_there() {
    let mut harness = open().await;
    let command =
        |name, context| json!({ "name": name, "description": "d", "contexts": [context] });
    harness.register(json!([command("server", 0), command("direct", 1)])).await;
    harness.channel = harness.stand_in.dm(harness.ann.member).channel;
    harness.post(json!({ "content": "psst" })).await;
    let outside = view(&harness, 0).await;
    assert_eq!(id(outside["channels"].as_array().unwrap().last().unwrap()), harness.channel);
    for (seat, messages) in [(harness.ann.member, 1), (id(&outside["members"][1]), 0)] {
        let (page, channel) = (harness.stand_in.url(), harness.channel);
        let url = format!("{page}/page/view?seat={seat}&channel={channel}");
        let inside: Value = harness.http.get(url).send().await.unwrap().json().await.unwrap();
        assert_eq!(inside["channel"], harness.stand_in.dm(seat).channel.to_string());
        assert_eq!(inside["messages"].as_array().unwrap().len(), messages);
        assert_eq!(inside["commands"][0]["name"], "direct");
    }
}

#[tokio::test]
async fn the_bot_is_new_to_the_sandbox_only_when_asked() {
    let harness = open().await;
    let old = harness.listener().await.1;
    sandbox::join_afresh(&harness.stand_in);
    let new = harness.listener().await.1;
    assert!(new["joined_at"].as_str() > old["joined_at"].as_str());
    assert_eq!(new["system_channel_id"], harness.ann.channel.to_string());
}

#[tokio::test]
async fn a_pick_and_a_user_command_from_the_page_reach_the_bot() {
    let mut harness = open().await;
    harness.channel = harness.ann.channel;
    let mut socket = harness.bot().await;
    harness.register(json!([{ "type": 2, "name": "Wave" }])).await;
    let row = json!({ "type": 1, "components": [{ "type": 6, "custom_id": "r" }] });
    let message = harness.post(json!({ "components": [row] })).await.1["id"].take();
    let view = view(&harness, 0).await;
    let (role, ren) = (&view["roles"][0]["id"], &view["members"][1]["id"]);
    let pick = json!({ "kind": "pick", "message": message, "custom_id": "r", "ids": [role] });
    let wave = json!({ "kind": "user", "name": "Wave", "target": ren });
    for (action, field, value) in [(pick, "values", &json!([role])), (wave, "target_id", ren)] {
        let url = format!("{}/page/act", harness.stand_in.url());
        tokio::spawn(harness.http.post(url).json(&action).send());
        assert_eq!(socket.event("INTERACTION_CREATE").await["data"][field], *value);
    }
}
