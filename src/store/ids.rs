//! Ids, keys and revisions, as types that cannot be mixed up.

use std::fmt;

use super::Millis;
use super::values::{Column, Row, Value};

macro_rules! ids {
    ($number:ty: $($(#[$about:meta])* $name:ident),+) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $number);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl fmt::LowerHex for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl Column for $name {
            fn value(own: Option<Self>) -> Value {
                Value::Int(own.map(|id| id.0 as i64))
            }

            fn read(row: &Row, name: &str) -> super::Result<Option<Self>> {
                Ok(i64::read(row, name)?.map(|id| Self(id as $number)))
            }
        }
    )+};
}

// Neither database has an unsigned type; Discord's ids fit a signed one until 2084.
ids!(u64: GuildId, ChannelId, MemberId, MessageId, RoleId);

// An id is the database's own. A key is random, and names the same thing in a control.
ids!(i64: TableId, TableKey, TournamentId, TournamentKey, PuzzleKey, UploadKey);

ids! { i64:
    /// Tells a table's states apart. It only grows, even across a takeback.
    Revision
}

impl Revision {
    /// At least the current time, so that no revision is reused after a backup is restored.
    #[must_use]
    pub fn next(self, now: Millis) -> Self {
        Self(now.max(self.0 + 1))
    }

    pub const fn made_at(self) -> Millis {
        self.0
    }
}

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
    /// A member's direct messages count as a server of their own, with an id that Discord never gives.
    pub const fn direct(member: MemberId) -> Self {
        Self(member.0 | 1 << 63)
    }

    pub const fn is_direct(self) -> bool {
        self.0 >> 63 == 1
    }

    /// As Discord's links spell it.
    pub fn in_links(self) -> String {
        if self.is_direct() { "@me".to_owned() } else { self.to_string() }
    }

    /// Discord gives a server to the shard that is this number modulo the count of shards, and
    /// direct messages to shard 0.
    pub const fn shard_key(self) -> i64 {
        if self.is_direct() { 0 } else { (self.0 >> 22) as i64 }
    }
}
