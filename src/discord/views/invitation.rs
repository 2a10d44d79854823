//! A table that has no board yet.

use super::common::{lines, relative};
use super::table_view::{TableView, caption, running_score};
use crate::club::{Ending, Table};
use crate::discord::control::Action;
use crate::discord::message::{Message, Row, Style, clip, link_to};
use crate::words::{Language, phrase};

pub(super) fn waiting(view: TableView<'_>) -> Message {
    let (table, game) = (view.table, view.table.game().rules().game());
    let (headline, mut buttons) = match table.guest() {
        Some(guest) => (
            phrase!(
                "invitation-challenge",
                guest = guest,
                host = table.host(),
                game = game.name(),
                rematch = table.is_rematch()
            ),
            vec![
                (Action::Join, phrase!("button-accept"), Style::Success),
                (Action::Refuse, phrase!("button-decline"), Style::Plain),
            ],
        ),
        None => (
            phrase!("invitation-open", host = table.host(), game = game.name()),
            vec![(Action::Join, phrase!("button-join"), Style::Success)],
        ),
    };
    buttons.push((Action::Cancel, phrase!("button-cancel"), Style::Plain));
    buttons.push((Action::Rules, phrase!("button-rules"), Style::Plain));
    if table.guest().is_none() {
        buttons.push((Action::Practise, phrase!("button-play-computer"), Style::Plain));
    }
    let (clock, expires) = (table.time_control.name(), relative(table.expires_at()));
    let mut text = vec![
        headline,
        running_score(table).unwrap_or_else(|| game.pitch()),
        phrase!(
            "invitation-small-print",
            caption = caption(table),
            clock = clock,
            expires = expires
        ),
    ];
    // An invitation is answered in public.
    if view.only_to.is_some() {
        text.push(phrase!("invitation-link", link = link_to(table)));
        return lines(view.viewer.language, &text);
    }
    if let Some(role) = table.role {
        text[0] = phrase!("invitation-role", role = role, invitation = text[0].clone());
    }
    Message {
        role: table.role,
        rows: vec![Row::Buttons(view.buttons(buttons))],
        ..lines(view.viewer.language, &text)
    }
}

pub(super) fn closed(view: TableView<'_>, ending: Ending) -> Message {
    let table = view.table;
    let (host, game) = (table.host(), table.game().rules().game().name());
    let text = match (ending, table.guest()) {
        (Ending::Declined, Some(guest)) => {
            phrase!("invitation-declined", guest = guest, host = host, game = game)
        }
        (Ending::Expired, _) => phrase!("invitation-expired", host = host, game = game),
        (Ending::Stopped, _) => phrase!("invitation-stopped", host = host, game = game),
        _ => phrase!("invitation-cancelled", host = host, game = game),
    };
    let reopen = [(Action::Reopen, phrase!("button-reopen"), Style::Primary)];
    let rows = (ending == Ending::Expired).then(|| Row::Buttons(view.buttons(reopen)));
    Message { rows: rows.into_iter().collect(), ..lines(view.viewer.language, &[text]) }
}

/// The message that a game's thread is started from.
pub(super) fn threaded(table: &Table, language: Language) -> Message {
    let guest = table.guest().unwrap_or(table.host());
    let headline = phrase!("invitation-threaded", host = table.host(), guest = guest);
    lines(language, &[headline, phrase!("small-print", text = caption(table))])
}

pub fn thread_name(table: &Table) -> String {
    let game = table.game().rules().game().name();
    clip(table.language.say(&phrase!("thread-name", table = table.number, game = game)), 100)
}
