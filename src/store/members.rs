//! What a member keeps apart from their games: preferences, streaks and an uploaded record.

use super::record::record;
use super::values::args;
use super::{GuildId, MemberId, Millis, Result, Session, UploadKey};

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
    VariantsMetRow in "variants_met", key 2 {
        member: MemberId = "member_id",
        game: String = "game",
        variants: String = "variants",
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

    pub async fn variants_met(&mut self, member: MemberId, game: &str) -> Result<VariantsMetRow> {
        let stored = self.one("member_id = $1 AND game = $2", args![member, game]).await?;
        Ok(stored.unwrap_or(VariantsMetRow { member, game: game.into(), variants: String::new() }))
    }

    pub async fn streak(&mut self, guild: GuildId, member: MemberId) -> Result<StreakRow> {
        let stored = self.one(OWN, args![member, guild]).await?;
        Ok(stored.unwrap_or(StreakRow { member, guild, ..StreakRow::default() }))
    }

    pub async fn upload(&mut self, guild: GuildId, member: MemberId) -> Result<Option<UploadRow>> {
        self.one(OWN, args![member, guild]).await
    }
}
