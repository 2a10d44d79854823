//! Rates a ladder's games again from the first, after one of them was voided.
//!
//! Games that finish meanwhile are rated as usual, from ratings that are out of date. They come
//! last in the ladder's order, so the pass reaches them and corrects them too.

use super::chores::Chore;
use super::ratings::{after_game, changes};
use super::{Club, Result};
use crate::store::{BATCH_GAMES, Ladder, Rerating, ReratingStage, Tx};

/// A ladder of up to this many games is rated again while the moderator waits.
const SMALL_LADDER: u32 = 1000;
/// Twice what a small ladder takes. It takes more only if something else holds it up.
const MAX_BATCHES_AWAITED: usize = 96;

/// Its server must be locked.
pub(super) async fn schedule(tx: &mut Tx, ladder: Ladder) -> Result<()> {
    let rerating = match tx.rerating(ladder).await? {
        // A pass is never abandoned, so that a series of voids cannot keep the old ratings on show.
        Some(running) => Rerating { again: true, ..running },
        None => Rerating::new(ladder),
    };
    Ok(tx.put(&rerating).await?)
}

impl Club {
    /// Finishes a small ladder's re-rating, and leaves a large one's to the scheduler.
    pub(super) async fn rerate_if_small(&self, ladder: Ladder) -> Result<Chore> {
        if self.store.read().await?.has_more_games_than(ladder, SMALL_LADDER).await? {
            return Ok(Chore::Unfinished);
        }
        for _ in 0..MAX_BATCHES_AWAITED {
            if self.pace.in_turn(self.rerate_some(ladder)).await? == Chore::Finished {
                return Ok(Chore::Finished);
            }
        }
        Ok(Chore::Unfinished)
    }

    pub(super) async fn rerate_some(&self, ladder: Ladder) -> Result<Chore> {
        let mut tx = self.write_in_server(ladder.guild).await?;
        let Some(mut rerating) = tx.rerating(ladder).await? else { return Ok(Chore::Finished) };
        // A member who is half erased has two ids, and would be rated as two players.
        if !tx.erasures(ladder.guild).await?.is_empty() {
            return Ok(Chore::Unfinished);
        }
        let chore = advance(&mut tx, ladder, &mut rerating).await?;
        match chore {
            Chore::Unfinished => tx.put(&rerating).await?,
            Chore::Finished => tx.finish_rerating(ladder).await?,
        }
        tx.commit().await?;
        Ok(chore)
    }
}

/// Does a batch of the present stage, and goes on to the next if that was its last.
async fn advance(tx: &mut Tx, ladder: Ladder, rerating: &mut Rerating) -> Result<Chore> {
    if rerating.stage != ReratingStage::Clearing {
        if draft_some(tx, ladder, rerating).await? == Chore::Unfinished {
            return Ok(Chore::Unfinished);
        }
        rerating.stage = ReratingStage::Publishing;
        if let Some(last) = tx.publish_some(ladder, rerating.published_to).await? {
            rerating.published_to = last;
            return Ok(Chore::Unfinished);
        }
        rerating.stage = ReratingStage::Clearing;
    }
    if tx.clear_some(ladder).await? {
        if !rerating.again {
            return Ok(Chore::Finished);
        }
        *rerating = Rerating::new(ladder);
    }
    Ok(Chore::Unfinished)
}

/// Rates the next batch of games into the draft, and corrects their rating changes.
async fn draft_some(tx: &mut Tx, ladder: Ladder, rerating: &mut Rerating) -> Result<Chore> {
    let games = tx.rated_games_after(ladder, rerating.rated_to).await?;
    let Some(last) = games.last() else { return Ok(Chore::Finished) };
    let players: Vec<_> = games.iter().flat_map(|game| game.players).collect();
    let (mut draft, mut corrected) = (tx.draft_of(ladder, &players).await?, Vec::new());
    for game in &games {
        let before = game.players.map(|member| draft.get(&member).copied().unwrap_or_default());
        let after = after_game(game.players, before, game.winner, game.ended_at);
        draft.extend(game.players.into_iter().zip(after));
        let changes = changes(before, after);
        if changes.map(Some) != game.changes {
            corrected.push((game.id, changes));
        }
    }
    if !tx.try_lock_games(&corrected.iter().map(|(id, _)| *id).collect::<Vec<_>>()).await? {
        return Ok(Chore::Unfinished);
    }
    tx.set_rating_changes(&corrected).await?;
    tx.put_draft(ladder, &draft, rerating.stage).await?;
    rerating.rated_to = last.order;
    Ok(if games.len() < BATCH_GAMES { Chore::Finished } else { Chore::Unfinished })
}
