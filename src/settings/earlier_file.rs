//! Version 0.1 took `DATABASE_URL` almost literally, and may have made its database under a name
//! such as `qipan.db # my games`. Those games must not be left behind.

use std::path::{Path, PathBuf};

use sqlx::sqlite::SqliteConnectOptions;

use crate::store::{Location, is_same_file};

/// The value as version 0.1 took it from the environment.
pub fn literal(passed: &str) -> &str {
    passed.trim().trim_matches(['"', '\''])
}

/// The file that version 0.1 opened for this value, if it opened any.
fn file_for(value: &str) -> Option<PathBuf> {
    if value.contains(":memory:") || value.contains("mode=memory") {
        return None;
    }
    let decoded = |url: &str| Some(url.parse::<SqliteConnectOptions>().ok()?.get_filename().into());
    let path: PathBuf = match value {
        _ if value.starts_with("sqlite:") => decoded(value)?,
        _ if value.contains("://") => return None,
        _ => value.into(),
    };
    // SQLite read such a name as a URI, whose path ends at a `?` or a `#`.
    match path.to_str()?.strip_prefix("file:") {
        Some(uri) => decoded(&format!("sqlite://{}", uri.split(['?', '#']).next()?)),
        None => Some(path),
    }
}

fn has_content(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// The database that version 0.1 used for this value, if it exists and is not the intended one,
/// with a warning that says how to be rid of it.
pub fn find(value: &str, intended: &anyhow::Result<Location>) -> Option<(Location, String)> {
    let file = file_for(value).filter(|file| has_content(file))?;
    let rename = "with any files beside it that end in -wal and -shm";
    let advice = match intended {
        Ok(Location::File(path)) if is_same_file(path, &file) => return None,
        Ok(other @ Location::File(path)) if has_content(path) => format!(
            "\"{other}\" exists too, and is not in use. Stop the bot, and move away the one that \
             you do not want. If that is \"{other}\", rename the other to it, {rename}"
        ),
        Ok(other @ Location::File(_)) => format!(
            "The setting means \"{other}\": stop the bot and rename the file to that, {rename}"
        ),
        Ok(other @ Location::Postgres(_)) => format!(
            "The setting means {other}: stop the bot, run qipan copy-db, and move the file away"
        ),
        Err(why) => format!(
            "Stop the bot, rename the file, {rename}, and put its new name in the setting ({why})"
        ),
    };
    let earlier = Location::File(file);
    let warning = format!(
        "using the database \"{earlier}\", which an earlier qipan made by taking DATABASE_URL \
         literally. {advice}"
    );
    Some((earlier, warning))
}
