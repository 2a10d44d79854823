//! The board field of a position, which every game writes in the same way.

use std::fmt;

use super::Square;
use crate::words::{Phrase, phrase};

/// Hands each letter of `field` to `place`, and checks that the board has this shape.
pub fn read(
    field: &str,
    (files, ranks): (u8, u8),
    mut place: impl FnMut(Square, char) -> Result<(), Phrase>,
) -> Result<(), Phrase> {
    let found = field.split('/').count();
    if found != usize::from(ranks) {
        return Err(phrase!("position-rank-count", found = found, wanted = ranks));
    }
    for (row, rank) in field.split('/').zip((0..ranks).rev()) {
        let wrong_width = || phrase!("position-rank-width", rank = rank + 1, wanted = files);
        let (mut file, mut gap) = (0_u8, 0_u8);
        for letter in row.chars() {
            if let Some(digit) = letter.to_digit(10) {
                gap = gap.saturating_mul(10).saturating_add(digit as u8);
                continue;
            }
            file = file.saturating_add(std::mem::take(&mut gap));
            if file >= files {
                return Err(wrong_width());
            }
            place(Square::new(file, rank), letter)?;
            file += 1;
        }
        if file.saturating_add(gap) != files {
            return Err(wrong_width());
        }
    }
    Ok(())
}

pub fn write(
    f: &mut fmt::Formatter<'_>,
    (files, ranks): (u8, u8),
    letter_at: impl Fn(Square) -> Option<char>,
) -> fmt::Result {
    for rank in (0..ranks).rev() {
        let mut gap = 0;
        for file in 0..files {
            match (letter_at(Square::new(file, rank)), gap) {
                (None, _) => {
                    gap += 1;
                    continue;
                }
                (Some(letter), 0) => write!(f, "{letter}")?,
                (Some(letter), _) => write!(f, "{gap}{letter}")?,
            }
            gap = 0;
        }
        if gap > 0 {
            write!(f, "{gap}")?;
        }
        if rank > 0 {
            f.write_str("/")?;
        }
    }
    Ok(())
}

/// Refuses a square that a board of this shape does not have.
pub fn require_on_board(square: Square, (files, ranks): (u8, u8)) -> Result<(), Phrase> {
    if square.file() < files && square.rank() < ranks {
        return Ok(());
    }
    Err(phrase!("step-off-board", square = square, last = Square::new(files - 1, ranks - 1)))
}
