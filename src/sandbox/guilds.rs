//! A server's settings, the bot's joining, and the events that tell the bot of changes.

use serde_json::Value;

use super::world::{Guild, Install, World};
use super::{Id, StandIn};

/// The fields that only `GUILD_CREATE` has.
const CREATE_ONLY: &str = "joined_at large unavailable member_count voice_states members channels \
                           threads presences stage_instances guild_scheduled_events \
                           soundboard_sounds";

impl World {
    /// Sends an event, if the bot is in the server.
    pub fn announce(&mut self, guild: Id, event: &'static str, data: &Value) {
        if self.has_bot(guild) {
            self.gateway.dispatch_guild_event(guild, event, data);
        }
    }

    /// The bot hears nothing of a DM, or of a private thread that is closed to it.
    pub fn announce_channel(&mut self, event: &'static str, id: Id) {
        if let Some(channel) = self.channels.get(&id).filter(|channel| self.is_open(channel))
            && let Some(guild) = channel.guild()
        {
            self.announce(guild, event, &self.channel_json(channel));
        }
    }

    /// Has the bot join now, unless it is in the server already.
    pub fn join(&mut self, id: Id) {
        let now = self.ids.next();
        if let Some(guild) = self.guilds.get_mut(&id).filter(|it| it.install != Install::WithBot) {
            (guild.install, guild.joined) = (Install::WithBot, Some(now));
            self.dispatch_guild_create(id);
        }
    }

    fn update_guild(&mut self, id: Id, update: &dyn Fn(&mut Guild)) {
        self.guilds.entry(id).and_modify(update);
        if let Some(Value::Object(mut fields)) = self.guild_json(id) {
            for name in CREATE_ONLY.split(' ') {
                fields.remove(name);
            }
            self.announce(id, "GUILD_UPDATE", &Value::Object(fields));
        }
    }
}

impl StandIn {
    /// Names the channel where Discord announces new members. A new server has none.
    pub fn set_system_channel(&self, guild: Id, channel: Id) {
        self.change(|world| world.update_guild(guild, &|it| it.system_channel = Some(channel)));
    }

    /// Sets a server's language, such as `zh-TW`. A new server has `en-US`.
    pub fn set_guild_locale(&self, guild: Id, locale: &str) {
        self.change(|world| world.update_guild(guild, &|it| it.locale = locale.into()));
    }
}
