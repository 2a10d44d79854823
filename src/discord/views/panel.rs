//! The ways in: the welcome, the panel and help, which have the same buttons.

use super::common::{buttons, lines};
use crate::discord::control::{Action, Control, Lobby, Opponent};
use crate::discord::message::{Message, Row, Style};
use crate::rules::GameKind;
use crate::words::{Language, Phrase, phrase};

/// In direct messages, only against the computer.
pub(super) fn ways_to_play(is_direct: bool, language: Language) -> Row {
    let ask = |opponent| Control::Lobby(Lobby::Ask(opponent, None));
    let find =
        (!is_direct).then(|| (ask(Opponent::Anyone), phrase!("button-find"), Style::Success));
    let style = if is_direct { Style::Success } else { Style::Primary };
    let computer = (ask(Opponent::COMPUTER), phrase!("button-play-computer"), style);
    Row::Buttons(buttons(language, find.into_iter().chain([computer])))
}

fn with_buttons(text: &[Phrase], is_direct: bool, language: Language) -> Message {
    let others = [
        Some((Lobby::Puzzle, phrase!("button-daily-puzzle"))),
        Some((Lobby::Games, phrase!("button-my-games"))),
        (!is_direct)
            .then(|| (Lobby::Leaderboard(GameKind::default()), phrase!("button-leaderboard"))),
    ];
    let others =
        others.into_iter().flatten().map(|(it, label)| (Control::Lobby(it), label, Style::Plain));
    let rows = vec![ways_to_play(is_direct, language), Row::Buttons(buttons(language, others))];
    Message { rows, ..lines(language, text) }
}

fn pitches() -> impl Iterator<Item = Phrase> {
    GameKind::ALL
        .into_iter()
        .map(|game| phrase!("help-game", game = game.name(), pitch = game.pitch()))
}

pub fn welcome(language: Language) -> Message {
    let games: Vec<_> = GameKind::ALL.map(GameKind::name).into();
    with_buttons(&[phrase!("welcome", games = games)], false, language)
}

pub fn panel(language: Language) -> Message {
    let text: Vec<_> = [phrase!("panel-title")]
        .into_iter()
        .chain(pitches())
        .chain([phrase!("panel-help")])
        .collect();
    with_buttons(&text, false, language)
}

pub fn help(is_direct: bool, language: Language) -> Message {
    let body = if is_direct { phrase!("help-direct") } else { phrase!("help-body") };
    let mut message =
        with_buttons(&pitches().chain([body]).collect::<Vec<_>>(), is_direct, language);
    let learn = |game: GameKind| {
        let tutorial = Control::Lesson { game, topic: 0, action: Action::Show };
        (tutorial, phrase!("button-learn", game = game.name()), Style::Primary)
    };
    let rules = |game: GameKind| {
        (Control::Rules(game), phrase!("button-rules-of", game = game.name()), Style::Plain)
    };
    message.rows.insert(0, Row::Buttons(buttons(language, GameKind::ALL.map(learn))));
    message.rows.push(Row::Buttons(buttons(language, GameKind::ALL.map(rules))));
    message
}

/// A leaderboard that was opened from the panel, which has one button for all games.
pub fn with_other_games(mut board: Message, shown: GameKind, language: Language) -> Message {
    let others = GameKind::ALL.into_iter().filter(|game| *game != shown);
    let others =
        others.map(|game| (Control::Lobby(Lobby::Leaderboard(game)), game.name(), Style::Plain));
    board.rows.push(Row::Buttons(buttons(language, others)));
    board
}
