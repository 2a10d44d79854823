//! A PostgreSQL database, which many processes may share.

use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool};

use super::migrations::POSTGRES as MIGRATIONS;
use super::open::{APPLIED, OpenError, check_history, has_history};
use crate::timing::TIMING;

const CONNECTIONS: u32 = 12;

fn options(url: &str) -> Result<PgConnectOptions, OpenError> {
    Ok(url.parse::<PgConnectOptions>()?.application_name("qipan").disable_statement_logging())
}

/// Connects, if the database is one that we can use. Also says whether it has our tables.
async fn connect(url: &str) -> Result<(PgConnection, bool), OpenError> {
    let options = options(url)?;
    let connecting = tokio::time::timeout(
        TIMING.postgres_timeout.duration() * 5,
        PgConnection::connect_with(&options),
    );
    let silent = |_| OpenError::Refused("the server did not answer".to_owned());
    let mut connection = connecting.await.map_err(silent)??;
    let tables = sqlx::query_scalar(
        "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
    );
    let is_set_up = has_history(&tables.fetch_all(&mut connection).await?)?;
    if is_set_up {
        check_history(&MIGRATIONS, &sqlx::query_as(APPLIED).fetch_all(&mut connection).await?)?;
    }
    Ok((connection, is_set_up))
}

pub async fn inspect(url: &str) -> Result<&'static str, OpenError> {
    let (mut connection, is_set_up) = connect(url).await?;
    let may_write = sqlx::query_scalar(
        "SELECT COALESCE(has_schema_privilege(current_schema(), 'CREATE'), false)
                AND current_setting('transaction_read_only') = 'off'",
    );
    let may_write: bool = may_write.fetch_one(&mut connection).await?;
    connection.close().await?;
    if !may_write {
        return Err(OpenError::Refused("its user may not create tables or write".to_owned()));
    }
    Ok(if is_set_up { "is ours and writable" } else { "will be set up at the first start" })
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
    let (mut connection, _) = connect(url).await?;
    // The migrator holds an advisory lock, so processes that start together take turns.
    MIGRATIONS.run(&mut connection).await.map_err(OpenError::Migration)?;
    connection.close().await?;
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
    Ok(pool.connect_lazy_with(options(url)?))
}
