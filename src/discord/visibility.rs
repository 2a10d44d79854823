//! Who can see which channel, worked out from the roles and overwrites that the gateway reports.
//! Whatever it has not reported counts as hidden.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serenity::all::{
    ChannelType, Event, Guild, GuildChannel, PermissionOverwriteType, Permissions,
};

use super::permissions::to_host_a_game;
use crate::club::{ChannelId, GuildId, MemberId, RoleId, Sight};

/// Overwrites of nothing else are not kept.
const KEPT: Permissions = to_host_a_game(false).union(Permissions::CONNECT);

/// For a role or a member, whose ids never collide.
struct Overwrite {
    id: u64,
    allow: Permissions,
    deny: Permissions,
}

struct Channel {
    kind: ChannelType,
    position: u16,
    /// Discord does not tell who may enter it.
    is_age_restricted: bool,
    overwrites: Box<[Overwrite]>,
}

struct Role {
    permissions: Permissions,
    is_mentionable: bool,
}

#[derive(Default)]
struct Server {
    roles: HashMap<RoleId, Role>,
    bot_roles: Vec<RoleId>,
    channels: HashMap<ChannelId, Channel>,
    /// The active public ones, each with its channel.
    threads: HashMap<ChannelId, ChannelId>,
}

pub fn role_ids(roles: &[serenity::all::RoleId]) -> Vec<RoleId> {
    roles.iter().map(|role| RoleId(role.get())).collect()
}

impl Server {
    fn note_role(&mut self, role: &serenity::all::Role) {
        let kept = Role { permissions: role.permissions, is_mentionable: role.mentionable };
        self.roles.insert(RoleId(role.id.get()), kept);
    }

    fn note_channel(&mut self, channel: &GuildChannel) {
        let id = ChannelId(channel.id.get());
        match (channel.kind, channel.parent_id) {
            (ChannelType::Category | ChannelType::PrivateThread, _) => {}
            _ if channel.thread_metadata.is_some_and(|it| it.archived) => {
                self.threads.remove(&id);
            }
            (ChannelType::PublicThread | ChannelType::NewsThread, parent) => {
                self.threads.extend(parent.map(|parent| (id, ChannelId(parent.get()))));
            }
            (kind, _) => {
                let overwrites = channel.permission_overwrites.iter().filter_map(|it| {
                    let id = match it.kind {
                        PermissionOverwriteType::Member(member) => member.get(),
                        PermissionOverwriteType::Role(role) => role.get(),
                        _ => return None,
                    };
                    let (allow, deny) = (it.allow, it.deny);
                    (allow | deny).intersects(KEPT).then_some(Overwrite { id, allow, deny })
                });
                let (position, is_age_restricted) = (channel.position, channel.nsfw);
                let overwrites = overwrites.collect();
                self.channels.insert(id, Channel { kind, position, is_age_restricted, overwrites });
            }
        }
    }

    /// In Discord's order: the roles together, then the overwrites of everyone, the roles and the member.
    fn permissions(
        &self,
        guild: GuildId,
        channel: &Channel,
        member: MemberId,
        roles: &[RoleId],
    ) -> Permissions {
        let everyone = [RoleId(guild.0)];
        let held = everyone.iter().chain(roles).filter_map(|role| self.roles.get(role));
        let mut granted = held.fold(Permissions::empty(), |all, role| all | role.permissions);
        if granted.administrator() {
            return Permissions::all();
        }
        for ids in [&everyone, roles, &[RoleId(member.0)]] {
            let own = channel.overwrites.iter().filter(|it| ids.contains(&RoleId(it.id)));
            granted = own.clone().fold(granted, |granted, it| granted - it.deny);
            granted = own.fold(granted, |granted, it| granted | it.allow);
        }
        granted
    }
}

pub struct Visibility {
    bot: MemberId,
    servers: Mutex<HashMap<GuildId, Server>>,
}

impl Visibility {
    pub fn new(bot: MemberId) -> Self {
        Self { bot, servers: Mutex::default() }
    }

