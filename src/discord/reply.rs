//! What a handler returns. It sends nothing itself.

use serde::Serialize;

use super::message::Message;
use crate::club::Table;

/// One line of an autocomplete list.
#[derive(Serialize)]
pub struct Suggestion {
    pub name: String,
    pub value: serde_json::Value,
}

pub enum Reply {
    Private(Message),
    Public(Message),
    /// Replaces the message that was tapped.
    Update(Message),
    /// Shows a table that has changed: in place if it has a live message, else in a new one.
    Table(Box<Table>),
    Suggestions(Vec<Suggestion>),
}

impl From<Table> for Reply {
    fn from(table: Table) -> Self {
        Self::Table(Box::new(table))
    }
}
