//! The types that are options with fixed choices.

use strum::VariantArray;

use crate::club::{Format, Period};
use crate::render::{Pieces, Theme};
use crate::rules::GameKind;
use crate::words::Language;

/// Discord knows a choice by its place in the list, so add new ones at the end only.
macro_rules! choices {
    ($($type:ty: $all:expr, $name:expr;)+) => {$(
        impl poise::ChoiceParameter for $type {
            fn list() -> std::borrow::Cow<'static, [poise::CommandParameterChoice]> {
                let choice = |own| poise::CommandParameterChoice {
                    name: $name(own).into(),
                    localizations: Vec::new().into(),
                    __non_exhaustive: (),
                };
                $all.iter().copied().map(choice).collect()
            }

            fn from_index(index: usize) -> Option<Self> {
                $all.get(index).copied()
            }

            fn from_name(name: &str) -> Option<Self> {
                $all.iter().copied().find(|own| $name(*own) == name)
            }

            fn name(&self) -> &'static str {
                $name(*self)
            }

            fn localized_name(&self, _: &str) -> Option<&'static str> {
                None
            }
        }
    )+};
}

choices! {
    GameKind: GameKind::ALL, GameKind::id;
    Period: Period::VARIANTS, Period::id;
    Format: Format::VARIANTS, Format::id;
    Theme: Theme::ALL, Theme::id;
    Pieces: Pieces::ALL, Pieces::id;
    Language: Language::ALL, Language::own_name;
}
