//! A stand-in for Discord's gateway and REST API, on loopback only.
//!
//! It knows nothing of the bot or its games. Start one, point the bot at [`StandIn::url`] with
//! [`StandIn::token`], and act as members through an [`Actor`]. Whatever breaks one of Discord's
//! documented limits is refused, and kept as a [`Violation`].

mod access;
mod actor;
mod answer;
mod application;
mod command_input;
mod command_limits;
mod commands;
mod config;
mod draft;
mod emojis;
mod error;
mod faults;
mod files;
mod gateway;
mod guilds;
mod hold;
mod interactions;
mod limits;
mod message;
mod page;
mod page_server;
mod payload;
mod pickers;
mod posting;
mod rate;
mod rest;
mod route;
mod server;
mod session_starts;
mod threads;
mod wire;
mod world;

use std::io;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::Notify;

pub use actor::Actor;
pub use answer::{Answer, Response};
pub use config::{Check, Config};
pub use error::{Violation, ViolationKind};
pub use faults::{Effect, Fault, GatewayHang};
pub use interactions::Suggestion;
pub use message::{Attachment, Control, Embed, Message, Origin, Row, SelectOption};
pub use page_server::{join_afresh, open};
pub use rate::RateLimits;
pub use rest::Request;
pub use route::Route;
pub use world::permissions;
use world::{ChannelKind, Install, World};

/// A snowflake: the id of a server, channel, member, message or interaction.
pub type Id = u64;

/// The id of the bot's user, and of its application.
pub const BOT: Id = 900_000_000_000_000_001;

/// How long to wait for a bot to connect; generous, since test machines can be very busy.
const READY_TIMEOUT: Duration = Duration::from_mins(1);

/// A wait ended before its condition held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("timed out waiting for the bot")]
pub struct TimedOut;

/// A handle on a stand-in, which serves until its runtime ends. Clones share it.
#[derive(Clone)]
pub struct StandIn(Arc<Shared>);

struct Shared {
    url: String,
    config: Config,
    world: Mutex<World>,
    changed: Notify,
}

