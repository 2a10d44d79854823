//! Each limit lets its largest value through, and refuses the next.

use qipan::sandbox::{Config, ViolationKind};
use serde_json::{Value, json};

use super::harness::{Harness, Reply, callback, code, relaxed};
use crate::common::openapi;

/// A limit, and a request body of a given size.
type Case = (usize, fn(usize) -> Value);

/// Several bytes each, since limits count characters.
fn text(length: usize) -> String {
    "棋".repeat(length)
}

fn many(count: usize, make: impl Fn(usize) -> Value) -> Value {
    (0..count).map(make).collect()
}

fn with(mut object: Value, field: &str, value: impl Into<Value>) -> Value {
    object[field] = value.into();
    object
}

fn embed(embed: Value) -> Value {
    with(json!({}), "embeds", vec![embed])
}

fn button(n: usize) -> Value {
    json!({ "type": 2, "style": 1, "label": "Go", "custom_id": n.to_string() })
}

fn row(controls: impl Into<Value>) -> Value {
    with(json!({ "type": 1 }), "components", controls)
}

fn controls(controls: impl Into<Value>) -> Value {
    json!({ "components": [row(controls)] })
}

fn option(n: usize) -> Value {
    json!({ "label": "One", "value": n.to_string() })
}

fn select(options: impl Into<Value>) -> Value {
    with(json!({ "type": 3, "custom_id": "pick" }), "options", options)
}

/// A select of channels, with this many chosen.
fn picker(chosen: usize) -> Value {
    let defaults = many(chosen, |n| json!({ "type": "channel", "id": (n + 1).to_string() }));
    json!({ "type": 8, "custom_id": "pick", "default_values": defaults })
}

fn user_command(name: &str) -> Value {
    json!({ "type": 2, "name": name })
}

fn in_french(definition: Value, name: &str) -> Value {
    with(definition, "name_localizations", json!({ "fr": name }))
}

fn named(kind: u8, name: &str) -> Value {
    json!({ "type": kind, "name": name, "description": "d" })
}

fn command(options: impl Into<Value>) -> Value {
    json!([with(named(1, "go"), "options", options)])
}

fn choices(choices: Value) -> Value {
    command(vec![with(named(3, "o"), "choices", choices)])
}

#[track_caller]
fn assert_refused(harness: &Harness, reply: &Reply, case: &str) {
    assert_eq!((reply.0, code(reply)), (400, 50035), "{case}");
    let violations = harness.stand_in.take_violations();
    assert_eq!(
        violations.iter().map(|it| it.kind).collect::<Vec<_>>(),
        [ViolationKind::Limit],
        "{case}"
    );
}

#[tokio::test]
async fn messages_stop_at_their_limits() {
    let cases: [Case; 26] = [
        (25, |n| controls(vec![with(picker(0), "max_values", n)])),
        (1, |n| controls(vec![with(picker(0), "min_values", n)])),
        (1, |n| controls(vec![picker(n)])),
        (2, |n| controls(vec![with(select(many(2, option)), "max_values", n)])),
        (1, |n| controls(vec![select(many(n, |n| with(option(n), "default", true)))])),
        (2000, |n| json!({ "content": text(n) })),
        (25, |n| json!({ "content": "a", "nonce": text(n) })),
        (10, |n| json!({ "embeds": many(n, |_| json!({ "title": "a" })) })),
        (
            6000,
            |n| json!({ "embeds": [{ "description": text(3000) }, { "description": text(n - 3000) }] }),
        ),
        (256, |n| embed(json!({ "title": text(n) }))),
        (4096, |n| embed(json!({ "description": text(n) }))),
        (25, |n| embed(json!({ "fields": many(n, |_| json!({ "name": "a", "value": "b" })) }))),
        (256, |n| embed(json!({ "fields": [{ "name": text(n), "value": "b" }] }))),
        (1024, |n| embed(json!({ "fields": [{ "name": "a", "value": text(n) }] }))),
        (2048, |n| embed(json!({ "footer": { "text": text(n) } }))),
        (256, |n| embed(json!({ "author": { "name": text(n) } }))),
        (5, |n| json!({ "components": many(n, |n| row(vec![button(n)])) })),
        (5, |n| controls(many(n, button))),
        (100, |n| controls(vec![with(button(0), "custom_id", text(n))])),
        (80, |n| controls(vec![with(button(0), "label", text(n))])),
        (512, |n| controls(json!([{ "type": 2, "style": 5, "label": "a", "url": text(n) }]))),
        (25, |n| controls(vec![select(many(n, option))])),
        (150, |n| controls(vec![with(select(vec![option(0)]), "placeholder", text(n))])),
        (100, |n| controls(vec![select(vec![with(option(0), "label", text(n))])])),
        (100, |n| controls(vec![select(vec![with(option(0), "value", text(n))])])),
        (100, |n| controls(vec![select(vec![with(option(0), "description", text(n))])])),
    ];
    let harness = Harness::new().await;
    for (case, (most, make)) in cases.into_iter().enumerate() {
        assert_eq!(harness.post(make(most)).await.0, 200, "case {case}");
        assert_refused(&harness, &harness.post(make(most + 1)).await, &format!("case {case}"));
    }
}

