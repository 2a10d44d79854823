//! The registered slash commands, and how typed text becomes an interaction's data.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::draft::unquoted;
use super::error::ApiError;
use super::world::{World, permissions};
use super::{BOT, Id, command_limits, limits, wire};

/// The types of command.
pub(super) const SLASH: u64 = 1;
pub(super) const ENTRY_POINT: u64 = 4;

/// The types of option.
pub(super) const SUBCOMMAND: u64 = 1;
pub(super) const GROUP: u64 = 2;
const STRING: u64 = 3;
pub(super) const INTEGER: u64 = 4;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const CHANNEL: u64 = 7;
const NUMBER: u64 = 10;
const ATTACHMENT: u64 = 11;

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub(super) fn kind(value: &Value) -> u64 {
    value["type"].as_u64().unwrap_or_default()
}

/// The type of the option that an autocomplete's data asks about.
pub(super) fn focused_kind(data: &Value) -> Option<u64> {
    let of_option =
        |it: &Value| if it["focused"] == true { Some(kind(it)) } else { focused_kind(it) };
    list(&data["options"]).iter().find_map(of_option)
}

/// Whether the `granted` permissions meet a command's `default_member_permissions`.
pub(super) fn may_use(command: &Value, granted: u64) -> bool {
    let Ok(required) = text(&command["default_member_permissions"]).parse::<u64>() else {
        return true;
    };
    granted & permissions::ADMINISTRATOR != 0 || (required != 0 && granted & required == required)
}

fn drop_localizations(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_localizations),
        Value::Object(fields) => {
            fields.retain(|name, _| !name.ends_with("_localizations"));
            fields.values_mut().for_each(drop_localizations);
        }
        _ => {}
    }
}

/// Discord leaves out a field that is null, false or empty.
fn drop_defaults(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_defaults),
        Value::Object(fields) => {
            let defaults = [Value::Null, json!(false), json!([]), json!({})];
            fields.retain(|_, value| !defaults.contains(value));
            fields.values_mut().for_each(drop_defaults);
        }
        _ => {}
    }
}

/// Commands by server; the global ones are under `None`.
#[derive(Default)]
pub(super) struct Commands {
    lists: HashMap<Option<Id>, Vec<Value>>,
    creations: HashMap<Option<Id>, usize>,
}

impl Commands {
    pub fn any(&self) -> bool {
        self.lists.values().flatten().any(|command| kind(command) == SLASH)
    }

    pub fn registered(&self, guild: Option<Id>) -> &[Value] {
        self.lists.get(&guild).map_or(&[], Vec::as_slice)
    }

    /// What a GET returns: Discord leaves translations out unless they are asked for.
    pub fn listed(&self, guild: Option<Id>, with_localizations: bool) -> Value {
        let mut commands = json!(self.registered(guild));
        if !with_localizations {
            drop_localizations(&mut commands);
        }
        commands
    }

    pub fn offered(&self, guild: Option<Id>) -> impl Iterator<Item = &Value> {
        let own = if guild.is_some() { self.registered(guild) } else { &[] };
        own.iter().chain(self.registered(None))
    }
}

/// A command as a member typed it.
pub(super) struct CommandInput<'a> {
    /// Such as `variant set`.
    pub path: &'a str,
    pub options: &'a [(&'a str, &'a str)],
    /// The option being completed, if this is an autocomplete.
    pub focused: Option<&'a str>,
}

impl World {
    /// Replaces a server's commands, or the global ones. A command that keeps its name keeps its id.
    pub fn register(
        &mut self,
        guild: Option<Id>,
        mut commands: Vec<Value>,
    ) -> Result<Value, ApiError> {
        command_limits::check(&commands)?;
        let has_entry_point = |list: &[Value]| list.iter().any(|it| kind(it) == ENTRY_POINT);
        if has_entry_point(self.commands.registered(guild)) && !has_entry_point(&commands) {
            return Err(ApiError::ENTRY_POINT_MISSING);
        }
        limits::require(
            guild.is_none() || !has_entry_point(&commands),
            "an Entry Point command is not global",
        )?;
        let mut creations = self.commands.creations.get(&guild).copied().unwrap_or(0);
        for command in &mut commands {
            let known = self.commands.registered(guild);
            let known = known.iter().find(|known| known["name"] == command["name"]);
            creations += usize::from(known.is_none());
            command["id"] =
                known.map_or_else(|| wire::id(self.ids.next()), |old| old["id"].clone());
            let stored = json!({
                "type": command["type"].as_u64().unwrap_or(SLASH), "application_id": wire::id(BOT),
                "version": wire::id(self.ids.next()), "nsfw": command["nsfw"] == true,
                "default_member_permissions": command["default_member_permissions"],
            });
            drop_defaults(command);
            *command = wire::merged(command.take(), stored);
            if let Some(fields) = command.as_object_mut() {
                fields.remove("guild_id");
                fields.extend(guild.map(|guild| ("guild_id".into(), wire::id(guild))));
            }
        }
        limits::count("commands created", creations, 0..=200)?;
        self.commands.creations.insert(guild, creations);
        self.commands.lists.insert(guild, commands.clone());
        Ok(Value::Array(commands))
    }

