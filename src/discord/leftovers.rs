//! Finds copies of the commands that an earlier run left in a server, with no record of them.

use std::collections::HashSet;

use tokio::sync::Notify;

use crate::club::{Club, GuildId, Result};

/// Each costs a request. A copy in any other server is found when a member uses it.
const MAX_SEARCHED: usize = 100;

pub struct Leftovers {
    /// The server that `DISCORD_GUILD_ID` names, whose copy is wanted.
    pub own: Option<GuildId>,
    must_search: bool,
    suspected: Notify,
}

impl Leftovers {
    pub async fn new(club: &Club, own: Option<GuildId>) -> Result<Self> {
        let must_search = !club.has_searched_for_commands().await?;
        Ok(Self { own, must_search, suspected: Notify::new() })
    }

    /// Takes a shard's servers. Only the first run on a database searches them.
    pub async fn search(&self, club: &Club, guilds: &HashSet<GuildId>) -> Result<()> {
        if self.must_search {
            club.search_for_commands(guilds.iter().copied().take(MAX_SEARCHED)).await?;
            self.suspected.notify_one();
        }
        Ok(())
    }

    /// A member has run a command that is registered in this server.
    pub async fn note_use(&self, club: &Club, guild: GuildId) -> Result<()> {
        if self.own != Some(guild) {
            club.add_command_scopes(&[guild]).await?;
            self.suspected.notify_one();
        }
        Ok(())
    }

    pub async fn until_suspected(&self) {
        self.suspected.notified().await;
    }
}
