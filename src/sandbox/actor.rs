//! A member in a channel, who runs commands and uses controls.

use std::time::Instant;

use serde_json::{Value, json};
use tokio::sync::{oneshot, watch};

use super::command_input::CommandInput;
use super::commands::focused_kind;
use super::gateway::Delivery;
use super::interactions::{self, Interaction, Trigger};
use super::message::{BUTTON, SELECT};
use super::world::{Channel, Install, World};
use super::{Answer, BOT, Id, Message, Response, StandIn, Violation, ViolationKind, limits, wire};

/// Makes a command's `data` for a channel, given the member's permissions if they are to count.
type CommandData<'a> = dyn Fn(&World, &Channel, Option<u64>) -> Result<Value, String> + 'a;

/// Each action resolves with the bot's first response, or at the deadline.
#[derive(Clone)]
pub struct Actor {
    pub member: Id,
    pub channel: Id,
    stand_in: StandIn,
    locale: String,
    all_commands: bool,
    /// Fields that replace those of each interaction.
    overrides: Value,
}

impl Actor {
    pub(super) fn new(stand_in: StandIn, member: Id, channel: Id) -> Self {
        Self {
            member,
            channel,
            stand_in,
            locale: "en-US".into(),
            all_commands: false,
            overrides: Value::Null,
        }
    }

    /// The same member, with their client in another language.
    #[must_use]
    pub fn with_locale(&self, locale: &str) -> Self {
        Self { locale: locale.into(), ..self.clone() }
    }

    /// The same member, allowed every command whatever its permissions and `contexts`.
    #[must_use]
    pub fn with_all_commands(&self) -> Self {
        Self { all_commands: true, ..self.clone() }
    }

    /// The same member, with these fields in each interaction, as a later Discord might send them.
    #[must_use]
    pub fn with_fields(&self, overrides: Value) -> Self {
        Self { overrides, ..self.clone() }
    }

    /// Runs a command such as `variant set`. Options are text: a choice's name, the id of a
    /// member or of an [upload](StandIn::upload), `true`, `42`.
    pub async fn command(&self, path: &str, options: &[(&str, &str)]) -> Answer {
        self.send_command(&CommandInput { path, options, focused: None }).await
    }

    /// Asks for suggestions for the option `focused`, whose text so far may be among `options`.
    pub async fn autocomplete(
        &self,
        path: &str,
        options: &[(&str, &str)],
        focused: &str,
    ) -> Answer {
        self.send_command(&CommandInput { path, options, focused: Some(focused) }).await
    }

    /// Runs a command from the context menu of the member `target`.
    pub async fn user_command(&self, name: &str, target: Id) -> Answer {
        let event = self.command_event(&|world, place, granted| {
            world.user_command_data(name, target, place, granted)
        });
        let trigger = Trigger::Command { name: name.into(), target: Some(target) };
        self.send(trigger, self.channel, event, name).await
    }

    /// Presses a button. The message may be stale, and the id forged.
    pub async fn press(&self, message: &Message, custom_id: &str) -> Answer {
        self.send_component(message, json!({ "component_type": BUTTON, "custom_id": custom_id }))
            .await
    }

    /// Picks from a select. The message may be stale, and the id and value forged.
    pub async fn select(&self, message: &Message, custom_id: &str, value: &str) -> Answer {
        let data = json!({ "component_type": SELECT, "custom_id": custom_id, "values": [value] });
        self.send_component(message, data).await
    }

    /// Picks channels or roles from a select that offers them. No ids clears a select of any kind.
    pub async fn pick(&self, message: &Message, custom_id: &str, ids: &[Id]) -> Answer {
        let data = self.stand_in.world().pick_data(self.member, message, custom_id, ids);
        match data {
            Ok(data) => self.send_component(message, data).await,
            Err(reason) => Answer::not_sent(reason),
        }
    }

    /// Uses the enabled button or option that has exactly this label.
    pub async fn tap(&self, message: &Message, label: &str) -> Answer {
        if let Some(button) = message.button(label).filter(|button| !button.disabled) {
            return self.press(message, &button.custom_id).await;
        }
        match message.options().find(|(select, option)| !select.disabled && option.label == label) {
            Some((select, option)) => self.select(message, &select.custom_id, &option.value).await,
            None => Answer::not_sent(format!("No control is labelled {label:?}.")),
        }
    }

