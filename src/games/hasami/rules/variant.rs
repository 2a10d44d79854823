//! Hasami's presets and options.

use strum::{IntoStaticStr, VariantArray};

use crate::rules::options::{choose, flag_name, name_of, parse_flag};
use crate::rules::{Draws, Options, Repetition};
use crate::words::{Phrase, phrase, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Preset {
    Dai,
    Capture,
    Japan,
}

/// Which stones may be jumped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Jump {
    Any,
    Enemy,
    None,
}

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

    pub const PRESETS: &[&[&str]] = &[&["dai"], &["capture"], &["japan"]];
    pub const OPTIONS: &[(&str, &[&str])] = &[
        ("size", &["size=8", "size=13", "size=19"]),
        ("jump", &["jump=any", "jump=enemy", "jump=none"]),
        ("multi-jump", &["multi-jump"]),
        ("diagonal", &["diagonal"]),
        ("horizontal", &["horizontal=no"]),
        ("quiet", &["quiet=100", "quiet=off"]),
        ("repetition", &["repetition=draw"]),
    ];

    pub fn from_preset(index: usize) -> Self {
        let preset = Preset::VARIANTS[index];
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
}

impl Options for Variant {
    fn preset_index(&self) -> usize {
        self.preset as usize
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Phrase> {
        match name {
            "size" => match value.parse() {
                Ok(size @ 8..=19) => self.size = size,
                _ => return Err(phrase!("hasami-bad-size", typed = quoted(value))),
            },
            "jump" => self.jump = choose(name, value, Jump::VARIANTS)?,
            "multi-jump" => self.multi_jump = parse_flag(name, value)?,
            "diagonal" | "horizontal" if self.preset != Preset::Dai => {
                return Err(phrase!("hasami-option-needs-dai", name = name));
            }
            "diagonal" => self.diagonal = parse_flag(name, value)?,
            "horizontal" => self.horizontal = parse_flag(name, value)?,
            "quiet" => self.draws.set_quiet(value)?,
            _ => {
                self.draws.repetition =
                    choose(name, value, &[Repetition::Agree, Repetition::Draw])?;
            }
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
        let mut values = vec![
            ("size", self.size.to_string()),
            ("jump", name_of(self.jump)),
            ("multi-jump", flag_name(self.multi_jump)),
        ];
        if self.preset == Preset::Dai {
            values.push(("diagonal", flag_name(self.diagonal)));
            values.push(("horizontal", flag_name(self.horizontal)));
        }
        values.extend(self.draws.values());
        values
    }
}
