//! Users, members and the application.

use serde_json::{Value, json};

use super::{JOINED, id, merged};
use crate::sandbox::world::{Member, World};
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

/// As an interaction's `resolved` has it.
pub fn partial_member(member: &Member) -> Value {
    json!({
        "nick": null, "avatar": null, "banner": null, "roles": [], "flags": 0, "pending": false,
        "joined_at": JOINED, "premium_since": null, "communication_disabled_until": null,
        "permissions": member.permissions.to_string(),
    })
}

pub fn member(member: &Member) -> Value {
    merged(partial_member(member), json!({ "user": user(member), "deaf": false, "mute": false }))
}

impl World {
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
