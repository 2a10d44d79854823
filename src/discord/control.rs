//! What a button or menu means, as its `custom_id`. Controls outlive the process that sent them,
//! and the release too: add forms freely, and change none.

use std::fmt;

use crate::club::{Period, Pick, Ranking};
use crate::rules::{GameKind, Rules, Square, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Table {
        key: i64,
        revision: i64,
        action: Action,
    },
    Leaderboard {
        ranking: Ranking,
        page: u32,
    },
    /// Explains the rules in force in this channel.
    Rules(GameKind),
    /// Opens a table.
    Play(GameKind),
}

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
}

impl Action {
    const WORDS: &[(Self, &str)] = &[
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
    ];

    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split('.').collect::<Vec<_>>()[..] {
            ["menu", index] => Self::Menu(index.parse().ok()?),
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
            Self::Step(step) => write!(f, "step.{step}"),
            Self::Pick(Pick { square, page }) => write!(f, "pick.{square}.{page}"),
            _ => f.write_str(
                Self::WORDS.iter().find(|(action, _)| action == self).ok_or(fmt::Error)?.1,
            ),
        }
    }
}

impl Control {
    /// Accepts only what [`fmt::Display`] writes.
    pub fn parse(custom_id: &str) -> Option<Self> {
        let hex = |digits| i64::from_str_radix(digits, 16).ok().filter(|number| *number >= 0);
        let control = match custom_id.split(':').take(8).collect::<Vec<_>>()[..] {
            ["t", key, revision, action] => Self::Table {
                key: hex(key)?,
                revision: hex(revision)?,
                action: Action::parse(action)?,
            },
            ["top", game, preset, period, page] => {
                let game = game.parse().ok()?;
                let preset = match preset {
                    "" => None,
                    _ => Some(Rules::parse(game, preset).ok()?.preset()),
                };
                let period = Period::EVERY.into_iter().find(|known| known.id() == period)?;
                Self::Leaderboard {
                    ranking: Ranking { game, preset, period },
                    page: page.parse().ok()?,
                }
            }
            ["rules", game] => Self::Rules(game.parse().ok()?),
            ["play", game] => Self::Play(game.parse().ok()?),
            _ => return None,
        };
        (control.to_string() == custom_id).then_some(control)
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table { key, revision, action } => write!(f, "t:{key:x}:{revision:x}:{action}"),
            Self::Leaderboard { ranking: Ranking { game, preset, period }, page } => {
                write!(f, "top:{}:{}:{}:{page}", game.id(), preset.unwrap_or_default(), period.id())
            }
            Self::Rules(game) => write!(f, "rules:{}", game.id()),
            Self::Play(game) => write!(f, "play:{}", game.id()),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::club::testing::random_games::seeded;

    /// Messages that are already in channels hold these.
    #[test]
    fn released_ids_keep_their_meaning() {
        let at_table = |action| Some(Control::Table { key: 0x7f, revision: 0x1a, action });
        let square = Square::new(4, 1);
        assert_eq!(Control::parse("t:7f:1a:step.e2"), at_table(Action::Step(Step::Flip(square))));
        assert_eq!(
            Control::parse("t:7f:1a:pick.e2.1"),
            at_table(Action::Pick(Pick { square, page: 1 }))
        );
        for (action, word) in Action::WORDS {
            assert_eq!(Control::parse(&format!("t:7f:1a:{word}")), at_table(*action));
        }
        for id in [
            "t:7f:1a:menu.0",
            "top:banqi:taiwanese:week:2",
            "top:hasami::all:0",
            "rules:banqi",
            "play:hasami",
        ] {
            assert_eq!(Control::parse(id).unwrap().to_string(), id);
        }
    }

    proptest! {
        #![proptest_config(seeded(5000))]

        #[test]
        fn a_forged_id_is_refused_or_is_one_that_we_could_have_sent(
            id in "(t:[0-9a-f+-]{1,17}:[0-9a-f]{1,3}:|top:banqi:|rules:)(step\\.|pick\\.|menu\\.|join|tw|all|[a-z][0-9]|[-.:0-9]|\\PC){0,6}"
        ) {
            if let Some(control) = Control::parse(&id) {
                prop_assert!(id.len() <= 100 && id.is_ascii());
                prop_assert_eq!(Control::parse(&control.to_string()), Some(control));
            }
        }
    }
}
