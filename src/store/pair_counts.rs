//! A pair's rated games of the day that no longer name them both, because one deleted their data.

use sha2::{Digest, Sha256};

use super::values::{Value, args};
use super::{GuildId, MemberId, Millis, Result, Session, Tx};

/// Stands for a member during the day that begins at `since`.
pub(super) fn hash_of(member: MemberId, since: Millis) -> i64 {
    let hash = Sha256::digest(format!("{member} {since}"));
    i64::from_le_bytes(std::array::from_fn(|byte| hash[byte]))
}

fn key(guild: GuildId, pair: [MemberId; 2], since: Millis) -> Vec<Value> {
    let [one, other] = pair.map(|member| hash_of(member, since));
    args![since, guild, one.min(other), one.max(other)]
}

impl Session {
    pub(super) async fn pair_count(
        &mut self,
        guild: GuildId,
        pair: [MemberId; 2],
        since: Millis,
    ) -> Result<i64> {
        let sql = "SELECT games AS n FROM pair_counts
                   WHERE since = $1 AND guild_id = $2 AND low_hash = $3 AND high_hash = $4";
        self.number(sql, key(guild, pair, since)).await
    }

    pub async fn has_pair_counts_before(&mut self, since: Millis) -> Result<bool> {
        let sql = "SELECT 1 AS n FROM pair_counts WHERE since < $1 LIMIT 1";
        Ok(self.row(sql, args![since]).await?.is_some())
    }
}

impl Tx {
    pub async fn add_to_pair_count(
        &mut self,
        guild: GuildId,
        pair: [MemberId; 2],
        since: Millis,
    ) -> Result<()> {
        let sql = "INSERT INTO pair_counts (since, guild_id, low_hash, high_hash, games)
                   VALUES ($1, $2, $3, $4, 1) ON CONFLICT (since, guild_id, low_hash, high_hash)
                   DO UPDATE SET games = pair_counts.games + 1";
        self.execute(sql, key(guild, pair, since)).await.map(drop)
    }

    pub async fn forget_pair_counts_before(&mut self, since: Millis) -> Result<()> {
        self.execute("DELETE FROM pair_counts WHERE since < $1", args![since]).await.map(drop)
    }
}
