//! What can be asked of any game, and of the rules that it is played under.

use std::fmt;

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

    /// The preset and the options that differ from it, in words.
    pub fn name(self) -> Phrase {
        let name_choice = self.game().description().name_choice;
        let name = |part: &str| Draws::name_choice(part).unwrap_or_else(|| name_choice(part));
        phrase!("plain", text = self.to_string().split(',').map(name).collect::<Vec<_>>())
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
