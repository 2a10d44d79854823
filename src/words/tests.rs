mod glossary;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;
use crate::testing::files_under;

/// Each use of the macro: its key, and the source of its arguments.
fn uses() -> Vec<(String, String)> {
    let mut uses = Vec::new();
    for path in files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let source = std::fs::read_to_string(path).unwrap();
        for (at, _) in source.match_indices(concat!("phrase", "!(")) {
            let (key, rest) = source[at..].split_once('"').unwrap().1.split_once('"').unwrap();
            let mut depth = 1;
            let arguments = rest.chars().take_while(|letter| {
                depth += i32::from(*letter == '(') - i32::from(*letter == ')');
                depth > 0
            });
            uses.push((key.to_owned(), arguments.collect()));
        }
    }
    uses
}

/// Each line of a language's texts, with its key.
fn lines(language: Language) -> Vec<(&'static str, &'static str)> {
    let (mut keyed, mut key) = (Vec::new(), "");
    let lines = language.files().chain([commands::FILE[language as usize]]).flat_map(str::lines);
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let mut text = line;
        if line.starts_with(|letter: char| letter.is_ascii_lowercase()) {
            (key, text) = line.split_once(" =").unwrap();
        }
        keyed.push((key, text));
    }
    keyed
}

/// Each key of a language, with the variables that its text uses.
fn catalogue(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut catalogue = BTreeMap::<_, BTreeSet<_>>::new();
    for (key, text) in lines(language) {
        let variables = text.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
        catalogue.entry(key).or_default().extend(variables);
    }
    catalogue
}

#[test]
fn the_code_and_the_catalogue_hold_the_same_keys() {
    let used: BTreeSet<_> = uses().into_iter().map(|(key, _)| key).collect();
    // Commands look their descriptions up by name, and have a test of their own.
    let written =
        catalogue(Language::English).into_keys().filter(|key| !key.starts_with("command-"));
    let written = written.map(str::to_owned).collect();
    let unmatched: Vec<_> = used.symmetric_difference(&written).collect();
    assert!(unmatched.is_empty(), "{unmatched:?}");
}

#[test]
fn every_use_of_a_key_gives_all_its_variables() {
    let catalogues = Language::ALL.map(catalogue);
    for (key, arguments) in uses() {
        for variable in catalogues.iter().filter_map(|it| it.get(&*key)).flatten() {
            assert!(arguments.contains(&format!(" {variable} =")), "{key} lacks {variable}");
        }
    }
}

#[test]
fn every_language_has_every_key_with_the_same_variables() {
    // Each language chooses among a piece's name, its character and its rank.
    const NAME_A_PIECE: [&str; 6] = [
        "banqi-named",
        "banqi-badged",
        "banqi-pad-label",
        "banqi-one-square",
        "banqi-outranked",
        "banqi-slides-straight",
    ];
    let (english, commands) = (catalogue(Language::English), CommandDescriptions::load());
    for language in Language::ALL {
        let translated = catalogue(language);
        let differ = |key: &&&str| match (english.get(**key), translated.get(**key)) {
            (Some(_), Some(own)) if NAME_A_PIECE.contains(key) => own.is_empty(),
            (original, own) => original != own,
        };
        let unmatched: BTreeSet<_> =
            english.keys().chain(translated.keys()).filter(differ).collect();
        assert!(unmatched.is_empty(), "{language:?}: {unmatched:?}");
        for key in english.keys() {
            let is_for_picker = commands.get(language, key).is_some();
            assert_ne!(language.bundle().has_message(key), is_for_picker, "{key}");
        }
    }
}

#[test]
fn a_locale_gets_the_nearest_language() {
    let found = ["fr", "zh-TW", "zh-CN", "ja", "en-GB", "fi", "", "日"]
        .map(|it| Language::of_locale(it).id());
    assert_eq!(found, ["fr", "zh-TW", "zh-TW", "ja", "en", "en", "en", "en"]);
}
