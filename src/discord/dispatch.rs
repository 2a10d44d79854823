//! Takes an interaction in, and hands it to the command, tap or autocomplete that it is.

use std::sync::Arc;
use std::time::Instant;

use futures_util::FutureExt;
use serenity::all::{ChannelType, CommandType, Interaction, InteractionContext, Permissions};

use super::answer::Deferral;
use super::bot::Bot;
use super::commands::Connection;
use super::context::RequestContext;
use super::double_taps::Repeat;
use super::reply::Reply;
use super::rest::InteractionToken;
use super::visibility::role_ids;
use super::{answer, autocomplete, commands, pad, private_view, taps};
use crate::club::{Caller, ChannelId, GuildId, MemberId, ReadBarrier, Result};
use crate::timing::TIMING;
use crate::words::{Language, phrase};

/// Each handler is boxed, or every interaction in flight would hold room for the largest.
async fn respond(
    request: &RequestContext,
    connection: Connection<'_>,
    interaction: &Interaction,
) -> Result<Reply> {
    let mut reply = match interaction {
        Interaction::Autocomplete(it) => {
            Box::pin(autocomplete::suggest(request, &it.data)).await.map(Reply::Suggestions)
        }
        Interaction::Command(it) if it.data.kind == CommandType::User => {
            Box::pin(commands::lobby::challenge_from_menu(request, &it.data)).await
        }
        Interaction::Command(it) => Box::pin(commands::run(request, connection, it)).await,
        Interaction::Component(it) => Box::pin(taps::run(request, it)).await,
        _ => Err(phrase!("control-unknown").into()),
    }
    .map_err(|error| request.without_hidden_places(error))?;
    match reply {
        Reply::Table { table, .. } if table.is_private => {
            let offer = Box::pin(commands::study::lesson_offer(request, &table)).await;
            reply = Box::pin(private_view::open(request, *table)).await?;
            if let Reply::Followed(view) = &mut reply {
                view.note = offer;
            }
        }
        Reply::Table { ref table, ref mut pad, ref mut note } => {
            if note.is_none() {
                *note = Box::pin(commands::study::lesson_offer(request, table)).await.map(Box::new);
            }
            *pad = Box::pin(pad::preferred(request, table)).await.map(Box::new);
        }
        _ => {}
    }
    Ok(reply)
}

pub async fn handle(bot: &Arc<Bot>, connection: Connection<'_>, mut interaction: Interaction) {
    // Discord sends the tapped message whole. Freed at once, while it is in this core's cache, its
    // hundreds of allocations cost less.
    if let Interaction::Component(tap) = &mut interaction {
        tap.message.components = Vec::new();
    }
    // Commands and components have the same fields, in different types.
    macro_rules! origin {
        ($it:ident) => {
            (
                ($it.guild_id, $it.channel_id, $it.channel.as_ref(), &$it.user),
                (
                    $it.app_permissions,
                    $it.member.as_ref().map(|member| (member.permissions, &member.roles)),
                    $it.context,
                ),
                (&$it.locale, $it.guild_locale.as_deref()),
            )
        };
    }
    let ((guild, channel, place, user), (permissions, membership, context), (locale, guild_locale)) =
        match &interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => origin!(it),
            Interaction::Component(it) => origin!(it),
            other => return tracing::warn!("ignored an interaction of type {:?}", other.kind()),
        };
    let token = InteractionToken {
        id: interaction.id(),
        application: interaction.application_id(),
        secret: interaction.token().to_owned(),
        arrived: Instant::now(),
    };
    if bot.admission.is_repeat(token.id) {
        return;
    }
    // In a rolling upgrade two processes receive each interaction, and one must stay silent.
    let claim = tokio::time::timeout(
        TIMING.claim_timeout.duration(),
        bot.club.claim_interaction(token.id.get()),
    );
    let claim = claim.await.unwrap_or(Err(crate::store::Error::Busy.into()));
    if matches!(claim, Ok(false)) {
        return;
    }
    let (language, member) = (Language::of_locale(locale), MemberId(user.id.get()));
    let tap = interaction.as_message_component().map(taps::identify);
    let replaced = match tap.as_ref().map(|tap| bot.double_taps.check(member, tap)) {
        Some(Repeat::Ignored) => return Box::pin(answer::acknowledge(bot, &token)).await,
        Some(Repeat::Replaces(earlier)) => Some(earlier),
        Some(Repeat::No) => None,
        None => {
            bot.double_taps.forget(member);
            None
        }
    };
    let barrier = ReadBarrier::default();
    let work = Box::pin(barrier.confirm(async {
        claim?;
        bot.admission.admit(member)?;
        bot.names.remember(member, user.display_name());
        let (guild, locale) = match guild {
            Some(guild) => {
                (GuildId(guild.get()), guild_locale.map(Language::of_locale).unwrap_or_default())
            }
            // Other people's direct messages, which only an install to a user could reach.
            None if context == Some(InteractionContext::PrivateChannel) => {
                return Err(phrase!("only-in-servers").into());
            }
            None => (GuildId::direct(member), language),
        };
        let granted =
            membership.and_then(|(granted, _)| granted).unwrap_or_else(Permissions::empty);
        // An ordinary channel's parent is its category.
        let threads =
            [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
        let parent =
            place.filter(|place| threads.contains(&place.kind)).and_then(|place| place.parent_id);
        let parent = parent.map(|id| ChannelId(id.get()));
        let request = RequestContext {
            bot: bot.clone(),
            club: bot.club.with_barrier(&barrier),
            caller: Caller { guild, channel: ChannelId(channel.get()), parent, member, locale },
            language,
            // In its own direct messages the bot can read and post, whatever is reported.
            permissions: permissions.filter(|_| !guild.is_direct()),
            channel_type: place.map(|place| place.kind),
            is_moderator: granted.manage_guild() || granted.administrator(),
            granted,
            roles: membership.map(|(_, roles)| role_ids(roles)).unwrap_or_default(),
        };
        respond(&request, connection, &interaction).await
    }));
    let work = work.inspect(|reply| {
        if let Some(tap) = tap.filter(|tap| !taps::took_effect(tap, reply)) {
            let opens = reply.as_ref().is_ok_and(Reply::is_new_and_private);
            bot.double_taps.release(member, &tap, opens.then_some(&token));
        }
    });
    if let Interaction::Autocomplete(_) = interaction {
        return Box::pin(answer::with_suggestions(bot, &token, work)).await;
    }
    let deferral = interaction.as_message_component().map_or(Deferral::Private, taps::deferral);
    answer::in_time(bot, &token, (language, deferral), work).await;
    if let Some(earlier) = replaced {
        // It fails if the member has dismissed that message already.
        let _ = Box::pin(bot.rest.delete_answer(&earlier)).await;
    }
}
