//! The controls of the card of `/setup`.

use std::fmt;

use strum::{EnumString, IntoStaticStr};

use crate::rules::GameKind;

/// The card's menus take more rows than a message has, so it shows one group at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    General,
    Games,
    Daily,
    Pings,
}

/// One without a value is written as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    #[strum(disabled)]
    Open(Tab),
    Language,
    Zone,
    Threads,
    /// Takes the rules that are suggested for this game.
    #[strum(disabled)]
    Suggested(GameKind),
    /// The fairer preset, in place of a default that favours the first player.
    Fairer(GameKind),
    #[strum(disabled)]
    Rules(GameKind),
    Clock,
    DailyChannel,
    DailyHour,
    DailyGame,
    DailyOff,
    Role,
    RoleOff,
    Panel,
}

impl Setting {
    pub(super) fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once('.') {
            Some(("open", tab)) => Self::Open(tab.parse().ok()?),
            Some(("fairer", game)) => Self::Fairer(game.parse().ok()?),
            Some(("suggested", game)) => Self::Suggested(game.parse().ok()?),
            Some(("rules", game)) => Self::Rules(game.parse().ok()?),
            _ => text.parse().ok()?,
        })
    }

    /// The group that the card shows after it.
    pub const fn tab(self) -> Tab {
        match self {
            Self::Open(tab) => tab,
            Self::Language | Self::Zone | Self::Threads | Self::Suggested(_) | Self::Panel => {
                Tab::General
            }
            Self::Rules(_) | Self::Fairer(_) | Self::Clock => Tab::Games,
            Self::DailyChannel | Self::DailyHour | Self::DailyGame | Self::DailyOff => Tab::Daily,
            Self::Role | Self::RoleOff => Tab::Pings,
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Open(tab) => write!(f, "open.{}", <&str>::from(tab)),
            Self::Fairer(game) => write!(f, "fairer.{}", game.id()),
            Self::Suggested(game) => write!(f, "suggested.{}", game.id()),
            Self::Rules(game) => write!(f, "rules.{}", game.id()),
            other => f.write_str(other.into()),
        }
    }
}
