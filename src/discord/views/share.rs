//! The Share button of a replay or a review.

use super::common::buttons;
use crate::club::{MemberId, Table};
use crate::discord::control::Control;
use crate::discord::message::{Message, Row, Style};
use crate::rules::Seat;
use crate::words::{Language, phrase};

pub fn with_share(mut message: Message, share: Option<Control>, language: Language) -> Message {
    let row = |control| {
        Row::Buttons(buttons(language, [(control, phrase!("button-share-game"), Style::Primary)]))
    };
    message.rows.extend(share.map(row));
    message
}

/// Those whom a replay or a review of this table mentions.
pub fn mentioned(table: &Table) -> Vec<MemberId> {
    Seat::BOTH.map(|seat| table.player(seat)).into()
}
