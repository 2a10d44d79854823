//! What members see. Every function here turns data into a message, and does nothing else.

mod board;
mod guide;
mod invitation;
mod standings;
mod step_controls;
#[cfg(test)]
mod tests;

pub use board::{confirm_resignation, export};
pub use guide::{help, rules, variant_changed};
pub use standings::{games, leaderboard, profile};

use super::control::{Action, Control};
use super::message::{Button, Message, Style};
use crate::club::{Stage, Table};
use crate::words::{Language, Phrase, phrase};

/// A table's live message, at any stage. It draws, so it belongs off the async threads.
pub fn table(table: &Table) -> Message {
    let language = Language::English;
    let message = match table.stage() {
        Stage::Waiting => invitation::waiting(table, language),
        Stage::Closed(ending) => invitation::closed(table, ending, language),
        Stage::Playing => board::running(table, language),
        Stage::Finished(ending) => board::finished(table, ending, language),
    };
    Message { ping: table.ping, ..message }
}

/// What is left of a message once its table has a newer one.
pub fn retired(table: i64) -> Message {
    Message::text(Language::English.say(&phrase!("table-retired", table = table)))
}

fn control(table: &Table, action: Action) -> Control {
    Control::Table { key: table.key, revision: table.revision, action }
}

fn button(
    table: &Table,
    language: Language,
    (action, label, style): (Action, Phrase, Style),
) -> Button {
    Button::new(control(table, action), language.say(&label), style)
}

/// The small print that names a table.
fn caption(table: &Table) -> Phrase {
    let rules = table.game().rules();
    let (number, rated) = (table.number, table.rated);
    phrase!(
        "table-caption",
        table = number,
        game = rules.game().name(),
        rules = rules.to_string(),
        rated = rated
    )
}
