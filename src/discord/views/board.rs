//! A game's message: the picture, who is to move, and how it ended.

use super::{button, caption, step_controls};
use crate::club::{Ending, Stage, Table};
use crate::discord::control::Action;
use crate::discord::message::{BUTTONS_A_ROW, File, Message, Row, Style, clip};
use crate::render::{self, Scene};
use crate::rules::{Repetition, Seat, Side};
use crate::words::{Language, Phrase, phrase};

/// From here on, players are warned of the quiet limit.
const QUIET_WARNING: usize = 10;

fn player(table: &Table, seat: Seat) -> Phrase {
    let member = table.player(seat);
    let Some(side) = table.game().side_of(seat) else {
        return phrase!("board-player-unsided", member = member);
    };
    let disc = match side {
        Side::Red => "🔴",
        Side::Black => "⚫",
        Side::White => "⚪",
    };
    phrase!("board-player", disc = disc, member = member, side = side.name())
}

fn last_turn(table: &Table) -> Option<Phrase> {
    // A long chain would not fit a message.
    const MOST_TOLD: usize = 4;
    let (game, effects) = (table.game(), table.game().last_turn());
    let told = effects[effects.len().saturating_sub(MOST_TOLD)..].iter();
    let told: Vec<_> = told.map(|effect| game.position().narrate(effect)).collect();
    (!told.is_empty()).then(|| phrase!("board-last", steps = told))
}

fn picture(table: &Table, language: Language) -> File {
    let game = table.game();
    let picked = table.pick().map(|pick| pick.square);
    let targets =
        picked.map_or_else(Vec::new, |picked| step_controls::targets(&game.legal(), picked));
    let mut alt = vec![phrase!("board-alt", game = game.rules().game().name())];
    alt.extend(last_turn(table).map(|last| phrase!("board-alt-sentence", text = last)));
    alt.extend(game.position().survey());
    File {
        name: "board.png".to_owned(),
        alt: clip(language.join(&alt, " "), 1024),
        bytes: render::board_png(&Scene { picked, targets: &targets, ..Scene::of(game) }),
    }
}

fn is_repeating(table: &Table) -> bool {
    let game = table.game();
    game.rules().draws().repetition != Repetition::Draw && game.occurrences(game.position()) >= 3
}

/// What needs a player's attention now.
fn prompts(table: &Table) -> impl Iterator<Item = Phrase> {
    let (game, position) = (table.game(), table.game().position());
    let guidance = match table.pick() {
        Some(pick) => Some(phrase!("board-picked", piece = position.piece_label(pick.square))),
        None => position.guidance(game.steps().len()),
    };
    let draw = match table.draw_offered_by() {
        Some(member) => Some(phrase!("board-draw-offered", member = member)),
        None => is_repeating(table).then(|| phrase!("board-repeating")),
    };
    let quiet =
        game.quiet_steps_left().filter(|left| *left <= QUIET_WARNING && game.quiet_steps() > *left);
    [guidance, draw, quiet.map(|left| phrase!("board-quiet", left = left))].into_iter().flatten()
}

pub fn running(table: &Table, language: Language) -> Message {
    let (game, mover) = (table.game(), table.game().to_move());
    let mut lines = vec![phrase!(
        "board-to-move",
        mover = player(table, mover),
        other = player(table, mover.other())
    )];
    lines.extend(last_turn(table));
    lines.extend(prompts(table));
    lines.push(phrase!("board-small-print", text = caption(table)));
    if let Some(mut commitment) = table.commitment() {
        // In full until both have had the chance to see it, and then enough to recognise it.
        commitment.truncate(if game.both_have_stepped() { 12 } else { 64 });
        lines.push(phrase!("board-sealed", commitment = commitment));
    }

    let (mut rows, mut buttons) = step_controls::for_table(table, language);
    let draw_style = if is_repeating(table) { Style::Primary } else { Style::Plain };
    let mut others = match table.draw_offered_by() {
        Some(_) => vec![
            (Action::Draw, phrase!("button-accept-draw"), Style::Success),
            (Action::Decline, phrase!("button-decline-draw"), Style::Plain),
        ],
        None => vec![(Action::Draw, phrase!("button-offer-draw"), draw_style)],
    };
    others.push((Action::AskResign, phrase!("button-resign"), Style::Plain));
    others.push((Action::Rules, phrase!("button-rules"), Style::Plain));
    buttons.extend(others.into_iter().map(|parts| button(table, language, parts)));
    buttons.truncate(BUTTONS_A_ROW);
    rows.push(Row::Buttons(buttons));
    Message {
        rows,
        file: Some(picture(table, language)),
        ..Message::text(language.join(&lines, "\n"))
    }
}

