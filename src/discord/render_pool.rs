//! The threads that draw.

use tokio::sync::Semaphore;

use crate::workers::{Workers, cores};

pub struct RenderPool {
    workers: Workers<()>,
    /// Queues the outbox's pictures one at a time, so that an answer waits behind one at most.
    background: Semaphore,
}

impl RenderPool {
    pub fn new() -> Self {
        Self { workers: Workers::new(cores(), || ()), background: Semaphore::new(1) }
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        self.workers.run(|()| work()).await
    }

    /// For a picture that is not part of an answer, and so has no deadline.
    pub async fn run_in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let _permit = self.background.acquire().await;
        self.run(work).await
    }
}
