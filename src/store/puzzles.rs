//! A member's puzzles in progress, and their puzzle rating.

use super::record::{Record, record};
use super::session::RowLock;
use super::values::args;
use super::{GuildId, MemberId, PuzzleKey, Result, Session, Tx};

record! {
    PuzzleRow in "puzzles", key 3 {
        member: MemberId = "member_id",
        guild: GuildId = "guild_id",
        game: String = "game",
        key: PuzzleKey = "control_key",
        day: Option<i64> = "day",
        day_done: Option<i64> = "day_done",
        rules: String = "rules",
        position: String = "position",
        line: String = "line",
        progress: u32 = "progress",
        misses: u32 = "misses",
        goal: Option<String> = "goal",
        theme: Option<String> = "theme",
        rating: Option<u32> = "rating",
    }
}

record! {
    PuzzleRatingRow in "puzzle_ratings", key 3 {
        member: MemberId = "member_id",
        guild: GuildId = "guild_id",
        game: String = "game",
        rating: f64 = "rating",
        deviation: f64 = "deviation",
        volatility: f64 = "volatility",
        rated: u32 = "rated",
        seen: String = "seen",
    }
}

/// A member has one puzzle in each, for each game and server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSlot {
    /// Before format 7 it held every puzzle, and it may still hold one of those.
    Daily,
    Extra,
}

impl PuzzleSlot {
    const fn table(self) -> &'static str {
        match self {
            Self::Daily => PuzzleRow::TABLE,
            Self::Extra => "extra_puzzles",
        }
    }
}

pub type PuzzleOwner<'a> = (GuildId, MemberId, &'a str);

const OWN: &str = "member_id = $1 AND guild_id = $2 AND game = $3";

impl Session {
    pub async fn puzzle(
        &mut self,
        slot: PuzzleSlot,
        (guild, member, game): PuzzleOwner<'_>,
    ) -> Result<Option<PuzzleRow>> {
        let clause = format!("{OWN} {}", self.locking(RowLock::Wait));
        Ok(self.all_in(slot.table(), &clause, args![member, guild, game]).await?.pop())
    }

    pub async fn puzzle_rating(
        &mut self,
        (guild, member, game): PuzzleOwner<'_>,
    ) -> Result<Option<PuzzleRatingRow>> {
        self.one(OWN, args![member, guild, game]).await
    }
}

impl Tx {
    pub async fn put_puzzle(&mut self, slot: PuzzleSlot, row: &PuzzleRow) -> Result<()> {
        self.put_in(slot.table(), row).await
    }
}
