//! The controls of the daily puzzle. Their `custom_id`s begin with `day:`.

use std::fmt;

use crate::rules::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    /// Opens today's puzzle in a new private message.
    Solve(GameKind),
    /// The same, under the picture of this day's.
    SolvePosted { game: GameKind, day: i64 },
    /// Tells the channel of the member's solution of that day's puzzle.
    Share { game: GameKind, day: i64 },
    /// Under that solution: whether the daily post may name the member.
    Name { game: GameKind, day: i64, is_named: bool },
}

impl Daily {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["solve", game] => Self::Solve(game.parse().ok()?),
            ["solve", game, day] => {
                Self::SolvePosted { game: game.parse().ok()?, day: day.parse().ok()? }
            }
            ["share", game, day] => {
                Self::Share { game: game.parse().ok()?, day: day.parse().ok()? }
            }
            [wish @ ("name" | "unname"), game, day] => Self::Name {
                game: game.parse().ok()?,
                day: day.parse().ok()?,
                is_named: wish == "name",
            },
            _ => return None,
        })
    }

    pub(super) const fn has_effect(self) -> bool {
        matches!(self, Self::Share { .. })
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Solve(game) => write!(f, "solve:{}", game.id()),
            Self::SolvePosted { game, day } => write!(f, "solve:{}:{day}", game.id()),
            Self::Share { game, day } => write!(f, "share:{}:{day}", game.id()),
            Self::Name { game, day, is_named } => {
                write!(f, "{}:{}:{day}", if is_named { "name" } else { "unname" }, game.id())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::control::Control;

    #[test]
    fn ids_keep_their_meanings() {
        let (game, day) = (GameKind::ALL[0], 20_812);
        for (id, meaning) in [
            ("solve:#", Some(Daily::Solve(game))),
            ("solve:#:20812", Some(Daily::SolvePosted { game, day })),
            ("share:#:20812", Some(Daily::Share { game, day })),
            ("name:#:20812", Some(Daily::Name { game, day, is_named: true })),
            ("unname:#:20812", Some(Daily::Name { game, day, is_named: false })),
            ("share:#", None),
            ("share:#:+1", None),
        ] {
            let id = format!("day:{}", id.replace('#', game.id()));
            assert_eq!(Control::parse(&id), meaning.map(Control::Daily), "{id}");
        }
    }
}
