//! The registered commands, and where each can be used.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::error::ApiError;
use super::world::{Channel, World, permissions};
use super::{BOT, Id, command_limits, limits, wire};

/// The types of command.
pub(super) const SLASH: u64 = 1;
pub(super) const USER_COMMAND: u64 = 2;
pub(super) const ENTRY_POINT: u64 = 4;

/// The types of option.
pub(super) const SUBCOMMAND: u64 = 1;
pub(super) const GROUP: u64 = 2;
pub(super) const INTEGER: u64 = 4;

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub(super) fn kind(value: &Value) -> u64 {
    value["type"].as_u64().unwrap_or_default()
}

pub(super) fn command_kind(command: &Value) -> u64 {
    command["type"].as_u64().unwrap_or(SLASH)
}

/// The type of the option that an autocomplete's data asks about.
pub(super) fn focused_kind(data: &Value) -> Option<u64> {
    let of_option =
        |it: &Value| if it["focused"] == true { Some(kind(it)) } else { focused_kind(it) };
    list(&data["options"]).iter().find_map(of_option)
}

/// Whether the `granted` permissions meet a command's `default_member_permissions`.
fn may_use(command: &Value, granted: u64) -> bool {
    let Ok(required) = text(&command["default_member_permissions"]).parse::<u64>() else {
        return true;
    };
    granted & permissions::ADMINISTRATOR != 0 || (required != 0 && granted & required == required)
}

/// Whether a command's `contexts`, or else the older `dm_permission`, allow it in a server or a DM.
fn fits_context(command: &Value, in_dm: bool) -> bool {
    match command["contexts"].as_array().filter(|_| command["guild_id"].is_null()) {
        Some(contexts) => contexts.contains(&json!(u8::from(in_dm))),
        None => !in_dm || command["dm_permission"] != false,
    }
}

/// Whether Discord's client offers a command in a channel, to a member with these permissions.
pub(super) fn is_usable(command: &Value, place: &Channel, granted: u64) -> bool {
    let in_dm = place.guild().is_none();
    fits_context(command, in_dm) && (in_dm || may_use(command, granted))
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

/// Discord leaves out a field that is null, false or empty, unless its default is true.
fn drop_defaults(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_defaults),
        Value::Object(fields) => {
            let defaults = [Value::Null, json!(false), json!([]), json!({})];
            fields.retain(|name, value| {
                !defaults.contains(value) || (name == "dm_permission" && *value == false)
            });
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
            let known = known
                .iter()
                .find(|it| it["name"] == command["name"] && kind(it) == command_kind(command));
            creations += usize::from(known.is_none());
            command["id"] =
                known.map_or_else(|| wire::id(self.ids.next()), |old| old["id"].clone());
            let stored = json!({
                "type": command_kind(command), "application_id": wire::id(BOT),
                "version": wire::id(self.ids.next()), "nsfw": command["nsfw"] == true,
                "default_member_permissions": command["default_member_permissions"],
                "description": text(&command["description"]),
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
}
