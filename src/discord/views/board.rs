//! A running game's message, and the notice that leads a player back to it.

use super::common::{Viewer, lines, relative};
use super::scene::{Picture, disc};
use super::step_controls;
use super::table_view::{TableView, caption, running_score};
use crate::club::{Notice, Offer, Proposal, Table, TimeControl};
use crate::discord::control::Action;
use crate::discord::message::{BUTTONS_PER_ROW, Message, Row, Style, link_to};
use crate::rules::{Repetition, Seat};
use crate::words::{Language, Phrase, phrase};

/// From here on, players are warned of the quiet limit.
const QUIET_WARNING: usize = 10;

pub(super) fn player(table: &Table, seat: Seat) -> Phrase {
    let member = table.player(seat);
    match table.game().side_of(seat) {
        Some(side) => {
            phrase!("board-player", disc = disc(side), member = member, side = side.name())
        }
        None => phrase!("plain", text = member),
    }
}

pub(super) fn picture(TableView { table, viewer, only_to }: TableView<'_>) -> Picture<'_> {
    let game = table.game();
    // The computer's reply comes so fast that the member's own step is shown with it.
    let is_reply = table.is_computer(table.player(game.to_move().other()));
    let last = if is_reply { game.last_two_turns() } else { game.last_turn() };
    let from = only_to.and_then(|member| table.seat_of(member));
    Picture { last, from, pick: table.pick(), ..Picture::of(game, viewer) }
}

fn is_repeating(table: &Table) -> bool {
    let game = table.game();
    game.rules().draws().repetition != Repetition::Draw && game.occurrences(game.position()) >= 3
}

/// What needs a player's attention now.
fn prompts(table: &Table) -> impl Iterator<Item = Phrase> {
    let game = table.game();
    let guidance = match table.pick() {
        _ if table.is_computer(table.player_to_move()) => Some(phrase!("board-thinking")),
        Some(_) => None,
        None => game.position().guidance(game.steps().len()),
    };
    let offer = match table.offer() {
        Some(Offer { proposal, declined: true, .. }) => {
            Some(phrase!("board-offer-off", proposal = proposal.id()))
        }
        Some(Offer { proposal, by, .. }) => {
            Some(phrase!("board-offered", member = table.player(by), proposal = proposal.id()))
        }
        None => is_repeating(table).then(|| phrase!("board-repeating")),
    };
    let quiet =
        game.quiet_steps_left().filter(|left| *left <= QUIET_WARNING && game.quiet_steps() > *left);
    [guidance, offer, quiet.map(|left| phrase!("board-quiet", left = left))].into_iter().flatten()
}

fn clock(table: &Table) -> Option<Phrase> {
    let deadline = relative(table.deadline()?);
    match table.time_control {
        TimeControl::Unlimited => None,
        TimeControl::Live { .. } if table.level.is_none() => {
            let waiter = table.player(table.game().to_move().other());
            let seconds = table.time_left(waiter) / 1000;
            let left = format!("{}:{:02}", seconds / 60, seconds % 60);
            Some(phrase!("board-clocks", deadline = deadline, waiter = waiter, left = left))
        }
        _ => Some(phrase!("board-deadline", deadline = deadline)),
    }
}

/// The last row, most needed first, since it holds only five.
fn other_actions(TableView { table, only_to, .. }: TableView<'_>) -> Vec<(Action, Phrase, Style)> {
    let plain = |action, label| (action, label, Style::Plain);
    let mut actions = Vec::new();
    match table.open_offer().map(|offer| offer.proposal) {
        _ if table.level.is_some() && table.open_offer().is_some() => {}
        Some(Proposal::Draw) => actions.extend([
            (Action::Draw, phrase!("button-accept-draw"), Style::Success),
            plain(Action::Decline, phrase!("button-decline-draw")),
        ]),
        Some(Proposal::Takeback) => actions.extend([
            (Action::Takeback, phrase!("button-accept-takeback"), Style::Success),
            plain(Action::Decline, phrase!("button-decline-takeback")),
        ]),
        None => {
            actions
                .extend(table.allows_hints().then(|| plain(Action::Hint, phrase!("button-hint"))));
            let style = if is_repeating(table) { Style::Primary } else { Style::Plain };
            actions.push((Action::Draw, phrase!("button-offer-draw"), style));
        }
    }
    actions.push(plain(Action::AskResign, phrase!("button-resign")));
    let rules = plain(Action::Rules, phrase!("button-rules"));
    actions.extend(match only_to {
        Some(_) => [plain(Action::Show, phrase!("button-refresh")), rules],
        None => [rules, plain(Action::Show, phrase!("button-view"))],
    });
    actions
}

pub(super) fn running(view: TableView<'_>) -> Message {
    let (table, language, picture) = (view.table, view.viewer.language, picture(view));
    let (game, mover) = (table.game(), table.game().to_move());
    let mut text = vec![phrase!(
        "board-to-move",
        mover = player(table, mover),
        other = player(table, mover.other())
    )];
    text.extend(picture.lines().into_iter().chain(prompts(table)).chain(clock(table)));
    text.extend(running_score(table));
    text.push(phrase!("small-print", text = caption(table)));
    if let Some(mut commitment) = table.commitment() {
        // Shown in full until both players have stepped, and shortened after that.
        commitment.truncate(if game.both_have_stepped() { 12 } else { 64 });
        text.push(phrase!("board-sealed", commitment = commitment));
    }

    let to_move = table.player(mover);
    let can_step = !table.is_computer(to_move) && view.only_to.is_none_or(|it| it == to_move);
    let (mut rows, mut buttons) = if can_step {
        step_controls::lay_out(game, table.pick(), language, &|action| view.control(action))
    } else {
        Default::default()
    };
    buttons.extend(view.buttons(other_actions(view)));
    buttons.truncate(BUTTONS_PER_ROW);
    rows.push(Row::Buttons(buttons));
    Message { rows, files: vec![picture.file("board.png")], ..lines(language, &text) }
}

pub fn confirm_resignation(table: &Table, language: Language) -> Message {
    let view = TableView { table, viewer: Viewer { language, ..Viewer::default() }, only_to: None };
    let buttons = view.buttons([
        (Action::Resign, phrase!("button-confirm-resign"), Style::Danger),
        (Action::KeepPlaying, phrase!("button-keep-playing"), Style::Plain),
    ]);
    let question = lines(language, &[phrase!("resign-ask", table = table.number)]);
    Message { rows: vec![Row::Buttons(buttons)], ..question }
}

pub fn notice(table: &Table) -> Message {
    let (member, number, link) = (table.player_to_move(), table.number, link_to(table));
    let deadline = relative(table.deadline().unwrap_or_default());
    let text = if table.notice == Some(Notice::Reminder) {
        phrase!(
            "notice-reminder",
            member = member,
            table = number,
            link = link,
            deadline = deadline
        )
    } else {
        phrase!("notice-turn", member = member, table = number, link = link)
    };
    Message { pings: vec![member], ..lines(table.language, &[text, phrase!("notice-opt-out")]) }
}
