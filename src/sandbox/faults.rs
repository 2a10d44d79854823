//! Fault injection: failures on Discord's side that a test can ask for.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;

use super::world::{Install, World};
use super::{Id, Route, StandIn, wire};

/// What happens to a request that matches a fault.
#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// It is refused with this HTTP status and Discord error code.
    Fail { status: u16, code: u32 },
    /// It gets a 429 that asks for this wait.
    RateLimit(Duration),
    /// The same, from the global limit.
    GlobalRateLimit(Duration),
    /// It waits for [`StandIn::release`], and then meets the next fault, if there is one.
    Hold,
    /// It is neither handled nor answered.
    Hang,
    /// It is handled, but answered with this HTTP status.
    ApplyThenFail(u16),
    /// It is handled, but never answered.
    ApplyThenHang,
}

/// Where a new connection to the gateway hangs. It stays open until the bot closes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GatewayHang {
    /// The request for a WebSocket is never answered.
    Handshake,
    BeforeHello,
    /// Heartbeats are acknowledged, but Identify and Resume get no answer.
    BeforeSession,
}

/// An effect and the requests that it applies to: by default all, until the faults are cleared.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    effect: Effect,
    route: Option<Route>,
    channel: Option<Id>,
    remaining: Option<u32>,
}

impl Fault {
    pub fn on(route: Route, effect: Effect) -> Self {
        Self { route: Some(route), ..Self::on_any(effect) }
    }

    pub fn on_any(effect: Effect) -> Self {
        Self { effect, route: None, channel: None, remaining: None }
    }

    /// Only requests about this channel, its interactions included.
    #[must_use]
    pub fn in_channel(self, channel: Id) -> Self {
        Self { channel: Some(channel), ..self }
    }

    /// Only the next `count` requests.
    #[must_use]
    pub fn times(self, count: u32) -> Self {
        Self { remaining: Some(count), ..self }
    }
}

impl World {
    /// The effect of the oldest fault that matches a request, which uses up one of its `times`.
    pub fn take_fault(&mut self, route: Route, channel: Option<Id>) -> Option<Effect> {
        self.faults.retain(|fault| fault.remaining != Some(0));
        let fault = self.faults.iter_mut().find(|fault| {
            fault.route.is_none_or(|own| own == route)
                && fault.channel.is_none_or(|own| Some(own) == channel)
        })?;
        fault.remaining = fault.remaining.map(|count| count - 1);
        Some(fault.effect)
    }

    fn remove_channel(&mut self, id: Id) {
        let threads = self.threads_of(id);
        let Some(channel) = self.channels.remove(&id) else { return };
        for message in &channel.messages {
            self.messages.remove(message);
        }
        if let Some(guild) = channel.guild() {
            let event = if channel.parent().is_some() { "THREAD_DELETE" } else { "CHANNEL_DELETE" };
            self.gateway.dispatch_guild_event(guild, event, &self.channel_json(&channel));
        }
        for thread in threads {
            self.remove_channel(thread);
        }
    }
}

impl StandIn {
    pub fn inject(&self, fault: Fault) {
        self.world().faults.push(fault);
    }

    /// Removes all faults. Requests that already hang keep hanging.
    pub fn clear_faults(&self) {
        self.world().faults.clear();
    }

    /// Changes [`Config::deadline`](super::Config::deadline), for a test of slow answers.
    pub fn set_deadline(&self, deadline: Duration) {
        self.world().config.deadline = deadline;
    }

    /// Expires an interaction's token, as Discord does after 15 minutes.
    pub fn expire_token(&self, interaction: Id) {
        if let Some(interaction) = self.world().interactions.by_id.get_mut(&interaction) {
            interaction.expired = true;
            interaction.hit_by_fault = true;
        }
    }

    /// Closes every gateway connection. Unless `resumable`, the bot has to identify again.
    pub fn drop_gateway(&self, resumable: bool) {
        self.change(|world| world.gateway.disconnect(resumable));
    }

    /// Refuses new gateway connections for a while; a zero duration ends that.
    pub fn refuse_gateway(&self, duration: Duration) {
        self.world().gateway.closed_until = Instant::now().checked_add(duration);
    }

