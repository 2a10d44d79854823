//! Lists of games, read without their steps.

use std::ops::Range;

use super::games::in_either_seat;
use super::record::{Record, record};
use super::values::{Row, Value, args};
use super::{
    ChannelId, Error, GameRow, GuildId, MemberId, MessageId, Millis, Result, Revision, Session,
    TableId, TableKey, Tx,
};

/// The tables of each kind that are read for a lobby or a match.
const MAX_IN_LOBBY: u32 = 500;

record! {
    /// The part of a game that lists show.
    SummaryRow in "games", key 1 {
        id: TableId = "id",
        key: TableKey = "control_key",
        guild: GuildId = "guild_id",
        number: u32 = "number",
        channel: ChannelId = "channel_id",
        parent: Option<ChannelId> = "parent_id",
        message: Option<MessageId> = "message_id",
        revision: Revision = "revision",
        game: String = "game",
        rules: String = "rules",
        host: MemberId = "host_id",
        guest: Option<MemberId> = "guest_id",
        host_first: bool = "host_first",
        level: Option<u32> = "level",
        opened_at: Millis = "opened_at",
        started_at: Option<Millis> = "started_at",
        ended_at: Option<Millis> = "ended_at",
        ending: Option<String> = "ending",
        winner: Option<MemberId> = "winner_id",
        host_gain: Option<f64> = "host_gain",
        guest_gain: Option<f64> = "guest_gain",
        offer: Option<String> = "offer",
        earlier_offer: Option<String> = "earlier_offer",
        host_seen_at: Option<Millis> = "host_seen_at",
        guest_seen_at: Option<Millis> = "guest_seen_at",
        untold: u32 = "untold",
        host_to_move: Option<bool> = "host_to_move",
        step_count: Option<u32> = "step_count",
        clock: String = "clock",
        rated: bool = "rated",
        private: bool = "private",
    }
}

/// Games that an index can find without reading the rest of their server's.
#[derive(Clone, Copy, Debug)]
pub enum GameList {
    LiveOf(MemberId),
    FinishedOf(MemberId),
    RunningIn(ChannelId),
}

/// Leaves out a turn that was stored for other steps, as after a step in an older process.
fn decode(row: &Row) -> Result<SummaryRow> {
    let summary = SummaryRow::decode(row)?;
    let is_current = row.optional::<i64>("steps_length")? == Some(row.get("length_now")?);
    Ok(if is_current {
        summary
    } else {
        SummaryRow { host_to_move: None, step_count: None, ..summary }
    })
}

impl Session {
    /// A row that cannot be read is left out, so that it harms no other.
    async fn summaries(&mut self, clause: &str, args: Vec<Value>) -> Result<Vec<SummaryRow>> {
        // Both databases know a text's length in bytes without loading it.
        let sql = format!(
            "SELECT {}, steps_length, CAST(OCTET_LENGTH(steps) AS BIGINT) AS length_now
             FROM games WHERE {clause}",
            SummaryRow::LIST
        );
        let report = |error: &Error| tracing::error!(%error, "skipped a game");
        let rows = self.rows(&sql, args).await?;
        Ok(rows.iter().filter_map(|row| decode(row).inspect_err(report).ok()).collect())
    }

    pub async fn summary_by_number(
        &mut self,
        guild: GuildId,
        number: u32,
    ) -> Result<Option<SummaryRow>> {
        Ok(self.summaries("guild_id = $1 AND number = $2", args![guild, number]).await?.pop())
    }

    /// A member's tables that are waiting or running, by number.
    pub async fn live_games_of(
        &mut self,
        guild: GuildId,
        member: MemberId,
    ) -> Result<Vec<SummaryRow>> {
        let ids = in_either_seat(
            "SELECT id FROM games WHERE # = $1 AND guild_id = $2 AND ended_at IS NULL",
        );
        self.summaries(&format!("id IN ({ids}) ORDER BY number"), args![member, guild]).await
    }

    /// A member's running games in one channel, by number.
    pub async fn running_games_of(
        &mut self,
        (guild, channel): (GuildId, ChannelId),
        member: MemberId,
    ) -> Result<Vec<SummaryRow>> {
        let mut games = self.live_games_of(guild, member).await?;
        games.retain(|game| game.channel == channel && game.started_at.is_some());
        Ok(games)
    }

    /// A channel's tables that have not started, newest first.
    pub async fn waiting_games_in(&mut self, channel: ChannelId) -> Result<Vec<SummaryRow>> {
        let clause = "channel_id = $1 AND ended_at IS NULL AND started_at IS NULL
                      ORDER BY id DESC LIMIT 100";
        self.summaries(clause, args![channel]).await
    }

    /// A server's tables that have not started, newest first: under these rules, or any.
    pub async fn waiting_games(
        &mut self,
        guild: GuildId,
        rules: Option<&str>,
    ) -> Result<Vec<SummaryRow>> {
        let clause = format!(
            "guild_id = $1 AND ended_at IS NULL AND started_at IS NULL
             AND rules = COALESCE($2, rules) ORDER BY opened_at DESC, id DESC LIMIT {MAX_IN_LOBBY}"
        );
        self.summaries(&clause, args![guild, rules.map(str::to_owned)]).await
    }

