//! Rate limits, injected faults, and places that change under the bot.

use std::time::Duration;

use qipan::sandbox::{Config, Effect, Fault, RateLimits, Route, permissions};
use serde_json::{Value, json};

use crate::rig::{PATIENCE, Rig, code, id, relaxed};

fn hello() -> Value {
    json!({ "content": "hello" })
}

#[tokio::test]
async fn each_channel_has_its_own_bucket() {
    let limits =
        RateLimits { per_route: 2, window: Duration::from_hours(1), global_per_second: 50 };
    let rig = Rig::with(Config { rate_limits: Some(limits), ..relaxed() }).await;
    for (status, remaining) in [(200, "1"), (200, "0"), (429, "0")] {
        let response = rig.request("POST", &rig.messages()).json(&hello()).send().await.unwrap();
        assert_eq!(response.status(), status);
        assert_eq!(response.headers()["x-ratelimit-remaining"], remaining);
        assert_eq!(response.headers().contains_key("retry-after"), status == 429);
    }
    let other = rig.stand_in.add_channel(rig.guild, "other");
    assert_eq!(rig.send("POST", &format!("channels/{other}/messages"), hello()).await.0, 200);
    assert_eq!(rig.stand_in.rate_limited(), 1);
}

#[tokio::test]
async fn the_global_limit_spares_interactions() {
    let limits = RateLimits { global_per_second: 0, ..RateLimits::default() };
    let rig = Rig::with(Config { rate_limits: Some(limits), ..relaxed() }).await;
    let (status, body) = rig.post(hello()).await;
    assert_eq!((status, &body["global"]), (429, &json!(true)));
    assert_eq!(
        code(&rig.send("POST", "interactions/1/x/callback", json!({ "type": 5 })).await),
        10062
    );
}

#[tokio::test]
async fn faults_strike_in_order_and_only_where_aimed() {
    let rig = Rig::new().await;
    let other = rig.stand_in.add_channel(rig.guild, "other");
    rig.stand_in.inject(Fault::on_any(Effect::Hang).in_channel(other));
    rig.stand_in.inject(Fault::on(Route::EditMessage, Effect::Hang));
    for (effect, status, posted) in [
        (Effect::Fail { status: 503, code: 0 }, 503, 0),
        (Effect::RateLimit(Duration::from_secs(2)), 429, 0),
        (Effect::ApplyThenFail(502), 502, 1),
        (Effect::Delay(Duration::from_millis(1)), 200, 2),
    ] {
        rig.stand_in.inject(Fault::on(Route::CreateMessage, effect).times(1));
        assert_eq!(rig.post(hello()).await.0, status);
        assert_eq!(rig.stand_in.messages(rig.channel).len(), posted);
    }
}

#[tokio::test]
async fn a_request_can_be_applied_and_never_answered() {
    let rig = Rig::new().await;
    rig.stand_in.inject(Fault::on_any(Effect::ApplyThenHang));
    tokio::select! {
        reply = rig.post(hello()) => panic!("answered with {reply:?}"),
        logged = rig.stand_in.wait_for(|it| it.requests().pop(), PATIENCE) => {
            assert_eq!(logged.unwrap().status, 0);
        }
    }
    rig.stand_in.clear_faults();
    rig.post(hello()).await;
    assert_eq!(rig.stand_in.messages(rig.channel).len(), 2);
}

#[tokio::test]
async fn lost_places_and_permissions_have_their_own_codes() {
    let rig = Rig::new().await;
    let message = id(&rig.post(hello()).await.1);
    rig.stand_in.delete_message(message);
    assert_eq!(
        code(&rig.send("PATCH", &format!("{}/{message}", rig.messages()), hello()).await),
        10008
    );
    rig.stand_in
        .set_bot_permissions(rig.channel, permissions::DEFAULT & !permissions::ATTACH_FILES);
    assert_eq!(code(&rig.upload("POST", &rig.messages(), hello(), &[1]).await), 50013);
    rig.stand_in.remove_bot(rig.guild);
    assert_eq!(code(&rig.post(hello()).await), 50001);
    rig.stand_in.delete_channel(rig.channel);
    assert_eq!(code(&rig.post(hello()).await), 10003);
}

#[tokio::test]
async fn an_archived_thread_refuses_edits_until_a_post_wakes_it() {
    let rig = Rig::new().await;
    let thread = rig.stand_in.add_thread(rig.channel, "game");
    let messages = format!("channels/{thread}/messages");
    let first = format!("{messages}/{}", id(&rig.send("POST", &messages, hello()).await.1));
    rig.stand_in.archive_thread(thread, false);
    assert_eq!(code(&rig.send("PATCH", &first, hello()).await), 50083);
    rig.send("POST", &messages, hello()).await;
    assert_eq!(rig.send("PATCH", &first, hello()).await.0, 200);
    rig.stand_in.archive_thread(thread, true);
    assert_eq!(code(&rig.send("POST", &messages, hello()).await), 160_005);
}
