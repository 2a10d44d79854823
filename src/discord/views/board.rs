//! A running game's message.

use super::common::{lines, relative};
use super::scene::{Picture, disc};
use super::step_controls;
use super::table_view::{TableView, caption, running_score};
use crate::club::{MemberId, Millis, Offer, Proposal, Table, TimeControl};
use crate::discord::control::Action;
use crate::discord::message::{BUTTONS_PER_ROW, Message, Row, Style};
use crate::rules::{Played, Repetition, Seat};
use crate::words::{Phrase, phrase};

/// From here on, players are warned of the quiet limit.
const QUIET_WARNING: usize = 10;
/// How much of the deal's commitment is shown. Verify has the rest.
const SEAL_LENGTH: usize = 8;

pub(super) fn player(table: &Table, seat: Seat) -> Phrase {
    let member = table.player(seat);
    match table.game().side_of(seat) {
        Some(side) => {
            phrase!("board-player", disc = disc(side), member = member, side = side.name())
        }
        None => phrase!("plain", text = member),
    }
}

pub(super) fn picture(TableView { table, viewer, only_to, .. }: TableView<'_>) -> Picture<'_> {
    let game = table.game();
    // The computer's reply comes so fast that the member's own step is shown with it.
    let is_reply = table.is_computer(table.player(game.to_move().other()));
    let last = if is_reply { game.last_two_turns() } else { game.last_turn() };
    let from = only_to.and_then(|member| table.seat_of(member));
    Picture { last, from, focus: table.focus(), ..Picture::of(game, viewer) }
}

fn is_repeating(table: &Table) -> bool {
    let game = table.game();
    game.rules().draws().repetition != Repetition::Draw && game.occurrences(game.position()) >= 3
}

pub(super) fn offer_line(table: &Table, Offer { proposal, by, declined }: Offer) -> Phrase {
    if declined {
        phrase!("board-offer-off", proposal = proposal.id())
    } else {
        phrase!("board-offered", member = table.player(by), proposal = proposal.id())
    }
}

/// What was last offered or declined, and any other offer that is open.
pub(super) fn offer_lines(table: &Table) -> Vec<Phrase> {
    let mut offers = table.offers().all();
    let shown = offers.next().into_iter().chain(offers.filter(|offer| !offer.declined));
    shown.map(|offer| offer_line(table, offer)).collect()
}

pub(super) fn undone_line(table: &Table) -> Option<Phrase> {
    const MAX_LABELLED: usize = 3;
    if table.undone().is_empty() {
        return None;
    }
    let (mut game, mut steps) = (table.game().clone(), Vec::new());
    for &step in table.undone() {
        let before = *game.position();
        // A takeback never undoes a reveal.
        game.play(Played { step, revealed: None }).ok()?;
        let is_short = table.undone().len() <= MAX_LABELLED;
        steps.push(if is_short { before.label(step) } else { phrase!("plain", text = step) });
    }
    Some(phrase!("board-undone", steps = steps))
}

/// What needs a player's attention now.
fn prompts(table: &Table) -> impl Iterator<Item = Phrase> {
    let game = table.game();
    let guidance = match table.focus().pick() {
        _ if table.is_computer(table.player_to_move()) => Some(phrase!("board-thinking")),
        Some(_) => None,
        None => game.position().guidance(game.steps().len()),
    };
    let offers = offer_lines(table);
    let repeating = (offers.is_empty() && is_repeating(table)).then(|| phrase!("board-repeating"));
    let quiet =
        game.quiet_steps_left().filter(|left| *left <= QUIET_WARNING && game.quiet_steps() > *left);
    let quiet = quiet.map(|left| phrase!("board-quiet", left = left));
    let first_step = table.has_first_step_limit().then(|| phrase!("board-first-step"));
    first_step.into_iter().chain(guidance).chain(offers).chain(repeating).chain(quiet)
}

/// `4:31`, or `1:04:31`. It rounds up, so that `0:00` means that the time is gone.
fn written_out(time: Millis) -> String {
    let seconds = (time + 999) / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Phones do not keep a relative timestamp ticking, so a live clock is also written out.
fn clocks(TableView { table, now, .. }: TableView<'_>) -> Option<Phrase> {
    let deadline = relative(table.deadline_at(now)?);
    let (mover, left) =
        (table.player_to_move(), |member| written_out(table.time_left_at(member, now)));
    let running = phrase!(
        "board-clock-running",
        member = mover,
        left = left(mover),
        deadline = deadline.clone()
    );
    match table.time_control {
        TimeControl::Unlimited => None,
        TimeControl::Days(_) => {
            Some(phrase!("board-deadline", clock = table.time_control.name(), deadline = deadline))
        }
        TimeControl::Live { .. } if table.level.is_some() => Some(running),
        TimeControl::Live { .. } => {
            let waiter = table.player(table.game().to_move().other());
            Some(phrase!("board-clocks", running = running, waiter = waiter, left = left(waiter)))
        }
    }
}

fn small_print(table: &Table) -> Phrase {
    match table.commitment() {
        Some(mut seal) => {
            seal.truncate(SEAL_LENGTH);
            phrase!("board-sealed", caption = caption(table), seal = seal)
        }
        None => phrase!("small-print", text = caption(table)),
    }
}

/// The two buttons that answer an offer.
pub(super) fn answers(proposal: Proposal) -> [(Action, Phrase, Style); 2] {
    let (yes, no) = match proposal {
        Proposal::Draw => (phrase!("button-accept-draw"), phrase!("button-decline-draw")),
        Proposal::Takeback => {
            (phrase!("button-accept-takeback"), phrase!("button-decline-takeback"))
        }
    };
    [(Action::Accept(proposal), yes, Style::Success), (Action::Reject(proposal), no, Style::Plain)]
}

/// What follows Back and Stop in the last row, within `room` buttons. More is always there.
fn other_actions(
    TableView { table, only_to, .. }: TableView<'_>,
    room: usize,
) -> Vec<(Action, Phrase, Style)> {
    let is_for =
        |member: MemberId| !table.is_computer(member) && only_to.is_none_or(|it| it == member);
    let mut offers = table.offers().open().filter(|offer| is_for(table.player(offer.by.other())));
    // A slip of the thumb beside Stop must not end the game, so in a chain the answers are in More.
    let is_in_chain = table.game().position().mid_turn();
    let mut actions = Vec::new();
    if !is_in_chain && let Some(Offer { proposal, .. }) = offers.next() {
        // No comes first, since the first button takes the place of Back under a second tap.
        actions.extend(answers(proposal).into_iter().rev());
    }
    let has_pad = table.game().rules().game().button_grid().is_some();
    let mut extras: Vec<_> = [
        (
            table.allows_hints() && is_for(table.player_to_move()),
            Action::Hint,
            phrase!("button-hint"),
        ),
        (has_pad && table.people().into_iter().any(is_for), Action::Pad, phrase!("button-pad")),
        (only_to.is_some(), Action::Show, phrase!("button-refresh")),
    ]
    .into_iter()
    .filter_map(|(applies, action, label)| applies.then_some((action, label, Style::Plain)))
    .collect();
    extras.drain(..(actions.len() + extras.len() + 1).saturating_sub(room));
    actions.extend(extras);
    let is_urged = is_repeating(table) || offers.next().is_some();
    actions.push((
        Action::More,
        phrase!("button-more"),
        if is_urged { Style::Primary } else { Style::Plain },
    ));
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
    text.extend(undone_line(table).or_else(|| picture.last_steps()));
    text.extend(picture.details().into_iter().chain(prompts(table)).chain(clocks(view)));
    text.extend(running_score(table));
    text.push(small_print(table));

    let (to_move, control) = (table.player(mover), |action| view.control(action));
    let (mut rows, mut buttons) = if view.is_spectating() {
        Default::default()
    } else if table.is_computer(to_move) || view.only_to.is_some_and(|member| member != to_move) {
        (step_controls::while_waiting(game, mover.other(), &control), Vec::new())
    } else {
        step_controls::lay_out(picture, &control)
    };
    buttons.extend(view.buttons(other_actions(view, BUTTONS_PER_ROW - buttons.len())));
    rows.push(Row::Buttons(buttons));
    Message { rows, files: vec![picture.file("board.png")], ..lines(language, &text) }
}
