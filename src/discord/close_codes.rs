//! The gateway's final close codes, after which connecting again only uses up the day's sessions.
//!
//! serenity's runner carries on after 4010, 4011 and 4012, and nothing that it returns tells of
//! them. It does log each.

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum FinalClose {
    #[error(
        "Discord's gateway refused DISCORD_TOKEN (4004). If the token was reset, set the new one"
    )]
    Token,
    #[error("Discord's gateway refused the shards (4010). Correct QIPAN_SHARDS, or leave it out")]
    InvalidShard,
    #[error(
        "Discord's gateway needs more shards for this many servers (4011). Raise the total in \
         QIPAN_SHARDS, or start again without it"
    )]
    ShardingRequired,
    #[error("Discord's gateway no longer takes this version of its API (4012). Upgrade qipan")]
    Version,
    #[error("Discord's gateway refused the bot's intents (4013 or 4014). Upgrade qipan")]
    Intents,
}

impl FinalClose {
    /// `tests/e2e/discord/start.rs` fails if serenity changes these words.
    pub fn logged_in(line: &str) -> Option<Self> {
        let signs = [
            ("Gateway(InvalidAuthentication)", Self::Token),
            ("Gateway(InvalidShardData)", Self::InvalidShard),
            ("Gateway(OverloadedShard)", Self::ShardingRequired),
            ("Unknown unclean close 4012", Self::Version),
            ("Gateway(InvalidGatewayIntents)", Self::Intents),
            ("Gateway(DisallowedGatewayIntents)", Self::Intents),
        ];
        signs.into_iter().find_map(|(sign, close)| line.contains(sign).then_some(close))
    }
}
