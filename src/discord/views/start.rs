//! The card that asks which game to start, and how fast.

use super::common::{buttons, lines};
use crate::club::{ChannelSettings, Speed};
use crate::discord::control::{Control, Lobby, Opponent};
use crate::discord::message::{MenuOption, Message, Row, Style};
use crate::engine::Level;
use crate::rules::GameKind;
use crate::words::{Language, phrase};

fn level_menu(control: Control, level: Option<Level>, language: Language) -> Row {
    let name = |level: u8| language.say(&phrase!("start-level", level = level));
    let option =
        |level| MenuOption { label: name(level), value: level.to_string(), description: None };
    let options = (0..=Level::TOP.get()).map(option).collect();
    Row::Menu { control, placeholder: name(level.map_or(0, Level::get)), options }
}

/// Without a game, it offers each.
pub fn start_card(
    (opponent, game): (Opponent, Option<GameKind>),
    settings: ChannelSettings,
    is_direct: bool,
    language: Language,
) -> Message {
    let (title, small_print, named) = match opponent {
        Opponent::Anyone => (phrase!("button-find"), phrase!("start-find"), None),
        Opponent::Member(member) => {
            (phrase!("start-challenge", member = member), phrase!("start-rated"), Some(member))
        }
        Opponent::Computer { private, .. } => {
            (phrase!("button-play-computer"), phrase!("start-computer", private = private), None)
        }
    };
    let clocks = if settings.has_own_clock {
        phrase!("start-own-clock", clock = settings.clock.name())
    } else {
        let [quick, slow] =
            [Speed::Quick, Speed::Slow].map(|speed| settings.clock.at(speed).name());
        phrase!("start-speeds", quick = quick, slow = slow)
    };
    let row = |game: GameKind| {
        let start = |speed| Control::Lobby(Lobby::Start(opponent, game, speed));
        let parts = if settings.has_own_clock {
            vec![(start(None), phrase!("button-play", game = game.name()), Style::Success)]
        } else {
            vec![
                (
                    start(Some(Speed::Quick)),
                    phrase!("button-quick", game = game.name()),
                    Style::Success,
                ),
                (
                    start(Some(Speed::Slow)),
                    phrase!("button-slow", game = game.name()),
                    Style::Primary,
                ),
            ]
        };
        Row::Buttons(buttons(language, parts))
    };
    let mut rows: Vec<_> = GameKind::ALL
        .into_iter()
        .filter(|it| game.is_none_or(|game| game == *it))
        .map(row)
        .collect();
    if let Opponent::Computer { level, private } = opponent {
        let adjust =
            |private| Control::Lobby(Lobby::Adjust(Opponent::Computer { level, private }, game));
        rows.push(level_menu(adjust(private), level, language));
        let switch = (adjust(!private), phrase!("button-privacy", private = private), Style::Plain);
        rows.extend((!is_direct).then(|| Row::Buttons(buttons(language, [switch]))));
    }
    let text =
        [phrase!("start-title", title = title), clocks, phrase!("small-print", text = small_print)];
    Message { rows, named: named.into_iter().collect(), ..lines(language, &text) }
}
