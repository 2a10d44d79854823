//! Statements about many rows at once, for long work that is done a batch at a time.

use super::record::placeholders;
use super::session::RowLock;
use super::values::{Value, args};
use super::{GuildId, Result, Session, TableId, Tx};

/// Games in one batch, which holds the writer for a few milliseconds.
pub const BATCH_GAMES: usize = 64;

/// Adds up to `size` rows to `args`, and returns their `VALUES`. They are repeated to make exactly
/// `size`, so that only one statement has to be kept prepared. There must be at least one.
pub(super) fn values_of(rows: &[Vec<Value>], size: usize, args: &mut Vec<Value>) -> String {
    debug_assert!((1..=size).contains(&rows.len()));
    let tuple = |row: &Vec<Value>| {
        args.extend_from_slice(row);
        placeholders(args.len() - row.len() + 1, row.len())
    };
    let tuples: Vec<_> = rows.iter().cycle().take(size).map(tuple).collect();
    format!("VALUES ({})", tuples.join("), ("))
}

/// The same for a batch of games.
pub(super) fn values_of_ids(ids: &[TableId], args: &mut Vec<Value>) -> String {
    values_of(&ids.iter().map(|&id| args![id]).collect::<Vec<_>>(), BATCH_GAMES, args)
}

impl Session {
    pub async fn servers_with_chores(&mut self) -> Result<Vec<GuildId>> {
        let sql = "SELECT guild_id AS n FROM erasures UNION SELECT guild_id FROM reratings";
        self.list(sql, args![]).await
    }
}

impl Tx {
    /// Locks a batch of games, and says whether it got them all. It never waits, so unlike any
    /// other lock on a game it may follow the server's.
    pub async fn try_lock_games(&mut self, ids: &[TableId]) -> Result<bool> {
        let lock = self.locking(RowLock::Skip);
        if ids.is_empty() || lock.is_empty() {
            return Ok(true);
        }
        let mut args = Vec::new();
        let sql =
            format!("SELECT id FROM games WHERE id IN ({}) {lock}", values_of_ids(ids, &mut args));
        Ok(self.rows(&sql, args).await?.len() == ids.len())
    }
}
