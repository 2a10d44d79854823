//! Reads and writes rules strings: a preset, then options.

use std::num::NonZeroU16;

use strum::{IntoStaticStr, VariantArray};

use super::{GameKind, Rules, names};
use crate::words::{Phrase, phrase, quoted};

/// A game's preset and options, as a rules string reads and writes them.
pub trait Options {
    /// The preset's index in its game's description.
    fn preset_index(&self) -> usize;

    /// Sets an option that the game's description lists.
    fn set(&mut self, name: &str, value: &str) -> Result<(), Phrase>;

    /// Every option that this preset has, with its value. One that is newer than format 1 is left out
    /// while it is off, because stored rules are compared as text.
    fn values(&self) -> Vec<(&'static str, String)>;

    fn draws(&self) -> Draws;

    /// The rules in force, a paragraph at a time, enough to start playing.
    fn explain(&self) -> Vec<Phrase>;
}

pub fn parse(game: GameKind, typed: &str) -> Result<Rules, Phrase> {
    let description = game.description();
    let parts = names::english_parts(game, typed)?;
    let mut preset = None;
    let mut settings: Vec<(&str, &str)> = Vec::new();
    for part in parts.iter().map(String::as_str) {
        if let Some(index) = description.presets.iter().position(|names| names.contains(&part)) {
            if let Some(other) = preset.replace(index).filter(|other| *other != index) {
                let (first, second) =
                    (description.presets[other][0], description.presets[index][0]);
                return Err(phrase!("rules-two-presets", first = first, second = second));
            }
            continue;
        }
        let (name, value) = part.split_once('=').unwrap_or((part, "yes"));
        match settings.iter().find(|(earlier, _)| *earlier == name) {
            Some((_, earlier)) if *earlier == value => {}
            Some(_) => return Err(phrase!("rules-option-twice", name = name)),
            None => settings.push((name, value)),
        }
    }
    let mut rules = (description.from_preset)(preset.unwrap_or(0));
    settings.into_iter().try_for_each(|(name, value)| rules.variant_mut().set(name, value))?;
    Ok(rules)
}

/// The preset and the options that differ from it; with `spelled_out`, every option.
pub fn write(rules: Rules, spelled_out: bool) -> String {
    let variant = rules.variant();
    let defaults =
        (rules.game().description().from_preset)(variant.preset_index()).variant().values();
    let mut parts = vec![rules.preset().to_owned()];
    for (name, value) in variant.values() {
        let is_changed = !defaults.contains(&(name, value.clone()));
        if spelled_out || (is_changed && value != "yes") {
            parts.push(format!("{name}={value}"));
        } else if is_changed {
            parts.push(name.to_owned());
        }
    }
    parts.join(",")
}

/// The places of the game and of its preset, then each changed option's place and value:
/// `0.1,0fatal,1yes`.
pub fn encode(rules: Rules) -> String {
    let (description, preset) = (rules.game().description(), rules.variant().preset_index());
    let defaults = (description.from_preset)(preset).variant().values();
    let changed = rules.variant().values().into_iter().filter(|it| !defaults.contains(it));
    let part = |(name, value): (&str, String)| {
        let place = description.options.iter().position(|(known, _)| *known == name)?;
        Some(format!("{}{value}", char::from_digit(place as u32, 36)?))
    };
    let head = format!("{}.{preset}", rules.game() as u8);
    [head].into_iter().chain(changed.filter_map(part)).collect::<Vec<_>>().join(",")
}

pub fn decode(code: &str) -> Option<Rules> {
    let mut parts = code.split(',');
    let (game, preset) = parts.next()?.split_once('.')?;
    let description = GameKind::ALL.get(game.parse::<usize>().ok()?)?.description();
    let preset = preset.parse().ok().filter(|index| *index < description.presets.len())?;
    let mut rules = (description.from_preset)(preset);
    for part in parts {
        let (place, value) = part.split_at_checked(1)?;
        let (name, _) = description.options.get(usize::from_str_radix(place, 36).ok()?)?;
        rules.variant_mut().set(name, value).ok()?;
    }
    Some(rules)
}

/// Every suggested setting, as parts of a rules string.
pub fn settings(game: GameKind) -> Vec<&'static str> {
    game.description().options.iter().flat_map(|(_, settings)| settings.iter().copied()).collect()
}

/// Every preset and suggested setting, as parts of a rules string.
pub fn parts(game: GameKind) -> Vec<&'static str> {
    game.description().presets.iter().map(|names| names[0]).chain(settings(game)).collect()
}

/// The one of `choices` that `value` names.
pub fn choose<T: Copy + Into<&'static str>>(
    name: &str,
    value: &str,
    choices: &[T],
) -> Result<T, Phrase> {
    let wanted = match value {
        "on" | "true" => "yes",
        "off" | "false" => "no",
        _ => value,
    };
    choices.iter().copied().find(|&choice| choice.into() == wanted).ok_or_else(|| {
        let valid = choices.iter().map(|&choice| choice.into()).collect::<Vec<_>>().join(", ");
        phrase!("rules-bad-value", name = name, typed = quoted(value), valid = valid)
    })
}

pub fn name_of(choice: impl Into<&'static str>) -> String {
    choice.into().to_owned()
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Flag {
    Yes,
    No,
}

pub fn parse_flag(name: &str, value: &str) -> Result<bool, Phrase> {
    Ok(choose(name, value, Flag::VARIANTS)? == Flag::Yes)
}

pub fn flag_name(is_set: bool) -> String {
    name_of(if is_set { Flag::Yes } else { Flag::No })
}

/// What a third occurrence of a position means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Repetition {
    /// Nothing: the players may agree to a draw.
    Agree,
    Draw,
    /// A step that attacks a piece may not bring it about.
    NoChase,
}

/// The options that every game has: when a game without progress ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draws {
    /// Drawn after this many steps in a row without a capture or a reveal.
    pub quiet: Option<NonZeroU16>,
    pub repetition: Repetition,
}

impl Draws {
    pub(crate) const fn after(quiet: u16) -> Self {
        Self { quiet: NonZeroU16::new(quiet), repetition: Repetition::Agree }
    }

    pub(crate) fn set_quiet(&mut self, value: &str) -> Result<(), Phrase> {
        self.quiet = match value.parse() {
            Ok(steps @ 10..=1000) => NonZeroU16::new(steps),
            _ if value == "off" => None,
            _ => return Err(phrase!("rules-bad-quiet", typed = quoted(value))),
        };
        Ok(())
    }

    pub(crate) fn values(self) -> [(&'static str, String); 2] {
        [
            ("quiet", self.quiet.map_or("off".to_owned(), |steps| steps.to_string())),
            ("repetition", name_of(self.repetition)),
        ]
    }

    /// One line about a setting of a rules string, if it sets one of these options.
    pub(super) fn explain_choice(part: &str) -> Option<Phrase> {
        matches!(part.split_once('='), Some(("quiet" | "repetition", _)))
            .then(|| phrase!("choice-draws", part = part.replace('=', "-")))
    }

    /// The same in a word or two.
    pub(super) fn name_choice(part: &str) -> Option<Phrase> {
        match part.split_once('=')? {
            ("quiet", steps) => Some(phrase!("choice-name-quiet", steps = steps)),
            ("repetition", rule) => Some(phrase!("choice-name-repetition", rule = rule)),
            _ => None,
        }
    }

    pub(crate) fn explain(self) -> Phrase {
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
