//! What a member gets back from an interaction.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use super::{Id, Message, Suggestion, TimedOut};

/// The kind of first response.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// Type 4: a new message.
    Message,
    /// Type 5: a placeholder, to be filled later.
    Deferred,
    /// Type 6: an acknowledgement; the control's own message may change later.
    DeferredUpdate,
    /// Type 7: the control's own message changed.
    Update,
    /// Type 8: suggestions.
    Choices,
    /// The deadline passed.
    Unanswered,
    /// Discord's client would not have sent it, for the reason given.
    NotSent(String),
}

#[derive(Clone)]
pub struct Answer {
    pub interaction: Id,
    pub response: Response,
    /// The message that the response posted or updated, as it was then.
    pub message: Option<Arc<Message>>,
    pub choices: Vec<Suggestion>,
    /// The time from the dispatch to the response's arrival.
    pub elapsed: Duration,
    follow_ups: FollowUps,
}

type FollowUps = watch::Receiver<Option<Arc<Message>>>;

impl Answer {
    pub(super) fn new(
        interaction: Id,
        response: Response,
        elapsed: Duration,
        follow_ups: FollowUps,
    ) -> Self {
        Self { interaction, response, message: None, choices: Vec::new(), elapsed, follow_ups }
    }

    pub(super) fn missing(interaction: Id, response: Response, elapsed: Duration) -> Self {
        Self::new(interaction, response, elapsed, watch::channel(None).1)
    }

    pub(super) fn not_sent(reason: impl Into<String>) -> Self {
        Self::missing(0, Response::NotSent(reason.into()), Duration::ZERO)
    }

    /// Whether its message is ephemeral.
    pub fn is_private(&self) -> bool {
        self.message.as_ref().is_some_and(|message| message.visible_to.is_some())
    }

    /// Its message's [text](Message::text), if it has one.
    pub fn text(&self) -> String {
        self.message.as_deref().map(Message::text).unwrap_or_default()
    }

    /// Waits until the interaction's token has been used, and returns the latest message that it
    /// edited or posted, or `None` if it deleted one.
    pub async fn follow_up(&self, timeout: Duration) -> Result<Option<Arc<Message>>, TimedOut> {
        let mut follow_ups = self.follow_ups.clone();
        match tokio::time::timeout(timeout, follow_ups.changed()).await {
            Ok(Ok(())) => Ok(follow_ups.borrow().clone()),
            _ => Err(TimedOut),
        }
    }

    /// The response's message, or after a deferral its [follow-up](Self::follow_up).
    pub async fn settled(&self, timeout: Duration) -> Result<Option<Arc<Message>>, TimedOut> {
        match self.response {
            Response::Deferred | Response::DeferredUpdate => self.follow_up(timeout).await,
            _ => Ok(self.message.clone()),
        }
    }
}

impl std::fmt::Debug for Answer {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { response, elapsed, message, choices, .. } = self;
        write!(out, "{response:?} after {elapsed:?}: {message:?} {choices:?}")
    }
}
