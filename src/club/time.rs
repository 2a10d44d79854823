//! The time, which never goes back, from a source that tests can control.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::{Club, Millis, Result};
use crate::timing::TIMING;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;
pub const WEEK: Millis = 7 * DAY;

/// The host's time, unless that has been set back. Then this runs on, a hundredth slower, until
/// the host's has caught up.
struct SteadyTime {
    /// The last time that was taken from the host or the database, and when.
    anchor: Option<(Millis, Instant)>,
    /// How far it was ahead of the host's at the last reading.
    lead: Millis,
}

impl SteadyTime {
    fn read(&mut self, host: Millis, instant: Instant) -> Millis {
        let now = self.at_least(host, instant);
        self.lead = now - host;
        now
    }

    fn at_least(&mut self, time: Millis, instant: Instant) -> Millis {
        let run_on = |(anchor, at): (Millis, Instant)| {
            anchor + (instant - at).as_millis() as Millis * 99 / 100
        };
        self.anchor.map(run_on).filter(|own| *own > time).unwrap_or_else(|| {
            self.anchor = Some((time, instant));
            time
        })
    }
}

fn steady_time() -> MutexGuard<'static, SteadyTime> {
    static TIME: Mutex<SteadyTime> = Mutex::new(SteadyTime { anchor: None, lead: 0 });
    TIME.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A moment as the host's clock, and so a member's, will read it.
pub fn host_time(moment: Millis) -> Millis {
    moment - steady_time().lead
}

#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> Millis + Send + Sync>);

impl Clock {
    pub fn new(source: impl Fn() -> Millis + Send + Sync + 'static) -> Self {
        Self(Arc::new(source))
    }

    pub fn system() -> Self {
        Self::new(|| steady_time().read(TIMING.now(), Instant::now()))
    }

    pub fn now(&self) -> Millis {
        self.0()
    }
}

impl Club {
    /// Takes the time up where the last run left it, if the host's has been set back since.
    pub async fn resume_time(&self) -> Result<()> {
        let last_run = self.store.read().await?.last_uptime().await?;
        let behind = (last_run - self.clock.now()) / SECOND;
        if behind > 0 {
            tracing::warn!(
                "the host's clock is {behind} s behind the last run, so games keep their own"
            );
        }
        steady_time().at_least(last_run, Instant::now());
        Ok(())
    }
}

pub fn utc_date(at: Millis) -> time::Date {
    let moment = time::OffsetDateTime::from_unix_timestamp(at / SECOND);
    moment.unwrap_or(time::OffsetDateTime::UNIX_EPOCH).date()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn time_runs_on_when_the_hosts_is_set_back_and_rejoins_it() {
        let (mut time, start) = (SteadyTime { anchor: None, lead: 0 }, Instant::now());
        let mut read = |elapsed: Millis, set_by| {
            let instant = start + Duration::from_millis(elapsed as u64);
            (time.read(DAY + elapsed + set_by, instant) - DAY, time.lead)
        };
        assert_eq!(read(0, 0), (0, 0));
        assert_eq!(read(100 * SECOND, -HOUR), (99 * SECOND, HOUR - SECOND));
        assert_eq!(read(101 * HOUR, -HOUR), (100 * HOUR, 0));
        assert_eq!(read(102 * HOUR, HOUR), (103 * HOUR, 0));
    }
}
