//! The stand-in's whole state, behind one lock.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use super::access::Role;
use super::commands::Commands;
use super::gateway::Gateway;
use super::interactions::Interactions;
use super::posting::Nonces;
use super::rate::Buckets;
use super::{Attachment, BOT, Config, Fault, Id, Message, Request, Violation};

/// The bits of Discord's permission sets that matter here.
pub mod permissions {
    pub const ADMINISTRATOR: u64 = 1 << 3;
    pub const MANAGE_CHANNELS: u64 = 1 << 4;
    pub const MANAGE_GUILD: u64 = 1 << 5;
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const EMBED_LINKS: u64 = 1 << 14;
    pub const ATTACH_FILES: u64 = 1 << 15;
    pub const READ_MESSAGE_HISTORY: u64 = 1 << 16;
    pub const MENTION_EVERYONE: u64 = 1 << 17;
    pub const USE_EXTERNAL_EMOJIS: u64 = 1 << 18;
    pub const MANAGE_THREADS: u64 = 1 << 34;
    pub const CREATE_PUBLIC_THREADS: u64 = 1 << 35;
    pub const CREATE_PRIVATE_THREADS: u64 = 1 << 36;
    pub const SEND_MESSAGES_IN_THREADS: u64 = 1 << 38;
    /// What the bot and every member start with.
    pub const DEFAULT: u64 = VIEW_CHANNEL
        | SEND_MESSAGES
        | EMBED_LINKS
        | ATTACH_FILES
        | READ_MESSAGE_HISTORY
        | CREATE_PUBLIC_THREADS
        | SEND_MESSAGES_IN_THREADS;
    /// What an interaction in the bot's DM reports, although the bot can read and post there.
    pub const IN_DM: u64 = ATTACH_FILES | EMBED_LINKS | MENTION_EVERYONE | USE_EXTERNAL_EMOJIS;
}

/// The start of snowflake time, in Unix milliseconds.
pub(super) const EPOCH: u64 = 1_420_070_400_000;

/// Makes snowflakes from the clock, so that a new stand-in reuses none of an old one's.
#[derive(Default)]
pub(super) struct IdGenerator(Id);

impl IdGenerator {
    pub fn next(&mut self) -> Id {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        self.0 = (self.0 + 1).max((now.as_millis() as u64).saturating_sub(EPOCH) << 22);
        self.0
    }
}

/// How much of the application a server has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Install {
    WithBot,
    CommandsOnly,
    Removed,
}

pub(super) struct Guild {
    pub name: String,
    pub install: Install,
    pub category: Id,
    pub channels: Vec<Id>,
    pub system_channel: Option<Id>,
    pub locale: String,
    /// A snowflake of the moment when the bot joined; `None` is long ago.
    pub joined: Option<Id>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ChannelKind {
    Text { guild: Id },
    Voice { guild: Id },
    Thread { guild: Id, parent: Id },
    PrivateThread { guild: Id, parent: Id, has_bot: bool },
    Direct { member: Id },
}

impl ChannelKind {
    /// Discord's number for this type of channel.
    pub fn code(self) -> u8 {
        match self {
            Self::Text { .. } => 0,
            Self::Direct { .. } => 1,
            Self::Voice { .. } => 2,
            Self::Thread { .. } => 11,
            Self::PrivateThread { .. } => 12,
        }
    }
}

pub(super) struct Channel {
    pub id: Id,
    pub name: String,
    pub kind: ChannelKind,
    pub archived: bool,
    pub locked: bool,
    /// With `None`, a thread inherits its channel's, and a channel has the default.
    pub bot_permissions: Option<u64>,
    /// If it is hidden, the roles and members that still see it.
    pub only_for: Option<Vec<Id>>,
    pub messages: BTreeSet<Id>,
}

impl Channel {
    pub fn guild(&self) -> Option<Id> {
        match self.kind {
            ChannelKind::Text { guild }
            | ChannelKind::Voice { guild }
            | ChannelKind::Thread { guild, .. }
            | ChannelKind::PrivateThread { guild, .. } => Some(guild),
            ChannelKind::Direct { .. } => None,
        }
    }

    /// The channel that this is a thread of.
    pub fn parent(&self) -> Option<Id> {
        match self.kind {
            ChannelKind::Thread { parent, .. } | ChannelKind::PrivateThread { parent, .. } => {
                Some(parent)
            }
            _ => None,
        }
    }
}

pub(super) struct Member {
    pub id: Id,
    pub name: String,
    pub bot: bool,
    pub permissions: u64,
    /// The language chosen on the page, if any.
    pub locale: Option<&'static str>,
}

#[derive(Default)]
pub(super) struct World {
    pub config: Config,
    pub url: String,
    /// Grows with every change.
    pub revision: u64,
    pub ids: IdGenerator,
    pub guilds: HashMap<Id, Guild>,
    pub channels: HashMap<Id, Channel>,
    pub members: HashMap<Id, Member>,
    pub roles: Vec<Role>,
    pub messages: HashMap<Id, Arc<Message>>,
    pub uploads: BTreeMap<Id, Attachment>,
    pub emojis: super::emojis::Emojis,
    pub commands: Commands,
    /// Where interactions go in place of the gateway.
    pub interactions_endpoint: Option<String>,
    pub interactions: Interactions,
    pub nonces: Nonces,
    pub gateway: Gateway,
    pub buckets: Buckets,
    pub faults: Vec<Fault>,
    /// Bytes a second, if uploads take time.
    pub upload_rate: Option<u32>,
    /// Old messages that may be edited no more.
    pub out_of_edits: BTreeSet<Id>,
    pub holds: super::hold::Holds,
    pub violations: Vec<Violation>,
    pub requests: VecDeque<Request>,
}

impl World {
    pub fn new(config: Config, url: String) -> Self {
        let mut world = Self { config, url, ..Self::default() };
        world.add_member(BOT, super::wire::BOT_NAME, true);
        world
    }

