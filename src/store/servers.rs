//! What a server and its channels have chosen, and the counters that each server keeps.

use super::values::args;
use super::{ChannelId, GuildId, Millis, Result, Session, Tx};

impl Session {
    /// The rules string that a channel has set for a game.
    pub async fn variant(&mut self, channel: ChannelId, game: &str) -> Result<Option<String>> {
        let sql = "SELECT rules FROM variants WHERE channel_id = $1 AND game = $2";
        self.row(sql, args![channel, game]).await?.map(|row| row.get("rules")).transpose()
    }
}

impl Tx {
    async fn ensure_server(&mut self, guild: GuildId) -> Result<()> {
        let sql = "INSERT INTO servers (guild_id) VALUES ($1) ON CONFLICT DO NOTHING";
        self.execute(sql, args![guild]).await.map(drop)
    }

    pub async fn set_variant(
        &mut self,
        guild: GuildId,
        channel: ChannelId,
        game: &str,
        rules: &str,
    ) -> Result<()> {
        self.ensure_server(guild).await?;
        let sql = "INSERT INTO variants (channel_id, game, guild_id, rules) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (channel_id, game) DO UPDATE SET rules = excluded.rules";
        self.execute(sql, args![channel, game, guild, rules]).await.map(drop)
    }

    pub async fn clear_variant(&mut self, channel: ChannelId, game: &str) -> Result<()> {
        let sql = "DELETE FROM variants WHERE channel_id = $1 AND game = $2";
        self.execute(sql, args![channel, game]).await.map(drop)
    }

    pub async fn next_table_number(&mut self, guild: GuildId) -> Result<u32> {
        let sql = "INSERT INTO servers (guild_id, tables_made) VALUES ($1, 1)
                   ON CONFLICT (guild_id) DO UPDATE SET tables_made = servers.tables_made + 1
                   RETURNING tables_made AS n";
        Ok(self.writing().number(sql, args![guild]).await? as u32)
    }

    pub async fn next_rated_order(&mut self, guild: GuildId) -> Result<i64> {
        let sql = "UPDATE servers SET games_rated = games_rated + 1 WHERE guild_id = $1
                   RETURNING games_rated AS n";
        self.writing().number(sql, args![guild]).await
    }

    pub async fn beat(&mut self, now: Millis) -> Result<()> {
        let sql = "INSERT INTO heartbeat (id, beat_at) VALUES (1, $1)
                   ON CONFLICT (id) DO UPDATE SET beat_at = excluded.beat_at";
        self.execute(sql, args![now]).await.map(drop)
    }
}
