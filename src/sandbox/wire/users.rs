//! Users, members and the application.

use serde_json::{Value, json};

use super::{JOINED, id, merged};
use crate::sandbox::world::{Channel, Member, World};
use crate::sandbox::{BOT, Id};

pub const BOT_NAME: &str = env!("CARGO_PKG_NAME");
const OWNER: Id = BOT + 1;

fn account(user: Id, username: &str, global_name: Option<&str>) -> Value {
    json!({
        "id": id(user), "username": username, "global_name": global_name, "discriminator": "0",
        "avatar": null, "avatar_decoration_data": null, "collectibles": null,
        "primary_guild": null, "public_flags": 0, "flags": 0,
    })
}

fn bot_account(user: Id, name: &str) -> Value {
    merged(account(user, name, None), json!({ "bot": true, "discriminator": "0417" }))
}

pub fn bot() -> Value {
    bot_account(BOT, BOT_NAME)
}

/// The bot as it sees itself.
pub fn current_user() -> Value {
    let private =
        json!({ "mfa_enabled": false, "locale": "en-US", "verified": true, "email": null });
    merged(bot(), private)
}

pub fn user(member: &Member) -> Value {
    if member.bot {
        return bot_account(member.id, &member.name);
    }
    account(member.id, &member.name.to_lowercase(), Some(&member.name))
}

impl World {
    /// With `permissions` if it is for an interaction in a channel.
    fn partial_member_json(&self, member: &Member, guild: Id, place: Option<&Channel>) -> Value {
        let roles = self.roles.iter().filter(|it| it.guild == guild);
        let roles = roles.filter(|it| it.members.contains(&member.id)).map(|it| id(it.id));
        let joined_at = if member.id == BOT { self.joined_at(guild) } else { JOINED.into() };
        let mut json = json!({
            "nick": null, "avatar": null, "banner": null, "roles": roles.collect::<Value>(),
            "flags": 0, "pending": false, "joined_at": joined_at, "premium_since": null,
            "communication_disabled_until": null,
        });
        if let Some(channel) = place {
            json["permissions"] = json!(self.permissions_in(member, channel).to_string());
        }
        json
    }

    pub fn member_json(&self, member: &Member, guild: Id, place: Option<&Channel>) -> Value {
        let own = json!({ "user": user(member), "deaf": false, "mute": false });
        merged(self.partial_member_json(member, guild, place), own)
    }

    /// Adds a user to an interaction's `resolved`, and in a server their membership too.
    pub fn resolve_member(&self, member: &Member, place: &Channel, resolved: &mut Value) {
        resolved["users"][member.id.to_string()] = user(member);
        if let Some(guild) = place.guild() {
            resolved["members"][member.id.to_string()] =
                self.partial_member_json(member, guild, Some(place));
        }
    }

    pub fn application_json(&self) -> Value {
        let public = json!({
            "id": id(BOT), "name": BOT_NAME, "icon": null, "description": "", "type": null,
            "bot": bot(), "bot_public": true, "bot_require_code_grant": false,
            "verify_key": "0".repeat(64), "flags": 0, "flags_new": "0",
        });
        let private = json!({
            "owner": account(OWNER, "owner", None), "team": null, "redirect_uris": [],
            "interactions_endpoint_url": self.interactions_endpoint,
            "role_connections_verification_url": null, "explicit_content_filter": 0,
            "approximate_guild_count": self.guilds.len(), "approximate_user_install_count": 0,
            "approximate_user_authorization_count": 0, "eligible_oauth2_scopes": [],
        });
        merged(public, private)
    }
}
