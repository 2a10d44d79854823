//! Threads for CPU work, which must stay off those that serve the gateway.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use tokio::sync::oneshot;

type Job<Tools> = Box<dyn FnOnce(&mut Tools) + Send>;

/// A fixed number of threads that take jobs in order. Each keeps its own `Tools` between jobs.
pub struct Workers<Tools>(mpsc::Sender<Job<Tools>>);

pub fn cores() -> u32 {
    std::thread::available_parallelism().map_or(1, usize::from) as u32
}

impl<Tools: 'static> Workers<Tools> {
    /// Each thread begins by calling `equip`.
    pub fn new(threads: u32, equip: fn() -> Tools) -> Self {
        let (jobs, queue) = mpsc::channel::<Job<Tools>>();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..threads {
            let queue = Arc::clone(&queue);
            std::thread::spawn(move || {
                let mut tools = equip();
                let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
                while let Ok(job) = next() {
                    job(&mut tools);
                }
            });
        }
        Self(jobs)
    }

    /// A job's panic becomes its caller's, and the thread lives on.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Tools) -> T + Send + 'static,
    ) -> T {
        let (sender, outcome) = oneshot::channel();
        let _ = self.0.send(Box::new(move |tools| {
            let _ = sender.send(catch_unwind(AssertUnwindSafe(|| job(tools))));
        }));
        let outcome = outcome.await.expect("the threads live as long as their queue");
        outcome.unwrap_or_else(|panic| resume_unwind(panic))
    }
}
