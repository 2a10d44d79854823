//! The 256 colours of every picture: flat inks, and the blends that smooth the edges between them.
//!
//! An index means "this ink" or "this much of the way between two inks", never a colour, so a
//! theme is only another function from ink to colour and shares every sprite.

/// What a pixel is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    Picked,
    Move,
    Threat,
    Capture,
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
pub const INKS: usize = Ink::ALL.len();

impl Ink {
    #[rustfmt::skip]
    pub const ALL: [Self; 23] = [
        Self::Paper, Self::Panel, Self::Text, Self::Faint, Self::Board, Self::Home, Self::Line,
        Self::Trail, Self::Arrow, Self::Picked, Self::Move, Self::Threat, Self::Capture, Self::Win,
        Self::Ivory, Self::IvorySide, Self::Red, Self::Slate, Self::SlateSide, Self::SlateSheen,
        Self::Jade, Self::JadeSide, Self::White,
    ];

    /// The palette index of the pure ink.
    pub const fn index(self) -> u8 {
        self as u8
    }
}

/// The colour of each ink, as `0xRRGGBB`.
pub type Theme = fn(Ink) -> u32;

/// Ivory, slate and jade on pale wood.
pub fn light(ink: Ink) -> u32 {
    match ink {
        Ink::Paper => 0xF7_F0_E1,
        Ink::Panel => 0xEA_DF_C8,
        Ink::Text => 0x4A_39_28,
        Ink::Faint => 0xB5_A5_88,
        Ink::Board => 0xE6_C6_8F,
        Ink::Home => 0xD6_AE_72,
        Ink::Line => 0xA9_81_4C,
        Ink::Trail => 0xFB_E8_7E,
        Ink::Arrow => 0xA8_5A_0A,
        Ink::Picked => 0x6F_B1_F2,
        Ink::Move => 0x1D_62_BE,
        Ink::Threat => 0xF4_8F_80,
        Ink::Capture => 0xC2_18_2E,
        Ink::Win => 0x4F_C0_83,
        Ink::Ivory => 0xFF_FA_EC,
        Ink::IvorySide => 0x9E_86_62,
        Ink::Red => 0xC4_2A_22,
        Ink::Slate => 0x2E_31_39,
        Ink::SlateSide => 0x12_13_18,
        Ink::SlateSheen => 0x6B_71_80,
        Ink::Jade => 0x38_80_6C,
        Ink::JadeSide => 0x21_55_48,
        Ink::White => 0xFF_FF_FF,
    }
}

/// The inks that meet along a curve. Any other two meet with a hard edge.
#[rustfmt::skip]
const NEIGHBOURS: &[(Ink, &[Ink])] = {
    use Ink::{
        Arrow, Board, Capture, Faint, Home, Ivory, IvorySide, Jade, JadeSide, Line, Move,
        Panel, Paper, Picked, Red, Slate, SlateSheen, SlateSide, Text, Threat, Trail, White, Win,
    };
    &[
        (IvorySide, &[Board, Home, Trail, Picked, Threat, Win, Panel, Ivory]),
        (SlateSide, &[Board, Home, Trail, Picked, Threat, Win, Panel, Ivory, Slate, Capture]),
        (JadeSide, &[Board, Threat, Panel, Jade]),
        (Red, &[Board, Trail, Picked, Threat, Panel, Ivory, White, Capture]),
        (Slate, &[Ivory, SlateSheen]),
        (Jade, &[White, Paper, Panel]),
        (Arrow, &[Board, Home, Trail, Threat, White, Ivory, Slate]),
        (Move, &[Board, Home, Trail, White]),
        (Capture, &[Board, Home, Trail, Threat, Panel, Paper, White, Ivory, Slate, Jade]),
        (White, &[Ivory]),
        (Text, &[Paper, Panel]),
        (Faint, &[Panel]),
        (Line, &[Paper, Board, Home, Trail]),
        (Paper, &[Panel, Board, Threat]),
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
    blends: [Blend; 256],
    len: usize,
    /// For two inks, the indices from all of the first to all of the second.
    ramps: [[[u8; FULL as usize + 1]; INKS]; INKS],
}

// Built by the compiler, so that a neighbour too many fails the build.
static PALETTE: Palette = {
    let blank = Blend { under: Ink::Paper, over: Ink::Paper, level: 0 };
    let mut palette =
        Palette { blends: [blank; 256], len: INKS, ramps: [[[0; FULL as usize + 1]; INKS]; INKS] };
    let mut under = 0;
    while under < INKS {
        palette.blends[under].under = Ink::ALL[under];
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
        let (under, over) = (theme(blend.under).to_be_bytes(), theme(blend.over).to_be_bytes());
        let (level, full) = (u16::from(blend.level), u16::from(FULL));
        [1, 2, 3].map(|channel| {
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
        let colours = colours(light);
        for ink in Ink::ALL {
            let start = usize::from(ink.index()) * 3;
            assert_eq!(colours[start..start + 3], light(ink).to_be_bytes()[1..], "{ink:?}");
        }
    }

    #[test]
    fn neighbours_blend_alike_whichever_is_on_top() {
        let quarter_red = blend(Ink::Ivory.index(), Ink::Red, 1);
        assert!(usize::from(quarter_red) >= INKS);
        assert_eq!(quarter_red, blend(Ink::Red.index(), Ink::Ivory, FULL - 1));
    }
}
