//! Everything that a member reads, kept in Fluent files under `assets/locales`.

mod phrase;
pub mod typing;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub(crate) use phrase::phrase;
pub use phrase::{Arg, Phrase, quoted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
}

const ENGLISH_FILES: &[&str] = &[
    include_str!("../../assets/locales/en/notation.ftl"),
    include_str!("../../assets/locales/en/banqi.ftl"),
    include_str!("../../assets/locales/en/hasami.ftl"),
    include_str!("../../assets/locales/en/engine.ftl"),
    include_str!("../../assets/locales/en/tables.ftl"),
    include_str!("../../assets/locales/en/club.ftl"),
    include_str!("../../assets/locales/en/commands.ftl"),
];

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // Isolation marks would break mentions and markdown.
    bundle.set_use_isolating(false);
    for file in ENGLISH_FILES {
        let resource = FluentResource::try_new((*file).to_owned()).map_err(|(_, errors)| errors);
        bundle.add_resource(resource.expect("valid Fluent")).expect("no key twice");
    }
    bundle
});

impl Language {
    pub fn say(self, phrase: &Phrase) -> String {
        let mut args = FluentArgs::with_capacity(phrase.args.len());
        for (name, arg) in &phrase.args {
            match arg {
                Arg::Text(text) => args.set(*name, text.as_str()),
                Arg::Number(number) => args.set(*name, *number),
                Arg::Phrase(inner) => args.set(*name, self.say(inner)),
                Arg::List(items) => args.set(*name, self.join(items, ", ")),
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
        let bundle = match self {
            Self::English => &*ENGLISH,
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(key)?.value()?, args, &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;

    fn keys_used_under(folder: &Path, keys: &mut BTreeSet<String>) {
        for entry in folder.read_dir().unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                keys_used_under(&path, keys);
                continue;
            }
            let source = std::fs::read_to_string(path).unwrap();
            for call in source.split(concat!("phrase", "!(")).skip(1) {
                keys.insert(call.split('"').nth(1).unwrap().to_owned());
            }
        }
    }

    #[test]
    fn the_code_and_the_catalogue_hold_the_same_keys() {
        let mut used = BTreeSet::new();
        keys_used_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
        let written: BTreeSet<String> = ENGLISH_FILES
            .iter()
            .flat_map(|file| file.lines())
            .filter(|line| line.starts_with(|letter: char| letter.is_ascii_lowercase()))
            .filter_map(|line| Some(line.split_once(" =")?.0.to_owned()))
            // Commands look their descriptions up by name, and have a test of their own.
            .filter(|key| !key.starts_with("command-"))
            .collect();
        let unmatched: Vec<_> = used.symmetric_difference(&written).collect();
        assert!(unmatched.is_empty(), "{unmatched:?}");
    }
}
