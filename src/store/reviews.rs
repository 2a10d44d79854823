//! The reviews of finished games.

use super::values::args;
use super::{Result, Session, TableId, Tx};

impl Session {
    pub async fn review(&mut self, game: TableId) -> Result<Option<String>> {
        Ok(self
            .list("SELECT review AS n FROM reviews WHERE game_id = $1", args![game])
            .await?
            .pop())
    }
}

impl Tx {
    /// It does nothing for a game that has one, or that has been erased meanwhile.
    pub async fn keep_review(&mut self, game: TableId, review: &str) -> Result<()> {
        let sql = "INSERT INTO reviews (game_id, review)
                   SELECT id, $2 FROM games WHERE id = $1 ON CONFLICT DO NOTHING";
        self.execute(sql, args![game, review]).await.map(drop)
    }
}
