//! What a control does at the table, puzzle, lesson or tournament that it belongs to.

use std::fmt;

use strum::{EnumString, IntoStaticStr};

use crate::club::{Focus, Pick, Proposal};
use crate::rules::{Square, Step};

/// One without a value is written as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// One of a message's menus. The chosen option's value is the real action.
    #[strum(disabled)]
    Menu(u8),
    #[strum(disabled)]
    Step(Step),
    #[strum(disabled)]
    Pick(Pick),
    Unpick,
    Join,
    Cancel,
    Refuse,
    AskResign,
    Resign,
    #[strum(serialize = "keep")]
    KeepPlaying,
    Draw,
    /// The latest offer, whatever its kind.
    Decline,
    Rules,
    Export,
    Takeback,
    Hint,
    Show,
    Rematch,
    Review,
    Replay,
    GiveUp,
    Leave,
    Start,
    /// Of a list or of a board's buttons, counted from zero.
    #[strum(disabled)]
    Page(u8),
    /// A disabled button that keeps a square's place.
    #[strum(disabled)]
    Square(Square),
    /// Unlike [`Self::Draw`] and [`Self::Takeback`], it never makes an offer.
    #[strum(disabled)]
    Accept(Proposal),
    More,
    Pad,
    Verify,
    #[strum(disabled)]
    Reject(Proposal),
    /// Play the computer while this table waits.
    Practise,
    Reopen,
    /// Make a tournament weekly, or not.
    Weekly,
    Once,
    /// Give a tournament the fairer rules that its card suggests.
    Fairer,
    /// Shows a finished puzzle after so many steps of its answer.
    #[strum(disabled)]
    At(u8),
}

impl Action {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split('.').collect::<Vec<_>>()[..] {
            ["menu", index] => Self::Menu(index.parse().ok()?),
            ["page", page] => Self::Page(page.parse().ok()?),
            ["at", steps] => Self::At(steps.parse().ok()?),
            ["square", square] => Self::Square(Square::parse(square)?),
            ["accept", proposal] => Self::Accept(proposal.parse().ok()?),
            ["reject", proposal] => Self::Reject(proposal.parse().ok()?),
            ["step", step] => Self::Step(step.parse().ok()?),
            ["pick", square, page] => {
                Self::Pick(Pick { square: Square::parse(square)?, page: page.parse().ok()? })
            }
            _ => text.parse().ok()?,
        })
    }

    /// Where it turns the buttons of steps, if that is all that it does.
    pub const fn focus(self) -> Option<Focus> {
        match self {
            Self::Pick(pick) => Some(Focus::Piece(pick)),
            Self::Page(page) => Some(Focus::Page(page)),
            Self::Unpick => Some(Focus::Start),
            _ => None,
        }
    }

    /// It shows something, and changes nothing that is stored.
    pub(super) const fn only_shows(self) -> bool {
        use Action::{AskResign, Export, Hint, More, Pad, Replay, Review, Rules, Show, Verify};
        matches!(
            self,
            AskResign | Export | Hint | More | Pad | Replay | Review | Rules | Show | Verify
        )
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Menu(index) => write!(f, "menu.{index}"),
            Self::At(steps) => write!(f, "at.{steps}"),
            Self::Page(page) => write!(f, "page.{page}"),
            Self::Square(square) => write!(f, "square.{square}"),
            Self::Accept(proposal) => write!(f, "accept.{}", proposal.id()),
            Self::Reject(proposal) => write!(f, "reject.{}", proposal.id()),
            Self::Step(step) => write!(f, "step.{step}"),
            Self::Pick(Pick { square, page }) => write!(f, "pick.{square}.{page}"),
            _ => f.write_str(self.into()),
        }
    }
}
