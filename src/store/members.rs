//! What a member keeps apart from their games: preferences, puzzles and an uploaded record.

use super::record::record;
use super::session::RowLock;
use super::values::args;
use super::{GuildId, MemberId, Millis, PuzzleKey, Result, Session, UploadKey};

record! {
    PreferencesRow in "preferences", key 1 {
        member: MemberId = "member_id",
        notices: bool = "notices",
        look: Option<String> = "look",
        pad: bool = "pad",
        unnamed: bool = "unnamed",
    }
}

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
    }
}

record! {
    StreakRow in "streaks", key 2 {
        member: MemberId = "member_id",
        guild: GuildId = "guild_id",
        day: i64 = "day",
        length: u32 = "length",
        best: u32 = "best",
        solved_at: Option<Millis> = "solved_at",
        zone: Option<String> = "zone",
    }
}

record! {
    UploadRow in "uploads", key 2 {
        member: MemberId = "member_id",
        guild: GuildId = "guild_id",
        key: UploadKey = "control_key",
        record: String = "record",
    }
}

const OWN: &str = "member_id = $1 AND guild_id = $2";

impl Session {
    pub async fn preferences(&mut self, member: MemberId) -> Result<PreferencesRow> {
        let stored = self.one("member_id = $1", args![member]).await?;
        Ok(stored.unwrap_or(PreferencesRow { member, notices: true, ..PreferencesRow::default() }))
    }

    pub async fn puzzle(
        &mut self,
        guild: GuildId,
        member: MemberId,
        game: &str,
    ) -> Result<Option<PuzzleRow>> {
        let clause = format!("{OWN} AND game = $3 {}", self.locking(RowLock::Wait));
        self.one(&clause, args![member, guild, game]).await
    }

    pub async fn streak(&mut self, guild: GuildId, member: MemberId) -> Result<StreakRow> {
        let stored = self.one(OWN, args![member, guild]).await?;
        Ok(stored.unwrap_or(StreakRow { member, guild, ..StreakRow::default() }))
    }

    pub async fn upload(&mut self, guild: GuildId, member: MemberId) -> Result<Option<UploadRow>> {
        self.one(OWN, args![member, guild]).await
    }
}
