//! Finds out whether a pooler such as PgBouncer gives each client a session of its own.

use sqlx::{PgConnection, Row};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pooling {
    /// Or there is no pooler.
    Session,
    /// Clients take turns on sessions, and the pooler carries their prepared statements along.
    Shared,
    /// Clients take turns, and prepared statements fail.
    Unusable,
}

/// Neither connection may have prepared a statement yet.
pub async fn detect(one: &mut PgConnection, other: &mut PgConnection) -> sqlx::Result<Pooling> {
    let (first, mut is_shared) = (backend(one).await?, false);
    // Under other clients' load, one round could look like a session by chance.
    for _ in 0..3 {
        is_shared |= backend(other).await? == first || backend(one).await? != first;
    }
    if !is_shared {
        return Ok(Pooling::Session);
    }
    // Each client names its first statement alike, so the two collide on a shared session.
    for connection in [one, other] {
        match sqlx::query("SELECT 1").execute(&mut *connection).await {
            Err(sqlx::Error::Database(_)) => return Ok(Pooling::Unusable),
            outcome => outcome?,
        };
        // Statement pooling refuses transactions.
        if sqlx::raw_sql("BEGIN").execute(&mut *connection).await.is_err() {
            return Ok(Pooling::Unusable);
        }
        sqlx::raw_sql("ROLLBACK").execute(connection).await?;
    }
    Ok(Pooling::Shared)
}

/// The server's process for this connection's next statement.
async fn backend(connection: &mut PgConnection) -> sqlx::Result<i32> {
    sqlx::raw_sql("SELECT pg_backend_pid()").fetch_one(connection).await?.try_get(0)
}
