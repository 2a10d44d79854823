//! Makes a backup each day while the bot runs. A failure is logged and counted, and nothing more.

mod folder;

use std::path::{Path, PathBuf};

use time::{Date, Duration, OffsetDateTime};

use crate::club::Clock;
use crate::store::{Location, absolute};
use crate::telemetry::count_error;
use crate::timing::TIMING;
use crate::workers::{Workers, lower_priority};
use folder::Outcome;

/// The pause after a failure doubles from the first to the longest.
const FIRST_PAUSE: Duration = Duration::MINUTE;
const LONGEST_PAUSE: Duration = Duration::HOUR;

/// Does nothing without a folder. The files in the folder are all that it remembers between runs.
pub async fn run(database: Location, folder: Option<PathBuf>, clock: Clock) {
    let Some(folder) = folder.as_deref().map(absolute) else { return };
    let now = || OffsetDateTime::UNIX_EPOCH + Duration::milliseconds(clock.now());
    let (mut done_on, mut retry_at, mut pause) = (None, now(), FIRST_PAUSE);
    loop {
        tokio::time::sleep(TIMING.tick.duration()).await;
        let today = now().date();
        if done_on == Some(today) || now() < retry_at {
            continue;
        }
        match in_background(&database, &folder, today).await {
            Ok(Outcome::Done) => (done_on, pause) = (Some(today), FIRST_PAUSE),
            // That process may yet fail or be killed.
            Ok(Outcome::AnotherIsAtWork) => retry_at = now() + FIRST_PAUSE,
            Err(error) => {
                retry_at = now() + pause;
                count_error("backup");
                tracing::error!(
                    "the daily backup to {} failed, and is tried again in {} min: {error:#}",
                    folder.display(),
                    pause.whole_minutes()
                );
                pause = (pause * 2_i32).min(LONGEST_PAUSE);
            }
        }
    }
}

/// On a thread of low priority, which SQLite's own threads inherit, so that members come first.
async fn in_background(database: &Location, folder: &Path, today: Date) -> anyhow::Result<Outcome> {
    let (database, folder) = (database.clone(), folder.to_owned());
    let work = move |(): &mut ()| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(folder::bring_up_to_date(&database, &folder, today))
    };
    Workers::new(1, lower_priority).run(work).await
}
