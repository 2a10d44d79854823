//! Keeps the connections to Discord within the process's file descriptors.

use tokio::sync::{Semaphore, SemaphorePermit};

/// Each has buffers, so this bounds memory too.
const MAX_CONNECTIONS: usize = 2048;
/// For the database, the gateway, monitoring, and connections that are idle or closing.
const OTHER_DESCRIPTORS: usize = 192;

/// What a connection is for. All but first answers have a share, which leaves those over half.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    FirstAnswer,
    /// Anything else that is sent with an interaction's token.
    LaterAnswer,
    Background,
    LargeFile,
}

pub struct Connections {
    all: Semaphore,
    later_answers: Semaphore,
    background: Semaphore,
    large_files: Semaphore,
}

/// The right to one connection, until it is dropped.
pub struct Connection<'a> {
    _share: Option<SemaphorePermit<'a>>,
    _place: Option<SemaphorePermit<'a>>,
}

/// Raises the soft limit on descriptors as far as is useful and allowed, and returns it.
#[cfg(unix)]
pub fn claim_descriptors() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    const WANTED: u64 = 2 * MAX_CONNECTIONS as u64;
    let limit = getrlimit(Resource::Nofile);
    let [current, most] = [limit.current, limit.maximum].map(|it| it.unwrap_or(WANTED).min(WANTED));
    let raised = Rlimit { current: Some(most), ..limit };
    (if current < most && setrlimit(Resource::Nofile, raised).is_ok() { most } else { current })
        as usize
}

#[cfg(not(unix))]
pub const fn claim_descriptors() -> usize {
    usize::MAX
}

impl Connections {
    pub fn within(descriptors: usize) -> Self {
        let all = descriptors.saturating_sub(OTHER_DESCRIPTORS).max(descriptors / 4);
        let share = |part| Semaphore::new(all.min(MAX_CONNECTIONS).div_ceil(part));
        Self {
            all: share(1),
            later_answers: share(4),
            background: share(8),
            large_files: share(32),
        }
    }

    /// Requests get theirs in the order in which they asked.
    pub async fn take(&self, purpose: Purpose) -> Connection<'_> {
        let share = match purpose {
            Purpose::FirstAnswer => None,
            Purpose::LaterAnswer => self.later_answers.acquire().await.ok(),
            Purpose::Background => self.background.acquire().await.ok(),
            Purpose::LargeFile => self.large_files.acquire().await.ok(),
        };
        Connection { _share: share, _place: self.all.acquire().await.ok() }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::task::unconstrained;

    use super::*;

    #[tokio::test]
    async fn other_requests_leave_first_answers_most_of_the_connections() {
        let connections = Connections::within(1024);
        let take_all = |purpose| -> Vec<_> {
            std::iter::from_fn(|| unconstrained(connections.take(purpose)).now_or_never()).collect()
        };
        let others = [Purpose::LargeFile, Purpose::Background, Purpose::LaterAnswer].map(take_all);
        assert_eq!(others.each_ref().map(Vec::len), [26, 104, 208]);
        assert_eq!(take_all(Purpose::FirstAnswer).len(), 494);
        drop(others);
        assert_eq!(take_all(Purpose::FirstAnswer).len(), 832);
    }
}
