//! The JSON in which Discord describes users, servers, channels and messages.

use serde_json::{Value, json};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

use super::draft::{COMPONENTS_V2, EPHEMERAL, LOADING};
use super::world::{Channel, ChannelKind, EPOCH, Member, World};
use super::{Attachment, BOT, Id, Message};

pub(super) const BOT_NAME: &str = env!("CARGO_PKG_NAME");
const JOINED: &str = "2024-01-01T00:00:00Z";

pub(super) fn id(id: Id) -> Value {
    Value::String(id.to_string())
}

fn timestamp(id: Id) -> String {
    let nanos = i128::from((id >> 22) + EPOCH) * 1_000_000;
    let moment = OffsetDateTime::from_unix_timestamp_nanos(nanos).ok();
    moment.and_then(|moment| moment.format(&Rfc3339).ok()).unwrap_or_else(|| JOINED.into())
}

pub(super) fn bot() -> Value {
    json!({ "id": id(BOT), "username": BOT_NAME, "discriminator": "0", "bot": true })
}

pub(super) fn application() -> Value {
    json!({
        "id": id(BOT), "name": BOT_NAME, "description": "", "flags": 0, "verify_key": "",
        "bot_public": true, "bot_require_code_grant": false, "bot": bot(),
    })
}

pub(super) fn user(member: &Member) -> Value {
    json!({
        "id": id(member.id), "username": member.name, "global_name": member.name,
        "discriminator": "0", "bot": member.bot,
    })
}

pub(super) fn partial_member(member: &Member) -> Value {
    json!({
        "roles": [], "deaf": false, "mute": false, "flags": 0, "joined_at": JOINED,
        "permissions": member.permissions.to_string(),
    })
}

pub(super) fn attachment(file: &Attachment, url: &str) -> Value {
    json!({
        "id": id(file.id), "filename": file.filename, "description": file.alt,
        "size": file.size, "url": url, "proxy_url": url,
    })
}

impl World {
    pub fn gateway_url(&self) -> String {
        format!("{}/gateway", self.url.replacen("http", "ws", 1))
    }

    pub fn gateway_json(&self) -> Value {
        let starts = json!({
            "total": 1000, "remaining": 1000_u64.saturating_sub(self.gateway.identifies),
            "reset_after": 86_400_000, "max_concurrency": 1,
        });
        json!({ "url": self.gateway_url(), "shards": self.config.shards, "session_start_limit": starts })
    }

    pub fn guild_json(&self, guild_id: Id) -> Option<Value> {
        let guild = self.guilds.get(&guild_id)?;
        let channels = |threads: bool| -> Vec<Value> {
            let all = guild.channels.iter().filter_map(|id| self.channels.get(id));
            let wanted =
                all.filter(|channel| channel.parent().is_some() == threads && !channel.archived);
            wanted.map(|channel| self.channel_json(channel)).collect()
        };
        Some(json!({
            "id": id(guild_id), "name": guild.name, "owner_id": id(BOT), "joined_at": JOINED,
            "preferred_locale": "en-US", "member_count": self.members.len(), "large": false,
            "channels": channels(false), "threads": channels(true), "unavailable": false,
            "verification_level": 0, "default_message_notifications": 0, "mfa_level": 0,
            "explicit_content_filter": 0, "system_channel_flags": 0, "nsfw_level": 0,
            "premium_tier": 0, "premium_progress_bar_enabled": false,
            "roles": [], "emojis": [], "features": [], "stickers": [], "voice_states": [],
            "members": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
        }))
    }

    pub fn channel_json(&self, channel: &Channel) -> Value {
        match channel.kind {
            ChannelKind::Text { guild } => json!({
                "id": id(channel.id), "type": 0, "name": channel.name, "guild_id": id(guild),
                "parent_id": self.guilds.get(&guild).map(|guild| id(guild.category)),
            }),
            ChannelKind::Thread { guild, parent } => json!({
                "id": id(channel.id), "type": 11, "name": channel.name, "guild_id": id(guild),
                "parent_id": id(parent),
                "thread_metadata": {
                    "archived": channel.archived, "locked": channel.locked,
                    "auto_archive_duration": 1440,
                },
            }),
            ChannelKind::Direct { member } => json!({
                "id": id(channel.id), "type": 1, "recipients": [self.members.get(&member).map(user)],
            }),
        }
    }

    pub fn message_json(&self, message: &Message) -> Value {
        let file = |file: &Attachment| {
            attachment(file, &format!("{}/files/{}/{}", self.url, message.id, file.id))
        };
        let named = message.named.iter().filter_map(|id| self.members.get(id));
        let flag = |set: bool, flag: u64| if set { flag } else { 0 };
        json!({
            "id": id(message.id), "channel_id": id(message.channel), "author": bot(),
            "type": if message.invoked_by.is_some() { 20 } else { 0 },
            "flags": flag(message.visible_to.is_some(), EPHEMERAL) | flag(message.loading, LOADING)
                | flag(message.components_v2, COMPONENTS_V2),
            "timestamp": timestamp(message.id), "content": message.content,
            "embeds": message.embeds, "components": message.rows,
            "attachments": message.attachments.iter().map(file).collect::<Value>(),
            "mentions": named.map(user).collect::<Value>(), "mention_roles": [],
            "mention_everyone": message.pinged_many, "tts": false, "pinned": false,
            "thread": self.channels.get(&message.id).map(|thread| self.channel_json(thread)),
        })
    }
}
