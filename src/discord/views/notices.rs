//! The short messages that lead a player back to a board.
//!
//! Each mentions only those whom it notifies, since nobody else's name could go with it.

use super::common::{lines, relative};
use super::result::{cause, outcome_for};
use crate::club::{MemberId, News, Notice, Stage, Table};
use crate::discord::message::{Message, link_to};
use crate::words::{Phrase, phrase};

fn notifying(members: Vec<MemberId>, table: &Table, text: Phrase) -> Message {
    Message { pings: members, ..lines(table.language, &[text, phrase!("notice-opt-out")]) }
}

pub fn notice(table: &Table) -> Message {
    let (member, number, link) = (table.notified(), table.number, link_to(table));
    let text = match table.offer_to(member) {
        _ if table.notice == Some(Notice::Reminder) => {
            let deadline = relative(table.deadline().unwrap_or_default());
            phrase!(
                "notice-reminder",
                member = member,
                table = number,
                link = link,
                deadline = deadline
            )
        }
        Some(offer) => phrase!(
            "notice-offer",
            member = member,
            table = number,
            link = link,
            proposal = offer.proposal.id(),
            turn = table.player_to_move() == member
        ),
        None => phrase!("notice-turn", member = member, table = number, link = link),
    };
    notifying(vec![member], table, text)
}

pub fn news(table: &Table, news: News, audience: Vec<MemberId>) -> Message {
    let (number, link) = (table.number, link_to(table));
    let members: Vec<_> = audience.iter().map(|member| phrase!("plain", text = *member)).collect();
    let text = match (news, table.stage()) {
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
            let outcome =
                if let [member] = audience[..] { outcome_for(table, member) } else { "none" };
            phrase!(
                "news-ended",
                member = members,
                table = number,
                link = link,
                outcome = outcome,
                how = cause(table, ending)
            )
        }
        _ => phrase!(
            "news-moved",
            member = members,
            table = number,
            link = link,
            channel = table.channel
        ),
    };
    notifying(audience, table, text)
}
