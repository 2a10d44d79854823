//! One member's requests, and what became of them.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use qipan::sandbox::{Answer, Message};
use tokio::time::{Instant, sleep_until};

use super::{LOAD_TIME, PATIENCE, report};
use crate::harness::MEMBER_RATE;
use crate::meter::Times;

#[derive(Default)]
pub struct Requests {
    /// Until the whole answer was there.
    served: Times,
    /// How often each reason was given.
    refused: BTreeMap<String, usize>,
    unanswered: usize,
}

impl fmt::Display for Requests {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (served, refused) = (self.served.0.len(), self.refused.values().sum::<usize>());
        write!(f, "{served} served, {refused} refused, {} unanswered", self.unanswered)?;
        write!(f, "\n{:27}served: {}", "", self.served)?;
        self.refused.iter().try_for_each(|(why, count)| write!(f, "\n{:27}{count} × {why}", ""))
    }
}

impl Requests {
    /// Sends at the allowed rate, however slow the answers are. `send` is told how many came before.
    pub async fn flood(
        send: impl AsyncFn(usize) -> Answer,
        is_served: impl Fn(&Message) -> bool,
    ) -> Self {
        let (start, count) = (Instant::now(), LOAD_TIME.as_secs() as u32 * MEMBER_RATE);
        let outcomes = join_all((0..count).map(async |index| {
            sleep_until(start + LOAD_TIME * index / count).await;
            settle(send(index as usize), start).await
        }));
        Self::sort(outcomes.await, is_served)
    }

    /// Sends each once the last is answered, and at most one a second.
    pub async fn in_turn(
        send: impl AsyncFn() -> Answer,
        is_served: impl Fn(&Message) -> bool,
    ) -> Self {
        let (start, mut outcomes) = (Instant::now(), Vec::new());
        while start.elapsed() < LOAD_TIME {
            let next = Instant::now() + Duration::from_secs(1);
            outcomes.push(settle(send(), start).await);
            sleep_until(next.min(start + LOAD_TIME)).await;
        }
        Self::sort(outcomes, is_served)
    }

    fn sort(outcomes: Vec<Outcome>, is_served: impl Fn(&Message) -> bool) -> Self {
        let mut all = Self::default();
        for outcome in outcomes {
            match outcome {
                Some((message, time)) if is_served(&message) => all.served.0.push(time),
                Some((message, _)) => *all.refused.entry(message.text()).or_default() += 1,
                None => all.unanswered += 1,
            }
        }
        all
    }

    /// A case counts only if its load really ran.
    pub fn report(&self, name: &str) {
        report(name, self);
        assert!(!self.served.0.is_empty(), "no {name} was served");
    }
}

type Outcome = Option<(Arc<Message>, Duration)>;

/// A request's final answer and the time to it, unless it came too long after the load's end.
async fn settle(request: impl Future<Output = Answer>, load_start: Instant) -> Outcome {
    let (sent, answer) = (Instant::now(), request.await);
    let patience = (LOAD_TIME + PATIENCE).saturating_sub(load_start.elapsed());
    Some((answer.settled(patience).await.ok()??, sent.elapsed()))
}
