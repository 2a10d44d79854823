//! Chooses a table's message by its stage.

use super::common::{Viewer, lines};
use super::table_view::TableView;
use super::{board, invitation, result};
use crate::club::{MemberId, Stage, Table};
use crate::discord::message::Message;
use crate::words::phrase;

impl TableView<'_> {
    fn message(self) -> Message {
        let (table, language) = (self.table, self.viewer.language);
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
}

/// A table's live message, at any stage.
pub fn table(table: &Table) -> Message {
    let viewer = Viewer { language: table.language, appearance: table.appearance };
    Message { pings: table.pinged(), ..TableView { table, viewer, only_to: None }.message() }
}

pub fn private_table(table: &Table, member: MemberId, viewer: Viewer) -> Message {
    TableView { table, viewer, only_to: Some(member) }.message()
}

/// What is left of a message once its table has a newer one.
pub fn retired(table: &Table) -> Message {
    lines(table.language, &[phrase!("table-retired", table = table.number)])
}
