//! Servers, channels and threads.

use serde_json::{Value, json};

use super::{JOINED, id, member, merged, timestamp, user};
use crate::sandbox::world::{Channel, ChannelKind, World, permissions};
use crate::sandbox::{BOT, Id};

const CATEGORY: u8 = 4;

fn everyone_role(guild: Id) -> Value {
    json!({
        "id": id(guild), "name": "@everyone", "permissions": permissions::DEFAULT.to_string(),
        "position": 0, "color": 0, "hoist": false, "managed": false, "mentionable": false,
        "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
        "icon": null, "unicode_emoji": null, "flags": 0,
    })
}

/// Those of a new server, which the stand-in never changes.
fn guild_settings() -> Value {
    let levels = json!({
        "verification_level": 0, "default_message_notifications": 0, "mfa_level": 0,
        "explicit_content_filter": 0, "system_channel_flags": 0, "nsfw_level": 0, "nsfw": false,
        "premium_tier": 0, "premium_subscription_count": 0, "premium_progress_bar_enabled": false,
        "afk_timeout": 300, "widget_enabled": false, "region": "deprecated",
        "max_members": 500_000, "max_video_channel_users": 25, "max_stage_video_channel_users": 50,
    });
    let nulls = "icon description home_header splash discovery_splash banner application_id \
                 afk_channel_id system_channel_id widget_channel_id rules_channel_id \
                 safety_alerts_channel_id public_updates_channel_id max_presences vanity_url_code \
                 incidents_data";
    let lists = "emojis features stickers voice_states presences stage_instances \
                 guild_scheduled_events soundboard_sounds";
    let all = |names: &str, value: Value| -> Value {
        names.split(' ').map(|name| (name, value.clone())).collect()
    };
    merged(merged(levels, all(nulls, Value::Null)), all(lists, json!([])))
}

impl World {
    /// As `GUILD_CREATE` has it. Without a privileged intent, its only member is the bot.
    pub fn guild_json(&self, guild_id: Id) -> Option<Value> {
        let guild = self.guilds.get(&guild_id)?;
        let listed = |threads: bool| -> Vec<Value> {
            let all = guild.channels.iter().filter_map(|id| self.channels.get(id));
            all.filter(|it| it.parent().is_some() == threads && !it.archived && self.is_open(it))
                .map(|channel| self.channel_json(channel))
                .collect()
        };
        let mut channels = listed(false);
        channels.push(json!({
            "id": id(guild.category), "type": CATEGORY, "name": "Channels", "flags": 0,
            "guild_id": id(guild_id), "parent_id": null, "position": 0, "permission_overwrites": [],
        }));
        let own = json!({
            "id": id(guild_id), "name": guild.name, "owner_id": id(BOT + 1), "joined_at": JOINED,
            "preferred_locale": "en-US", "member_count": self.members.len(), "large": false,
            "channels": channels, "threads": listed(true), "unavailable": false,
            "roles": [everyone_role(guild_id)], "members": [self.members.get(&BOT).map(member)],
        });
        Some(merged(guild_settings(), own))
    }

    pub fn channel_json(&self, channel: &Channel) -> Value {
        let shared = json!({
            "id": id(channel.id), "type": channel.kind.code(), "flags": 0,
            "last_message_id": channel.messages.last().copied().map(id),
        });
        let own = match channel.kind {
            ChannelKind::Text { guild } | ChannelKind::Voice { guild } => json!({
                "name": channel.name, "guild_id": id(guild), "position": 0, "topic": null,
                "parent_id": self.guilds.get(&guild).map(|guild| id(guild.category)),
                "nsfw": false, "rate_limit_per_user": 0, "permission_overwrites": [],
            }),
            ChannelKind::Thread { guild, parent }
            | ChannelKind::PrivateThread { guild, parent, .. } => json!({
                "name": channel.name, "guild_id": id(guild), "parent_id": id(parent),
                "owner_id": id(BOT), "rate_limit_per_user": 0, "member_count": 1,
                "message_count": channel.messages.len(),
                "total_message_sent": channel.messages.len(),
                "thread_metadata": {
                    "archived": channel.archived, "locked": channel.locked,
                    "auto_archive_duration": 1440, "archive_timestamp": timestamp(channel.id),
                    "create_timestamp": timestamp(channel.id),
                },
            }),
            ChannelKind::Direct { member } => {
                json!({ "recipients": [self.members.get(&member).map(user)] })
            }
        };
        let mut json = merged(shared, own);
        if let ChannelKind::Voice { .. } = channel.kind {
            json = merged(json, json!({ "bitrate": 64_000, "user_limit": 0, "rtc_region": null }));
        }
        json
    }
}
