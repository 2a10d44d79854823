//! How long players have, and what happens when one runs out.

use std::fmt;

use strum::{EnumString, IntoStaticStr};

use super::change::Change;
use super::time::{DAY, MINUTE, SECOND};
use super::{Ending, MemberId, Millis, Result, Stage, Table};
use crate::rules::Seat;
use crate::words::{Phrase, phrase, quoted, typing};

/// A game with no clock is closed after this long without a step.
const INACTIVITY_LIMIT: Millis = 30 * DAY;
/// For each player's first step in an arena, so that nobody waits out an absent opponent's clock.
const FIRST_STEP_LIMIT: Millis = MINUTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    /// Minutes for the whole game, and seconds added after each turn.
    Live {
        minutes: u8,
        increment: u8,
    },
    /// Days for each step.
    Days(u8),
    Unlimited,
}

/// The kinds of clock that a button offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    /// In one sitting.
    Quick,
    Slow,
}

impl Speed {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl TimeControl {
    pub(super) const QUICK: Self = Self::Live { minutes: 10, increment: 10 };
    pub const DEFAULT: Self = Self::Days(3);
    pub const SUGGESTED: [Self; 7] = [
        Self::Live { minutes: 5, increment: 3 },
        Self::QUICK,
        Self::Live { minutes: 30, increment: 20 },
        Self::Days(1),
        Self::DEFAULT,
        Self::Days(7),
        Self::Unlimited,
    ];

    pub const fn speed(self) -> Speed {
        if matches!(self, Self::Live { .. }) { Speed::Quick } else { Speed::Slow }
    }

    /// Itself if it has this speed, or else the usual clock that has.
    #[must_use]
    pub fn at(self, speed: Speed) -> Self {
        match speed {
            _ if speed == self.speed() => self,
            Speed::Quick => Self::QUICK,
            Speed::Slow => Self::DEFAULT,
        }
    }

    pub(super) fn allowance(self) -> Millis {
        match self {
            Self::Live { minutes, .. } => Millis::from(minutes) * MINUTE,
            Self::Days(days) => Millis::from(days) * DAY,
            Self::Unlimited => INACTIVITY_LIMIT,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Live { minutes, increment } => {
                phrase!("clock-live", minutes = minutes, increment = increment)
            }
            Self::Days(days) => phrase!("clock-days", days = days),
            Self::Unlimited => phrase!("clock-none"),
        }
    }
}

impl std::str::FromStr for TimeControl {
    type Err = Phrase;

    fn from_str(typed: &str) -> std::result::Result<Self, Phrase> {
        // Discord sends a suggestion's label, "3d: 3 days a step", once its text is edited.
        let text = typing::plain(typed).to_lowercase().replace(' ', "");
        let text = text.split(':').next().unwrap_or_default();
        let within = |digits: &str, least, most| {
            digits.parse::<u8>().ok().filter(|number| (least..=most).contains(number))
        };
        let days = ["d", "day", "days"].iter().find_map(|unit| text.strip_suffix(unit));
        let read = match (text, days) {
            ("none" | "off", _) => Some(Self::Unlimited),
            (_, Some(days)) => within(days, 1, 14).map(Self::Days),
            _ => text.split_once(['+', '|']).and_then(|(minutes, increment)| {
                Some(Self::Live {
                    minutes: within(minutes, 1, 180)?,
                    increment: within(increment, 0, 180)?,
                })
            }),
        };
        read.ok_or_else(|| phrase!("clock-unreadable", typed = quoted(typed)))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Live { minutes, increment } => write!(f, "{minutes}+{increment}"),
            Self::Days(days) => write!(f, "{days}d"),
            Self::Unlimited => f.write_str("none"),
        }
    }
}

impl Table {
    /// As of the last time that the clock was read.
    pub(super) fn time_left(&self, member: MemberId) -> Millis {
        self.seat_of(member).map_or(0, |seat| self.seated(seat).time_left)
    }

    /// The player to move forfeits unless they make their first step within a minute.
    pub fn has_first_step_limit(&self) -> bool {
        self.is_in_arena() && !self.game().both_have_stepped()
    }

    /// What the player to move may still use for this step, as of the last reading of the clock.
    pub(super) fn time_to_step(&self) -> Millis {
        let held_back = (self.time_control.allowance() - FIRST_STEP_LIMIT).max(0);
        let time_left = self.time_left(self.player_to_move());
        if self.has_first_step_limit() { time_left - held_back } else { time_left }
    }