fn ratings(table: &Table) -> Option<Phrase> {
    let change = |seat| {
        let member = table.player(seat);
        let change = table.rating_change(member)?;
        let (rating, gain) =
            (change.after.round() as i64, format!("{:+}", change.gain.round() as i64));
        Some(phrase!("result-rating", member = member, rating = rating, gain = gain))
    };
    match Seat::BOTH.into_iter().map(change).collect::<Option<Vec<_>>>() {
        Some(changes) => Some(phrase!("result-ratings", changes = changes)),
        None if !table.rated => None,
        None if table.game().both_have_stepped() => Some(phrase!("result-unrated-pair")),
        None => Some(phrase!("result-unrated-short")),
    }
}

pub fn finished(table: &Table, ending: Ending, language: Language) -> Message {
    let how = match (ending, table.game().verdict()) {
        (Ending::Rules, Some(verdict)) => verdict.reason.clone(),
        (Ending::Resignation, _) => phrase!("result-resignation"),
        (Ending::Length, _) => phrase!("result-length"),
        _ => phrase!("result-agreement"),
    };
    let mut lines = vec![match table.winner.and_then(|winner| table.seat_of(winner)) {
        Some(seat) => phrase!(
            "result-win",
            winner = player(table, seat),
            loser = player(table, seat.other()),
            how = how
        ),
        None => phrase!(
            "result-draw",
            first = player(table, Seat::First),
            second = player(table, Seat::Second),
            how = how
        ),
    }];
    lines.extend(last_turn(table));
    lines.extend(ratings(table));
    lines.push(phrase!("board-small-print", text = caption(table)));
    lines.extend(table.revealed_deal().map(|deal| {
        phrase!(
            "result-deal",
            commitment = deal.commitment(),
            salt = deal.salt(),
            layout = deal.layout()
        )
    }));
    let rows = vec![Row::Buttons(vec![button(
        table,
        language,
        (Action::Export, phrase!("button-export"), Style::Plain),
    )])];
    Message {
        rows,
        file: Some(picture(table, language)),
        ..Message::text(language.join(&lines, "\n"))
    }
}

pub fn confirm_resignation(table: &Table, language: Language) -> Message {
    let buttons = [
        (Action::Resign, phrase!("button-confirm-resign"), Style::Danger),
        (Action::KeepPlaying, phrase!("button-keep-playing"), Style::Plain),
    ];
    let rows = vec![Row::Buttons(buttons.map(|parts| button(table, language, parts)).into())];
    Message { rows, ..Message::text(language.say(&phrase!("resign-ask", table = table.number))) }
}

pub fn export(table: &Table, names: [String; 2], language: Language) -> Message {
    let is_over = matches!(table.stage(), Stage::Finished(_));
    let file = File {
        name: format!("{}-{}.pgn", table.game().rules().game().id(), table.number),
        alt: language.say(&caption(table)),
        bytes: table.record(names).to_string().into_bytes(),
    };
    Message {
        file: Some(file),
        ..Message::text(language.say(&phrase!("export-done", table = table.number, over = is_over)))
    }
}
