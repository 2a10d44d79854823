//! The leaderboard, and the podiums that end a season.

use super::common::{lines, paging};
use crate::club::{
    Certainty, Leaderboard, MemberId, Podium, RankedMember, Results, SETTLING_GAMES,
    games_to_settle,
};
use crate::discord::control::Control;
use crate::discord::message::Message;
use crate::discord::roster::Roster;
use crate::words::{Language, Phrase, phrase};

pub(super) fn rating(placed: &RankedMember) -> String {
    let mark = if placed.certainty() == Certainty::Settled { "" } else { "?" };
    format!("{}{mark}", placed.rating.rating.round() as i64)
}

pub(super) fn results(Results { wins, draws, losses }: Results) -> Phrase {
    phrase!("standing-results", wins = wins, draws = draws, losses = losses)
}

pub(super) const fn medal(place: u32) -> &'static str {
    match place {
        1 => "🥇",
        2 => "🥈",
        _ => "🥉",
    }
}

fn line(board: &Leaderboard, placed: &RankedMember, roster: &Roster) -> Phrase {
    let can_settle = board.ranking.is_by_rating()
        && !board.is_season_over
        && placed.certainty() == Certainty::Provisional;
    phrase!(
        "leaderboard-line",
        place = placed.place,
        member = roster.name(placed.member),
        rating = rating(placed),
        results = results(placed.results),
        games = if can_settle { games_to_settle(placed) } else { 0 },
    )
}

/// The page and then the caller, with a heading wherever a less certain kind of rating begins.
fn ranked_lines(board: &Leaderboard, roster: &Roster) -> Vec<Phrase> {
    let page = &board.standings.page;
    let own = board.standings.own.filter(|own| !page.contains(own));
    let (mut text, mut above) = (Vec::new(), Certainty::Settled);
    for (index, placed) in page.iter().chain(&own).enumerate() {
        text.extend((index == page.len()).then(|| phrase!("plain", text = "⋮")));
        let certainty = placed.certainty();
        if board.ranking.is_by_rating() && certainty != above {
            text.extend(match certainty {
                Certainty::Settled => None,
                Certainty::Provisional => {
                    Some(phrase!("leaderboard-provisional", games = SETTLING_GAMES))
                }
                Certainty::Inactive => Some(phrase!("leaderboard-inactive")),
            });
        }
        above = certainty;
        text.push(line(board, placed, roster));
    }
    text
}

fn nobody(board: &Leaderboard) -> Phrase {
    match (board.has_no_games, board.is_season_over) {
        (true, false) => phrase!("leaderboard-empty", season = board.season.unwrap_or(0)),
        (_, over) => phrase!("leaderboard-nobody", over = over),
    }
}

pub fn leaderboard(
    board: &Leaderboard,
    caller: MemberId,
    roster: &Roster,
    language: Language,
) -> Message {
    let Leaderboard { ranking, season, ref standings, page, pages, .. } = *board;
    let mut text = vec![phrase!(
        "leaderboard-title",
        game = ranking.game.name(),
        preset = ranking
            .preset
            .map_or(phrase!("plain", text = "any"), |it| ranking.game.preset_name(it)),
        period = ranking.period.id(),
        season = season.unwrap_or(0),
    )];
    if standings.total == 0 {
        text.push(nobody(board));
    } else {
        text.extend(ranked_lines(board, roster));
        if standings.own.is_none() && !board.caller_is_excluded {
            text.push(phrase!("leaderboard-unranked", member = roster.name(caller)));
        }
        text.push(phrase!(
            "leaderboard-key",
            rated = ranking.is_by_rating(),
            page = page + 1,
            pages = pages
        ));
    }
    let paging =
        paging(language, page, page + 1 < pages, |page| Control::Leaderboard { ranking, page });
    Message { rows: paging.into_iter().collect(), ..lines(language, &text) }
}

/// Announces a season, with the podiums of the one before.
pub fn new_season(season: u32, podiums: &[Podium], roster: &Roster, language: Language) -> Message {
    let (old, mut text) = (season - 1, Vec::new());
    for Podium { game, named, others } in podiums {
        text.push(phrase!("season-podium", game = game.name(), season = old));
        text.extend(named.iter().map(|placed| {
            phrase!(
                "season-podium-line",
                medal = medal(placed.place),
                member = roster.name(placed.member),
                rating = rating(placed),
                results = results(placed.results),
            )
        }));
        if let Some(last) = named.last().filter(|_| *others > 0) {
            text.push(phrase!("season-podium-others", medal = medal(last.place), count = *others));
        }
    }
    text.extend((!text.is_empty()).then(|| phrase!("plain", text = "")));
    text.push(phrase!("admin-season", season = season, old = old));
    lines(language, &text)
}
