//! Threads for CPU work, which must stay off those that serve the gateway.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use tokio::sync::oneshot;

type Job<State> = Box<dyn FnOnce(&mut State) + Send>;

/// A fixed number of threads that take jobs in order. Each keeps its own `State` between jobs.
pub struct Workers<State>(mpsc::Sender<Job<State>>);

pub fn cores() -> u32 {
    std::thread::available_parallelism().map_or(1, usize::from) as u32
}

/// On Linux this lowers the calling thread alone, so that members' steps never wait for it.
pub fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(crate::timing::TIMING.search_niceness);
}

impl<State: 'static> Workers<State> {
    /// Each thread begins by calling `init`.
    pub fn new(threads: u32, init: fn() -> State) -> Self {
        let (jobs, queue) = mpsc::channel::<Job<State>>();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..threads {
            let queue = Arc::clone(&queue);
            std::thread::spawn(move || {
                let mut state = init();
                let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
                while let Ok(job) = next() {
                    job(&mut state);
                }
            });
        }
        Self(jobs)
    }

    /// A job's panic is raised again in its caller, and the thread keeps running.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut State) -> T + Send + 'static,
    ) -> T {
        let (sender, outcome) = oneshot::channel();
        let _ = self.0.send(Box::new(move |state| {
            let _ = sender.send(catch_unwind(AssertUnwindSafe(|| job(state))));
        }));
        let outcome = outcome.await.expect("the threads live as long as their queue");
        outcome.unwrap_or_else(|panic| resume_unwind(panic))
    }
}
