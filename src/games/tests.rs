//! What holds of every game in the list.

use std::path::Path;

use super::{GameKind, Rules};
use crate::rules::RulesChoice;
use crate::testing::files_under;

#[test]
fn beyond_the_list_at_most_three_files_name_a_game_that_is_not_their_own() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut naming = files_under(&source);
    // Tests of the club and of the views have to play some game.
    let is_test = |part: &std::ffi::OsStr| {
        ["tests", "tests.rs", "testing.rs"].iter().any(|name| part == *name)
    };
    naming.retain(|path| !path.strip_prefix(&source).unwrap().iter().any(is_test));
    naming.retain(|path| {
        let text = std::fs::read_to_string(path).unwrap().to_lowercase();
        let names =
            |id: &str| text.contains(id) && !path.starts_with(source.join("games").join(id));
        GameKind::ALL.map(GameKind::id).into_iter().any(names)
            && *path != source.join("games/mod.rs")
    });
    assert!(naming.len() <= 3, "{naming:#?}");
}

#[test]
fn every_sample_is_a_game_in_play() {
    for game in GameKind::ALL {
        assert_eq!(game.sample().status(), "playing", "{game:?}");
    }
}

#[test]
fn every_preset_and_suggested_setting_is_valid_and_has_its_own_name_and_explanation() {
    for game in GameKind::ALL {
        let description = game.description();
        let presets = description.presets.iter().map(|names| names[0]);
        let settings =
            description.options.iter().flat_map(|(_, settings)| settings.iter().copied());
        let (mut names, mut explanations) = (Vec::new(), Vec::new());
        for part in presets.chain(settings) {
            let outcome = Rules::parse(game, part).unwrap();
            let choice = RulesChoice { part: part.to_owned(), is_in_force: false, outcome };
            let explanation = choice.explain().to_string();
            assert!(!explanations.contains(&explanation), "{part}: {explanation}");
            explanations.push(explanation);
            let name = (outcome.name().to_string(), outcome);
            assert!(
                names.iter().all(|(text, rules)| (*text == name.0) == (*rules == outcome)),
                "{part}"
            );
            assert!(!name.0.contains('='), "{name:?}");
            names.push(name);
        }
    }
}
