//! What one member is told of their own part in a tournament.

use super::view::{kind, link_to_card, title};
use crate::club::{Awaited, Format, MemberId, Tournament, Wish, Zone};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Button, Message, Row, Style, clip};
use crate::discord::views::common::{absolute, buttons, lines};
use crate::words::{Language, Phrase, phrase};

/// Discord's limit for a button.
const LONGEST_LABEL: usize = 80;

fn linked_title(tournament: &Tournament) -> Phrase {
    match link_to_card(tournament) {
        Some(link) => phrase!("tournament-link", title = title(tournament), link = link),
        None => title(tournament),
    }
}

fn waiting_for(tournament: &Tournament, member: MemberId) -> Option<Phrase> {
    Some(match tournament.awaited_by(member)? {
        Awaited::Start(Some(at)) => phrase!("awaited-time", date = absolute(at)),
        Awaited::Start(None) => phrase!("awaited-organiser", own = member == tournament.host),
        Awaited::OwnGames(games) => phrase!("awaited-own-games", games = games),
        Awaited::OtherGames(games) => phrase!("awaited-other-games", games = games),
        Awaited::NextRound => phrase!("awaited-round", round = tournament.round() + 1),
        Awaited::Opponent => phrase!("awaited-opponent"),
        Awaited::Return => phrase!("awaited-return"),
    })
}

/// A line for their list of games, if they have a part in it.
pub fn awaited(tournament: &Tournament, member: MemberId) -> Option<Phrase> {
    let awaited = waiting_for(tournament, member)?;
    Some(phrase!("tournament-awaited", title = linked_title(tournament), awaited = awaited))
}

/// For a member who has just entered or left, with the button that undoes a pause.
pub fn entry(tournament: &Tournament, member: MemberId, language: Language) -> Message {
    let state = match (tournament.is_in(member), tournament.has_started(), tournament.format) {
        (true, ..) => "in",
        (false, false, _) => "out",
        (false, true, Format::Arena) => "paused",
        (false, true, _) => "withdrawn",
    };
    let done = phrase!("tournament-entry", state = state, title = linked_title(tournament));
    let next = waiting_for(tournament, member).filter(|_| tournament.is_in(member));
    let back = Control::Tournament { key: tournament.key, action: Action::Join };
    let back = (!tournament.is_in(member)
        && tournament.has_started()
        && tournament.is_open_to(member))
    .then(|| Row::Buttons(buttons(language, [(back, phrase!("button-play-on"), Style::Success)])));
    let text: Vec<_> = [done].into_iter().chain(next).collect();
    Message { rows: back.into_iter().collect(), ..lines(language, &text) }
}

/// For a command that could mean any of these. A channel has no more than a message has rows.
pub fn which_tournament(tournaments: &[Tournament], wish: Wish, language: Language) -> Message {
    let (action, style) = match wish {
        Wish::Enter => (Action::Join, Style::Success),
        Wish::Leave => (Action::Leave, Style::Plain),
        Wish::Start => (Action::Start, Style::Primary),
        Wish::Cancel => (Action::Cancel, Style::Danger),
        Wish::See => (Action::Page(0), Style::Plain),
    };
    let row = |tournament: &Tournament| {
        let name = tournament.name.clone().unwrap_or_else(|| language.say(&kind(tournament)));
        let start = tournament.starts_at.filter(|_| !tournament.has_started());
        let start = start.map(|at| format!(" · {}", Zone::written(tournament.zone.wall_time(at))));
        let label = clip(name + &start.unwrap_or_default(), LONGEST_LABEL);
        Row::Buttons(vec![Button::new(
            Control::Tournament { key: tournament.key, action },
            label,
            style,
        )])
    };
    Message {
        rows: tournaments.iter().filter(|it| !it.is_over()).map(row).collect(),
        ..lines(language, &[phrase!("tournament-which")])
    }
}
