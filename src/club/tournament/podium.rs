//! Stores a finished tournament's first places, so that a profile need not read its games.

use super::{Standing, Tournament};
use crate::club::chores::Chore;
use crate::club::{Club, Error, GuildId, PODIUM, Result};
use crate::store::{self, Tx};

impl Standing {
    /// Without a point there is no trophy, however few took part.
    pub const fn is_on_podium(&self) -> bool {
        self.place <= PODIUM && self.points > 0
    }
}

impl Tournament {
    pub(super) async fn store_podium(&self, tx: &mut Tx) -> Result<()> {
        let podium = self.standings().into_iter().filter(Standing::is_on_podium);
        let podium: Vec<_> = podium.map(|it| (it.member, it.place)).collect();
        Ok(tx.put_podium(self.id, &podium).await?)
    }
}

impl Club {
    /// Sees to one tournament that an older version finished, or in which a game was voided.
    pub(in crate::club) async fn store_a_podium(&self, guild: GuildId) -> Result<Chore> {
        let mut tx = self.write_in_server(guild).await?;
        let Some(id) = tx.tournament_lacking_podium(guild).await? else {
            return Ok(Chore::Finished);
        };
        match Tournament::by_id(&mut tx, id).await {
            Ok(Some(tournament)) => tournament.store_podium(&mut tx).await?,
            Ok(None) => {}
            Err(Error::Store(error @ store::Error::Unreadable(_))) => {
                tracing::error!(%error, "left a tournament without a podium");
                tx.put_podium(id, &[]).await?;
            }
            Err(error) => return Err(error),
        }
        tx.commit().await?;
        Ok(Chore::Unfinished)
    }
}
