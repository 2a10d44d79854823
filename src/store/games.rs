//! Games, from an open table to a result.

use std::sync::LazyLock;

use super::record::{Record, placeholders, record};
use super::session::RowLock;
use super::values::{Row, Value, args};
use super::{
    ChannelId, Error, GuildId, MemberId, MessageId, Millis, Result, Revision, RoleId, Session,
    TableId, TableKey, TournamentId, Tx,
};

record! {
    /// Everything public about a game. The migrations describe the columns.
    GameRow in "games", key 1 {
        id: TableId = "id",
        key: TableKey = "control_key",
        guild: GuildId = "guild_id",
        number: u32 = "number",
        channel: ChannelId = "channel_id",
        parent: Option<ChannelId> = "parent_id",
        threaded: bool = "threaded",
        message: Option<MessageId> = "message_id",
        revision: Revision = "revision",
        game: String = "game",
        rules: String = "rules",
        rated: bool = "rated",
        host: MemberId = "host_id",
        guest: Option<MemberId> = "guest_id",
        host_first: bool = "host_first",
        pings: u32 = "pings",
        level: Option<u32> = "level",
        tournament: Option<TournamentId> = "tournament_id",
        round: Option<u32> = "round",
        host_score: Option<u32> = "host_score",
        guest_score: Option<u32> = "guest_score",
        rematch: Option<TableId> = "rematch_id",
        opened_at: Millis = "opened_at",
        started_at: Option<Millis> = "started_at",
        ended_at: Option<Millis> = "ended_at",
        clock: String = "clock",
        clock_at: Millis = "clock_at",
        host_time: Millis = "host_time",
        guest_time: Millis = "guest_time",
        notices: u32 = "notices",
        notice: Option<MessageId> = "notice_id",
        due_at: Option<Millis> = "due_at",
        think_at: Option<Millis> = "think_at",
        ending: Option<String> = "ending",
        winner: Option<MemberId> = "winner_id",
        season: Option<u32> = "season",
        rated_order: Option<i64> = "rated_order",
        host_rating: Option<f64> = "host_rating",
        host_gain: Option<f64> = "host_gain",
        guest_rating: Option<f64> = "guest_rating",
        guest_gain: Option<f64> = "guest_gain",
        picked: Option<String> = "picked",
        offer: Option<String> = "offer",
        steps: String = "steps",
        step_times: String = "step_times",
        page: Option<u32> = "page",
        undone: Option<String> = "undone",
        host_seen_at: Option<Millis> = "host_seen_at",
        guest_seen_at: Option<Millis> = "guest_seen_at",
        untold: u32 = "untold",
        over_limit: Option<bool> = "over_limit",
        position_revision: Option<Revision> = "position_revision",
        unshown_revision: Option<Revision> = "unshown_revision",
        charged: Option<String> = "charged",
        earlier_offer: Option<String> = "earlier_offer",
        home: Option<ChannelId> = "home_id",
        home_parent: Option<ChannelId> = "home_parent_id",
        unfound_by: u32 = "unfound_by",
        host_to_move: Option<bool> = "host_to_move",
        step_count: Option<u32> = "step_count",
        steps_length: Option<u32> = "steps_length",
        private: bool = "private",
        role: Option<RoleId> = "role_id",
    }
}

/// A deal as it is stored. It has no `Debug`, so that it cannot reach a log.
pub struct StoredDeal {
    pub salt: String,
    pub layout: String,
}

pub struct StoredGame {
    pub row: GameRow,
    pub secret: Option<StoredDeal>,
    /// Its server's language and its channel's look (in direct messages, its player's), which would
    /// otherwise take more statements.
    pub language: Option<String>,
    pub look: Option<String>,
}

static SELECT: LazyLock<String> = LazyLock::new(|| {
    format!(
        "SELECT {}, salt, layout,
             (SELECT COALESCE(language, locale) FROM servers WHERE guild_id = games.guild_id) AS language,
             CASE WHEN guild_id < 0 THEN (SELECT look FROM preferences WHERE member_id = games.host_id)
             ELSE COALESCE((SELECT look FROM channels WHERE channel_id = games.channel_id),
                           (SELECT look FROM channels WHERE channel_id = games.parent_id),
                           (SELECT look FROM servers WHERE guild_id = games.guild_id)) END AS look
         FROM games WHERE",
        GameRow::LIST
    )
});

fn decode(row: &Row) -> Result<StoredGame> {
    let secret = row.optional("salt")?.zip(row.optional("layout")?);
    Ok(StoredGame {
        row: GameRow::decode(row)?,
        secret: secret.map(|(salt, layout)| StoredDeal { salt, layout }),
        language: row.optional("language")?,
        look: row.optional("look")?,
    })
}

