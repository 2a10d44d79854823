//! How games ended, read without their steps.

use super::games::in_either_seat;
use super::record::{Record, record};
use super::values::args;
use super::{GuildId, Ladder, MemberId, Millis, Result, Results, Session, Tx};

record! {
    /// The part of a game that ratings and tournaments are worked out from.
    Outcome in "games", key 1 {
        id: i64 = "id",
        host: MemberId = "host_id",
        guest: MemberId = "guest_id",
        ending: Option<String> = "ending",
        winner: Option<MemberId> = "winner_id",
        rated_order: Option<i64> = "rated_order",
        host_rating: Option<f64> = "host_rating",
        host_gain: Option<f64> = "host_gain",
        guest_rating: Option<f64> = "guest_rating",
        guest_gain: Option<f64> = "guest_gain",
    }
}

impl Session {
    /// Some of a ladder's games, in the order that they were rated in.
    pub async fn rated_games_after(&mut self, ladder: Ladder, order: i64) -> Result<Vec<Outcome>> {
        let clause = "guild_id = $1 AND game = $2 AND season = $3 AND rated_order > $4
                      ORDER BY rated_order LIMIT 2000";
        self.all(clause, ladder.with(args![order])).await
    }

    pub async fn tournament_games(&mut self, tournament: i64) -> Result<Vec<Outcome>> {
        self.all("tournament_id = $1 ORDER BY id", args![tournament]).await
    }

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
        self.number(&sql, args![pair[0], guild, pair[1], since]).await
    }

    /// The rated games among a member's latest `most`, oldest first, each with its kind of game.
    pub async fn latest_rated(
        &mut self,
        (guild, season): (GuildId, u32),
        member: MemberId,
        most: u32,
    ) -> Result<Vec<(String, Outcome)>> {
        let latest = in_either_seat(&format!(
            "SELECT {}, game, season, ended_at FROM games WHERE # = $1 AND guild_id = $2
             AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT $4",
            Outcome::LIST
        ));
        let sql = format!(
            "SELECT * FROM ({latest} ORDER BY ended_at DESC LIMIT $4) AS latest
             WHERE season = $3 AND rated_order IS NOT NULL ORDER BY rated_order"
        );
        let rows = self.rows(&sql, args![member, guild, season, most]).await?;
        rows.iter().map(|row| Ok((row.get("game")?, Outcome::decode(row)?))).collect()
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
