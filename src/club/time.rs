//! The time, from a source that tests can control.

use std::sync::Arc;

use super::Millis;
use crate::timing::TIMING;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;

#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> Millis + Send + Sync>);

impl Clock {
    pub fn new(source: impl Fn() -> Millis + Send + Sync + 'static) -> Self {
        Self(Arc::new(source))
    }

    pub fn system() -> Self {
        Self::new(|| TIMING.now())
    }

    pub fn now(&self) -> Millis {
        self.0()
    }
}

pub fn utc_date(at: Millis) -> time::Date {
    let moment = time::OffsetDateTime::from_unix_timestamp(at / SECOND);
    moment.unwrap_or(time::OffsetDateTime::UNIX_EPOCH).date()
}
