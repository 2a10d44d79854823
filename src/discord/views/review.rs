//! The computer's account of a finished game.

use super::board::player;
use super::common::{Viewer, buttons, lines};
use super::scene::Picture;
use crate::club::Table;
use crate::discord::control::{Action, Control};
use crate::discord::message::{Embed, File, Message, Row, Style};
use crate::engine::review::{Mistake, Review};
use crate::render;
use crate::rules::{Seat, Side};
use crate::words::{Phrase, phrase};

/// The rest of the mistakes get a line each.
const DRAWN: usize = 3;
/// More repeats than this are only counted.
const REPEATS_LISTED: usize = 6;

fn percent(share: f32) -> i64 {
    (share * 100.0).round() as i64
}

/// Who gained by a change in the first seat's chances, and how much.
fn swing(table: &Table, change: f32) -> (Phrase, i64) {
    (player(table, if change >= 0.0 { Seat::First } else { Seat::Second }), percent(change.abs()))
}

pub(super) fn fault(mistake: &Mistake) -> Phrase {
    phrase!("review-fault", fault = mistake.fault.id(), points = percent(mistake.loss).max(1))
}

/// Who played what, what was wrong with it, and where they did the same again.
fn account(table: &Table, mistake: &Mistake) -> Phrase {
    let (game, repeats) = (table.game(), &mistake.repeats);
    let listed = repeats.iter().take(REPEATS_LISTED).map(|at| phrase!("plain", text = at + 1));
    let more = (repeats.len() > REPEATS_LISTED).then(|| phrase!("plain", text = "…"));
    phrase!(
        "review-mistake",
        player = player(table, mistake.seat),
        played = game.position_after(mistake.index).label(game.steps()[mistake.index].step),
        fault = fault(mistake),
        repeats = repeats.len(),
        steps = listed.chain(more).collect::<Vec<_>>(),
    )
}

fn summary(table: &Table, review: &Review, others: &[&Mistake]) -> Vec<Phrase> {
    let [first, second] = Seat::BOTH.map(|seat| player(table, seat));
    let mut text = vec![phrase!("review-key", first = first, second = second)];
    text.extend(Seat::BOTH.into_iter().zip(review.accuracy).map(|(seat, accuracy)| {
        phrase!("review-accuracy", player = player(table, seat), percent = accuracy)
    }));
    if table.commitment().is_some() {
        let ((lucky, luck), (better, play)) =
            (swing(table, review.luck), swing(table, review.play));
        text.push(phrase!("review-luck", player = lucky, points = luck));
        text.push(phrase!("review-play", player = better, points = play));
    }
    text.extend(review.mistakes.is_empty().then(|| phrase!("review-flawless")));
    text.extend(others.iter().map(|mistake| {
        phrase!("review-also", step = mistake.index + 1, mistake = account(table, mistake))
    }));
    text
}

fn turning_point(table: &Table, mistake: &Mistake, number: usize, viewer: Viewer) -> (Embed, File) {
    let before = table.game().after(mistake.index);
    let better = before.position().label(mistake.better);
    let description = phrase!("review-better", mistake = account(table, mistake), better = better);
    let title = phrase!("review-turning-point", number = number, step = mistake.index + 1);
    let picture =
        Picture { advice: Some(mistake.better), last: &[], ..Picture::of(&before, viewer) };
    let embed = Embed {
        title: viewer.language.say(&title),
        description: viewer.language.say(&description),
    };
    (embed, picture.file(&format!("turning-point-{number}.png")))
}

pub fn review(table: &Table, review: &Review, viewer: Viewer) -> Message {
    let language = viewer.language;
    let mut mistakes: Vec<_> = review.mistakes.iter().collect();
    let (drawn, others) = mistakes.split_at_mut(DRAWN.min(review.mistakes.len()));
    for part in [&mut *drawn, &mut *others] {
        part.sort_by_key(|mistake| mistake.index);
    }
    let marked: Vec<_> = drawn.iter().map(|mistake| mistake.index).collect();
    let sides = Seat::BOTH.map(|seat| table.game().side_of(seat).unwrap_or(Side::Black));
    let title = language.say(&phrase!("review-chances"));
    let chart = render::chances_png(
        table.game().rules().game(),
        &review.chances,
        &marked,
        sides,
        viewer.appearance.look,
    );
    let chart = File::new("chances.png", title.clone(), chart);
    let description = language.join(&summary(table, review, others), "\n");
    let points = drawn.iter().zip(1..).map(|(it, number)| turning_point(table, it, number, viewer));
    let (embeds, files) =
        std::iter::once((Embed { title, description }, chart)).chain(points).unzip();
    let retry = Control::Retry { key: table.key, place: 0, action: Action::Start };
    let retry = Row::Buttons(buttons(language, [(retry, phrase!("button-retry"), Style::Success)]));
    let rows = Vec::from_iter((!marked.is_empty()).then_some(retry));
    Message {
        embeds,
        rows,
        files,
        ..lines(language, &[phrase!("review-title", table = table.number)])
    }
}
