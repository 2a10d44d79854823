//! Banqi's presets and options, and who outranks whom under them.

use strum::{IntoStaticStr, VariantArray};

use super::Kind::{self, Advisor, Cannon, Chariot, Elephant, General, Horse, Soldier};
use crate::rules::options::{choose, flag_name, name_of, parse_flag};
use crate::rules::{Draws, Options, Repetition};
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Preset {
    Classic,
    Taiwanese,
}

/// Which pieces may attack a face-down one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Blind {
    No,
    Cannon,
    #[strum(serialize = "yes")]
    All,
    /// All may, and one that finds an enemy which it may not capture is removed.
    Fatal,
}

/// What a chariot may do along a clear line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Rush {
    #[strum(serialize = "yes")]
    Capture,
    No,
    /// It captures, and it moves.
    Slide,
}

/// What a horse may do diagonally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum DiagonalHorse {
    #[strum(serialize = "yes")]
    Capture,
    No,
    /// It captures, and it moves.
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub preset: Preset,
    pub blind: Blind,
    pub chain: bool,
    pub rush: Rush,
    pub diagonal_horse: DiagonalHorse,
    pub fast_cannon: bool,
    pub draws: Draws,
}

impl Variant {
    /// The ranked pieces, highest first. A jumping cannon stands outside the ladder.
    pub const fn ladder(self) -> &'static [Kind] {
        match self.preset {
            Preset::Classic => &[General, Chariot, Horse, Cannon, Elephant, Advisor, Soldier],
            Preset::Taiwanese => &[General, Advisor, Elephant, Chariot, Horse, Soldier],
        }
    }

    /// The ladder, then the cannon if it stands outside it.
    pub fn strongest_first(self) -> impl Iterator<Item = Kind> {
        let unranked = Kind::ALL.into_iter().filter(move |&kind| self.rank(kind).is_none());
        self.ladder().iter().copied().chain(unranked)
    }

    /// The number on a piece's badge: 1 for the soldier, and upwards.
    pub fn rank(self, kind: Kind) -> Option<u8> {
        self.ladder().iter().rev().position(|rung| *rung == kind).map(|index| index as u8 + 1)
    }

    pub const fn jumps(self, kind: Kind) -> bool {
        matches!((self.preset, kind), (Preset::Taiwanese, Cannon))
    }

    pub const fn attacks_blind(self, kind: Kind) -> bool {
        matches!((self.blind, kind), (Blind::All | Blind::Fatal, _) | (Blind::Cannon, Cannon))
    }

    /// Whether it captures any rank along a clear line.
    pub const fn rushes(self, kind: Kind) -> bool {
        matches!((self.rush, kind), (Rush::Capture | Rush::Slide, Chariot))
    }

    pub const fn captures_diagonally(self, kind: Kind) -> bool {
        matches!((self.diagonal_horse, kind), (DiagonalHorse::Capture | DiagonalHorse::Move, Horse))
    }

    /// Whether it moves over any number of empty squares.
    pub const fn slides(self, kind: Kind) -> bool {
        matches!((self.rush, kind), (Rush::Slide, Chariot))
            || matches!((self.fast_cannon, kind), (true, Cannon))
    }

    pub const fn moves_diagonally(self, kind: Kind) -> bool {
        matches!((self.diagonal_horse, kind), (DiagonalHorse::Move, Horse))
    }

    /// Whether `attacker` may capture `target` on the next square.
    pub const fn outranks(self, attacker: Kind, target: Kind) -> bool {
        self.prey(attacker) >> target as u8 & 1 == 1
    }

    /// The kinds that `attacker` captures on the next square, a bit for each in `Kind`'s order.
    pub const fn prey(self, attacker: Kind) -> u8 {
        // From the high bit to the low: P C H R E A K.
        const CLASSIC: [u8; 7] =
            [0b011_1111, 0b100_0010, 0b100_0110, 0b111_1110, 0b111_0110, 0b110_0110, 0b100_0001];
        const TAIWANESE: [u8; 7] =
            [0b011_1111, 0b111_1110, 0b111_1100, 0b111_1000, 0b111_0000, 0b000_0000, 0b100_0001];
        match self.preset {
            Preset::Classic => CLASSIC[attacker as usize],
            Preset::Taiwanese => TAIWANESE[attacker as usize],
        }
    }

    pub const PRESETS: &[&[&str]] =
        &[&["classic", "hongkong", "hk"], &["taiwanese", "taiwan", "tw"]];
    pub const ALIASES: &[(&str, &[&str])] = &[
        ("classic", &["香港", "香港式", "古典"]),
        ("taiwanese", &["台灣", "臺灣", "台湾", "臺灣玩法", "台湾玩法", "台式", "taïwanaise"]),
        ("blind", &["aveugle", "暗食"]),
        ("blind=cannon", &["包暗吃", "砲暗吃"]),
        ("chain", &["连吃", "連食", "連取り"]),
        ("rush", &["车直冲", "直衝", "突進"]),
        ("rush=slide", &["车冲"]),
        ("diagonal-horse", &["马斜吃"]),
        ("diagonal-horse=move", &["马斜"]),
        ("fast-cannon", &["包快移", "砲快移"]),
        ("repetition=no-chase", &["no-chase", "禁止长捉"]),
    ];
    pub const OPTIONS: &[(&str, &[&str])] = &[
        ("blind", &["blind", "blind=cannon", "blind=fatal"]),
        ("chain", &["chain"]),
        ("rush", &["rush", "rush=slide"]),
        ("diagonal-horse", &["diagonal-horse", "diagonal-horse=move"]),
        ("fast-cannon", &["fast-cannon"]),
        ("quiet", &["quiet=40", "quiet=off"]),
        ("repetition", &["repetition=draw", "repetition=no-chase"]),
    ];

    pub fn from_preset(index: usize) -> Self {
        Self {
            preset: Preset::VARIANTS[index],
            blind: Blind::No,
            chain: false,
            rush: Rush::No,
            diagonal_horse: DiagonalHorse::No,
            fast_cannon: false,
            draws: Draws::after(60),
        }
    }
}

