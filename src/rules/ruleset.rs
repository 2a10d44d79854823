//! The list of games, and the rules that one game is played under.

use std::fmt;

use super::options::{self, Options};
use super::{Deal, Draws, banqi, hasami};
use crate::words::{Phrase, phrase, quoted, typing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKind {
    Banqi,
    Hasami,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Banqi, Self::Hasami];

    /// The name in commands, records and the database.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Banqi => "banqi",
            Self::Hasami => "hasami",
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Banqi => phrase!("banqi-name"),
            Self::Hasami => phrase!("hasami-name"),
        }
    }

    /// The game in one line, for someone who has never seen it.
    pub fn pitch(self) -> Phrase {
        match self {
            Self::Banqi => phrase!("banqi-pitch"),
            Self::Hasami => phrase!("hasami-pitch"),
        }
    }

    /// Its pieces have so many moves that players choose a piece first, then its target.
    pub const fn picks_piece_first(self) -> bool {
        matches!(self, Self::Hasami)
    }

    /// A fresh secret layout, for a game that has one.
    pub fn deal(self, rng: &mut impl rand::CryptoRng) -> Option<Deal> {
        (self == Self::Banqi).then(|| Deal::shuffle(rng))
    }

    pub fn default_rules(self) -> Rules {
        match self {
            Self::Banqi => Rules::Banqi(Options::from_preset(0)),
            Self::Hasami => Rules::Hasami(Options::from_preset(0)),
        }
    }

    /// Valid rules strings that begin like `typed`, or that add one option to it.
    pub fn complete_rules(self, typed: &str) -> Vec<Rules> {
        let parts = match self {
            Self::Banqi => options::parts::<banqi::Variant>(),
            Self::Hasami => options::parts::<hasami::Variant>(),
        };
        let typed = typing::plain(typed).to_lowercase();
        let typed = typed.trim();
        let (head, last) = typed.rsplit_once([',', '+', ' ']).unwrap_or(("", typed));
        let whole = (!typed.is_empty()).then(|| typed.to_owned());
        let finished = parts.iter().filter(|part| part.starts_with(last));
        let candidates = (whole.into_iter())
            .chain(finished.map(|part| format!("{head},{part}")))
            .chain(parts.iter().map(|part| format!("{typed},{part}")));
        let mut found = Vec::new();
        for rules in candidates.filter_map(|text| Rules::parse(self, &text).ok()) {
            if !found.contains(&rules) {
                found.push(rules);
            }
        }
        found
    }
}

impl std::str::FromStr for GameKind {
    type Err = Phrase;

    fn from_str(typed: &str) -> Result<Self, Phrase> {
        let name = typing::plain(typed).trim().to_lowercase();
        Self::ALL.into_iter().find(|game| game.id() == name).ok_or_else(|| {
            let nearest = typing::nearest(&name, Self::ALL.map(Self::id));
            phrase!("rules-unknown-game", typed = quoted(typed), nearest = nearest)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    Banqi(banqi::Variant),
    Hasami(hasami::Variant),
}

impl Rules {
    /// Reads a rules string as people type it.
    pub fn parse(game: GameKind, typed: &str) -> Result<Self, Phrase> {
        match game {
            GameKind::Banqi => options::parse(typed).map(Self::Banqi),
            GameKind::Hasami => options::parse(typed).map(Self::Hasami),
        }
    }

    pub const fn game(self) -> GameKind {
        match self {
            Self::Banqi(_) => GameKind::Banqi,
            Self::Hasami(_) => GameKind::Hasami,
        }
    }

    pub const fn draws(self) -> Draws {
        match self {
            Self::Banqi(variant) => variant.draws,
            Self::Hasami(variant) => variant.draws,
        }
    }

    pub fn preset(self) -> &'static str {
        match self {
            Self::Banqi(variant) => banqi::Variant::PRESETS[variant.preset_index()][0],
            Self::Hasami(variant) => hasami::Variant::PRESETS[variant.preset_index()][0],
        }
    }

    /// Every option with its value, so that a stored game outlives a change of defaults.
    pub fn spelled_out(self) -> String {
        self.write(true)
    }

    /// The rules in force, a paragraph at a time, enough to start playing.
    pub fn explain(self) -> Vec<Phrase> {
        match self {
            Self::Banqi(variant) => variant.explain(),
            Self::Hasami(variant) => variant.explain(),
        }
    }

    fn write(self, spelled_out: bool) -> String {
        match self {
            Self::Banqi(variant) => options::write(&variant, spelled_out),
            Self::Hasami(variant) => options::write(&variant, spelled_out),
        }
    }
}

/// The shortest rules string that means these rules.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write(false))
    }
}
