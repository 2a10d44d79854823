//! What a member is waiting for in a tournament.

use super::{Format, Tournament};
use crate::club::{MemberId, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// At this time, or else when its organiser chooses.
    Start(Option<Millis>),
    /// This many of their own are running.
    OwnGames(usize),
    /// This many of the others' are, before the next round or the end.
    OtherGames(usize),
    NextRound,
    Opponent,
    /// They have paused in an arena.
    Return,
}

impl Tournament {
    /// `None` once it is over, and for one who has no part in it, or none any more.
    pub fn awaited_by(&self, member: MemberId) -> Option<Awaited> {
        let is_in = self.is_in(member);
        let is_paused = self.format == Format::Arena && self.entrant(member).is_some() && !is_in;
        if self.is_over() || !(is_in || is_paused || member == self.host) {
            return None;
        }
        let own = self.pending_games().filter(|game| game.has(member)).count();
        Some(match self.pending_games().count() {
            _ if !self.has_started() => Awaited::Start(self.starts_at),
            _ if is_paused => Awaited::Return,
            _ if own > 0 => Awaited::OwnGames(own),
            _ if self.format == Format::Arena && is_in => Awaited::Opponent,
            0 if self.format.has_rounds() && Some(self.round()) < self.rounds => Awaited::NextRound,
            others => Awaited::OtherGames(others),
        })
    }
}
