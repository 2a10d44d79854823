//! The rows that name a channel or thread, and what becomes of them when it is deleted.

use super::values::args;
use super::{ChannelId, GuildId, MemberId, Result, Session, TableId, TournamentRow, Tx};

impl ChannelId {
    /// Where a tournament is once its channel has been deleted. Discord never gives this id.
    pub const NOWHERE: Self = Self(0);
}

impl Session {
    /// Those with settings, rules, the daily post or a live tournament.
    pub async fn places(&mut self, guild: GuildId) -> Result<Vec<ChannelId>> {
        let sql = "SELECT channel_id AS n FROM channels WHERE guild_id = $1
                   UNION SELECT channel_id FROM variants WHERE guild_id = $1
                   UNION SELECT channel_id FROM daily_posts
                       WHERE guild_id = $1 AND channel_id IS NOT NULL
                   UNION SELECT channel_id FROM tournaments
                       WHERE guild_id = $1 AND ended_at IS NULL AND channel_id <> $2
                   UNION SELECT parent_id FROM tournaments
                       WHERE guild_id = $1 AND ended_at IS NULL AND parent_id IS NOT NULL";
        self.list(sql, args![guild, ChannelId::NOWHERE]).await
    }

    /// The live ones first, and then the latest.
    pub async fn stranded_tournaments(&mut self, guild: GuildId) -> Result<Vec<TournamentRow>> {
        let clause = "guild_id = $1 AND channel_id = $2 ORDER BY ended_at DESC NULLS FIRST, id DESC LIMIT 20";
        self.all(clause, args![guild, ChannelId::NOWHERE]).await
    }

    pub async fn running_game_ids_in(
        &mut self,
        guild: GuildId,
        channel: ChannelId,
    ) -> Result<Vec<TableId>> {
        // `+ 0` keeps SQLite on the channel's index, since the server's has its whole history.
        let sql = "SELECT id AS n FROM games WHERE channel_id = $2 AND ended_at IS NULL
                   AND started_at IS NOT NULL AND guild_id + 0 = $1";
        self.list(sql, args![guild, channel]).await
    }

    pub async fn is_playing_in(&mut self, channel: ChannelId, member: MemberId) -> Result<bool> {
        let sql = "SELECT 1 AS n FROM games WHERE channel_id = $1 AND ended_at IS NULL
                   AND started_at IS NOT NULL AND $2 IN (host_id, guest_id) LIMIT 1";
        Ok(self.row(sql, args![channel, member]).await?.is_some())
    }
}

impl Tx {
    pub async fn forget_place(&mut self, guild: GuildId, place: ChannelId) -> Result<()> {
        for table in ["channels", "variants"] {
            let sql = format!("DELETE FROM {table} WHERE guild_id = $1 AND channel_id = $2");
            self.execute(&sql, args![guild, place]).await?;
        }
        let sql = "UPDATE daily_posts SET channel_id = NULL, due_at = NULL
                   WHERE guild_id = $1 AND channel_id = $2";
        self.execute(sql, args![guild, place]).await?;
        let sql = "UPDATE tournaments SET channel_id = $3, parent_id = NULL, card_id = NULL
                   WHERE guild_id = $1 AND ended_at IS NULL AND $2 IN (channel_id, parent_id)";
        self.execute(sql, args![guild, place, ChannelId::NOWHERE]).await.map(drop)
    }
}
