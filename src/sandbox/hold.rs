//! Requests that wait until a test releases them, so that it can order events without sleeping.

use std::time::Duration;

use super::StandIn;

#[derive(Default)]
pub(super) struct Holds {
    waiting: usize,
    releases: u64,
}

impl StandIn {
    /// How many requests [`Effect::Hold`](super::Effect::Hold) has stopped since the last release.
    pub fn held(&self) -> usize {
        self.world().holds.waiting
    }

    /// Lets every held request go on.
    pub fn release(&self) {
        self.change(|world| world.holds = Holds { waiting: 0, releases: world.holds.releases + 1 });
    }

    pub(super) async fn wait_for_release(&self) {
        let releases = self.change(|world| {
            world.holds.waiting += 1;
            world.holds.releases
        });
        let _ = self.wait_until(|this| this.world().holds.releases > releases, Duration::MAX).await;
    }
}
