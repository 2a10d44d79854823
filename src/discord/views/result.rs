//! How a game ended.

use super::board::{picture, player};
use super::common::lines;
use super::table_view::{TableView, caption, running_score};
use crate::club::{Ending, MemberId, RatingChange, Stage, Table};
use crate::discord::control::Action;
use crate::discord::message::{Message, Row, Style, link_to};
use crate::rules::Seat;
use crate::words::{Phrase, phrase};

/// Why it ended. A text for one `reader` mentions neither player.
pub(super) fn cause(table: &Table, ending: Ending, reader: Option<MemberId>) -> Phrase {
    let winner = table.winner().and_then(|winner| table.seat_of(winner));
    // An aborted game has no winner, and it was the player to move who let the time run out.
    let member = winner.map_or_else(|| table.player_to_move(), |seat| table.player(seat.other()));
    let who = match reader {
        Some(reader) if reader == member => "you",
        Some(_) => "opponent",
        None => "named",
    };
    match (ending, table.game().verdict()) {
        (Ending::Rules, Some(verdict)) => verdict.reason.clone(),
        (Ending::Resignation, _) => phrase!("result-resigned", who = who, member = member),
        (Ending::Time, _) => phrase!("result-timed-out", who = who, member = member),
        (Ending::Aborted, _) => phrase!("result-never-moved", who = who, member = member),
        _ => phrase!("result-how", ending = ending.name()),
    }
}

/// The selector in locale files for how a game went for one of its players.
pub(super) fn outcome_for(table: &Table, member: MemberId) -> &'static str {
    outcome(table.stage(), table.winner(), member)
}

pub(super) fn outcome(stage: Stage, winner: Option<MemberId>, member: MemberId) -> &'static str {
    match winner {
        _ if !matches!(stage, Stage::Finished(ending) if ending.has_result()) => "none",
        Some(winner) if winner == member => "won",
        Some(_) => "lost",
        None => "drew",
    }
}

pub(super) fn headline(table: &Table, ending: Ending) -> Phrase {
    let how = cause(table, ending, None);
    let [first, second] = Seat::BOTH.map(|seat| player(table, seat));
    match table.winner().and_then(|winner| table.seat_of(winner)) {
        Some(Seat::First) => phrase!("result-win", winner = first, loser = second, how = how),
        Some(Seat::Second) => phrase!("result-win", winner = second, loser = first, how = how),
        None if ending.has_result() => {
            phrase!("result-draw", first = first, second = second, how = how)
        }
        None => phrase!("result-none", first = first, second = second, how = how),
    }
}

fn ratings(table: &Table) -> Option<Phrase> {
    let change = |seat| {
        let member = table.player(seat);
        let RatingChange { rating, gain } = table.rating_change(member)?;
        let (rating, gain) = (rating.round() as i64, format!("{:+}", gain.round() as i64));
        Some(phrase!("result-rating", member = member, rating = rating, gain = gain))
    };
    match Seat::BOTH.into_iter().map(change).collect::<Option<Vec<_>>>() {
        Some(changes) => Some(phrase!("result-ratings", changes = changes)),
        None => (table.is_rated() && table.has_result()).then(|| phrase!("result-unrated-short")),
    }
}

pub(super) fn finished(view: TableView<'_>, ending: Ending) -> Message {
    let (table, picture) = (view.table, picture(view));
    let mut text = vec![headline(table, ending)];
    text.extend(ratings(table).into_iter().chain(picture.details()));
    text.extend(running_score(table));
    text.push(phrase!("small-print", text = caption(table)));
    let is_long_enough = table.game().both_have_stepped();
    let actions = [
        (table.tournament.is_none() && !view.is_spectating())
            .then(|| (Action::Rematch, phrase!("button-rematch"), Style::Success)),
        (table.is_in_arena() && !view.is_spectating())
            .then(|| (Action::Leave, phrase!("button-pause"), Style::Plain)),
        is_long_enough.then(|| (Action::Review, phrase!("button-review"), Style::Plain)),
        is_long_enough.then(|| (Action::Replay, phrase!("button-replay"), Style::Plain)),
        Some((Action::Export, phrase!("button-export"), Style::Plain)),
        table.commitment().map(|_| (Action::Verify, phrase!("button-verify"), Style::Plain)),
    ];
    let rows = vec![Row::Buttons(view.buttons(actions.into_iter().flatten()))];
    Message { rows, files: vec![picture.file("board.png")], ..lines(view.viewer.language, &text) }
}

/// For the channel of a game that was played in a thread.
pub fn result(table: &Table, ending: Ending) -> Message {
    let mut text = vec![headline(table, ending)];
    text.extend(ratings(table));
    text.push(phrase!("result-link", caption = caption(table), link = link_to(table)));
    Message { named: table.people(), ..lines(table.language, &text) }
}

#[cfg(test)]
mod tests;
