//! The secret of a Banqi game, and the commitment that lets players check it afterwards.

use std::fmt;

use rand::seq::SliceRandom;
use sha2::{Digest, Sha256};

use super::{Piece, index};
use crate::rules::Square;
use crate::words::{Phrase, phrase};

/// Which piece lies where. No position holds one, so nothing that draws or searches can see it.
#[derive(Clone, PartialEq, Eq)]
pub struct Deal {
    salt: String,
    layout: String,
}

fn full_set() -> Vec<char> {
    Piece::all().flat_map(|piece| vec![piece.letter(); piece.kind.count().into()]).collect()
}

impl Deal {
    pub fn shuffle(rng: &mut impl rand::CryptoRng) -> Self {
        let mut salt = [0; 16];
        rng.fill_bytes(&mut salt);
        let mut layout = full_set();
        layout.shuffle(rng);
        Self { salt: hex::encode(salt), layout: layout.into_iter().collect() }
    }

    pub fn parse(salt: &str, layout: &str) -> Result<Self, Phrase> {
        if salt.len() != 32 || !salt.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(phrase!("deal-bad-salt"));
        }
        let (mut dealt, mut set) = (layout.chars().collect::<Vec<_>>(), full_set());
        dealt.sort_unstable();
        set.sort_unstable();
        if dealt != set {
            return Err(phrase!("deal-bad-layout"));
        }
        Ok(Self { salt: salt.to_owned(), layout: layout.to_owned() })
    }

    pub fn letter_at(&self, square: Square) -> char {
        self.layout.as_bytes()[index(square)].into()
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

/// Says nothing, so that no log can give a game away.
impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Deal(secret)")
    }
}
