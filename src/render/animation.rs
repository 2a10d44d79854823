//! A whole game as an animated GIF.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::canvas::Canvas;
use super::palette::{self, UNUSED};
use super::{Look, Scene, board, lzw};
use crate::rules::Game;

// Times are in hundredths of a second. A long game speeds up to fit `TARGET_DURATION`.
const MAX_DELAY: usize = 80;
const MIN_DELAY: usize = 10;
const TARGET_DURATION: usize = 120 * 100;
const LAST_DELAY: u16 = 400;

/// In bytes; many times the usual frame.
const LARGE_FRAME: usize = 64 << 10;

enum Attempt {
    Whole,
    Overflowed { fitted: usize },
}

/// The game from its start, in at most `max_bytes`.
///
/// Frames are dropped evenly if they must be. The result is empty if the final board alone is
/// too large.
pub fn game_gif(game: &Game, look: Look, max_bytes: usize) -> Vec<u8> {
    let mut frames = game.steps().len() + 1;
    // Reserved once, because a buffer that grows is copied. Its unused part is never touched.
    let mut bytes = Vec::with_capacity(max_bytes.min(frames * LARGE_FRAME) + LARGE_FRAME);
    loop {
        bytes.clear();
        let outcome = attempt(game, look, frames, max_bytes, &mut bytes);
        match outcome.expect("a write to memory cannot fail") {
            Attempt::Whole => {
                bytes.shrink_to_fit();
                return bytes;
            }
            Attempt::Overflowed { .. } if frames == 1 => return Vec::new(),
            // Frames that are further apart differ more, so ask for fewer than fitted.
            Attempt::Overflowed { fitted } => frames = (fitted * 2 / 3).max(1),
        }
    }
}

fn attempt(
    game: &Game,
    look: Look,
    frames: usize,
    max_bytes: usize,
    out: &mut Vec<u8>,
) -> Result<Attempt, EncodingError> {
    let steps = game.steps();
    let mut so_far = Game::from_position(*game.start());
    let (width, height) = board(&Scene::of(&so_far)).size();
    let mut colours = palette::colours(look.theme);
    colours.resize(3 * (usize::from(UNUSED) + 1), 0);
    let mut encoder = Encoder::new(out, width as u16, height as u16, &colours)?;
    encoder.set_repeat(Repeat::Infinite)?;

    let frame_delay = (TARGET_DURATION / frames).clamp(MIN_DELAY, MAX_DELAY) as u16;
    let mut shown = None;
    for fitted in 0..frames {
        let until = (fitted * steps.len()).checked_div(frames - 1).unwrap_or(steps.len());
        for &played in &steps[so_far.steps().len()..until] {
            so_far.play(played).expect("a game's own steps are legal");
        }
        let canvas = board(&Scene { look, names_movable: false, ..Scene::of(&so_far) });
        let frame = shown.as_ref().map_or_else(|| whole(&canvas), |old| change(old, &canvas));
        let delay = if fitted + 1 == frames { LAST_DELAY } else { frame_delay };
        let (buffer, dispose) = (lzw::compress(&frame.buffer).into(), DisposalMethod::Keep);
        encoder.write_lzw_pre_encoded_frame(&Frame { delay, dispose, buffer, ..frame })?;
        // `>=` leaves room for the GIF's one-byte trailer.
        if encoder.get_ref().len() >= max_bytes {
            return Ok(Attempt::Overflowed { fitted });
        }
        shown = Some(canvas);
    }
    encoder.into_inner().map(|_| Attempt::Whole)
}

fn whole(canvas: &Canvas) -> Frame<'static> {
    let (width, height) = canvas.size();
    let pixels = canvas.rows().collect::<Vec<_>>().concat();
    Frame::from_indexed_pixels(width as u16, height as u16, pixels, None)
}

/// The smallest rectangle that holds every changed pixel, with the others transparent.
fn change(old: &Canvas, new: &Canvas) -> Frame<'static> {
    let rows: Vec<_> = old.rows().zip(new.rows()).collect();
    let differs = |(old, new): &(&[u8], &[u8])| old != new;
    let top = rows.iter().position(differs).unwrap_or(0);
    let rows = &rows[top..=rows.iter().rposition(differs).unwrap_or(0)];

    let mut changed = vec![0; new.size().0 as usize];
    for (old, new) in rows {
        for (column, (old, new)) in changed.iter_mut().zip(old.iter().zip(*new)) {
            *column |= old ^ new;
        }
    }
    let left = changed.iter().position(|&bits| bits != 0).unwrap_or(0);
    let right = changed.iter().rposition(|&bits| bits != 0).unwrap_or(0) + 1;

    let mut pixels = Vec::with_capacity((right - left) * rows.len());
    for (old, new) in rows {
        let pairs = old[left..right].iter().zip(&new[left..right]);
        pixels.extend(pairs.map(|(&old, &new)| if old == new { UNUSED } else { new }));
    }
    let (width, height) = ((right - left) as u16, rows.len() as u16);
    let frame = Frame::from_indexed_pixels(width, height, pixels, Some(UNUSED));
    Frame { left: left as u16, top: top as u16, ..frame }
}
