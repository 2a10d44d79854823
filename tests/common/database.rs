//! An empty database for one test: a SQLite file, or a database on the PostgreSQL server whose
//! URL is in `QIPAN_TEST_POSTGRES`.
#![allow(dead_code, reason = "the benchmarks and unit tests use only a part")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};

/// Removed when dropped.
pub struct Database {
    url: String,
    location: Location,
}

enum Location {
    File { path: PathBuf, folder: tempfile::TempDir },
    Server { server: String, name: String },
}

/// A connection beside the bot's. A transaction that it begins lasts until it is dropped.
pub enum TestConnection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Database {
    pub async fn new() -> Self {
        Self::postgres().await.unwrap_or_else(Self::sqlite)
    }

    /// The file itself is left for the bot to create.
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("qipan.db");
        Self {
            url: format!("sqlite://{}", path.display()),
            location: Location::File { path, folder },
        }
    }

    /// `None` if no server is named.
    pub async fn postgres() -> Option<Self> {
        let server = std::env::var("QIPAN_TEST_POSTGRES").ok().filter(|url| !url.is_empty())?;
        let name = format!("qipan_test_{:016x}", rand::random::<u64>());
        let mut url: reqwest::Url = server.parse().expect("QIPAN_TEST_POSTGRES is a URL");
        url.set_path(&name);
        TestConnection::on_server(&server).await.execute(&format!("CREATE DATABASE {name}")).await;
        Some(Self { url: url.into(), location: Location::Server { server, name } })
    }

    /// For a test that needs PostgreSQL: says that it is skipped if there is none.
    pub async fn postgres_or_skip() -> Option<Self> {
        let database = Self::postgres().await;
        if database.is_none() {
            // Unlike `eprintln!`, this gets past the test harness.
            let test = std::thread::current().name().unwrap_or_default().to_owned();
            let _ = writeln!(std::io::stderr(), "skipped {test}: QIPAN_TEST_POSTGRES is not set");
        }
        database
    }

    /// The value for `DATABASE_URL`.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The file, unless this is PostgreSQL.
    pub fn path(&self) -> Option<&Path> {
        if let Location::File { path, .. } = &self.location { Some(path) } else { None }
    }

    pub async fn connect(&self) -> TestConnection {
        let Some(path) = self.path() else { return TestConnection::on_server(&self.url).await };
        let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
        let options = options.busy_timeout(Duration::from_mins(3));
        TestConnection::Sqlite(SqliteConnection::connect_with(&options).await.unwrap())
    }

    /// Keeps everyone else from writing until the result is closed.
    pub async fn lock(&self) -> TestConnection {
        let mut connection = self.connect().await;
        if self.path().is_some() {
            connection.execute("BEGIN IMMEDIATE").await;
        } else {
            connection.execute("BEGIN; LOCK games, servers, heartbeat IN EXCLUSIVE MODE").await;
        }
        connection
    }

    /// On SQLite, lets a change to a table make all its writes and then fail to commit, until
    /// `DROP TRIGGER fail`.
    pub async fn fail_commits(&self) {
        let orphans = "CREATE TABLE orphans (id REFERENCES games DEFERRABLE INITIALLY DEFERRED);
            CREATE TRIGGER fail BEFORE INSERT ON outbox BEGIN INSERT INTO orphans VALUES (-1); END";
        self.execute(orphans).await;
    }

    /// Runs one or more statements.
    pub async fn execute(&self, sql: &str) {
        let mut connection = self.connect().await;
        connection.execute(sql).await;
        connection.close().await;
    }

    /// The one `BIGINT` that a query returns.
    pub async fn number(&self, sql: &str) -> i64 {
        let [(number,)] = self.rows(sql).await[..] else { panic!("not one row: {sql}") };
        number
    }

    /// A query's rows, as tuples of `i64`, `f64`, `String` and their options.
    pub async fn rows<T>(&self, sql: &str) -> Vec<T>
    where
        T: Send + Unpin,
        T: for<'r> sqlx::FromRow<'r, sqlx::sqlite::SqliteRow>,
        T: for<'r> sqlx::FromRow<'r, sqlx::postgres::PgRow>,
    {
        let mut connection = self.connect().await;
        let rows = match &mut connection {
            TestConnection::Sqlite(it) => sqlx::query_as(AssertSqlSafe(sql)).fetch_all(it).await,
            TestConnection::Postgres(it) => sqlx::query_as(AssertSqlSafe(sql)).fetch_all(it).await,
        };
        connection.close().await;
        rows.unwrap_or_else(|error| panic!("{error}: {sql}"))
    }
}

impl TestConnection {
    async fn on_server(url: &str) -> Self {
        Self::Postgres(PgConnection::connect(url).await.expect("PostgreSQL takes connections"))
    }

    pub async fn execute(&mut self, sql: &str) {
        let statements = sqlx::raw_sql(AssertSqlSafe(sql));
        let done = match self {
            Self::Sqlite(it) => statements.execute(it).await.map(drop),
            Self::Postgres(it) => statements.execute(it).await.map(drop),
        };
        done.unwrap_or_else(|error| panic!("{error}: {sql}"));
    }

    pub async fn close(self) {
        match self {
            Self::Sqlite(it) => it.close().await.unwrap(),
            Self::Postgres(it) => it.close().await.unwrap(),
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let Location::Server { server, name } = &self.location else { return };
        let removal = async {
            let sql = format!("DROP DATABASE {name} WITH (FORCE)");
            TestConnection::on_server(server).await.execute(&sql).await;
        };
        // The test's own runtime cannot be blocked on. A failure leaves only clutter behind.
        let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build();
        let _ =
            std::thread::scope(|scope| scope.spawn(|| runtime().unwrap().block_on(removal)).join());
    }
}
