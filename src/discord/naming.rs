//! New boards that are to be edited once, to carry the names of players whom they did not notify.
//!
//! They are not in the outbox: if one is lost, the board's next update carries the names.

use std::time::Instant;

use tokio::sync::{Mutex, mpsc};

use super::message::Message;
use super::rest::InteractionToken;
use crate::club::{MemberId, MessageId, Revision, Table, TableId};
use crate::timing::TIMING;

/// It bounds memory. A board that finds the queue full goes without.
const MAX_QUEUED: usize = 512;

pub struct Unnamed {
    pub due: Instant,
    pub table: TableId,
    pub revision: Revision,
    pub message: MessageId,
    pub content: String,
    pub players: Vec<MemberId>,
    /// The one that posted it, whose edits do not count towards Discord's global limit.
    pub token: Option<InteractionToken>,
}

pub struct Naming {
    sender: mpsc::Sender<Unnamed>,
    receiver: Mutex<mpsc::Receiver<Unnamed>>,
}

impl Naming {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel(MAX_QUEUED);
        Self { sender, receiver: Mutex::new(receiver) }
    }

    pub fn note_posted(
        &self,
        table: &Table,
        (id, posted): (MessageId, &Message),
        token: Option<&InteractionToken>,
    ) {
        let lacks_names = posted.named.len() == 2 && posted.named != posted.pings;
        if lacks_names
            && table.started_at().is_some()
            // The outbox edits that one anyway, and its entry must stay until there is a thread.
            && !table.awaits_thread()
            && let Ok(room) = self.sender.try_reserve()
        {
            room.send(Unnamed {
                due: Instant::now() + TIMING.naming_delay.duration(),
                table: table.id,
                revision: table.revision,
                message: id,
                content: posted.content.clone(),
                players: posted.named.clone(),
                token: token.cloned(),
            });
        }
    }

    pub async fn next_due(&self) -> Option<Unnamed> {
        let next = self.receiver.lock().await.recv().await?;
        tokio::time::sleep_until(next.due.into()).await;
        Some(next)
    }
}
