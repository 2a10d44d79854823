//! What a server and its channels have chosen, and the counters that each server keeps.

use super::record::record;
use super::values::args;
use super::{ChannelId, GuildId, Millis, Result, RoleId, Session, Tx};

record! {
    ServerRow in "servers", key 1 {
        guild: GuildId = "guild_id",
        games_rated: i64 = "games_rated",
        season: u32 = "season",
        language: Option<String> = "language",
        locale: Option<String> = "locale",
        left_at: Option<Millis> = "left_at",
        clock: Option<String> = "clock",
        look: Option<String> = "look",
        threads: bool = "threads",
        zone: Option<String> = "zone",
        role: Option<RoleId> = "role_id",
        role_pinged_at: Option<Millis> = "role_pinged_at",
    }
}

record! {
    ChannelRow in "channels", key 1 {
        channel: ChannelId = "channel_id",
        guild: GuildId = "guild_id",
        clock: Option<String> = "clock",
        look: Option<String> = "look",
        threads: bool = "threads",
        allowed: bool = "allowed",
        threads_chosen: bool = "threads_chosen",
    }
}

record! {
    ServerVariantRow in "server_variants", key 2 {
        guild: GuildId = "guild_id",
        game: String = "game",
        rules: String = "rules",
    }
}

impl ChannelRow {
    /// Rows of earlier formats have threads without `threads_chosen`.
    pub const fn has_threads(&self, server: &ServerRow) -> bool {
        self.threads || (server.threads && !self.threads_chosen)
    }
}

impl Session {
    pub async fn command_scopes(&mut self) -> Result<Vec<GuildId>> {
        self.list("SELECT guild_id AS n FROM command_scopes ORDER BY n", args![]).await
    }

    pub async fn server(&mut self, guild: GuildId) -> Result<ServerRow> {
        let stored = self.one("guild_id = $1", args![guild]).await?;
        Ok(stored.unwrap_or(ServerRow { guild, season: 1, ..ServerRow::default() }))
    }

    /// The server is new to the bot, or had removed it.
    pub async fn is_absent_from(&mut self, guild: GuildId) -> Result<bool> {
        let sql = "SELECT 1 AS n FROM servers WHERE guild_id = $1 AND left_at IS NULL";
        Ok(self.row(sql, args![guild]).await?.is_none())
    }

    pub async fn channel(&mut self, guild: GuildId, channel: ChannelId) -> Result<ChannelRow> {
        let stored = self.one("channel_id = $1", args![channel]).await?;
        Ok(stored.unwrap_or(ChannelRow { channel, guild, ..ChannelRow::default() }))
    }

    pub async fn allowed_channels(&mut self, guild: GuildId) -> Result<Vec<ChannelId>> {
        let sql =
            "SELECT channel_id AS n FROM channels WHERE guild_id = $1 AND allowed = 1 ORDER BY n";
        self.list(sql, args![guild]).await
    }

    /// The rules string that a channel has set for a game.
    pub async fn variant(&mut self, channel: ChannelId, game: &str) -> Result<Option<String>> {
        let sql = "SELECT rules AS n FROM variants WHERE channel_id = $1 AND game = $2";
        Ok(self.list(sql, args![channel, game]).await?.pop())
    }

    pub async fn server_variant(&mut self, guild: GuildId, game: &str) -> Result<Option<String>> {
        let sql = "SELECT rules AS n FROM server_variants WHERE guild_id = $1 AND game = $2";
        Ok(self.list(sql, args![guild, game]).await?.pop())
    }
}

impl Tx {
    pub async fn add_command_scope(&mut self, guild: GuildId) -> Result<()> {
        let sql = "INSERT INTO command_scopes (guild_id) VALUES ($1) ON CONFLICT DO NOTHING";
        self.execute(sql, args![guild]).await.map(drop)
    }

    pub async fn remove_command_scope(&mut self, guild: GuildId) -> Result<()> {
        self.execute("DELETE FROM command_scopes WHERE guild_id = $1", args![guild]).await.map(drop)
    }

    /// Creates a server's row, which its other rows refer to, or marks it as present again.
    pub async fn upsert_server(&mut self, guild: GuildId, locale: &str) -> Result<()> {
        let sql = "INSERT INTO servers (guild_id, locale) VALUES ($1, $2)
                   ON CONFLICT (guild_id) DO UPDATE SET locale = $2, left_at = NULL";
        self.execute(sql, args![guild, locale]).await.map(drop)
    }

    pub async fn set_variant(
        &mut self,
        guild: GuildId,
        channel: ChannelId,
        game: &str,
        rules: &str,
    ) -> Result<()> {
        let sql = "INSERT INTO variants (channel_id, game, guild_id, rules) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (channel_id, game) DO UPDATE SET rules = excluded.rules";
        self.execute(sql, args![channel, game, guild, rules]).await.map(drop)
    }

    pub async fn clear_variant(&mut self, channel: ChannelId, game: &str) -> Result<()> {
        let sql = "DELETE FROM variants WHERE channel_id = $1 AND game = $2";
        self.execute(sql, args![channel, game]).await.map(drop)
    }

    pub async fn clear_server_variant(&mut self, guild: GuildId, game: &str) -> Result<()> {
        let sql = "DELETE FROM server_variants WHERE guild_id = $1 AND game = $2";
        self.execute(sql, args![guild, game]).await.map(drop)
    }

    pub async fn allow_every_channel(&mut self, guild: GuildId) -> Result<()> {
        let sql = "UPDATE channels SET allowed = 0 WHERE guild_id = $1";
        self.execute(sql, args![guild]).await.map(drop)
    }
}
