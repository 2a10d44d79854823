//! Short lists of games, for a member to choose from or to catch up on.

use super::games::in_either_seat;
use super::values::args;
use super::{ChannelId, GuildId, MemberId, Millis, Result, Session, StoredGame};

/// Games that an index can find without reading the rest of their server's.
#[derive(Clone, Copy, Debug)]
pub enum GameList {
    LiveOf(MemberId),
    FinishedOf(MemberId),
    WaitingIn(ChannelId),
    RunningIn(ChannelId),
}

impl Session {
    /// The latest games of a list whose numbers start with these digits.
    pub async fn games_numbered(
        &mut self,
        (guild, list): (GuildId, GameList),
        digits: &str,
        limit: u32,
    ) -> Result<Vec<StoredGame>> {
        let select = |condition: &str, order: &str| {
            format!(
                "SELECT id FROM games WHERE {condition} AND guild_id = $2
                 AND CAST(number AS TEXT) LIKE $3 ORDER BY {order} DESC LIMIT $4"
            )
        };
        let live_here = |started| {
            select(&format!("channel_id = $1 AND ended_at IS NULL AND started_at {started}"), "id")
        };
        let finished = "# = $1 AND ended_at IS NOT NULL AND started_at IS NOT NULL";
        let (ids, owner) = match list {
            GameList::LiveOf(member) => {
                (in_either_seat(&select("# = $1 AND ended_at IS NULL", "id")), args![member])
            }
            GameList::FinishedOf(member) => {
                (in_either_seat(&select(finished, "ended_at")), args![member])
            }
            GameList::WaitingIn(channel) => (live_here("IS NULL"), args![channel]),
            GameList::RunningIn(channel) => (live_here("IS NOT NULL"), args![channel]),
        };
        let clause = format!("id IN ({ids}) ORDER BY ended_at DESC, id DESC LIMIT $4");
        self.games(&clause, [owner, args![guild, format!("{digits}%"), limit]].concat()).await
    }

    /// A member's games that ended after `since` and after they last acted there, latest first.
    pub async fn unseen_results_of(
        &mut self,
        (guild, member): (GuildId, MemberId),
        since: Millis,
        limit: u32,
    ) -> Result<Vec<StoredGame>> {
        let ids = in_either_seat(
            "SELECT id FROM games WHERE # = $1 AND guild_id = $2 AND ended_at > $3
             AND started_at IS NOT NULL
             AND CASE WHEN host_id = $1 THEN host_seen_at ELSE guest_seen_at END < ended_at",
        );
        let clause = format!("id IN ({ids}) ORDER BY ended_at DESC, id DESC LIMIT $4");
        self.games(&clause, args![member, guild, since, limit]).await
    }
}
