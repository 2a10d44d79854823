//! The 256 colours of every picture: flat inks, and the blends that smooth the edges between them.
//!
//! An index means "this ink" or "this much of the way between two inks", never a colour, so a
//! theme is only another function from ink to colour and shares every sprite.

use strum::VariantArray;

use super::look::Theme;

/// What a pixel is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Ink {
    Paper,
    Panel,
    Text,
    Faint,
    Board,
    Home,
    Line,
    Trail,
    Arrow,
    OldTrail,
    OldArrow,
    Advised,
    Advice,
    Picked,
    Move,
    Threat,
    Capture,
    /// What is written on an arrow, a label or a badge.
    OnMark,
    Win,
    Ivory,
    IvorySide,
    Red,
    Slate,
    SlateSide,
    SlateSheen,
    Jade,
    JadeSide,
    White,
}

/// Coverage runs from 0 to this. Few levels keep the palette within a byte and deflate well.
pub const FULL: u8 = 3;
/// The index that no colour has, which is transparent in a GIF.
pub const UNUSED: u8 = u8::MAX;
pub const INKS: usize = Ink::VARIANTS.len();

impl Ink {
    /// The palette index of the pure ink.
    pub const fn index(self) -> u8 {
        self as u8
    }
}

/// The inks that meet along a curve. Any other two meet with a hard edge.
#[rustfmt::skip]
const NEIGHBOURS: &[(Ink, &[Ink])] = {
    use Ink::{
        Advice, Advised, Arrow, Board, Capture, Faint, Home, Ivory, IvorySide, Jade, JadeSide, Line,
        Move, OldArrow, OldTrail, OnMark, Panel, Paper, Picked, Red, Slate, SlateSheen, SlateSide,
        Text, Threat, Trail, White, Win,
    };
    &[
        (IvorySide, &[Board, Home, Trail, OldTrail, Advised, Picked, Threat, Win, Panel, Ivory]),
        (SlateSide, &[Board, Home, Trail, OldTrail, Advised, Picked, Threat, Win, Panel, Ivory]),
        (SlateSide, &[Slate, Capture, Paper]),
        (JadeSide, &[Board, Advised, Threat, Panel, Jade]),
        (Red, &[Board, Trail, OldTrail, Advised, Picked, Threat, Panel, Ivory, White, Capture]),
        (Slate, &[Ivory, SlateSheen]),
        (Jade, &[White, Paper, Panel]),
        (Arrow, &[Board, Home, Trail, Threat, OnMark, Ivory, Slate]),
        (OldArrow, &[Board, Home, Trail, OldTrail, OnMark]),
        (Advice, &[Board, Home, Trail, Advised, OnMark, Ivory, Slate, Jade, Paper]),
        (Move, &[Board, Home, Trail, OldTrail, OnMark, Panel]),
        (Capture, &[Board, Home, Trail, OldTrail, Threat, Panel, Paper, OnMark, Ivory, Slate, Jade]),
        (White, &[Ivory]),
        (Text, &[Paper, Panel, Board, Red, Slate, Ivory]),
        (Faint, &[Panel]),
        (Line, &[Paper, Board, Home, Trail]),
        (Paper, &[Panel, Board, Threat, Red, IvorySide]),
    ]
};

/// `level` parts in [`FULL`] of `over`, and the rest of `under`.
#[derive(Clone, Copy)]
struct Blend {
    under: Ink,
    over: Ink,
    level: u8,
}

struct Palette {
    blends: [Blend; UNUSED as usize],
    len: usize,
    /// For two inks, the indices from all of the first to all of the second.
    ramps: [[[u8; FULL as usize + 1]; INKS]; INKS],
}

// Built by the compiler, so that too many pairs fail the build.
static PALETTE: Palette = {
    let blank = Blend { under: Ink::Paper, over: Ink::Paper, level: 0 };
    let mut palette = Palette {
        blends: [blank; UNUSED as usize],
        len: INKS,
        ramps: [[[0; FULL as usize + 1]; INKS]; INKS],
    };
    let mut under = 0;
    while under < INKS {
        palette.blends[under].under = Ink::VARIANTS[under];
        let mut over = 0;
        while over < INKS {
            let (from, to) = (under as u8, over as u8);
            palette.ramps[under][over] = [from, from, to, to];
            over += 1;
        }
        under += 1;
    }
    let mut row = 0;
    while row < NEIGHBOURS.len() {
        let (over, others) = NEIGHBOURS[row];
        let mut column = 0;
        while column < others.len() {
            palette.add_ramp(others[column], over);
            column += 1;
        }
        row += 1;
    }
    palette
};

impl Palette {
    const fn add_ramp(&mut self, under: Ink, over: Ink) {
        let mut level = 1;
        while level < FULL {
            self.blends[self.len] = Blend { under, over, level };
            self.ramps[under as usize][over as usize][level as usize] = self.len as u8;
            self.ramps[over as usize][under as usize][(FULL - level) as usize] = self.len as u8;
            self.len += 1;
            level += 1;
        }
    }
}

/// The index of a pixel that `over` covers to `level`, on top of the pixel `under`.
pub fn blend(under: u8, over: Ink, level: u8) -> u8 {
    let old = PALETTE.blends[usize::from(under)];
    let main = if old.level * 2 > FULL { old.over } else { old.under };
    PALETTE.ramps[main as usize][over as usize][usize::from(level)]
}

/// Red, green and blue for each index in use.
pub fn colours(theme: Theme) -> Vec<u8> {
    let mix = |blend: &Blend| {
        let (under, over) = (theme.colour(blend.under), theme.colour(blend.over));
        let (level, full) = (u16::from(blend.level), u16::from(FULL));
        [0, 1, 2].map(|channel| {
            let sum = u16::from(under[channel]) * (full - level) + u16::from(over[channel]) * level;
            (sum / full) as u8
        })
    };
    PALETTE.blends[..PALETTE.len].iter().flat_map(mix).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ink_has_its_own_colour_at_its_own_index() {
        let colours = colours(Theme::Dark);
        for &ink in Ink::VARIANTS {
            let start = usize::from(ink.index()) * 3;
            assert_eq!(colours[start..start + 3], Theme::Dark.colour(ink), "{ink:?}");
        }
    }

    #[test]
    fn neighbours_blend_alike_whichever_is_on_top() {
        let quarter_red = blend(Ink::Ivory.index(), Ink::Red, 1);
        assert!(usize::from(quarter_red) >= INKS);
        assert_eq!(quarter_red, blend(Ink::Red.index(), Ink::Ivory, FULL - 1));
    }
}
