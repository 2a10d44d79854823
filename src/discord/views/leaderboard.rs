//! The leaderboard.

use super::common::{lines, paging};
use crate::club::{Leaderboard, MemberId, RankedMember, Results, is_provisional};
use crate::discord::control::Control;
use crate::discord::message::Message;
use crate::discord::roster::Roster;
use crate::words::{Language, Phrase, phrase};

pub(super) fn rating(placed: &RankedMember) -> String {
    format!("{:.0}{}", placed.rating.rating, if is_provisional(placed.rating) { "?" } else { "" })
}

pub(super) fn results(Results { wins, draws, losses }: Results) -> Phrase {
    phrase!("standing-results", wins = wins, draws = draws, losses = losses)
}

pub fn leaderboard(
    board: &Leaderboard,
    caller: MemberId,
    roster: &Roster,
    language: Language,
) -> Message {
    let Leaderboard { ranking, season, ref standings, caller_is_excluded, page, pages } = *board;
    let line = |placed: &RankedMember| {
        let (place, member, results) =
            (placed.place, roster.name(placed.member), results(placed.results));
        phrase!(
            "leaderboard-line",
            place = place,
            member = member,
            rating = rating(placed),
            results = results
        )
    };
    let mut text = vec![phrase!(
        "leaderboard-title",
        game = ranking.game.name(),
        preset = ranking
            .preset
            .map_or(phrase!("plain", text = "any"), |it| ranking.game.preset_name(it)),
        period = ranking.period.id(),
        season = season.unwrap_or(0),
    )];
    text.extend(standings.page.iter().map(line));
    match standings.own {
        _ if standings.total == 0 => text.push(phrase!("leaderboard-empty")),
        Some(own) if standings.page.contains(&own) => {}
        Some(own) => text.push(phrase!("leaderboard-own", line = line(&own))),
        None if caller_is_excluded => {}
        None => text.push(phrase!("leaderboard-unranked", member = roster.name(caller))),
    }
    if standings.total > 0 {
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
