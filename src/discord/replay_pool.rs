//! The threads and the memory for replays, which must never hold up a board.

use std::sync::Arc;

use bytes::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::message::MAX_FILE_BYTES;
use crate::club::{Lane, MemberId, Ticket};
use crate::render::{Look, game_gif};
use crate::rules::Game;
use crate::words::Phrase;
use crate::workers::{Workers, lower_priority};

/// For the GIF being drawn and those not yet sent: the largest, and many small ones beside it.
const GIF_MEMORY: usize = MAX_FILE_BYTES + (4 << 20);

/// A lane with one thread of low priority.
pub struct Queue {
    lane: Lane,
    thread: Workers<()>,
}

pub struct ReplayPool {
    /// For uploads and GIFs, which can take seconds.
    pub slow: Queue,
    /// For taps that step through a game or turn a page, so that they wait for no GIF.
    pub quick: Queue,
    gif_memory: Arc<Semaphore>,
}

/// A GIF, which gives back its share of the memory when it is dropped.
struct Gif {
    bytes: Vec<u8>,
    _share: Option<OwnedSemaphorePermit>,
}

impl AsRef<[u8]> for Gif {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Queue {
    /// More than one, so that a slow download does not leave the thread idle.
    const AT_ONCE: usize = 4;
    const MAX_MEMBERS: usize = 64;

    fn new() -> Self {
        let lane = Lane::new(Self::AT_ONCE, Self::MAX_MEMBERS);
        Self { lane, thread: Workers::new(1, lower_priority) }
    }

    /// Call it before loading anything, so that a member who waits or is refused costs nothing.
    pub async fn enter(&self, member: MemberId) -> Result<Ticket, Phrase> {
        self.lane.enter(member).await
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        self.thread.run(|()| work()).await
    }
}

impl ReplayPool {
    pub fn new() -> Self {
        let gif_memory = Arc::new(Semaphore::new(GIF_MEMORY));
        Self { slow: Queue::new(), quick: Queue::new(), gif_memory }
    }

    /// Waits until there is room for the largest GIF, so that none pile up while Discord is slow.
    pub async fn gif(&self, game: Game, look: Look) -> Bytes {
        let room = Arc::clone(&self.gif_memory).acquire_many_owned(MAX_FILE_BYTES as u32).await;
        let bytes = self.slow.run(move || game_gif(&game, look, MAX_FILE_BYTES)).await;
        let share = room.ok().and_then(|mut room| room.split(bytes.len()));
        Bytes::from_owner(Gif { bytes, _share: share })
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;
    use crate::rules::GameKind;

    fn game() -> Game {
        Game::new(GameKind::default().default_rules())
    }

    #[tokio::test]
    async fn a_gif_counts_against_the_memory_until_its_last_copy_is_dropped() {
        let pool = ReplayPool::new();
        let gif = pool.gif(game(), Look::default()).await;
        let copy = gif.clone();
        drop(gif);
        assert_eq!(pool.gif_memory.available_permits(), GIF_MEMORY - copy.len());

        let spare = GIF_MEMORY - MAX_FILE_BYTES;
        let _unsent = pool.gif_memory.acquire_many(spare as u32).await.unwrap();
        let mut next = pin!(pool.gif(game(), Look::default()));
        assert!(next.as_mut().now_or_never().is_none());
        // The thread takes jobs in order, so a GIF that it had been given would be done by now.
        pool.slow.run(|| ()).await;
        assert!(next.as_mut().now_or_never().is_none());
        drop(copy);
        assert!(next.await.starts_with(b"GIF89a"));
    }

    #[tokio::test]
    async fn a_step_does_not_wait_for_a_gif() {
        let (pool, (finish, finished)) = (ReplayPool::new(), mpsc::channel());
        let _ticket = pool.slow.enter(MemberId(1)).await.unwrap();
        let mut drawing = pin!(pool.slow.run(move || finished.recv()));
        assert!(drawing.as_mut().now_or_never().is_none());

        let _ticket = pool.quick.enter(MemberId(1)).await.unwrap();
        pool.quick.run(move || finish.send(())).await.unwrap();
        drawing.await.unwrap();
    }
}
