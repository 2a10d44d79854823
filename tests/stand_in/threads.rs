//! Threads that the bot starts from a message.

use qipan::sandbox::{Config, Effect, Fault, Id, Route, ViolationKind, permissions};
use serde_json::{Value, json};

use super::harness::{Harness, Reply, code, id, relaxed};
use crate::common::openapi;

async fn post_in(harness: &Harness, channel: Id) -> Id {
    let path = format!("channels/{channel}/messages");
    id(&harness.send("POST", &path, json!({ "content": "a" })).await.1)
}

async fn start(harness: &Harness, channel: Id, message: Id, body: Value) -> Reply {
    harness.send("POST", &format!("channels/{channel}/messages/{message}/threads"), body).await
}

#[tokio::test]
async fn a_message_gets_one_public_thread_with_its_own_id() {
    let harness = Harness::with(Config { check: openapi::check(), ..relaxed() }).await;
    let message = post_in(&harness, harness.channel).await;
    let body = json!({ "name": "Ann v Bob", "auto_archive_duration": 10080 });
    let (_, thread) = start(&harness, harness.channel, message, body.clone()).await;
    assert_eq!((id(&thread), &thread["type"]), (message, &json!(11)));
    assert_eq!(harness.stand_in.threads(harness.channel), [message]);
    assert_eq!(harness.stand_in.channel_name(message).unwrap(), "Ann v Bob");
    assert_eq!(code(&start(&harness, harness.channel, message, body.clone()).await), 160_004);
    let inner = post_in(&harness, message).await;
    assert_eq!(code(&start(&harness, message, inner, body).await), 50024);
    assert_eq!(harness.stand_in.violations(), []);
}

#[tokio::test]
async fn a_thread_needs_a_fitting_name_a_message_and_the_permission() {
    let harness = Harness::new().await;
    let message = post_in(&harness, harness.channel).await;
    let refusal =
        async |message, body| code(&start(&harness, harness.channel, message, body).await);
    for body in [
        json!({ "name": " " }),
        json!({ "name": "x".repeat(101) }),
        json!({ "name": "x", "auto_archive_duration": 61 }),
    ] {
        assert_eq!(refusal(message, body).await, 50035);
        assert_eq!(harness.stand_in.take_violations()[0].kind, ViolationKind::Limit);
    }
    let body = json!({ "name": "棋".repeat(100) });
    assert_eq!(refusal(1, body.clone()).await, 10008);
    let too_many = Effect::Fail { status: 400, code: 160_006 };
    harness.stand_in.inject(Fault::on(Route::CreateThread, too_many).times(1));
    assert_eq!(refusal(message, body.clone()).await, 160_006);
    let without = permissions::DEFAULT & !permissions::CREATE_PUBLIC_THREADS;
    harness.stand_in.set_bot_permissions(harness.channel, without);
    assert_eq!(refusal(message, body).await, 50013);
    assert!(harness.stand_in.threads(harness.channel).is_empty());
}
