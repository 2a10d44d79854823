//! The operator's settings, from the environment or from `.env` in the working directory.

mod earlier_file;
mod env_file;
#[cfg(test)]
mod host_tests;
mod sources;
#[cfg(test)]
mod tests;
mod value;

use std::net::{SocketAddr, ToSocketAddrs};
use std::num::{NonZeroU32, NonZeroU64};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Context;
use reqwest::Url;
use strum::{Display, EnumIter, EnumString, IntoStaticStr};
use tracing::Level;
use tracing_subscriber::filter::Targets;

use crate::store::Location;
use crate::textfile;
use sources::Sources;

const NOT_UTF8: &str = "some of its text cannot be decoded. Save the file as UTF-8";

#[derive(Clone, Copy, PartialEq, Eq, Hash, Display, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
enum Setting {
    DiscordToken,
    DatabaseUrl,
    DiscordGuildId,
    DiscordApiUrl,
    QipanShards,
    QipanHttp,
    QipanMemberRate,
    QipanBackups,
    RustLog,
}

impl Setting {
    fn name(self) -> &'static str {
        self.into()
    }
}

/// It has no `Debug`, so that the token cannot reach a log.
#[derive(Clone, PartialEq)]
pub struct Settings {
    token: Option<String>,
    pub database: Location,
    pub guild: Option<NonZeroU64>,
    pub api_url: Option<String>,
    /// The shards that this process runs, and how many there are in all.
    pub shards: Option<(RangeInclusive<u32>, u32)>,
    pub http: Option<SocketAddr>,
    pub member_rate: Option<NonZeroU32>,
    /// The folder for daily backups.
    pub backups: Option<PathBuf>,
    pub log: Targets,
    /// What the operator should put right, though the bot can run.
    pub warnings: Vec<String>,
}

impl Settings {
    pub fn load() -> anyhow::Result<Self> {
        let file = match std::fs::File::open(".env") {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(String::new()),
            opened => opened.and_then(|file| textfile::read(file, 1)),
        };
        let from_environment =
            |name: &str| Some(std::env::var_os(name)?.to_string_lossy().into_owned());
        Self::read(&from_environment, &file.context("cannot read .env")?)
    }

    /// For the sandbox, which must never see the real token or the real database.
    pub fn for_stand_in(url: &str, token: &str, database: Location) -> anyhow::Result<Self> {
        let (token, api_url) = (Some(token.to_owned()), Some(url.to_owned()));
        let log = Targets::new().with_default(Level::WARN);
        Ok(Self { token, database, api_url, log, ..Self::read(&|_| None, "")? })
    }

    fn read(environment: &dyn Fn(&str) -> Option<String>, env_file: &str) -> anyhow::Result<Self> {
        let mut sources = Sources::new(environment, env_file)?;
        let whole_number =
            |text: &str| text.parse().map_err(|_| "it must be a whole number, or 0 for no limit");
        let server_id =
            |text: &str| text.parse().map_err(|_| "it must be a server's id, all digits");
        let usual_log = Targets::new().with_default(Level::WARN).with_target("qipan", Level::INFO);
        Ok(Self {
            token: sources.parse(Setting::DiscordToken, token)?,
            database: sources.database()?,
            guild: sources.parse(Setting::DiscordGuildId, server_id)?,
            api_url: sources.parse(Setting::DiscordApiUrl, api_url)?,
            shards: sources.parse(Setting::QipanShards, shards)?,
            http: sources.parse(Setting::QipanHttp, address)?,
            member_rate: NonZeroU32::new(
                sources.parse(Setting::QipanMemberRate, whole_number)?.unwrap_or(10),
            ),
            backups: sources.folder(Setting::QipanBackups)?,
            log: sources.parse(Setting::RustLog, log_filter)?.unwrap_or(usual_log),
            warnings: sources.warnings,
        })
    }

    pub fn token(&self) -> anyhow::Result<&str> {
        self.token.as_deref().context(
            "DISCORD_TOKEN is not set. Create a bot at https://discord.com/developers/applications, \
             then put DISCORD_TOKEN=<its token> in a file named .env in this folder.\n\
             To try qipan without a token, run: qipan sandbox",
        )
    }

    /// Where requests go, without any password that the address may hold.
    pub fn api_host(&self) -> String {
        let url = self.api_url.as_deref().and_then(|url| Url::parse(url).ok());
        url.map_or("https://discord.com".to_owned(), |url| url.origin().ascii_serialization())
    }
}

fn token(text: &str) -> Result<String, &'static str> {
    let prefixed =
        text.split_once(char::is_whitespace).filter(|(word, _)| word.eq_ignore_ascii_case("bot"));
    let token = prefixed.map_or(text, |(_, token)| token.trim());
    if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err("a token is one word of plain letters, digits and marks. Copy it again");
    }
    Ok(token.to_owned())
}

fn api_url(text: &str) -> Result<String, &'static str> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https") && url.query().is_none());
    let url = url.ok_or("it must be an address such as http://127.0.0.1:8080")?;
    Ok(url.as_str().trim_end_matches('/').trim_end_matches("/api/v10").to_owned())
}

fn shards(text: &str) -> Result<(RangeInclusive<u32>, u32), &'static str> {
    let read = || {
        let (range, total) = text.split_once('/')?;
        let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
        let [first, last, total] =
            [first, last, total].map(|number| number.trim().parse::<u32>().ok());
        (first? <= last? && last? < total?).then_some((first?..=last?, total?))
    };
    read().ok_or("write 0-3/8 for shards 0 to 3 of 8")
}

/// Directives for spans are skipped, since the bot has none, and so are those for a field's value.
fn log_filter(text: &str) -> Result<Targets, &'static str> {
    const ADVICE: &str = "try info or debug";
    let directives = text.split(',').map(|it| it.trim().trim_end_matches('='));
    let names_a_field = |directive: &str| {
        let field = directive.split_once("[{").and_then(|(_, rest)| rest.split_once("}]"));
        field.is_some_and(|(field, _)| !field.contains('='))
    };
    let mut kept = Vec::new();
    for directive in directives.filter(|it| !it.is_empty()) {
        if names_a_field(directive) {
            let level = if directive.contains('=') { "" } else { "=trace" };
            kept.push(format!("{directive}{level}"));
        } else if !directive.contains('[') {
            // `Targets` would take any other text for a module's name, and then log nothing.
            let is_plain = directive.chars().all(|it| it.is_alphanumeric() || "_-:.=".contains(it));
            kept.push(is_plain.then(|| directive.to_owned()).ok_or(ADVICE)?);
        }
    }
    kept.join(",").parse().map_err(|_| ADVICE)
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim_start_matches("http://").trim_end_matches('/');
    text.to_socket_addrs()
        .ok()
        .and_then(|mut found| found.next())
        .ok_or("it must be an address such as 127.0.0.1:9100")
}
