//! What a list shows of a table, which is known without its steps.

use anyhow::bail;

use super::row::parse_offers;
use super::{Offer, Offers, Pings, Stage};
use crate::club::TimeControl;
use crate::club::stored::{parse_level, parse_name, parse_rules, unreadable};
use crate::engine::Level;
use crate::rules::{Rules, Seat};
use crate::store::{
    self, ChannelId, GuildId, MemberId, MessageId, Millis, Revision, SummaryRow, TableId, TableKey,
};

/// The fields mean what [`super::Table`]'s do.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: TableId,
    pub key: TableKey,
    pub number: u32,
    pub revision: Revision,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub parent: Option<ChannelId>,
    pub message: Option<MessageId>,
    pub rules: Rules,
    pub time_control: TimeControl,
    /// As its host asked.
    pub rated: bool,
    pub is_private: bool,
    pub host: MemberId,
    pub guest: Option<MemberId>,
    host_first: bool,
    pub level: Option<Level>,
    pub stage: Stage,
    pub opened_at: Millis,
    pub ended_at: Option<Millis>,
    pub winner: Option<MemberId>,
    /// The host's, then the guest's.
    gains: [Option<f64>; 2],
    /// Who has not seen how it ended.
    unseen: Pings,
    offers: Offers,
    /// Only while it is being played.
    turn: Option<Turn>,
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    is_hosts: bool,
    steps: u32,
}

fn parse(row: &SummaryRow) -> anyhow::Result<Summary> {
    let stage = match (row.started_at, row.ended_at, row.ending.as_deref()) {
        (None, None, None) => Stage::Waiting,
        (Some(_), None, None) => Stage::Playing,
        (Some(_), Some(_), Some(ending)) => Stage::Finished(parse_name("ending", ending)?),
        (None, Some(_), Some(ending)) => Stage::Closed(parse_name("ending", ending)?),
        _ => bail!("it has only one of ending and ended_at"),
    };
    let untold = Pings::from_bits(row.untold.try_into()?);
    let has_missed_end = |is_untold, seen_at: Option<Millis>| {
        row.ended_at.is_some_and(|end| is_untold || seen_at.is_some_and(|seen_at| seen_at < end))
    };
    let turn = row.host_to_move.zip(row.step_count).filter(|_| stage == Stage::Playing);
    Ok(Summary {
        id: row.id,
        key: row.key,
        number: row.number,
        revision: row.revision,
        guild: row.guild,
        channel: row.channel,
        parent: row.parent,
        message: row.message,
        rules: parse_rules(&row.game, &row.rules)?,
        time_control: row.clock.parse()?,
        rated: row.rated,
        is_private: row.private,
        host: row.host,
        guest: row.guest,
        host_first: row.host_first,
        level: row.level.map(parse_level).transpose()?,
        stage,
        opened_at: row.opened_at,
        ended_at: row.ended_at,
        winner: row.winner,
        gains: [row.host_gain, row.guest_gain],
        unseen: Pings {
            host: has_missed_end(untold.host, row.host_seen_at),
            guest: has_missed_end(untold.guest, row.guest_seen_at),
        },
        offers: parse_offers(row.offer.as_deref(), row.earlier_offer.as_deref())?,
        turn: turn.map(|(is_hosts, steps)| Turn { is_hosts, steps }),
    })
}

impl TryFrom<&SummaryRow> for Summary {
    type Error = store::Error;

    fn try_from(row: &SummaryRow) -> store::Result<Self> {
        parse(row).map_err(|why| unreadable(format_args!("game {}: {why:#}", row.id)))
    }
}

impl Summary {
    /// It is being played, but its row does not say whose turn it is.
    pub(in crate::club) fn lacks_turn(&self) -> bool {
        self.stage == Stage::Playing && self.turn.is_none()
    }

    pub fn is_turn_of(&self, member: MemberId) -> bool {
        self.turn.and_then(|turn| if turn.is_hosts { Some(self.host) } else { self.guest })
            == Some(member)
    }

    /// In a game that is being played.
    pub fn steps_so_far(&self) -> u32 {
        self.turn.map_or(0, |turn| turn.steps)
    }

    /// In the order of play. Until somebody joins an open table, its host has both seats.
    pub fn players(&self) -> [MemberId; 2] {
        let guest = self.guest.unwrap_or(self.host);
        if self.host_first { [self.host, guest] } else { [guest, self.host] }
    }

    pub fn opponent_of(&self, member: MemberId) -> Option<MemberId> {
        if member == self.host { self.guest } else { Some(self.host) }
    }

    /// The players who are members of the server: neither the computer nor anonymous.
    pub fn people(&self) -> Vec<MemberId> {
        let guest = self.guest.filter(|_| self.level.is_none());
        std::iter::once(self.host).chain(guest).filter(|member| !member.is_anonymous()).collect()
    }

    /// [`Self::people`], but for this member.
    pub fn others(&self, member: MemberId) -> Vec<MemberId> {
        self.people().into_iter().filter(|other| *other != member).collect()
    }

    /// For one of its players.
    pub fn rating_gain(&self, member: MemberId) -> Option<f64> {
        self.gains[usize::from(member != self.host)]
    }

    /// For one of its players.
    pub(in crate::club) fn has_unseen_end(&self, member: MemberId) -> bool {
        if member == self.host { self.unseen.host } else { self.unseen.guest }
    }

    /// The latest open offer that is for this member to answer.
    pub fn offer_to(&self, member: MemberId) -> Option<Offer> {
        let asked = |offer: &Offer| self.players()[usize::from(offer.by == Seat::First)];
        self.offers.open().find(|offer| asked(offer) == member)
    }
}
