//! The folder of daily backups, which several processes and the operator's own files may share.

use std::fs::File;
use std::path::Path;

use anyhow::Context;
use time::{Date, Month};

use crate::store::{Location, backup, is_same_file, sweep, try_lock};

const KEPT: usize = 7;
const LOCK: &str = ".qipan-daily.lock";

pub enum Outcome {
    Done,
    AnotherIsAtWork,
}

/// Makes today's backup unless it is there, and only then deletes the oldest.
pub async fn bring_up_to_date(
    database: &Location,
    folder: &Path,
    today: Date,
) -> anyhow::Result<Outcome> {
    std::fs::create_dir_all(folder).context("cannot make the folder")?;
    let lock = File::create(folder.join(LOCK)).and_then(try_lock);
    let Some(_lock) = lock.context("cannot write in the folder")? else {
        return Ok(Outcome::AnotherIsAtWork);
    };
    sweep(folder);
    let mut days = days_saved(database, folder).context("cannot list the folder")?;
    // Files from a clock that ran ahead must not push out the real ones.
    days.retain(|day| *day <= today);
    if !days.contains(&today) {
        let file = folder.join(file_name(today));
        let games = backup(database, &file).await?;
        tracing::info!(games, "made the daily backup {}", file.display());
        days.push(today);
    }
    days.sort_unstable();
    for name in days.into_iter().rev().skip(KEPT).map(file_name) {
        std::fs::remove_file(folder.join(&name))
            .with_context(|| format!("today's is made, but {name} cannot be deleted"))?;
    }
    Ok(Outcome::Done)
}

fn days_saved(database: &Location, folder: &Path) -> std::io::Result<Vec<Date>> {
    let mut days = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let Some(day) = entry.file_name().to_str().and_then(day_of) else { continue };
        // An operator may have pointed DATABASE_URL at a backup.
        let is_live = matches!(database, Location::File(path) if is_same_file(path, &entry.path()));
        if !is_live && entry.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
            days.push(day);
        }
    }
    Ok(days)
}

fn file_name(day: Date) -> String {
    format!("qipan-daily-{day}.db")
}

/// The day, if this is exactly the name of a daily backup.
fn day_of(name: &str) -> Option<Date> {
    let mut numbers = name.strip_prefix("qipan-daily-")?.split(['-', '.']);
    let year = numbers.next()?.parse().ok()?;
    let month = Month::try_from(numbers.next()?.parse::<u8>().ok()?).ok()?;
    let day = Date::from_calendar_date(year, month, numbers.next()?.parse().ok()?).ok()?;
    (file_name(day) == name).then_some(day)
}
