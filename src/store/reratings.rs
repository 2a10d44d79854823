//! A ladder that is being rated again: how far that has got, and the draft of its new ratings.

use std::collections::HashMap;

use strum::{EnumString, IntoStaticStr};

use super::batch::{BATCH_GAMES, values_of};
use super::ratings::{IN_LADDER, OR_REPLACE, STANDING};
use super::record::record;
use super::values::{Column, Row, Value, args};
use super::{Error, GuildId, Ladder, MemberId, RatingRow, Result, Session, Tx};

const BATCH_MEMBERS: usize = 2 * BATCH_GAMES;
const IN_DRAFT: &str = "guild_id = $1 AND game = $2 AND season = -$3";

/// The ratings of some members.
pub type Draft = HashMap<MemberId, RatingRow>;

/// The names are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ReratingStage {
    /// Games are rated into the draft. Rankings show the old ratings.
    #[default]
    Drafting,
    /// The draft is complete and is copied over the old ratings. Rankings show the draft.
    Publishing,
    /// The ratings are right, and the draft is deleted.
    Clearing,
}

impl Column for ReratingStage {
    fn value(own: Option<Self>) -> Value {
        Value::Text(own.map(|stage| <&str>::from(stage).to_owned()))
    }

    fn read(row: &Row, name: &str) -> Result<Option<Self>> {
        let stage = String::read(row, name)?.map(|stage| stage.parse()).transpose();
        stage.map_err(|_| Error::Unreadable(format!("{name} of a re-rating is unknown")))
    }
}

record! {
    Rerating in "reratings", key 3 {
        guild: GuildId = "guild_id",
        game: String = "game",
        season: u32 = "season",
        stage: ReratingStage = "stage",
        rated_to: i64 = "rated_to",
        published_to: i64 = "published_to",
        again: bool = "again",
    }
}

impl Rerating {
    pub fn new(Ladder { guild, game, season }: Ladder) -> Self {
        Self { guild, game: game.to_owned(), season, published_to: i64::MIN, ..Self::default() }
    }
}

impl Session {
    pub async fn rerating(&mut self, ladder: Ladder) -> Result<Option<Rerating>> {
        self.one(IN_LADDER, ladder.with(args![])).await
    }

    pub async fn reratings(&mut self, guild: GuildId) -> Result<Vec<Rerating>> {
        self.all("guild_id = $1", args![guild]).await
    }

    /// What the draft holds of a batch of games' players.
    pub async fn draft_of(&mut self, ladder: Ladder, members: &[MemberId]) -> Result<Draft> {
        let members: Vec<_> = members.iter().map(|&member| args![member]).collect();
        let mut args = ladder.with(args![]);
        let members = values_of(&members, BATCH_MEMBERS, &mut args);
        let columns = RatingRow::columns();
        let sql =
            format!("SELECT {columns} FROM ratings WHERE {IN_DRAFT} AND member_id IN ({members})");
        let entry = |row| Ok((Row::get(row, "member_id")?, RatingRow::decode(row)?));
        self.rows(&sql, args).await?.iter().map(entry).collect()
    }

    /// The id at which the next batch of the draft's members ends, or `i64::MAX` for the last.
    async fn end_of_batch(&mut self, ladder: Ladder, after: i64) -> Result<i64> {
        let sql = format!(
            "SELECT member_id AS n FROM ratings WHERE {IN_DRAFT} AND member_id > $4
             ORDER BY member_id LIMIT 1 OFFSET {BATCH_MEMBERS} - 1"
        );
        Ok(self.list(&sql, ladder.with(args![after])).await?.pop().unwrap_or(i64::MAX))
    }
}

impl Tx {
    /// Stores a batch of games' players in the draft, and once that is shown in the ladder too.
    pub async fn put_draft(
        &mut self,
        ladder: Ladder,
        draft: &Draft,
        stage: ReratingStage,
    ) -> Result<()> {
        let rows: Vec<_> = draft.iter().map(|(&member, row)| row.values(member)).collect();
        let mut args = ladder.with(args![]);
        let rows = values_of(&rows, BATCH_MEMBERS, &mut args);
        let published = (stage == ReratingStage::Publishing).then_some("$3");
        for season in std::iter::once("-$3").chain(published) {
            // Without a WHERE, SQLite takes ON for part of a join.
            let sql = format!(
                "INSERT INTO ratings (guild_id, game, season, {STANDING})
                 SELECT DISTINCT $1, $2, {season}, batch.*, column5 + column6 + column7
                 FROM ({rows}) AS batch WHERE true {OR_REPLACE}"
            );
            self.execute(&sql, args.clone()).await?;
        }
        Ok(())
    }

    /// Copies the batch of members that follows `after` out of the draft. Returns the last of
    /// them, unless it was the last batch.
    pub async fn publish_some(&mut self, ladder: Ladder, after: i64) -> Result<Option<i64>> {
        const IN_BATCH: &str = "member_id > $4 AND member_id <= $5";
        let end = self.end_of_batch(ladder, after).await?;
        for sql in [
            format!("DELETE FROM ratings WHERE {IN_LADDER} AND {IN_BATCH}"),
            format!(
                "INSERT INTO ratings (guild_id, game, season, {STANDING})
                 SELECT $1, $2, $3, {STANDING} FROM ratings WHERE {IN_DRAFT} AND {IN_BATCH}"
            ),
        ] {
            self.execute(&sql, ladder.with(args![after, end])).await?;
        }
        Ok((end < i64::MAX).then_some(end))
    }

    /// Deletes a batch of the draft, and says whether it was the last.
    pub async fn clear_some(&mut self, ladder: Ladder) -> Result<bool> {
        let end = self.end_of_batch(ladder, i64::MIN).await?;
        let sql = format!("DELETE FROM ratings WHERE {IN_DRAFT} AND member_id <= $4");
        self.execute(&sql, ladder.with(args![end])).await?;
        Ok(end == i64::MAX)
    }

    pub async fn finish_rerating(&mut self, ladder: Ladder) -> Result<()> {
        let sql = format!("DELETE FROM reratings WHERE {IN_LADDER}");
        self.execute(&sql, ladder.with(args![])).await.map(drop)
    }
}
