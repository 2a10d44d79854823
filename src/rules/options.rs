//! Reads and writes rules strings: a preset, then options.

use std::num::NonZeroU16;

use crate::words::{Phrase, phrase, quoted, typing};

/// What a game's variant gives to be read from and written as a rules string.
pub trait Options: Copy + PartialEq {
    /// Each preset's names, its own first. The first preset is the default.
    const PRESETS: &'static [&'static [&'static str]];
    /// Each option's name, with the settings worth suggesting.
    const OPTIONS: &'static [(&'static str, &'static [&'static str])];

    fn from_preset(index: usize) -> Self;
    fn preset_index(&self) -> usize;
    /// Sets an option that [`Self::OPTIONS`] lists.
    fn set(&mut self, name: &str, value: &str) -> Result<(), Phrase>;
    /// Every option that this preset has, with its value.
    fn values(&self) -> Vec<(&'static str, String)>;
}

pub fn parse<V: Options>(typed: &str) -> Result<V, Phrase> {
    let text = typing::plain(typed).to_lowercase().replace('_', "-");
    let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let mut preset = None;
    let mut settings: Vec<(&str, &str)> = Vec::new();
    for part in text.split([',', '+', ' ', ';']).filter(|part| !part.is_empty()) {
        if let Some(index) = V::PRESETS.iter().position(|names| names.contains(&part)) {
            if let Some(other) = preset.replace(index).filter(|other| *other != index) {
                let (first, second) = (V::PRESETS[other][0], V::PRESETS[index][0]);
                return Err(phrase!("rules-two-presets", first = first, second = second));
            }
            continue;
        }
        let (name, value) = part.split_once('=').unwrap_or((part, "yes"));
        if !V::OPTIONS.iter().any(|(known, _)| *known == name) {
            return Err(unknown_name::<V>(name));
        }
        match settings.iter().find(|(earlier, _)| *earlier == name) {
            Some((_, earlier)) if *earlier == value => {}
            Some(_) => return Err(phrase!("rules-option-twice", name = name)),
            None => settings.push((name, value)),
        }
    }
    let mut variant = V::from_preset(preset.unwrap_or(0));
    settings.into_iter().try_for_each(|(name, value)| variant.set(name, value))?;
    Ok(variant)
}

fn unknown_name<V: Options>(name: &str) -> Phrase {
    let presets = V::PRESETS.iter().flat_map(|names| names.iter().copied());
    let options = V::OPTIONS.iter().map(|(name, _)| *name);
    phrase!(
        "rules-unknown-name",
        typed = quoted(name),
        nearest = typing::nearest(name, presets.chain(options.clone())),
        presets = V::PRESETS.iter().map(|names| names[0]).collect::<Vec<_>>().join(", "),
        options = options.collect::<Vec<_>>().join(", "),
    )
}

/// The preset and the options that differ from it; with `spelled_out`, every option.
pub fn write<V: Options>(variant: &V, spelled_out: bool) -> String {
    let defaults = V::from_preset(variant.preset_index()).values();
    let mut parts = vec![V::PRESETS[variant.preset_index()][0].to_owned()];
    for ((name, value), (_, default)) in variant.values().into_iter().zip(defaults) {
        if spelled_out || (value != default && value != "yes") {
            parts.push(format!("{name}={value}"));
        } else if value != default {
            parts.push(name.to_owned());
        }
    }
    parts.join(",")
}

/// Every suggested setting, as parts of a rules string.
pub fn settings<V: Options>() -> Vec<&'static str> {
    V::OPTIONS.iter().flat_map(|(_, settings)| settings.iter().copied()).collect()
}

/// Every preset and suggested setting, as parts of a rules string.
pub fn parts<V: Options>() -> Vec<&'static str> {
    V::PRESETS.iter().map(|names| names[0]).chain(settings::<V>()).collect()
}

pub const YES_NO: &[(&str, bool)] = &[("yes", true), ("no", false)];

pub fn choose<T: Copy>(name: &str, value: &str, choices: &[(&str, T)]) -> Result<T, Phrase> {
    let find = |wanted: &str| choices.iter().find(|(choice, _)| *choice == wanted);
    let synonym = match value {
        "on" | "true" => "yes",
        "off" | "false" => "no",
        _ => value,
    };
    find(synonym).map(|(_, chosen)| *chosen).ok_or_else(|| {
        let valid = choices.iter().map(|(choice, _)| *choice).collect::<Vec<_>>().join(", ");
        phrase!("rules-bad-value", name = name, typed = quoted(value), valid = valid)
    })
}

pub fn name_of<T: PartialEq>(chosen: &T, choices: &[(&str, T)]) -> String {
    let choice = choices.iter().find(|(_, value)| value == chosen);
    choice.map(|(name, _)| (*name).to_owned()).unwrap_or_default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Repetition {
    Agree,
    Draw,
    NoChase,
}

/// The options that every game has: when play that goes nowhere ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draws {
    /// Drawn after this many steps in a row without a capture or a reveal.
    pub quiet: Option<NonZeroU16>,
    pub repetition: Repetition,
}

impl Draws {
    pub(super) const REPETITIONS: &[(&str, Repetition)] = &[
        ("agree", Repetition::Agree),
        ("draw", Repetition::Draw),
        ("no-chase", Repetition::NoChase),
    ];

    pub(super) const fn after(quiet: u16) -> Self {
        Self { quiet: NonZeroU16::new(quiet), repetition: Repetition::Agree }
    }

    pub(super) fn set_quiet(&mut self, value: &str) -> Result<(), Phrase> {
        self.quiet = match value.parse() {
            Ok(steps @ 10..=1000) => NonZeroU16::new(steps),
            _ if value == "off" => None,
            _ => return Err(phrase!("rules-bad-quiet", typed = quoted(value))),
        };
        Ok(())
    }

    pub(super) fn values(self) -> [(&'static str, String); 2] {
        [
            ("quiet", self.quiet.map_or("off".to_owned(), |steps| steps.to_string())),
            ("repetition", name_of(&self.repetition, Self::REPETITIONS)),
        ]
    }

    pub(super) fn explain(self) -> Phrase {
        let quiet = match self.quiet {
            Some(steps) => phrase!("explain-quiet", steps = steps.get()),
            None => phrase!("explain-quiet-off"),
        };
        let repetition = match self.repetition {
            Repetition::Agree => phrase!("explain-repetition-agree"),
            Repetition::Draw => phrase!("explain-repetition-draw"),
            Repetition::NoChase => phrase!("explain-repetition-no-chase"),
        };
        phrase!("explain-draws", quiet = quiet, repetition = repetition)
    }
}
