//! Interactions in flight: their first response, and what their token may do afterwards.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::{oneshot, watch};

use super::draft::{COMPONENTS_V2, Draft, EPHEMERAL};
use super::error::ApiError;
use super::world::World;
use super::{Answer, Id, Message, Origin, Response, command_limits, limits, wire};

const TOKEN_PREFIX: &str = "interaction-token-";
const TOKEN_LIFETIME: Duration = Duration::from_mins(15);
const MAX_INTERACTIONS_WITHOUT_TRANSCRIPT: usize = 20_000;

/// One suggestion of an autocomplete.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    pub name: String,
    pub value: Value,
}

pub(super) enum Trigger {
    /// A user command has a `target`.
    Command {
        name: String,
        target: Option<Id>,
    },
    /// With the type of the option that is being completed.
    Autocomplete(u64),
    Component {
        message: Id,
    },
}

pub(super) struct Interaction {
    pub trigger: Trigger,
    pub member: Id,
    pub channel: Id,
    pub sent: Instant,
    pub expired: bool,
    /// An injected fault affected it, so a missing answer is no violation.
    pub hit_by_fault: bool,
    /// The message that `@original` names.
    pub original: Option<Id>,
    /// Taken by the first response.
    pub answer: Option<oneshot::Sender<Answer>>,
    /// The latest message that the token wrote; `None` after a deletion.
    pub follow_ups: watch::Sender<Option<Arc<Message>>>,
}

#[derive(Default)]
pub(super) struct Interactions {
    pub by_id: HashMap<Id, Interaction>,
    by_age: VecDeque<Id>,
}

pub(super) fn token(id: Id) -> String {
    format!("{TOKEN_PREFIX}{id}")
}

pub(super) fn id_in_token(token: &str) -> Option<Id> {
    token.strip_prefix(TOKEN_PREFIX)?.parse().ok()
}

#[derive(Deserialize)]
pub(super) struct Callback {
    #[serde(rename = "type")]
    pub kind: u8,
    pub data: Option<Draft>,
}

impl World {
    pub fn open_interaction(&mut self, id: Id, interaction: Interaction) {
        let limit = if self.config.keep_transcript {
            usize::MAX
        } else {
            MAX_INTERACTIONS_WITHOUT_TRANSCRIPT
        };
        let Interactions { by_id, by_age } = &mut self.interactions;
        by_id.insert(id, interaction);
        by_age.push_back(id);
        // Evicting at most one for each insertion bounds both the work and the memory.
        let stale = |id: &mut Id| {
            by_id.len() > limit
                || by_id.get(id).is_none_or(|old| old.sent.elapsed() > TOKEN_LIFETIME)
        };
        let Some(old) = by_age.pop_front_if(stale) else { return };
        let reply = by_id.remove(&old).and_then(|old| self.messages.get(&old.original?));
        let disposable = reply.filter(|reply| reply.visible_to.is_some() || reply.rows.is_empty());
        if let Some(reply) = disposable.filter(|_| !self.config.keep_transcript) {
            self.remove_message(reply.id);
        }
        self.buckets.forget_webhook(old);
    }

    /// Handles the first response. A rejected one leaves the interaction open.
    pub fn respond(&mut self, id: Id, kind: u8, draft: Draft) -> Result<Answer, ApiError> {
        let interaction = self.interactions.by_id.get(&id).ok_or(ApiError::UNKNOWN_INTERACTION)?;
        if interaction.answer.is_none() {
            return Err(ApiError::ACKNOWLEDGED);
        }
        let bytes: usize = draft.uploads.iter().map(|upload| upload.size).sum();
        let upload =
            self.upload_rate.and_then(|rate| Duration::from_secs(bytes as u64).checked_div(rate));
        let elapsed = interaction.sent.elapsed() + upload.unwrap_or_default();
        if interaction.expired || elapsed > self.config.deadline {
            return Err(ApiError::UNKNOWN_INTERACTION);
        }
        let mut answer =
            Answer::new(id, Response::Unanswered, elapsed, interaction.follow_ups.subscribe());
        let mut original = None;
        match (kind, &interaction.trigger) {
            (4, Trigger::Command { .. } | Trigger::Component { .. }) => {
                answer.response = Response::Message;
                answer.message = Some(self.reply(id, draft)?);
            }
            (5, Trigger::Command { .. } | Trigger::Component { .. }) => {
                limits::require(draft.flags & COMPONENTS_V2 == 0, "a deferral has the V2 flag")?;
                let placeholder = Message { loading: true, ..self.blank_reply(id, &draft)? };
                answer.response = Response::Deferred;
                answer.message = Some(self.publish(placeholder)?);
            }
            (6, &Trigger::Component { message }) => {
                answer.response = Response::DeferredUpdate;
                original = Some(message);
            }
            (7, &Trigger::Component { message }) => {
                answer.response = Response::Update;
                answer.message = Some(self.apply_edit(message, draft)?);
            }
            (8, &Trigger::Autocomplete(option)) => {
                command_limits::suggestions(&draft.choices, option)?;
                answer.response = Response::Choices;
                answer.choices = draft.choices;
            }
            _ => return Err(ApiError::limit(format!("response type {kind} does not fit here"))),
        }
        if let Some(interaction) = self.interactions.by_id.get_mut(&id) {
            interaction.original = original.or(answer.message.as_ref().map(|message| message.id));
            if let Some(waiting) = interaction.answer.take() {
                // The member may have stopped waiting.
                let _ = waiting.send(answer.clone());
            }
        }
        Ok(answer)
    }

