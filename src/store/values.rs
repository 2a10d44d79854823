//! The three kinds of value that our statements bind and read. Keeping to them keeps the SQL
//! portable.

use sqlx::Row as _;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;

use super::{Error, Result};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Int(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
}

/// The values for a statement's `$1`, `$2` and so on.
macro_rules! args {
    ($($value:expr),* $(,)?) => { vec![$($crate::store::values::Value::from($value)),*] };
}
pub(super) use args;

/// Statements are made only of text written in this folder; whatever varies is bound.
macro_rules! bound {
    ($sql:expr, $args:expr) => {
        $args.into_iter().fold(sqlx::query(sqlx::AssertSqlSafe($sql)), |query, value| match value {
            $crate::store::values::Value::Int(number) => query.bind(number),
            $crate::store::values::Value::Real(number) => query.bind(number),
            $crate::store::values::Value::Text(text) => query.bind(text),
        })
    };
}
pub(super) use bound;

pub trait Column: Sized {
    fn value(own: Option<Self>) -> Value;
    fn read(row: &Row, name: &str) -> Result<Option<Self>>;
}

impl<T: Column> From<T> for Value {
    fn from(own: T) -> Self {
        T::value(Some(own))
    }
}

impl<T: Column> From<Option<T>> for Value {
    fn from(own: Option<T>) -> Self {
        T::value(own)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(Some(text.to_owned()))
    }
}

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    pub fn get<T: Column>(&self, name: &str) -> Result<T> {
        self.optional(name)?.ok_or_else(|| Error::Unreadable(format!("{name} is null")))
    }

    pub fn optional<T: Column>(&self, name: &str) -> Result<Option<T>> {
        T::read(self, name)
    }
}

macro_rules! native_columns {
    ($($native:ty => $variant:ident),+) => {$(
        impl Column for $native {
            fn value(own: Option<Self>) -> Value {
                Value::$variant(own)
            }

            fn read(row: &Row, name: &str) -> Result<Option<Self>> {
                let read = match row {
                    Row::Sqlite(row) => row.try_get(name),
                    Row::Postgres(row) => row.try_get(name),
                };
                read.map_err(|error| Error::Unreadable(error.to_string()))
            }
        }
    )+};
}
native_columns!(i64 => Int, f64 => Real, String => Text);

impl Column for u32 {
    fn value(own: Option<Self>) -> Value {
        Value::Int(own.map(i64::from))
    }

    fn read(row: &Row, name: &str) -> Result<Option<Self>> {
        let number = i64::read(row, name)?.map(Self::try_from).transpose();
        number.map_err(|_| Error::Unreadable(format!("{name} is out of range")))
    }
}

impl Column for bool {
    fn value(own: Option<Self>) -> Value {
        Value::Int(own.map(i64::from))
    }

    fn read(row: &Row, name: &str) -> Result<Option<Self>> {
        Ok(i64::read(row, name)?.map(|flag| flag != 0))
    }
}
