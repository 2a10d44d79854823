//! Public threads that the bot starts from a message.

use serde::Deserialize;
use serde_json::{Value, json};

use super::error::ApiError;
use super::permissions::CREATE_PUBLIC_THREADS;
use super::world::{Channel, ChannelKind, World};
use super::{Id, StandIn, limits};

const ARCHIVE_MINUTES: [u32; 4] = [60, 1440, 4320, 10080];

#[derive(Deserialize)]
pub(super) struct NewThread {
    name: String,
    auto_archive_duration: Option<u32>,
}

impl World {
    /// The thread takes its message's id.
    pub fn start_thread(&mut self, parent: Id, id: Id, new: &NewThread) -> Result<Value, ApiError> {
        limits::length("a thread's name", new.name.trim(), 1..=100)?;
        limits::require(
            new.auto_archive_duration.is_none_or(|minutes| ARCHIVE_MINUTES.contains(&minutes)),
            "auto_archive_duration is not 60, 1440, 4320 or 10080",
        )?;
        let channel = self.visible_channel(parent)?;
        let ChannelKind::Text { guild } = channel.kind else {
            return Err(ApiError::WRONG_CHANNEL_TYPE);
        };
        self.require_permissions(channel, CREATE_PUBLIC_THREADS)?;
        self.public_message(parent, id)?;
        if self.channels.contains_key(&id) {
            return Err(ApiError::THREAD_EXISTS);
        }
        self.add_channel(id, &new.name, ChannelKind::Thread { guild, parent });
        let mut thread = self.channel_json(&self.channels[&id]);
        thread["newly_created"] = json!(true);
        self.gateway.dispatch_guild_event(guild, "THREAD_CREATE", &thread);
        Ok(thread)
    }

    pub fn threads_of(&self, channel: Id) -> Vec<Id> {
        let guild = self.guild_of(channel).and_then(|guild| self.guilds.get(&guild));
        let channels = guild.into_iter().flat_map(|guild| &guild.channels);
        let is_child = |id: &Id| self.channels.get(id).and_then(Channel::parent) == Some(channel);
        channels.copied().filter(is_child).collect()
    }
}

impl StandIn {
    /// A channel's threads, oldest first.
    pub fn threads(&self, channel: Id) -> Vec<Id> {
        self.world().threads_of(channel)
    }

    /// The name of a channel or thread, unless it was deleted.
    pub fn channel_name(&self, channel: Id) -> Option<String> {
        self.world().channels.get(&channel).map(|channel| channel.name.clone())
    }
}
