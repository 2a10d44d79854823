//! A stored game, read back into what it means.

use std::fmt::Write;
use std::ops::Deref;

use super::{Appearance, MemberId, Millis, TimeControl};
use crate::rules::{Deal, Game, Played, Rules, Seat, Square, Step};
use crate::store::{self, GameRow, StoredGame};
use crate::words::{Language, Phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Waiting,
    Playing,
    Finished(Ending),
    /// It ended without ever starting.
    Closed(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Rules,
    Resignation,
    Agreement,
    Length,
    Time,
    /// Time ran out before both players had made a step.
    Aborted,
    /// It had no clock, and nobody played for a long time.
    Silence,
    /// By a moderator, or because the bot was removed.
    Stopped,
    /// A moderator took its result away.
    Voided,
    Cancelled,
    Declined,
    Expired,
}

impl Ending {
    /// As the database spells them.
    const NAMES: &[(Self, &str)] = &[
        (Self::Rules, "rules"),
        (Self::Resignation, "resignation"),
        (Self::Agreement, "agreement"),
        (Self::Length, "length"),
        (Self::Time, "time"),
        (Self::Aborted, "aborted"),
        (Self::Silence, "silence"),
        (Self::Stopped, "stopped"),
        (Self::Voided, "voided"),
        (Self::Cancelled, "cancelled"),
        (Self::Declined, "declined"),
        (Self::Expired, "expired"),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// Somebody won, or it was drawn.
    pub const fn has_result(self) -> bool {
        matches!(
            self,
            Self::Rules | Self::Resignation | Self::Agreement | Self::Length | Self::Time
        )
    }

    pub(super) fn parse(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(_, known)| *known == name).map(|(ending, _)| *ending)
    }
}

/// The piece that the player to move has touched, and the page of its targets on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub square: Square,
    pub page: u8,
}

/// The bits of the `pings` column.
pub(super) const PING_HOST: u32 = 1;
pub(super) const PING_GUEST: u32 = 2;

#[derive(Clone, Debug)]
pub struct Table {
    pub(super) row: GameRow,
    pub time_control: TimeControl,
    /// How its public message is shown.
    pub language: Language,
    pub appearance: Appearance,
    game: Game,
    /// Private, so that only [`Self::play`] and the end of the game can reveal it.
    deal: Option<Deal>,
}

impl Deref for Table {
    type Target = GameRow;

    fn deref(&self) -> &GameRow {
        &self.row
    }
}

impl TryFrom<StoredGame> for Table {
    type Error = store::Error;

    fn try_from(StoredGame { row, secret, language, look }: StoredGame) -> store::Result<Self> {
        let read = || -> Result<_, Phrase> {
            let mut game = Game::new(Rules::parse(row.game.parse()?, &row.rules)?);
            for step in row.steps.split_ascii_whitespace() {
                game.play(step.parse()?)?;
            }
            let deal =
                secret.map(|secret| Deal::parse(&secret.salt, &secret.layout)).transpose()?;
            Ok((game, deal, row.clock.parse()?))
        };
        let unreadable = |why| store::Error::Unreadable(format!("game {}: {why}", row.id));
        let (game, deal, time_control) = read().map_err(unreadable)?;
        let language = language.as_deref().map(Language::of_locale).unwrap_or_default();
        let appearance = Appearance::read(look.as_deref());
        Ok(Self { row, time_control, language, appearance, game, deal })
    }
}

/// The games that can be read. One that cannot is logged and left out.
pub(super) fn readable(games: Vec<StoredGame>) -> Vec<Table> {
    let report = |error: &store::Error| tracing::error!(%error, "skipped a game");
    games.into_iter().filter_map(|game| Table::try_from(game).inspect_err(report).ok()).collect()
}

impl Table {
    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> Stage {
        let ending = self.ending.as_deref().and_then(Ending::parse).unwrap_or(Ending::Rules);
        match (self.started_at, self.ended_at) {
            (None, None) => Stage::Waiting,
            (Some(_), None) => Stage::Playing,
            (Some(_), Some(_)) => Stage::Finished(ending),
            (None, Some(_)) => Stage::Closed(ending),
        }
    }

