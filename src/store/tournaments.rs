//! Tournaments and who plays in them. Their games are ordinary ones that name the tournament.

use super::record::{Record, record};
use super::values::args;
use super::{
    ChannelId, GuildId, MemberId, MessageId, Millis, Result, Session, TableId, TournamentId,
    TournamentKey, Tx,
};

/// An arena can have thousands, and a row takes far more memory before it is decoded.
const GAMES_AT_ONCE: usize = 400;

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
        name: Option<String> = "name",
        default_clock: bool = "default_clock",
        chosen_rounds: Option<u32> = "chosen_rounds",
        starts_at: Option<Millis> = "starts_at",
        duration: Option<Millis> = "duration",
        ends_at: Option<Millis> = "ends_at",
        announce_at: Option<Millis> = "announce_at",
        weekly: bool = "weekly",
        idle_weeks: u32 = "idle_weeks",
        setback: Option<String> = "setback",
        card: Option<MessageId> = "card_id",
        result_post: Option<MessageId> = "result_id",
    }
}

record! {
    Entrant in "entrants", key 2 {
        tournament: TournamentId = "tournament_id",
        member: MemberId = "member_id",
        seed: u32 = "seed",
        withdrawn: bool = "withdrawn",
        byes: u32 = "byes",
        joined_round: u32 = "joined_round",
        bye_round: Option<u32> = "bye_round",
    }
}

record! {
    /// What a game counts for in a tournament that is over, whatever becomes of the game.
    Ruling in "rulings", key 2 {
        tournament: TournamentId = "tournament_id",
        game: TableId = "game_id",
        outcome: String = "outcome",
    }
}

record! {
    /// The part of a game that a tournament's standings and card are worked out from.
    PairingRow in "games", key 1 {
        id: TableId = "id",
        host: MemberId = "host_id",
        guest: MemberId = "guest_id",
        round: u32 = "round",
        channel: ChannelId = "channel_id",
        message: Option<MessageId> = "message_id",
        ended_at: Option<Millis> = "ended_at",
        ending: Option<String> = "ending",
        winner: Option<MemberId> = "winner_id",
        steps: u32 = "steps_made",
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

    /// Those of a channel that are not over, oldest first.
    pub async fn live_tournaments(
        &mut self,
        guild: GuildId,
        channel: ChannelId,
    ) -> Result<Vec<TournamentRow>> {
        let clause = "guild_id = $1 AND channel_id = $2 AND ended_at IS NULL ORDER BY id";
        self.all(clause, args![guild, channel]).await
    }

    pub async fn tournament_finished_after(
        &mut self,
        (guild, channel): (GuildId, ChannelId),
        moment: Millis,
    ) -> Result<Option<TournamentRow>> {
        let clause =
            "guild_id = $1 AND channel_id = $2 AND ended_at > $3 AND cancelled = 0 LIMIT 1";
        self.one(clause, args![guild, channel, moment]).await
    }

    /// Those that a member organises or has entered and that are not over, the soonest first.
    pub async fn live_tournaments_of(
        &mut self,
        (guild, member): (GuildId, MemberId),
        most: u32,
    ) -> Result<Vec<TournamentRow>> {
        let clause = "guild_id = $1 AND ended_at IS NULL AND (host_id = $2 OR EXISTS (
                          SELECT 1 FROM entrants WHERE tournament_id = id AND member_id = $2
                      )) ORDER BY starts_at NULLS FIRST, id LIMIT $3";
        self.all(clause, args![guild, member, most]).await
    }

    /// In the order in which they began.
    pub async fn tournament_games(&mut self, tournament: TournamentId) -> Result<Vec<PairingRow>> {
        // Rows of early formats have no `step_count`. Each of their step times ends in a space.
        const STEPS: &str = "COALESCE(step_count,
            LENGTH(step_times) - LENGTH(REPLACE(step_times, ' ', ''))) AS steps_made";
        let columns = PairingRow::LIST.replace("steps_made", STEPS);
        let sql = format!(
            "SELECT {columns} FROM games WHERE tournament_id = $1 AND id > $2 ORDER BY id LIMIT {GAMES_AT_ONCE}"
        );
        let mut games: Vec<PairingRow> = Vec::new();
        loop {
            let after = games.last().map_or(TableId(0), |game| game.id);
            let rows = self.rows(&sql, args![tournament, after]).await?;
            games.extend(rows.iter().map(PairingRow::decode).collect::<Result<Vec<_>>>()?);
            if rows.len() < GAMES_AT_ONCE {
                return Ok(games);
            }
        }
    }

    pub async fn rulings(&mut self, tournament: TournamentId) -> Result<Vec<Ruling>> {
        self.all("tournament_id = $1", args![tournament]).await
    }

    /// The members of a server who are playing another member on a live clock.
    pub async fn members_in_live_games(&mut self, guild: GuildId) -> Result<Vec<MemberId>> {
        const GAMES: &str = "FROM games WHERE guild_id = $1 AND ended_at IS NULL
                             AND started_at IS NOT NULL AND clock LIKE '%+%' AND level IS NULL";
        let sql = format!("SELECT host_id AS n {GAMES} UNION SELECT guest_id {GAMES}");
        self.list(&sql, args![guild]).await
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

    /// Does nothing once the tournament is over.
    pub async fn withdraw_entrant(
        &mut self,
        tournament: TournamentId,
        member: MemberId,
    ) -> Result<()> {
        let sql = "UPDATE entrants SET withdrawn = 1 WHERE tournament_id = $1 AND member_id = $2
                   AND EXISTS (SELECT 1 FROM tournaments WHERE id = $1 AND ended_at IS NULL)";
        self.execute(sql, args![tournament, member]).await.map(drop)
    }

    /// Makes a tournament due by this time, if it is not due sooner.
    pub async fn wake_tournament(&mut self, id: TournamentId, due: Millis) -> Result<()> {
        let sql = "UPDATE tournaments SET due_at = $2
                   WHERE id = $1 AND ended_at IS NULL AND (due_at IS NULL OR due_at > $2)";
        self.execute(sql, args![id, due]).await.map(drop)
    }

    /// Takes a tournament off the schedule without reading it.
    pub async fn unschedule_tournament(&mut self, id: TournamentId) -> Result<()> {
        let sql = "UPDATE tournaments SET due_at = NULL WHERE id = $1";
        self.execute(sql, args![id]).await.map(drop)
    }

    pub async fn remove_ruling(&mut self, tournament: TournamentId, game: TableId) -> Result<()> {
        let sql = "DELETE FROM rulings WHERE tournament_id = $1 AND game_id = $2";
        self.execute(sql, args![tournament, game]).await.map(drop)
    }
}
