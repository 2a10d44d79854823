//! Tournaments and who plays in them. Their games are ordinary ones that name the tournament.

use super::record::record;
use super::values::args;
use super::{
    ChannelId, GuildId, MemberId, Millis, Result, Session, TournamentId, TournamentKey, Tx,
};

record! {
    TournamentRow in "tournaments", key 1 {
        id: TournamentId = "id",
        key: TournamentKey = "control_key",
        guild: GuildId = "guild_id",
        channel: ChannelId = "channel_id",
        parent: Option<ChannelId> = "parent_id",
        host: MemberId = "host_id",
        game: String = "game",
        rules: String = "rules",
        clock: String = "clock",
        rated: bool = "rated",
        format: String = "format",
        rounds: Option<u32> = "rounds",
        round: u32 = "round",
        ended_at: Option<Millis> = "ended_at",
        cancelled: bool = "cancelled",
        due_at: Option<Millis> = "due_at",
    }
}

record! {
    Entrant in "entrants", key 2 {
        tournament: TournamentId = "tournament_id",
        member: MemberId = "member_id",
        seed: u32 = "seed",
        withdrawn: bool = "withdrawn",
        byes: u32 = "byes",
    }
}

impl Session {
    pub async fn tournament_by_id(&mut self, id: TournamentId) -> Result<Option<TournamentRow>> {
        self.one("id = $1", args![id]).await
    }

    pub async fn tournament_by_key(
        &mut self,
        guild: GuildId,
        key: TournamentKey,
    ) -> Result<Option<TournamentRow>> {
        self.one("control_key = $1 AND guild_id = $2", args![key, guild]).await
    }

    pub async fn latest_tournament(
        &mut self,
        guild: GuildId,
        channel: ChannelId,
    ) -> Result<Option<TournamentRow>> {
        self.one(
            "guild_id = $1 AND channel_id = $2 ORDER BY ended_at DESC NULLS FIRST, id DESC LIMIT 1",
            args![guild, channel],
        )
        .await
    }

    pub async fn due_tournaments(&mut self, now: Millis) -> Result<Vec<(TournamentId, GuildId)>> {
        let sql =
            "SELECT id, guild_id FROM tournaments WHERE due_at <= $1 ORDER BY due_at LIMIT 20";
        let rows = self.rows(sql, args![now]).await?;
        rows.iter().map(|row| Ok((row.get("id")?, row.get("guild_id")?))).collect()
    }

    pub async fn has_live_tournament(
        &mut self,
        guild: GuildId,
        channel: ChannelId,
    ) -> Result<bool> {
        Ok(self.latest_tournament(guild, channel).await?.is_some_and(|row| row.ended_at.is_none()))
    }

    /// In the order of their seeds.
    pub async fn entrants(&mut self, tournament: TournamentId) -> Result<Vec<Entrant>> {
        self.all("tournament_id = $1 ORDER BY seed", args![tournament]).await
    }
}

impl Tx {
    pub async fn remove_entrant(
        &mut self,
        tournament: TournamentId,
        member: MemberId,
    ) -> Result<()> {
        let sql = "DELETE FROM entrants WHERE tournament_id = $1 AND member_id = $2";
        self.execute(sql, args![tournament, member]).await.map(drop)
    }

    pub async fn withdraw_entrant(
        &mut self,
        tournament: TournamentId,
        member: MemberId,
    ) -> Result<()> {
        let sql = "UPDATE entrants SET withdrawn = 1 WHERE tournament_id = $1 AND member_id = $2";
        self.execute(sql, args![tournament, member]).await.map(drop)
    }

    pub async fn schedule_tournament(
        &mut self,
        id: TournamentId,
        due: Option<Millis>,
    ) -> Result<()> {
        let sql = "UPDATE tournaments SET due_at = $2 WHERE id = $1 AND ended_at IS NULL";
        self.execute(sql, args![id, due]).await.map(drop)
    }
}
