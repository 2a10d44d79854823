//! A tournament's message: who has entered, and then how they stand.

use super::common::{buttons, lines, paging, points};
use crate::club::{MemberId, Standing, Tournament, TournamentStage};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Message, Row, Style};
use crate::discord::roster::Roster;
use crate::words::{Phrase, phrase};

const PAGE: usize = 16;

fn state(tournament: &Tournament, standings: &[Standing], roster: &Roster) -> Phrase {
    match (tournament.stage, standings.first()) {
        (TournamentStage::Cancelled { .. }, _) => phrase!("tournament-cancelled"),
        (TournamentStage::Finished { .. }, Some(winner)) => {
            phrase!("tournament-won", winner = roster.name(winner.member))
        }
        (TournamentStage::Lobby, _) => {
            phrase!(
                "tournament-open",
                host = roster.name(tournament.host),
                players = standings.len()
            )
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

/// The page to show, which past the end is the last, and how many there are.
fn page_of(standings: &[Standing], wanted: u8) -> (usize, usize) {
    let pages = standings.len().div_ceil(PAGE).max(1);
    (usize::from(wanted).min(pages - 1), pages)
}

/// Those whom a page may name.
pub fn tournament_members(tournament: &Tournament, page: u8) -> Vec<MemberId> {
    let standings = tournament.standings();
    let listed = standings.iter().skip(page_of(&standings, page).0 * PAGE).take(PAGE);
    listed.chain(standings.first()).map(|it| it.member).chain([tournament.host]).collect()
}

pub fn tournament(tournament: &Tournament, page: u8, roster: &Roster) -> Message {
    let (language, standings) = (tournament.language, tournament.standings());
    let (game, format) = (tournament.rules.game().name(), tournament.format.id());
    let mut text = vec![
        phrase!("tournament-title", game = game, format = format),
        state(tournament, &standings, roster),
    ];
    let (page, pages) = page_of(&standings, page);
    for (index, &Standing { member, withdrawn, points: halves, tie_break }) in
        standings.iter().enumerate().skip(page * PAGE).take(PAGE)
    {
        text.push(if tournament.has_started() {
            let (score, tie) = (points(halves, 2), points(tie_break, 4));
            phrase!(
                "tournament-line",
                place = index + 1,
                member = roster.name(member),
                points = score,
                tie = tie,
                left = withdrawn
            )
        } else {
            phrase!("tournament-entrant", member = roster.name(member))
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
