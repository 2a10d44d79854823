//! Components V2, application emojis, and whose names a message carries.

use base64::prelude::{BASE64_STANDARD, Engine};
use qipan::sandbox::BOT;
use serde_json::{Value, json};

use super::harness::{Harness, callback, code, id, webhook};

const V2: u32 = 1 << 15;

fn grid(rows: usize, columns: usize, face: &Value) -> Value {
    let button = |row, column| {
        let mut button = face.clone();
        (button["type"], button["style"]) = (json!(2), json!(2));
        button["custom_id"] = json!(format!("{row}.{column}"));
        button
    };
    let row = |row| (0..columns).map(|column| button(row, column)).collect::<Value>();
    (0..rows).map(|index| json!({ "type": 1, "components": row(index) })).collect()
}

fn labelled(rows: usize, columns: usize) -> Value {
    grid(rows, columns, &json!({ "label": "a" }))
}

fn emoji(name: &str, side: u32) -> Value {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(side, side).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png.into_inner()));
    json!({ "name": name, "image": image })
}

#[tokio::test]
async fn a_v2_message_holds_forty_components_and_no_text_for_good() {
    let harness = Harness::new().await;
    for refused in [
        json!({ "components": labelled(8, 4) }),
        json!({ "flags": V2, "components": labelled(7, 5) }),
        json!({ "flags": V2, "components": labelled(4, 8) }),
        json!({ "flags": V2, "components": labelled(1, 1), "content": "Your turn" }),
        json!({ "flags": V2, "components": labelled(1, 1), "embeds": [{ "title": "Board" }] }),
    ] {
        assert_eq!(code(&harness.post(refused.clone()).await), 50035, "{refused}");
    }
    let (status, posted) = harness.post(json!({ "flags": V2, "components": labelled(8, 4) })).await;
    assert_eq!((status, &posted["flags"]), (200, &json!(V2)));
    let back = json!({ "flags": 0, "content": "Classic", "components": [] });
    let path = format!("{}/{}", harness.messages(), id(&posted));
    assert_eq!(code(&harness.send("PATCH", &path, back).await), 50035);
}

#[tokio::test]
async fn a_deferral_cannot_carry_the_flag_and_its_edit_can() {
    let harness = Harness::new().await;
    let (event, _answer) = harness.ping(&mut harness.bot().await).await;
    for (flags, status) in [(V2, 400), (0, 204)] {
        let deferral = json!({ "type": 5, "data": { "flags": flags } });
        assert_eq!(harness.send("POST", &callback(&event), deferral).await.0, status);
    }
    let original = format!("{}/messages/@original", webhook(&event));
    let pad = json!({ "flags": V2, "components": labelled(8, 4) });
    assert_eq!(harness.send("PATCH", &original, pad).await.1["flags"], V2);
}

#[tokio::test]
async fn a_button_shows_only_an_emoji_that_exists_and_may_be_refused_even_then() {
    let harness = Harness::new().await;
    let path = format!("applications/{BOT}/emojis");
    for refused in [emoji("big", 129), emoji(&"n".repeat(33), 128), emoji("two words", 128)] {
        assert_eq!(code(&harness.send("POST", &path, refused).await), 50035);
    }
    let (_, made) = harness.send("POST", &path, emoji("horse", 128)).await;
    assert_eq!(harness.send("POST", &path, emoji("horse", 128)).await.0, 400);
    assert_eq!(harness.send("GET", &path, Value::Null).await.1["items"], json!([made]));

    let face = json!({ "emoji": { "id": made["id"], "name": "horse" } });
    let post = async || harness.post(json!({ "components": grid(1, 1, &face) })).await.0;
    harness.stand_in.refuse_emojis(1);
    assert_eq!([post().await, post().await], [400, 200]);
    harness.stand_in.delete_emojis();
    assert_eq!(post().await, 400);
}

#[tokio::test]
async fn an_edit_names_the_members_that_it_allows_and_notifies_none() {
    let harness = Harness::new().await;
    let ann = harness.ann.member;
    let body = |users: &[String]| json!({ "content": format!("<@{ann}>"), "allowed_mentions": { "parse": [], "users": users } });
    let posted = id(&harness.post(body(&[])).await.1);
    assert!(harness.stand_in.message(posted).unwrap().named.is_empty());
    harness
        .send("PATCH", &format!("{}/{posted}", harness.messages()), body(&[ann.to_string()]))
        .await;
    let edited = harness.stand_in.message(posted).unwrap();
    assert!(edited.named == [ann] && edited.pinged.is_empty());
}
