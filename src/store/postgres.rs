//! A PostgreSQL database, which many processes may share.

use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool};

use super::Location;
use super::migrations::POSTGRES as MIGRATIONS;
use super::open::{
    APPLIED, MIGRATIONS_TABLE, OpenError, check_history, has_history, latest_format,
    log_new_database,
};
use super::pooler::{self, Pooling};
use crate::timing::TIMING;

const CONNECTIONS: u32 = 12;

/// The `application_name` of a running bot's connections, and of those that only look or set up.
const BOT: &str = "qipan";
const TOOL: &str = "qipan-tool";

const SHARED_SESSIONS: &str = "is behind a pooler in transaction mode, which is not supported: \
    qipan's time-outs for locks do not hold there, and an upgrade may hang. Set pool_mode = session";

const TABLES: &str =
    "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()";

fn options(url: &str, name: &str) -> Result<PgConnectOptions, OpenError> {
    // A stock PgBouncer refuses `extra_float_digits`. Floats travel in binary, so none is rounded.
    let options = url.parse::<PgConnectOptions>()?.extra_float_digits(None);
    Ok(options.application_name(name).disable_statement_logging())
}

/// A connection to a database that we can use.
struct Checked {
    connection: PgConnection,
    /// 0 if it has none of our tables yet.
    format: i64,
    pooling: Pooling,
}

async fn connect(url: &str) -> Result<Checked, OpenError> {
    let options = options(url, TOOL)?;
    // A pooler with no free session accepts a client, and then keeps its first statement waiting.
    let answered = async {
        let mut connection = PgConnection::connect_with(&options).await?;
        sqlx::raw_sql("SELECT 1").execute(&mut connection).await.map(|_| connection)
    };
    let silent = |_| {
        let why = "the server did not answer. Behind a pooler, check that it has a free session";
        OpenError::Refused(why.to_owned())
    };
    let patience = TIMING.postgres_timeout.duration() * 5;
    let mut connection = tokio::time::timeout(patience, answered).await.map_err(silent)??;
    let pooling = pooling(&mut connection, &options).await?;
    if pooling == Pooling::Unusable {
        return Err(OpenError::Refused(
            "it is behind a pooler in transaction or statement mode, which qipan does not support. \
             Set pool_mode = session, or connect to PostgreSQL directly"
                .to_owned(),
        ));
    }
    let mut format = 0;
    if has_history(&sqlx::query_scalar(TABLES).fetch_all(&mut connection).await?)? {
        let applied = sqlx::query_as(APPLIED).fetch_all(&mut connection).await?;
        format = check_history(&MIGRATIONS, &applied)?;
    }
    Ok(Checked { connection, format, pooling })
}

async fn pooling(
    connection: &mut PgConnection,
    options: &PgConnectOptions,
) -> sqlx::Result<Pooling> {
    let second = async {
        let mut other = PgConnection::connect_with(options).await?;
        sqlx::raw_sql("SELECT 1").execute(&mut other).await.map(|_| other)
    };
    // A server with no room for a second client is not sharing the first one's session.
    let Ok(Ok(mut other)) = tokio::time::timeout(TIMING.postgres_timeout.duration(), second).await
    else {
        return Ok(Pooling::Session);
    };
    let pooling = pooler::detect(connection, &mut other).await;
    let _ = other.close().await;
    pooling
}

pub async fn inspect(url: &str) -> Result<&'static str, OpenError> {
    let Checked { mut connection, format, pooling } = connect(url).await?;
    let may_write = sqlx::query_scalar(
        "SELECT COALESCE(has_schema_privilege(current_schema(), 'CREATE'), false)
                AND current_setting('transaction_read_only') = 'off'",
    );
    let may_write: bool = may_write.fetch_one(&mut connection).await?;
    connection.close().await?;
    if !may_write {
        return Err(OpenError::Refused("its user may not create tables or write".to_owned()));
    }
    Ok(match (pooling, format) {
        (Pooling::Shared, _) => SHARED_SESSIONS,
        (_, 0) => "will be set up at the first start",
        _ => "is ours and writable",
    })
}

/// Refuses a database that a bot is connected to, or that holds anything of members'.
pub async fn check_unused(url: &str) -> Result<(), OpenError> {
    let mut connection = connect(url).await?.connection;
    let bots = sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM pg_stat_activity
                        WHERE datname = current_database() AND application_name = $1)",
    );
    if bots.bind(BOT).fetch_one(&mut connection).await? {
        return Err(OpenError::InUse);
    }
    let mut tables: Vec<String> = sqlx::query_scalar(TABLES).fetch_all(&mut connection).await?;
    tables.retain(|name| ![MIGRATIONS_TABLE, "uptime", "heartbeat"].contains(&name.as_str()));
    for name in tables {
        let sql = format!("SELECT EXISTS (SELECT FROM \"{}\")", name.replace('"', "\"\""));
        if sqlx::query_scalar(sqlx::AssertSqlSafe(sql)).fetch_one(&mut connection).await? {
            return Err(OpenError::Refused(
                "it is not empty, and was left untouched. Create an empty database, point \
                 DATABASE_URL at it, and restore into that"
                    .to_owned(),
            ));
        }
    }
    Ok(connection.close().await?)
}

/// One connection to a database of any format, which may be a read-only replica.
pub async fn open_read_only(url: &str) -> Result<PgPool, OpenError> {
    let Checked { connection, format, .. } = connect(url).await?;
    connection.close().await?;
    if format == 0 {
        return Err(OpenError::Empty);
    }
    Ok(PgPoolOptions::new().max_connections(1).connect_with(options(url, TOOL)?).await?)
}

async fn set_up(connection: &mut PgConnection) -> sqlx::Result<()> {
    // In a fail-over, a connection that starts read-only stays so, and must not enter the pool.
    let read_only = sqlx::query_scalar::<_, String>("SHOW transaction_read_only");
    if read_only.fetch_one(&mut *connection).await? == "on" {
        return Err(sqlx::Error::Protocol("the database is read-only".to_owned()));
    }
    // The time-outs keep a frozen process from holding a game for ever.
    let settings = format!(
        "SET lock_timeout = {}; SET idle_in_transaction_session_timeout = '30s'; SET jit = off",
        TIMING.postgres_timeout.millis()
    );
    sqlx::raw_sql(sqlx::AssertSqlSafe(settings)).execute(connection).await.map(drop)
}

pub async fn open(url: &str) -> Result<PgPool, OpenError> {
    let Checked { mut connection, format, pooling } = connect(url).await?;
    let location = Location::Postgres(url.to_owned());
    if pooling == Pooling::Shared {
        tracing::warn!("the database {location} {SHARED_SESSIONS}");
    }
    if format < latest_format(&MIGRATIONS) {
        // The migrator holds an advisory lock, so processes that start together take turns.
        MIGRATIONS.run(&mut connection).await.map_err(OpenError::Migration)?;
    }
    connection.close().await?;
    if format == 0 {
        log_new_database(&location);
    }
    let pool = PgPoolOptions::new()
        .max_connections(CONNECTIONS)
        .acquire_timeout(TIMING.postgres_timeout.duration())
        .after_connect(|connection, _| Box::pin(set_up(connection)))
        // Only an idle connection can have missed a restart of the server.
        .test_before_acquire(false)
        .before_acquire(|connection, about| {
            Box::pin(async move {
                if about.idle_for > Duration::from_millis(200) {
                    connection.ping().await?;
                }
                Ok(true)
            })
        });
    Ok(pool.connect_lazy_with(options(url, BOT)?))
}
