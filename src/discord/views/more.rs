//! The private menu under More, and the private messages that it leads to.

use super::board::{answers, offer_line, offer_lines, undone_line};
use super::common::{buttons, lines};
use super::result::headline;
use super::table_view::caption;
use crate::club::{MemberId, Proposal, Stage, Table};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Message, Row, Style};
use crate::words::{Language, Phrase, phrase};

type Part = (Action, Phrase, Style);

/// Only what the member could do now.
fn players_actions(table: &Table, member: MemberId) -> Vec<Vec<Part>> {
    let answers = table.offers_to(member).map(|offer| answers(offer.proposal).into());
    let is_free = |proposal| {
        let earlier = table.offers().of(proposal);
        earlier.is_none_or(|offer| offer.declined && table.player(offer.by) != member)
    };
    let takeback = is_free(Proposal::Takeback) && table.allows_takeback(member);
    let own = [
        is_free(Proposal::Draw).then(|| (Action::Draw, phrase!("button-offer-draw"), Style::Plain)),
        takeback.then(|| (Action::Takeback, phrase!("button-takeback"), Style::Plain)),
        table.is_in_arena().then(|| (Action::Leave, phrase!("button-pause-after"), Style::Plain)),
        Some((Action::AskResign, phrase!("button-resign"), Style::Danger)),
    ];
    answers.chain([own.into_iter().flatten().collect()]).collect()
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
    let offers = table.offers().open().map(|offer| offer_line(table, offer));
    let text: Vec<_> = offers.chain([phrase!("small-print", text = caption(table))]).collect();
    Message { rows, named: table.others(member), ..lines(language, &text) }
}

/// What became of an offer that was made or answered in the menu.
pub fn offer_outcome(table: &Table, language: Language) -> Message {
    let mut text = match table.stage() {
        Stage::Finished(ending) => vec![headline(table, ending)],
        _ => undone_line(table).into_iter().chain(offer_lines(table)).collect(),
    };
    if text.is_empty() {
        text.push(phrase!("answer-done"));
    }
    Message { named: table.people(), ..lines(language, &text) }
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
