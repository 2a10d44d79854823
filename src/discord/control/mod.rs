//! What a button or menu means, as its `custom_id`. Controls outlive the process that sent them,
//! and the release too: add forms freely, and change none.

mod action;
mod daily;
mod lobby;
mod setup;
#[cfg(test)]
mod tests;

use std::fmt;

pub use action::Action;
pub use daily::Daily;
pub use lobby::{Lobby, Opponent};
pub use setup::{Setting, Tab};

use crate::club::{
    Error, ExportPart, MemberId, PuzzleKey, Ranking, Recording, Revision, TableId, TableKey,
    TournamentKey, UploadKey,
};
use crate::rules::{GameKind, Rules};
use crate::words::phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Table {
        key: TableKey,
        revision: Revision,
        action: Action,
    },
    /// The same, on a member's private view.
    View {
        key: TableKey,
        revision: Revision,
        action: Action,
    },
    /// The same, on a member's pad.
    Pad {
        key: TableKey,
        revision: Revision,
        action: Action,
    },
    /// In the private menu under More, which works whatever has been played since.
    More {
        key: TableKey,
        action: Action,
    },
    Leaderboard {
        ranking: Ranking,
        page: u32,
    },
    Profile {
        member: MemberId,
        page: u32,
    },
    /// Explains the rules in force in this channel.
    Rules(GameKind),
    /// Finds a game against a member.
    Play(GameKind),
    /// Starts a game against the gentlest level.
    PlayComputer(GameKind),
    /// Shows a game after a step. `slot` tells apart controls that lead to the same one.
    Replay {
        recording: Recording,
        step: u32,
        slot: u8,
    },
    /// Turns the list of an upload's games to a page, or for a menu to the one chosen.
    UploadPage {
        key: UploadKey,
        page: Option<u32>,
    },
    /// The menu that chooses one of those games.
    UploadGame {
        key: UploadKey,
    },
    Puzzle {
        game: GameKind,
        key: PuzzleKey,
        action: Action,
    },
    NextPuzzle(GameKind),
    Daily(Daily),
    Lobby(Lobby),
    /// The signature proves that this member was given it.
    Setup {
        signature: u32,
        setting: Setting,
    },
    /// Posts a replay in the channel.
    ShareReplay(Recording),
    ShareReview(TableKey),
    /// Under the rules in force in this channel.
    Lesson {
        game: GameKind,
        topic: u8,
        action: Action,
    },
    LessonUnder {
        rules: Rules,
        topic: u8,
        action: Action,
    },
    RulesOf(Rules),
    /// Starts a game without a clock against the gentlest level.
    Practise(Rules),
    /// A mistake of a reviewed game, by its place in the order that the member gets them.
    Retry {
        key: TableKey,
        place: u8,
        action: Action,
    },
    Tournament {
        key: TournamentKey,
        action: Action,
    },
    /// A menu of the variant picker. The signature proves that this member was given it.
    VariantMenu {
        signature: u32,
        game: GameKind,
        index: u8,
    },
    SaveVariant {
        signature: u32,
        rules: Rules,
    },
    /// The answer to "delete your data?".
    Erase(bool),
    /// The next file of a member's own data.
    Export(ExportPart),
}

/// The refusal of a control that means nothing where it was used.
pub fn unknown() -> Error {
    phrase!("control-unknown").into()
}

fn hex(digits: &str) -> Option<i64> {
    i64::from_str_radix(digits, 16).ok().filter(|number| *number >= 0)
}

/// By its place in the list, where a name would not fit.
fn numbered(game: &str) -> Option<GameKind> {
    GameKind::ALL.get(game.parse::<usize>().ok()?).copied()
}

fn ranking(game: &str, preset: &str, period: &str, season: &[&str]) -> Option<Ranking> {
    let game = game.parse().ok()?;
    let preset = match preset {
        "" => None,
        _ => Some(Rules::parse(game, preset).ok()?.preset()),
    };
    let period = period.parse().ok()?;
    let season = season.first().map(|season| season.parse()).transpose().ok()?;
    Some(Ranking { game, preset, period, season })
}

