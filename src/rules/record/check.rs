//! Replays a record under its rules, and checks its deal against the commitment.

use std::fmt;

use super::Record;
use crate::rules::{Deal, Game, GameKind, Played, Position, Rules};
use crate::textfile::has_stray_bytes;
use crate::words::{Phrase, phrase};

/// What is wrong with a record, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    /// The step at fault, counted from 1.
    pub step: Option<usize>,
    pub reason: Phrase,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        self.step.map_or(Ok(()), |step| write!(f, ", step {step}"))?;
        write!(f, ": {}", self.reason)
    }
}

impl std::error::Error for Fault {}

impl Record {
    pub fn replay(&self) -> Result<Game, Fault> {
        if let Some(read_error) = &self.read_error {
            return Err(read_error.clone());
        }
        let in_tags = |reason| {
            let reason = if self.has_garbled_setup() { phrase!("record-not-utf8") } else { reason };
            Fault { line: self.line, step: None, reason }
        };
        let mut game = Game::from_position(self.start().map_err(in_tags)?);
        let deal = self.verified_deal().map_err(in_tags)?;
        for (&(line, played), number) in self.steps.iter().zip(1..) {
            let at_step = |reason| Fault { line, step: Some(number), reason };
            play_as_dealt(&mut game, played, deal.as_ref()).map_err(|reason| {
                at_step(phrase!("record-bad-step", step = played.to_string(), reason = reason))
            })?;
        }
        self.unreadable_step.clone().map_or(Ok(game), Err)
    }

    /// The record reveals its deal, and so [`Self::replay`] checks it.
    pub fn reveals_deal(&self) -> bool {
        ["Commitment", "Salt", "Layout"].iter().all(|name| self.tag(name).is_some())
    }

    pub fn rules(&self) -> Result<Rules, Phrase> {
        let game: GameKind = self.tag("Game").ok_or_else(missing_game_tag)?.parse()?;
        Rules::parse(game, self.tag_or_misspelling("Rules").unwrap_or_default())
    }

    fn start(&self) -> Result<Position, Phrase> {
        let rules = self.rules()?;
        self.tag_or_misspelling("Position")
            .map_or(Ok(Position::start(rules)), |text| Position::parse(rules, text))
    }

    /// Whether stray bytes lie in a tag that a replay reads.
    fn has_garbled_setup(&self) -> bool {
        let exact = ["Game", "Commitment", "Salt", "Layout"].map(|name| self.tag(name));
        let near = ["Rules", "Position"].map(|name| self.tag_or_misspelling(name));
        exact.into_iter().chain(near).flatten().any(has_stray_bytes)
    }

    /// Accepts one typo in the name, because ignoring `[Rule "…"]` would replay under other rules.
    fn tag_or_misspelling(&self, name: &str) -> Option<&str> {
        let is_near = |written: &&String| {
            written.len() <= 2 * name.len()
                && strsim::osa_distance(&written.to_lowercase(), &name.to_lowercase()) == 1
        };
        self.tag(name).or_else(|| self.tag(self.tags.iter().map(|tag| &tag.0).find(is_near)?))
    }

    fn verified_deal(&self) -> Result<Option<Deal>, Phrase> {
        let deal = match (self.tag("Salt"), self.tag("Layout")) {
            (None, None) => return Ok(None),
            (Some(salt), Some(layout)) => Deal::parse(salt, layout)?,
            _ => return Err(phrase!("deal-half-revealed")),
        };
        match self.tag("Commitment") {
            Some(promised) if !promised.eq_ignore_ascii_case(&deal.commitment()) => {
                Err(phrase!("deal-broken-commitment"))
            }
            _ => Ok(Some(deal)),
        }
    }
}

pub fn missing_game_tag() -> Phrase {
    let [others @ .., last] = GameKind::ALL.map(|game| format!("[Game \"{}\"]", game.id()));
    phrase!("record-no-game", others = others.join(", "), last = last)
}

fn play_as_dealt(game: &mut Game, played: Played, deal: Option<&Deal>) -> Result<(), Phrase> {
    game.check(played.step)?;
    if let (Some(deal), Some(square)) = (deal, game.position().reveals(played.step)) {
        if deal.game() != game.rules().game() {
            return Err(phrase!("deal-bad-layout"));
        }
        let dealt = deal.letter_at(square);
        if played.revealed.is_some_and(|letter| letter != dealt) {
            return Err(phrase!("deal-other-piece", square = square, letter = dealt));
        }
    }
    game.play(played)
}
