//! Tournaments, from entering to the final standings: Swiss, round robin, arena and league.

mod actions;
mod arena;
mod awaited;
mod erasure;
mod games;
mod league;
mod lookup;
mod messages;
mod pairing;
mod plan;
mod podium;
mod rounds;
mod row;
mod schedule;
mod standings;
mod weekly;

pub use awaited::Awaited;
pub(super) use erasure::erase_member;
pub use games::{Outcome, Pairing};
pub use lookup::Wish;
pub(super) use messages::refresh_card;
pub use plan::{MAX_NAME_LENGTH, Plan};
pub(super) use podium::{follow_void, prepare_void};
pub use schedule::TimeLeft;
pub(super) use schedule::record_result;
pub use standings::Standing;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{
    ChannelId, GuildId, MemberId, MessageId, Millis, TimeControl, TournamentId, TournamentKey, Zone,
};
use crate::rules::Rules;
use crate::store::Entrant;
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    RoundRobin,
    Swiss,
    /// Players are paired as they come free, until its time is up.
    Arena,
    /// All play all at once, until its time is up.
    League,
}

impl Format {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub const fn has_rounds(self) -> bool {
        matches!(self, Self::RoundRobin | Self::Swiss)
    }
}

/// Rounds are counted from 1. An arena or a league has only that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentStage {
    /// It has not started.
    Lobby,
    Running {
        round: u32,
    },
    Finished {
        round: u32,
        ended_at: Millis,
    },
    /// In round 0 if it never started.
    Cancelled {
        round: u32,
        ended_at: Millis,
    },
}

/// Why a tournament did not start, or ended before its last round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Setback {
    /// Fewer than two had entered, or were left.
    TooFew,
    /// Its organiser did not start it within a week.
    Unstarted,
    /// The bot was down at its time, and for long after.
    Missed,
    /// Its channel was deleted, or the bot had been removed.
    NoChannel,
    /// The limits on games left room for a league of only this many.
    NoRoom(u32),
    /// A further round would have needed a second meeting or a second bye.
    AllMet,
}

impl Setback {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone)]
pub struct Tournament {
    pub id: TournamentId,
    pub key: TournamentKey,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// When the channel is a thread, the channel that it belongs to.
    parent: Option<ChannelId>,
    /// Its live message: the one that is kept up to date.
    pub card: Option<MessageId>,
    /// The message that announced its result.
    result_post: Option<MessageId>,
    pub language: Language,
    pub zone: Zone,

    pub name: Option<String>,
    pub host: MemberId,
    pub rules: Rules,
    pub time_control: TimeControl,
    /// Nobody chose its clock, for it or for its channel.
    pub has_default_clock: bool,
    pub rated: bool,
    pub format: Format,
    /// How many are planned. Unless its organiser chose, it is decided at the start.
    pub rounds: Option<u32>,
    chosen_rounds: Option<u32>,
    /// How long an arena or a league lasts.
    pub duration: Option<Millis>,
    /// When it is to start, or else when it did.
    pub starts_at: Option<Millis>,
    pub is_weekly: bool,
    /// How many weeks in a row before this one had no game.
    idle_weeks: u32,

    pub stage: TournamentStage,
    pub setback: Option<Setback>,
    /// When the time of an arena or a league is up.
    pub ends_at: Option<Millis>,
    /// When its reminder, or a league's next summary, is due.
    announce_at: Option<Millis>,
    /// When the scheduler next has something to do here.
    due_at: Option<Millis>,
    /// In the order of their seeds.
    entrants: Vec<Entrant>,
    /// In the order in which they began.
    games: Vec<Pairing>,
}

impl Tournament {
    /// The latest round to have started, or 0.
    pub const fn round(&self) -> u32 {
        match self.stage {
            TournamentStage::Lobby => 0,
            TournamentStage::Running { round }
            | TournamentStage::Finished { round, .. }
            | TournamentStage::Cancelled { round, .. } => round,
        }
    }

    pub const fn has_started(&self) -> bool {
        self.round() > 0
    }

    pub const fn is_over(&self) -> bool {
        matches!(self.stage, TournamentStage::Finished { .. } | TournamentStage::Cancelled { .. })
    }

    pub fn is_stranded(&self) -> bool {
        self.channel == ChannelId::NOWHERE
    }

    fn entrant(&self, member: MemberId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.member == member)
    }

    /// They have entered, and have neither withdrawn nor paused.
    pub fn is_in(&self, member: MemberId) -> bool {
        self.entrant(member).is_some_and(|entrant| !entrant.withdrawn)
    }

    pub fn standings(&self) -> Vec<Standing> {
        standings::rank(&standings::Field {
            format: self.format,
            entrants: &self.entrants,
            games: &self.games,
            round: self.round(),
            rounds: self.rounds.filter(|_| !self.is_over()).unwrap_or(self.round()),
            is_finished: matches!(self.stage, TournamentStage::Finished { .. }),
        })
    }
}