    async fn send_command(&self, input: &CommandInput<'_>) -> Answer {
        let event =
            self.command_event(&|world, place, granted| world.command_data(input, place, granted));
        let focused = event.as_ref().ok().and_then(|event| focused_kind(&event["data"]));
        let command = || Trigger::Command { name: input.path.into(), target: None };
        let trigger = focused.map_or_else(command, Trigger::Autocomplete);
        self.send(trigger, self.channel, event, input.path).await
    }

    fn command_event(&self, data: &CommandData) -> Result<Value, String> {
        let world = self.stand_in.world();
        let place = world.channels.get(&self.channel).ok_or("There is no such channel.")?;
        if place.archived {
            return Err("The thread is archived.".into());
        }
        let member = world.members.get(&self.member).filter(|_| !self.all_commands);
        let data = data(&world, place, member.map(|member| member.permissions))?;
        self.event(&world, self.channel, data)
    }

    async fn send_component(&self, message: &Message, data: Value) -> Answer {
        let name = super::draft::unquoted(&data["custom_id"]);
        let event = {
            let world = self.stand_in.world();
            self.event(&world, message.channel, data).map(|mut event| {
                event["message"] = world.message_json(message);
                event
            })
        };
        self.send(Trigger::Component { message: message.id }, message.channel, event, &name).await
    }

    /// The fields that every type of interaction has.
    fn event(&self, world: &World, channel: Id, data: Value) -> Result<Value, String> {
        let channel = world.channels.get(&channel).ok_or("There is no such channel.")?;
        let member = world.members.get(&self.member).ok_or("There is no such member.")?;
        if !world.can_see(member, channel) {
            return Err("This member cannot see the channel.".into());
        }
        let mut event = json!({
            "application_id": wire::id(BOT), "version": 1, "locale": self.locale,
            "channel_id": wire::id(channel.id), "entitlements": [],
            "app_permissions": world.app_permissions(channel).to_string(),
            "authorizing_integration_owners": world.owners_json(channel.id),
            "attachment_size_limit": limits::MAX_FILE_BYTES,
            "context": u8::from(channel.guild().is_none()),
        });
        event["data"] = data;
        event["channel"] = world.partial_channel_json(channel, member);
        match channel.guild() {
            Some(guild) if world.install(guild) == Install::Removed => {
                return Err("The bot is not here.".into());
            }
            Some(guild) => {
                event["guild_id"] = wire::id(guild);
                let locale = world.guilds.get(&guild).map(|guild| &guild.locale);
                event["guild"] = json!({ "id": wire::id(guild), "locale": locale, "features": [] });
                event["guild_locale"] = json!(locale);
                event["member"] = world.member_json(member, guild, Some(channel));
            }
            None => event["user"] = wire::user(member),
        }
        if world.interactions_endpoint.is_some() {
            return Err("It went to the Interactions Endpoint URL.".into());
        }
        Ok(wire::merged(event, self.overrides.clone()))
    }

    async fn send(
        &self,
        trigger: Trigger,
        channel: Id,
        event: Result<Value, String>,
        name: &str,
    ) -> Answer {
        let event = match event {
            Ok(event) => event,
            Err(reason) => return Answer::not_sent(reason),
        };
        let (answer, mut answered) = oneshot::channel();
        let interaction = Interaction {
            trigger,
            member: self.member,
            channel,
            sent: Instant::now(),
            expired: false,
            hit_by_fault: false,
            original: None,
            answer: Some(answer),
            follow_ups: watch::Sender::new(None),
        };
        let (id, delivery) = dispatch(&mut self.stand_in.world(), interaction, event);
        let deadline = self.stand_in.world().config.deadline;
        if let Ok(Ok(answer)) = tokio::time::timeout(deadline, &mut answered).await {
            return answer;
        }
        self.stand_in.change(|world| {
            // The response may have come in while this waited for the lock.
            answered.try_recv().unwrap_or_else(|_| {
                let hit_by_fault =
                    world.interactions.by_id.get(&id).is_none_or(|it| it.hit_by_fault);
                if !hit_by_fault && world.gateway.stayed_connected(delivery) {
                    let detail = format!("no answer to {name:?} within {deadline:?}");
                    world.record_violation(Violation { kind: ViolationKind::Deadline, detail });
                }
                Answer::missing(id, Response::Unanswered, deadline)
            })
        })
    }
}

fn dispatch(world: &mut World, interaction: Interaction, mut event: Value) -> (Id, Delivery) {
    let id = world.ids.next();
    event["id"] = wire::id(id);
    event["token"] = json!(interactions::token(id));
    event["type"] = json!(interaction.trigger.code());
    let guild = world.guild_of(interaction.channel);
    world.open_interaction(id, interaction);
    (id, world.gateway.dispatch_interaction(guild, id, &event))
}