impl Control {
    /// Accepts only what [`fmt::Display`] writes.
    pub fn parse(custom_id: &str) -> Option<Self> {
        let parts: Vec<_> = custom_id.split(':').take(8).collect();
        let control = match parts[..] {
            [place @ ("t" | "v" | "p"), key, revision, action] => {
                let (key, revision, action) =
                    (TableKey(hex(key)?), Revision(hex(revision)?), Action::parse(action)?);
                match place {
                    "t" => Self::Table { key, revision, action },
                    "v" => Self::View { key, revision, action },
                    _ => Self::Pad { key, revision, action },
                }
            }
            ["m", key, action] => {
                Self::More { key: TableKey(hex(key)?), action: Action::parse(action)? }
            }
            ["top", game, preset, period, page, ref season @ ..] => Self::Leaderboard {
                ranking: ranking(game, preset, period, season)?,
                page: page.parse().ok()?,
            },
            ["who", member, page] => {
                Self::Profile { member: MemberId(member.parse().ok()?), page: page.parse().ok()? }
            }
            ["rules", game] => Self::Rules(game.parse().ok()?),
            ["play", game] => Self::Play(game.parse().ok()?),
            ["cpu", game] => Self::PlayComputer(game.parse().ok()?),
            ["see", source, key, step, slot, ref number @ ..] => {
                let key = hex(key)?;
                let recording = if source == "t" {
                    Recording::Table { key: TableKey(key) }
                } else {
                    let number = number.first().map_or(Ok(1), |number| number.parse()).ok()?;
                    Recording::Upload { key: UploadKey(key), number }
                };
                Self::Replay { recording, step: step.parse().ok()?, slot: slot.parse().ok()? }
            }
            ["file", key, "game"] => Self::UploadGame { key: UploadKey(hex(key)?) },
            ["file", key, page] => {
                Self::UploadPage { key: UploadKey(hex(key)?), page: page.parse().ok() }
            }
            ["pz", game, key, action] => Self::Puzzle {
                game: game.parse().ok()?,
                key: PuzzleKey(hex(key)?),
                action: Action::parse(action)?,
            },
            ["puzzle", game] => Self::NextPuzzle(game.parse().ok()?),
            ["day", ref parts @ ..] => Self::Daily(Daily::parse(parts)?),
            ["go", ref parts @ ..] => Self::Lobby(Lobby::parse(parts)?),
            ["set", signature, setting] => {
                Self::Setup { signature: hex(signature)? as u32, setting: Setting::parse(setting)? }
            }
            ["share", "t", key] => Self::ShareReplay(Recording::Table { key: TableKey(hex(key)?) }),
            ["share", "u", key, number] => Self::ShareReplay(Recording::Upload {
                key: UploadKey(hex(key)?),
                number: number.parse().ok()?,
            }),
            ["share", "r", key] => Self::ShareReview(TableKey(hex(key)?)),
            ["learn" | "ls" | "rules-of" | "practise" | "try", ..] => Self::for_learning(&parts)?,
            ["cup", key, action] => {
                Self::Tournament { key: TournamentKey(hex(key)?), action: Action::parse(action)? }
            }
            ["vm", signature, game, index] => Self::VariantMenu {
                signature: hex(signature)? as u32,
                game: numbered(game)?,
                index: index.parse().ok()?,
            },
            ["vs", signature, game, rules] => Self::SaveVariant {
                signature: hex(signature)? as u32,
                rules: Rules::parse(numbered(game)?, rules).ok()?,
            },
            [answer @ ("erase" | "spare")] => Self::Erase(answer == "erase"),
            ["data", number, after] => Self::Export(ExportPart {
                number: number.parse().ok()?,
                after: TableId(hex(after)?),
            }),
            _ => return None,
        };
        (control.to_string() == custom_id).then_some(control)
    }

