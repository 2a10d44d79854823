//! The tokens of the answers that show a board on which the computer is to move.
//!
//! Editing such an answer shows the reply without counting towards Discord's global limit or the
//! channel's. Tokens are never stored, so after a restart the message is edited the usual way.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::rest::InteractionToken;
use crate::club::MessageId;

/// Longer than the computer's longest turn, and far within a token's 15 minutes.
const KEPT_FOR: Duration = Duration::from_mins(1);

#[derive(Default)]
pub struct AnswerTokens(Mutex<HashMap<MessageId, InteractionToken>>);

fn is_fresh(token: &InteractionToken) -> bool {
    token.arrived.elapsed() < KEPT_FOR
}

impl AnswerTokens {
    pub fn keep(&self, message: MessageId, token: &InteractionToken) {
        let mut kept = self.kept();
        if kept.len() == kept.capacity() {
            kept.retain(|_, token| is_fresh(token));
        }
        kept.insert(message, token.clone());
    }

    /// Removes the token. Callers put it back only after a successful request, because Discord
    /// bans an IP address that sends too many invalid ones.
    pub fn take(&self, message: MessageId) -> Option<InteractionToken> {
        self.kept().remove(&message).filter(is_fresh)
    }

    fn kept(&self) -> MutexGuard<'_, HashMap<MessageId, InteractionToken>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
