//! Finds the tournament that a member means, even if its channel has been deleted.

use super::{Format, Tournament, refresh_card};
use crate::club::time::HOUR;
use crate::club::{Caller, Club, Error, Result, TournamentId, TournamentKey};
use crate::store::{self, Session, TournamentRow};
use crate::words::phrase;

/// How many of a member's tournaments are listed with their games.
const MAX_LISTED: u32 = 5;

/// What a command is to do with a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Enter,
    Leave,
    Start,
    Cancel,
    See,
}

/// Those in the caller's channel that are not over, or else its latest. A thread that has never had
/// one has its parent's.
async fn here(db: &mut Session, caller: Caller) -> Result<Vec<TournamentRow>> {
    for channel in std::iter::once(caller.channel).chain(caller.parent) {
        let mut rows = db.live_tournaments(caller.guild, channel).await?;
        if rows.is_empty() {
            rows.extend(db.latest_tournament(caller.guild, channel).await?);
        }
        if !rows.is_empty() {
            return Ok(rows);
        }
    }
    Ok(Vec::new())
}

/// The one with this key, or else the latest here.
pub(super) async fn find(
    db: &mut Session,
    caller: Caller,
    key: Option<TournamentKey>,
) -> Result<TournamentRow> {
    let row = match key {
        Some(key) => db.tournament_by_key(caller.guild, key).await?,
        None => here(db, caller).await?.pop(),
    };
    Ok(row.ok_or_else(|| phrase!("tournament-none"))?)
}

/// The tournament without a channel that a command means rather than those `here`, if any. The
/// caller's own comes before another's, and one that is live before one that is over.
async fn stranded(
    db: &mut Session,
    caller: Caller,
    here: &[TournamentRow],
) -> Result<Option<TournamentRow>> {
    let stranded = db.stranded_tournaments(caller.guild).await?;
    if stranded.is_empty() {
        return Ok(None);
    }
    let (mut best_rank, mut best) = ((false, false), None);
    for (index, row) in here.iter().chain(&stranded).enumerate() {
        let entrants = db.entrants(row.id).await?;
        let takes_part =
            row.host == caller.member || entrants.iter().any(|it| it.member == caller.member);
        let rank = (row.ended_at.is_none(), takes_part);
        if rank > best_rank {
            (best_rank, best) = (rank, (index >= here.len()).then(|| row.clone()));
        }
    }
    Ok(best)
}

impl Tournament {
    fn fits(&self, wish: Wish, caller: Caller, is_moderator: bool) -> bool {
        let may_organise = self.require_organiser(caller, is_moderator).is_ok();
        match wish {
            Wish::Enter => !self.is_in(caller.member) && self.is_open_to(caller.member),
            // One who is paused may not know it, and must not withdraw from another by mistake.
            Wish::Leave if self.format == Format::Arena => self.entrant(caller.member).is_some(),
            Wish::Leave => self.is_in(caller.member),
            Wish::Start => may_organise && !self.has_started(),
            Wish::Cancel => may_organise,
            Wish::See => true,
        }
    }
}

impl Club {
    pub async fn tournament(
        &self,
        caller: Caller,
        key: Option<TournamentKey>,
    ) -> Result<Tournament> {
        let mut db = self.store.read().await?;
        let row = find(&mut db, caller, key).await?;
        Tournament::load(&mut db, row).await
    }

    pub async fn tournament_by_id(&self, id: TournamentId) -> Result<Option<Tournament>> {
        Tournament::by_id(&mut self.store.read().await?, id).await
    }

    pub async fn has_tournament_here(&self, caller: Caller) -> Result<bool> {
        Ok(!here(&mut self.store.read().await?, caller).await?.is_empty())
    }

    /// The tournaments that a command could mean, at least one. Where none fits, the latest is
    /// returned, so that the refusal can be specific. An arena among them lacks its games.
    pub async fn tournaments_meant(
        &self,
        (caller, is_moderator): (Caller, bool),
        wish: Wish,
    ) -> Result<Vec<Tournament>> {
        let mut db = self.store.read().await?;
        let mut rows = here(&mut db, caller).await?;
        if let Some(row) = stranded(&mut db, caller, &rows).await? {
            rows = vec![row];
        }
        let (mut fitting, mut latest) = (Vec::new(), None);
        for row in rows {
            let tournament = Tournament::load_for_entry(&mut db, row).await?;
            if tournament.fits(wish, caller, is_moderator) {
                fitting.push(tournament);
            } else {
                latest = Some(tournament);
            }
        }
        // A cancellation cannot be undone, and may be meant for one that has just ended beside it.
        if let (Wish::Cancel, [only]) = (wish, &fitting[..])
            && let Some(started_at) =
                only.starts_at.filter(|_| only.has_started() && !only.is_over())
        {
            let since = started_at.max(self.clock.now() - HOUR);
            if let Some(row) =
                db.tournament_finished_after((only.guild, only.channel), since).await?
            {
                fitting.push(Tournament::load_for_entry(&mut db, row).await?);
            }
        }
        if fitting.is_empty() {
            fitting.push(latest.ok_or_else(|| phrase!("tournament-none"))?);
        }
        Ok(fitting)
    }

    /// Those in this server that the caller plays in or organises. One that cannot be read is left
    /// out.
    pub async fn own_tournaments(&self, caller: Caller) -> Result<Vec<Tournament>> {
        let (mut db, mut own) = (self.store.read().await?, Vec::new());
        for row in db.live_tournaments_of((caller.guild, caller.member), MAX_LISTED).await? {
            match Tournament::load(&mut db, row).await {
                Err(Error::Store(error @ store::Error::Unreadable(_))) => {
                    tracing::error!(%error, "skipped a tournament");
                }
                loaded => {
                    own.extend(Some(loaded?).filter(|it| it.awaited_by(caller.member).is_some()));
                }
            }
        }
        Ok(own)
    }

    /// Moves a stranded tournament to the caller's channel, and returns whether it did. An entrant
    /// may not, since they could pick a channel that their opponents cannot see.
    pub async fn adopt_tournament(
        &self,
        caller: Caller,
        key: TournamentKey,
        is_moderator: bool,
    ) -> Result<bool> {
        let (mut tx, now) = (self.write_in_server(caller.guild).await?, self.clock.now());
        let row = find(&mut tx, caller, Some(key)).await?;
        let mut tournament = Tournament::load(&mut tx, row).await?;
        let may_move = tournament.require_organiser(caller, is_moderator).is_ok();
        if !may_move || !tournament.is_stranded() || tournament.is_over() {
            return Ok(false);
        }
        let place = (caller.channel, caller.parent);
        tournament.update(&mut tx, |it| (it.channel, it.parent) = place).await?;
        match tournament.require_place(&mut tx, now).await {
            Err(Error::Refused(_)) => return Ok(false),
            other => other?,
        }
        if tournament.has_started() {
            tx.wake_tournament(tournament.id, now).await?;
        }
        refresh_card(&mut tx, tournament.id, now).await?;
        tx.commit().await?;
        for game in tournament.pending_games() {
            Box::pin(self.adopt_board(game.table, caller)).await?;
        }
        Ok(true)
    }
}
