//! Games, from an open table to a result.

use super::values::{Row, Value, args};
use super::{ChannelId, Error, GuildId, MemberId, MessageId, Millis, Result, Session, Tx};

/// Everything public about a game. The migration describes the columns.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameRow {
    pub id: i64,
    pub key: i64,
    pub guild: GuildId,
    pub number: u32,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    pub revision: i64,
    pub game: String,
    pub rules: String,
    pub rated: bool,
    pub host: MemberId,
    pub guest: Option<MemberId>,
    pub host_first: bool,
    pub ping: Option<MemberId>,
    pub opened_at: Millis,
    pub started_at: Option<Millis>,
    pub ended_at: Option<Millis>,
    pub due_at: Option<Millis>,
    pub ending: Option<String>,
    pub winner: Option<MemberId>,
    pub rated_order: Option<i64>,
    /// The host's, then the guest's.
    pub rating_changes: Option<[RatingChange; 2]>,
    pub picked: Option<String>,
    pub offer: Option<String>,
    pub steps: String,
    pub step_times: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub after: f64,
    pub gain: f64,
}

/// A deal as it is stored. It has no `Debug`, so that it cannot reach a log.
pub struct Secret {
    pub salt: String,
    pub layout: String,
}

pub struct StoredGame {
    pub row: GameRow,
    pub secret: Option<Secret>,
}

fn decode(row: &Row) -> Result<StoredGame> {
    let change = |after, gain| -> Result<_> {
        Ok(row
            .optional(after)?
            .zip(row.optional(gain)?)
            .map(|(after, gain)| RatingChange { after, gain }))
    };
    let changes = change("host_rating", "host_gain")?.zip(change("guest_rating", "guest_gain")?);
    let secret = row.optional("salt")?.zip(row.optional("layout")?);
    let row = GameRow {
        id: row.get("id")?,
        key: row.get("control_key")?,
        guild: row.get("guild_id")?,
        number: row.get("number")?,
        channel: row.get("channel_id")?,
        message: row.optional("message_id")?,
        revision: row.get("revision")?,
        game: row.get("game")?,
        rules: row.get("rules")?,
        rated: row.get("rated")?,
        host: row.get("host_id")?,
        guest: row.optional("guest_id")?,
        host_first: row.get("host_first")?,
        ping: row.optional("ping_id")?,
        opened_at: row.get("opened_at")?,
        started_at: row.optional("started_at")?,
        ended_at: row.optional("ended_at")?,
        due_at: row.optional("due_at")?,
        ending: row.optional("ending")?,
        winner: row.optional("winner_id")?,
        rated_order: row.optional("rated_order")?,
        rating_changes: changes.map(Into::into),
        picked: row.optional("picked")?,
        offer: row.optional("offer")?,
        steps: row.get("steps")?,
        step_times: row.get("step_times")?,
    };
    Ok(StoredGame { row, secret: secret.map(|(salt, layout)| Secret { salt, layout }) })
}

impl Session {
    async fn game(&mut self, sql: &'static str, args: Vec<Value>) -> Result<Option<StoredGame>> {
        self.row(sql, args).await?.as_ref().map(decode).transpose()
    }

    /// A row that cannot be read is left out, so that it harms no other.
    async fn games(&mut self, sql: &'static str, args: Vec<Value>) -> Result<Vec<StoredGame>> {
        let report = |error: &Error| tracing::error!(%error, "skipped a game");
        let rows = self.rows(sql, args).await?;
        Ok(rows.iter().filter_map(|row| decode(row).inspect_err(report).ok()).collect())
    }

    pub async fn game_by_id(&mut self, id: i64) -> Result<Option<StoredGame>> {
        self.game("SELECT * FROM games WHERE id = $1", args![id]).await
    }

    pub async fn game_by_key(&mut self, guild: GuildId, key: i64) -> Result<Option<StoredGame>> {
        let sql = "SELECT * FROM games WHERE control_key = $1 AND guild_id = $2";
        self.game(sql, args![key, guild]).await
    }

    pub async fn game_by_number(
        &mut self,
        guild: GuildId,
        number: u32,
    ) -> Result<Option<StoredGame>> {
        let sql = "SELECT * FROM games WHERE guild_id = $1 AND number = $2";
        self.game(sql, args![guild, number]).await
    }

    pub async fn live_games_of(
        &mut self,
        guild: GuildId,
        member: MemberId,
    ) -> Result<Vec<StoredGame>> {
        let sql = "SELECT * FROM games WHERE guild_id = $1 AND host_id = $2 AND ended_at IS NULL
                   UNION ALL
                   SELECT * FROM games WHERE guild_id = $1 AND guest_id = $2 AND ended_at IS NULL";
        self.games(sql, args![guild, member]).await
    }

    /// A channel's live games that have started, or those that have not; newest first.
    pub async fn live_games_in(
        &mut self,
        channel: ChannelId,
        started: bool,
    ) -> Result<Vec<StoredGame>> {
        let sql = "SELECT * FROM games WHERE channel_id = $1 AND ended_at IS NULL
                   AND (started_at IS NOT NULL) = ($2 = 1) ORDER BY id DESC LIMIT 100";
        self.games(sql, args![channel, started]).await
    }