/// Joins the rows in which member `$1` is the host to those in which they are the guest, so that
/// each half has its index. `half` spells the member's column as `#`.
pub(super) fn in_either_seat(half: &str) -> String {
    let [hosted, visited] = ["host_id", "guest_id"].map(|seat| half.replace('#', seat));
    format!("SELECT * FROM ({hosted}) AS hosted UNION ALL SELECT * FROM ({visited}) AS visited")
}

impl Session {
    async fn game(
        &mut self,
        clause: &str,
        lock: RowLock,
        args: Vec<Value>,
    ) -> Result<Option<StoredGame>> {
        let sql = format!("{} {clause} {}", *SELECT, self.locking(lock));
        self.row(&sql, args).await?.as_ref().map(decode).transpose()
    }

    pub async fn game_by_id(&mut self, id: TableId) -> Result<Option<StoredGame>> {
        self.game("id = $1", RowLock::Wait, args![id]).await
    }

    /// A game that is due, unless another process holds it.
    pub async fn claim_due_game(&mut self, id: TableId, now: Millis) -> Result<Option<StoredGame>> {
        self.game("id = $1 AND due_at <= $2", RowLock::Skip, args![id, now]).await
    }

    pub async fn game_by_key(
        &mut self,
        guild: GuildId,
        key: TableKey,
    ) -> Result<Option<StoredGame>> {
        self.game("control_key = $1 AND guild_id = $2", RowLock::Wait, args![key, guild]).await
    }

    pub async fn game_by_number(
        &mut self,
        guild: GuildId,
        number: u32,
    ) -> Result<Option<StoredGame>> {
        self.game("guild_id = $1 AND number = $2", RowLock::Wait, args![guild, number]).await
    }

    pub async fn revisions_of(&mut self, ids: &[TableId]) -> Result<Vec<(TableId, Revision)>> {
        let mut revisions = Vec::with_capacity(ids.len());
        for batch in ids.chunks(128) {
            // Padded to a power of two, so that few statements have to be kept prepared.
            let padded = batch.iter().cycle().take(batch.len().next_power_of_two());
            let args: Vec<_> = padded.flat_map(|&id| args![id]).collect();
            let sql = format!(
                "SELECT id, revision FROM games WHERE id IN ({})",
                placeholders(1, args.len())
            );
            for row in self.rows(&sql, args).await? {
                revisions.push((row.get("id")?, row.get("revision")?));
            }
        }
        Ok(revisions)
    }

    /// How many tables a member has waiting, and how many games running.
    pub async fn member_counts(&mut self, guild: GuildId, member: MemberId) -> Result<(u32, u32)> {
        let own = in_either_seat(
            "SELECT started_at FROM games WHERE # = $1 AND guild_id = $2 AND ended_at IS NULL
             AND (host_id = $1 OR started_at IS NOT NULL)",
        );
        self.count_live(&format!("({own}) AS own"), args![member, guild]).await
    }

    /// The same for a channel.
    pub async fn channel_counts(&mut self, channel: ChannelId) -> Result<(u32, u32)> {
        self.count_live("games WHERE channel_id = $1 AND ended_at IS NULL", args![channel]).await
    }

    async fn count_live(&mut self, games: &str, args: Vec<Value>) -> Result<(u32, u32)> {
        let sql = format!("SELECT COUNT(*) AS live, COUNT(started_at) AS running FROM {games}");
        let Some(row) = self.row(&sql, args).await? else { return Ok((0, 0)) };
        let (live, running): (u32, u32) = (row.get("live")?, row.get("running")?);
        Ok((live - running, running))
    }

    pub async fn live_game_count(&mut self) -> Result<i64> {
        let sql =
            "SELECT COUNT(*) AS n FROM games WHERE ended_at IS NULL AND started_at IS NOT NULL";
        self.number(sql, args![]).await
    }
}

impl Tx {
    /// Stores a new table under its server's next number, and returns it as it was stored.
    pub async fn insert_game(
        &mut self,
        game: GameRow,
        secret: Option<StoredDeal>,
    ) -> Result<StoredGame> {
        let sql = "UPDATE servers SET tables_made = tables_made + 1 WHERE guild_id = $1
                   RETURNING tables_made AS n";
        let number = self.number(sql, args![game.guild]).await? as u32;
        let id = TableId(self.insert(&GameRow { number, ..game }).await?);
        if let Some(StoredDeal { salt, layout }) = secret {
            let sql = "UPDATE games SET salt = $2, layout = $3 WHERE id = $1";
            self.execute(sql, args![id, salt, layout]).await?;
        }
        self.game_by_id(id).await?.ok_or_else(|| Error::Unreadable(format!("game {id} vanished")))
    }
}
