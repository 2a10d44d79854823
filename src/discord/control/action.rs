//! What a control does at the table, puzzle, lesson or tournament that it belongs to.

use std::fmt;

use crate::club::Pick;
use crate::rules::{Square, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// One of a message's menus. The chosen option's value is the real action.
    Menu(u8),
    Step(Step),
    Pick(Pick),
    Unpick,
    Join,
    Cancel,
    Refuse,
    AskResign,
    Resign,
    KeepPlaying,
    Draw,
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
    /// Of a list, counted from zero.
    Page(u8),
}

impl Action {
    pub(super) const WORDS: &[(Self, &str)] = &[
        (Self::Unpick, "unpick"),
        (Self::Join, "join"),
        (Self::Cancel, "cancel"),
        (Self::Refuse, "refuse"),
        (Self::AskResign, "ask-resign"),
        (Self::Resign, "resign"),
        (Self::KeepPlaying, "keep"),
        (Self::Draw, "draw"),
        (Self::Decline, "decline"),
        (Self::Rules, "rules"),
        (Self::Export, "export"),
        (Self::Takeback, "takeback"),
        (Self::Hint, "hint"),
        (Self::Show, "show"),
        (Self::Rematch, "rematch"),
        (Self::Review, "review"),
        (Self::Replay, "replay"),
        (Self::GiveUp, "give-up"),
        (Self::Leave, "leave"),
        (Self::Start, "start"),
    ];

    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split('.').collect::<Vec<_>>()[..] {
            ["menu", index] => Self::Menu(index.parse().ok()?),
            ["page", page] => Self::Page(page.parse().ok()?),
            ["step", step] => Self::Step(step.parse().ok()?),
            ["pick", square, page] => {
                Self::Pick(Pick { square: Square::parse(square)?, page: page.parse().ok()? })
            }
            _ => Self::WORDS.iter().find(|(_, word)| *word == text)?.0,
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Menu(index) => write!(f, "menu.{index}"),
            Self::Page(page) => write!(f, "page.{page}"),
            Self::Step(step) => write!(f, "step.{step}"),
            Self::Pick(Pick { square, page }) => write!(f, "pick.{square}.{page}"),
            _ => f.write_str(
                Self::WORDS.iter().find(|(action, _)| action == self).ok_or(fmt::Error)?.1,
            ),
        }
    }
}
