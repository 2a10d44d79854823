//! What members see. Every function here turns data into a message, and does nothing else.
//! Those that draw belong off the async threads.

mod board;
mod guide;
mod invitation;
mod learning;
mod lists;
mod profile;
mod replay;
mod result;
mod review;
mod scene;
mod settings;
mod step_controls;
#[cfg(test)]
mod tests;
mod tournament;

pub use board::{confirm_resignation, notice};
pub use guide::{help, rules};
pub use invitation::thread_name;
pub use learning::{hint, lesson, puzzle};
pub use lists::{games, leaderboard};
pub use profile::profile;
pub use replay::{export, replay, replay_step, replay_title};
pub use result::result;
pub use review::review;
pub use settings::{channel, confirm_erasure, data, preferences, variant_changed, variant_picker};
pub use tournament::tournament;

use super::control::{Action, Control};
use super::message::{Button, Message, Row, Style};
use crate::club::{Appearance, MemberId, Millis, Stage, Table};
use crate::words::{Language, Phrase, phrase};

/// How a member, or a channel, likes to be shown things.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    pub language: Language,
    pub appearance: Appearance,
}

/// A table as everyone sees it, or as one member does.
#[derive(Clone, Copy)]
struct Showing<'a> {
    table: &'a Table,
    reader: Reader,
    only_to: Option<MemberId>,
}

impl Showing<'_> {
    fn message(self) -> Message {
        let (table, language) = (self.table, self.reader.language);
        match table.stage() {
            Stage::Waiting => invitation::waiting(self),
            Stage::Closed(ending) => invitation::closed(table, ending, language),
            Stage::Playing if table.awaits_thread() && self.only_to.is_none() => {
                invitation::threaded(table, language)
            }
            Stage::Playing => board::running(self),
            Stage::Finished(ending) => result::finished(self, ending),
        }
    }

    fn control(self, action: Action) -> Control {
        let (key, revision) = (self.table.key, self.table.revision);
        match self.only_to {
            Some(_) => Control::View { key, revision, action },
            None => Control::Table { key, revision, action },
        }
    }

    fn buttons(self, parts: impl IntoIterator<Item = (Action, Phrase, Style)>) -> Vec<Button> {
        let parts =
            parts.into_iter().map(|(action, label, style)| (self.control(action), label, style));
        buttons(self.reader.language, parts)
    }
}

/// A table's live message, at any stage.
pub fn table(table: &Table) -> Message {
    let reader = Reader { language: table.language, appearance: table.appearance };
    Message { pings: table.pinged(), ..Showing { table, reader, only_to: None }.message() }
}

pub fn private_table(table: &Table, member: MemberId, reader: Reader) -> Message {
    Showing { table, reader, only_to: Some(member) }.message()
}

/// What is left of a message once its table has a newer one.
pub fn retired(table: &Table) -> Message {
    lines(table.language, &[phrase!("table-retired", table = table.number)])
}

fn lines(language: Language, lines: &[Phrase]) -> Message {
    Message::text(language.join(lines, "\n"))
}

fn buttons(
    language: Language,
    parts: impl IntoIterator<Item = (Control, Phrase, Style)>,
) -> Vec<Button> {
    let button = |(control, label, style)| Button::new(control, language.say(&label), style);
    parts.into_iter().map(button).collect()
}

/// Previous and Next, unless there is only one page.
fn paging(
    language: Language,
    page: u32,
    has_next: bool,
    turn_to: impl Fn(u32) -> Control,
) -> Option<Row> {
    let button = |to: u32, label: Phrase| Button {
        disabled: to == page,
        ..Button::new(turn_to(to), language.say(&label), Style::Plain)
    };
    (page > 0 || has_next).then(|| {
        Row::Buttons(vec![
            button(page.saturating_sub(1), phrase!("button-previous")),
            button(page.saturating_add(has_next.into()), phrase!("button-next")),
        ])
    })
}

/// Discord shows it as "in 3 days" or "2 hours ago", and keeps it current.
fn relative(moment: Millis) -> String {
    format!("<t:{}:R>", moment / 1000)
}

/// Points that are counted in halves or quarters.
fn points(parts: u32, in_a_point: u32) -> String {
    let fraction = ["", "¼", "½", "¾"][(parts % in_a_point * 4 / in_a_point) as usize];
    match parts / in_a_point {
        0 if !fraction.is_empty() => fraction.to_owned(),
        whole => format!("{whole}{fraction}"),
    }
}

/// The small print that names a table.
fn caption(table: &Table) -> Phrase {
    let rules = table.game().rules();
    let standing = match (table.level, table.tournament) {
        (Some(level), _) => phrase!("table-computer", level = level.get()),
        (_, Some(it)) => phrase!("table-round", round = it.round, rated = table.rated),
        _ => phrase!("table-rated", rated = table.rated),
    };
    let (number, game) = (table.number, rules.game().name());
    phrase!(
        "table-caption",
        table = number,
        game = game,
        rules = rules.to_string(),
        standing = standing
    )
}

/// Only in a rematch.
fn running_score(table: &Table) -> Option<Phrase> {
    let (guest, [own, other]) =
        (table.guest().filter(|_| table.is_rematch())?, table.running_score());
    let score = format!("{}–{}", points(own, 2), points(other, 2));
    Some(phrase!("table-score", host = table.host(), score = score, guest = guest))
}
