//! Where Discord behaves in ways that surprise, so does the stand-in.

use std::time::Duration;

use qipan::sandbox::{Config, Response, ViolationKind, permissions};
use serde_json::{Value, json};

use super::harness::{Harness, TIMEOUT, callback, code, id, relaxed, webhook};

#[tokio::test]
async fn an_edit_keeps_stacks_or_replaces_files() {
    let harness = Harness::new().await;
    let message =
        id(&harness.upload("POST", &harness.messages(), json!({ "content": "a" }), &[1]).await.1);
    let path = format!("{}/{message}", harness.messages());
    let sizes_after = async |body, uploads: &[usize]| -> Vec<usize> {
        harness.upload("PATCH", &path, body, uploads).await;
        let message = harness.stand_in.message(message).unwrap();
        message.attachments.iter().map(|file| file.bytes.len()).collect()
    };
    assert_eq!(sizes_after(json!({ "content": "b" }), &[]).await, [1]);
    assert_eq!(sizes_after(json!({}), &[2]).await, [1, 2]);
    assert_eq!(sizes_after(json!({ "attachments": [{ "id": 0 }] }), &[3]).await, [3]);
    assert!(sizes_after(json!({ "attachments": [] }), &[]).await.is_empty());
}

#[tokio::test]
async fn allowed_mentions_decide_who_is_pinged() {
    let harness = Harness::new().await;
    let pings = async |allowed: Value| {
        let body = json!({ "content": "<@1> <@2> @everyone", "allowed_mentions": allowed });
        let message = harness.stand_in.message(id(&harness.post(body).await.1)).unwrap();
        (message.pinged.clone(), message.pinged_many)
    };
    assert_eq!(pings(Value::Null).await, (vec![1, 2], true));
    assert_eq!(pings(json!({ "parse": [], "users": ["2", "3"] })).await, (vec![2], false));
    assert_eq!(pings(json!({ "parse": [] })).await, (vec![], false));
}

#[tokio::test]
async fn an_enforced_nonce_makes_a_resend_harmless() {
    let harness = Harness::new().await;
    let body = |enforce| json!({ "content": "a", "nonce": "n", "enforce_nonce": enforce });
    let first = id(&harness.post(body(true)).await.1);
    assert_eq!(id(&harness.post(body(true)).await.1), first);
    assert_ne!(id(&harness.post(body(false)).await.1), first);
}

#[tokio::test]
async fn an_interaction_takes_one_response_and_can_return_its_message() {
    let harness = Harness::new().await;
    let (event, answer) = harness.ping(&mut harness.bot().await).await;
    assert_eq!(
        code(&harness.send("POST", &webhook(&event), json!({ "content": "early" })).await),
        10015
    );
    assert_eq!(code(&harness.send("POST", &callback(&event), json!({ "type": 6 })).await), 50035);

    let body = json!({ "type": 4, "data": { "content": "pong" } });
    let path = format!("{}?with_response=true", callback(&event));
    let (status, returned) = harness.send("POST", &path, body.clone()).await;
    let message = answer.await.unwrap().message.unwrap();
    assert_eq!((status, id(&returned["resource"]["message"])), (200, message.id));
    assert_eq!(code(&harness.send("POST", &path, body).await), 40060);

    harness.stand_in.expire_token(id(&event));
    assert_eq!(
        code(&harness.send("POST", &webhook(&event), json!({ "content": "late" })).await),
        50027
    );
}

#[tokio::test]
async fn a_filled_deferral_stays_private_and_pings_nobody() {
    let harness = Harness::new().await;
    let (event, answer) = harness.ping(&mut harness.bot().await).await;
    let deferral = json!({ "type": 5, "data": { "flags": 64 } });
    assert_eq!(harness.send("POST", &callback(&event), deferral).await.0, 204);
    harness
        .send("POST", &webhook(&event), json!({ "content": format!("<@{}>", harness.ann.member) }))
        .await;

    let answer = answer.await.unwrap();
    let filled = answer.settled(TIMEOUT).await.unwrap().unwrap();
    assert_eq!(filled.id, answer.message.unwrap().id);
    assert_eq!((filled.visible_to, filled.loading), (Some(harness.ann.member), false));
    assert!(filled.pinged.is_empty());
    let by_channel = format!("{}/{}", harness.messages(), filled.id);
    assert_eq!(code(&harness.send("GET", &by_channel, Value::Null).await), 10008);
}

#[tokio::test]
async fn after_a_deferred_update_the_original_is_the_message_that_was_tapped() {
    let harness = Harness::new().await;
    let mut socket = harness.bot().await;
    let message =
        harness.stand_in.message(id(&harness.post(json!({ "content": "a" })).await.1)).unwrap();
    let bot = async {
        let event = socket.next().await["d"].take();
        harness.send("POST", &callback(&event), json!({ "type": 6 })).await;
        let original = format!("{}/messages/@original", webhook(&event));
        harness.send("PATCH", &original, json!({ "content": "b" })).await;
    };
    let (answer, ()) = tokio::join!(harness.ann.press(&message, "forged"), bot);
    let edited = answer.settled(TIMEOUT).await.unwrap().unwrap();
    assert_eq!((edited.id, edited.content.as_str()), (message.id, "b"));
}

#[tokio::test]
async fn a_missed_deadline_is_a_violation_and_kills_the_token() {
    let harness = Harness::with(Config { deadline: Duration::from_millis(10), ..relaxed() }).await;
    let mut socket = harness.bot().await;
    let (event, answer) = harness.ping(&mut socket).await;
    assert_eq!(answer.await.unwrap().response, Response::Unanswered);
    assert_eq!(harness.stand_in.violations()[0].kind, ViolationKind::Deadline);
    assert_eq!(code(&harness.send("POST", &callback(&event), json!({ "type": 5 })).await), 10062);
}

#[tokio::test]
async fn a_guarded_command_takes_its_permission_or_a_delegation() {
    let harness = Harness::with(Config { deadline: Duration::ZERO, ..relaxed() }).await;
    harness
        .register(
            json!([{ "name": "set", "description": "d", "default_member_permissions": "16" }]),
        )
        .await;
    assert!(matches!(harness.ann.command("set", &[]).await.response, Response::NotSent(_)));
    assert_eq!(
        harness.ann.with_all_commands().command("set", &[]).await.response,
        Response::Unanswered
    );
    harness.stand_in.grant(harness.ann.member, permissions::MANAGE_CHANNELS);
    assert_eq!(harness.ann.command("set", &[]).await.response, Response::Unanswered);
    assert_eq!(harness.stand_in.violations(), [], "a bot that is away misses no deadline");
}

#[tokio::test]
async fn a_wrong_token_is_unauthorized() {
    let harness = Harness::new().await;
    let request = harness.http.get(format!("{}/api/v10/users/@me", harness.stand_in.url()));
    assert_eq!(request.header("authorization", "Bot wrong").send().await.unwrap().status(), 401);
}
