//! The secret layout of face-down pieces, and the commitment that lets players check it afterwards.

use std::fmt;

use rand::seq::SliceRandom;
use sha2::{Digest, Sha256};

use super::{GameKind, Square};
use crate::words::{Phrase, phrase};

/// The pieces that a game deals face-down.
#[derive(Clone, Copy)]
pub struct HiddenSet {
    /// An ASCII letter for each piece.
    pub letters: fn() -> Vec<char>,
    /// A square's place in a layout.
    pub index: fn(Square) -> usize,
}

/// Which piece lies where. No position holds one, so nothing that draws or searches can see it.
#[derive(Clone)]
pub struct Deal {
    game: GameKind,
    index: fn(Square) -> usize,
    salt: Box<str>,
    layout: Box<str>,
}

fn sorted(mut letters: Vec<char>) -> Vec<char> {
    letters.sort_unstable();
    letters
}

impl Deal {
    pub(super) fn shuffle(game: GameKind, rng: &mut impl rand::CryptoRng) -> Option<Self> {
        let HiddenSet { letters, index } = game.description().hidden_set?;
        let mut salt = [0; 16];
        rng.fill_bytes(&mut salt);
        let mut layout = letters();
        layout.shuffle(rng);
        Some(Self {
            game,
            index,
            salt: hex::encode(salt).into(),
            layout: layout.into_iter().collect(),
        })
    }

    /// The layout's pieces tell which game it is for.
    pub fn parse(salt: &str, layout: &str) -> Result<Self, Phrase> {
        if salt.len() != 32 || !salt.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(phrase!("deal-bad-salt"));
        }
        let dealt = sorted(layout.chars().collect());
        let (game, HiddenSet { index, .. }) = (GameKind::ALL.into_iter())
            .filter_map(|game| Some((game, game.description().hidden_set?)))
            .find(|(_, set)| sorted((set.letters)()) == dealt)
            .ok_or_else(|| phrase!("deal-bad-layout"))?;
        Ok(Self { game, index, salt: salt.into(), layout: layout.into() })
    }

    pub const fn game(&self) -> GameKind {
        self.game
    }

    pub fn letter_at(&self, square: Square) -> char {
        self.layout.as_bytes()[(self.index)(square)].into()
    }

    /// SHA-256 of `<salt>:<layout>`, in hex. The salt keeps the layout from being guessed.
    pub fn commitment(&self) -> String {
        hex::encode(Sha256::digest(format!("{}:{}", self.salt, self.layout)))
    }

    pub fn salt(&self) -> &str {
        &self.salt
    }

    pub fn layout(&self) -> &str {
        &self.layout
    }
}

impl PartialEq for Deal {
    fn eq(&self, other: &Self) -> bool {
        (&self.salt, &self.layout) == (&other.salt, &other.layout)
    }
}

impl Eq for Deal {}

/// Hides the layout, so that it never reaches a log.
impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Deal(secret)")
    }
}
