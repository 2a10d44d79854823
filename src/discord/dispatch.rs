//! Takes an interaction in, and hands it to the command, tap or autocomplete that it is.

use std::collections::HashSet;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use serenity::all::{ChannelType, Context, Interaction, InteractionId, Permissions, ShardManager};

use super::answer::{self, Reply};
use super::rest::Ticket;
use super::{Bot, autocomplete, commands, permissions, taps};
use crate::club::{Caller, ChannelId, Club, GuildId, MemberId, Result};
use crate::words::{Language, Phrase, phrase};

/// One member's interaction, in the terms that handlers need.
pub struct Visit {
    pub bot: Arc<Bot>,
    pub caller: Caller,
    /// For what only the caller sees.
    pub language: Language,
    /// The bot's, where the interaction happened.
    permissions: Option<Permissions>,
}

impl Visit {
    pub fn club(&self) -> &Club {
        &self.bot.club
    }

    /// For what the whole channel sees.
    pub fn public_language(&self) -> Language {
        self.language
    }

    pub fn require_hosting(&self) -> Result<()> {
        Ok(permissions::require(
            self.permissions,
            permissions::to_host_a_game(self.caller.parent.is_some()),
        )?)
    }

    /// A running game goes on as long as its board can be attached to an answer.
    pub fn require_pictures(&self) -> Result<()> {
        Ok(permissions::require(self.permissions, Permissions::ATTACH_FILES)?)
    }
}

/// Turns away repeats and floods before they cost anything.
pub struct Doorman {
    /// The latest interactions, in two generations so that the oldest can be dropped at once.
    seen: Mutex<[HashSet<InteractionId>; 2]>,
    rate: Option<DefaultKeyedRateLimiter<MemberId>>,
}

impl Doorman {
    const GENERATION: usize = 14_000;

    pub fn new(member_rate: Option<NonZeroU32>) -> Self {
        Self {
            seen: Mutex::default(),
            rate: member_rate.map(|rate| RateLimiter::keyed(Quota::per_second(rate))),
        }
    }

    /// Discord may deliver an interaction again after a resume.
    fn is_repeat(&self, id: InteractionId) -> bool {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if seen[0].len() >= Self::GENERATION {
            seen.swap(0, 1);
            seen[0].clear();
            self.rate.iter().for_each(DefaultKeyedRateLimiter::retain_recent);
        }
        seen[1].contains(&id) || !seen[0].insert(id)
    }

    fn admit(&self, member: MemberId) -> std::result::Result<(), Phrase> {
        let within_rate = self.rate.as_ref().is_none_or(|rate| rate.check_key(&member).is_ok());
        if within_rate { Ok(()) } else { Err(phrase!("limit-rate")) }
    }
}

pub type Connection<'a> = (&'a Context, &'a Arc<ShardManager>);

pub async fn handle(bot: &Arc<Bot>, connection: Connection<'_>, interaction: Interaction) {
    // Commands and components have the same fields, in different types.
    macro_rules! origin {
        ($it:ident) => {
            ($it.guild_id, $it.channel_id, $it.channel.as_ref(), $it.user.id, $it.app_permissions)
        };
    }
    let (guild, channel, place, user, permissions) = match &interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => origin!(it),
        Interaction::Component(it) => origin!(it),
        _ => return,
    };
    if bot.doorman.is_repeat(interaction.id()) {
        return;
    }
    let language = Language::English;
    let work = Box::pin(async {
        let member = MemberId(user.get());
        bot.doorman.admit(member)?;
        let guild = GuildId(guild.ok_or_else(|| phrase!("only-in-servers"))?.get());
        // An ordinary channel's parent is its category.
        let threads =
            [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
        let parent =
            place.filter(|place| threads.contains(&place.kind)).and_then(|place| place.parent_id);
        let parent = parent.map(|id| ChannelId(id.get()));
        let caller = Caller { guild, channel: ChannelId(channel.get()), parent, member };
        let visit = Visit { bot: bot.clone(), caller, language, permissions };
        match &interaction {
            Interaction::Autocomplete(it) => {
                autocomplete::suggest(&visit, &it.data).await.map(Reply::Choices)
            }
            Interaction::Command(it) => commands::run(&visit, connection, it).await,
            Interaction::Component(it) => taps::run(&visit, it).await,
            _ => Err(phrase!("control-unknown").into()),
        }
    });
    let ticket = Ticket {
        id: interaction.id(),
        application: interaction.application_id(),
        token: interaction.token().to_owned(),
    };
    if matches!(interaction, Interaction::Autocomplete(_)) {
        answer::with_choices(bot, &ticket, work).await;
    } else {
        answer::in_time(bot, &ticket, language, work).await;
    }
}
