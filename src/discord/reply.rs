//! What a handler returns. It sends nothing itself.

use serde::Serialize;

use super::followers::Subscription;
use super::message::Message;
use crate::club::{Table, Tournament};

/// One line of an autocomplete list.
#[derive(Serialize)]
pub struct Suggestion {
    pub name: String,
    pub value: serde_json::Value,
}

/// A private view or a pad.
pub struct Followed {
    pub message: Message,
    /// It replaces the message that was tapped.
    pub in_place: bool,
    /// Unless its game is over.
    pub subscription: Option<Subscription>,
    /// A private message to send after it.
    pub note: Option<Message>,
}

/// A tournament's live message.
pub enum Card {
    /// In a new message, which is then kept up to date.
    New(Box<Tournament>, Message),
    /// In place of the tapped one, with any private message to send after it.
    Updated(Message, Option<Message>),
}

pub enum Reply {
    Private(Message),
    Public(Message),
    /// Replaces the message that was tapped.
    Update(Message),
    /// Shows a table that has changed: in place if it has a live message, else in a new one.
    Table {
        table: Box<Table>,
        /// The caller's pad, to follow it.
        pad: Option<Box<Subscription>>,
        /// A private message to send after it.
        note: Option<Box<Message>>,
    },
    Followed(Box<Followed>),
    Card(Box<Card>),
    /// There is nothing to do or to say.
    Acknowledged,
    Suggestions(Vec<Suggestion>),
}

impl Reply {
    pub fn is_new_and_private(&self) -> bool {
        match self {
            Self::Private(_) => true,
            Self::Followed(followed) => !followed.in_place,
            _ => false,
        }
    }
}

impl From<Table> for Reply {
    fn from(table: Table) -> Self {
        Self::Table { table: Box::new(table), pad: None, note: None }
    }
}

impl From<Followed> for Reply {
    fn from(followed: Followed) -> Self {
        Self::Followed(Box::new(followed))
    }
}

impl From<Card> for Reply {
    fn from(card: Card) -> Self {
        Self::Card(Box::new(card))
    }
}
