//! Where a database is, as `DATABASE_URL` says it.

use std::path::{Path, PathBuf};

use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

const FILE_SCHEMES: [&str; 4] = ["sqlite:", "sqlite3:", "file:", "jdbc:sqlite:"];
/// What begins another kind of address, which must not become the name of a file.
const NOT_FILES: [&str; 10] = [
    "postgres:",
    "postgresql:",
    "mysql:",
    "jdbc:",
    "host=",
    "user=",
    "dbname=",
    "password=",
    "server=",
    "data source=",
];

#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    File(PathBuf),
    /// The address, which may hold a password.
    Postgres(String),
}

impl std::str::FromStr for Location {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        if let Some(rest) = after_any(&["postgres://", "postgresql://"], url) {
            return server(rest).map(Self::Postgres);
        }
        if [":memory:", "mode=memory", "vfs=memdb"].iter().any(|sign| url.contains(sign)) {
            return Err("a database in memory would lose every game; name a file");
        }
        let start = url.split('/').next().unwrap_or_default();
        let is_address = url.contains("://") || Self::without_password(start) != start;
        let path = match after_any(&FILE_SCHEMES, url) {
            Some(_) => file(url)?,
            None if is_address || after_any(&NOT_FILES, url).is_some() => {
                return Err("it must look like sqlite://qipan.db or postgres://host/database");
            }
            None => url.into(),
        };
        path.file_name().ok_or("it names no file; try sqlite://qipan.db")?;
        Ok(Self::File(path))
    }
}

/// What follows one of these prefixes, in any case.
fn after_any<'a>(prefixes: &[&str], text: &'a str) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| {
        let (start, rest) = text.split_at_checked(prefix.len())?;
        start.eq_ignore_ascii_case(prefix).then_some(rest)
    })
}

fn server(after_scheme: &str) -> Result<String, &'static str> {
    const EXPECTED: &str = "it must look like postgres://user:password@host/database, with any \
                            / or ? in the password percent-encoded";
    let authority = after_scheme.split(['/', '?']).next().unwrap_or_default();
    let (login, rest) = after_scheme.split_at(authority.rfind('@').unwrap_or(0));
    // Otherwise `ann:12/34@host` would be port 12 of the host `ann`.
    let path = rest.split(['?', '#']).next().unwrap_or_default();
    if login.is_empty() && authority.contains(':') && path.contains('@') {
        return Err(EXPECTED);
    }
    let url = format!("postgres://{}{rest}", login.replace('#', "%23"));
    url.parse::<PgConnectOptions>().map_err(|_| EXPECTED)?;
    Ok(url)
}

/// The path in a URL. Its parameters are for other tools: the bot sets its own.
fn file(url: &str) -> Result<PathBuf, &'static str> {
    let mut rest = url.strip_prefix("file://localhost/").map_or(url, |path| {
        let with_slash = url.len() - path.len() - 1;
        &url[with_slash..]
    });
    while let Some(inner) = after_any(&FILE_SCHEMES, rest) {
        rest = inner.strip_prefix("//").unwrap_or(inner);
    }
    if cfg!(windows) && rest.get(2..3) == Some(":") {
        rest = rest.trim_start_matches('/');
    }
    let (path, parameters) = rest.split_once('?').unwrap_or((rest, ""));
    if parameters.split('&').any(|pair| !pair.is_empty() && !pair.contains('=')) {
        return Err("what follows its ? is not name=value. Write a ? in a file's name as %3F");
    }
    let options = format!("sqlite://{path}").parse::<SqliteConnectOptions>();
    Ok(options.map_err(|_| "a %-code in it is not UTF-8")?.get_filename().to_owned())
}

impl Location {
    /// The text with the password of any `user:password@host` in it hidden.
    pub fn without_password(text: &str) -> String {
        let hide = |part: &str| {
            let (login, host) = part.rsplit_once('@')?;
            Some(format!("{}:***@{host}", login.split_once(':')?.0))
        };
        let parts = text.split_inclusive(['/', '\\']);
        parts.map(|part| hide(part).unwrap_or_else(|| part.to_owned())).collect()
    }

    /// The same place, named so that it does not depend on the working directory.
    #[must_use]
    pub fn absolute(&self) -> Self {
        match self {
            Self::File(path) => Self::File(absolute(path)),
            Self::Postgres(_) => self.clone(),
        }
    }
}

pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// Leaves out the password.
impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::File(path) => f.write_str(&Self::without_password(&path.to_string_lossy())),
            Self::Postgres(url) => {
                let at: PgConnectOptions = url.parse().map_err(|_| std::fmt::Error)?;
                let name = at.get_database().unwrap_or_default();
                write!(f, "postgres://{}:{}/{name}", at.get_host(), at.get_port())
            }
        }
    }
}

impl std::fmt::Debug for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}
