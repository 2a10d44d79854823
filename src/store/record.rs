//! Structs that mirror a table's row, and the statements that all of them share.
//!
//! Statements name their columns. With `*`, a prepared one would fail in a running process as
//! soon as a newer process had added a column.

use super::values::{Column, Row, Value};
use super::{Result, Session, Tx};

pub trait Record: Sized {
    const TABLE: &str;
    /// How many of the first columns make the primary key.
    const KEY: usize;
    const COLUMNS: &[&str];
    /// The columns, joined by commas.
    const LIST: &str;

    fn values(&self) -> Vec<Value>;
    fn decode(row: &Row) -> Result<Self>;
}

/// A column's type, or an `Option` of one.
pub trait Field: Sized {
    fn take(row: &Row, name: &str) -> Result<Self>;
}

impl<T: Column> Field for T {
    fn take(row: &Row, name: &str) -> Result<Self> {
        row.get(name)
    }
}

impl<T: Column> Field for Option<T> {
    fn take(row: &Row, name: &str) -> Result<Self> {
        row.optional(name)
    }
}

macro_rules! record {
    (
        $(#[$about:meta])*
        $name:ident in $table:literal, key $key:literal {
            $first:ident: $first_type:ty = $first_column:literal,
            $($field:ident: $type:ty = $column:literal,)+
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name {
            pub $first: $first_type,
            $(pub $field: $type,)+
        }

        impl $crate::store::record::Record for $name {
            const TABLE: &str = $table;
            const KEY: usize = $key;
            const COLUMNS: &[&str] = &[$first_column, $($column),+];
            const LIST: &str = concat!($first_column, $(", ", $column),+);

            fn values(&self) -> Vec<$crate::store::values::Value> {
                $crate::store::values::args![self.$first, $(self.$field.clone()),+]
            }

            fn decode(row: &$crate::store::values::Row) -> $crate::store::Result<Self> {
                use $crate::store::record::Field;
                Ok(Self {
                    $first: Field::take(row, $first_column)?,
                    $($field: Field::take(row, $column)?,)+
                })
            }
        }
    };
}
pub(super) use record;

/// `$3, $4, $5`.
pub(super) fn placeholders(first: usize, count: usize) -> String {
    (first..first + count).map(|number| format!("${number}")).collect::<Vec<_>>().join(", ")
}

/// `($1, $2), ($3, $4)` and its values. Items repeat up to a power of two, so that few statements
/// have to be kept prepared.
pub(super) fn value_rows<T>(items: &[T], row: impl Fn(&T) -> Vec<Value>) -> (String, Vec<Value>) {
    let (mut rows, mut args) = (Vec::new(), Vec::new());
    for values in items.iter().cycle().take(items.len().next_power_of_two()).map(row) {
        rows.push(format!("({})", placeholders(args.len() + 1, values.len())));
        args.extend(values);
    }
    (rows.join(", "), args)
}

/// An UPDATE of the columns that changed, if any did. Its values go at the end of `args`. Other
/// columns are left out, because setting an indexed one rewrites its indexes. The first column must
/// be the whole key.
pub(super) fn update_statement<R: Record>(
    before: &R,
    after: &R,
    args: &mut Vec<Value>,
) -> Option<String> {
    let mut columns = R::COLUMNS.iter().zip(before.values()).zip(after.values());
    let ((key, id), _) = columns.next()?;
    let mut settings = Vec::new();
    for ((name, _), new) in columns.filter(|((_, old), new)| old != new) {
        args.push(new);
        settings.push(format!("{name} = ${}", args.len()));
    }
    if settings.is_empty() {
        return None;
    }
    args.push(id);
    Some(format!("UPDATE {} SET {} WHERE {key} = ${}", R::TABLE, settings.join(", "), args.len()))
}

impl Session {
    /// The records that fit `clause`, which is all that follows WHERE.
    pub(super) async fn all<R: Record>(
        &mut self,
        clause: &str,
        args: Vec<Value>,
    ) -> Result<Vec<R>> {
        self.all_in(R::TABLE, clause, args).await
    }

    /// The same, from a table with the same columns.
    pub(super) async fn all_in<R: Record>(
        &mut self,
        table: &str,
        clause: &str,
        args: Vec<Value>,
    ) -> Result<Vec<R>> {
        let sql = format!("SELECT {} FROM {table} WHERE {clause}", R::LIST);
        self.rows(&sql, args).await?.iter().map(R::decode).collect()
    }

    pub(super) async fn one<R: Record>(
        &mut self,
        clause: &str,
        args: Vec<Value>,
    ) -> Result<Option<R>> {
        Ok(self.all(clause, args).await?.pop())
    }
}

impl Tx {
    /// Stores a record in place of any with the same key.
    pub async fn put<R: Record>(&mut self, record: &R) -> Result<()> {
        self.put_in(R::TABLE, record).await
    }

    pub(super) async fn put_in<R: Record>(&mut self, table: &str, record: &R) -> Result<()> {
        let (key, others) = R::COLUMNS.split_at(R::KEY);
        let settings: Vec<_> =
            others.iter().map(|name| format!("{name} = excluded.{name}")).collect();
        let sql = format!(
            "INSERT INTO {table} ({}) VALUES ({}) ON CONFLICT ({}) DO UPDATE SET {}",
            R::LIST,
            placeholders(1, R::COLUMNS.len()),
            key.join(", "),
            settings.join(", "),
        );
        self.execute(&sql, record.values()).await.map(drop)
    }

    /// Stores a record whose first column is an id for the database to choose, and returns that.
    pub async fn insert<R: Record>(&mut self, record: &R) -> Result<i64> {
        let sql = format!(
            "INSERT INTO {} ({}) VALUES ({}) RETURNING id AS n",
            R::TABLE,
            R::COLUMNS[1..].join(", "),
            placeholders(1, R::COLUMNS.len() - 1),
        );
        self.number(&sql, record.values().split_off(1)).await
    }

    /// Writes what changed since `before` was read in this transaction.
    pub async fn update<R: Record>(&mut self, before: &R, after: &R) -> Result<()> {
        let mut args = Vec::new();
        let Some(sql) = update_statement(before, after, &mut args) else { return Ok(()) };
        self.execute(&sql, args).await.map(drop)
    }
}
