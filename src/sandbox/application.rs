//! What the application's owner can change outside the bot.

use serde_json::{Value, json};

use super::commands::ENTRY_POINT;
use super::{Id, StandIn};

impl StandIn {
    /// Gives the application its Entry Point command, which no bulk update may leave out.
    pub fn enable_activities(&self) {
        let mut commands = self.commands(None);
        commands.push(json!({
            "name": "launch", "description": "", "type": ENTRY_POINT, "handler": 2,
            "contexts": [0, 1, 2], "integration_types": [0, 1],
        }));
        self.set_commands(None, commands);
    }

    /// With an Interactions Endpoint URL the gateway carries no interactions. Nothing is sent to it.
    pub fn set_interactions_endpoint(&self, url: Option<&str>) {
        self.world().interactions_endpoint = url.map(str::to_owned);
    }

    /// Replaces a server's commands, or the global ones, as another run of the bot might have.
    pub fn set_commands(&self, guild: Option<Id>, commands: Vec<Value>) {
        self.change(|world| world.register(guild, commands)).expect("valid commands");
    }
}
