//! Messages, with their files and components.

use serde_json::{Value, json};

use super::{bot, id, merged, timestamp, user};
use crate::sandbox::draft::{COMPONENTS_V2, EPHEMERAL, LOADING, unquoted};
use crate::sandbox::message::BUTTON;
use crate::sandbox::world::World;
use crate::sandbox::{Attachment, BOT, Embed, Id, Message, Row};

pub fn attachment(file: &Attachment, url: &str) -> Value {
    let mut json = json!({
        "id": id(file.id), "filename": file.filename, "size": file.size,
        "content_type": file.media_type(), "url": url, "proxy_url": url,
    });
    if !file.alt.is_empty() {
        json["description"] = json!(file.alt);
    }
    json
}

/// Discord numbers the components of a message, and fills in a menu's defaults.
fn components(rows: &[Row]) -> Value {
    let (mut json, mut numbers) = (json!(rows), 1..);
    for row in json.as_array_mut().into_iter().flatten() {
        row["id"] = json!(numbers.next());
        for control in row["components"].as_array_mut().into_iter().flatten() {
            control["id"] = json!(numbers.next());
            // A request may have an id as a number, but an answer never does.
            let defaults = control.get_mut("default_values").and_then(Value::as_array_mut);
            for default in defaults.into_iter().flatten() {
                default["id"] = json!(unquoted(&default["id"]));
            }
            if control["type"] != BUTTON {
                for bound in ["min_values", "max_values"] {
                    control[bound] = json!(control[bound].as_u64().unwrap_or(1));
                }
            }
        }
    }
    json
}

fn embed(embed: &Embed) -> Value {
    let mut json = merged(json!(embed), json!({ "type": "rich" }));
    json.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    json
}

impl World {
    pub fn message_json(&self, message: &Message) -> Value {
        let file = |file: &Attachment| {
            attachment(file, &format!("{}/files/{}/{}", self.url, message.id, file.id))
        };
        let named = message.named.iter().filter_map(|id| self.members.get(id));
        let flag = |set: bool, flag: u64| if set { flag } else { 0 };
        let mut json = json!({
            "id": id(message.id), "channel_id": id(message.channel), "author": bot(), "type": 0,
            "flags": flag(message.visible_to.is_some(), EPHEMERAL) | flag(message.loading, LOADING)
                | flag(message.components_v2, COMPONENTS_V2),
            "timestamp": timestamp(message.id), "content": message.content,
            "edited_timestamp": (message.edits > 0).then(|| timestamp(message.id)),
            "embeds": message.embeds.iter().map(embed).collect::<Value>(),
            "components": components(&message.rows),
            "attachments": message.attachments.iter().map(file).collect::<Value>(),
            "mentions": named.map(user).collect::<Value>(),
            "mention_roles": message.pinged_roles.iter().copied().map(id).collect::<Value>(),
            "mention_everyone": message.pinged_everyone, "tts": false, "pinned": false,
        });
        if let Some(thread) = self.channels.get(&message.id) {
            json["thread"] = self.channel_json(thread);
        }
        merged(json, self.origin_json(message))
    }

    /// What an interaction's answer says of that interaction.
    fn origin_json(&self, message: &Message) -> Value {
        const COMMAND_REPLY: u8 = 20;
        const REPLY: u8 = 19;
        const CONTEXT_MENU_REPLY: u8 = 23;
        let Some(origin) = message.origin else { return Value::Null };
        let member = self.members.get(&origin.member).map_or_else(bot, user);
        let mut json = json!({
            "application_id": id(BOT), "webhook_id": id(BOT), "position": 0,
            "interaction_metadata": {
                "id": id(origin.interaction), "type": 2, "user": member,
                "authorizing_integration_owners": self.owners_json(message.channel),
            },
        });
        if let Some(tapped) = origin.tapped {
            json["type"] = json!(REPLY);
            json["message_reference"] =
                json!({ "type": 0, "channel_id": id(message.channel), "message_id": id(tapped) });
            json["interaction_metadata"]["type"] = json!(3);
            json["interaction_metadata"]["interacted_message_id"] = id(tapped);
        } else if let Some((_, name)) = &message.invoked_by {
            json["type"] = json!(COMMAND_REPLY);
            json["interaction"] =
                json!({ "id": id(origin.interaction), "type": 2, "name": name, "user": member });
            if let Some(target) = origin.target {
                json["type"] = json!(CONTEXT_MENU_REPLY);
                json["interaction_metadata"]["target_user"] =
                    self.members.get(&target).map_or_else(bot, user);
            }
        }
        json
    }

    /// Who installed the application. In the bot's DM that is "0".
    pub fn owners_json(&self, channel: Id) -> Value {
        json!({ "0": id(self.guild_of(channel).unwrap_or(0)) })
    }
}
