//! Lists of games.

use super::common::{buttons, lines};
use super::panel::ways_to_play;
use super::result::outcome;
use super::tournament;
use crate::club::{Caller, MemberId, Stage, Summary, Tournament};
use crate::discord::control::{Action, Control};
use crate::discord::message::{BUTTONS_PER_ROW, Message, Row, Style, clip, link};
use crate::discord::roster::Roster;
use crate::words::{Language, Phrase, phrase};

fn state_for(table: &Summary, member: MemberId, roster: &Roster) -> Phrase {
    let Some(other) = table.opponent_of(member) else { return phrase!("games-open") };
    let other = roster.name(other);
    let yours = table.is_turn_of(member);
    match (table.stage, table.offer_to(member)) {
        (Stage::Playing, Some(offer)) => {
            phrase!("games-offer", other = other, proposal = offer.proposal.id(), yours = yours)
        }
        (Stage::Playing, None) => phrase!("games-playing", other = other, yours = yours),
        (Stage::Finished(_), _) => {
            phrase!(
                "games-result",
                other = other,
                outcome = outcome(table.stage, table.winner, member)
            )
        }
        _ => phrase!("games-challenge", other = other, yours = table.host != member),
    }
}

fn games_line(table: &Summary, state: Phrase) -> Phrase {
    let (game, link) = (table.rules.game().name(), link(table.guild, table.channel, table.message));
    if table.is_private {
        return phrase!("games-line-private", table = table.number, game = game, state = state);
    }
    phrase!("games-line", table = table.number, link = link, game = game, state = state)
}

fn show_button(table: &Summary, label: Phrase) -> (Control, Phrase, Style) {
    (
        Control::Table { key: table.key, revision: table.revision, action: Action::Show },
        label,
        Style::Primary,
    )
}

pub fn games(
    (tables, tournaments): (&[Summary], &[Tournament]),
    caller: Caller,
    roster: &Roster,
    language: Language,
) -> Message {
    // Links are long, and the last line needs room too.
    const ROOM: usize = 1850;
    let mut content = String::new();
    for line in tournaments.iter().filter_map(|it| tournament::awaited(it, caller.member)) {
        content += &language.say(&line);
        content.push('\n');
    }
    if tables.is_empty() {
        let rows = vec![ways_to_play(caller.guild.is_direct(), language)];
        return Message { rows, ..Message::text(content + &language.say(&phrase!("games-none"))) };
    }
    for (listed, table) in tables.iter().enumerate() {
        let line = language.say(&games_line(table, state_for(table, caller.member, roster)));
        if content.len() + line.len() > ROOM {
            content += &language.say(&phrase!("games-more", more = tables.len() - listed));
            break;
        }
        content += &line;
        content.push('\n');
    }
    // A private game has no message to link to.
    let private = tables.iter().filter(|table| table.is_private).take(BUTTONS_PER_ROW);
    let open = buttons(
        language,
        private.map(|it| show_button(it, phrase!("button-open-table", table = it.number))),
    );
    Message {
        rows: (!open.is_empty()).then_some(Row::Buttons(open)).into_iter().collect(),
        ..Message::text(content)
    }
}

/// For a member who has no game of their own. At most a row of tables.
pub fn games_to_watch(tables: &[Summary], roster: &Roster, language: Language) -> Message {
    let line = |table: &Summary| {
        let [first, second] = table.players().map(|player| roster.name(player));
        games_line(table, phrase!("games-between", first = first, second = second))
    };
    let watch = |table: &Summary| show_button(table, phrase!("button-watch", table = table.number));
    let text: Vec<_> =
        [phrase!("table-none-yours")].into_iter().chain(tables.iter().map(line)).collect();
    Message {
        rows: vec![Row::Buttons(buttons(language, tables.iter().map(watch)))],
        ..lines(language, &text)
    }
}

/// A table as a suggestion, which cannot hold a mention. `names` are those of its other players.
pub fn table_choice(
    table: &Summary,
    member: MemberId,
    names: &[String],
    language: Language,
) -> String {
    const LONGEST_NAME: usize = 20;
    let state = match table.stage {
        Stage::Waiting => "waiting",
        Stage::Playing if table.is_turn_of(member) => "yours",
        Stage::Playing => "playing",
        Stage::Finished(_) | Stage::Closed(_) => "over",
    };
    let names = names.iter().map(|name| phrase!("plain", text = clip(name.clone(), LONGEST_NAME)));
    let computer = table.level.map(|level| phrase!("table-computer", level = level.get()));
    let players: Vec<_> = names.chain(computer).collect();
    let (rules, steps) = (table.rules, table.steps_so_far());
    let parts = [
        Some(phrase!("choice-table", table = table.number)),
        (!players.is_empty()).then(|| phrase!("plain", text = players)),
        Some(phrase!(
            "choice-table-game",
            game = rules.game().name(),
            preset = rules.game().preset_name(rules.preset())
        )),
        Some(phrase!("choice-table-state", state = state, steps = steps)),
    ];
    language.join(&parts.into_iter().flatten().collect::<Vec<_>>(), " · ")
}