    /// Who sits in a seat. Until somebody joins an open table, its host has both.
    pub fn player(&self, seat: Seat) -> MemberId {
        if self.host_first == (seat == Seat::First) {
            self.host
        } else {
            self.guest.unwrap_or(self.host)
        }
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.player(*seat) == member)
    }

    pub fn opponent_of(&self, member: MemberId) -> Option<MemberId> {
        if member == self.host { self.guest } else { Some(self.host) }
    }

    pub fn player_to_move(&self) -> MemberId {
        self.player(self.game.to_move())
    }

    /// A player's rating after this game, and what they gained by it.
    pub fn rating_change(&self, member: MemberId) -> Option<(f64, f64)> {
        if member == self.host {
            self.host_rating.zip(self.host_gain)
        } else {
            self.guest_rating.zip(self.guest_gain)
        }
    }

    pub fn has_result(&self) -> bool {
        matches!(self.stage(), Stage::Finished(ending) if ending.has_result())
    }

    /// The host's and the guest's half points from this game and the ones that it is a rematch of.
    pub fn running_score(&self) -> [u32; 2] {
        let earned = match self.winner {
            _ if !self.has_result() => [0, 0],
            Some(winner) if winner == self.host => [2, 0],
            Some(_) => [0, 2],
            None => [1, 1],
        };
        [self.host_score.unwrap_or(0) + earned[0], self.guest_score.unwrap_or(0) + earned[1]]
    }

    pub fn is_computer(&self, member: MemberId) -> bool {
        self.level.is_some() && member != self.host
    }

    /// It has started, and is to move into a thread that does not exist yet.
    pub fn awaits_thread(&self) -> bool {
        self.threaded && self.parent.is_none() && self.stage() == Stage::Playing
    }

    /// Who its next new message notifies.
    pub fn pinged(&self) -> Vec<MemberId> {
        let players = [(PING_HOST, Some(self.host)), (PING_GUEST, self.guest)].into_iter();
        let chosen = players.filter(|(bit, _)| self.pings & bit != 0 && !self.awaits_thread());
        chosen.filter_map(|(_, member)| member).filter(|member| !member.is_anonymous()).collect()
    }

    pub fn commitment(&self) -> Option<String> {
        self.deal.as_ref().map(Deal::commitment)
    }

    /// The deal, once the game is over.
    pub fn revealed_deal(&self) -> Option<&Deal> {
        self.deal.as_ref().filter(|_| matches!(self.stage(), Stage::Finished(_)))
    }

    pub fn pick(&self) -> Option<Pick> {
        let (square, page) = self.picked.as_ref()?.split_once(' ')?;
        Some(Pick { square: Square::parse(square)?, page: page.parse().ok()? })
    }

    pub(super) fn set_pick(&mut self, pick: Option<Pick>) {
        self.row.picked = pick.map(|Pick { square, page }| format!("{square} {page}"));
    }

    /// When the latest step was made, or else when the game started.
    fn last_step_at(&self) -> Millis {
        let gaps =
            self.step_times.split_ascii_whitespace().filter_map(|gap| gap.parse::<Millis>().ok());
        gaps.fold(self.started_at.unwrap_or(self.opened_at), Millis::saturating_add)
    }

    /// Plays a step, turning over whatever was dealt where it looks.
    pub(super) fn play(&mut self, step: Step, now: Millis) -> Result<(), Phrase> {
        self.game.check(step)?;
        let looks_at = self.game.position().reveals(step);
        let revealed =
            looks_at.zip(self.deal.as_ref()).map(|(square, deal)| deal.letter_at(square));
        let played = Played { step, revealed };
        self.game.play(played)?;
        let gap = (now - self.last_step_at()).max(0);
        let _ = write!(self.row.steps, "{played} ");
        let _ = write!(self.row.step_times, "{gap} ");
        self.row.picked = None;
        Ok(())
    }

    /// Forgets every step after the first `kept`.
    pub(super) fn rewind(&mut self, kept: usize) {
        let first = |words: &str| -> String { words.split_inclusive(' ').take(kept).collect() };
        (self.row.steps, self.row.step_times) = (first(&self.steps), first(&self.step_times));
        self.game = self.game.after(kept);
        self.row.picked = None;
    }

    pub(super) fn end(&mut self, ending: Ending, winner: Option<Seat>, now: Millis) {
        self.row.winner = winner.map(|seat| self.player(seat));
        self.row.ending = Some(ending.name().to_owned());
        self.row.ended_at = Some(now);
        self.row.picked = None;
        self.row.offer = None;
        self.row.pings = 0;
    }
}