    fn servers(&self) -> MutexGuard<'_, HashMap<GuildId, Server>> {
        self.servers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, guild: serenity::all::GuildId, change: &dyn Fn(&mut Server)) {
        self.servers().get_mut(&GuildId(guild.get())).into_iter().for_each(change);
    }

    fn note_server(&self, guild: &Guild) {
        let bot = guild.members.values().find(|member| member.user.id.get() == self.bot.0);
        let bot_roles = bot.map(|bot| role_ids(&bot.roles)).unwrap_or_default();
        let mut server = Server { bot_roles, ..Server::default() };
        guild.roles.values().for_each(|role| server.note_role(role));
        guild.channels.values().chain(&guild.threads).for_each(|it| server.note_channel(it));
        self.servers().insert(GuildId(guild.id.get()), server);
    }

    pub fn note(&self, event: &Event) {
        let note_channel =
            |it: &GuildChannel| self.change(it.guild_id, &|server| server.note_channel(it));
        let note_role =
            |it: &serenity::all::Role| self.change(it.guild_id, &|server| server.note_role(it));
        match event {
            Event::GuildCreate(event) => self.note_server(&event.guild),
            Event::GuildDelete(event) => {
                self.servers().remove(&GuildId(event.guild.id.get()));
            }
            Event::ChannelCreate(event) => note_channel(&event.channel),
            Event::ChannelUpdate(event) => note_channel(&event.channel),
            Event::ThreadCreate(event) => note_channel(&event.thread),
            Event::ThreadUpdate(event) => note_channel(&event.thread),
            Event::ThreadListSync(event) => event.threads.iter().for_each(note_channel),
            Event::ChannelDelete(event) => self.change(event.channel.guild_id, &|server| {
                let id = ChannelId(event.channel.id.get());
                server.channels.remove(&id);
                server.threads.retain(|_, parent| *parent != id);
            }),
            Event::ThreadDelete(event) => self.change(event.thread.guild_id, &|server| {
                server.threads.remove(&ChannelId(event.thread.id.get()));
            }),
            Event::GuildRoleCreate(event) => note_role(&event.role),
            Event::GuildRoleUpdate(event) => note_role(&event.role),
            Event::GuildRoleDelete(event) => self.change(event.guild_id, &|server| {
                server.roles.remove(&RoleId(event.role_id.get()));
            }),
            Event::GuildMemberUpdate(event) if event.user.id.get() == self.bot.0 => {
                self.change(event.guild_id, &|server| server.bot_roles = role_ids(&event.roles));
            }
            _ => {}
        }
    }

    /// Leaves out where the bot could not show a board. `is_administrator` also holds for a server's owner, who may have no role.
    pub fn sight(
        &self,
        guild: GuildId,
        member: MemberId,
        roles: &[RoleId],
        is_administrator: bool,
    ) -> Sight {
        let servers = self.servers();
        let Some(server) = servers.get(&guild) else { return Sight::new() };
        let sees = |channel: &Channel| {
            let needed = match channel.kind {
                ChannelType::Voice | ChannelType::Stage => {
                    Permissions::VIEW_CHANNEL | Permissions::CONNECT
                }
                _ => Permissions::VIEW_CHANNEL,
            };
            let own = server.permissions(guild, channel, self.bot, &server.bot_roles);
            !channel.is_age_restricted
                && own.contains(Permissions::VIEW_CHANNEL | Permissions::ATTACH_FILES)
                && (is_administrator
                    || server.permissions(guild, channel, member, roles).contains(needed))
        };
        let mut sight: Sight =
            server.channels.iter().filter(|(_, it)| sees(it)).map(|(id, _)| *id).collect();
        for (thread, parent) in &server.threads {
            if sight.contains(parent) {
                sight.insert(*thread);
            }
        }
        sight
    }

    pub fn bot_permissions(&self, guild: GuildId, channel: ChannelId) -> Option<Permissions> {
        let servers = self.servers();
        let server = servers.get(&guild)?;
        Some(server.permissions(guild, server.channels.get(&channel)?, self.bot, &server.bot_roles))
    }

    /// Whether the bot's mention of this role would notify nobody.
    pub fn is_unmentionable(&self, guild: GuildId, role: RoleId) -> bool {
        let servers = self.servers();
        let Some(server) = servers.get(&guild) else { return false };
        let overrides = Permissions::MENTION_EVERYONE | Permissions::ADMINISTRATOR;
        let mut own = server
            .bot_roles
            .iter()
            .copied()
            .chain([RoleId(guild.0)])
            .filter_map(|it| server.roles.get(&it));
        server.roles.get(&role).is_some_and(|role| !role.is_mentionable)
            && !own.any(|own| own.permissions.intersects(overrides))
    }

    /// Where the bot could greet a server, best first: its system channel, then from the top those
    /// in which everyone may write.
    pub fn channels_to_greet(&self, guild: GuildId, system: Option<ChannelId>) -> Vec<ChannelId> {
        const WRITING: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::SEND_MESSAGES);
        let servers = self.servers();
        let Some(server) = servers.get(&guild) else { return Vec::new() };
        let mut ranked = std::collections::BTreeSet::new();
        for (&id, channel) in &server.channels {
            let may_write =
                |member, roles| server.permissions(guild, channel, member, roles).contains(WRITING);
            let is_open = channel.kind == ChannelType::Text && may_write(MemberId(0), &[]);
            if may_write(self.bot, &server.bot_roles) && (Some(id) == system || is_open) {
                ranked.insert((Some(id) != system, channel.position, id));
            }
        }
        ranked.into_iter().map(|(.., id)| id).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overwrites_apply_in_discords_order() {
        const VIEW: Permissions = Permissions::VIEW_CHANNEL;
        let (everyone, staff, muted, ann) = (1, 2, 3, 9);
        let sees = |base, overwrites: &[(u64, bool)], roles: &[u64]| {
            let overwrite = |&(id, allows)| {
                let (allow, deny) = if allows {
                    (VIEW, Permissions::empty())
                } else {
                    (Permissions::empty(), VIEW)
                };
                Overwrite { id, allow, deny }
            };
            let overwrites = overwrites.iter().map(overwrite).collect();
            let channel = Channel {
                kind: ChannelType::Text,
                position: 0,
                is_age_restricted: false,
                overwrites,
            };
            let role = |id, permissions| (RoleId(id), Role { permissions, is_mentionable: false });
            let server = Server {
                roles: [role(everyone, base), role(staff, VIEW)].into(),
                ..Server::default()
            };
            let roles: Vec<_> = roles.iter().copied().map(RoleId).collect();
            server.permissions(GuildId(everyone), &channel, MemberId(ann), &roles).view_channel()
        };
        assert!(sees(VIEW, &[], &[]));
        assert!(
            !sees(Permissions::empty(), &[], &[muted]) && sees(Permissions::empty(), &[], &[staff])
        );
        assert!(!sees(VIEW, &[(everyone, false)], &[staff]));
        assert!(sees(VIEW, &[(everyone, false), (staff, true)], &[staff]));
        assert!(!sees(VIEW, &[(muted, false)], &[staff, muted]));
        assert!(sees(VIEW, &[(staff, true), (muted, false)], &[staff, muted]));
        assert!(!sees(VIEW, &[(ann, false), (staff, true)], &[staff]));
        assert!(sees(Permissions::ADMINISTRATOR, &[(ann, false)], &[]));
    }
}
