//! Chooses a table's message by its stage.

use super::common::{Viewer, lines};
use super::table_view::TableView;
use super::{board, invitation, result};
use crate::club::{MemberId, Millis, Stage, Table};
use crate::discord::message::{Message, link_to};
use crate::words::{Language, phrase};

impl TableView<'_> {
    fn message(self) -> Message {
        let (table, language) = (self.table, self.viewer.language);
        match table.stage() {
            Stage::Waiting => invitation::waiting(self),
            Stage::Closed(ending) => invitation::closed(self, ending),
            Stage::Playing if table.awaits_thread() && self.only_to.is_none() => {
                invitation::threaded(table, language)
            }
            Stage::Playing => board::running(self),
            Stage::Finished(ending) => result::finished(self, ending),
        }
    }
}

/// A table's live message, at any stage.
pub fn table(table: &Table, now: Millis) -> Message {
    let viewer = Viewer { language: table.language, appearance: table.appearance };
    let message = TableView { table, viewer, only_to: None, now }.message();
    Message { pings: table.pinged(), named: table.people(), ..message }
}

pub fn private_table(table: &Table, member: MemberId, viewer: Viewer, now: Millis) -> Message {
    let message = TableView { table, viewer, only_to: Some(member), now }.message();
    Message { named: table.others(member), ..message }
}

/// What is left of a message that could not be deleted once its table had a newer one.
pub fn retired(table: &Table) -> Message {
    lines(table.language, &[phrase!("table-retired", table = table.number, link = link_to(table))])
}

/// For a member whose change the outbox will show.
pub fn update_follows(table: &Table, language: Language) -> Message {
    lines(language, &[phrase!("answer-follows", table = table.number, link = link_to(table))])
}
