//! The short messages that lead a player back to a board.
//!
//! Each mentions only those whom it notifies, since nobody else's name could go with it.

use super::common::{lines, relative};
use super::result::{cause, outcome_for};
use crate::club::{MemberId, News, Notice, Stage, Table};
use crate::discord::message::{Message, link_to};
use crate::words::{Phrase, phrase};

fn notifying(
    members: Vec<MemberId>,
    table: &Table,
    text: impl IntoIterator<Item = Phrase>,
) -> Message {
    let text: Vec<_> = text.into_iter().chain([phrase!("notice-opt-out")]).collect();
    Message { named: members.clone(), pings: members, ..lines(table.language, &text) }
}

fn offer_to(table: &Table, member: MemberId) -> Option<Phrase> {
    Some(phrase!(
        "notice-offer",
        member = member,
        table = table.number,
        link = link_to(table),
        proposal = table.offer_to(member)?.proposal.id(),
        turn = table.player_to_move() == member
    ))
}

pub fn notice(table: &Table) -> Message {
    let (member, number, link) = (table.player_to_move(), table.number, link_to(table));
    let offer = offer_to(table, member);
    let turn = if table.notice == Some(Notice::Reminder) {
        let deadline = relative(table.deadline().unwrap_or_default());
        Some(phrase!(
            "notice-reminder",
            member = member,
            table = number,
            link = link,
            deadline = deadline
        ))
    } else {
        offer
            .is_none()
            .then(|| phrase!("notice-turn", member = member, table = number, link = link))
    };
    notifying(vec![member], table, turn.into_iter().chain(offer))
}

/// `None` if it no longer holds, or nobody is left to tell.
pub fn news(table: &Table, news: News, audience: Vec<MemberId>) -> Option<Message> {
    let (first, number, link) = (*audience.first()?, table.number, link_to(table));
    let members: Vec<_> = audience.iter().map(|member| phrase!("plain", text = *member)).collect();
    let text = match (news, table.stage()) {
        (News::Offered, _) => offer_to(table, first)?,
        (News::Moved, _) => phrase!(
            "news-moved",
            member = members,
            table = number,
            link = link,
            channel = table.channel
        ),
        (News::Ended, Stage::Closed(ending)) => {
            phrase!(
                "news-closed",
                member = members,
                table = number,
                link = link,
                ending = ending.name()
            )
        }
        (News::Ended, Stage::Finished(ending)) => {
            let reader = (audience.len() == 1).then_some(first);
            let outcome = reader.map_or("none", |reader| outcome_for(table, reader));
            phrase!(
                "news-ended",
                member = members,
                table = number,
                link = link,
                outcome = outcome,
                how = cause(table, ending, reader)
            )
        }
        (News::Ended, Stage::Waiting | Stage::Playing) => return None,
    };
    Some(notifying(audience, table, [text]))
}
