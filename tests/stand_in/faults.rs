//! Rate limits, injected faults, and channels that change under the bot.

use std::time::Duration;

use qipan::sandbox::{Config, Effect, Fault, RateLimits, Route, permissions};
use serde_json::{Value, json};

use super::harness::{Harness, TIMEOUT, code, id, relaxed};

fn hello() -> Value {
    json!({ "content": "hello" })
}

#[tokio::test]
async fn each_channel_has_its_own_bucket() {
    let limits =
        RateLimits { per_route: 2, window: Duration::from_hours(1), global_per_second: 50 };
    let harness = Harness::with(Config { rate_limits: Some(limits), ..relaxed() }).await;
    for (status, remaining) in [(200, "1"), (200, "0"), (429, "0")] {
        let response =
            harness.request("POST", &harness.messages()).json(&hello()).send().await.unwrap();
        assert_eq!(response.status(), status);
        assert_eq!(response.headers()["x-ratelimit-remaining"], remaining);
        assert_eq!(response.headers().contains_key("retry-after"), status == 429);
    }
    let other = harness.stand_in.add_channel(harness.guild, "other");
    assert_eq!(harness.send("POST", &format!("channels/{other}/messages"), hello()).await.0, 200);
    assert_eq!(harness.stand_in.rate_limited(), 1);
}

#[tokio::test]
async fn the_global_limit_spares_interactions() {
    let limits = RateLimits { global_per_second: 0, ..RateLimits::default() };
    let harness = Harness::with(Config { rate_limits: Some(limits), ..relaxed() }).await;
    let (status, body) = harness.post(hello()).await;
    assert_eq!((status, &body["global"]), (429, &json!(true)));
    assert_eq!(
        code(&harness.send("POST", "interactions/1/x/callback", json!({ "type": 5 })).await),
        10062
    );
}

#[tokio::test]
async fn faults_apply_in_order_and_only_to_matching_requests() {
    let harness = Harness::new().await;
    let other = harness.stand_in.add_channel(harness.guild, "other");
    harness.stand_in.inject(Fault::on_any(Effect::Hang).in_channel(other));
    harness.stand_in.inject(Fault::on(Route::EditMessage, Effect::Hang));
    for (effect, status, posted) in [
        (Effect::Fail { status: 503, code: 0 }, 503, 0),
        (Effect::RateLimit(Duration::from_secs(2)), 429, 0),
        (Effect::ApplyThenFail(502), 502, 1),
    ] {
        harness.stand_in.inject(Fault::on(Route::CreateMessage, effect).times(1));
        assert_eq!(harness.post(hello()).await.0, status);
        assert_eq!(harness.stand_in.messages(harness.channel).len(), posted);
    }
}

#[tokio::test]
async fn a_held_request_waits_for_its_release_and_then_meets_the_next_fault() {
    let harness = Harness::new().await;
    let stand_in = &harness.stand_in;
    for (next, status) in [(Some(Effect::Fail { status: 503, code: 0 }), 503), (None, 200)] {
        for effect in [Effect::Hold].into_iter().chain(next) {
            stand_in.inject(Fault::on(Route::CreateMessage, effect).times(1));
        }
        let release = async {
            stand_in.wait_until(|it| it.held() == 1, TIMEOUT).await.unwrap();
            assert!(stand_in.messages(harness.channel).is_empty());
            stand_in.release();
        };
        assert_eq!(tokio::join!(harness.post(hello()), release).0.0, status);
    }
    assert_eq!(stand_in.messages(harness.channel).len(), 1);
}

#[tokio::test]
async fn a_request_can_be_applied_and_never_answered() {
    let harness = Harness::new().await;
    harness.stand_in.inject(Fault::on_any(Effect::ApplyThenHang));
    tokio::select! {
        reply = harness.post(hello()) => panic!("answered with {reply:?}"),
        logged = harness.stand_in.wait_for(|it| it.requests().pop(), TIMEOUT) => {
            assert_eq!(logged.unwrap().status, 0);
        }
    }
    harness.stand_in.clear_faults();
    harness.post(hello()).await;
    assert_eq!(harness.stand_in.messages(harness.channel).len(), 2);
}

#[tokio::test]
async fn lost_channels_and_permissions_have_their_own_codes() {
    let harness = Harness::new().await;
    let message = id(&harness.post(hello()).await.1);
    harness.stand_in.delete_message(message);
    assert_eq!(
        code(&harness.send("PATCH", &format!("{}/{message}", harness.messages()), hello()).await),
        10008
    );
    harness
        .stand_in
        .set_bot_permissions(harness.channel, permissions::DEFAULT & !permissions::ATTACH_FILES);
    assert_eq!(code(&harness.upload("POST", &harness.messages(), hello(), &[1]).await), 50013);
    harness.stand_in.remove_bot(harness.guild);
    assert_eq!(code(&harness.post(hello()).await), 50001);
    harness.stand_in.delete_channel(harness.channel);
    assert_eq!(code(&harness.post(hello()).await), 10003);
}

#[tokio::test]
async fn an_archived_thread_refuses_edits_until_a_post_reopens_it() {
    let harness = Harness::new().await;
    let thread = harness.stand_in.add_thread(harness.channel, "game");
    let messages = format!("channels/{thread}/messages");
    let first = format!("{messages}/{}", id(&harness.send("POST", &messages, hello()).await.1));
    harness.stand_in.archive_thread(thread, false);
    assert_eq!(code(&harness.send("PATCH", &first, hello()).await), 50083);
    harness.send("POST", &messages, hello()).await;
    assert_eq!(harness.send("PATCH", &first, hello()).await.0, 200);
    harness.stand_in.archive_thread(thread, true);
    assert_eq!(code(&harness.send("POST", &messages, hello()).await), 160_005);
}