impl Options for Variant {
    fn preset_index(&self) -> usize {
        self.preset as usize
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Phrase> {
        match name {
            "blind" => {
                self.blind =
                    choose(name, value, &[Blind::All, Blind::No, Blind::Cannon, Blind::Fatal])?;
            }
            "chain" => self.chain = parse_flag(name, value)?,
            "rush" => self.rush = choose(name, value, Rush::VARIANTS)?,
            "diagonal-horse" => self.diagonal_horse = choose(name, value, DiagonalHorse::VARIANTS)?,
            "fast-cannon" => self.fast_cannon = parse_flag(name, value)?,
            "quiet" => self.draws.set_quiet(value)?,
            _ => self.draws.repetition = choose(name, value, Repetition::VARIANTS)?,
        }
        Ok(())
    }

    fn draws(&self) -> Draws {
        self.draws
    }

    fn explain(&self) -> Vec<Phrase> {
        self.paragraphs()
    }

    fn values(&self) -> Vec<(&'static str, String)> {
        let own = [
            ("blind", name_of(self.blind)),
            ("chain", flag_name(self.chain)),
            ("rush", name_of(self.rush)),
            ("diagonal-horse", name_of(self.diagonal_horse)),
        ];
        let fast_cannon = self.fast_cannon.then(|| ("fast-cannon", flag_name(true)));
        own.into_iter().chain(fast_cannon).chain(self.draws.values()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_capture_tables_follow_the_ladders() {
        for variant in [0, 1].map(Variant::from_preset) {
            for (attacker, target) in Kind::ALL.iter().flat_map(|a| Kind::ALL.map(|t| (*a, t))) {
                let expected = match (variant.rank(attacker), variant.rank(target)) {
                    _ if (attacker, target) == (General, Soldier) => false,
                    _ if (attacker, target) == (Soldier, General) => true,
                    (Some(mine), Some(theirs)) => mine >= theirs,
                    (Some(_), None) => attacker != Soldier,
                    (None, _) => false,
                };
                assert_eq!(variant.outranks(attacker, target), expected, "{attacker:?} {target:?}");
            }
        }
    }
}
