//! The controls of the panel, the lobby and the card that starts a game. Their `custom_id`s begin
//! with `go:`.

use std::fmt;

use crate::club::{MemberId, Speed, TableKey};
use crate::engine::Level;
use crate::rules::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Anyone,
    Member(MemberId),
    Computer {
        /// Without one, the level above the highest that the member has beaten.
        level: Option<Level>,
        private: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lobby {
    /// Asks what is still open: which game, and how fast.
    Ask(Opponent, Option<GameKind>),
    /// Redraws that card. As a menu, its option is the level.
    Adjust(Opponent, Option<GameKind>),
    /// Without a speed, on the channel's clock.
    Start(Opponent, GameKind, Option<Speed>),
    Puzzle,
    Games,
    Leaderboard(GameKind),
    Page(u32),
    Join(TableKey),
    Watch(TableKey),
    /// Cancels the first table, and joins the second.
    JoinInstead([TableKey; 2]),
}

impl Opponent {
    pub const COMPUTER: Self = Self::Computer { level: None, private: false };

    fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once('.') {
            Some(("member", id)) => Self::Member(MemberId(id.parse().ok()?)),
            Some((kind @ ("cpu" | "private"), level)) => Self::Computer {
                level: Level::new(level.parse().ok()?),
                private: kind == "private",
            },
            _ => Self::Anyone,
        })
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Anyone => f.write_str("any"),
            Self::Member(member) => write!(f, "member.{member}"),
            Self::Computer { level, private } => {
                write!(
                    f,
                    "{}.{}",
                    if private { "private" } else { "cpu" },
                    level.map_or(0, Level::get)
                )
            }
        }
    }
}

impl Lobby {
    /// Lenient: the caller accepts only what [`fmt::Display`] writes back.
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        let key = |digits| i64::from_str_radix(digits, 16).ok().map(TableKey);
        Some(match *parts {
            ["ask", opponent, game] => Self::Ask(Opponent::parse(opponent)?, game.parse().ok()),
            ["adjust", opponent, game] => {
                Self::Adjust(Opponent::parse(opponent)?, game.parse().ok())
            }
            ["start", opponent, game, speed] => {
                Self::Start(Opponent::parse(opponent)?, game.parse().ok()?, speed.parse().ok())
            }
            ["puzzle"] => Self::Puzzle,
            ["games"] => Self::Games,
            ["top", game] => Self::Leaderboard(game.parse().ok()?),
            ["page", page] => Self::Page(page.parse().ok()?),
            ["join", table] => Self::Join(key(table)?),
            ["watch", table] => Self::Watch(key(table)?),
            ["instead", own, other] => Self::JoinInstead([key(own)?, key(other)?]),
            _ => return None,
        })
    }

    pub(super) const fn has_effect(self) -> bool {
        matches!(self, Self::Start(..) | Self::Join(_) | Self::JoinInstead(_))
    }
}

impl fmt::Display for Lobby {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let id = |game: Option<GameKind>| game.map_or("", GameKind::id);
        match *self {
            Self::Ask(opponent, game) => write!(f, "ask:{opponent}:{}", id(game)),
            Self::Adjust(opponent, game) => write!(f, "adjust:{opponent}:{}", id(game)),
            Self::Start(opponent, game, speed) => {
                write!(f, "start:{opponent}:{}:{}", game.id(), speed.map_or("", Speed::id))
            }
            Self::Puzzle => f.write_str("puzzle"),
            Self::Games => f.write_str("games"),
            Self::Leaderboard(game) => write!(f, "top:{}", game.id()),
            Self::Page(page) => write!(f, "page:{page}"),
            Self::Join(key) => write!(f, "join:{key:x}"),
            Self::Watch(key) => write!(f, "watch:{key:x}"),
            Self::JoinInstead([own, other]) => write!(f, "instead:{own:x}:{other:x}"),
        }
    }
}
