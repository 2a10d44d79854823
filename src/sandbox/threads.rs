//! Threads, public and private.

use serde::Deserialize;
use serde_json::{Value, json};

use super::error::ApiError;
use super::permissions::{CREATE_PRIVATE_THREADS, CREATE_PUBLIC_THREADS};
use super::world::{Channel, ChannelKind, World};
use super::{Id, StandIn, limits};

const ARCHIVE_MINUTES: [u32; 4] = [60, 1440, 4320, 10080];

#[derive(Deserialize)]
pub(super) struct NewThread {
    name: String,
    auto_archive_duration: Option<u32>,
    #[serde(rename = "type")]
    kind: Option<u8>,
}

impl World {
    /// One under a message is public, and takes its id. Any other is private unless its type says so.
    pub fn start_thread(
        &mut self,
        parent: Id,
        message: Option<Id>,
        new: &NewThread,
    ) -> Result<Value, ApiError> {
        limits::length("a thread's name", new.name.trim(), 1..=100)?;
        limits::require(
            new.auto_archive_duration.is_none_or(|minutes| ARCHIVE_MINUTES.contains(&minutes)),
            "auto_archive_duration is not 60, 1440, 4320 or 10080",
        )?;
        let channel = self.visible_channel(parent)?;
        let ChannelKind::Text { guild } = channel.kind else {
            return Err(ApiError::WRONG_CHANNEL_TYPE);
        };
        let public = ChannelKind::Thread { guild, parent };
        let (kind, permission) = if message.is_some() || new.kind == Some(public.code()) {
            (public, CREATE_PUBLIC_THREADS)
        } else {
            (ChannelKind::PrivateThread { guild, parent, has_bot: true }, CREATE_PRIVATE_THREADS)
        };
        self.require_permissions(channel, permission)?;
        let id = match message {
            Some(message) => self.public_message(parent, message)?.id,
            None => self.ids.next(),
        };
        if self.channels.contains_key(&id) {
            return Err(ApiError::THREAD_EXISTS);
        }
        self.add_channel(id, &new.name, kind);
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
    /// Adds a private thread that the bot is not in. Its interactions arrive all the same.
    pub fn add_private_thread(&self, parent: Id, name: &str) -> Id {
        let guild = self.world().guild_of(parent).unwrap_or(parent);
        self.add_channel_of_kind(name, ChannelKind::PrivateThread { guild, parent, has_bot: false })
    }

    /// Has the bot join a server that lacks it, or a private thread, as a mention there does.
    pub fn invite_bot(&self, place: Id) {
        self.change(|world| match world.channels.get_mut(&place).map(|it| &mut it.kind) {
            Some(ChannelKind::PrivateThread { has_bot, .. }) => {
                *has_bot = true;
                world.announce_channel("THREAD_CREATE", place);
            }
            _ => world.join(place),
        });
    }

    /// A channel's threads, oldest first.
    pub fn threads(&self, channel: Id) -> Vec<Id> {
        self.world().threads_of(channel)
    }

    /// The name of a channel or thread, unless it was deleted.
    pub fn channel_name(&self, channel: Id) -> Option<String> {
        self.world().channels.get(&channel).map(|channel| channel.name.clone())
    }
}