#[tokio::test]
async fn misshapen_messages_are_refused() {
    let harness = Harness::new().await;
    for body in [
        json!({ "components": [row(vec![button(0)]), row(vec![button(0)])] }),
        controls(vec![button(0), select(vec![option(0)])]),
        controls(vec![select(vec![option(0), option(0)])]),
        controls(vec![select(json!([]))]),
        controls(vec![button(0), picker(0)]),
        controls(vec![with(picker(1), "type", 6)]),
        controls(vec![with(picker(0), "options", vec![option(0)])]),
        controls(vec![with(select(vec![option(0)]), "channel_types", vec![0])]),
        controls(json!([])),
        controls(vec![with(button(0), "custom_id", "")]),
        controls(vec![with(button(0), "label", "")]),
        controls(vec![with(button(0), "emoji", json!({ "name": "馬" }))]),
        json!({ "content": "a", "allowed_mentions": { "parse": ["users"], "users": ["1"] } }),
        json!({ "content": "a", "attachments": [{ "id": 0 }] }),
    ] {
        assert_refused(&harness, &harness.post(body.clone()).await, &body.to_string());
    }
    assert_eq!(code(&harness.post(json!({ "content": " " })).await), 50006);
    assert!(harness.stand_in.messages(harness.channel).is_empty());
}

#[tokio::test]
async fn files_stop_at_their_limits() {
    let harness = Harness::new().await;
    let upload = async |body, sizes: &[usize]| {
        harness.upload("POST", &harness.messages(), body, sizes).await
    };
    let alt = |n| json!({ "attachments": [{ "id": 0, "description": text(n) }] });
    assert_eq!(upload(alt(1024), &[1; 10]).await.0, 200);
    assert_refused(&harness, &upload(alt(1025), &[1]).await, "alt text");
    assert_refused(&harness, &upload(json!({}), &[1; 11]).await, "files");
    assert_eq!(upload(json!({}), &[10 << 20]).await.0, 200);
    assert_eq!(code(&upload(json!({}), &[(10 << 20) + 1]).await), 40005);
    assert_eq!(code(&upload(json!({}), &[10 << 20, 10 << 20, 5 << 20]).await), 40005);
}

