//! How what a member types or picks becomes the data of a command's interaction.

use serde_json::{Value, json};

use super::commands::{GROUP, INTEGER, SLASH, USER_COMMAND, is_usable, kind, list, text};
use super::draft::unquoted;
use super::world::{Channel, World};
use super::{Id, limits, wire};

/// The other types of option.
const STRING: u64 = 3;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const CHANNEL: u64 = 7;
const NUMBER: u64 = 10;
const ATTACHMENT: u64 = 11;

/// A command as a member typed it.
pub(super) struct CommandInput<'a> {
    /// Such as `variant set`.
    pub path: &'a str,
    pub options: &'a [(&'a str, &'a str)],
    /// The option being completed, if this is an autocomplete.
    pub focused: Option<&'a str>,
}

/// The fields of `data` that name its command.
fn identity(command: &Value) -> Value {
    let mut data = json!({ "id": command["id"], "name": command["name"], "type": command["type"] });
    if let Some(guild) = command.get("guild_id") {
        data["guild_id"] = guild.clone();
    }
    data
}

impl World {
    fn usable_command(
        &self,
        wanted: u64,
        name: &str,
        place: &Channel,
        granted: Option<u64>,
    ) -> Result<&Value, String> {
        let shown = if wanted == SLASH { format!("/{name}") } else { name.into() };
        let mut offered = self.commands.offered(place.guild());
        let command = offered.find(|it| kind(it) == wanted && it["name"] == name);
        let command = command.ok_or_else(|| format!("There is no command {shown}."))?;
        if granted.is_some_and(|granted| !is_usable(command, place, granted)) {
            return Err(format!("This member may not use {shown} here."));
        }
        Ok(command)
    }

    /// As [`Self::command_data`], for a command in the context menu of `target`.
    pub fn user_command_data(
        &self,
        name: &str,
        target: Id,
        place: &Channel,
        granted: Option<u64>,
    ) -> Result<Value, String> {
        let mut data = identity(self.usable_command(USER_COMMAND, name, place, granted)?);
        let target = self.members.get(&target).ok_or("There is no such member.")?;
        data["target_id"] = wire::id(target.id);
        self.resolve_member(target, place, &mut data["resolved"]);
        Ok(data)
    }

    /// The `data` of the interaction, or why Discord's client would not send one. `granted` is the
    /// member's permissions, or `None` to skip the checks of those and of the place.
    pub fn command_data(
        &self,
        typed: &CommandInput,
        place: &Channel,
        granted: Option<u64>,
    ) -> Result<Value, String> {
        let unknown = || format!("There is no command /{}.", typed.path);
        let mut words = typed.path.trim_start_matches('/').split_whitespace();
        let name = words.next().ok_or_else(unknown)?;
        let command = self.usable_command(SLASH, name, place, granted)?;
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
        let mut options = self.options(typed, declared, place, &mut resolved)?;
        for level in nesting.into_iter().rev() {
            options =
                vec![json!({ "name": level["name"], "type": level["type"], "options": options })];
        }
        let given = json!({ "options": options, "resolved": resolved });
        let mut data = wire::merged(identity(command), given);
        let unset = [json!([]), json!({})];
        data.as_object_mut()
            .into_iter()
            .for_each(|it| it.retain(|_, value| !unset.contains(value)));
        Ok(data)
    }

    fn options(
        &self,
        typed: &CommandInput,
        declared: &[Value],
        place: &Channel,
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
            } else if let Some(value) = self.value(option, input, place, resolved) {
                options.push(json!({ "name": name, "type": kind, "value": value }));
            } else if typed.focused.is_none() {
                return Err(format!("The option {name} cannot be {input:?}."));
            }
        }
        Ok(options)
    }

    fn value(
        &self,
        option: &Value,
        input: &str,
        place: &Channel,
        resolved: &mut Value,
    ) -> Option<Value> {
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
                self.resolve_member(member, place, resolved);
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
