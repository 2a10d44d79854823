//! Erases a member. Their opponents keep every game and rating, against an anonymous player.

use super::chores::Chore;
use super::privacy::unless_damaged;
use super::{Club, Ending, GuildId, MemberId, Millis, Period, Result, Stage, TableId, tournament};
use crate::rules::Seat;
use crate::store::{Erasure, PlayedRow, Tx};

/// Members whose deletions are awaited at once.
pub(super) const MAX_DELETIONS: usize = 32;

impl Club {
    /// Erases a member from every server. If this is cut short, the scheduler finishes it.
    pub async fn forget(&self, member: MemberId) -> Result<()> {
        let _ticket = self.deletions.enter(member).await?;
        for guild in self.pace.in_turn(self.begin_erasures(member)).await? {
            let batch = || self.pace.in_turn(Box::pin(self.erase_some(guild, member)));
            while batch().await? == Chore::Unfinished {}
        }
        Ok(())
    }

    pub(super) async fn begin_erasures(&self, member: MemberId) -> Result<Vec<GuildId>> {
        let mut servers = self.store.read().await?.servers_of(member).await?;
        if !servers.contains(&GuildId::direct(member)) {
            servers.push(GuildId::direct(member));
        }
        let mut tx = self.store.write().await?;
        for &guild in &servers {
            let anonymous = MemberId::anonymous(rand::random());
            tx.begin_erasure(&Erasure { guild, member, anonymous }).await?;
        }
        tx.erase_preferences(member).await?;
        tx.commit().await?;
        Ok(servers)
    }

    /// Ends one live game, or erases one tournament or batch of games, or else the rest.
    pub(super) async fn erase_some(&self, guild: GuildId, member: MemberId) -> Result<Chore> {
        let live = self.store.read().await?.live_game_ids(guild, member).await?;
        for &id in &live {
            if self.leave_table(id, member).await? {
                return Ok(Chore::Unfinished);
            }
        }
        let mut tx = self.write_in_server(guild).await?;
        let Some(erasure) = tx.erasure(guild, member).await? else { return Ok(Chore::Finished) };
        // Nobody else has a share in their direct messages. The last batch deletes the erasure too.
        if guild.is_direct() {
            tx.purge_some(guild).await?;
            tx.commit().await?;
            return Ok(Chore::Unfinished);
        }
        let tournament = tx.tournament_to_erase(&erasure).await?;
        let games = tx.games_to_erase(&erasure, tournament.as_ref().map(|it| it.id)).await?;
        let ids: Vec<_> = games.iter().map(|game| game.id).collect();
        // Only damaged games may still be live. Any other has just begun, and has to be ended.
        if tx.live_game_ids(guild, member).await? != live || !tx.try_lock_games(&ids).await? {
            return Ok(Chore::Unfinished);
        }
        let now = self.clock.now();
        keep_pair_counts(&mut tx, guild, &games, now).await?;
        tx.anonymise_games(&erasure, &ids).await?;
        let mut chore = Chore::Unfinished;
        if let Some(tournament) = tournament {
            tournament::erase_member(&mut tx, &tournament, &erasure, now).await?;
        } else if games.is_empty() && tx.erase_some_rivals(&erasure).await? {
            tx.finish_erasure(&erasure).await?;
            chore = Chore::Finished;
        }
        tx.commit().await?;
        Ok(chore)
    }

    /// Resigns, cancels or declines, as the member would. Says whether it did.
    async fn leave_table(&self, id: TableId, member: MemberId) -> Result<bool> {
        let Some(mut change) = unless_damaged(self.begin_by_id(id).await)? else {
            return Ok(false);
        };
        // Someone else may have finished the erasure, and then this game came after it.
        if change.tx.erasure(change.table.guild, member).await?.is_none() {
            return Ok(false);
        }
        let (ending, winner) = match change.table.stage() {
            Stage::Waiting if change.table.host() == member => (Ending::Cancelled, None),
            Stage::Waiting => (Ending::Declined, None),
            Stage::Playing => (Ending::Resignation, change.table.seat_of(member).map(Seat::other)),
            Stage::Finished(_) | Stage::Closed(_) => return Ok(false),
        };
        change.act_as(member);
        change.table.end(ending, winner, change.now);
        change.commit().await.map(|_| true)
    }

    /// Deletes what [`keep_pair_counts`] kept, once its day is over.
    pub async fn forget_pair_counts(&self) -> Result<()> {
        let today = Period::Day.window(self.clock.now()).since;
        if !self.store.read().await?.has_pair_counts_before(today).await? {
            return Ok(());
        }
        let mut tx = self.store.write().await?;
        tx.forget_pair_counts_before(today).await?;
        Ok(tx.commit().await?)
    }
}

/// Today's rated games still count towards their pair's limit once they are anonymous. One that has
/// an anonymous player already was counted when that player was erased.
async fn keep_pair_counts(
    tx: &mut Tx,
    guild: GuildId,
    games: &[PlayedRow],
    now: Millis,
) -> Result<()> {
    let today = Period::Day.window(now).since;
    for game in games.iter().filter(|it| it.rated_order.is_some() && it.ended_at >= Some(today)) {
        if let Some(guest) = game.guest.filter(|it| !it.is_anonymous() && !game.host.is_anonymous())
        {
            tx.add_to_pair_count(guild, [game.host, guest], today).await?;
        }
    }
    Ok(())
}