#[tokio::test]
async fn commands_stop_at_their_limits() {
    let cases: [Case; 11] = [
        (15, |n| many(n, |n| user_command(&format!("Greet {n}")))),
        (32, |n| json!([in_french(user_command("Greet"), &text(n))])),
        (32, |n| json!([in_french(named(1, "go"), &text(n))])),
        (100, |n| many(n, |n| named(1, &format!("c{n}")))),
        (32, |n| json!([named(1, &text(n))])),
        (100, |n| json!([with(named(1, "go"), "description", text(n))])),
        (25, |n| command(many(n, |n| named(3, &format!("o{n}"))))),
        (25, |n| choices(many(n, |n| json!({ "name": "a", "value": n })))),
        (100, |n| choices(json!([{ "name": text(n), "value": "a" }]))),
        (100, |n| choices(json!([{ "name": "a", "value": text(n) }]))),
        // Two options of n choices, 200 characters each in their longest translation.
        (19, |n| {
            let long = json!({ "name": "a", "name_localizations": { "ja": text(100) }, "value": text(100) });
            command(many(2, |o| with(named(3, &format!("o{o}")), "choices", vec![long.clone(); n])))
        }),
    ];
    let harness = Harness::new().await;
    for (case, (most, make)) in cases.into_iter().enumerate() {
        assert_eq!(harness.register(make(most)).await.0, 200, "case {case}");
        assert_refused(&harness, &harness.register(make(most + 1)).await, &format!("case {case}"));
    }
    for body in [
        json!([named(1, "Go")]),
        json!([named(1, "go on")]),
        json!([named(1, "go"), named(1, "go")]),
        json!([7]),
        json!([named(2, "Greet")]),
        json!([user_command("Greet"), user_command("Greet")]),
        json!([with(user_command("Greet"), "options", vec![named(3, "a")])]),
        json!([with(named(1, "go"), "contexts", vec![3])]),
        json!([in_french(named(1, "go"), "Va")]),
        command(vec![in_french(named(3, "a"), "à deux")]),
        json!([in_french(named(1, "go"), "va"), named(1, "va")]),
        command(vec![in_french(named(3, "a"), "c"), in_french(named(3, "b"), "c")]),
        command(vec![in_french(named(3, "a"), "b"), in_french(named(3, "b"), "c")]),
        choices(many(2, |n| in_french(json!({ "name": n.to_string(), "value": n }), "un"))),
        json!([with(named(1, "go"), "default_member_permissions", 16)]),
        json!([with(named(1, "go"), "name_localizations", json!({ "en": "go" }))]),
        command(vec![named(3, "a"), with(named(3, "b"), "required", true)]),
        command(vec![named(1, "a"), named(3, "b")]),
        command(vec![with(named(1, "a"), "options", vec![named(1, "b")])]),
        command(vec![with(named(4, "a"), "max_value", 1_u64 << 53)]),
        many(100, |n| named(1, &format!("more{n}"))),
    ] {
        assert_refused(&harness, &harness.register(body.clone()).await, &body.to_string());
    }
}

#[tokio::test]
async fn autocomplete_stops_at_25_choices() {
    let harness = Harness::new().await;
    let mut socket = harness.bot().await;
    harness.register(command(vec![with(named(3, "o"), "autocomplete", true)])).await;
    let bot = async {
        let path = callback(&socket.next().await["d"]);
        let body = |n| json!({ "type": 8, "data": { "choices": many(n, |n| json!({ "name": "a", "value": format!("{n}") })) } });
        assert_refused(&harness, &harness.send("POST", &path, body(26)).await, "choices");
        harness.send("POST", &path, body(25)).await;
    };
    let (answer, ()) = tokio::join!(harness.ann.autocomplete("go", &[], "o"), bot);
    assert_eq!(answer.choices.len(), 25);
}

#[tokio::test]
async fn an_integers_suggestions_are_labelled_with_numbers_as_android_needs() {
    let harness = Harness::new().await;
    let mut socket = harness.bot().await;
    harness.register(command(vec![with(named(4, "o"), "autocomplete", true)])).await;
    let bot = async {
        let path = callback(&socket.next().await["d"]);
        let body =
            |name| json!({ "type": 8, "data": { "choices": [{ "name": name, "value": 1 }] } });
        assert_refused(&harness, &harness.send("POST", &path, body("Table 1")).await, "Android");
        harness.send("POST", &path, body("1")).await;
    };
    let (answer, ()) = tokio::join!(harness.ann.autocomplete("go", &[], "o"), bot);
    assert_eq!(answer.choices.len(), 1);
}

#[tokio::test]
async fn the_openapi_description_refuses_what_the_limits_let_through() {
    let Some(check) = openapi::check() else {
        return eprintln!("skipped: no openapi.json");
    };
    let harness = Harness::with(Config { check: Some(check), ..relaxed() }).await;
    assert_eq!(harness.post(json!({ "content": "a", "tts": false })).await.0, 200);
    assert_eq!(code(&harness.post(json!({ "content": "a", "tts": "no" })).await), 50035);
    assert_eq!(harness.stand_in.violations()[0].kind, ViolationKind::Schema);
}
