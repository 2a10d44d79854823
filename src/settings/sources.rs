//! Where settings come from. The environment wins over `.env`, unless it gives no value.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::env_file::{self, Entry};
use super::{Setting, earlier_file, value};
use crate::store::Location;

const UNEXPANDED: &str =
    "it holds a reference such as ${NAME}, which nothing has expanded. Write the value itself";
const UNSET: &str = "it refers to a ${NAME} that is not set in the environment";

pub struct Sources<'a> {
    environment: &'a dyn Fn(&str) -> Option<String>,
    file: HashMap<Setting, Entry>,
    pub warnings: Vec<String>,
}

/// A setting's intended text, which is empty if it is not set.
struct Found {
    setting: Setting,
    source: String,
    text: String,
    /// A `${NAME}` in `.env` stood for nothing.
    has_gap: bool,
}

impl Found {
    fn invalid(&self, why: &str) -> anyhow::Error {
        anyhow!("{}: {} is not valid: {why}", self.source, self.setting)
    }
}

impl<'a> Sources<'a> {
    pub fn new(
        environment: &'a dyn Fn(&str) -> Option<String>,
        env_file: &str,
    ) -> anyhow::Result<Self> {
        Ok(Self { environment, file: env_file::parse(env_file)?, warnings: Vec::new() })
    }

    fn passed(&self, setting: Setting) -> String {
        (self.environment)(setting.name()).unwrap_or_default()
    }

    fn find(&self, setting: Setting) -> anyhow::Result<Found> {
        let tidy = |source, passed: &str, was_quoted, has_gap| {
            let found = Found { setting, source, text: String::new(), has_gap };
            match value::intended(setting, passed, was_quoted) {
                Ok(text) => Ok(Found { text, ..found }),
                Err(why) => Err(found.invalid(why)),
            }
        };
        let found = tidy("the environment".to_owned(), &self.passed(setting), false, false)?;
        match self.file.get(&setting).filter(|_| found.text.is_empty()) {
            Some(Entry { line, value, is_quoted, has_gap }) => {
                tidy(format!(".env, line {line}"), value, *is_quoted, *has_gap)
            }
            None => Ok(found),
        }
    }

    fn warn(&mut self, found: &Found, what: &str) {
        self.warnings.push(format!("{}: {}: {what}", found.source, found.setting));
    }

    pub fn parse<T>(
        &mut self,
        setting: Setting,
        parse: impl Fn(&str) -> Result<T, &'static str>,
    ) -> anyhow::Result<Option<T>> {
        let found = self.find(setting)?;
        if value::has_reference(&Location::without_password(&found.text)) {
            return Err(found.invalid(UNEXPANDED));
        }
        let parsed = (!found.text.is_empty()).then(|| parse(&found.text)).transpose();
        let parsed =
            parsed.map_err(|why| found.invalid(if found.has_gap { UNSET } else { why }))?;
        if found.has_gap {
            self.warn(&found, UNSET);
        }
        Ok(parsed)
    }

    pub fn folder(&mut self, setting: Setting) -> anyhow::Result<Option<PathBuf>> {
        let (found, home) = (self.find(setting)?, self.home());
        if found.has_gap {
            return Err(found.invalid(UNSET));
        }
        self.parse(setting, |text| {
            if text.contains("://") {
                return Err("it must be a folder on this machine, such as backups");
            }
            from_home(text.into(), home.as_deref())
        })
    }

    /// The intended database, unless version 0.1 made one under another name.
    pub fn database(&mut self) -> anyhow::Result<Location> {
        let intended = self.intended_database();
        let passed = self.passed(Setting::DatabaseUrl);
        let in_file = self.file.get(&Setting::DatabaseUrl).map_or("", |entry| &entry.value);
        let literal = Some(earlier_file::literal(&passed)).filter(|value| !value.is_empty());
        let Some((earlier, warning)) = earlier_file::find(literal.unwrap_or(in_file), &intended)
        else {
            return intended;
        };
        self.warnings.push(warning);
        Ok(earlier)
    }

    fn intended_database(&mut self) -> anyhow::Result<Location> {
        let found = self.find(Setting::DatabaseUrl)?;
        let text = if found.text.is_empty() { "qipan.db" } else { &found.text };
        if value::has_reference(&Location::without_password(text)) {
            return Err(found.invalid(UNEXPANDED));
        }
        let location = text.parse().and_then(|location| match location {
            Location::File(path) => from_home(path, self.home().as_deref()).map(Location::File),
            server @ Location::Postgres(_) => Ok(server),
        });
        if found.has_gap {
            match &location {
                Ok(Location::File(path)) if !path.exists() => return Err(found.invalid(UNSET)),
                Ok(_) => self.warn(&found, UNSET),
                Err(_) => return Err(found.invalid(UNSET)),
            }
        }
        if value::has_reference(text) {
            // A password may really look like this, so only the server can refuse it.
            self.warn(&found, "its password looks like a ${NAME} that nothing has expanded");
        }
        location.map_err(|why| found.invalid(why))
    }

    fn home(&self) -> Option<String> {
        ["HOME", "USERPROFILE"].into_iter().filter_map(self.environment).find(|it| !it.is_empty())
    }
}

/// Expands a leading `~`, which only a shell would have done.
fn from_home(path: PathBuf, home: Option<&str>) -> Result<PathBuf, &'static str> {
    let is_in_folder = path.components().count() > 1;
    match (path.strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => Ok(Path::new(home).join(rest)),
        (Ok(_), None) => Err("it starts with ~, but HOME is not set. Write the whole path"),
        _ if is_in_folder && path.to_string_lossy().starts_with('~') => {
            Err("only a shell knows where ~name is. Write the whole path")
        }
        _ => Ok(path),
    }
}
