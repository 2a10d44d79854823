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
    /// `dai`, with the options that give the first player the least advantage.
    Balanced,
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
    pub const fn is_won_by_five(self) -> bool {
        matches!(self.preset, Preset::Dai | Preset::Balanced)
    }

    /// The `balanced` preset with the other options kept, if these rules favour the first player.
    pub fn fairer(self) -> Option<Self> {
        let Self { preset, jump, diagonal, horizontal, .. } =
            Self::from_preset(Preset::Balanced as usize);
        (self.is_won_by_five() && self.horizontal).then_some(Self {
            preset,
            jump,
            diagonal,
            horizontal,
            ..self
        })
    }

    /// How many rows each player starts on.
    pub const fn home_rows(self) -> u8 {
        match self.preset {
            Preset::Dai | Preset::Balanced => 2,
            Preset::Capture | Preset::Japan => 1,
        }
    }

    pub const fn stones_each(self) -> u8 {
        self.home_rows() * self.size
    }

    pub(super) const fn shape(self) -> (u8, u8) {
        (self.size, self.size)
    }

    pub const PRESETS: &[&[&str]] = &[&["dai"], &["capture"], &["japan"], &["balanced"]];
    pub const ALIASES: &[(&str, &[&str])] = &[
        ("dai", &["大", "大はさみ将棋", "五子连线"]),
        ("capture", &["吃子"]),
        ("japan", &["日本", "japon", "japonaise"]),
        ("balanced", &["平衡", "公平", "均衡", "バランス", "équilibrée"]),
        ("multi-jump", &["连跳"]),
        ("diagonal", &["diagonale", "斜め", "斜線", "斜线", "斜线也算"]),
        ("horizontal=no", &["横线不算"]),
        ("repetition=draw", &["threefold"]),
    ];
    pub const OPTIONS: &[(&str, &[&str])] = &[
        ("size", &["size=8", "size=13", "size=19"]),
        ("jump", &["jump=any", "jump=enemy", "jump=none"]),
        ("multi-jump", &["multi-jump"]),
        ("diagonal", &["diagonal", "diagonal=no"]),
        ("horizontal", &["horizontal=no", "horizontal"]),
        ("quiet", &["quiet=100", "quiet=off"]),
        ("repetition", &["repetition=draw"]),
    ];

    pub fn from_preset(index: usize) -> Self {
        let preset = Preset::VARIANTS[index];
        Self {
            preset,
            size: 9,
            jump: match preset {
                Preset::Dai | Preset::Balanced => Jump::Any,
                Preset::Capture | Preset::Japan => Jump::None,
            },
            multi_jump: false,
            diagonal: preset == Preset::Balanced,
            horizontal: preset != Preset::Balanced,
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
            "diagonal" | "horizontal" if !self.is_won_by_five() => {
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
        if self.is_won_by_five() {
            values.push(("diagonal", flag_name(self.diagonal)));
            values.push(("horizontal", flag_name(self.horizontal)));
        }
        values.extend(self.draws.values());
        values
    }
}
