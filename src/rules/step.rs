//! Steps as players choose them and as records hold them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Square;
use crate::words::{Arg, Phrase, phrase, quoted, typing};

/// One action, as a player chooses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Step {
    Flip(Square),
    Move { from: Square, to: Square },
    Stop,
}

/// A step with the letter of the piece that it revealed, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub step: Step,
    pub revealed: Option<char>,
}

impl Step {
    /// The plain notation, which stored games use. It needs no allocation.
    fn from_notation(text: &str) -> Option<Self> {
        if text == "stop" {
            return Some(Self::Stop);
        }
        match Square::split_off(text)? {
            (square, "") => Some(Self::Flip(square)),
            (from, rest) => Some(Self::Move { from, to: Square::parse(rest.strip_prefix('-')?)? }),
        }
    }

    fn from_typing(text: &str) -> Option<Self> {
        let text = text.trim_matches([' ', '.', '!', '`', '"', '\'']);
        if text == "stop" {
            return Some(Self::Stop);
        }
        if let Some(square) = text.strip_prefix("flip") {
            return Square::parse(square.trim()).map(Self::Flip);
        }
        // A label such as "Horse c2-c3" names its piece first.
        let name = text.split_once(' ').filter(|(word, _)| word.chars().all(char::is_alphabetic));
        let (from, rest) = Square::split_off(name.map_or(text, |(_, step)| step.trim_start()))?;
        if rest.is_empty() {
            return name.is_none().then_some(Self::Flip(from));
        }
        let rest = rest.trim_start_matches([' ', '-', '>', '→', '➡', '⇒', 'x', '×', ',', ':']);
        let to = Square::parse(rest.strip_prefix("to").unwrap_or(rest).trim_start())?;
        Some(Self::Move { from, to })
    }
}

/// Reads a step as people type it.
impl FromStr for Step {
    type Err = Phrase;

    fn from_str(typed: &str) -> Result<Self, Phrase> {
        if let Some(step) = Self::from_notation(typed) {
            return Ok(step);
        }
        let text = typing::plain(typed).to_lowercase();
        Self::from_typing(&text).ok_or_else(|| match text.split_once('=') {
            Some((step, _)) if Self::from_typing(step).is_some() => phrase!("step-names-outcome"),
            _ => phrase!("step-unreadable", typed = quoted(typed)),
        })
    }
}

impl FromStr for Played {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let Some((step, outcome)) = text.split_once('=') else {
            return Ok(Self { step: text.parse()?, revealed: None });
        };
        let revealed = outcome.parse().ok().filter(char::is_ascii_alphabetic);
        if revealed.is_none() {
            return Err(phrase!("step-unreadable", typed = quoted(text)));
        }
        Ok(Self { step: step.parse()?, revealed })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flip(square) => square.fmt(f),
            Self::Move { from, to } => write!(f, "{from}-{to}"),
            Self::Stop => f.write_str("stop"),
        }
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.step.fmt(f)?;
        self.revealed.map_or(Ok(()), |letter| write!(f, "={letter}"))
    }
}

impl From<Step> for String {
    fn from(step: Step) -> Self {
        step.to_string()
    }
}

impl TryFrom<String> for Step {
    type Error = Phrase;

    fn try_from(text: String) -> Result<Self, Phrase> {
        text.parse()
    }
}

impl From<Step> for Arg {
    fn from(step: Step) -> Self {
        Self::Text(step.to_string())
    }
}
