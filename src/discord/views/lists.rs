//! A member's games, and the leaderboard.

use super::common::{lines, paging};
use crate::club::{Leaderboard, MemberId, RankedMember, Results, Stage, Table, is_provisional};
use crate::discord::control::Control;
use crate::discord::message::{Message, link_to};
use crate::words::{Language, Phrase, phrase};

pub fn games(tables: &[Table], member: MemberId, language: Language) -> Message {
    // Links are long, and the last line needs room too.
    const ROOM: usize = 1850;
    if tables.is_empty() {
        return Message::text(language.say(&phrase!("games-none")));
    }
    let mut content = String::new();
    for (listed, table) in tables.iter().enumerate() {
        let state = match (table.stage(), table.opponent_of(member)) {
            (Stage::Playing, Some(other)) => {
                phrase!("games-playing", other = other, yours = table.player_to_move() == member)
            }
            (_, Some(other)) => {
                phrase!("games-challenge", other = other, yours = table.host() != member)
            }
            (_, None) => phrase!("games-open"),
        };
        let game = table.game().rules().game().name();
        let line = language.say(&phrase!(
            "games-line",
            table = table.number,
            link = link_to(table),
            game = game,
            state = state
        ));
        if content.len() + line.len() > ROOM {
            content += &language.say(&phrase!("games-more", more = tables.len() - listed));
            break;
        }
        content += &line;
        content.push('\n');
    }
    Message::text(content)
}

pub(super) fn rating(placed: &RankedMember) -> String {
    format!("{:.0}{}", placed.rating.rating, if is_provisional(placed.rating) { "?" } else { "" })
}

pub(super) fn results(Results { wins, draws, losses }: Results) -> Phrase {
    phrase!("standing-results", wins = wins, draws = draws, losses = losses)
}

pub fn leaderboard(board: &Leaderboard, caller: MemberId, language: Language) -> Message {
    let Leaderboard { ranking, season, ref standings, caller_is_excluded, page, pages } = *board;
    let line = |placed: &RankedMember| {
        let (place, member, results) = (placed.place, placed.member, results(placed.results));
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
        preset = ranking.preset.unwrap_or("any"),
        period = ranking.period.id(),
        season = season.unwrap_or(0),
    )];
    text.extend(standings.page.iter().map(line));
    match standings.own {
        _ if standings.total == 0 => text.push(phrase!("leaderboard-empty")),
        Some(own) if standings.page.contains(&own) => {}
        Some(own) => text.push(phrase!("leaderboard-own", line = line(&own))),
        None if caller_is_excluded => {}
        None => text.push(phrase!("leaderboard-unranked", member = caller)),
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
