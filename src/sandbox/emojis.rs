//! The application's own emojis, which buttons may show.

use std::collections::BTreeMap;
use std::io::Cursor;

use axum::body::Bytes;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};

use super::error::ApiError;
use super::world::World;
use super::{Attachment, Id, Message, StandIn, limits, wire};

const MAX_EMOJIS: usize = 2000;
const MAX_IMAGE_BYTES: usize = 256 << 10;
const MAX_SIDE: u32 = 128;

#[derive(Default)]
pub(super) struct Emojis {
    /// Each one's picture, under the emoji's name with `.png` added.
    pub by_id: BTreeMap<Id, Attachment>,
    /// How many more messages are to be refused although their emojis are valid.
    refusals: u32,
}

#[derive(Deserialize)]
pub(super) struct NewEmoji {
    name: String,
    image: String,
}

fn name_of(picture: &Attachment) -> &str {
    picture.filename.trim_end_matches(".png")
}

fn emoji_json(picture: &Attachment) -> Value {
    json!({
        "id": wire::id(picture.id), "name": name_of(picture), "user": wire::bot(), "roles": [],
        "require_colons": true, "managed": false, "animated": false, "available": true,
    })
}

fn decode(data_uri: &str) -> Result<Vec<u8>, ApiError> {
    let encoded = data_uri.strip_prefix("data:image/png;base64,");
    let encoded = encoded.ok_or_else(|| ApiError::limit("an emoji's image is no PNG data URI"))?;
    let bytes = BASE64_STANDARD.decode(encoded).map_err(ApiError::malformed)?;
    limits::count("bytes in an emoji", bytes.len(), 1..=MAX_IMAGE_BYTES)?;
    let picture = png::Decoder::new(Cursor::new(&bytes)).read_info();
    let (width, height) = picture.map_err(ApiError::malformed)?.info().size();
    limits::require(width.max(height) <= MAX_SIDE, "an emoji is over 128 pixels across")?;
    Ok(bytes)
}

impl World {
    pub fn list_emojis(&self) -> Value {
        json!({ "items": self.emojis.by_id.values().map(emoji_json).collect::<Value>() })
    }

    pub fn create_emoji(&mut self, NewEmoji { name, image }: NewEmoji) -> Result<Value, ApiError> {
        limits::length("emoji name", &name, 2..=32)?;
        let is_plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        limits::require(is_plain, "an emoji's name holds more than letters, digits and _")?;
        limits::count("emojis", self.emojis.by_id.len() + 1, 1..=MAX_EMOJIS)?;
        let bytes = Bytes::from(decode(&image)?);
        // No violation: two processes may both find it missing.
        if self.emojis.by_id.values().any(|known| name_of(known) == name) {
            return Err(ApiError::new(400, 50035, "The emoji's name is taken"));
        }
        let (id, filename) = (self.ids.next(), format!("{name}.png"));
        let picture = Attachment { id, filename, alt: String::new(), size: bytes.len(), bytes };
        Ok(emoji_json(self.emojis.by_id.entry(id).or_insert(picture)))
    }

    /// No violation either: the application's owner can delete an emoji at any time.
    pub fn check_emojis(&mut self, message: &Message) -> Result<(), ApiError> {
        const INVALID: ApiError = ApiError::new(400, 50035, "Invalid emoji");
        let Emojis { by_id, refusals } = &mut self.emojis;
        let used = message.controls().filter_map(|control| control.emoji.as_ref()?.id.as_ref());
        let known = |id: &String| id.parse().is_ok_and(|id| by_id.contains_key(&id));
        match used.map(known).reduce(|all, one| all && one) {
            Some(false) => Err(INVALID),
            Some(true) if *refusals > 0 => {
                *refusals -= 1;
                Err(INVALID)
            }
            _ => Ok(()),
        }
    }
}

impl StandIn {
    /// The name and the PNG of each of the application's emojis.
    pub fn emojis(&self) -> Vec<(String, Bytes)> {
        let entry = |picture: &Attachment| (name_of(picture).to_owned(), picture.bytes.clone());
        self.world().emojis.by_id.values().map(entry).collect()
    }

    /// Refuses the next messages that have application emojis, as Discord does now and then.
    pub fn refuse_emojis(&self, times: u32) {
        self.world().emojis.refusals = times;
    }

    /// Deletes them all, as the application's owner could.
    pub fn delete_emojis(&self) {
        self.change(|world| world.emojis.by_id.clear());
    }
}