    /// A server's running games that are not private, newest first.
    pub async fn running_games(&mut self, guild: GuildId) -> Result<Vec<SummaryRow>> {
        let clause = format!(
            "guild_id = $1 AND ended_at IS NULL AND started_at IS NOT NULL AND private = 0
             ORDER BY started_at DESC, id DESC LIMIT {MAX_IN_LOBBY}"
        );
        self.summaries(&clause, args![guild]).await
    }

    /// A member's finished games, latest first: in one channel and its threads, or in any.
    pub async fn finished_games_of(
        &mut self,
        (guild, channel): (GuildId, Option<ChannelId>),
        member: MemberId,
        wanted: Range<u32>,
        with_private: bool,
    ) -> Result<Vec<SummaryRow>> {
        let latest = in_either_seat(
            "SELECT id, ended_at FROM games WHERE # = $1 AND guild_id = $2
             AND ended_at IS NOT NULL AND started_at IS NOT NULL AND private <= $6
             AND COALESCE($3, channel_id) IN (channel_id, parent_id) ORDER BY ended_at DESC LIMIT $5",
        );
        let clause = format!(
            "id IN (SELECT id FROM ({latest}) AS latest ORDER BY ended_at DESC, id DESC
                    LIMIT $5 - $4 OFFSET $4) ORDER BY ended_at DESC, id DESC"
        );
        self.summaries(
            &clause,
            args![member, guild, channel, wanted.start, wanted.end, with_private],
        )
        .await
    }

    /// The latest games of a list whose numbers start with these digits.
    pub async fn games_numbered(
        &mut self,
        (guild, list): (GuildId, GameList),
        digits: &str,
        limit: u32,
    ) -> Result<Vec<SummaryRow>> {
        let select = |condition: &str, order: &str| {
            format!(
                "SELECT id FROM games WHERE {condition} AND guild_id = $2
                 AND CAST(number AS TEXT) LIKE $3 ORDER BY {order} DESC LIMIT $4"
            )
        };
        let running =
            "channel_id = $1 AND ended_at IS NULL AND started_at IS NOT NULL AND private = 0";
        let finished = "# = $1 AND ended_at IS NOT NULL AND started_at IS NOT NULL";
        let (ids, owner) = match list {
            GameList::LiveOf(member) => {
                (in_either_seat(&select("# = $1 AND ended_at IS NULL", "id")), args![member])
            }
            GameList::FinishedOf(member) => {
                (in_either_seat(&select(finished, "ended_at")), args![member])
            }
            GameList::RunningIn(channel) => (select(running, "id"), args![channel]),
        };
        let clause = format!("id IN ({ids}) ORDER BY ended_at DESC, id DESC LIMIT $4");
        self.summaries(&clause, [owner, args![guild, format!("{digits}%"), limit]].concat()).await
    }

    /// A member's games that ended after `since` and after they last acted there, latest first.
    pub async fn unseen_results_of(
        &mut self,
        (guild, member): (GuildId, MemberId),
        since: Millis,
        limit: u32,
    ) -> Result<Vec<SummaryRow>> {
        let ids = in_either_seat(
            "SELECT id FROM games WHERE # = $1 AND guild_id = $2 AND ended_at > $3
             AND started_at IS NOT NULL
             AND CASE WHEN host_id = $1 THEN host_seen_at ELSE guest_seen_at END < ended_at",
        );
        let clause = format!("id IN ({ids}) ORDER BY ended_at DESC, id DESC LIMIT $4");
        self.summaries(&clause, args![member, guild, since, limit]).await
    }
}

impl Tx {
    /// Stores whose turn it is and the count of steps, unless the game has changed meanwhile.
    pub async fn store_turn(&mut self, game: &GameRow) -> Result<()> {
        let sql = "UPDATE games SET host_to_move = $3, step_count = $4,
                       steps_length = OCTET_LENGTH(steps) WHERE id = $1 AND revision = $2";
        let values = args![game.id, game.revision, game.host_to_move, game.step_count];
        self.execute(sql, values).await.map(drop)
    }

    /// Notes that one of a finished game's players knows its result.
    pub async fn mark_end_seen(&mut self, id: TableId, member: MemberId, at: Millis) -> Result<()> {
        let sql = "UPDATE games SET untold = untold & CASE WHEN host_id = $2 THEN 2 ELSE 1 END,
                       host_seen_at = CASE WHEN host_id = $2 THEN $3 ELSE host_seen_at END,
                       guest_seen_at = CASE WHEN guest_id = $2 THEN $3 ELSE guest_seen_at END
                   WHERE id = $1 AND $2 IN (host_id, guest_id)";
        self.execute(sql, args![id, member, at]).await.map(drop)
    }
}
