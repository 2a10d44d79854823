//! The option `table`. It is a string, because Android refuses suggestions for an integer whose
//! labels are text. A client with an older list of commands still sends an integer.

use serenity::all::{
    CommandInteraction, CommandOptionType, Context, CreateCommandOption, ResolvedValue,
};

use crate::club::{Result, Target};
use crate::words::{Language, phrase, quoted, typing};

/// As it was typed.
pub struct TableOption(String);

#[serenity::async_trait]
impl poise::SlashArgument for TableOption {
    async fn extract(
        _: &Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> std::result::Result<Self, poise::SlashArgError> {
        match value {
            ResolvedValue::String(text) => Ok(Self((*text).to_owned())),
            ResolvedValue::Integer(number) => Ok(Self(number.to_string())),
            _ => Err(poise::SlashArgError::new_command_structure_mismatch("expected a table")),
        }
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        option.kind(CommandOptionType::String)
    }
}

/// The digits of `12`, `#12` or a suggestion's label, which Discord sends once it has been edited.
/// They are empty for what may yet become one of those.
pub fn digits(typed: &str) -> Option<String> {
    let bare = |text: &str| {
        text.to_lowercase().replace(|it: char| it.is_ascii_digit() || " #".contains(it), "")
    };
    let typed = typing::plain(typed.split('·').next().unwrap_or_default());
    let mut numbers = typed.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    let (number, words) = (numbers.next().unwrap_or_default(), bare(&typed));
    let is_label = |language: &Language| {
        let label = language.say(&phrase!("choice-table", table = 1u32));
        bare(&typing::plain(&label)).starts_with(&words)
    };
    (numbers.next().is_none() && Language::ALL.iter().any(is_label)).then(|| number.to_owned())
}

pub fn number(option: Option<TableOption>) -> Result<Option<u32>> {
    let Some(TableOption(typed)) = option else { return Ok(None) };
    let number = digits(&typed).and_then(|digits| digits.parse().ok());
    Ok(Some(number.ok_or_else(|| phrase!("table-unreadable", typed = quoted(&typed)))?))
}

pub fn target(option: Option<TableOption>) -> Result<Target> {
    number(option).map(Target::Number)
}
