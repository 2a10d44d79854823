//! Everything that a member reads, kept in Fluent files under `assets/locales`.

mod phrase;
#[cfg(test)]
mod tests;
pub mod typing;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub(crate) use phrase::phrase;
pub use phrase::{Arg, Phrase, quoted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    French,
    Chinese,
    Japanese,
}

macro_rules! files {
    ($folder:literal) => {
        files!($folder: "notation", "banqi", "hasami", "engine", "tables", "club", "settings",
            "learning", "tournaments", "commands")
    };
    ($folder:literal: $($file:literal),+) => {
        &[$(include_str!(concat!("../../assets/locales/", $folder, "/", $file, ".ftl"))),+]
    };
}

/// In the order of [`Language::ALL`].
const FILES: [&[&str]; 4] = [files!("en"), files!("fr"), files!("zh-TW"), files!("ja")];

static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 4] = [const { OnceLock::new() }; 4];

impl Language {
    pub const ALL: [Self; 4] = [Self::English, Self::French, Self::Chinese, Self::Japanese];

    /// As the database and `assets/locales` spell it. All but English are Discord's locales too.
    pub const fn id(self) -> &'static str {
        ["en", "fr", "zh-TW", "ja"][self as usize]
    }

    pub const fn own_name(self) -> &'static str {
        ["English", "Français", "繁體中文", "日本語"][self as usize]
    }

    /// The nearest that we have to one of Discord's locales.
    pub fn of_locale(locale: &str) -> Self {
        let tongue = |tag: &'_ str| tag.get(..2).map(str::to_owned);
        Self::ALL.into_iter().find(|own| tongue(own.id()) == tongue(locale)).unwrap_or_default()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.id().parse().expect("a language tag")]);
            // Isolation marks would break mentions and markdown.
            bundle.set_use_isolating(false);
            for file in FILES[self as usize] {
                let resource =
                    FluentResource::try_new((*file).to_owned()).map_err(|(_, errors)| errors);
                bundle.add_resource(resource.expect("valid Fluent")).expect("no key twice");
            }
            bundle
        })
    }

    pub fn say(self, phrase: &Phrase) -> String {
        let comma = if matches!(self, Self::Chinese | Self::Japanese) { "、" } else { ", " };
        let mut args = FluentArgs::with_capacity(phrase.args.len());
        for (name, arg) in &phrase.args {
            match arg {
                Arg::Text(text) => args.set(*name, text.as_str()),
                Arg::Number(number) => args.set(*name, *number),
                Arg::Phrase(inner) => args.set(*name, self.say(inner)),
                Arg::List(items) => args.set(*name, self.join(items, comma)),
            }
        }
        self.format(phrase.key, Some(&args)).unwrap_or_else(|| phrase.key.to_owned())
    }

    pub fn join(self, phrases: &[Phrase], separator: &str) -> String {
        phrases.iter().map(|phrase| self.say(phrase)).collect::<Vec<_>>().join(separator)
    }

    /// The text of a key that is only known at run time.
    pub fn look_up(self, key: &str) -> Option<String> {
        self.format(key, None)
    }

    fn format(self, key: &str, args: Option<&FluentArgs<'_>>) -> Option<String> {
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(key)?.value()?, args, &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text.into_owned())
    }
}
