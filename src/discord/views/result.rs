//! How a game ended.

use super::board::{picture, player};
use super::common::lines;
use super::table_view::{TableView, caption, running_score};
use crate::club::{Ending, RatingChange, Table};
use crate::discord::control::Action;
use crate::discord::message::{Message, Row, Style, link_to};
use crate::rules::Seat;
use crate::words::{Phrase, phrase};

pub(super) fn headline(table: &Table, ending: Ending) -> Phrase {
    let how = match table.game().verdict() {
        Some(verdict) if ending == Ending::Rules => verdict.reason.clone(),
        _ => phrase!("result-how", ending = ending.name()),
    };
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
        None if !table.rated || !table.has_result() => None,
        None if table.game().both_have_stepped() => Some(phrase!("result-unrated-pair")),
        None => Some(phrase!("result-unrated-short")),
    }
}

pub(super) fn finished(view: TableView<'_>, ending: Ending) -> Message {
    let (table, picture) = (view.table, picture(view));
    let mut text = vec![headline(table, ending)];
    text.extend(picture.lines().into_iter().chain(ratings(table)).chain(running_score(table)));
    text.push(phrase!("small-print", text = caption(table)));
    text.extend(table.revealed_deal().map(|deal| {
        phrase!(
            "result-deal",
            commitment = deal.commitment(),
            salt = deal.salt(),
            layout = deal.layout()
        )
    }));
    let is_long_enough = table.game().both_have_stepped();
    let actions = [
        table
            .tournament
            .is_none()
            .then(|| (Action::Rematch, phrase!("button-rematch"), Style::Success)),
        is_long_enough.then(|| (Action::Review, phrase!("button-review"), Style::Plain)),
        is_long_enough.then(|| (Action::Replay, phrase!("button-replay"), Style::Plain)),
        Some((Action::Export, phrase!("button-export"), Style::Plain)),
    ];
    let rows = vec![Row::Buttons(view.buttons(actions.into_iter().flatten()))];
    Message { rows, files: vec![picture.file("board.png")], ..lines(view.viewer.language, &text) }
}

/// For the channel of a game that was played in a thread.
pub fn result(table: &Table, ending: Ending) -> Message {
    let mut text = vec![headline(table, ending)];
    text.extend(ratings(table));
    text.push(phrase!("result-link", caption = caption(table), link = link_to(table)));
    lines(table.language, &text)
}
