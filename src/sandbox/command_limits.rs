//! Discord's documented limits on commands.

use serde_json::Value;

use super::Suggestion;
use super::commands::{
    ENTRY_POINT, GROUP, INTEGER, SLASH, SUBCOMMAND, USER_COMMAND, command_kind, kind, list, text,
};
use super::draft::unquoted;
use super::error::ApiError;
use super::limits::{self, CheckResult, count, length, require, unique};

const LOCALES: &str = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl \
                       no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

pub(super) fn check(commands: &[Value]) -> CheckResult {
    let known = |it| [SLASH, USER_COMMAND, ENTRY_POINT].contains(&command_kind(it));
    require(commands.iter().all(known), "the stand-in has no commands of this type")?;
    for (wanted, what, most) in [(SLASH, "commands", 100), (USER_COMMAND, "user commands", 15)] {
        let commands: Vec<_> = commands.iter().filter(|it| command_kind(it) == wanted).collect();
        count(what, commands.len(), 0..=most)?;
        unique("command name", commands.iter().map(|command| text(&command["name"])))?;
        distinct_translations(&commands, false)?;
        commands.into_iter().try_for_each(check_command)?;
    }
    Ok(())
}

fn check_command(command: &Value) -> CheckResult {
    let required = &command["default_member_permissions"];
    let readable = required.is_null() || text(required).parse::<u64>().is_ok();
    require(readable, "default_member_permissions is not a number in a string")?;
    if let Some(contexts) = command["contexts"].as_array() {
        count("contexts", contexts.len(), 1..=3)?;
        let known = contexts.iter().all(|it| it.as_u64().is_some_and(|context| context <= 2));
        require(known, "a context is not 0, 1 or 2")?;
    }
    if kind(command) == USER_COMMAND {
        localized(command, "name").try_for_each(|name| length("name", name, 1..=32))?;
        let is_bare = localized(command, "description").all(str::is_empty)
            && list(&command["options"]).is_empty();
        require(is_bare, "a user command has a description or options")?;
        return locales(command);
    }
    check_definition(command, &[SUBCOMMAND, GROUP])?;
    count("characters in one command", character_count(command), 0..=8000)
}

/// Siblings with different names must differ in every locale. An option's translation must also
/// differ from the other options' default names.
fn distinct_translations(siblings: &[&Value], are_options: bool) -> CheckResult {
    for own in siblings {
        for (locale, name) in own["name_localizations"].as_object().into_iter().flatten() {
            let clashes = |other: &&Value| {
                let shown = other["name_localizations"].get(locale).unwrap_or(&other["name"]);
                other["name"] != own["name"]
                    && (shown == name || (are_options && other["name"] == *name))
            };
            if siblings.iter().any(clashes) {
                return Err(ApiError::limit(format!("the name {name} is used twice in {locale}")));
            }
        }
    }
    Ok(())
}

/// Checks the suggestions for an option of this type.
pub(super) fn suggestions(choices: &[Suggestion], option: u64) -> CheckResult {
    limits::choices(choices)?;
    for Suggestion { name, value } in choices {
        if option == INTEGER {
            require(value.is_i64(), "a suggestion for an integer option is no integer")?;
            require(
                name.parse::<i64>().is_ok(),
                "Android refuses an integer's label that is text",
            )?;
        } else {
            require(value.is_string(), "a suggestion for a string option is no string")?;
        }
    }
    Ok(())
}

/// Checks a command or an option. `nestable` lists the kinds of subcommand that it may hold.
fn check_definition(definition: &Value, nestable: &[u64]) -> CheckResult {
    for name in localized(definition, "name") {
        length("name", name, 1..=32)?;
        if !name.chars().all(is_name_character) {
            return Err(ApiError::limit(format!("{name:?} is not a valid name")));
        }
    }
    localized(definition, "description")
        .try_for_each(|text| length("description", text, 1..=100))?;
    locales(definition)?;
    choices(definition)?;
    let bounds = [&definition["min_value"], &definition["max_value"]];
    bounds.into_iter().filter(|bound| !bound.is_null()).try_for_each(limits::number)?;

    let options = list(&definition["options"]);
    count("options", options.len(), 0..=25)?;
    unique("option name", options.iter().map(|option| text(&option["name"])))?;
    distinct_translations(&options.iter().collect::<Vec<_>>(), true)?;
    let required_first = options.is_sorted_by_key(|option| option["required"] != true);
    require(required_first, "a required option follows an optional one")?;
    let nests = |option: &Value| matches!(kind(option), SUBCOMMAND | GROUP);
    let mixed = options.iter().any(nests) && !options.iter().all(nests);
    require(!mixed, "subcommands are mixed with options")?;
    for option in options {
        require(!nests(option) || nestable.contains(&kind(option)), "commands nest too deeply")?;
        check_definition(option, if kind(option) == GROUP { &[SUBCOMMAND] } else { &[] })?;
    }
    Ok(())
}

fn is_name_character(letter: char) -> bool {
    let devanagari_or_thai = matches!(letter, '\u{900}'..='\u{97f}' | '\u{e00}'..='\u{e7f}');
    (letter.is_alphanumeric() && !letter.is_uppercase())
        || "-_'".contains(letter)
        || devanagari_or_thai
}

fn choices(option: &Value) -> CheckResult {
    let choices = list(&option["choices"]);
    let both = !choices.is_empty() && option["autocomplete"] == true;
    require(!both, "an option has both choices and autocomplete")?;
    count("choices", choices.len(), 0..=25)?;
    distinct_translations(&choices.iter().collect::<Vec<_>>(), false)?;
    for choice in choices {
        locales(choice)?;
        for name in localized(choice, "name") {
            limits::choices(&[Suggestion { name: name.into(), value: choice["value"].clone() }])?;
        }
    }
    Ok(())
}

fn locales(definition: &Value) -> CheckResult {
    let tables = [&definition["name_localizations"], &definition["description_localizations"]];
    let mut used = tables.into_iter().filter_map(Value::as_object).flat_map(|table| table.keys());
    match used.find(|locale| LOCALES.split(' ').all(|known| known != *locale)) {
        Some(locale) => Err(ApiError::limit(format!("{locale:?} is not a locale"))),
        None => Ok(()),
    }
}

/// A field's own text, then its translations.
fn localized<'a>(definition: &'a Value, field: &str) -> impl Iterator<Item = &'a str> {
    let translations = definition[format!("{field}_localizations")].as_object();
    let translations = translations.into_iter().flat_map(|table| table.values());
    std::iter::once(&definition[field]).chain(translations).map(text)
}

fn character_count(definition: &Value) -> usize {
    let longest =
        |field| localized(definition, field).map(|text| text.chars().count()).max().unwrap_or(0);
    let value = definition.get("value").map_or(0, |value| unquoted(value).chars().count());
    let parts = list(&definition["options"]).iter().chain(list(&definition["choices"]));
    longest("name") + longest("description") + value + parts.map(character_count).sum::<usize>()
}
