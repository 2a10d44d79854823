//! What can be asked of any game, and of the rules that it is played under.

use std::fmt;

use super::names::{self, Vocabulary};
use super::{Deal, Draws, Game, GameKind, Position, Rules, options};
use crate::words::{Phrase, phrase, quoted, typing};

impl Default for GameKind {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl GameKind {
    pub fn name(self) -> Phrase {
        (self.description().name)()
    }

    pub fn pitch(self) -> Phrase {
        (self.description().pitch)()
    }

    /// A preset's name for members.
    pub fn preset_name(self, preset: &str) -> Phrase {
        (self.description().name_choice)(preset)
    }

    pub fn button_grid(self) -> Option<(u8, u8)> {
        self.description().button_grid
    }

    /// A fresh secret layout, for a game that has one.
    pub fn deal(self, rng: &mut impl rand::CryptoRng) -> Option<Deal> {
        Deal::shuffle(self, rng)
    }

    pub fn default_rules(self) -> Rules {
        (self.description().from_preset)(0)
    }

    /// A position with every kind of piece, to judge a look by.
    pub fn sample(self) -> Game {
        let position = Position::parse(self.default_rules(), self.description().sample);
        Game::from_position(position.expect("a test parses every game's sample"))
    }

    /// Valid rules strings that begin like `typed`, or that add one option to it.
    pub fn complete_rules(self, typed: &str) -> Vec<Rules> {
        let parts = options::parts(self);
        let typed = typing::plain(typed).to_lowercase();
        let typed = typed.trim();
        let (head, last) = typed.rsplit_once([',', '+', ' ']).unwrap_or(("", typed));
        let whole = (!typed.is_empty()).then(|| typed.to_owned());
        let (earlier, section) = typed.rsplit_once([',', '+']).unwrap_or(("", typed));
        let vocabulary = Vocabulary::new(self, typed);
        let finished = [(earlier, section), (head, last)].into_iter().flat_map(|(head, begun)| {
            vocabulary.beginning_with(begun).map(move |part| (head, part))
        });
        let finished = finished.filter(|(_, part)| parts.contains(part));
        let candidates = (whole.into_iter())
            .chain(finished.map(|(head, part)| format!("{head},{part}")))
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
            phrase!("rules-unknown-game", typed = quoted(typed), guess = names::guess(nearest))
        })
    }
}

impl Rules {
    /// Reads a rules string as people type it.
    pub fn parse(game: GameKind, typed: &str) -> Result<Self, Phrase> {
        options::parse(game, typed)
    }

    pub fn draws(self) -> Draws {
        self.variant().draws()
    }

    pub fn preset(self) -> &'static str {
        self.game().description().presets[self.variant().preset_index()][0]
    }

    /// Rules to suggest instead, if these favour the first player by much.
    pub fn fairer(self) -> Option<Self> {
        (self.game().description().fairer)(self)
    }

    /// The preset and the options that differ from it, in words.
    pub fn name(self) -> Phrase {
        let name = |part: &str| names::name(self.game(), part);
        phrase!("plain", text = self.to_string().split(',').map(name).collect::<Vec<_>>())
    }

    /// A rules string that fits in a control's id. It is the usual one unless that is too long.
    pub fn compact(self) -> String {
        const ROOM: usize = 86;
        let text = self.to_string();
        if text.len() <= ROOM {
            return text;
        }
        let parts = text.split(',').map(|part| names::abbreviation(self.game(), part));
        parts.collect::<Vec<_>>().join(",")
    }

    /// These rules and their game in under 60 characters, for a control that holds more beside them.
    pub fn code(self) -> String {
        options::encode(self)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        options::decode(code)
    }

    /// Every option with its value, so that a stored game is not affected by a change of defaults.
    pub fn spelled_out(self) -> String {
        options::write(self, true)
    }

    pub fn explain(self) -> Vec<Phrase> {
        self.variant().explain()
    }
}

/// The shortest rules string that means these rules.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&options::write(*self, false))
    }
}