    /// Closes every session with this code, and each new one as it identifies.
    pub fn refuse_sessions(&self, code: u16) {
        self.change(|world| world.gateway.refuse_sessions(code));
    }

    /// Counts a first response's files against its deadline, at this many bytes a second.
    pub fn set_upload_rate(&self, rate: u32) {
        self.world().upload_rate = Some(rate);
    }

    /// Refuses further edits of a message, as Discord does after too many of an old one.
    pub fn use_up_edits(&self, message: Id) {
        self.world().out_of_edits.insert(message);
    }

    /// Removes an account, so that its name can no longer be looked up.
    pub fn delete_member(&self, member: Id) {
        self.change(|world| world.members.remove(&member));
    }

    /// Has each of the next gateway connections hang in one of these ways.
    pub fn hang_gateway(&self, hangs: &[GatewayHang]) {
        self.world().gateway.hangs.extend(hangs);
    }

    /// The connections of a server's shard stay open, but carry nothing from now on.
    pub fn silence_gateway(&self, guild: Id) {
        self.change(|world| world.gateway.silence(guild));
    }

    /// How many gateway connections are open, hung ones included. A change wakes no waiter.
    pub fn gateway_sockets(&self) -> usize {
        Arc::strong_count(&self.world().gateway.sockets) - 1
    }

    /// Announces a server as during an outage, with no channels.
    pub fn announce_unavailable(&self, guild: Id) {
        self.change(|world| {
            let Some(mut data) = world.guild_json(guild) else { return };
            data["unavailable"] = json!(true);
            data["channels"] = json!([]);
            data["threads"] = json!([]);
            world.gateway.dispatch_guild_event(guild, "GUILD_CREATE", &data);
        });
    }

    /// Sends a recent interaction again. Returns whether a session still had it.
    pub fn redeliver(&self, interaction: Id) -> bool {
        self.world().gateway.redeliver(interaction)
    }

    /// Deletes a message, as a moderator would.
    pub fn delete_message(&self, message: Id) {
        self.change(|world| world.remove_message(message));
    }

    /// Deletes a thread, or a channel with its threads.
    pub fn delete_channel(&self, channel: Id) {
        self.change(|world| world.remove_channel(channel));
    }

    /// Archives a thread. A new message unarchives it, unless it is `locked`.
    pub fn archive_thread(&self, thread: Id, locked: bool) {
        self.change(|world| {
            let Some(channel) = world.channels.get_mut(&thread) else { return };
            (channel.archived, channel.locked) = (true, locked);
            if let Some(guild) = channel.guild() {
                let thread = world.channel_json(&world.channels[&thread]);
                world.gateway.dispatch_guild_event(guild, "THREAD_UPDATE", &thread);
            }
        });
    }

    /// Sets the bot's [`permissions`](super::permissions) in a channel and its threads.
    pub fn set_bot_permissions(&self, channel: Id, permissions: u64) {
        self.change(|world| {
            let Some(place) = world.channels.get_mut(&channel) else { return };
            place.bot_permissions = Some(permissions);
            if place.parent().is_none() {
                world.announce_channel("CHANNEL_UPDATE", channel);
            }
        });
    }

    /// Removes the bot from a server.
    pub fn remove_bot(&self, guild: Id) {
        self.change(|world| {
            world.guilds.entry(guild).and_modify(|guild| guild.install = Install::Removed);
            world.gateway.dispatch_guild_event(
                guild,
                "GUILD_DELETE",
                &json!({ "id": wire::id(guild) }),
            );
        });
    }

    /// Tells the bot that a server is in an outage. Its requests there still work.
    pub fn begin_outage(&self, guild: Id) {
        let data = json!({ "id": wire::id(guild), "unavailable": true });
        self.change(|world| world.gateway.dispatch_guild_event(guild, "GUILD_DELETE", &data));
    }

    /// Puts the bot in a server that lacks it. Unlike [`Self::invite_bot`], it keeps `joined_at`.
    pub fn restore_bot(&self, guild: Id) {
        self.change(|world| {
            world.guilds.entry(guild).and_modify(|guild| guild.install = Install::WithBot);
            world.dispatch_guild_create(guild);
        });
    }
}
