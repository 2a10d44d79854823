//! The threads that draw.

use tokio::sync::Semaphore;

use crate::workers::{Workers, cores};

pub struct Painters {
    workers: Workers<()>,
    /// Lets the outbox's pictures into the queue one by one, so that members wait for one at most.
    unawaited: Semaphore,
}

impl Painters {
    pub fn new() -> Self {
        Self { workers: Workers::new(cores(), || ()), unawaited: Semaphore::new(1) }
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        self.workers.run(|()| work()).await
    }

    /// For a picture that is no answer, and so has no deadline.
    pub async fn run_unawaited<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let _turn = self.unawaited.acquire().await;
        self.run(work).await
    }
}
