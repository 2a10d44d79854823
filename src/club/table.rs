//! A stored game, read back into what it means.

use std::fmt::Write;
use std::ops::Deref;

use super::{MemberId, Millis};
use crate::rules::{Deal, Game, Played, Rules, Seat, Square, Step};
use crate::store::{self, GameRow, RatingChange, StoredGame};
use crate::words::Phrase;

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
    Cancelled,
    Declined,
    Expired,
}

impl Ending {
    /// As the database and a record's Termination tag spell them.
    const NAMES: &[(Self, &str)] = &[
        (Self::Rules, "rules"),
        (Self::Resignation, "resignation"),
        (Self::Agreement, "agreement"),
        (Self::Length, "length"),
        (Self::Cancelled, "cancelled"),
        (Self::Declined, "declined"),
        (Self::Expired, "expired"),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    fn parse(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(_, known)| *known == name).map(|(ending, _)| *ending)
    }
}

/// The piece that the player to move has touched, and the page of its targets on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub square: Square,
    pub page: u8,
}

/// A draw offer. A declined one is remembered until the next step, so that it is not repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Offer {
    pub by: Seat,
    pub declined: bool,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub(super) row: GameRow,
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

    fn try_from(StoredGame { row, secret }: StoredGame) -> store::Result<Self> {
        let read = || -> Result<_, Phrase> {
            let mut game = Game::new(Rules::parse(row.game.parse()?, &row.rules)?);
            for step in row.steps.split_ascii_whitespace() {
                game.play(step.parse()?)?;
            }
            Ok((game, secret.map(|secret| Deal::parse(&secret.salt, &secret.layout)).transpose()?))
        };
        let unreadable = |why| store::Error::Unreadable(format!("game {}: {why}", row.id));
        let (game, deal) = read().map_err(unreadable)?;
        Ok(Self { row, game, deal })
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

    pub fn rating_change(&self, member: MemberId) -> Option<RatingChange> {
        self.rating_changes.map(|changes| changes[usize::from(member != self.host)])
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

    /// The player whose draw offer stands.
    pub fn draw_offered_by(&self) -> Option<MemberId> {
        self.offer().filter(|offer| !offer.declined).map(|offer| self.player(offer.by))
    }

    pub(super) fn offer(&self) -> Option<Offer> {
        let words: Vec<_> = self.row.offer.as_ref()?.split(' ').collect();
        let by = if words.contains(&"first") { Seat::First } else { Seat::Second };
        Some(Offer { by, declined: words.contains(&"declined") })
    }

    pub(super) fn set_offer(&mut self, offer: Option<Offer>) {
        self.row.offer = offer.map(|Offer { by, declined }| {
            let seat = if by == Seat::First { "first" } else { "second" };
            format!("draw {seat} {}", if declined { "declined" } else { "open" })
        });
    }

    /// When the latest step was made, or else when the game started.
    pub(super) fn last_step_at(&self) -> Millis {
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

    pub(super) fn end(&mut self, ending: Ending, winner: Option<Seat>, now: Millis) {
        self.row.winner = winner.map(|seat| self.player(seat));
        self.row.ending = Some(ending.name().to_owned());
        self.row.ended_at = Some(now);
        self.row.picked = None;
        self.row.offer = None;
    }
}
