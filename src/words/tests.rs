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

/// Each key of a language, with the variables that its text uses.
fn catalogue(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut catalogue, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    let lines = language.files().flat_map(str::lines);
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(|letter: char| letter.is_ascii_lowercase()) {
            key = line.split_once(" =").unwrap().0;
        }
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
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
    let english = catalogue(Language::English);
    for (key, arguments) in uses() {
        for variable in &english[&*key] {
            assert!(arguments.contains(&format!(" {variable} =")), "{key} lacks {variable}");
        }
    }
}

#[test]
fn every_language_has_every_key_with_the_same_variables() {
    let english = catalogue(Language::English);
    for language in Language::ALL {
        let translated = catalogue(language);
        let differ = |key: &&&str| english.get(**key) != translated.get(**key);
        let unmatched: BTreeSet<_> =
            english.keys().chain(translated.keys()).filter(differ).collect();
        assert!(unmatched.is_empty(), "{language:?}: {unmatched:?}");
        assert!(english.keys().all(|key| language.bundle().has_message(key)));
    }
}

#[test]
fn a_locale_gets_the_nearest_language() {
    let found = ["fr", "zh-TW", "zh-CN", "ja", "en-GB", "fi", "", "日"]
        .map(|it| Language::of_locale(it).id());
    assert_eq!(found, ["fr", "zh-TW", "zh-TW", "ja", "en", "en", "en", "en"]);
}
