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

impl MemberId {
    /// An id that Discord never gives, to stand for a member who has deleted their data.
    pub const fn anonymous(random: u64) -> Self {
        Self(random | 1 << 63)
    }

    pub const fn is_anonymous(self) -> bool {
        self.0 >> 63 == 1
    }
}

impl GuildId {
    /// Discord gives a server to the shard that is this number modulo the count of shards.
    pub const fn shard_key(self) -> i64 {
        (self.0 >> 22) as i64
    }
}
