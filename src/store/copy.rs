//! Copies every row between SQLite and PostgreSQL, and checks that the two then agree.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::open::MIGRATIONS_TABLE;
use super::record::placeholders;
use super::values::{Row, Value, args};
use super::{Location, OpenError, Result, Session, Store};

/// Rows in one statement. SQLite takes quadratic time over a statement's named values.
const BATCH: usize = 64;

/// A table, as SQLite describes it.
pub(super) struct TableSchema {
    name: String,
    /// The primary key's columns come first. Each has its declared type.
    columns: Vec<(String, String)>,
    key: usize,
}

/// A checksum of a table's rows that their order does not affect.
#[derive(Default, PartialEq, Eq)]
struct Digest {
    rows: u64,
    sum: u64,
}

impl Digest {
    fn add(&mut self, rows: &[Vec<Value>]) {
        for row in rows {
            let mut hasher = DefaultHasher::new();
            format!("{row:?}").hash(&mut hasher);
            (self.rows, self.sum) = (self.rows + 1, self.sum.wrapping_add(hasher.finish()));
        }
    }
}

/// In the order of their creation, which puts each after those that it refers to.
pub(super) async fn schemas(db: &mut Session) -> Result<Vec<TableSchema>> {
    let mut schemas = Vec::new();
    let sql = "SELECT name AS n FROM sqlite_schema WHERE type = 'table'
               AND name NOT LIKE 'sqlite%' AND name <> $1 ORDER BY rowid";
    for name in db.list::<String>(sql, args![MIGRATIONS_TABLE]).await? {
        let sql = "SELECT name, type, pk FROM pragma_table_info($1) ORDER BY pk = 0, pk, cid";
        let rows = db.rows(sql, args![&*name]).await?;
        let columns = rows.iter().map(|row| Ok((row.get("name")?, row.get("type")?)));
        let key = rows.iter().filter(|row| row.get::<i64>("pk").is_ok_and(|pk| pk > 0)).count();
        schemas.push(TableSchema { name, columns: columns.collect::<Result<_>>()?, key });
    }
    Ok(schemas)
}

impl TableSchema {
    fn names(&self, count: usize) -> String {
        self.columns[..count].iter().map(|(name, _)| &**name).collect::<Vec<_>>().join(", ")
    }

    fn decode(&self, row: &Row) -> Result<Vec<Value>> {
        let value = |(name, kind): &(String, String)| {
            Ok(match &**kind {
                "TEXT" => Value::Text(row.optional(name)?),
                "DOUBLE PRECISION" => Value::Real(row.optional(name)?),
                _ => Value::Int(row.optional(name)?),
            })
        };
        self.columns.iter().map(value).collect()
    }

    async fn count(&self, db: &mut Session) -> Result<u64> {
        Ok(db.number(&format!("SELECT COUNT(*) AS n FROM {}", self.name), args![]).await? as u64)
    }

    /// The rows that follow those of the page before.
    async fn page(&self, db: &mut Session, before: &[Vec<Value>]) -> Result<Vec<Vec<Value>>> {
        let (all, key, name) = (self.names(self.columns.len()), self.names(self.key), &self.name);
        let last = before.last().map_or(Vec::new(), |row| row[..self.key].to_vec());
        let after = match last.len() {
            0 => String::new(),
            count => format!("WHERE ({key}) > ({})", placeholders(1, count)),
        };
        let sql = format!("SELECT {all} FROM {name} {after} ORDER BY {key} LIMIT {BATCH}");
        db.rows(&sql, last).await?.iter().map(|row| self.decode(row)).collect()
    }

    async fn write(&self, tx: &mut Session, rows: &[Vec<Value>]) -> Result<()> {
        let width = self.columns.len();
        let tuples: Vec<_> =
            (0..rows.len()).map(|row| placeholders(row * width + 1, width)).collect();
        let (name, all) = (&self.name, self.names(width));
        let sql = format!("INSERT INTO {name} ({all}) VALUES ({})", tuples.join("), ("));
        tx.execute(&sql, rows.concat()).await.map(drop)
    }
}

/// Leaves the commit to the caller. Tells `progress` the rows copied or checked, and how many
/// there will be. Returns the number of rows.
pub(super) async fn transfer(
    schemas: &[TableSchema],
    from: &mut Session,
    to: &mut Session,
    progress: &(dyn Fn(u64, u64) + Sync),
) -> std::result::Result<u64, OpenError> {
    let (mut done, mut total) = (0, 0);
    for schema in schemas {
        total += schema.count(from).await?;
    }
    for schema in schemas {
        let (mut sent, mut found, mut page) = (Digest::default(), Digest::default(), Vec::new());
        for is_checking in [false, true] {
            loop {
                page = schema.page(if is_checking { to } else { from }, &page).await?;
                if page.is_empty() {
                    break;
                }
                if is_checking {
                    found.add(&page);
                } else {
                    schema.write(to, &page).await?;
                    sent.add(&page);
                }
                done += page.len() as u64;
                progress(done, total * 2);
            }
        }
        if sent != found || sent.rows != schema.count(from).await? {
            let name = &schema.name;
            return Err(OpenError::Refused(format!(
                "the copy of {name} differs, so nothing was kept"
            )));
        }
    }
    Ok(total)
}

/// All or nothing. The source's rows are left as they are. Returns the number of rows.
pub async fn move_to_postgres(
    source: &Location,
    target: &Location,
    progress: &(dyn Fn(u64, u64) + Sync),
) -> std::result::Result<u64, OpenError> {
    let refuse = |why: &str| Err(OpenError::Refused(why.to_owned()));
    match (source, target) {
        (Location::File(path), Location::Postgres(_)) if path.exists() => {}
        (Location::File(_), Location::Postgres(_)) => return Err(OpenError::Missing),
        _ => {
            return refuse(
                "DATABASE_URL must name a SQLite file, and the copy a postgres:// address",
            );
        }
    }
    // Opening it takes its lock, so that no bot can store a step that the copy would lack.
    let (source, target) = (Store::open(source).await?, Store::open(target).await?);
    let schemas = schemas(&mut source.read().await?).await?;
    let mut tx = target.write().await?;
    // A bot that was started there, but never used, has written only to these.
    tx.execute("TRUNCATE uptime, heartbeat, command_scopes", args![]).await?;
    for schema in &schemas {
        if schema.count(&mut tx).await? > 0 {
            return refuse("the PostgreSQL database is not empty, and was left untouched");
        }
    }
    let rows = transfer(&schemas, &mut source.read().await?, &mut tx, progress).await?;
    for name in ["games", "tournaments"] {
        let sql =
            format!("SELECT setval(pg_get_serial_sequence('{name}', 'id'), MAX(id)) FROM {name}");
        tx.execute(&sql, args![]).await?;
    }
    tx.commit().await?;
    tokio::join!(source.close(), target.close());
    Ok(rows)
}
