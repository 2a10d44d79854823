//! The private menu under More, and the private messages that it leads to.

use super::board::{answers, offer_line, undone_line};
use super::common::{buttons, lines};
use super::result::headline;
use super::table_view::caption;
use crate::club::{MemberId, Proposal, Stage, Table};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Message, Row, Style};
use crate::words::{Language, Phrase, phrase};

type Part = (Action, Phrase, Style);

/// Only what the member could do now.
fn players_actions(table: &Table, member: MemberId) -> [Vec<Part>; 2] {
    let answer =
        table.offer_to(member).map(|offer| answers(offer.proposal, Action::Accept(offer.proposal)));
    let is_free = |proposal| {
        let earlier = table.offer().filter(|offer| offer.proposal == proposal);
        earlier.is_none_or(|offer| offer.declined && table.player(offer.by) != member)
    };
    let takeback = is_free(Proposal::Takeback) && table.allows_takeback(member);
    let own = [
        is_free(Proposal::Draw).then(|| (Action::Draw, phrase!("button-offer-draw"), Style::Plain)),
        takeback.then(|| (Action::Takeback, phrase!("button-takeback"), Style::Plain)),
        Some((Action::AskResign, phrase!("button-resign"), Style::Danger)),
    ];
    [answer.into_iter().flatten().collect(), own.into_iter().flatten().collect()]
}

pub fn more(table: &Table, member: MemberId, language: Language) -> Message {
    let is_playing = table.stage() == Stage::Playing && table.seat_of(member).is_some();
    let for_players = is_playing.then(|| players_actions(table, member));
    let for_all = [
        Some((Action::Rules, phrase!("button-rules"))),
        Some((Action::Show, phrase!("button-view"))),
        table.commitment().map(|_| (Action::Verify, phrase!("button-verify"))),
    ];
    let for_all =
        for_all.into_iter().flatten().map(|(action, label)| (action, label, Style::Plain));
    let row = |parts: Vec<Part>| {
        let part =
            |(action, label, style)| (Control::More { key: table.key, action }, label, style);
        (!parts.is_empty()).then(|| Row::Buttons(buttons(language, parts.into_iter().map(part))))
    };
    let rows =
        for_players.into_iter().flatten().chain([for_all.collect()]).filter_map(row).collect();
    let offer = offer_line(table).filter(|_| table.open_offer().is_some());
    let text: Vec<_> =
        offer.into_iter().chain([phrase!("small-print", text = caption(table))]).collect();
    Message { rows, named: table.others(member), ..lines(language, &text) }
}

/// What became of an offer that was made or answered in the menu.
pub fn offer_outcome(table: &Table, language: Language) -> Message {
    let text = match table.stage() {
        Stage::Finished(ending) => Some(headline(table, ending)),
        _ => offer_line(table).or_else(|| undone_line(table)),
    };
    Message {
        named: table.people(),
        ..lines(language, &[text.unwrap_or_else(|| phrase!("answer-done"))])
    }
}

pub fn confirm_resignation(table: &Table, language: Language) -> Message {
    let control = |action| Control::Table { key: table.key, revision: table.revision, action };
    let answers = [
        (control(Action::Resign), phrase!("button-confirm-resign"), Style::Danger),
        (control(Action::KeepPlaying), phrase!("button-keep-playing"), Style::Plain),
    ];
    let question = lines(language, &[phrase!("resign-ask", table = table.number)]);
    Message { rows: vec![Row::Buttons(buttons(language, answers))], ..question }
}

/// The deal's whole seal, and once the game is over, what was sealed. `None` if it has no deal.
pub fn proof(table: &Table, language: Language) -> Option<Message> {
    let sealed = phrase!("proof-sealed", commitment = table.commitment()?);
    let opened = match table.revealed_deal() {
        Some(deal) => phrase!("proof-opened", salt = deal.salt(), layout = deal.layout()),
        None => phrase!("proof-later"),
    };
    Some(lines(language, &[sealed, opened]))
}