    pub fn is_ready(&self) -> bool {
        self.gateway.all_shards_connected() && self.commands.any()
    }

    /// An id that puts successive servers on successive shards.
    pub fn next_guild_id(&mut self) -> Id {
        let shards = u64::from(self.config.shards.max(1));
        let wanted = self.guilds.len() as u64 % shards;
        let ahead = (wanted + shards - (self.ids.next() >> 22) % shards) % shards;
        self.ids.0 += ahead << 22;
        self.ids.0
    }

    pub fn add_guild(&mut self, id: Id, name: &str, install: Install) {
        let guild = Guild {
            name: name.into(),
            install,
            category: self.ids.next(),
            channels: Vec::new(),
            system_channel: None,
            locale: "en-US".into(),
            joined: None,
        };
        self.guilds.insert(id, guild);
        self.dispatch_guild_create(id);
    }

    pub fn dispatch_guild_create(&mut self, id: Id) {
        if let Some(guild) = self.guild_json(id).filter(|_| self.has_bot(id)) {
            self.gateway.dispatch_guild_event(id, "GUILD_CREATE", &guild);
        }
    }

    pub fn add_channel(&mut self, id: Id, name: &str, kind: ChannelKind) {
        let channel = Channel {
            id,
            name: name.into(),
            kind,
            archived: false,
            locked: false,
            bot_permissions: None,
            only_for: None,
            messages: BTreeSet::new(),
        };
        if let Some(guild) = channel.guild().and_then(|guild| self.guilds.get_mut(&guild)) {
            guild.channels.push(id);
        }
        self.channels.insert(id, channel);
    }

    pub fn add_member(&mut self, id: Id, name: &str, bot: bool) {
        let member =
            Member { id, name: name.into(), bot, permissions: permissions::DEFAULT, locale: None };
        self.members.insert(id, member);
    }

    pub fn guild_of(&self, channel: Id) -> Option<Id> {
        self.channels.get(&channel)?.guild()
    }

    pub fn install(&self, guild: Id) -> Install {
        self.guilds.get(&guild).map_or(Install::Removed, |guild| guild.install)
    }

    pub fn has_bot(&self, guild: Id) -> bool {
        self.install(guild) == Install::WithBot
    }

    /// What an interaction reports, and what its token may do. With no bot user, those of `@everyone`.
    pub fn app_permissions(&self, channel: &Channel) -> u64 {
        let inherited = || self.channels.get(&channel.parent()?)?.bot_permissions;
        match channel.guild().map(|guild| self.install(guild)) {
            None => permissions::IN_DM,
            Some(Install::Removed) => 0,
            Some(_) => channel.bot_permissions.or_else(inherited).unwrap_or(permissions::DEFAULT),
        }
    }

    /// What the bot's own token may do.
    pub fn bot_permissions(&self, channel: &Channel) -> u64 {
        match channel.guild() {
            None => permissions::DEFAULT,
            Some(guild) if self.has_bot(guild) && self.is_open(channel) => {
                self.app_permissions(channel)
            }
            Some(_) => 0,
        }
    }

    /// False for a private thread that is closed to the bot, whatever else it is allowed.
    pub fn is_open(&self, channel: &Channel) -> bool {
        !matches!(channel.kind, ChannelKind::PrivateThread { has_bot: false, .. })
            || self.app_permissions(channel) & permissions::MANAGE_THREADS != 0
    }

    pub fn messages_in(&self, channel: Id) -> impl DoubleEndedIterator<Item = &Arc<Message>> {
        let ids = self.channels.get(&channel).into_iter().flat_map(|channel| &channel.messages);
        ids.filter_map(|id| self.messages.get(id))
    }

    pub fn store(&mut self, message: Message) -> Arc<Message> {
        if let Some(channel) = self.channels.get_mut(&message.channel) {
            channel.messages.insert(message.id);
        }
        let message = Arc::new(message);
        self.messages.insert(message.id, Arc::clone(&message));
        message
    }

    pub fn remove_message(&mut self, id: Id) {
        if let Some(message) = self.messages.remove(&id)
            && let Some(channel) = self.channels.get_mut(&message.channel)
        {
            channel.messages.remove(&id);
        }
    }

    pub fn record_violation(&mut self, violation: Violation) {
        if self.violations.len() < 1000 {
            self.violations.push(violation);
        }
    }
}
