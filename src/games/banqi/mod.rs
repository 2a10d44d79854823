//! Banqi, or Chinese dark chess.

mod engine;
mod lessons;
mod protocols;
mod render;
mod rules;

pub use self::engine::ending::{Ending, Outcome};
pub use self::protocols::mgtp::Session as MgtpSession;
pub use self::render::Figure;
pub use self::rules::{Piece, Position, Variant, squares};
use super::{Description, Rules};
use crate::words::{Language, locale_file, phrase};

pub static DESCRIPTION: Description = Description {
    locale_file: locale_file!("banqi"),
    name: || phrase!("banqi-name"),
    pitch: || phrase!("banqi-pitch"),

    presets: Variant::PRESETS,
    customary: Some((Language::Chinese, "taiwanese")),
    fairer: |_| None,
    from_preset: |index| Rules::Banqi(Variant::from_preset(index)),
    options: Variant::OPTIONS,
    aliases: Variant::ALIASES,
    explain_choice: |part| phrase!("banqi-choice", part = part.replace('=', "-")),
    name_choice: |part| phrase!("banqi-choice-name", part = part.replace('=', "-")),
    hidden_set: Some(rules::HIDDEN_SET),

    button_grid: Some((render::GRID.files, render::GRID.ranks)),
    pad_label: |position, square| {
        let super::Position::Banqi(position) = position else { return None };
        render::tiles::label(position, square)
    },
    lessons: lessons::scripts,

    levels: engine::levels,
    conversion: engine::conversion,
    puzzle_banks: engine::puzzle::banks,
    tablebase: Some(|| Box::new(engine::EndingCache::default())),
    features: Some(engine::FEATURES),
    protocols: Some(protocols::PROTOCOLS),

    sample: "KAERHCP1/2X2X2/1X3X2/kaerhcp1 r PPpp",
    paint_emblem: render::paint_emblem,
    side_emblem: render::side_emblem,
};
