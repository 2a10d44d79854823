//! What every game's position can do, so that the rest of the bot depends on no particular game.

use std::fmt;

use super::{Played, Position, Rules, Square, Step};
use crate::words::{Phrase, phrase};

/// A colour in any of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Red,
    Black,
    White,
}

impl Side {
    pub fn name(self) -> Phrase {
        match self {
            Self::Red => phrase!("side-red"),
            Self::Black => phrase!("side-black"),
            Self::White => phrase!("side-white"),
        }
    }
}

/// What a step did. Pieces are given by their letters in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    pub step: Step,
    /// The piece that moved or attacked.
    pub mover: Option<char>,
    pub revealed: Option<char>,
    /// False for a flip, a stop, and a blind attack that failed.
    pub moved: bool,
    /// Every piece that left the board, which after a fatal attack is the attacker.
    pub captured: Vec<(Square, char)>,
}

impl Effect {
    /// Where the piece that was flipped or played stands afterwards.
    pub const fn square(&self) -> Option<Square> {
        match self.step {
            Step::Move { to, .. } if self.moved => Some(to),
            Step::Flip(square) | Step::Move { from: square, .. } => Some(square),
            Step::Stop => None,
        }
    }
}

/// The mechanics of a position. History (repetition, the quiet count) belongs to [`super::Game`].
pub trait Board: Narrator + fmt::Display {
    fn rules(&self) -> Rules;

    /// The side to move and the side that waits, once the colours are settled.
    fn sides(&self) -> Option<[Side; 2]>;

    /// The winner, with the reason.
    fn winner(&self) -> Option<(Side, Phrase)>;

    /// The steps of the side to move, whether or not the game is over.
    fn steps(&self) -> Vec<Step>;

    /// Accepts exactly the steps that [`Self::steps`] lists, and explains every other.
    fn check(&self, step: Step) -> Result<(), Phrase>;

    /// Plays a step that [`Self::check`] accepted. Fails, changing nothing, on an impossible
    /// reveal.
    fn play(&mut self, played: Played) -> Result<Effect, Phrase>;

    /// How many pieces a listed step is sure to capture.
    fn captures(&self, step: Step) -> usize;

    /// The face-down square that a listed step turns over.
    fn reveals(&self, _step: Step) -> Option<Square> {
        None
    }

    /// The last step did not end its turn.
    fn mid_turn(&self) -> bool {
        false
    }

    /// The piece on this square could capture a face-up enemy, were it its turn.
    fn threatens_from(&self, _square: Square) -> bool {
        false
    }
}

/// Describes a position and its steps to players.
pub trait Narrator {
    /// Names a listed step for a button or a menu.
    fn label(&self, step: Step) -> Phrase;

    /// Names the piece on an occupied square, with the square.
    fn piece_label(&self, square: Square) -> Phrase;

    /// Tells what a step did.
    fn narrate(&self, effect: &Effect) -> Phrase;

    /// Sums up a run of captures by one piece, in a game that has chains.
    fn narrate_chain(&self, _captures: &[Effect]) -> Option<Phrase> {
        None
    }

    /// Where everything stands, for those who cannot see the picture.
    fn survey(&self) -> Vec<Phrase>;

    /// The same at length, with all else that the picture shows, for text mode.
    fn inventory(&self) -> Vec<Phrase> {
        self.survey()
    }

    /// What the player to move needs to know now.
    fn guidance(&self, steps_made: usize) -> Option<Phrase>;
}

impl Position {
    /// Several times the longest real position.
    const LONGEST_TEXT: usize = 2000;

    pub fn parse(rules: Rules, text: &str) -> Result<Self, Phrase> {
        if text.len() > Self::LONGEST_TEXT {
            return Err(phrase!("position-too-long", limit = Self::LONGEST_TEXT));
        }
        Self::parse_any_length(rules, text)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
