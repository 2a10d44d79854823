//! The daily post, and a result that a member shares.

use super::common::{Viewer, buttons, lines};
use super::leaderboard::{medal, results};
use super::learning::{exercise, rules_button};
use super::puzzle::{task, title};
use super::scene::Picture;
use crate::club::{DailyPost, MemberId, Upset, Week};
use crate::discord::control::{Control, Daily};
use crate::discord::message::{Message, Row, Style};
use crate::discord::roster::Roster;
use crate::rules::GameKind;
use crate::words::{Language, Phrase, phrase};

fn solve_button(solve: Daily, style: Style) -> (Control, Phrase, Style) {
    (Control::Daily(solve), phrase!("button-solve"), style)
}

/// A line for each number of tries. Those whose names are not to be had are only counted.
fn solvers(post: &DailyPost, roster: &Roster) -> Vec<Phrase> {
    let mut known = post.solvers.clone();
    known.retain(|(member, _)| roster.as_typed(*member).is_some());
    let more = post.solver_count.saturating_sub(known.len() as u32);
    if known.is_empty() {
        return Vec::from_iter((more > 0).then(|| phrase!("daily-solver-count", count = more)));
    }
    let mut text = vec![phrase!("daily-solvers")];
    for equals in known.chunk_by(|one, next| one.1 == next.1) {
        let names: Vec<_> = equals.iter().map(|(member, _)| roster.name(*member)).collect();
        text.push(phrase!("daily-solvers-line", tries = equals[0].1, names = names));
    }
    text.extend((more > 0).then(|| phrase!("daily-more", count = more)));
    text
}

fn week(week: &Week, roster: &Roster) -> Vec<Phrase> {
    let name = |member: Option<MemberId>| {
        member.map_or_else(|| phrase!("member-anonymous"), |member| roster.name(member))
    };
    let mut text = vec![phrase!("daily-week")];
    for player in &week.top {
        text.push(phrase!(
            "daily-top",
            medal = medal(player.place),
            member = name(player.member),
            results = results(player.results)
        ));
    }
    text.extend((week.more > 0).then(|| phrase!("daily-more", count = week.more)));
    text.extend(week.upset.map(|Upset { players: [winner, loser], ratings: [low, high] }| {
        phrase!(
            "daily-upset",
            winner = name(winner),
            low = format!("{low:.0}"),
            loser = name(loser),
            high = format!("{high:.0}")
        )
    }));
    text
}

/// The task comes last, since the picture and its button follow the text.
pub fn daily_post(post: &DailyPost, roster: &Roster) -> Message {
    let viewer = Viewer { language: post.language, appearance: post.appearance };
    let mut text = post.week.as_ref().map(|it| week(it, roster)).unwrap_or_default();
    text.extend(solvers(post, roster));
    text.extend((post.streak > 0).then(|| phrase!("daily-server-streak", days = post.streak)));
    text.extend(post.is_last.then(|| phrase!("daily-paused")));
    text.push(title(&post.puzzle));
    text.extend(task(&post.puzzle));
    let solve = solve_button(
        Daily::SolvePosted { game: post.puzzle.game.rules().game(), day: post.day },
        Style::Success,
    );
    exercise(
        Picture::of(&post.puzzle.game, viewer),
        text,
        None,
        vec![solve, rules_button(post.puzzle.game.rules())],
    )
}

/// It holds no step and no position, so it spoils nothing.
pub fn shared_solution(
    member: Phrase,
    game: GameKind,
    (tries, streak): (u32, u32),
    language: Language,
) -> Message {
    let mut text =
        vec![phrase!("daily-shared", member = member, game = game.name(), tries = tries)];
    text.extend((streak > 0).then(|| phrase!("puzzle-streak", days = streak)));
    let rows =
        vec![Row::Buttons(buttons(language, [solve_button(Daily::Solve(game), Style::Plain)]))];
    Message { rows, ..lines(language, &text) }
}
