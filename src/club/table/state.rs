//! The parts that a table's state is made of.

use strum::{EnumString, IntoStaticStr};

use crate::rules::{Seat, Square};
use crate::store::{ChannelId, MemberId, Millis, RatingChange, TournamentId};

/// Where a table is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Waiting,
    Playing,
    Finished(Ending),
    /// It ended without ever starting.
    Closed(Ending),
}

/// A [`Stage`], with what is known only from that stage on.
#[derive(Clone, Copy, Debug)]
pub(super) enum Progress {
    Waiting,
    Playing { started_at: Millis },
    Finished { started_at: Millis, ended_at: Millis, ending: Ending, winner: Option<MemberId> },
    Closed { ended_at: Millis, ending: Ending },
}

/// The names are stored, and are keys in the translations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Rules,
    Resignation,
    Agreement,
    Length,
    Time,
    /// Time ran out before both players had made a step.
    Aborted,
    /// It had no clock, and nobody played for a long time.
    #[strum(serialize = "silence")]
    Inactivity,
    /// By a moderator, or because the bot was removed.
    Stopped,
    /// A moderator took its result away.
    Voided,
    Cancelled,
    Declined,
    Expired,
    /// The player to move could not be shown their turn for a long time.
    Unshown,
}

impl Ending {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Somebody won, or it was drawn.
    pub const fn has_result(self) -> bool {
        matches!(
            self,
            Self::Rules | Self::Resignation | Self::Agreement | Self::Length | Self::Time
        )
    }
}

/// The member in one seat.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub member: MemberId,
    /// As of the last time that the clock was read.
    pub time_left: Millis,
    /// In a rematch, their half points from the games before.
    pub earlier_score: Option<u32>,
    pub rating_change: Option<RatingChange>,
    /// When they last acted at this table, or looked at its result.
    pub seen_at: Option<Millis>,
}

impl Player {
    pub const fn new(member: MemberId, time_left: Millis) -> Self {
        Self { member, time_left, earlier_score: None, rating_change: None, seen_at: None }
    }
}

/// Whom a message about a table notifies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pings {
    pub host: bool,
    pub guest: bool,
}

impl Pings {
    pub const NOBODY: Self = Self { host: false, guest: false };
    pub const HOST: Self = Self { host: true, guest: false };
    pub const GUEST: Self = Self { host: false, guest: true };
    pub const BOTH: Self = Self { host: true, guest: true };

    /// 1 for the host, plus 2 for the guest. It is stored so.
    pub const fn bits(self) -> u8 {
        self.host as u8 + 2 * self.guest as u8
    }

    pub const fn from_bits(bits: u8) -> Self {
        Self { host: bits & 1 != 0, guest: bits & 2 != 0 }
    }

    pub const fn without(self, sent: Self) -> Self {
        Self { host: self.host && !sent.host, guest: self.guest && !sent.guest }
    }
}

/// The piece that the player to move has touched, and the page of its targets on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub square: Square,
    pub page: u8,
}

/// Which of their steps the player to move has the buttons for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// As the turn began.
    #[default]
    Start,
    /// One part of a board whose squares do not all fit.
    Page(u8),
    Piece(Pick),
}

impl Focus {
    pub const fn pick(self) -> Option<Pick> {
        if let Self::Piece(pick) = self { Some(pick) } else { None }
    }
}

/// The names are stored, and are keys in the translations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Proposal {
    Draw,
    Takeback,
}

impl Proposal {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A declined one is remembered until the next step, so that it is not repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub proposal: Proposal,
    pub by: Seat,
    pub declined: bool,
}

/// At most one offer of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    pub(super) latest: Option<Offer>,
    pub(super) earlier: Option<Offer>,
}

impl Offers {
    /// The one that was made or answered last comes first.
    pub fn all(self) -> impl Iterator<Item = Offer> {
        self.latest.into_iter().chain(self.earlier)
    }

    pub fn open(self) -> impl Iterator<Item = Offer> {
        self.all().filter(|offer| !offer.declined)
    }

    pub fn of(self, proposal: Proposal) -> Option<Offer> {
        self.all().find(|offer| offer.proposal == proposal)
    }

    /// With this one in place of any of its kind.
    #[must_use]
    pub fn with(self, offer: Offer) -> Self {
        Self { latest: Some(offer), earlier: self.all().find(|it| it.proposal != offer.proposal) }
    }

    #[must_use]
    pub fn filter(self, keep: impl FnMut(&Offer) -> bool) -> Self {
        let mut kept = self.all().filter(keep);
        Self { latest: kept.next(), earlier: kept.next() }
    }
}

/// Where a game was played before its board went elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    pub channel: ChannelId,
    pub parent: Option<ChannelId>,
}

/// A message that tells the player to move that it is their turn, in the order of sending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notice {
    YourTurn,
    /// Their time is running out.
    Reminder,
}

/// The computer has a step to make, or an offer to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComputerTurn {
    /// It waits until the board is shown, so that its reply cannot arrive before the member's own
    /// step. If that is never reported, it goes ahead after the answer's grace.
    AwaitingBoard,
    /// Any process may claim it from this moment. A claim is a lease, which moves the moment on.
    ClaimableAt(Millis),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentGame {
    pub tournament: TournamentId,
    pub part: Part,
}

/// What a game is a part of, within its tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Counted from 1.
    Round(u32),
    Arena,
    League,
}

/// Where a game stands among those that changed its server's ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedAs {
    pub season: u32,
    pub order: i64,
}
