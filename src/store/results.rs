//! How games ended, read without their steps.

use super::batch::{BATCH_GAMES, values_of};
use super::games::in_either_seat;
use super::values::{Row, args};
use super::{GuildId, Ladder, MemberId, Millis, Result, Results, Session, TableId, Tx};

/// A player's rating after a game, and what they gained by it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub rating: f64,
    pub gain: f64,
}

impl RatingChange {
    pub fn from_columns(rating: Option<f64>, gain: Option<f64>) -> Option<Self> {
        Some(Self { rating: rating?, gain: gain? })
    }
}

/// What rating a game again takes. Each pair is the host's, then the guest's.
pub struct RatedGame {
    pub id: TableId,
    pub order: i64,
    pub ended_at: Millis,
    pub players: [MemberId; 2],
    pub winner: Option<MemberId>,
    pub changes: [Option<RatingChange>; 2],
}

impl RatedGame {
    fn decode(row: &Row) -> Result<Self> {
        let change = |rating, gain| -> Result<_> {
            Ok(RatingChange::from_columns(row.optional(rating)?, row.optional(gain)?))
        };
        Ok(Self {
            id: row.get("id")?,
            order: row.get("rated_order")?,
            ended_at: row.get("ended_at")?,
            players: [row.get("host_id")?, row.get("guest_id")?],
            winner: row.optional("winner_id")?,
            changes: [change("host_rating", "host_gain")?, change("guest_rating", "guest_gain")?],
        })
    }
}

impl Session {
    /// A batch of a ladder's games, in the order that they were rated in.
    pub async fn rated_games_after(
        &mut self,
        ladder: Ladder,
        order: i64,
    ) -> Result<Vec<RatedGame>> {
        let sql = format!(
            "SELECT id, rated_order, ended_at, host_id, guest_id, winner_id,
                 host_rating, host_gain, guest_rating, guest_gain
             FROM games WHERE guild_id = $1 AND game = $2 AND season = $3 AND rated_order > $4
             ORDER BY rated_order LIMIT {BATCH_GAMES}"
        );
        self.rows(&sql, ladder.with(args![order])).await?.iter().map(RatedGame::decode).collect()
    }

    pub async fn has_more_games_than(&mut self, ladder: Ladder, count: u32) -> Result<bool> {
        let sql = "SELECT rated_order FROM games WHERE guild_id = $1 AND game = $2 AND season = $3
                   AND rated_order IS NOT NULL ORDER BY rated_order LIMIT 1 OFFSET $4";
        Ok(self.row(sql, ladder.with(args![count])).await?.is_some())
    }

    /// A pair's rated games of the day that begins at `since`, even if they are now anonymous.
    pub async fn rated_games_between(
        &mut self,
        guild: GuildId,
        pair: [MemberId; 2],
        since: Millis,
    ) -> Result<i64> {
        let games = in_either_seat(
            "SELECT rated_order FROM games WHERE # = $1 AND guild_id = $2 AND ended_at >= $4
             AND $3 IN (host_id, guest_id)",
        );
        let sql = format!("SELECT COUNT(rated_order) AS n FROM ({games}) AS today");
        let named = self.number(&sql, args![pair[0], guild, pair[1], since]).await?;
        Ok(named + self.pair_count(guild, pair, since).await?)
    }

    /// A pair's running games that started since then and are to be rated.
    pub async fn rated_games_running_between(
        &mut self,
        guild: GuildId,
        pair: [MemberId; 2],
        since: Millis,
    ) -> Result<i64> {
        let games = in_either_seat(
            "SELECT id FROM games WHERE # = $1 AND guild_id = $2 AND ended_at IS NULL
             AND $3 IN (host_id, guest_id) AND started_at >= $4
             AND rated = 1 AND COALESCE(over_limit, 0) = 0",
        );
        let sql = format!("SELECT COUNT(*) AS n FROM ({games}) AS running");
        self.number(&sql, args![pair[0], guild, pair[1], since]).await
    }

    /// A member's rating after each rated game among their latest `limit`, oldest first, with its
    /// kind of game.
    pub async fn latest_ratings(
        &mut self,
        (guild, season): (GuildId, u32),
        member: MemberId,
        limit: u32,
    ) -> Result<Vec<(String, f64)>> {
        let latest = in_either_seat(
            "SELECT game, season, ended_at, rated_order,
                 CASE WHEN host_id = $1 THEN host_rating ELSE guest_rating END AS rating
             FROM games WHERE # = $1 AND guild_id = $2
             AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT $4",
        );
        let sql = format!(
            "SELECT game, rating FROM ({latest} ORDER BY ended_at DESC LIMIT $4) AS latest
             WHERE season = $3 AND rated_order IS NOT NULL AND rating IS NOT NULL ORDER BY rated_order"
        );
        let rows = self.rows(&sql, args![member, guild, season, limit]).await?;
        rows.iter().map(|row| Ok((row.get("game")?, row.get("rating")?))).collect()
    }

    pub async fn highest_level_beaten(
        &mut self,
        ladder: Ladder,
        member: MemberId,
    ) -> Result<Option<u32>> {
        let sql =
            "SELECT level AS n FROM games WHERE winner_id = $1 AND guild_id = $2 AND game = $3
                   AND level IS NOT NULL ORDER BY level DESC LIMIT 1";
        Ok(self.list(sql, args![member, ladder.guild, ladder.game]).await?.pop())
    }

    /// A member's results against `first`, then against those they have played most.
    pub async fn rivals(
        &mut self,
        guild: GuildId,
        member: MemberId,
        first: MemberId,
    ) -> Result<Vec<(MemberId, Results)>> {
        let sql = "SELECT other_id, wins, draws, losses FROM rivals
                   WHERE guild_id = $1 AND member_id = $2 AND wins + draws + losses > 0
                   ORDER BY other_id = $3 DESC, wins + draws + losses DESC, other_id LIMIT 3";
        let rows = self.rows(sql, args![guild, member, first]).await?;
        rows.iter().map(|row| Ok((row.get("other_id")?, Results::decode(row)?))).collect()
    }
}

impl Tx {
    /// For a batch of games, each with the host's change and then the guest's.
    pub async fn set_rating_changes(
        &mut self,
        games: &[(TableId, [RatingChange; 2])],
    ) -> Result<()> {
        if games.is_empty() {
            return Ok(());
        }
        let row = |&(id, [host, guest]): &(TableId, [RatingChange; 2])| {
            args![id, host.rating, host.gain, guest.rating, guest.gain]
        };
        let mut args = Vec::new();
        let rows = values_of(&games.iter().map(row).collect::<Vec<_>>(), BATCH_GAMES, &mut args);
        let sql = format!(
            "UPDATE games SET host_rating = column2, host_gain = column3, guest_rating = column4,
                 guest_gain = column5 FROM ({rows}) AS batch WHERE id = column1"
        );
        self.execute(&sql, args).await.map(drop)
    }

    pub async fn add_against(
        &mut self,
        guild: GuildId,
        [member, other]: [MemberId; 2],
        added: Results,
    ) -> Result<()> {
        let sql = "INSERT INTO rivals (guild_id, member_id, other_id, wins, draws, losses)
                   VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (guild_id, member_id, other_id)
                   DO UPDATE SET wins = rivals.wins + $4, draws = rivals.draws + $5,
                       losses = rivals.losses + $6";
        let values = args![guild, member, other, added.wins, added.draws, added.losses];
        self.execute(sql, values).await.map(drop)
    }
}
