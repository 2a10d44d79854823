//! Identifying, resuming and sharding.

use std::time::Duration;

use qipan::sandbox::Config;
use serde_json::{Value, json};

use super::harness::{Harness, TIMEOUT, callback, code, id, relaxed};

#[tokio::test]
async fn heartbeats_are_answered_and_a_wrong_token_is_final() {
    let mut socket = Harness::new().await.socket().await;
    socket.send(1, Value::Null).await;
    assert_eq!(socket.next().await["op"], 11);
    socket.send(2, json!({ "token": "wrong" })).await;
    assert_eq!(socket.next().await["close"], 4004);
}

#[tokio::test]
async fn a_resume_replays_what_was_missed_unless_the_session_is_gone() {
    let harness = Harness::with(Config { deadline: Duration::ZERO, ..relaxed() }).await;
    let mut first = harness.bot().await;
    harness.stand_in.drop_gateway(true);
    assert_eq!(first.next().await["close"], 4000);
    let missed = harness.ann.command("ping", &[]).await.interaction;

    let resume =
        json!({ "token": harness.stand_in.token(), "session_id": first.session, "seq": 1 });
    let mut second = harness.socket().await;
    second.send(6, resume.clone()).await;
    assert_eq!(id(&second.next().await["d"]), missed);
    assert_eq!(second.next().await["t"], "RESUMED");
    assert!(harness.stand_in.redeliver(missed));
    assert_eq!(id(&second.next().await["d"]), missed);

    harness.stand_in.drop_gateway(false);
    let mut third = harness.socket().await;
    third.send(6, resume).await;
    assert_eq!(third.next().await["op"], 9);
}

#[tokio::test]
async fn a_shard_hears_only_of_its_own_servers() {
    let harness = Harness::with(Config { shards: 2, ..relaxed() }).await;
    let second = harness.stand_in.add_guild("second");
    let mut socket = harness.socket().await;
    socket
        .send(2, json!({ "token": harness.stand_in.token(), "intents": 1, "shard": [1, 2] }))
        .await;
    let guilds = socket.next().await["d"]["guilds"].take();
    assert_eq!(guilds, json!([{ "id": second.to_string(), "unavailable": true }]));
    assert_eq!(socket.next().await["t"], "GUILD_CREATE");
    harness.stand_in.remove_bot(harness.guild);
    harness.stand_in.remove_bot(second);
    assert_eq!(socket.next().await["d"], json!({ "id": second.to_string() }));
}

#[tokio::test]
async fn two_sessions_on_a_shard_both_hear_and_only_the_first_answer_counts() {
    let harness = Harness::new().await;
    let (mut old, mut new) = (harness.bot().await, harness.bot().await);
    let (event, answer) = harness.ping(&mut old).await;
    assert_eq!(new.next().await["d"], event);
    let reply = |text| json!({ "type": 4, "data": { "content": text } });
    assert_eq!(harness.send("POST", &callback(&event), reply("old")).await.0, 204);
    assert_eq!(code(&harness.send("POST", &callback(&event), reply("new")).await), 40060);
    assert_eq!(answer.await.unwrap().text(), "old");
    assert_eq!(harness.stand_in.violations(), []);

    let resume = json!({ "token": harness.stand_in.token(), "session_id": old.session, "seq": 2 });
    drop(old);
    harness.stand_in.wait_until(|it| it.connections() == 1, TIMEOUT).await.unwrap();
    let (missed, _) = harness.ping(&mut new).await;
    let mut back = harness.socket().await;
    back.send(6, resume).await;
    assert_eq!(back.next().await["d"], missed);
}