    /// The `data` of the interaction, or why Discord's client would not send one. `granted` is the
    /// member's permissions, or `None` to skip that check.
    pub fn command_data(
        &self,
        typed: &CommandInput,
        guild: Option<Id>,
        granted: Option<u64>,
    ) -> Result<Value, String> {
        let unknown = || format!("There is no command /{}.", typed.path);
        let mut words = typed.path.trim_start_matches('/').split_whitespace();
        let name = words.next().ok_or_else(unknown)?;
        let mut offered = self.commands.offered(guild);
        let command = offered.find(|command| command["name"] == name).ok_or_else(unknown)?;
        if guild.is_some() && granted.is_some_and(|granted| !may_use(command, granted)) {
            return Err(format!("This member may not use /{name}."));
        }
        let mut leaf = command;
        let mut nesting = Vec::new();
        for word in words {
            let mut children = list(&leaf["options"]).iter().filter(|child| kind(child) <= GROUP);
            leaf = children.find(|child| child["name"] == word).ok_or_else(unknown)?;
            nesting.push(leaf);
        }
        let declared = list(&leaf["options"]);
        if declared.iter().any(|child| kind(child) <= GROUP) {
            return Err(unknown());
        }
        let mut resolved = json!({});
        let mut options = self.options(typed, declared, &mut resolved)?;
        for level in nesting.into_iter().rev() {
            options =
                vec![json!({ "name": level["name"], "type": level["type"], "options": options })];
        }
        let mut data = json!({
            "id": command["id"], "name": name, "type": command["type"],
            "guild_id": command["guild_id"], "options": options, "resolved": resolved,
        });
        let unset = [Value::Null, json!([]), json!({})];
        data.as_object_mut()
            .into_iter()
            .for_each(|it| it.retain(|_, value| !unset.contains(value)));
        Ok(data)
    }

    fn options(
        &self,
        typed: &CommandInput,
        declared: &[Value],
        resolved: &mut Value,
    ) -> Result<Vec<Value>, String> {
        let mut given = typed.options.to_vec();
        let lacks = |name: &str| typed.options.iter().all(|(given, _)| *given != name);
        if let Some(focused) = typed.focused {
            given.extend(lacks(focused).then_some((focused, "")));
        } else {
            let required = declared.iter().filter(|option| option["required"] == true);
            if let Some(name) =
                required.map(|option| text(&option["name"])).find(|name| lacks(name))
            {
                return Err(format!("The option {name} is required."));
            }
        }
        let mut options = Vec::new();
        for (name, input) in given {
            let option = declared.iter().find(|option| option["name"] == name);
            let option = option.ok_or_else(|| format!("There is no option {name}."))?;
            let kind = kind(option);
            if typed.focused == Some(name) {
                if option["autocomplete"] != true {
                    return Err(format!("The option {name} has no autocomplete."));
                }
                options
                    .push(json!({ "name": name, "type": kind, "value": input, "focused": true }));
            } else if let Some(value) = self.value(option, input, resolved) {
                options.push(json!({ "name": name, "type": kind, "value": value }));
            } else if typed.focused.is_none() {
                return Err(format!("The option {name} cannot be {input:?}."));
            }
        }
        Ok(options)
    }

    fn value(&self, option: &Value, input: &str, resolved: &mut Value) -> Option<Value> {
        let choices = list(&option["choices"]);
        if !choices.is_empty() {
            let named =
                choices.iter().find(|choice| text(&choice["name"]).eq_ignore_ascii_case(input));
            let valued = || choices.iter().find(|choice| unquoted(&choice["value"]) == input);
            return named.or_else(valued).map(|choice| choice["value"].clone());
        }
        let within = |amount: f64, min: &str, max: &str| {
            option[min].as_f64().is_none_or(|min| amount >= min)
                && option[max].as_f64().is_none_or(|max| amount <= max)
        };
        let id = || input.trim_matches(['<', '@', '#', '>']).parse::<Id>().ok();
        match kind(option) {
            STRING => {
                let length = input.chars().count();
                let fits = length <= 6000 && within(length as f64, "min_length", "max_length");
                fits.then(|| json!(input))
            }
            INTEGER | NUMBER => {
                let value = if kind(option) == INTEGER {
                    json!(input.parse::<i64>().ok()?)
                } else {
                    json!(input.parse::<f64>().ok()?)
                };
                limits::number(&value).ok()?;
                within(value.as_f64()?, "min_value", "max_value").then_some(value)
            }
            BOOLEAN => input.to_ascii_lowercase().parse().ok().map(Value::Bool),
            USER => {
                let member = self.members.get(&id()?)?;
                resolved["users"][member.id.to_string()] = wire::user(member);
                resolved["members"][member.id.to_string()] = wire::partial_member(member);
                Some(wire::id(member.id))
            }
            CHANNEL => {
                let channel = self.channels.get(&id()?)?;
                resolved["channels"][channel.id.to_string()] = self.channel_json(channel);
                Some(wire::id(channel.id))
            }
            ATTACHMENT => {
                let file = self.uploads.get(&id()?)?;
                let url = format!("{}/uploads/{}", self.url, file.id);
                resolved["attachments"][file.id.to_string()] = wire::attachment(file, &url);
                Some(wire::id(file.id))
            }
            _ => None,
        }
    }
}