    /// A member's finished games, latest first, in one channel or in any.
    pub async fn finished_games_of(
        &mut self,
        (guild, channel): (GuildId, Option<ChannelId>),
        member: MemberId,
        wanted: std::ops::Range<u32>,
    ) -> Result<Vec<StoredGame>> {
        let sql = "SELECT * FROM (
                       SELECT * FROM games WHERE guild_id = $1 AND host_id = $2
                       AND ended_at IS NOT NULL AND started_at IS NOT NULL
                       AND channel_id = COALESCE($3, channel_id) ORDER BY ended_at DESC LIMIT $5
                   ) AS hosted UNION ALL SELECT * FROM (
                       SELECT * FROM games WHERE guild_id = $1 AND guest_id = $2
                       AND ended_at IS NOT NULL AND started_at IS NOT NULL
                       AND channel_id = COALESCE($3, channel_id) ORDER BY ended_at DESC LIMIT $5
                   ) AS visited ORDER BY ended_at DESC, id DESC LIMIT $5 - $4 OFFSET $4";
        self.games(sql, args![guild, member, channel, wanted.start, wanted.end]).await
    }

    /// How many tables a member has waiting, and how many games running.
    pub async fn member_load(&mut self, guild: GuildId, member: MemberId) -> Result<(u32, u32)> {
        let sql = "SELECT COUNT(*) AS live, COUNT(started_at) AS running FROM (
                       SELECT started_at FROM games WHERE guild_id = $1 AND host_id = $2 AND ended_at IS NULL
                       UNION ALL
                       SELECT started_at FROM games WHERE guild_id = $1 AND guest_id = $2 AND ended_at IS NULL
                       AND started_at IS NOT NULL
                   ) AS own";
        self.load(sql, args![guild, member]).await
    }

    /// The same for a channel.
    pub async fn channel_load(&mut self, channel: ChannelId) -> Result<(u32, u32)> {
        let sql = "SELECT COUNT(*) AS live, COUNT(started_at) AS running FROM games
                   WHERE channel_id = $1 AND ended_at IS NULL";
        self.load(sql, args![channel]).await
    }

    async fn load(&mut self, sql: &'static str, args: Vec<Value>) -> Result<(u32, u32)> {
        let Some(row) = self.row(sql, args).await? else { return Ok((0, 0)) };
        let (live, running): (u32, u32) = (row.get("live")?, row.get("running")?);
        Ok((live - running, running))
    }

    pub async fn live_game_count(&mut self) -> Result<i64> {
        let sql =
            "SELECT COUNT(*) AS n FROM games WHERE ended_at IS NULL AND started_at IS NOT NULL";
        self.number(sql, args![]).await
    }

    pub async fn rated_games_between(
        &mut self,
        guild: GuildId,
        pair: [MemberId; 2],
        since: Millis,
    ) -> Result<i64> {
        let sql =
            "SELECT (SELECT COUNT(rated_order) FROM games WHERE guild_id = $1 AND host_id = $2
                           AND guest_id = $3 AND ended_at >= $4)
                        + (SELECT COUNT(rated_order) FROM games WHERE guild_id = $1 AND host_id = $3
                           AND guest_id = $2 AND ended_at >= $4) AS n";
        self.number(sql, args![guild, pair[0], pair[1], since]).await
    }

    pub async fn due_games(&mut self, now: Millis) -> Result<Vec<i64>> {
        let sql = "SELECT id FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT 200";
        self.rows(sql, args![now]).await?.iter().map(|row| row.get("id")).collect()
    }
}

impl Tx {
    /// Stores a new table, and gives `game` its id.
    pub async fn insert_game(&mut self, game: &mut GameRow, secret: Option<&Secret>) -> Result<()> {
        let sql = "INSERT INTO games (control_key, guild_id, number, channel_id, revision, game, rules,
                       rated, host_id, guest_id, host_first, opened_at, salt, layout, steps, step_times)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, '', '')
                   RETURNING id AS n";
        let (salt, layout) =
            secret.map(|secret| (secret.salt.clone(), secret.layout.clone())).unzip();
        let values = args![
            game.key,
            game.guild,
            game.number,
            game.channel,
            game.revision,
            &*game.game,
            &*game.rules,
            game.rated,
            game.host,
            game.guest,
            game.host_first,
            game.opened_at,
            salt,
            layout,
        ];
        game.id = self.writing().number(sql, values).await?;
        Ok(())
    }

    /// Writes what changed since `before` was read in this transaction.
    pub async fn update_game(&mut self, before: &GameRow, game: &GameRow) -> Result<()> {
        let sql = "UPDATE games SET revision = $2, message_id = $3, ping_id = $4, due_at = $5,
                       picked = $6, offer = $7, steps = $8, step_times = $9 WHERE id = $1";
        let values = args![
            game.id,
            game.revision,
            game.message,
            game.ping,
            game.due_at,
            game.picked.clone(),
            game.offer.clone(),
            &*game.steps,
            &*game.step_times,
        ];
        self.execute(sql, values).await?;
        // Naming an indexed column rewrites its indexes, so an ordinary step leaves these alone.
        if standing(before) != standing(game) {
            let sql =
                "UPDATE games SET channel_id = $2, guest_id = $3, started_at = $4, ended_at = $5,
                           ending = $6, winner_id = $7, rated_order = $8, host_rating = $9,
                           host_gain = $10, guest_rating = $11, guest_gain = $12 WHERE id = $1";
            self.execute(sql, standing(game)).await?;
        }
        Ok(())
    }

    /// Takes a game off the scheduler's list without reading it.
    pub async fn unschedule_game(&mut self, id: i64) -> Result<()> {
        self.execute("UPDATE games SET due_at = NULL WHERE id = $1", args![id]).await.map(drop)
    }
}

fn standing(game: &GameRow) -> Vec<Value> {
    let [host, guest] = [0, 1].map(|player| game.rating_changes.map(|changes| changes[player]));
    args![
        game.id,
        game.channel,
        game.guest,
        game.started_at,
        game.ended_at,
        game.ending.clone(),
        game.winner,
        game.rated_order,
        host.map(|change| change.after),
        host.map(|change| change.gain),
        guest.map(|change| change.after),
        guest.map(|change| change.gain),
    ]
}
