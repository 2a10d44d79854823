//! A game after the event: as an animation, step by step, and as a record.

use bytes::Bytes;

use super::common::{Viewer, lines};
use super::result::headline;
use super::scene::{Picture, disc};
use super::table_view::caption;
use crate::club::{Ending, Recording, Stage, Table, UploadedRecord};
use crate::discord::control::Control;
use crate::discord::message::{Button, File, MenuOption, Message, OPTIONS_PER_MENU, Row, Style};
use crate::discord::roster::escaped;
use crate::rules::{Game, GameKind, Seat};
use crate::words::{Language, Phrase, phrase};

pub fn replay_title(table: &Table) -> Phrase {
    match table.stage() {
        Stage::Finished(ending) => {
            phrase!("replay-table", result = headline(table, ending), caption = caption(table))
        }
        _ => caption(table),
    }
}

/// What a replay says beside its steps.
pub struct Credits {
    pub players: Option<Phrase>,
    /// For its last step.
    result: Option<Phrase>,
}

impl Credits {
    pub fn of_table(table: &Table) -> Self {
        let result = match table.stage() {
            Stage::Finished(ending) => Some(headline(table, ending)),
            _ => None,
        };
        Self { players: None, result }
    }

    /// Where the rules ended the game, they count for more than its tags.
    pub fn of_upload(record: &UploadedRecord) -> Self {
        const LONGEST_NAME: usize = 32;
        let game = &record.game;
        let player = |seat: Seat| {
            let name = record.names[seat as usize].as_deref().map(|it| escaped(it, LONGEST_NAME));
            match (name.filter(|name| !name.is_empty()), game.side_of(seat)) {
                (Some(name), Some(side)) => {
                    phrase!("board-player", disc = disc(side), member = name, side = side.name())
                }
                (None, Some(side)) => side.name(),
                (name, None) => phrase!("plain", text = name.unwrap_or_else(|| "?".to_owned())),
            }
        };
        let claimed = || match (record.winner.map(|seat| player(seat.other())), record.ending) {
            (Some(loser), Some(Ending::Resignation)) => {
                phrase!("result-resigned", who = "named", member = loser)
            }
            (Some(loser), Some(Ending::Time)) => {
                phrase!("result-timed-out", who = "named", member = loser)
            }
            (None, Some(ending @ Ending::Agreement)) => {
                phrase!("result-how", ending = ending.name())
            }
            _ => phrase!("replay-as-recorded"),
        };
        let (winner, how) = match game.verdict() {
            Some(it) => (it.winner.and_then(|side| game.seat_of(side)), Some(it.reason.clone())),
            None => (record.winner, record.has_result.then(claimed)),
        };
        let [first, second] = Seat::BOTH.map(player);
        let is_named = record.names.iter().any(Option::is_some);
        let players = is_named
            .then(|| phrase!("replay-players", first = first.clone(), second = second.clone()));
        let result = match (winner, how) {
            (_, None) => phrase!("replay-unfinished"),
            (None, Some(how)) => phrase!("result-draw", first = first, second = second, how = how),
            (Some(seat), Some(how)) => {
                phrase!(
                    "result-win",
                    winner = player(seat),
                    loser = player(seat.other()),
                    how = how
                )
            }
        };
        Self { players, result: Some(result) }
    }
}

/// Buttons for the steps around `at`, and a menu for those further off.
fn controls(recording: Recording, at: u32, steps: u32, language: Language) -> Vec<Row> {
    let moves = [
        (0, phrase!("button-first")),
        (at.saturating_sub(1), phrase!("button-previous-step")),
        (steps.min(at + 1), phrase!("button-next-step")),
        (steps, phrase!("button-last")),
    ];
    let button = |((step, label), slot)| Button {
        disabled: step == at,
        ..Button::new(Control::Replay { recording, step, slot }, language.say(&label), Style::Plain)
    };
    let mut rows = vec![Row::Buttons(moves.into_iter().zip(0..).map(button).collect())];
    let stride = steps.div_ceil(OPTIONS_PER_MENU as u32).next_multiple_of(5).max(5);
    let option = |step: u32| MenuOption {
        label: language.say(&phrase!("replay-step", step = step, steps = steps)),
        value: step.to_string(),
        description: None,
    };
    let options: Vec<_> = (stride..=steps).step_by(stride as usize).map(option).collect();
    if !options.is_empty() {
        let control = Control::Replay { recording, step: 0, slot: 4 };
        rows.push(Row::Menu { control, placeholder: language.say(&phrase!("menu-jump")), options });
    }
    rows
}

pub fn replay(
    (game, steps): (GameKind, u32),
    gif: Bytes,
    recording: Recording,
    mut text: Vec<Phrase>,
    language: Language,
) -> Message {
    let alt = language.say(&phrase!("replay-alt", game = game.name(), steps = steps));
    text.push(phrase!("replay-how"));
    Message {
        rows: controls(recording, 0, steps, language),
        files: vec![File::new("replay.gif", alt, gif)],
        ..lines(language, &text)
    }
}

pub fn replay_step(
    (game, credits): (&Game, Credits),
    recording: Recording,
    step: u32,
    viewer: Viewer,
) -> Message {
    let steps = game.steps().len() as u32;
    let (step, then) = (step.min(steps), game.after(step as usize));
    let picture = Picture::of(&then, viewer);
    let mut text = Vec::from_iter(credits.players);
    text.push(phrase!("replay-step", step = step, steps = steps));
    text.extend(picture.lines());
    text.extend(credits.result.filter(|_| step == steps));
    Message {
        rows: controls(recording, step, steps, viewer.language),
        files: vec![picture.file("board.png")],
        ..lines(viewer.language, &text)
    }
}

pub fn export(table: &Table, names: [Option<String>; 2], language: Language) -> Message {
    let name = format!("{}-{}.pgn", table.game().rules().game().id(), table.number);
    let file = File::new(
        &name,
        language.say(&caption(table)),
        table.record(names).to_string().into_bytes(),
    );
    let text = phrase!("export-done", table = table.number, over = table.is_over());
    Message { files: vec![file], ..lines(language, &[text]) }
}
