//! Lists: a member's games, the leaderboard and profiles.

use crate::club::{Leaderboard, MemberId, Placed, Profile, Stage, Table, is_provisional};
use crate::discord::control::Control;
use crate::discord::message::{Button, Message, Row, Style, link_to};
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
                phrase!("games-challenge", other = other, yours = table.host != member)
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

fn rating(placed: &Placed) -> String {
    format!("{:.0}{}", placed.rating.rating, if is_provisional(placed.rating) { "?" } else { "" })
}

fn results(placed: &Placed) -> Phrase {
    let results = placed.results;
    phrase!("standing-results", wins = results.wins, draws = results.draws, losses = results.losses)
}

pub fn leaderboard(board: &Leaderboard, caller: MemberId, language: Language) -> Message {
    let Leaderboard { ranking, ref standings, page, pages } = *board;
    let line = |placed: &Placed| {
        let (place, member) = (placed.place, placed.member);
        phrase!(
            "leaderboard-line",
            place = place,
            member = member,
            rating = rating(placed),
            results = results(placed)
        )
    };
    let preset = ranking.preset.unwrap_or("any");
    let mut lines = vec![phrase!(
        "leaderboard-title",
        game = ranking.game.name(),
        preset = preset,
        period = ranking.period.id()
    )];
    lines.extend(standings.page.iter().map(line));
    match standings.own {
        _ if standings.total == 0 => lines.push(phrase!("leaderboard-empty")),
        Some(own) if standings.page.contains(&own) => {}
        Some(own) => lines.push(phrase!("leaderboard-own", line = line(&own))),
        None => lines.push(phrase!("leaderboard-unranked", member = caller)),
    }
    if standings.total > 0 {
        lines.push(phrase!(
            "leaderboard-key",
            rated = ranking.is_by_rating(),
            page = page + 1,
            pages = pages
        ));
    }
    let turn_to = |to: u32, label: Phrase| Button {
        disabled: to == page,
        ..Button::new(
            Control::Leaderboard { ranking, page: to },
            language.say(&label),
            Style::Plain,
        )
    };
    let paging = (pages > 1).then(|| {
        Row::Buttons(vec![
            turn_to(page.saturating_sub(1), phrase!("button-previous")),
            turn_to((page + 1).min(pages - 1), phrase!("button-next")),
        ])
    });
    Message { rows: paging.into_iter().collect(), ..Message::text(language.join(&lines, "\n")) }
}

fn past_game(table: &Table, member: MemberId) -> Phrase {
    let result = match table.winner {
        Some(winner) if winner == member => "won",
        Some(_) => "lost",
        None => "drew",
    };
    let gain =
        table.rating_change(member).map(|change| format!(" ({:+})", change.gain.round() as i64));
    phrase!(
        "profile-game",
        result = result,
        other = table.opponent_of(member).unwrap_or(member),
        gain = gain.unwrap_or_default(),
        game = table.game().rules().game().name(),
        table = table.number,
        when = format!("<t:{}:R>", table.ended_at.unwrap_or_default() / 1000),
    )
}

pub fn profile(profile: &Profile, language: Language) -> Message {
    let mut lines = vec![phrase!("profile-title", member = profile.member)];
    lines.extend(profile.places.iter().map(|(game, placed)| match placed {
        Some(placed) => {
            phrase!(
                "profile-rating",
                game = game.name(),
                rating = rating(placed),
                place = placed.place,
                results = results(placed)
            )
        }
        None => phrase!("profile-unrated", game = game.name()),
    }));
    if !profile.recent.is_empty() {
        lines.push(phrase!("profile-recent"));
    }
    lines.extend(profile.recent.iter().map(|table| past_game(table, profile.member)));
    Message::text(language.join(&lines, "\n"))
}
