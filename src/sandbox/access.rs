//! Roles, and who can see a channel.

use serde_json::json;

use super::permissions::{ADMINISTRATOR, MENTION_EVERYONE, VIEW_CHANNEL};
use super::world::{Channel, ChannelKind, Member, World};
use super::{Id, StandIn, wire};

/// A role grants no permission of its own, but a hidden channel can be open to it.
pub(super) struct Role {
    pub id: Id,
    pub guild: Id,
    pub name: String,
    pub mentionable: bool,
    pub members: Vec<Id>,
}

impl World {
    pub fn role(&self, id: Id) -> Option<&Role> {
        self.roles.iter().find(|role| role.id == id)
    }

    pub fn add_role(&mut self, id: Id, guild: Id, name: &str) {
        let role = Role { id, guild, name: name.into(), mentionable: true, members: Vec::new() };
        self.roles.push(role);
        self.announce_role("GUILD_ROLE_CREATE", id);
    }

    fn announce_role(&mut self, event: &'static str, id: Id) {
        if let Some(role) = self.role(id) {
            let data = json!({ "guild_id": wire::id(role.guild), "role": wire::role(role) });
            self.announce(role.guild, event, &data);
        }
    }

    /// Whether the bot's mention of a role in this channel notifies, given that it is allowed.
    pub fn can_ping(&self, role: Id, channel: &Channel) -> bool {
        let pings_any = self.app_permissions(channel) & (MENTION_EVERYONE | ADMINISTRATOR) != 0;
        let role = self.role(role).filter(|role| Some(role.guild) == channel.guild());
        role.is_some_and(|role| role.mentionable || pings_any)
    }

    /// A thread is as visible as its channel. Every member counts as invited to a private one.
    pub fn can_see(&self, member: &Member, channel: &Channel) -> bool {
        if let ChannelKind::Direct { member: owner } = channel.kind {
            return owner == member.id;
        }
        let channel = channel.parent().and_then(|id| self.channels.get(&id)).unwrap_or(channel);
        let admits = |&id: &Id| {
            id == member.id || self.role(id).is_some_and(|role| role.members.contains(&member.id))
        };
        member.permissions & ADMINISTRATOR != 0
            || channel.only_for.as_ref().is_none_or(|admitted| admitted.iter().any(admits))
    }

    /// A member's permissions after the channel's overwrites.
    pub fn permissions_in(&self, member: &Member, channel: &Channel) -> u64 {
        member.permissions & if self.can_see(member, channel) { u64::MAX } else { !VIEW_CHANNEL }
    }

    fn restrict(&mut self, id: Id, only_for: Option<Vec<Id>>) {
        if let Some(channel) = self.channels.get_mut(&id).filter(|it| it.parent().is_none()) {
            channel.only_for = only_for;
            self.announce_channel("CHANNEL_UPDATE", id);
        }
    }
}

impl StandIn {
    /// Adds a role that anyone may mention.
    pub fn add_role(&self, guild: Id, name: &str) -> Id {
        self.change(|world| {
            let id = world.ids.next();
            world.add_role(id, guild, name);
            id
        })
    }

    /// A role that is not mentionable is notified only if the bot has Mention Everyone.
    pub fn set_mentionable(&self, role: Id, mentionable: bool) {
        self.change(|world| {
            if let Some(role) = world.roles.iter_mut().find(|it| it.id == role) {
                role.mentionable = mentionable;
            }
            world.announce_role("GUILD_ROLE_UPDATE", role);
        });
    }

    /// Without a privileged intent, the bot learns of it only from the member's interactions.
    pub fn give_role(&self, member: Id, role: Id) {
        self.change(|world| {
            if let Some(role) = world.roles.iter_mut().find(|it| it.id == role) {
                role.members.push(member);
            }
        });
    }

    /// Hides a channel and its threads from all but the bot, administrators, and these roles and
    /// members.
    pub fn hide_channel(&self, channel: Id, except: &[Id]) {
        self.change(|world| world.restrict(channel, Some(except.to_vec())));
    }

    /// Lets everyone see a channel again.
    pub fn show_channel(&self, channel: Id) {
        self.change(|world| world.restrict(channel, None));
    }
}
