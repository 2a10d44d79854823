//! Everything that a member reads, kept in Fluent files under `assets/locales`.

mod commands;
mod phrase;
#[cfg(test)]
mod tests;
pub mod typing;

use std::cell::RefCell;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use hashlink::LruCache;
use strum::{EnumCount, EnumProperty, EnumString, IntoStaticStr, VariantArray};

pub use commands::CommandDescriptions;
pub(crate) use phrase::phrase;
pub use phrase::{Arg, Phrase, quoted};

use crate::games::GameKind;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumCount,
    EnumProperty,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
pub enum Language {
    #[default]
    #[strum(serialize = "en", props(own_name = "English"))]
    English,
    #[strum(serialize = "fr", props(own_name = "Français"))]
    French,
    #[strum(serialize = "zh-TW", props(own_name = "繁體中文"))]
    Chinese,
    #[strum(serialize = "ja", props(own_name = "日本語"))]
    Japanese,
}

/// The text of one Fluent file in each language, in the order of [`Language::ALL`].
pub type LocaleFile = [&'static str; Language::COUNT];

/// Embeds `assets/locales/*/NAME.ftl` as a [`LocaleFile`].
macro_rules! locale_file {
    ($name:literal) => {
        $crate::words::locale_file!($name in "en", "fr", "zh-TW", "ja")
    };
    ($name:literal in $($folder:literal),+) => {
        [$(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"), "/assets/locales/", $folder, "/", $name, ".ftl"
        ))),+]
    };
}
pub(crate) use locale_file;

/// Each game's description holds one more.
const SHARED_FILES: &[LocaleFile] = &[
    locale_file!("notation"),
    locale_file!("engine"),
    locale_file!("tables"),
    locale_file!("club"),
    locale_file!("settings"),
    locale_file!("learning"),
    locale_file!("tournaments"),
    locale_file!("rankings"),
    locale_file!("puzzles"),
    locale_file!("lobby"),
    locale_file!("setup"),
];

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: [OnceLock<Bundle>; Language::COUNT] = [const { OnceLock::new() }; _];

fn format(bundle: &Bundle, key: &str, args: Option<&FluentArgs<'_>>) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, args, &mut errors);
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    Some(text.into_owned())
}

impl Language {
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.as_array().unwrap();

    /// As the database and `assets/locales` spell it.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn own_name(self) -> &'static str {
        self.get_str("own_name").unwrap_or_else(|| self.id())
    }

    /// The locales of Discord whose command picker shows this language. English is its default.
    const fn locales(self) -> &'static [&'static str] {
        match self {
            Self::English => &[],
            Self::French => &["fr"],
            Self::Chinese => &["zh-TW", "zh-CN"],
            Self::Japanese => &["ja"],
        }
    }

    /// The nearest that we have to one of Discord's locales.
    pub fn of_locale(locale: &str) -> Self {
        let language_code = |tag: &'_ str| tag.get(..2).map(str::to_owned);
        Self::ALL
            .into_iter()
            .find(|own| language_code(own.id()) == language_code(locale))
            .unwrap_or_default()
    }

    fn files(self) -> impl Iterator<Item = &'static str> {
        let games = GameKind::ALL.map(|game| game.description().locale_file);
        SHARED_FILES.iter().copied().chain(games).map(move |file| file[self as usize])
    }

    fn parse(self, files: impl IntoIterator<Item = &'static str>) -> Bundle {
        let mut bundle = Bundle::new_concurrent(vec![self.id().parse().expect("a language tag")]);
        // Isolation marks would break mentions and markdown.
        bundle.set_use_isolating(false);
        for file in files {
            let resource = FluentResource::try_new(file.to_owned()).map_err(|(_, errors)| errors);
            bundle.add_resource(resource.expect("valid Fluent")).expect("no key twice");
        }
        bundle
    }

    fn bundle(self) -> &'static Bundle {
        BUNDLES[self as usize].get_or_init(|| self.parse(self.files()))
    }

    pub fn say(self, phrase: &Phrase) -> String {
        let comma = if matches!(self, Self::Chinese | Self::Japanese) { "、" } else { ", " };
        let mut args = FluentArgs::with_capacity(phrase.args.len());
        for (name, arg) in &phrase.args {
            match arg {
                Arg::Text(text) => args.set(*name, text.as_str()),
                Arg::Number(number) => args.set(*name, *number),
                Arg::Phrase(inner) => args.set(*name, self.say(inner)),
                Arg::List(items) => {
                    let said: Vec<_> = items.iter().map(|item| self.say_cached(item)).collect();
                    args.set(*name, said.join(comma));
                }
            }
        }
        format(self.bundle(), phrase.key, Some(&args)).unwrap_or_else(|| phrase.key.to_owned())
    }

    /// For the items of lists. Every picture's alt text lists its pieces, and they seldom move.
    fn say_cached(self, phrase: &Phrase) -> String {
        const CAPACITY: usize = 512;
        thread_local! {
            static SAID: [RefCell<LruCache<Phrase, String>>; Language::COUNT] =
                std::array::from_fn(|_| RefCell::new(LruCache::new(CAPACITY)));
        }
        SAID.with(|said| {
            let said = &said[self as usize];
            if let Some(text) = said.borrow_mut().get(phrase) {
                return text.clone();
            }
            let text = self.say(phrase);
            said.borrow_mut().insert(phrase.clone(), text.clone());
            text
        })
    }

    pub fn join(self, phrases: &[Phrase], separator: &str) -> String {
        phrases.iter().map(|phrase| self.say(phrase)).collect::<Vec<_>>().join(separator)
    }
}