    /// As of a later moment, unless the bot was down in between.
    pub fn time_left_at(&self, member: MemberId, now: Millis) -> Millis {
        let deadline = self.deadline_at(now).filter(|_| member == self.player_to_move());
        let time_left = self.time_left(member);
        deadline.map_or(time_left, |deadline| time_left.min(deadline - now)).max(0)
    }

    /// The soonest that the member to move can run out.
    pub fn deadline(&self) -> Option<Millis> {
        let mover = self.player_to_move();
        let is_running = self.stage() == Stage::Playing && !self.is_computer(mover);
        is_running.then(|| self.clock_read_at + self.time_to_step())
    }

    /// The deadline for a board that is shown now, which starts a clock that is waiting for it.
    pub fn deadline_at(&self, now: Millis) -> Option<Millis> {
        let waited = self.unshown.map_or(0, |_| now - self.clock_read_at);
        Some(self.deadline()? + waited)
    }

    pub(super) fn charge(&mut self, used: Millis, now: Millis) {
        self.seated_mut(self.game().to_move()).time_left -= used;
        self.charged.last_mut().into_iter().for_each(|for_step| *for_step += used);
        self.clock_read_at = now;
    }

    /// Puts a live clock back to when the last few steps were still to be made. `movers` has the
    /// seat that made each, and then the one that is to move.
    pub(super) fn restore_clocks(&mut self, movers: &[Seat]) {
        let TimeControl::Live { increment, .. } = self.time_control else { return };
        let refunds = self.charged.split_off(self.charged.len().saturating_sub(movers.len()));
        self.charged.push(0);
        for (&mover, refund) in movers.iter().zip(refunds) {
            self.seated_mut(mover).time_left += refund;
        }
        for turn in movers.windows(2).filter(|pair| pair[0] != pair[1]) {
            self.seated_mut(turn[0]).time_left -= Millis::from(increment) * SECOND;
        }
    }

    pub(super) fn start_turn(&mut self, now: Millis) {
        self.clock_read_at = now;
        if !matches!(self.time_control, TimeControl::Live { .. }) {
            let allowance = self.time_control.allowance();
            self.players_mut().for_each(|player| player.time_left = allowance);
        }
    }

    pub(super) fn credit_step(&mut self, mover: Seat, now: Millis) {
        if let TimeControl::Live { increment, .. } = self.time_control {
            self.charged.push(0);
            if self.game().to_move() != mover {
                self.seated_mut(mover).time_left += Millis::from(increment) * SECOND;
            }
        }
        self.start_turn(now);
    }
}

impl Change<'_> {
    /// Reads the clock of the player to move.
    pub(super) async fn is_out_of_time(&mut self) -> Result<bool> {
        let table = &self.table;
        if table.deadline().is_none() || table.unshown.is_some() || table.may_be_hidden_from_mover()
        {
            return Ok(false);
        }
        let used = self.club.uptime.since_clock_read(&mut self.tx, &self.table, self.now).await?.up;
        self.table.charge(used, self.now);
        Ok(self.table.time_to_step() <= 0)
    }

    pub(super) async fn time_out(mut self) -> Result<Table> {
        let table = &mut self.table;
        let (ending, winner) = match table.time_control {
            // The bot was removed from the server, so neither player is to blame.
            _ if self.tx.server(table.guild).await?.left_at.is_some() => (Ending::Stopped, None),
            TimeControl::Unlimited => (Ending::Inactivity, None),
            // A tournament needs a result, so there it is a forfeit.
            _ if !table.game().both_have_stepped() && table.tournament.is_none() => {
                (Ending::Aborted, None)
            }
            _ => (Ending::Time, Some(table.game().to_move().other())),
        };
        table.end(ending, winner, self.now);
        self.commit().await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_read_as_people_type_it() {
        for (typed, meant) in [
            ("5+3", "5+3"),
            (" １０ ＋ 0", "10+0"),
            ("3D", "3d"),
            ("1 day", "1d"),
            ("None", "none"),
            ("7d: 7 days a step", "7d"),
        ] {
            assert_eq!(typed.parse::<TimeControl>().unwrap().to_string(), meant);
        }
        for typed in ["", "5", "0+3", "181+0", "5+-1", "0d", "15d", "soon", "5+3+1"] {
            assert_eq!(
                typed.parse::<TimeControl>().unwrap_err().key,
                "clock-unreadable",
                "{typed}"
            );
        }
    }
}
