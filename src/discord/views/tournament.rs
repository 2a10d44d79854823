//! A tournament's message: who has entered, and then how they stand.

use super::common::{buttons, fits, lines, paging, points};
use crate::club::{MemberId, Standing, Tournament, TournamentStage};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Message, Row, Style};
use crate::discord::roster::Roster;
use crate::words::{Phrase, phrase};

const PAGE: usize = 16;
/// More winners than this are counted, and the standings name them.
const WINNERS_NAMED: usize = 3;

fn winners(standings: &[Standing]) -> Vec<MemberId> {
    standings.iter().filter(|it| it.place == 1 && it.is_on_podium()).map(|it| it.member).collect()
}

fn won_by(winners: &[MemberId], roster: &Roster, most_named: usize) -> Phrase {
    let names = || winners.iter().map(|winner| roster.name(*winner)).collect::<Vec<_>>();
    match *winners {
        [] => phrase!("tournament-no-winner"),
        [winner] => phrase!("tournament-won", winner = roster.name(winner)),
        _ if winners.len() <= most_named => phrase!("tournament-shared", winners = names()),
        _ => phrase!("tournament-shared-by", count = winners.len()),
    }
}

fn state(
    tournament: &Tournament,
    standings: &[Standing],
    roster: &Roster,
    winners_named: usize,
) -> Phrase {
    match tournament.stage {
        TournamentStage::Cancelled { .. } => phrase!("tournament-cancelled"),
        TournamentStage::Finished { .. } => won_by(&winners(standings), roster, winners_named),
        TournamentStage::Lobby => {
            phrase!(
                "tournament-open",
                host = roster.name(tournament.host),
                players = standings.len()
            )
        }
        TournamentStage::Running { round } => {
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
    let first = standings.iter().take_while(|it| it.place == 1).take(WINNERS_NAMED);
    listed.chain(first).map(|it| it.member).chain([tournament.host]).collect()
}

pub fn tournament(tournament: &Tournament, page: u8, roster: &Roster) -> Message {
    let (language, standings) = (tournament.language, tournament.standings());
    let (game, format) = (tournament.rules.game().name(), tournament.format.id());
    let mut text = vec![
        phrase!("tournament-title", game = game, format = format),
        state(tournament, &standings, roster, WINNERS_NAMED),
    ];
    let (page, pages) = page_of(&standings, page);
    for &Standing { place, member, withdrawn, points: halves, tie_break } in
        standings.iter().skip(page * PAGE).take(PAGE)
    {
        text.push(if tournament.has_started() {
            let (score, tie) = (points(halves, 2), points(tie_break, 4));
            phrase!(
                "tournament-line",
                place = place,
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
    if !fits(&lines(language, &text)) {
        text[1] = state(tournament, &standings, roster, 1);
    }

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
