//! Sends a tournament's card, and what it announces.

use super::bot::Bot;
use super::delivery_error::DeliveryError;
use super::nonce::{Post, nonce};
use super::roster::Roster;
use super::views::{self, TournamentView};
use crate::club::{Announcement, Millis, Tournament};

/// As many mentions as leave room for the rest of a reminder.
const PINGS_PER_MESSAGE: usize = 64;

async fn roster(bot: &Bot, tournament: &Tournament) -> Roster {
    bot.roster(tournament.guild, views::tournament_members(tournament, 0)).await
}

pub async fn show_card(
    bot: &Bot,
    tournament: &Tournament,
    changes: i64,
) -> Result<(), DeliveryError> {
    let (channel, roster) = (tournament.channel, roster(bot, tournament).await);
    let card = TournamentView::new(tournament, &roster, bot.club.now()).card();
    // One that is over gets no card if it never had one, or if that was deleted.
    let needs_post = match tournament.card {
        _ if tournament.is_stranded() => false,
        Some(message) => match bot.rest.edit(channel, message, &card).await {
            Err(failure) if failure.needs_new_message() => {
                !(tournament.is_over() && failure.is_unknown_message())
            }
            edited => edited.map(|()| false)?,
        },
        None => !tournament.is_over(),
    };
    let mut posted = None;
    if needs_post {
        let replaced = tournament.card.map_or(channel.0, |message| message.0);
        let nonce = nonce(tournament.key.0, replaced as Millis, Post::Card);
        posted = Some(bot.rest.post(channel, &card, nonce).await?);
    }
    Ok(bot.club.record_card(tournament, changes, posted).await?)
}

pub async fn announce(
    bot: &Bot,
    tournament: &Tournament,
    announcement: Announcement,
    queued_at: Millis,
) -> Result<(), DeliveryError> {
    let (channel, key, roster) =
        (tournament.channel, tournament.key.0, roster(bot, tournament).await);
    let view = TournamentView::new(tournament, &roster, bot.club.now());
    let (message, post) = match announcement {
        _ if tournament.is_stranded() => return Ok(()),
        Announcement::Status => (view.status(), Post::Status),
        Announcement::Correction => (view.correction(), Post::Correction),
        // The others may have been overtaken while Discord could not be reached.
        _ if tournament.is_over() => return Ok(()),
        Announcement::Summary => (view.weekly_summary(), Post::Summary),
        Announcement::Reminder if tournament.has_started() => return Ok(()),
        Announcement::Reminder => {
            let members = bot.club.members_to_remind(tournament).await?;
            let groups =
                members.chunks(PINGS_PER_MESSAGE).chain(members.is_empty().then_some(&[][..]));
            for (pinged, moment) in groups.zip(queued_at..) {
                let nonce = nonce(key, moment, Post::Reminder);
                bot.rest.post(channel, &view.reminder(pinged), nonce).await?;
            }
            return Ok(());
        }
    };
    let posted = bot.rest.post(channel, &message, nonce(key, queued_at, post)).await?;
    if tournament.is_over() {
        bot.club.record_result_post(tournament, posted).await?;
    }
    Ok(())
}
