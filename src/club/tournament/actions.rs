//! What members do with a tournament: enter and leave it, and as its organiser change, start or
//! cancel it.

use super::{Format, Outcome, Tournament, TournamentStage, lookup, refresh_card};
use crate::club::time::SECOND;
use crate::club::{Caller, Club, MemberId, Result, Table, TimeControl, TournamentKey};
use crate::store::{Entrant, Tx};
use crate::words::phrase;

const MAX_PLAYERS: usize = 64;
/// Those who have paused count too.
const MAX_ARENA_PLAYERS: usize = 200;

impl Tournament {
    fn require_not_started(&self) -> Result<()> {
        if self.has_started() { Err(phrase!("tournament-started").into()) } else { Ok(()) }
    }

    pub(super) fn require_organiser(&self, caller: Caller, is_moderator: bool) -> Result<()> {
        if is_moderator || caller.member == self.host {
            return Ok(());
        }
        Err(phrase!("tournament-not-yours", host = self.host).into())
    }

    /// Anyone may enter now.
    pub fn is_open(&self) -> bool {
        match (self.stage, self.format) {
            (TournamentStage::Lobby, _) | (TournamentStage::Running { .. }, Format::Arena) => true,
            (TournamentStage::Running { round }, Format::Swiss) => Some(2 * round) <= self.rounds,
            _ => false,
        }
    }

    /// One who has withdrawn may also come back, as long as they have missed nothing.
    pub fn is_open_to(&self, member: MemberId) -> bool {
        let player = self.entrants.iter().position(|entrant| entrant.member == member);
        self.is_open()
            || player.is_some_and(|it| !self.format.has_rounds() || !self.has_missed_a_round(it))
    }
}

impl Club {
    async fn begin_tournament(
        &self,
        caller: Caller,
        key: Option<TournamentKey>,
        needs_results: bool,
    ) -> Result<(Tx, Tournament)> {
        let mut tx = self.write_in_server(caller.guild).await?;
        let row = lookup::find(&mut tx, caller, key).await?;
        if row.ended_at.is_some() {
            return Err(phrase!("tournament-over").into());
        }
        let tournament = if needs_results {
            Tournament::load(&mut tx, row).await?
        } else {
            Tournament::load_for_entry(&mut tx, row).await?
        };
        Ok((tx, tournament))
    }

    async fn commit_tournament(
        &self,
        mut tx: Tx,
        caller: Caller,
        tournament: &Tournament,
    ) -> Result<Tournament> {
        refresh_card(&mut tx, tournament.id, self.clock.now()).await?;
        tx.commit().await?;
        self.outbox_due.notify_one();
        self.tournament(caller, Some(tournament.key)).await
    }

