//! Identifying, resuming and sharding.

use std::time::Duration;

use qipan::sandbox::Config;
use serde_json::{Value, json};

use crate::rig::{PATIENCE, Rig, callback, code, id, relaxed};

#[tokio::test]
async fn heartbeats_are_answered_and_a_wrong_token_is_final() {
    let mut socket = Rig::new().await.socket().await;
    socket.send(1, Value::Null).await;
    assert_eq!(socket.next().await["op"], 11);
    socket.send(2, json!({ "token": "wrong" })).await;
    assert_eq!(socket.next().await["close"], 4004);
}

#[tokio::test]
async fn a_resume_replays_what_was_missed_unless_the_session_is_gone() {
    let rig = Rig::with(Config { deadline: Duration::ZERO, ..relaxed() }).await;
    let mut first = rig.bot().await;
    rig.stand_in.drop_gateway(true);
    assert_eq!(first.next().await["close"], 4000);
    let missed = rig.ann.command("ping", &[]).await.interaction;

    let resume = json!({ "token": rig.stand_in.token(), "session_id": first.session, "seq": 1 });
    let mut second = rig.socket().await;
    second.send(6, resume.clone()).await;
    assert_eq!(id(&second.next().await["d"]), missed);
    assert_eq!(second.next().await["t"], "RESUMED");
    assert!(rig.stand_in.redeliver(missed));
    assert_eq!(id(&second.next().await["d"]), missed);

    rig.stand_in.drop_gateway(false);
    let mut third = rig.socket().await;
    third.send(6, resume).await;
    assert_eq!(third.next().await["op"], 9);
}

#[tokio::test]
async fn a_shard_hears_only_of_its_own_servers() {
    let rig = Rig::with(Config { shards: 2, ..relaxed() }).await;
    let second = rig.stand_in.add_guild("second");
    let mut socket = rig.socket().await;
    socket.send(2, json!({ "token": rig.stand_in.token(), "intents": 1, "shard": [1, 2] })).await;
    let guilds = socket.next().await["d"]["guilds"].take();
    assert_eq!(guilds, json!([{ "id": second.to_string(), "unavailable": true }]));
    assert_eq!(socket.next().await["t"], "GUILD_CREATE");
    rig.stand_in.remove_bot(rig.guild);
    rig.stand_in.remove_bot(second);
    assert_eq!(socket.next().await["d"], json!({ "id": second.to_string() }));
}

#[tokio::test]
async fn two_sessions_on_a_shard_both_hear_and_only_the_first_answer_counts() {
    let rig = Rig::new().await;
    let (mut old, mut new) = (rig.bot().await, rig.bot().await);
    let (event, answer) = rig.ping(&mut old).await;
    assert_eq!(new.next().await["d"], event);
    let reply = |text| json!({ "type": 4, "data": { "content": text } });
    assert_eq!(rig.send("POST", &callback(&event), reply("old")).await.0, 204);
    assert_eq!(code(&rig.send("POST", &callback(&event), reply("new")).await), 40060);
    assert_eq!(answer.await.unwrap().text(), "old");
    assert_eq!(rig.stand_in.violations(), []);

    let resume = json!({ "token": rig.stand_in.token(), "session_id": old.session, "seq": 2 });
    drop(old);
    rig.stand_in.wait_until(|it| it.connections() == 1, PATIENCE).await.unwrap();
    let (missed, _) = rig.ping(&mut new).await;
    let mut back = rig.socket().await;
    back.send(6, resume).await;
    assert_eq!(back.next().await["d"], missed);
}
