//! Databases in a test's folder.

use std::path::Path;

use qipan::sandbox::{Config, StandIn};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use super::run::{Folder, Ran, finish};
use crate::common::bot::{Bot, TIMEOUT};

pub const FORMAT_1: &[u8] = include_bytes!("../fixtures/format-1.db");
pub const FORMAT_3: &[u8] = include_bytes!("../fixtures/format-3.db");

pub async fn connect(file: &Path) -> SqliteConnection {
    let options = SqliteConnectOptions::new().filename(file).create_if_missing(true);
    SqliteConnection::connect_with(&options).await.unwrap()
}

impl Folder {
    pub fn run_on(&self, database_url: &str, line: &str) -> Ran {
        finish(self.command(line).env("DATABASE_URL", database_url), "")
    }

    /// Starts the bot, which waits for nothing but its stand-in.
    pub async fn serve(&self, settings: &[(&str, &str)]) -> (StandIn, Bot) {
        let discord = StandIn::start(Config { deadline: TIMEOUT, ..Config::default() }).await;
        let discord = discord.unwrap();
        let bot = Bot::spawn(&discord, self.0.path(), settings);
        discord.wait_ready().await.unwrap_or_else(|_| panic!("{}", self.log()));
        (discord, bot)
    }

    /// Starts the bot and stops it, and returns what it logged.
    pub async fn start_and_stop(&self, settings: &[(&str, &str)]) -> String {
        self.write("bot.log", "");
        let (_discord, mut bot) = self.serve(settings).await;
        assert!(bot.terminate().await.success());
        self.log()
    }

    pub fn log(&self) -> String {
        String::from_utf8(self.read("bot.log")).unwrap()
    }

    pub fn names_with(&self, part: &str) -> Vec<String> {
        self.list(".").into_iter().filter(|name| name.contains(part)).collect()
    }

    pub async fn execute(&self, name: &str, sql: &str) {
        let mut connection = connect(&self.path(name)).await;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }

    pub async fn number(&self, name: &str, sql: &'static str) -> i64 {
        let mut connection = connect(&self.path(name)).await;
        let number = sqlx::query_scalar(sql).fetch_one(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        number
    }

    pub async fn format(&self, name: &str) -> i64 {
        self.number(name, "SELECT MAX(version) FROM _sqlx_migrations").await
    }
}

/// The same database, with every page after its schema's first overwritten.
pub fn damaged(database: &[u8]) -> Vec<u8> {
    let mut bytes = database.to_vec();
    bytes[4096..].fill(0x55);
    bytes
}
