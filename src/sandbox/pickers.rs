//! Selects of channels and of roles, which Discord fills itself.

use serde_json::{Value, json};

use super::message::{CHANNEL_SELECT, ROLE_SELECT};
use super::world::World;
use super::{Control, Id, Message, wire};

impl World {
    /// The `data` of the interaction, or why Discord's client would not send one.
    pub fn pick_data(
        &self,
        member: Id,
        message: &Message,
        custom_id: &str,
        ids: &[Id],
    ) -> Result<Value, String> {
        let select = message.selects().find(|it| it.custom_id == custom_id && !it.disabled);
        let select =
            select.ok_or_else(|| format!("No enabled select has the id {custom_id:?}."))?;
        if !select.value_counts().contains(&ids.len()) {
            return Err(format!("This select does not take {} values.", ids.len()));
        }
        let values: Value = ids.iter().copied().map(wire::id).collect();
        let mut data =
            json!({ "component_type": select.kind, "custom_id": custom_id, "values": values });
        let table = if select.kind == ROLE_SELECT { "roles" } else { "channels" };
        for &id in ids {
            let offered = self.offered(member, message.channel, select, id);
            data["resolved"][table][id.to_string()] =
                offered.ok_or_else(|| format!("This select does not offer {id}."))?;
        }
        Ok(data)
    }

    /// A role or a channel as `resolved` has it, if the select in `place` offers it to the member.
    fn offered(&self, member: Id, place: Id, select: &Control, id: Id) -> Option<Value> {
        let (guild, member) = (self.guild_of(place)?, self.members.get(&member)?);
        match select.kind {
            ROLE_SELECT if id == guild => Some(wire::everyone_role(guild)),
            ROLE_SELECT => self.role(id).filter(|role| role.guild == guild).map(wire::role),
            CHANNEL_SELECT => {
                let channel = self.channels.get(&id).filter(|it| it.guild() == Some(guild))?;
                let types = &select.channel_types;
                let fits = types.is_empty() || types.contains(&channel.kind.code());
                (fits && self.can_see(member, channel))
                    .then(|| self.partial_channel_json(channel, member))
            }
            _ => None,
        }
    }
}
