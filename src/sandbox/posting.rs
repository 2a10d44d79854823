//! The channel routes: posting, editing, reading and deleting with the bot's own permissions.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::draft::{Draft, unquoted};
use super::error::ApiError;
use super::permissions::{
    ATTACH_FILES, EMBED_LINKS, READ_MESSAGE_HISTORY, SEND_MESSAGES, SEND_MESSAGES_IN_THREADS,
    VIEW_CHANNEL,
};
use super::world::{Channel, World};
use super::{Id, Message};

const NONCE_LIFETIME: Duration = Duration::from_mins(3);

/// The messages posted under each nonce in the last few minutes.
#[derive(Default)]
pub(super) struct Nonces {
    posted: HashMap<String, Id>,
    by_age: VecDeque<(Instant, String)>,
}

impl Nonces {
    fn find(&mut self, nonce: &str) -> Option<Id> {
        while let Some((_, old)) = self.by_age.pop_front_if(|(at, _)| at.elapsed() > NONCE_LIFETIME)
        {
            self.posted.remove(&old);
        }
        self.posted.get(nonce).copied()
    }

    fn remember(&mut self, nonce: String, message: Id) {
        self.by_age.push_back((Instant::now(), nonce.clone()));
        self.posted.insert(nonce, message);
    }
}

impl World {
    pub fn visible_channel(&self, id: Id) -> Result<&Channel, ApiError> {
        let channel = self.channels.get(&id).ok_or(ApiError::UNKNOWN_CHANNEL)?;
        let visible = self.bot_permissions(channel) & VIEW_CHANNEL != 0;
        visible.then_some(channel).ok_or(ApiError::NO_ACCESS)
    }

    pub fn require_permissions(&self, channel: &Channel, required: u64) -> Result<(), ApiError> {
        let granted = match channel.guild() {
            Some(_) => self.app_permissions(channel),
            None => self.bot_permissions(channel),
        };
        (granted & required == required).then_some(()).ok_or(ApiError::NO_PERMISSION)
    }

    /// Files and embeds each need a permission.
    pub fn require_content_permissions(&self, channel: Id, draft: &Draft) -> Result<(), ApiError> {
        let channel = self.channels.get(&channel).ok_or(ApiError::UNKNOWN_CHANNEL)?;
        let files = if draft.uploads.is_empty() { 0 } else { ATTACH_FILES };
        self.require_permissions(channel, files | if draft.has_embeds() { EMBED_LINKS } else { 0 })
    }

    pub fn create_message(&mut self, channel: Id, draft: Draft) -> Result<Arc<Message>, ApiError> {
        let target = self.visible_channel(channel)?;
        let in_thread = target.parent().is_some();
        self.require_permissions(
            target,
            if in_thread { SEND_MESSAGES_IN_THREADS } else { SEND_MESSAGES },
        )?;
        self.require_content_permissions(channel, &draft)?;
        let nonce = draft.nonce.as_ref().map(unquoted);
        let earlier = nonce.as_ref().and_then(|nonce| self.nonces.find(nonce));
        if draft.enforce_nonce
            && let Some(message) = earlier.and_then(|id| self.messages.get(&id))
        {
            return Ok(Arc::clone(message));
        }
        let blank = Message { id: self.ids.next(), channel, ..Message::default() };
        let message = draft.post(&blank, &["users", "roles", "everyone"], &mut self.ids)?;
        let message = self.publish(message)?;
        if let Some(nonce) = nonce {
            self.nonces.remember(nonce, message.id);
        }
        Ok(message)
    }

    /// Adds a new message. A public one unarchives its thread, unless that is locked.
    pub fn publish(&mut self, mut message: Message) -> Result<Arc<Message>, ApiError> {
        self.check_emojis(&message)?;
        let place = self.channels.get(&message.channel);
        message.pinged_roles.retain(|&role| place.is_some_and(|place| self.can_ping(role, place)));
        let channel = self.channels.get_mut(&message.channel).ok_or(ApiError::UNKNOWN_CHANNEL)?;
        if message.visible_to.is_none() {
            if channel.locked {
                return Err(ApiError::LOCKED);
            }
            channel.archived = false;
        }
        Ok(self.store(message))
    }

    /// Edits a message, whichever route asked for it.
    pub fn apply_edit(&mut self, id: Id, draft: Draft) -> Result<Arc<Message>, ApiError> {
        let old = self.messages.get(&id).ok_or(ApiError::UNKNOWN_MESSAGE)?;
        let archived = self.channels.get(&old.channel).is_some_and(|channel| channel.archived);
        if archived && old.visible_to.is_none() {
            return Err(ApiError::ARCHIVED);
        }
        if self.out_of_edits.contains(&id) {
            return Err(ApiError::OUT_OF_EDITS);
        }
        let new = draft.edit(old, &mut self.ids)?;
        self.check_emojis(&new)?;
        Ok(self.store(new))
    }

    /// Ephemeral messages do not exist for the channel routes.
    pub fn public_message(&self, channel: Id, id: Id) -> Result<&Arc<Message>, ApiError> {
        self.visible_channel(channel)?;
        let found = self.messages.get(&id);
        let found = found.filter(|found| found.channel == channel && found.visible_to.is_none());
        found.ok_or(ApiError::UNKNOWN_MESSAGE)
    }

    pub fn read_message(&self, channel: Id, id: Id) -> Result<Arc<Message>, ApiError> {
        self.require_permissions(self.visible_channel(channel)?, READ_MESSAGE_HISTORY)?;
        self.public_message(channel, id).cloned()
    }

    pub fn edit_message(
        &mut self,
        channel: Id,
        id: Id,
        draft: Draft,
    ) -> Result<Arc<Message>, ApiError> {
        self.public_message(channel, id)?;
        self.require_content_permissions(channel, &draft)?;
        self.apply_edit(id, draft)
    }

    pub fn delete_message(&mut self, channel: Id, id: Id) -> Result<(), ApiError> {
        self.public_message(channel, id)?;
        self.remove_message(id);
        Ok(())
    }
}
