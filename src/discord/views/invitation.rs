//! A table that has not started.

use super::{button, caption};
use crate::club::{Ending, Table};
use crate::discord::control::Action;
use crate::discord::message::{Message, Row, Style};
use crate::words::{Language, phrase};

pub fn waiting(table: &Table, language: Language) -> Message {
    let game = table.game().rules().game();
    let (headline, mut buttons) = match table.guest {
        Some(guest) => (
            phrase!("invitation-challenge", guest = guest, host = table.host, game = game.name()),
            vec![
                (Action::Join, phrase!("button-accept"), Style::Success),
                (Action::Refuse, phrase!("button-decline"), Style::Plain),
            ],
        ),
        None => (
            phrase!("invitation-open", host = table.host, game = game.name()),
            vec![(Action::Join, phrase!("button-join"), Style::Success)],
        ),
    };
    buttons.push((Action::Cancel, phrase!("button-cancel"), Style::Plain));
    buttons.push((Action::Rules, phrase!("button-rules"), Style::Plain));
    let expires = format!("<t:{}:R>", table.due_at.unwrap_or_default() / 1000);
    let lines = [
        headline,
        game.pitch(),
        phrase!("invitation-small-print", caption = caption(table), expires = expires),
    ];
    let buttons = buttons.into_iter().map(|parts| button(table, language, parts)).collect();
    Message { rows: vec![Row::Buttons(buttons)], ..Message::text(language.join(&lines, "\n")) }
}

pub fn closed(table: &Table, ending: Ending, language: Language) -> Message {
    let (host, game) = (table.host, table.game().rules().game().name());
    Message::text(language.say(&match (ending, table.guest) {
        (Ending::Declined, Some(guest)) => {
            phrase!("invitation-declined", guest = guest, host = host, game = game)
        }
        (Ending::Expired, _) => phrase!("invitation-expired", host = host, game = game),
        _ => phrase!("invitation-cancelled", host = host, game = game),
    }))
}