    /// What a callback returns when asked `with_response`.
    pub fn callback_json(&self, kind: u8, answer: &Answer) -> Value {
        let interaction = self.interactions.by_id.get(&answer.interaction);
        let mut body = json!({
            "interaction": {
                "id": wire::id(answer.interaction),
                "type": interaction.map(|interaction| interaction.trigger.code()),
            },
        });
        if let Some(message) = &answer.message {
            body["interaction"]["response_message_id"] = wire::id(message.id);
            body["interaction"]["response_message_loading"] = json!(message.loading);
            body["interaction"]["response_message_ephemeral"] = json!(answer.is_private());
            // Discord documents the message for types 4 and 7 only.
            if !message.loading {
                body["resource"] = json!({ "type": kind, "message": self.message_json(message) });
            }
        }
        body
    }

    fn blank_reply(&mut self, id: Id, draft: &Draft) -> Result<Message, ApiError> {
        let interaction = self.interactions.by_id.get(&id).ok_or(ApiError::UNKNOWN_INTERACTION)?;
        let invoked_by = match &interaction.trigger {
            Trigger::Command { name, .. } if interaction.answer.is_some() => {
                Some((interaction.member, name.clone()))
            }
            _ => None,
        };
        let (tapped, target) = match interaction.trigger {
            Trigger::Component { message } => (Some(message), None),
            Trigger::Command { target, .. } => (None, target),
            Trigger::Autocomplete(_) => (None, None),
        };
        Ok(Message {
            origin: Some(Origin { interaction: id, member: interaction.member, tapped, target }),
            id: self.ids.next(),
            channel: interaction.channel,
            visible_to: (draft.flags & EPHEMERAL != 0).then_some(interaction.member),
            invoked_by,
            ..Message::default()
        })
    }

    fn reply(&mut self, id: Id, draft: Draft) -> Result<Arc<Message>, ApiError> {
        let blank = self.blank_reply(id, &draft)?;
        let message = draft.post(&blank, &["users"], &mut self.ids)?;
        self.publish(message)
    }

    /// An interaction whose token works as a webhook.
    fn webhook(&self, id: Id) -> Result<&Interaction, ApiError> {
        let interaction = self.interactions.by_id.get(&id).ok_or(ApiError::BAD_WEBHOOK_TOKEN)?;
        if interaction.expired || interaction.sent.elapsed() > TOKEN_LIFETIME {
            return Err(ApiError::BAD_WEBHOOK_TOKEN);
        }
        interaction.answer.is_none().then_some(interaction).ok_or(ApiError::UNKNOWN_WEBHOOK)
    }

    /// The message that a webhook route names; `None` is `@original`.
    pub fn read_reply(&self, id: Id, target: Option<Id>) -> Result<Arc<Message>, ApiError> {
        let interaction = self.webhook(id)?;
        let found = target.or(interaction.original).and_then(|id| self.messages.get(&id));
        let found = found.filter(|message| message.channel == interaction.channel);
        found.cloned().ok_or(ApiError::UNKNOWN_MESSAGE)
    }

    pub fn follow_up(&mut self, id: Id, draft: Draft) -> Result<Arc<Message>, ApiError> {
        // The first follow-up after a deferral only fills the placeholder.
        if self.read_reply(id, None).is_ok_and(|original| original.loading) {
            return self.edit_reply(id, None, draft);
        }
        let channel = self.webhook(id)?.channel;
        if draft.flags & EPHEMERAL == 0 {
            self.require_content_permissions(channel, &draft)?;
        }
        let message = self.reply(id, draft)?;
        self.webhook(id)?.follow_ups.send_replace(Some(Arc::clone(&message)));
        Ok(message)
    }

    pub fn edit_reply(
        &mut self,
        id: Id,
        target: Option<Id>,
        draft: Draft,
    ) -> Result<Arc<Message>, ApiError> {
        let old = self.read_reply(id, target)?;
        if old.visible_to.is_none() {
            self.require_content_permissions(old.channel, &draft)?;
        }
        let message = self.apply_edit(old.id, draft)?;
        self.webhook(id)?.follow_ups.send_replace(Some(Arc::clone(&message)));
        Ok(message)
    }

    pub fn delete_reply(&mut self, id: Id, target: Option<Id>) -> Result<(), ApiError> {
        let old = self.read_reply(id, target)?;
        self.remove_message(old.id);
        self.webhook(id)?.follow_ups.send_replace(None);
        Ok(())
    }
}

impl Trigger {
    /// Discord's number for this type of interaction.
    pub fn code(&self) -> u8 {
        match self {
            Self::Command { .. } => 2,
            Self::Component { .. } => 3,
            Self::Autocomplete(_) => 4,
        }
    }
}
