//! A tournament's games: how they are opened, and what each counts for.

use strum::{EnumString, IntoStaticStr};

use super::Tournament;
use crate::club::change::Change;
use crate::club::seating::system_rng;
use crate::club::table::{NewTable, Pings, TournamentGame};
use crate::club::{
    ChannelId, Club, Ending, MemberId, MessageId, Millis, Notice, Part, Result, TableId,
};
use crate::rules::Seat;
use crate::store::{Ruling, Tx};

/// A draw that is agreed in fewer steps, ten for each player, earns nothing in an arena.
const QUICK_DRAW_STEPS: u32 = 20;

/// The names are stored, in rulings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Pending,
    FirstWins,
    SecondWins,
    /// The other player never made a step.
    FirstByForfeit,
    SecondByForfeit,
    Draw,
    QuickDraw,
    /// It was aborted or voided, or it ended too late to count.
    NoResult,
}

impl Outcome {
    /// Of a game that has ended after this many steps.
    pub(super) const fn of(ending: Ending, winner: Option<Seat>, steps: u32) -> Self {
        let is_forfeit = matches!(ending, Ending::Time) && steps < 2;
        match winner {
            _ if !ending.has_result() => Self::NoResult,
            Some(Seat::First) if is_forfeit => Self::FirstByForfeit,
            Some(Seat::Second) if is_forfeit => Self::SecondByForfeit,
            Some(Seat::First) => Self::FirstWins,
            Some(Seat::Second) => Self::SecondWins,
            None if matches!(ending, Ending::Agreement) && steps < QUICK_DRAW_STEPS => {
                Self::QuickDraw
            }
            None => Self::Draw,
        }
    }

    /// The half points of the first player and of the second, if it has a result.
    pub const fn halves(self) -> Option<[u32; 2]> {
        match self {
            Self::FirstWins | Self::FirstByForfeit => Some([2, 0]),
            Self::SecondWins | Self::SecondByForfeit => Some([0, 2]),
            Self::Draw | Self::QuickDraw => Some([1, 1]),
            Self::Pending | Self::NoResult => None,
        }
    }

    /// It has a result that is no forfeit.
    pub const fn was_played(self) -> bool {
        matches!(self, Self::FirstWins | Self::SecondWins | Self::Draw | Self::QuickDraw)
    }
}

/// One of a tournament's games, without its steps.
#[derive(Clone, Copy, Debug)]
pub struct Pairing {
    pub(super) table: TableId,
    /// The first moves first.
    pub players: [MemberId; 2],
    /// 0 in an arena or a league.
    pub(super) round: u32,
    pub outcome: Outcome,
    pub(super) steps: u32,
    pub ended_at: Option<Millis>,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
}

impl Pairing {
    pub(super) fn has(&self, member: MemberId) -> bool {
        self.players.contains(&member)
    }
}

impl Tournament {
    pub fn games(&self) -> &[Pairing] {
        &self.games
    }

    /// The games that it is waiting for.
    pub fn pending_games(&self) -> impl Iterator<Item = &Pairing> {
        self.games.iter().filter(|game| game.outcome == Outcome::Pending)
    }

    pub fn has_played_game(&self) -> bool {
        self.games.iter().any(|game| game.outcome.was_played())
    }

    /// Fixes what each pending game counts for. It then goes on as an ordinary one.
    pub(super) async fn rule_on_pending_games(
        &mut self,
        tx: &mut Tx,
        rule: impl Fn(&Self, &Pairing) -> Outcome,
    ) -> Result<()> {
        for index in 0..self.games.len() {
            let game = self.games[index];
            if game.outcome == Outcome::Pending {
                self.games[index].outcome = rule(self, &game);
                self.store_ruling(tx, &self.games[index]).await?;
            }
        }
        Ok(())
    }

    pub(super) async fn store_ruling(&self, tx: &mut Tx, game: &Pairing) -> Result<()> {
        let outcome = <&str>::from(game.outcome).to_owned();
        Ok(tx.put(&Ruling { tournament: self.id, game: game.table, outcome }).await?)
    }
}

impl Club {
    /// Starts a game between two entrants, given by their indices.
    pub(super) async fn seat_pair(
        &self,
        tx: Tx,
        tournament: &Tournament,
        part: Part,
        pair: [usize; 2],
    ) -> Result<Tx> {
        let [host, guest] = pair.map(|player| tournament.entrants[player].member);
        let Tournament { id, guild, channel, parent, rated, rules, time_control, .. } = *tournament;
        let new = NewTable {
            guild,
            channel,
            parent,
            threaded: false,
            pings: Pings::BOTH,
            host,
            guest: Some(guest),
            host_seat: Seat::First,
            level: None,
            tournament: Some(TournamentGame { tournament: id, part }),
            rated,
            earlier_scores: None,
            rules,
            time_control,
        };
        let mut change = Change::create(self, tx, new, &mut system_rng()).await?;
        change.start().await?;
        // The board has just pinged them, and a notice for each fixture would double the pings.
        change.table.notice = (part == Part::League).then_some(Notice::YourTurn);
        Ok(change.write().await?.0)
    }
}