impl StandIn {
    /// Starts serving, with no servers or members yet.
    pub async fn start(config: Config) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, config.port)).await?;
        let url = format!("http://{}", listener.local_addr()?);
        let world = Mutex::new(World::new(config.clone(), url.clone()));
        let stand_in = Self(Arc::new(Shared { url, config, world, changed: Notify::new() }));
        tokio::spawn(server::serve(listener, stand_in.clone()));
        Ok(stand_in)
    }

    /// The value for `DISCORD_API_URL`, such as `http://127.0.0.1:40123`.
    pub fn url(&self) -> &str {
        &self.0.url
    }

    /// The only bot token that is accepted.
    pub fn token(&self) -> &str {
        &self.0.config.token
    }

    /// Adds a server that the bot joined long ago.
    pub fn add_guild(&self, name: &str) -> Id {
        self.add_guild_with(name, Install::WithBot)
    }

    /// Adds a server that has the application's commands, but not its bot user.
    pub fn add_guild_without_bot(&self, name: &str) -> Id {
        self.add_guild_with(name, Install::CommandsOnly)
    }

    /// Adds a voice channel, which has a chat but no threads.
    pub fn add_voice_channel(&self, guild: Id, name: &str) -> Id {
        self.add_channel_of_kind(name, ChannelKind::Voice { guild })
    }

    /// Adds a text channel, under the server's one category.
    pub fn add_channel(&self, guild: Id, name: &str) -> Id {
        self.add_channel_of_kind(name, ChannelKind::Text { guild })
    }

    /// Adds a public thread to a channel.
    pub fn add_thread(&self, channel: Id, name: &str) -> Id {
        let guild = self.world().guild_of(channel).unwrap_or(channel);
        self.add_channel_of_kind(name, ChannelKind::Thread { guild, parent: channel })
    }

    /// Adds an ordinary member, who belongs to every server.
    pub fn add_member(&self, name: &str) -> Id {
        self.add_user(name, false)
    }

    /// Adds a member that is another bot.
    pub fn add_bot_member(&self, name: &str) -> Id {
        self.add_user(name, true)
    }

    /// Adds an empty message of the bot's, as if an earlier run had posted it.
    pub fn add_message(&self, channel: Id, id: Id) -> Arc<Message> {
        self.change(|world| world.store(Message { id, channel, ..Message::default() }))
    }

    /// Gives a member further [`permissions`] everywhere.
    pub fn grant(&self, member: Id, permissions: u64) {
        if let Some(member) = self.world().members.get_mut(&member) {
            member.permissions |= permissions;
        }
    }

    /// A member in a channel or thread.
    pub fn actor(&self, member: Id, channel: Id) -> Actor {
        Actor::new(self.clone(), member, channel)
    }

    /// A member in their one private conversation with the bot.
    pub fn dm(&self, member: Id) -> Actor {
        let kind = ChannelKind::Direct { member };
        let known = self.world().channels.values().find(|it| it.kind == kind).map(|it| it.id);
        self.actor(member, known.unwrap_or_else(|| self.add_channel_of_kind("direct", kind)))
    }

    /// Waits until every shard is connected and commands are registered.
    pub async fn wait_ready(&self) -> Result<(), TimedOut> {
        self.wait_until(|this| this.world().is_ready(), READY_TIMEOUT).await
    }

    /// How many times a bot has identified.
    pub fn identifies(&self) -> u64 {
        self.world().gateway.identifies
    }

    /// How many gateway connections are up, over all shards.
    pub fn connections(&self) -> usize {
        self.world().gateway.connected().count()
    }

    /// How many times a bot has resumed.
    pub fn resumes(&self) -> u64 {
        self.world().gateway.resumes
    }

    /// Waits for a restarted bot. `identifies` is [`Self::identifies`] from before the restart.
    pub async fn wait_ready_after(&self, identifies: u64) -> Result<(), TimedOut> {
        self.wait_until(|this| this.identifies() > identifies, READY_TIMEOUT).await?;
        self.wait_ready().await
    }

    /// Waits until `condition` holds. It is checked again after each change to the stand-in.
    pub async fn wait_until(
        &self,
        mut condition: impl FnMut(&Self) -> bool,
        timeout: Duration,
    ) -> Result<(), TimedOut> {
        self.wait_for(|this| condition(this).then_some(()), timeout).await
    }

    /// Waits until `find` returns a value.
    pub async fn wait_for<T>(
        &self,
        mut find: impl FnMut(&Self) -> Option<T>,
        timeout: Duration,
    ) -> Result<T, TimedOut> {
        let search = async {
            loop {
                // Created before the check, so that a change in between is not missed.
                let changed = self.0.changed.notified();
                if let Some(found) = find(self) {
                    return found;
                }
                changed.await;
            }
        };
        tokio::time::timeout(timeout, search).await.map_err(|_| TimedOut)
    }

    /// A channel's messages, private ones included, oldest first.
    pub fn messages(&self, channel: Id) -> Vec<Arc<Message>> {
        self.world().messages_in(channel).cloned().collect()
    }

    /// A message as it is now, unless it was deleted.
    pub fn message(&self, id: Id) -> Option<Arc<Message>> {
        self.world().messages.get(&id).cloned()
    }

    /// The commands that a server sees, or with `None` the global ones, as Discord's JSON.
    pub fn commands(&self, guild: Option<Id>) -> Vec<Value> {
        self.world().commands.offered(guild).cloned().collect()
    }

    /// The violations so far, up to the first thousand.
    pub fn violations(&self) -> Vec<Violation> {
        self.world().violations.clone()
    }

    /// Returns the violations and forgets them.
    pub fn take_violations(&self) -> Vec<Violation> {
        self.change(|world| std::mem::take(&mut world.violations))
    }

    /// The latest 10,000 REST requests, oldest first, if [`Config::keep_transcript`] is set.
    pub fn requests(&self) -> Vec<Request> {
        self.world().requests.iter().cloned().collect()
    }

    /// How many requests went past a rate limit. Injected 429s are not counted.
    pub fn rate_limited(&self) -> u64 {
        self.world().buckets.refused
    }

    fn add_guild_with(&self, name: &str, install: Install) -> Id {
        self.change(|world| {
            let id = world.next_guild_id();
            world.add_guild(id, name, install);
            id
        })
    }

    fn add_channel_of_kind(&self, name: &str, kind: ChannelKind) -> Id {
        self.change(|world| {
            let id = world.ids.next();
            world.add_channel(id, name, kind);
            let is_thread = world.channels[&id].parent().is_some();
            world.announce_channel(if is_thread { "THREAD_CREATE" } else { "CHANNEL_CREATE" }, id);
            id
        })
    }

    fn add_user(&self, name: &str, bot: bool) -> Id {
        self.change(|world| {
            let id = world.ids.next();
            world.add_member(id, name, bot);
            id
        })
    }

    fn world(&self) -> MutexGuard<'_, World> {
        self.0.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state, and wakes the callers of [`Self::wait_for`].
    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let mut world = self.world();
        let result = change(&mut world);
        world.revision += 1;
        drop(world);
        self.0.changed.notify_waiters();
        result
    }
}
