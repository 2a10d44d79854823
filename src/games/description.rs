//! What the rest of the bot needs to know of a game, apart from any position.

use super::{LessonScript, Position, Rules};
use crate::engine::arena::Protocols;
use crate::engine::puzzle::Bank;
use crate::engine::{Conversion, SearchLimits, Tablebase};
use crate::render::Pieces;
use crate::render::art::Art;
use crate::render::canvas::{Canvas, Point};
use crate::render::palette::Ink;
use crate::rules::{HiddenSet, Side, Square};
use crate::words::{Language, LocaleFile, Phrase};

pub struct Description {
    pub locale_file: LocaleFile,
    pub name: fn() -> Phrase,
    /// The game in one line, for someone who has never seen it.
    pub pitch: fn() -> Phrase,

    /// Each preset's name, then its aliases. The first preset is the default.
    pub presets: &'static [&'static [&'static str]],
    /// The preset that most speakers of a language know, if it is not the default.
    pub customary: Option<(Language, &'static str)>,
    /// For rules that favour the first player by much: the nearest that do not.
    pub fairer: fn(Rules) -> Option<Rules>,
    /// The rules of the preset at an index of `presets`.
    pub from_preset: fn(usize) -> Rules,
    /// Each option's name, with the settings that menus and completion suggest. Controls hold places
    /// in this list and in that of the presets, so add at their ends.
    pub options: &'static [(&'static str, &'static [&'static str])],
    /// For a preset or a setting: what people call it, besides its name in each language.
    pub aliases: &'static [(&'static str, &'static [&'static str])],
    /// One line about a preset or a setting, given as a rules string spells it.
    pub explain_choice: fn(&str) -> Phrase,
    /// A word or two for the same.
    pub name_choice: fn(&str) -> Phrase,
    /// The pieces that are dealt face-down, if any are.
    pub hidden_set: Option<HiddenSet>,

    /// The files and ranks of a board that is small enough for each square to have a button. On any
    /// other, only the pieces that can move have one.
    pub button_grid: Option<(u8, u8)>,
    /// The label of a square's button on the pad, where it depends on the language.
    pub pad_label: fn(&Position, Square) -> Option<Phrase>,
    /// The tutorial for some rules, whose positions are played under exactly those.
    pub lessons: fn(Rules) -> Vec<LessonScript>,

    /// The limits of levels 1 to 7, set so that each scores about 70% against the one below.
    pub levels: fn(Rules) -> [SearchLimits; 7],
    pub conversion: fn(Rules) -> Conversion,
    /// Where its puzzles come from. Together they must have four themes or more.
    pub puzzle_banks: fn(Rules) -> &'static [Bank],
    pub tablebase: Option<fn() -> Box<dyn Tablebase>>,
    /// How many inputs its network has, if the evaluation is learned.
    pub features: Option<usize>,
    /// For `qipan engine` and `qipan match`, if the game has protocols for outside engines.
    pub protocols: Option<Protocols>,

    /// A position of the default rules with every kind of piece, to judge a look by.
    pub sample: &'static str,
    /// Draws what stands for the game in the ratings chart, and returns the ink of its line.
    pub paint_emblem: fn(&mut Canvas, Point, Pieces) -> Ink,
    /// What stands for a side in the chart of winning chances.
    pub side_emblem: fn(Side, Pieces) -> Art,
}
