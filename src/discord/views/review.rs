//! The computer's account of a finished game.

use super::board::player;
use super::common::{Viewer, lines};
use super::scene::Picture;
use crate::club::Table;
use crate::discord::message::{Embed, File, Message};
use crate::engine::{Review, TurningPoint};
use crate::render;
use crate::rules::{Seat, Side};
use crate::words::{Phrase, phrase};

fn percent(share: f32) -> i64 {
    (share * 100.0).round() as i64
}

/// Who gained by a change in the first seat's chances, and how much.
fn swing(table: &Table, change: f32) -> (Phrase, i64) {
    (player(table, if change >= 0.0 { Seat::First } else { Seat::Second }), percent(change.abs()))
}

fn summary(table: &Table, review: &Review) -> Vec<Phrase> {
    let [first, second] = Seat::BOTH.map(|seat| player(table, seat));
    let mut text = vec![phrase!("review-key", first = first, second = second)];
    if table.commitment().is_some() {
        let ((lucky, luck), (better, play)) =
            (swing(table, review.luck), swing(table, review.play));
        text.push(phrase!("review-luck", player = lucky, points = luck));
        text.push(phrase!("review-play", player = better, points = play));
    }
    text.extend(review.turning_points.is_empty().then(|| phrase!("review-flawless")));
    text
}

fn turning_point(
    table: &Table,
    point: &TurningPoint,
    number: usize,
    viewer: Viewer,
) -> (Embed, File) {
    let before = table.game().after(point.index);
    let label = |step| before.position().label(step);
    let description = phrase!(
        "review-mistake",
        player = player(table, point.seat),
        played = label(table.game().steps()[point.index].step),
        better = label(point.better),
        points = percent(point.loss),
    );
    let title = phrase!("review-turning-point", number = number, step = point.index + 1);
    let picture = Picture { advice: Some(point.better), last: &[], ..Picture::of(&before, viewer) };
    let embed = Embed {
        title: viewer.language.say(&title),
        description: viewer.language.say(&description),
    };
    (embed, picture.file(&format!("turning-point-{number}.png")))
}

pub fn review(table: &Table, review: &Review, viewer: Viewer) -> Message {
    let language = viewer.language;
    let marked: Vec<_> = review.turning_points.iter().map(|point| point.index).collect();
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
    let overview =
        (Embed { title, description: language.join(&summary(table, review), "\n") }, chart);
    let points = review.turning_points.iter().zip(1..);
    let points = points.map(|(point, number)| turning_point(table, point, number, viewer));
    let (embeds, files) = std::iter::once(overview).chain(points).unzip();
    Message { embeds, files, ..lines(language, &[phrase!("review-title", table = table.number)]) }
}
