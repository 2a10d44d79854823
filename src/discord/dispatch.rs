//! Takes an interaction in, and hands it to the command, tap or autocomplete that it is.

use std::collections::HashSet;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use serenity::all::{ChannelType, Context, Interaction, InteractionId, ShardManager};

use super::answer::{self, Reply};
use super::rest::Ticket;
use super::visit::Visit;
use super::{Bot, autocomplete, commands, taps};
use crate::club::{Caller, ChannelId, GuildId, MemberId, ReadBarrier};
use crate::timing::TIMING;
use crate::words::{Language, Phrase, phrase};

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
            (
                ($it.guild_id, $it.channel_id, $it.channel.as_ref(), $it.user.id),
                ($it.app_permissions, $it.member.as_ref().and_then(|member| member.permissions)),
                (&$it.locale, $it.guild_locale.as_deref()),
            )
        };
    }
    let ((guild, channel, place, user), (permissions, member_permissions), (locale, guild_locale)) =
        match &interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => origin!(it),
            Interaction::Component(it) => origin!(it),
            _ => return,
        };
    let ticket = Ticket {
        id: interaction.id(),
        application: interaction.application_id(),
        token: interaction.token().to_owned(),
        arrived: Instant::now(),
    };
    if bot.doorman.is_repeat(ticket.id) {
        return;
    }
    // In a rolling upgrade two processes receive each interaction, and one must stay silent.
    let claim = tokio::time::timeout(
        TIMING.defer_after.duration(),
        bot.club.claim_interaction(ticket.id.get()),
    );
    let claim = claim.await.unwrap_or(Err(crate::store::Error::Busy.into()));
    if matches!(claim, Ok(false)) {
        return;
    }
    let language = Language::of_locale(locale);
    let barrier = ReadBarrier::default();
    let work = Box::pin(barrier.confirm(async {
        claim?;
        let member = MemberId(user.get());
        bot.doorman.admit(member)?;
        let guild = GuildId(guild.ok_or_else(|| phrase!("only-in-servers"))?.get());
        // An ordinary channel's parent is its category.
        let threads =
            [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
        let parent =
            place.filter(|place| threads.contains(&place.kind)).and_then(|place| place.parent_id);
        let parent = parent.map(|id| ChannelId(id.get()));
        let locale = guild_locale.map(Language::of_locale).unwrap_or_default();
        let visit = Visit {
            bot: bot.clone(),
            club: bot.club.with_barrier(&barrier),
            ticket: ticket.clone(),
            caller: Caller { guild, channel: ChannelId(channel.get()), parent, member, locale },
            language,
            permissions,
            is_moderator: member_permissions
                .is_some_and(|has| has.manage_guild() || has.administrator()),
        };
        match &interaction {
            Interaction::Autocomplete(it) => {
                autocomplete::suggest(&visit, &it.data).await.map(Reply::Choices)
            }
            Interaction::Command(it) => Box::pin(commands::run(&visit, connection, it)).await,
            Interaction::Component(it) => Box::pin(taps::run(&visit, it)).await,
            _ => Err(phrase!("control-unknown").into()),
        }
    }));
    if matches!(interaction, Interaction::Autocomplete(_)) {
        answer::with_choices(bot, &ticket, work).await;
    } else {
        answer::in_time(bot, &ticket, language, work).await;
    }
}
