use serde_json::{Value, json};

use super::{agrees, are_registered, definitions};
use crate::words::Language;

const LOCALES: [&str; 4] = ["fr", "ja", "zh-TW", "zh-CN"];

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn translated<'a>(part: &'a Value, field: &str, locale: &str) -> &'a str {
    let text = part[format!("{field}_localizations")][locale].as_str();
    text.unwrap_or_else(|| panic!("{} has no {field} in {locale}", part["name"]))
}

/// A member may type the English name too, so no translation may be a sibling's English name.
fn assert_distinct(siblings: &[Value], locale: &str) {
    for (index, part) in siblings.iter().enumerate() {
        let name = translated(part, "name", locale);
        for (_, other) in siblings.iter().enumerate().filter(|(at, _)| *at != index) {
            assert!(name != other["name"] && name != translated(other, "name", locale), "{name}");
        }
    }
}

fn check(siblings: &[Value], locale: &str) {
    assert_distinct(siblings, locale);
    for part in siblings {
        let name = translated(part, "name", locale);
        let is_allowed = |it: char| (it.is_alphanumeric() && !it.is_uppercase()) || it == '-';
        assert!((1..=32).contains(&name.chars().count()) && name.chars().all(is_allowed), "{name}");
        let description = translated(part, "description", locale);
        assert!((1..=100).contains(&description.chars().count()), "{description}");
        let choices = list(&part["choices"]);
        // A language is listed under its own name.
        if choices.first().is_some_and(|first| first["name"] != Language::English.own_name()) {
            assert_distinct(choices, locale);
        }
        check(list(&part["options"]), locale);
    }
}

#[test]
fn every_name_is_translated_as_discord_allows() {
    let mut commands = definitions(true);
    // The names in a context menu may have capitals and spaces.
    commands.retain(|command| command["type"].is_null() || command["type"] == 1);
    for locale in LOCALES {
        check(&commands, locale);
    }
}

#[test]
fn a_choice_keeps_its_english_name_and_its_place() {
    let commands = definitions(true);
    let play = commands.iter().find(|command| command["name"] == "play").unwrap();
    let game = &play["options"][0];
    assert_eq!([play, game].map(|part| translated(part, "name", "zh-CN")), ["下棋", "棋種"]);
    let choice = |it: &Value| json!([it["value"], it["name"], translated(it, "name", "zh-TW")]);
    let choices: Value = list(&game["choices"]).iter().map(choice).collect();
    assert_eq!(choices, json!([[0, "banqi", "暗棋"], [1, "hasami", "夾將棋"]]));
}

#[test]
fn a_translation_that_is_changed_added_or_dropped_is_noticed() {
    let ours = definitions(true);
    assert!(are_registered(&ours, &ours));
    let play = ours.iter().position(|command| command["name"] == "play").unwrap();
    for table in [
        "/name_localizations",
        "/description_localizations",
        "/options/0/name_localizations",
        "/options/0/choices/1/name_localizations",
    ] {
        let edits: [fn(&mut Value); 3] =
            [|it| it["fr"] = "x".into(), |it| it["de"] = "x".into(), |it| *it = Value::Null];
        for edit in edits {
            let mut edited = ours.clone();
            edit(edited[play].pointer_mut(table).unwrap());
            assert!(!are_registered(&ours, &edited) && !are_registered(&edited, &ours), "{table}");
        }
    }
}

#[test]
fn commands_differ_in_what_we_say_and_not_in_how_discord_stores_it() {
    let ours =
        json!([{ "name": "a", "nsfw": false, "options": [{ "max_value": 8.0, "choices": [] }] }]);
    assert!(agrees(&ours, &json!([{ "id": "1", "name": "a", "options": [{ "max_value": 8 }] }])));
    let untranslated = json!({ "name": "a", "name_localizations": { "fr": "a" } });
    assert!(agrees(&untranslated, &json!({ "name": "a", "name_localizations": null })));
    for theirs in [
        json!([]),
        json!([{ "name": "a" }]),
        json!([{ "name": "a", "options": [{ "max_value": 7 }] }]),
        json!([{ "name": "a", "options": [{ "max_value": 8, "choices": [1] }] }]),
        json!([{ "name": "a", "options": [{ "max_value": 8 }], "default_member_permissions": "8" }]),
    ] {
        assert!(!agrees(&ours, &theirs), "{theirs}");
    }
}

#[test]
fn every_command_and_option_is_described() {
    let json = serde_json::to_string(&definitions(true)).unwrap();
    assert!(json.contains("Open a table"));
    // What poise puts where there is no description.
    assert!(!json.contains("A slash command"), "{json}");
}
