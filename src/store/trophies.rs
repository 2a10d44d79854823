//! What profiles keep: podiums of seasons and of tournaments.

use super::ratings::played_at;
use super::record::record;
use super::values::{Row, args};
use super::{GuildId, MemberId, Millis, Result, Session, TournamentId, Tx};

/// As the index `tournaments_without_podium` has it.
const LACKS_PODIUM: &str = "podium_stored = 0 AND cancelled = 0 AND ended_at IS NOT NULL";

record! {
    SeasonRow in "seasons", key 2 {
        guild: GuildId = "guild_id",
        season: u32 = "season",
        ended_at: Millis = "ended_at",
    }
}

/// How many of one game's tournaments a member has finished in one place.
pub struct TournamentPodiums {
    pub game: String,
    pub place: u32,
    pub times: u32,
}

impl Session {
    /// For a season that is over. One that an older process ended counts as ending with its last
    /// game, if it had any.
    pub async fn season_end(&mut self, guild: GuildId, season: u32) -> Result<Option<Millis>> {
        let sql = format!(
            "SELECT COALESCE((SELECT ended_at FROM seasons WHERE guild_id = $1 AND season = $2),
                 (SELECT MAX({}) FROM ratings WHERE guild_id = $1 AND season = $2)) AS n",
            played_at()
        );
        self.row(&sql, args![guild, season]).await?.map_or(Ok(None), |row| row.optional("n"))
    }

    /// Each game and season before `current` in which a member was rated, latest first.
    pub async fn earlier_seasons_of(
        &mut self,
        (guild, current): (GuildId, u32),
        member: MemberId,
    ) -> Result<Vec<(String, u32)>> {
        let sql = "SELECT game, season FROM ratings WHERE member_id = $1 AND guild_id = $2
                   AND season > 0 AND season < $3 ORDER BY season DESC, game";
        let rows = self.rows(sql, args![member, guild, current]).await?;
        rows.iter().map(|row| Ok((row.get("game")?, row.get("season")?))).collect()
    }

    pub async fn tournament_podiums(
        &mut self,
        guild: GuildId,
        member: MemberId,
    ) -> Result<Vec<TournamentPodiums>> {
        let sql = "SELECT game, podium, COUNT(*) AS times
                   FROM entrants JOIN tournaments ON id = tournament_id
                   WHERE member_id = $1 AND guild_id = $2 AND podium IS NOT NULL
                   GROUP BY game, podium ORDER BY game";
        let decode = |row: &Row| {
            let (game, place, times) = (row.get("game")?, row.get("podium")?, row.get("times")?);
            Ok(TournamentPodiums { game, place, times })
        };
        self.rows(sql, args![member, guild]).await?.iter().map(decode).collect()
    }

    pub async fn servers_lacking_podiums(&mut self) -> Result<Vec<GuildId>> {
        let sql =
            format!("SELECT DISTINCT guild_id AS n FROM tournaments WHERE {LACKS_PODIUM} LIMIT 20");
        self.list(&sql, args![]).await
    }

    pub async fn tournament_lacking_podium(
        &mut self,
        guild: GuildId,
    ) -> Result<Option<TournamentId>> {
        let sql = format!(
            "SELECT id AS n FROM tournaments WHERE guild_id = $1 AND {LACKS_PODIUM} LIMIT 1"
        );
        Ok(self.list(&sql, args![guild]).await?.pop())
    }
}

impl Tx {
    /// Replaces a tournament's podium with these members and places.
    pub async fn put_podium(&mut self, id: TournamentId, podium: &[(MemberId, u32)]) -> Result<()> {
        let sql = "UPDATE entrants SET podium = NULL WHERE tournament_id = $1 AND podium > 0";
        self.execute(sql, args![id]).await?;
        for &(member, place) in podium {
            let sql = "UPDATE entrants SET podium = $3 WHERE tournament_id = $1 AND member_id = $2";
            self.execute(sql, args![id, member, place]).await?;
        }
        let sql = "UPDATE tournaments SET podium_stored = 1 WHERE id = $1";
        self.execute(sql, args![id]).await.map(drop)
    }
}
