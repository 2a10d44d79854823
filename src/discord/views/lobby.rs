//! The lobby, and the messages that lead a member to a seat.

use super::common::{buttons, lines, paging};
use super::panel::ways_to_play;
use crate::club::{self, Caller, MemberId, Summary, Table};
use crate::discord::control::{Action, Control, Lobby};
use crate::discord::message::{BUTTONS_PER_ROW, Message, Row, Style, clip, link, link_to};
use crate::discord::roster::Roster;
use crate::words::{Language, Phrase, phrase};

/// Ten lines with the longest names and rules must fit a message.
const LONGEST_RULES: usize = 40;

/// A row of buttons' worth of each kind of table.
pub struct LobbyPage<'a> {
    waiting: &'a [Summary],
    running: &'a [Summary],
    page: u32,
    has_next: bool,
}

impl<'a> LobbyPage<'a> {
    /// Past the end, the last page.
    pub fn of(lobby: &'a club::Lobby, page: u32) -> Self {
        let last = lobby.waiting.len().max(lobby.running.len()).saturating_sub(1) / BUTTONS_PER_ROW;
        let page = (page as usize).min(last);
        let part =
            |tables: &'a [Summary]| tables.chunks(BUTTONS_PER_ROW).nth(page).unwrap_or_default();
        Self {
            waiting: part(&lobby.waiting),
            running: part(&lobby.running),
            page: page as u32,
            has_next: page < last,
        }
    }

    pub fn people(&self) -> Vec<MemberId> {
        self.waiting.iter().chain(self.running).flat_map(Summary::people).collect()
    }
}

fn open_table(table: &Summary, roster: &Roster, language: Language) -> Phrase {
    phrase!(
        "lobby-open",
        table = table.number,
        host = roster.name(table.host),
        game = table.rules.game().name(),
        rules = clip(language.say(&table.rules.name()), LONGEST_RULES),
        clock = table.time_control.name(),
        rated = table.rated,
        channel = table.channel
    )
}

fn running_game(table: &Summary, roster: &Roster) -> Phrase {
    let [first, second] = table.players().map(|player| match table.level {
        Some(level) if player != table.host => phrase!("table-computer", level = level.get()),
        _ => roster.name(player),
    });
    let players = phrase!("games-between", first = first, second = second);
    phrase!(
        "lobby-running",
        table = table.number,
        players = players,
        game = table.rules.game().name()
    )
}

pub fn lobby(page: &LobbyPage<'_>, caller: Caller, roster: &Roster, language: Language) -> Message {
    let LobbyPage { waiting, running, page, has_next } = *page;
    let mut text = Vec::new();
    if !waiting.is_empty() {
        text.push(phrase!("lobby-open-title"));
    } else if page == 0 {
        text.push(phrase!("lobby-none-open"));
    }
    text.extend(waiting.iter().map(|table| open_table(table, roster, language)));
    text.extend((!running.is_empty()).then(|| phrase!("lobby-running-title")));
    text.extend(running.iter().map(|table| running_game(table, roster)));

    let join = waiting.iter().filter(|table| table.host != caller.member).map(|table| {
        (
            Control::Lobby(Lobby::Join(table.key)),
            phrase!("button-join-table", table = table.number),
            Style::Success,
        )
    });
    let watch = running.iter().map(|table| {
        (
            Control::Lobby(Lobby::Watch(table.key)),
            phrase!("button-watch", table = table.number),
            Style::Plain,
        )
    });
    let rows = [buttons(language, join), buttons(language, watch)]
        .into_iter()
        .filter(|row| !row.is_empty());
    let mut rows: Vec<_> = rows.map(Row::Buttons).collect();
    rows.extend(paging(language, page, has_next, |page| Control::Lobby(Lobby::Page(page))));
    rows.push(ways_to_play(false, language));
    Message { rows, ..Message::text(clip(language.join(&text, "\n"), 2000)) }
}

pub fn seated_elsewhere(table: &Table, language: Language) -> Message {
    let (host, link) = (table.host(), link_to(table));
    let text = phrase!(
        "lobby-seated",
        host = host,
        table = table.number,
        channel = table.channel,
        link = link
    );
    Message { named: vec![host], ..lines(language, &[text]) }
}

pub fn already_waiting(table: &Summary, language: Language) -> Message {
    let link = link(table.guild, table.channel, table.message);
    let practise =
        Control::Table { key: table.key, revision: table.revision, action: Action::Practise };
    Message {
        rows: vec![Row::Buttons(buttons(
            language,
            [(practise, phrase!("button-play-computer"), Style::Primary)],
        ))],
        ..lines(language, &[phrase!("lobby-waiting", table = table.number, link = link)])
    }
}

pub fn matching_table(
    own: &Table,
    other: &Summary,
    roster: &Roster,
    language: Language,
) -> Message {
    let instead = Control::Lobby(Lobby::JoinInstead([own.key, other.key]));
    Message {
        rows: vec![Row::Buttons(buttons(
            language,
            [(instead, phrase!("button-join-instead"), Style::Success)],
        ))],
        ..lines(language, &[phrase!("lobby-match"), open_table(other, roster, language)])
    }
}
