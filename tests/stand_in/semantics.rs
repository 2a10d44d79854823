//! Where Discord behaves in ways that surprise, so does the stand-in.

use std::time::Duration;

use qipan::sandbox::{Config, Response, ViolationKind, permissions};
use serde_json::{Value, json};

use crate::rig::{PATIENCE, Rig, callback, code, id, relaxed, webhook};

#[tokio::test]
async fn an_edit_keeps_stacks_or_replaces_files() {
    let rig = Rig::new().await;
    let message = id(&rig.upload("POST", &rig.messages(), json!({ "content": "a" }), &[1]).await.1);
    let path = format!("{}/{message}", rig.messages());
    let sizes_after = async |body, uploads: &[usize]| -> Vec<usize> {
        rig.upload("PATCH", &path, body, uploads).await;
        let message = rig.stand_in.message(message).unwrap();
        message.attachments.iter().map(|file| file.bytes.len()).collect()
    };
    assert_eq!(sizes_after(json!({ "content": "b" }), &[]).await, [1]);
    assert_eq!(sizes_after(json!({}), &[2]).await, [1, 2]);
    assert_eq!(sizes_after(json!({ "attachments": [{ "id": 0 }] }), &[3]).await, [3]);
    assert!(sizes_after(json!({ "attachments": [] }), &[]).await.is_empty());
}

#[tokio::test]
async fn allowed_mentions_decide_who_is_pinged() {
    let rig = Rig::new().await;
    let pings = async |allowed: Value| {
        let body = json!({ "content": "<@1> <@2> @everyone", "allowed_mentions": allowed });
        let message = rig.stand_in.message(id(&rig.post(body).await.1)).unwrap();
        (message.pinged.clone(), message.pinged_many)
    };
    assert_eq!(pings(Value::Null).await, (vec![1, 2], true));
    assert_eq!(pings(json!({ "parse": [], "users": ["2", "3"] })).await, (vec![2], false));
    assert_eq!(pings(json!({ "parse": [] })).await, (vec![], false));
}

#[tokio::test]
async fn an_enforced_nonce_makes_a_resend_harmless() {
    let rig = Rig::new().await;
    let body = |enforce| json!({ "content": "a", "nonce": "n", "enforce_nonce": enforce });
    let first = id(&rig.post(body(true)).await.1);
    assert_eq!(id(&rig.post(body(true)).await.1), first);
    assert_ne!(id(&rig.post(body(false)).await.1), first);
}

#[tokio::test]
async fn an_interaction_takes_one_response_and_can_return_its_message() {
    let rig = Rig::new().await;
    let (event, answer) = rig.ping(&mut rig.bot().await).await;
    assert_eq!(
        code(&rig.send("POST", &webhook(&event), json!({ "content": "early" })).await),
        10015
    );
    assert_eq!(code(&rig.send("POST", &callback(&event), json!({ "type": 6 })).await), 50035);

    let body = json!({ "type": 4, "data": { "content": "pong" } });
    let path = format!("{}?with_response=true", callback(&event));
    let (status, returned) = rig.send("POST", &path, body.clone()).await;
    let message = answer.await.unwrap().message.unwrap();
    assert_eq!((status, id(&returned["resource"]["message"])), (200, message.id));
    assert_eq!(code(&rig.send("POST", &path, body).await), 40060);

    rig.stand_in.expire_token(id(&event));
    assert_eq!(
        code(&rig.send("POST", &webhook(&event), json!({ "content": "late" })).await),
        50027
    );
}

#[tokio::test]
async fn a_filled_deferral_stays_private_and_pings_nobody() {
    let rig = Rig::new().await;
    let (event, answer) = rig.ping(&mut rig.bot().await).await;
    let deferral = json!({ "type": 5, "data": { "flags": 64 } });
    assert_eq!(rig.send("POST", &callback(&event), deferral).await.0, 204);
    rig.send("POST", &webhook(&event), json!({ "content": format!("<@{}>", rig.ann.member) }))
        .await;

    let answer = answer.await.unwrap();
    let filled = answer.settled(PATIENCE).await.unwrap().unwrap();
    assert_eq!(filled.id, answer.message.unwrap().id);
    assert_eq!((filled.visible_to, filled.loading), (Some(rig.ann.member), false));
    assert!(filled.pinged.is_empty());
    let by_channel = format!("{}/{}", rig.messages(), filled.id);
    assert_eq!(code(&rig.send("GET", &by_channel, Value::Null).await), 10008);
}

#[tokio::test]
async fn after_a_deferred_update_the_original_is_the_message_that_was_tapped() {
    let rig = Rig::new().await;
    let mut socket = rig.bot().await;
    let message = rig.stand_in.message(id(&rig.post(json!({ "content": "a" })).await.1)).unwrap();
    let bot = async {
        let event = socket.next().await["d"].take();
        rig.send("POST", &callback(&event), json!({ "type": 6 })).await;
        let original = format!("{}/messages/@original", webhook(&event));
        rig.send("PATCH", &original, json!({ "content": "b" })).await;
    };
    let (answer, ()) = tokio::join!(rig.ann.press(&message, "forged"), bot);
    let edited = answer.settled(PATIENCE).await.unwrap().unwrap();
    assert_eq!((edited.id, edited.content.as_str()), (message.id, "b"));
}

#[tokio::test]
async fn a_missed_deadline_is_a_violation_and_kills_the_token() {
    let rig = Rig::with(Config { deadline: Duration::from_millis(10), ..relaxed() }).await;
    let mut socket = rig.bot().await;
    let (event, answer) = rig.ping(&mut socket).await;
    assert_eq!(answer.await.unwrap().response, Response::Unanswered);
    assert_eq!(rig.stand_in.violations()[0].kind, ViolationKind::Deadline);
    assert_eq!(code(&rig.send("POST", &callback(&event), json!({ "type": 5 })).await), 10062);
}

#[tokio::test]
async fn a_guarded_command_takes_its_permission_or_a_delegation() {
    let rig = Rig::with(Config { deadline: Duration::ZERO, ..relaxed() }).await;
    rig.register(
        json!([{ "name": "set", "description": "d", "default_member_permissions": "16" }]),
    )
    .await;
    assert!(matches!(rig.ann.command("set", &[]).await.response, Response::NotSent(_)));
    assert_eq!(
        rig.ann.with_all_commands().command("set", &[]).await.response,
        Response::Unanswered
    );
    rig.stand_in.grant(rig.ann.member, permissions::MANAGE_CHANNELS);
    assert_eq!(rig.ann.command("set", &[]).await.response, Response::Unanswered);
    assert_eq!(rig.stand_in.violations(), [], "a bot that is away misses no deadline");
}

#[tokio::test]
async fn a_wrong_token_is_unauthorized() {
    let rig = Rig::new().await;
    let request = rig.http.get(format!("{}/api/v10/users/@me", rig.stand_in.url()));
    assert_eq!(request.header("authorization", "Bot wrong").send().await.unwrap().status(), 401);
}
