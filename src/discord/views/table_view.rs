//! What a table's message has at every stage.

use super::common::{Viewer, buttons, points};
use crate::club::{MemberId, Millis, Part, Table};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Button, Style};
use crate::words::{Phrase, phrase};

/// A table as everyone sees it, or as one member does.
#[derive(Clone, Copy)]
pub struct TableView<'a> {
    pub table: &'a Table,
    pub viewer: Viewer,
    pub only_to: Option<MemberId>,
    /// The moment that its clocks show.
    pub now: Millis,
}

impl TableView<'_> {
    pub fn is_spectating(self) -> bool {
        self.only_to.is_some_and(|member| self.table.seat_of(member).is_none())
    }

    pub fn control(self, action: Action) -> Control {
        let (key, revision) = (self.table.key, self.table.revision);
        match self.only_to {
            Some(_) => Control::View { key, revision, action },
            None => Control::Table { key, revision, action },
        }
    }

    pub fn buttons(self, parts: impl IntoIterator<Item = (Action, Phrase, Style)>) -> Vec<Button> {
        let parts =
            parts.into_iter().map(|(action, label, style)| (self.control(action), label, style));
        buttons(self.viewer.language, parts)
    }
}

/// The small print that names a table.
pub fn caption(table: &Table) -> Phrase {
    let rules = table.game().rules();
    let rated = if table.is_over_limit() {
        phrase!("table-over-limit")
    } else {
        phrase!("table-rated", rated = table.is_rated())
    };
    let standing = match (table.level, table.tournament.map(|it| it.part)) {
        (Some(level), _) => phrase!("table-computer", level = level.get()),
        (_, Some(Part::Round(round))) => {
            phrase!("table-round", round = round, rated = table.is_rated())
        }
        (_, Some(part)) => phrase!("table-event", arena = part == Part::Arena, rated = rated),
        (None, None) => rated,
    };
    let (number, game) = (table.number, rules.game().name());
    phrase!("table-caption", table = number, game = game, rules = rules.name(), standing = standing)
}

/// Only in a rematch.
pub fn running_score(table: &Table) -> Option<Phrase> {
    let (guest, [own, other]) =
        (table.guest().filter(|_| table.is_rematch())?, table.running_score());
    let score = format!("{}–{}", points(own, 2), points(other, 2));
    Some(phrase!("table-score", host = table.host(), score = score, guest = guest))
}
