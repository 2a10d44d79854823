//! Hasami Shogi.

mod engine;
mod lessons;
mod render;
mod rules;

pub use self::render::Figure;
pub use self::rules::{Colour, Position, Variant};
use super::{Description, Rules};
use crate::words::{locale_file, phrase};

pub static DESCRIPTION: Description = Description {
    locale_file: locale_file!("hasami"),
    name: || phrase!("hasami-name"),
    pitch: || phrase!("hasami-pitch"),

    presets: Variant::PRESETS,
    customary: None,
    fairer: |rules| {
        let Rules::Hasami(variant) = rules else { return None };
        variant.fairer().map(Rules::Hasami)
    },
    from_preset: |index| Rules::Hasami(Variant::from_preset(index)),
    options: Variant::OPTIONS,
    aliases: Variant::ALIASES,
    explain_choice: |part| match part.strip_prefix("size=") {
        Some(size) => phrase!("hasami-choice-size", size = size),
        None => phrase!("hasami-choice", part = part.replace('=', "-")),
    },
    name_choice: |part| match part.strip_prefix("size=") {
        Some(size) => phrase!("plain", text = format!("{size}×{size}")),
        None => phrase!("hasami-choice-name", part = part.replace('=', "-")),
    },
    hidden_set: None,

    button_grid: None,
    pad_label: |_, _| None,
    lessons: lessons::scripts,

    levels: engine::levels,
    conversion: engine::conversion,
    puzzle_banks: engine::puzzle::banks,
    tablebase: None,
    features: Some(engine::FEATURES),
    protocols: None,

    sample: "2wwwww2/9/9/9/2bww4/9/9/5b3/2bbb4 b",
    paint_emblem: render::paint_emblem,
    side_emblem: render::side_emblem,
};
