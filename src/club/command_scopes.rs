//! The servers that may hold a copy of the commands.

use super::{Club, GuildId, Result};

/// Stored once the bot's servers have been searched for copies that no row knew of.
const SEARCHED: GuildId = GuildId(0);

impl Club {
    pub async fn command_scopes(&self) -> Result<Vec<GuildId>> {
        let mut scopes = self.store.read().await?.command_scopes().await?;
        scopes.retain(|guild| *guild != SEARCHED);
        Ok(scopes)
    }

    pub async fn has_searched_for_commands(&self) -> Result<bool> {
        Ok(self.store.read().await?.command_scopes().await?.contains(&SEARCHED))
    }

    pub async fn search_for_commands(&self, guilds: impl Iterator<Item = GuildId>) -> Result<()> {
        self.add_command_scopes(&guilds.chain([SEARCHED]).collect::<Vec<_>>()).await
    }

    pub async fn add_command_scopes(&self, guilds: &[GuildId]) -> Result<()> {
        let mut tx = self.store.write().await?;
        for &guild in guilds {
            tx.add_command_scope(guild).await?;
        }
        Ok(tx.commit().await?)
    }

    pub async fn remove_command_scope(&self, guild: GuildId) -> Result<()> {
        let mut tx = self.store.write().await?;
        tx.remove_command_scope(guild).await?;
        Ok(tx.commit().await?)
    }
}
