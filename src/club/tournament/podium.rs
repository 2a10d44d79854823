//! Stores a finished tournament's first places, so that a profile need not read its games, and
//! corrects them after a void.

use super::{Tournament, TournamentStage, refresh_card};
use crate::club::chores::Chore;
use crate::club::{Announcement, Club, Error, GuildId, MemberId, Millis, Result, Table};
use crate::store::{self, Tx};

impl Tournament {
    fn podium(&self) -> Vec<(MemberId, u32)> {
        let podium = self.standings().into_iter().filter(|it| it.has_trophy);
        podium.filter_map(|it| Some((it.member, it.place?))).collect()
    }

    pub(super) async fn store_podium(&self, tx: &mut Tx) -> Result<()> {
        Ok(tx.put_podium(self.id, &self.podium()).await?)
    }
}

/// Call it before a game is voided, with its server locked. Returns the tournament that the void is
/// to change, as it stands. A cancelled one keeps the result, and a damaged one is no obstacle.
pub(in crate::club) async fn prepare_void(
    tx: &mut Tx,
    table: &Table,
) -> Result<Option<Tournament>> {
    let Some(id) = table.tournament.map(|it| it.tournament) else { return Ok(None) };
    let tournament = match Tournament::by_id(tx, id).await {
        Ok(Some(tournament)) => tournament,
        Ok(None) | Err(Error::Store(store::Error::Unreadable(_))) => return Ok(None),
        Err(error) => return Err(error),
    };
    if let TournamentStage::Cancelled { .. } = tournament.stage {
        if let Some(game) = tournament.games.iter().find(|game| game.table == table.id) {
            tournament.store_ruling(tx, game).await?;
        }
        return Ok(None);
    }
    tx.remove_ruling(id, table.id).await?;
    Ok(Some(tournament))
}

/// Call it once the game is voided. If the podium has changed, it moves the trophies and says so.
pub(in crate::club) async fn follow_void(
    tx: &mut Tx,
    before: &Tournament,
    now: Millis,
) -> Result<()> {
    let Some(after) = Tournament::by_id(tx, before.id).await? else { return Ok(()) };
    if after.podium() != before.podium() {
        after.store_podium(tx).await?;
        after.announce(tx, Announcement::Correction, now).await?;
    }
    refresh_card(tx, after.id, now).await
}

impl Club {
    /// Sees to one tournament that an older version finished.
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