    fn for_learning(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["learn", game, topic, action] => Self::Lesson {
                game: game.parse().ok()?,
                topic: topic.parse().ok()?,
                action: Action::parse(action)?,
            },
            ["ls", rules, topic, action] => Self::LessonUnder {
                rules: Rules::from_code(rules)?,
                topic: topic.parse().ok()?,
                action: Action::parse(action)?,
            },
            ["rules-of", rules] => Self::RulesOf(Rules::from_code(rules)?),
            ["practise", rules] => Self::Practise(Rules::from_code(rules)?),
            ["try", key, place, action] => Self::Retry {
                key: TableKey(hex(key)?),
                place: place.parse().ok()?,
                action: Action::parse(action)?,
            },
            _ => return None,
        })
    }

    /// Whether anyone's tap on it changes its public message, other than a table's.
    pub(super) const fn updates_for_all(self) -> bool {
        matches!(self, Self::Leaderboard { .. } | Self::Profile { .. } | Self::Tournament { .. })
    }

    /// Whether a second tap on it would do its thing twice, or be refused because of the first.
    pub(super) const fn has_effect(self) -> bool {
        match self {
            Self::Table { action, .. } | Self::View { action, .. } | Self::More { action, .. } => {
                !action.only_shows()
            }
            Self::Pad { action, .. }
            | Self::Puzzle { action, .. }
            | Self::Tournament { action, .. } => {
                action.focus().is_none() && !matches!(action, Action::At(_))
            }
            Self::Daily(daily) => daily.has_effect(),
            Self::Lobby(lobby) => lobby.has_effect(),
            Self::Setup { setting, .. } => matches!(setting, Setting::Panel),
            Self::Play(_)
            | Self::ShareReplay(_)
            | Self::ShareReview(_)
            | Self::PlayComputer(_)
            | Self::Practise(_)
            | Self::NextPuzzle(_)
            | Self::SaveVariant { .. }
            | Self::Erase(_) => true,
            Self::Leaderboard { .. }
            | Self::Profile { .. }
            | Self::Rules(_)
            | Self::Replay { .. }
            | Self::UploadPage { .. }
            | Self::UploadGame { .. }
            | Self::Lesson { .. }
            | Self::LessonUnder { .. }
            | Self::RulesOf(_)
            | Self::Retry { .. }
            | Self::Export(_)
            | Self::VariantMenu { .. } => false,
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Table { key, revision, action } => write!(f, "t:{key:x}:{revision:x}:{action}"),
            Self::View { key, revision, action } => write!(f, "v:{key:x}:{revision:x}:{action}"),
            Self::Pad { key, revision, action } => write!(f, "p:{key:x}:{revision:x}:{action}"),
            Self::More { key, action } => write!(f, "m:{key:x}:{action}"),
            Self::Leaderboard { ranking: Ranking { game, preset, period, season }, page } => {
                write!(
                    f,
                    "top:{}:{}:{}:{page}",
                    game.id(),
                    preset.unwrap_or_default(),
                    period.id()
                )?;
                season.map_or(Ok(()), |season| write!(f, ":{season}"))
            }
            Self::Profile { member, page } => write!(f, "who:{member}:{page}"),
            Self::Rules(game) => write!(f, "rules:{}", game.id()),
            Self::Play(game) => write!(f, "play:{}", game.id()),
            Self::PlayComputer(game) => write!(f, "cpu:{}", game.id()),
            Self::Replay { recording, step, slot } => match recording {
                Recording::Table { key } => write!(f, "see:t:{key:x}:{step}:{slot}"),
                Recording::Upload { key, number: 1 } => write!(f, "see:u:{key:x}:{step}:{slot}"),
                Recording::Upload { key, number } => {
                    write!(f, "see:u:{key:x}:{step}:{slot}:{number}")
                }
            },
            Self::UploadPage { key, page: Some(page) } => write!(f, "file:{key:x}:{page}"),
            Self::UploadPage { key, page: None } => write!(f, "file:{key:x}:page"),
            Self::UploadGame { key } => write!(f, "file:{key:x}:game"),
            Self::Puzzle { game, key, action } => write!(f, "pz:{}:{key:x}:{action}", game.id()),
            Self::NextPuzzle(game) => write!(f, "puzzle:{}", game.id()),
            Self::Daily(daily) => write!(f, "day:{daily}"),
            Self::Lobby(lobby) => write!(f, "go:{lobby}"),
            Self::Setup { signature, setting } => write!(f, "set:{signature:x}:{setting}"),
            Self::ShareReplay(Recording::Table { key }) => write!(f, "share:t:{key:x}"),
            Self::ShareReplay(Recording::Upload { key, number }) => {
                write!(f, "share:u:{key:x}:{number}")
            }
            Self::ShareReview(key) => write!(f, "share:r:{key:x}"),
            Self::Lesson { game, topic, action } => {
                write!(f, "learn:{}:{topic}:{action}", game.id())
            }
            Self::LessonUnder { rules, topic, action } => {
                write!(f, "ls:{}:{topic}:{action}", rules.code())
            }
            Self::RulesOf(rules) => write!(f, "rules-of:{}", rules.code()),
            Self::Practise(rules) => write!(f, "practise:{}", rules.code()),
            Self::Retry { key, place, action } => write!(f, "try:{key:x}:{place}:{action}"),
            Self::Tournament { key, action } => write!(f, "cup:{key:x}:{action}"),
            Self::VariantMenu { signature, game, index } => {
                write!(f, "vm:{signature:x}:{}:{index}", game as u8)
            }
            Self::SaveVariant { signature, rules } => {
                write!(f, "vs:{signature:x}:{}:{}", rules.game() as u8, rules.compact())
            }
            Self::Erase(is_sure) => f.write_str(if is_sure { "erase" } else { "spare" }),
            Self::Export(ExportPart { number, after }) => write!(f, "data:{number}:{after:x}"),
        }
    }
}
