//! The buttons and the menu under a tournament's card.

use super::view::TournamentView;
use crate::club::{Format, TimeControl};
use crate::discord::control::{Action, Control};
use crate::discord::message::{MenuOption, Row, Style};
use crate::discord::views::common::{buttons, paging, use_preset};
use crate::words::phrase;

impl TournamentView<'_> {
    const fn control(&self, action: Action) -> Control {
        Control::Tournament { key: self.tournament.key, action }
    }

    pub(super) fn paging(&self) -> Option<Row> {
        let turn_to = |page| self.control(Action::Page(page as u8));
        paging(self.language, self.page as u32, self.page + 1 < self.pages(), turn_to)
    }

    fn clock_menu(&self) -> Row {
        let fastest = TimeControl::Live { minutes: 3, increment: 2 };
        let clocks = [fastest].into_iter().chain(TimeControl::SUGGESTED);
        let option = |clock: TimeControl| MenuOption {
            label: clock.to_string(),
            value: clock.to_string(),
            description: Some(self.language.say(&clock.name())),
        };
        Row::Menu {
            control: self.control(Action::Menu(0)),
            placeholder: self.language.say(&phrase!("tournament-clock-menu")),
            options: clocks.filter(|it| self.tournament.format.takes(*it)).map(option).collect(),
        }
    }

    /// The players' row comes first, and then the organiser's.
    pub(super) fn card_controls(&self) -> Vec<Row> {
        let tournament = self.tournament;
        let (is_live, is_lobby) = (!tournament.is_over(), !tournament.has_started());
        let can_pause = is_live && !is_lobby && tournament.format == Format::Arena;
        let (is_lobby, is_weekly) = (is_live && is_lobby, tournament.is_weekly);
        let start = if tournament.starts_at.is_some() { Style::Plain } else { Style::Primary };
        let players = vec![
            (tournament.is_open(), Action::Join, phrase!("button-enter"), Style::Success),
            (is_lobby, Action::Leave, phrase!("button-leave"), Style::Plain),
            (can_pause, Action::Leave, phrase!("button-pause"), Style::Plain),
            (self.pages() > 1, Action::Page(1), phrase!("button-more"), Style::Plain),
        ];
        let fairer = tournament
            .rules
            .fairer()
            .filter(|_| is_lobby)
            .map(|rules| (true, Action::Fairer, use_preset(rules), Style::Plain));
        let mut organiser = vec![
            (is_lobby, Action::Start, phrase!("button-start"), start),
            (is_live && !is_weekly, Action::Weekly, phrase!("button-weekly"), Style::Plain),
            (is_live && is_weekly, Action::Once, phrase!("button-once"), Style::Plain),
        ];
        organiser.extend(fairer);
        let rows = [players, organiser].map(|row| {
            let shown = row.into_iter().filter(|it| it.0);
            buttons(self.language, shown.map(|it| (self.control(it.1), it.2, it.3)))
        });
        let rows = rows.into_iter().filter(|row| !row.is_empty()).map(Row::Buttons);
        rows.chain(is_lobby.then(|| self.clock_menu())).collect()
    }
}
