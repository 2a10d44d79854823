//! The channel routes: posting, editing, reading and deleting with the bot's own permissions.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::draft::{Draft, plain};
use super::permissions::{
    ATTACH_FILES, EMBED_LINKS, READ_MESSAGE_HISTORY, SEND_MESSAGES, SEND_MESSAGES_IN_THREADS,
    VIEW_CHANNEL,
};
use super::refusal::Refusal;
use super::world::{Channel, World};
use super::{Id, Message};

const NONCE_LIFE: Duration = Duration::from_mins(3);

/// The messages posted under each nonce in the last few minutes.
#[derive(Default)]
pub(super) struct Nonces {
    posted: HashMap<String, Id>,
    by_age: VecDeque<(Instant, String)>,
}

impl Nonces {
    fn find(&mut self, nonce: &str) -> Option<Id> {
        while let Some((_, old)) = self.by_age.pop_front_if(|(at, _)| at.elapsed() > NONCE_LIFE) {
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
    pub fn visible_channel(&self, id: Id) -> Result<&Channel, Refusal> {
        let channel = self.channels.get(&id).ok_or(Refusal::UNKNOWN_CHANNEL)?;
        let visible = self.bot_permissions(channel) & VIEW_CHANNEL != 0;
        visible.then_some(channel).ok_or(Refusal::NO_ACCESS)
    }

    pub fn demand(&self, channel: &Channel, needs: u64) -> Result<(), Refusal> {
        (self.bot_permissions(channel) & needs == needs).then_some(()).ok_or(Refusal::NO_PERMISSION)
    }

    /// Files and embeds take a permission each.
    pub fn may_show(&self, channel: Id, draft: &Draft) -> Result<(), Refusal> {
        let channel = self.channels.get(&channel).ok_or(Refusal::UNKNOWN_CHANNEL)?;
        let files = if draft.uploads.is_empty() { 0 } else { ATTACH_FILES };
        self.demand(channel, files | if draft.has_embeds() { EMBED_LINKS } else { 0 })
    }

    pub fn create_message(&mut self, channel: Id, draft: Draft) -> Result<Arc<Message>, Refusal> {
        let place = self.visible_channel(channel)?;
        let in_thread = place.parent().is_some();
        self.demand(place, if in_thread { SEND_MESSAGES_IN_THREADS } else { SEND_MESSAGES })?;
        self.may_show(channel, &draft)?;
        let nonce = draft.nonce.as_ref().map(plain);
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

    /// Adds a new message. A public one wakes an archived thread, unless that is locked.
    pub fn publish(&mut self, message: Message) -> Result<Arc<Message>, Refusal> {
        let channel = self.channels.get_mut(&message.channel).ok_or(Refusal::UNKNOWN_CHANNEL)?;
        if message.visible_to.is_none() {
            if channel.locked {
                return Err(Refusal::LOCKED);
            }
            channel.archived = false;
        }
        Ok(self.store(message))
    }

    /// Edits a message, whichever route asked for it.
    pub fn rewrite(&mut self, id: Id, draft: Draft) -> Result<Arc<Message>, Refusal> {
        let old = self.messages.get(&id).ok_or(Refusal::UNKNOWN_MESSAGE)?;
        let archived = self.channels.get(&old.channel).is_some_and(|channel| channel.archived);
        if archived && old.visible_to.is_none() {
            return Err(Refusal::ARCHIVED);
        }
        let new = draft.edit(old, &mut self.ids)?;
        Ok(self.store(new))
    }

    /// Ephemeral messages do not exist for the channel routes.
    pub fn public_message(&self, channel: Id, id: Id) -> Result<&Arc<Message>, Refusal> {
        self.visible_channel(channel)?;
        let found = self.messages.get(&id);
        let found = found.filter(|found| found.channel == channel && found.visible_to.is_none());
        found.ok_or(Refusal::UNKNOWN_MESSAGE)
    }

    pub fn read_message(&self, channel: Id, id: Id) -> Result<Arc<Message>, Refusal> {
        self.demand(self.visible_channel(channel)?, READ_MESSAGE_HISTORY)?;
        self.public_message(channel, id).cloned()
    }

    pub fn edit_message(
        &mut self,
        channel: Id,
        id: Id,
        draft: Draft,
    ) -> Result<Arc<Message>, Refusal> {
        self.public_message(channel, id)?;
        self.may_show(channel, &draft)?;
        self.rewrite(id, draft)
    }

    pub fn delete_message(&mut self, channel: Id, id: Id) -> Result<(), Refusal> {
        self.public_message(channel, id)?;
        self.remove_message(id);
        Ok(())
    }
}
