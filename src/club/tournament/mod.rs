//! Tournaments: one at a time in each channel, from entering to the final standings.

mod actions;
mod erasure;
mod pairing;
mod podium;
mod rounds;
mod row;
mod standings;

pub(super) use erasure::erase_member;
pub(super) use rounds::record_result;
pub use standings::Standing;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{
    ChannelId, Ending, GuildId, Invitation, MemberId, Millis, TimeControl, TournamentId,
    TournamentKey,
};
use crate::rules::Rules;
use crate::store::Entrant;
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    RoundRobin,
    Swiss,
}

impl Format {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

pub struct Plan {
    /// The game, rules and clock of every table, and whether it is rated.
    pub games: Invitation,
    pub format: Format,
    /// For a Swiss. Without it, enough to find one winner.
    pub rounds: Option<u32>,
}

/// Rounds are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentStage {
    /// Members may enter.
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

/// One of a tournament's games, without its steps.
#[derive(Clone, Copy, Debug)]
struct Pairing {
    /// The first moves first.
    players: [MemberId; 2],
    /// `None` while it runs.
    ending: Option<Ending>,
    winner: Option<MemberId>,
}

pub struct Tournament {
    id: TournamentId,
    pub key: TournamentKey,
    pub guild: GuildId,
    channel: ChannelId,
    /// When the channel is a thread, the channel that it belongs to.
    parent: Option<ChannelId>,
    pub language: Language,
    pub host: MemberId,
    pub rules: Rules,
    pub time_control: TimeControl,
    pub rated: bool,
    pub format: Format,
    /// How many are planned. Unless its organiser chose, it is decided at the start.
    pub rounds: Option<u32>,
    pub stage: TournamentStage,
    /// When the scheduler next has something to do here.
    due_at: Option<Millis>,
    entrants: Vec<Entrant>,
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

    pub fn standings(&self) -> Vec<Standing> {
        standings::rank(self.format, &self.entrants, &self.games)
    }

    pub fn games_running(&self) -> usize {
        self.games.iter().filter(|game| game.ending.is_none()).count()
    }
}
