//! The kinds of outbox entry, and the columns that each is stored in.

use strum::{EnumString, IntoStaticStr};

use super::values::{Row, Value, args};
use super::{ChannelId, GuildId, MessageId, Millis, Result, Revision, TableId, TournamentId};

/// A table, a message or a tournament has at most one entry of each kind: a newer one replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutboxEntry {
    ShowBoard {
        channel: ChannelId,
        table: TableId,
        revision: Revision,
    },
    /// Remove a message that is no longer its table's live one.
    Retire {
        channel: ChannelId,
        message: MessageId,
        table: TableId,
    },
    /// Tell the player to move that it is their turn.
    PostNotice {
        channel: ChannelId,
        table: TableId,
        queued_at: Millis,
    },
    /// Correct the link in such a notice.
    Relink {
        channel: ChannelId,
        message: MessageId,
        table: TableId,
    },
    /// Tell players of something that happened without them.
    PostNews {
        channel: ChannelId,
        table: TableId,
        news: News,
        /// 1 for the host, plus 2 for the guest.
        audience: u8,
        queued_at: Millis,
    },
    Delete {
        channel: ChannelId,
        message: MessageId,
    },
    /// Post a game's result outside its thread.
    PostResult {
        channel: ChannelId,
        table: TableId,
        queued_at: Millis,
    },
    /// Bring a tournament's card up to date.
    ShowCard {
        channel: ChannelId,
        tournament: TournamentId,
        /// How often the tournament has changed since this was queued.
        changes: i64,
    },
    Announce {
        channel: ChannelId,
        tournament: TournamentId,
        announcement: Announcement,
        queued_at: Millis,
    },
    PostWelcome {
        channel: ChannelId,
        guild: GuildId,
        queued_at: Millis,
    },
    /// A server's post for a day of its own time zone, counted from 1970.
    PostDaily {
        channel: ChannelId,
        guild: GuildId,
        day: i64,
    },
}

/// The names are stored, as kinds of entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum News {
    /// An offer awaits the player who is not to move.
    Offered,
    Ended,
    /// The board is now in another channel.
    Moved,
}

/// What a tournament posts beside its card. The names are stored, as kinds of entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Announcement {
    /// That it has started or did not, or how it ended.
    #[strum(serialize = "standings")]
    Status,
    Reminder,
    /// A league's week.
    Summary,
    /// A void has changed its podium.
    Correction,
}

/// The subject of news is its table's id times this, plus its audience, so that news for one player
/// never replaces news for the other.
const AUDIENCES: i64 = 4;

impl OutboxEntry {
    /// The columns `kind`, `subject`, `detail` and `channel_id`.
    pub(super) fn encode(self) -> Vec<Value> {
        match self {
            Self::ShowBoard { channel, table, revision } => {
                args!["board", table, revision, channel]
            }
            Self::Retire { channel, message, table } => args!["retire", message, table, channel],
            Self::Relink { channel, message, table } => args!["relink", message, table, channel],
            Self::PostNotice { channel, table, queued_at } => {
                args!["notice", table, queued_at, channel]
            }
            Self::PostNews { channel, table, news, audience, queued_at } => {
                let kind: &str = news.into();
                args![kind, table.0 * AUDIENCES + i64::from(audience), queued_at, channel]
            }
            Self::Delete { channel, message } => args!["delete", message, 0_i64, channel],
            Self::PostResult { channel, table, queued_at } => {
                args!["result", table, queued_at, channel]
            }
            Self::ShowCard { channel, tournament, changes } => {
                args!["card", tournament, changes, channel]
            }
            Self::Announce { channel, tournament, announcement, queued_at } => {
                args![<&str>::from(announcement), tournament, queued_at, channel]
            }
            Self::PostWelcome { channel, guild, queued_at } => {
                args!["welcome", guild, queued_at, channel]
            }
            Self::PostDaily { channel, guild, day } => args!["daily", guild, day, channel],
        }
    }

    /// `None` for a kind that only a newer release knows. In a rolling upgrade, that one sends it.
    pub(super) fn decode(row: &Row, channel: ChannelId) -> Result<Option<Self>> {
        let (subject, detail) = ("subject", "detail");
        Ok(Some(match &*row.get::<String>("kind")? {
            "board" => {
                Self::ShowBoard { channel, table: row.get(subject)?, revision: row.get(detail)? }
            }
            "retire" => {
                Self::Retire { channel, message: row.get(subject)?, table: row.get(detail)? }
            }
            "relink" => {
                Self::Relink { channel, message: row.get(subject)?, table: row.get(detail)? }
            }
            "notice" => {
                Self::PostNotice { channel, table: row.get(subject)?, queued_at: row.get(detail)? }
            }
            "delete" => Self::Delete { channel, message: row.get(subject)? },
            "result" => {
                Self::PostResult { channel, table: row.get(subject)?, queued_at: row.get(detail)? }
            }
            "card" => {
                Self::ShowCard { channel, tournament: row.get(subject)?, changes: row.get(detail)? }
            }
            "welcome" => {
                Self::PostWelcome { channel, guild: row.get(subject)?, queued_at: row.get(detail)? }
            }
            "daily" => Self::PostDaily { channel, guild: row.get(subject)?, day: row.get(detail)? },
            kind => {
                if let Ok(announcement) = kind.parse() {
                    let (tournament, queued_at) = (row.get(subject)?, row.get(detail)?);
                    return Ok(Some(Self::Announce {
                        channel,
                        tournament,
                        announcement,
                        queued_at,
                    }));
                }
                let Ok(news) = kind.parse() else { return Ok(None) };
                let subject: i64 = row.get(subject)?;
                let (table, audience) = (TableId(subject / AUDIENCES), (subject % AUDIENCES) as u8);
                Self::PostNews { channel, table, news, audience, queued_at: row.get(detail)? }
            }
        }))
    }

    pub(super) fn due(self, at: Millis) -> Vec<Value> {
        [self.encode(), args![at]].concat()
    }
}
