//! A game after the event: as an animation, step by step, and as a record.

use bytes::Bytes;

use super::common::{Viewer, lines};
use super::result::headline;
use super::scene::Picture;
use super::table_view::caption;
use crate::club::{Recording, Stage, Table};
use crate::discord::control::Control;
use crate::discord::message::{Button, File, MenuOption, Message, OPTIONS_PER_MENU, Row, Style};
use crate::rules::{Game, GameKind};
use crate::words::{Language, Phrase, phrase};

pub fn replay_title(table: &Table) -> Phrase {
    match table.stage() {
        Stage::Finished(ending) => {
            phrase!("replay-table", result = headline(table, ending), caption = caption(table))
        }
        _ => caption(table),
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

pub fn replay_step(game: &Game, recording: Recording, step: u32, viewer: Viewer) -> Message {
    let steps = game.steps().len() as u32;
    let (step, then) = (step.min(steps), game.after(step as usize));
    let picture = Picture::of(&then, viewer);
    let mut text = vec![phrase!("replay-step", step = step, steps = steps)];
    text.extend(picture.lines());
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
