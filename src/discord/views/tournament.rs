//! A tournament's message: who has entered, and then how they stand.

use super::common::{buttons, lines, paging, points};
use crate::club::{Standing, Tournament, TournamentStage};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Message, Row, Style};
use crate::words::{Phrase, phrase};

const PAGE: usize = 16;

fn state(tournament: &Tournament, standings: &[Standing]) -> Phrase {
    match (tournament.stage, standings.first()) {
        (TournamentStage::Cancelled { .. }, _) => phrase!("tournament-cancelled"),
        (TournamentStage::Finished { .. }, Some(winner)) => {
            phrase!("tournament-won", winner = winner.member)
        }
        (TournamentStage::Lobby, _) => {
            phrase!("tournament-open", host = tournament.host, players = standings.len())
        }
        (TournamentStage::Running { round } | TournamentStage::Finished { round, .. }, _) => {
            phrase!(
                "tournament-round",
                round = round,
                rounds = tournament.rounds.unwrap_or(0),
                games = tournament.games_running()
            )
        }
    }
}

/// Past the end, its last page.
pub fn tournament(tournament: &Tournament, page: u8) -> Message {
    let (language, standings) = (tournament.language, tournament.standings());
    let (game, format) = (tournament.rules.game().name(), tournament.format.id());
    let mut text = vec![
        phrase!("tournament-title", game = game, format = format),
        state(tournament, &standings),
    ];
    let pages = standings.len().div_ceil(PAGE).max(1);
    let page = usize::from(page).min(pages - 1);
    for (index, &Standing { member, withdrawn, points: halves, tie_break }) in
        standings.iter().enumerate().skip(page * PAGE).take(PAGE)
    {
        text.push(if tournament.has_started() {
            let (score, tie) = (points(halves, 2), points(tie_break, 4));
            phrase!(
                "tournament-line",
                place = index + 1,
                member = member,
                points = score,
                tie = tie,
                left = withdrawn
            )
        } else {
            phrase!("tournament-entrant", member = member)
        });
    }
    let (rules, clock) = (tournament.rules.name(), tournament.time_control.name());
    let standing = phrase!("table-rated", rated = tournament.rated);
    text.push(phrase!("tournament-terms", rules = rules, clock = clock, standing = standing));
    text.extend(tournament.has_started().then(|| phrase!("tournament-key", format = format)));

    let control = |action| Control::Tournament { key: tournament.key, action };
    let entry = [
        (control(Action::Join), phrase!("button-enter"), Style::Success),
        (control(Action::Leave), phrase!("button-leave"), Style::Plain),
        (control(Action::Start), phrase!("button-start"), Style::Primary),
    ];
    let is_open = tournament.stage == TournamentStage::Lobby;
    let entry = is_open.then(|| Row::Buttons(buttons(language, entry)));
    let paging =
        paging(language, page as u32, page + 1 < pages, |to| control(Action::Page(to as u8)));
    Message { rows: entry.into_iter().chain(paging).collect(), ..lines(language, &text) }
}