    /// Enters, comes back, or ends a pause.
    pub async fn join_tournament(
        &self,
        caller: Caller,
        key: Option<TournamentKey>,
    ) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_tournament(caller, key, false).await?;
        let (entrants, format) = (&tournament.entrants, tournament.format);
        if tournament.is_in(caller.member) {
            return Err(phrase!("tournament-already-in").into());
        }
        if !tournament.is_open_to(caller.member) {
            return Err(phrase!("tournament-closed", format = format.id()).into());
        }
        let earlier = tournament.entrant(caller.member).cloned();
        let limit = if format == Format::Arena { MAX_ARENA_PLAYERS } else { MAX_PLAYERS };
        if earlier.is_none() && entrants.len() >= limit {
            return Err(phrase!("tournament-full", limit = limit).into());
        }
        if earlier.is_none() && format == Format::League {
            tournament.require_room_for(&mut tx, caller.member).await?;
        }
        let entrant = earlier.unwrap_or(Entrant {
            tournament: tournament.id,
            member: caller.member,
            seed: entrants.last().map_or(0, |last| last.seed + 1),
            ..Entrant::default()
        });
        tx.put(&Entrant { withdrawn: false, joined_round: tournament.round(), ..entrant }).await?;
        if format == Format::Arena && tournament.has_started() {
            // Not at once, so that entering again and again cannot keep the scheduler busy.
            tx.wake_tournament(tournament.id, self.clock.now() + SECOND).await?;
        }
        self.commit_tournament(tx, caller, &tournament).await
    }

    /// Once it has started, their results stay, and a game in progress goes on. In an arena it is a
    /// pause.
    pub async fn leave_tournament(
        &self,
        caller: Caller,
        key: Option<TournamentKey>,
    ) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_tournament(caller, key, false).await?;
        if !tournament.is_in(caller.member) {
            let is_paused =
                tournament.format == Format::Arena && tournament.entrant(caller.member).is_some();
            return Err(phrase!("tournament-not-in", paused = is_paused).into());
        }
        if tournament.stage == TournamentStage::Lobby {
            tx.remove_entrant(tournament.id, caller.member).await?;
        } else {
            tx.withdraw_entrant(tournament.id, caller.member).await?;
        }
        self.commit_tournament(tx, caller, &tournament).await
    }

    /// Pauses in the arena that a table belongs to.
    pub async fn pause_after(&self, caller: Caller, table: &Table) -> Result<Tournament> {
        let id = table.tournament.filter(|_| table.is_in_arena());
        let id = id.ok_or_else(|| phrase!("control-unknown"))?.tournament;
        let row = self.store.read().await?.tournament_by_id(id).await?;
        let key = row.ok_or_else(|| phrase!("tournament-none"))?.key;
        self.leave_tournament(caller, Some(key)).await
    }

    pub async fn start_tournament(
        &self,
        caller: Caller,
        key: Option<TournamentKey>,
        is_moderator: bool,
    ) -> Result<Tournament> {
        let (mut tx, mut tournament) = self.begin_tournament(caller, key, true).await?;
        tournament.require_organiser(caller, is_moderator)?;
        tournament.require_not_started()?;
        if tournament.lacks_players() {
            return Err(phrase!("tournament-too-few").into());
        }
        if let Some(shortage) = tournament.shortage_of_room(&mut tx).await? {
            return Err(shortage.refusal().into());
        }
        let tx = self.start(tx, &mut tournament).await?;
        self.commit_tournament(tx, caller, &tournament).await
    }

    /// Games in progress go on as ordinary ones. A weekly tournament does not come again.
    pub async fn cancel_tournament(
        &self,
        caller: Caller,
        key: Option<TournamentKey>,
        is_moderator: bool,
    ) -> Result<Tournament> {
        let (mut tx, mut tournament) = self.begin_tournament(caller, key, true).await?;
        tournament.require_organiser(caller, is_moderator)?;
        tournament.rule_on_pending_games(&mut tx, |_, _| Outcome::NoResult).await?;
        let cancelled =
            TournamentStage::Cancelled { round: tournament.round(), ended_at: self.clock.now() };
        let cancel = |it: &mut Tournament| {
            (it.stage, it.setback, it.is_weekly, it.due_at) = (cancelled, None, false, None);
        };
        tournament.update(&mut tx, cancel).await?;
        self.commit_tournament(tx, caller, &tournament).await
    }

    pub async fn set_tournament_clock(
        &self,
        (caller, is_moderator): (Caller, bool),
        key: TournamentKey,
        clock: TimeControl,
    ) -> Result<Tournament> {
        let (mut tx, mut tournament) = self.begin_tournament(caller, Some(key), false).await?;
        tournament.require_organiser(caller, is_moderator)?;
        tournament.require_not_started()?;
        let changes_speed =
            tournament.format.require_clock(clock)?.speed() != tournament.time_control.speed();
        let set = |it: &mut Tournament| (it.time_control, it.has_default_clock) = (clock, false);
        tournament.update(&mut tx, set).await?;
        if changes_speed {
            tournament.require_place(&mut tx, self.clock.now()).await?;
        }
        self.commit_tournament(tx, caller, &tournament).await
    }

    pub async fn make_tournament_fairer(
        &self,
        (caller, is_moderator): (Caller, bool),
        key: TournamentKey,
    ) -> Result<Tournament> {
        let (mut tx, mut tournament) = self.begin_tournament(caller, Some(key), false).await?;
        tournament.require_organiser(caller, is_moderator)?;
        tournament.require_not_started()?;
        tournament.update(&mut tx, |it| it.rules = it.rules.fairer().unwrap_or(it.rules)).await?;
        self.commit_tournament(tx, caller, &tournament).await
    }

    pub async fn set_tournament_weekly(
        &self,
        (caller, is_moderator): (Caller, bool),
        key: TournamentKey,
        is_weekly: bool,
    ) -> Result<Tournament> {
        let (mut tx, mut tournament) = self.begin_tournament(caller, Some(key), false).await?;
        tournament.require_organiser(caller, is_moderator)?;
        tournament.update(&mut tx, |it| (it.is_weekly, it.idle_weeks) = (is_weekly, 0)).await?;
        self.commit_tournament(tx, caller, &tournament).await
    }
}
