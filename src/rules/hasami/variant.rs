//! Hasami's presets and options.

use crate::rules::Draws;
use crate::rules::options::{Options, YES_NO, choose, name_of};
use crate::words::{Phrase, phrase, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    Dai,
    Capture,
    Japan,
}

/// Which stones may be jumped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Jump {
    Any,
    Enemy,
    None,
}

const JUMPS: &[(&str, Jump)] = &[("any", Jump::Any), ("enemy", Jump::Enemy), ("none", Jump::None)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub preset: Preset,
    pub size: u8,
    pub jump: Jump,
    pub multi_jump: bool,
    pub diagonal: bool,
    pub horizontal: bool,
    pub draws: Draws,
}

impl Variant {
    /// How many rows each player starts on.
    pub const fn home_rows(self) -> u8 {
        match self.preset {
            Preset::Dai => 2,
            Preset::Capture | Preset::Japan => 1,
        }
    }

    pub const fn stones_each(self) -> u8 {
        self.home_rows() * self.size
    }

    pub(super) const fn shape(self) -> (u8, u8) {
        (self.size, self.size)
    }
}

impl Options for Variant {
    const PRESETS: &[&[&str]] = &[&["dai"], &["capture"], &["japan"]];
    const OPTIONS: &[(&str, &[&str])] = &[
        ("size", &["size=8", "size=13", "size=19"]),
        ("jump", &["jump=any", "jump=enemy", "jump=none"]),
        ("multi-jump", &["multi-jump"]),
        ("diagonal", &["diagonal"]),
        ("horizontal", &["horizontal=no"]),
        ("quiet", &["quiet=100", "quiet=off"]),
        ("repetition", &["repetition=draw"]),
    ];

    fn from_preset(index: usize) -> Self {
        let preset = [Preset::Dai, Preset::Capture, Preset::Japan][index];
        Self {
            preset,
            size: 9,
            jump: if preset == Preset::Dai { Jump::Any } else { Jump::None },
            multi_jump: false,
            diagonal: false,
            horizontal: true,
            draws: Draws::after(200),
        }
    }

    fn preset_index(&self) -> usize {
        self.preset as usize
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Phrase> {
        match name {
            "size" => match value.parse() {
                Ok(size @ 8..=19) => self.size = size,
                _ => return Err(phrase!("hasami-bad-size", typed = quoted(value))),
            },
            "jump" => self.jump = choose(name, value, JUMPS)?,
            "multi-jump" => self.multi_jump = choose(name, value, YES_NO)?,
            "diagonal" | "horizontal" if self.preset != Preset::Dai => {
                return Err(phrase!("hasami-option-needs-dai", name = name));
            }
            "diagonal" => self.diagonal = choose(name, value, YES_NO)?,
            "horizontal" => self.horizontal = choose(name, value, YES_NO)?,
            "quiet" => self.draws.set_quiet(value)?,
            // The last kind, no-chase, is Banqi's alone.
            _ => self.draws.repetition = choose(name, value, &Draws::REPETITIONS[..2])?,
        }
        Ok(())
    }

    fn values(&self) -> Vec<(&'static str, String)> {
        let mut values = vec![
            ("size", self.size.to_string()),
            ("jump", name_of(&self.jump, JUMPS)),
            ("multi-jump", name_of(&self.multi_jump, YES_NO)),
        ];
        if self.preset == Preset::Dai {
            values.push(("diagonal", name_of(&self.diagonal, YES_NO)));
            values.push(("horizontal", name_of(&self.horizontal, YES_NO)));
        }
        values.extend(self.draws.values());
        values
    }
}
