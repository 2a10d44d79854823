//! The chart of a member's ratings: a card for each game, keyed by its emblem.

use super::art::Art;
use super::canvas::{Canvas, Rect};
use super::grid::MARGIN;
use super::look::Pieces;
use super::palette::Ink;
use super::plot::{self, FOOT, Plot, WIDTH};
use crate::rules::GameKind;

/// The left part of a card, which holds the key and the latest rating.
const HEAD: i32 = 164;
const AXIS: i32 = 96;
const HIGHEST: f64 = 9000.0;
/// The least range of the scale, so that a small change looks small.
const MIN_SPAN: usize = 40;
const MAX_DOTS: usize = 30;

pub fn paint(series: &[(GameKind, Vec<f64>)], style: Pieces) -> Canvas {
    let drawable = |(kind, ratings): &(GameKind, Vec<f64>)| {
        let finite = ratings.iter().filter(|rating| rating.is_finite());
        let ratings: Vec<f32> = finite.map(|rating| rating.clamp(0.0, HIGHEST) as f32).collect();
        (!ratings.is_empty()).then_some((*kind, ratings))
    };
    let series: Vec<_> = series.iter().filter_map(drawable).take(GameKind::ALL.len()).collect();
    let cards = series.len().max(1) as i32;
    let height = if cards == 1 { 380 } else { 290 };
    let mut canvas = Canvas::new(WIDTH, MARGIN + cards * (height + MARGIN));
    for index in 0..cards {
        let card =
            Rect::new(MARGIN, MARGIN + index * (height + MARGIN), WIDTH - 2 * MARGIN, height);
        canvas.fill_rounded(card, 10, Ink::Panel);
        if let Some((kind, ratings)) = series.get(index as usize) {
            paint_card(&mut canvas, card, *kind, ratings, style);
        }
    }
    canvas
}

fn paint_card(canvas: &mut Canvas, card: Rect, kind: GameKind, ratings: &[f32], style: Pieces) {
    let Some(&latest) = ratings.last() else { return };
    let (x, y) = (card.x + HEAD / 2, card.centre().1);
    let ink = (kind.description().paint_emblem)(canvas, (x, y - 36), style);
    canvas.write(&format!("{latest:.0}"), 48, ink, (x, y + 46));
    canvas.fill(Rect { x: card.x + HEAD, width: 6, ..card }, Ink::Paper);

    let (low, high, pitch) = scale(ratings);
    let left = card.x + HEAD + AXIS + 6;
    let area = Rect::new(left, card.y + 30, card.right() - 28 - left, card.height - 36 - FOOT);
    let plot = Plot { area, first: 1, last: ratings.len(), low: low as f32, high: high as f32 };
    for rating in (low..=high).step_by(pitch) {
        plot.gridline(canvas, rating as f32, Ink::Paper);
        plot.label(canvas, rating as f32, &rating.to_string());
    }
    plot.paint_counts(canvas);

    let games = || (1..).zip(ratings.iter().copied());
    let path: Vec<_> = games().map(|(game, rating)| (plot.x(game), plot.y(rating))).collect();
    plot::stroke(canvas, &path, 5.0, ink);
    if ratings.len() <= MAX_DOTS {
        games()
            .for_each(|(game, rating)| canvas.stamp(Art::Disc(ink), 12, plot.point(game, rating)));
    }
    plot::ring(canvas, plot.point(ratings.len(), latest), ink);
}

/// Round ratings at or below and above all of `ratings`, and the pitch of the lines between.
fn scale(ratings: &[f32]) -> (usize, usize, usize) {
    let least = ratings.iter().copied().fold(f32::MAX, f32::min) as usize;
    let most = ratings.iter().copied().fold(0.0, f32::max).ceil() as usize;
    let slack = MIN_SPAN.saturating_sub(most - least) / 2;
    let (least, most) = (least.saturating_sub(slack), most + slack);
    let pitch = plot::round_pitch(most - least, 4);
    (least / pitch * pitch, most.next_multiple_of(pitch), pitch)
}
