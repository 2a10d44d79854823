//! Servers, roles, channels and threads.

use serde_json::{Value, json};

use super::{JOINED, id, merged, timestamp, user};
use crate::sandbox::access::Role;
use crate::sandbox::permissions::{DEFAULT, VIEW_CHANNEL};
use crate::sandbox::world::{Channel, ChannelKind, Member, World};
use crate::sandbox::{BOT, Id};

const CATEGORY: u8 = 4;

pub fn everyone_role(guild: Id) -> Value {
    json!({
        "id": id(guild), "name": "@everyone", "permissions": DEFAULT.to_string(),
        "position": 0, "color": 0, "hoist": false, "managed": false, "mentionable": false,
        "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
        "icon": null, "unicode_emoji": null, "flags": 0,
    })
}

pub fn role(role: &Role) -> Value {
    let own = json!({
        "id": id(role.id), "name": role.name, "permissions": "0", "position": 1,
        "mentionable": role.mentionable,
    });
    merged(everyone_role(role.guild), own)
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
                 afk_channel_id widget_channel_id rules_channel_id \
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
        let roles = self.roles.iter().filter(|role| role.guild == guild_id).map(role);
        let roles: Value = std::iter::once(everyone_role(guild_id)).chain(roles).collect();
        let bot = self.members.get(&BOT).map(|bot| self.member_json(bot, guild_id, None));
        let own = json!({
            "id": id(guild_id), "name": guild.name, "owner_id": id(BOT + 1),
            "joined_at": self.joined_at(guild_id), "system_channel_id": guild.system_channel.map(id),
            "preferred_locale": guild.locale, "member_count": self.members.len(), "large": false,
            "channels": channels, "threads": listed(true), "unavailable": false,
            "roles": roles, "members": [bot],
        });
        Some(merged(guild_settings(), own))
    }

    /// When the bot joined.
    pub fn joined_at(&self, guild: Id) -> String {
        self.guilds.get(&guild).and_then(|it| it.joined).map_or_else(|| JOINED.into(), timestamp)
    }

    fn overwrites(&self, channel: &Channel, guild: Id) -> Vec<Value> {
        let overwrite = |target: Id, allow: u64, deny: u64| {
            let is_member = target != guild && self.role(target).is_none();
            json!({
                "id": id(target), "type": u8::from(is_member),
                "allow": allow.to_string(), "deny": deny.to_string(),
            })
        };
        let (mut overwrites, mut everyone) = (Vec::new(), DEFAULT);
        if let Some(admitted) = &channel.only_for {
            everyone &= !VIEW_CHANNEL;
            overwrites.push(overwrite(guild, 0, VIEW_CHANNEL));
            for &target in admitted.iter().filter(|&&target| target != BOT) {
                overwrites.push(overwrite(target, VIEW_CHANNEL, 0));
            }
        }
        let bot = channel.bot_permissions.unwrap_or(DEFAULT);
        if bot != DEFAULT || everyone != DEFAULT {
            overwrites.push(overwrite(BOT, bot & !everyone, DEFAULT & !bot));
        }
        overwrites
    }

    /// As an interaction has it: the member's permissions stand in place of the overwrites.
    pub fn partial_channel_json(&self, channel: &Channel, member: &Member) -> Value {
        let mut json = self.channel_json(channel);
        if let Some(fields) = json.as_object_mut().filter(|_| channel.guild().is_some()) {
            fields.remove("permission_overwrites");
            json["permissions"] = json!(self.permissions_in(member, channel).to_string());
        }
        json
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
                "nsfw": false, "rate_limit_per_user": 0,
                "permission_overwrites": self.overwrites(channel, guild),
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
