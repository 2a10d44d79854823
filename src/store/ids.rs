//! Discord's ids, as types that cannot be mixed up.

use super::values::{Column, Row, Value};

macro_rules! ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        // Neither database has an unsigned type; ids fit a signed one until 2084.
        impl Column for $name {
            fn value(own: Option<Self>) -> Value {
                Value::Int(own.map(|id| id.0 as i64))
            }

            fn read(row: &Row, name: &str) -> super::Result<Option<Self>> {
                Ok(i64::read(row, name)?.map(|id| Self(id as u64)))
            }
        }
    )+};
}

ids!(GuildId, ChannelId, MemberId, MessageId);
