//! What a tournament does by itself: it reminds, starts, pairs and ends.

use super::{Format, Setback, Tournament, TournamentStage, refresh_card};
use crate::club::table::TournamentGame;
use crate::club::time::{DAY, HOUR, MINUTE, WEEK};
use crate::club::{
    Announcement, Club, Ending, Error, GuildId, Millis, Part, Result, Speed, Stage, Table,
    TournamentId,
};
use crate::store::{self, Entrant, Ladder, Tx};
use crate::timing::TIMING;

/// One with no start time that has not started by then is cancelled, and frees its channel.
const LOBBY_LIFE: Millis = WEEK;
/// The reminder comes this long before the start, or halfway there if that is later.
const REMINDER_LEAD: Millis = 15 * MINUTE;
/// A live one does not start later than this after its time, since its players will have gone.
const LATEST_START: Millis = HOUR;

/// What is left of an arena or a league, rounded up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLeft {
    pub count: i64,
    /// A selector in the translations.
    pub unit: &'static str,
    /// When the count next changes.
    changes_at: Millis,
}

/// Called for every game that finishes, with its server locked.
pub(in crate::club) async fn record_result(tx: &mut Tx, table: &Table, now: Millis) -> Result<()> {
    let Some(TournamentGame { tournament, part }) = table.tournament else { return Ok(()) };
    // A player who never moved would keep each later opponent waiting too. A league's fixtures are
    // all open already, and one that is overlooked costs only that game.
    let is_no_show =
        table.stage() == Stage::Finished(Ending::Time) && !table.game().both_have_stepped();
    if is_no_show && part != Part::League {
        tx.withdraw_entrant(tournament, table.player_to_move()).await?;
    }
    tx.wake_tournament(tournament, now + TIMING.round_break.millis()).await?;
    refresh_card(tx, tournament, now).await
}

impl Tournament {
    pub fn time_left(&self, now: Millis) -> Option<TimeLeft> {
        let ends_at = self.ends_at.filter(|_| !self.is_over())?;
        let (length, unit) = match self.format {
            Format::Arena => (MINUTE, "minutes"),
            _ if ends_at - now > DAY => (DAY, "days"),
            _ => (HOUR, "hours"),
        };
        let count = ((ends_at - now + length - 1) / length).max(1);
        Some(TimeLeft { count, unit, changes_at: ends_at - (count - 1) * length })
    }

    /// The earliest of these moments, and of those at which the card's time left changes.
    pub(super) fn earliest(
        &self,
        now: Millis,
        moments: impl IntoIterator<Item = Millis>,
    ) -> Option<Millis> {
        moments.into_iter().chain(self.time_left(now).map(|left| left.changes_at)).min()
    }

    pub(super) fn schedule_lobby(&mut self, now: Millis) {
        self.announce_at = self.starts_at.map(|at| at - ((at - now) / 2).min(REMINDER_LEAD));
        self.due_at = Some(self.announce_at.unwrap_or(now + LOBBY_LIFE));
    }

    /// An arena needs nobody yet, since anyone can enter while it runs.
    pub(super) fn lacks_players(&self) -> bool {
        self.format != Format::Arena && self.entrants.len() < 2
    }

    async fn seed_by_rating(&mut self, tx: &mut Tx) -> Result<()> {
        let season = tx.server(self.guild).await?.season;
        let ladder = Ladder { guild: self.guild, game: self.rules.game().id(), season };
        let mut rated = Vec::new();
        for entrant in std::mem::take(&mut self.entrants) {
            rated.push((tx.rating(ladder, entrant.member).await?.rating.rating, entrant));
        }
        rated.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        for ((_, entrant), seed) in rated.into_iter().zip(0..) {
            let entrant = Entrant { seed, ..entrant };
            tx.put(&entrant).await?;
            self.entrants.push(entrant);
        }
        Ok(())
    }

    /// Ends it, or calls it off if it never started, and says so.
    pub(super) async fn end(
        &mut self,
        tx: &mut Tx,
        setback: Option<Setback>,
        now: Millis,
    ) -> Result<()> {
        let (round, ended_at) = (self.round(), now);
        let stage = match round {
            0 => TournamentStage::Cancelled { round, ended_at },
            _ => TournamentStage::Finished { round, ended_at },
        };
        self.update(tx, |it| (it.stage, it.setback, it.due_at) = (stage, setback, None)).await?;
        if self.has_started() {
            self.store_podium(tx).await?;
        }
        self.announce(tx, Announcement::Status, now).await?;
        self.open_next_week(tx, now).await
    }

    /// Why it cannot start by itself now, if it cannot.
    async fn obstacle(&self, tx: &mut Tx, now: Millis) -> Result<Option<Setback>> {
        let Some(starts_at) = self.starts_at else { return Ok(Some(Setback::Unstarted)) };
        Ok(if self.is_stranded() || tx.server(self.guild).await?.left_at.is_some() {
            Some(Setback::NoChannel)
        } else if self.lacks_players() {
            Some(Setback::TooFew)
        } else if self.time_control.speed() == Speed::Quick && now - starts_at > LATEST_START {
            Some(Setback::Missed)
        } else {
            self.shortage_of_room(tx).await?.map(|shortage| Setback::NoRoom(shortage.fit))
        })
    }
}

impl Club {
    pub(in crate::club) async fn run_due_tournaments(&self) -> Result<()> {
        let due = self.store.read().await?.due_tournaments(self.clock.now()).await?;
        // One tournament's failure must not hold up the others.
        let mut outcome = Ok(());
        for (id, guild) in due {
            let turn = self.pace.in_turn(Box::pin(self.run_due_tournament(id, guild))).await;
            outcome = outcome.and(turn);
        }
        outcome
    }

    async fn run_due_tournament(&self, id: TournamentId, guild: GuildId) -> Result<()> {
        // Read again under the lock: another process may have got there first.
        let mut tx = self.write_in_server(guild).await?;
        let is_due = |it: &Tournament| it.due_at.is_some_and(|due| due <= self.clock.now());
        match Tournament::by_id(&mut tx, id).await.map(|found| found.filter(is_due)) {
            Ok(Some(mut tournament)) => {
                tx = match tournament.stage {
                    TournamentStage::Lobby => self.run_lobby(tx, &mut tournament).await?,
                    _ => self.advance(tx, &mut tournament).await?,
                };
                refresh_card(&mut tx, id, self.clock.now()).await?;
            }
            Ok(None) => return Ok(()),
            Err(Error::Store(error @ store::Error::Unreadable(_))) => {
                tracing::error!(%error, "took a tournament off the schedule");
                tx.unschedule_tournament(id).await?;
            }
            Err(error) => return Err(error),
        }
        tx.commit().await?;
        self.outbox_due.notify_one();
        Ok(())
    }

    async fn run_lobby(&self, mut tx: Tx, tournament: &mut Tournament) -> Result<Tx> {
        let now = self.clock.now();
        if let Some(starts_at) = tournament.starts_at.filter(|at| *at > now) {
            if tournament.announce_at.is_some() {
                tournament.announce(&mut tx, Announcement::Reminder, now).await?;
            }
            let wait = |it: &mut Tournament| (it.announce_at, it.due_at) = (None, Some(starts_at));
            tournament.update(&mut tx, wait).await?;
            return Ok(tx);
        }
        match tournament.obstacle(&mut tx, now).await? {
            None => tx = self.start(tx, tournament).await?,
            // Its entrants stay, and its organiser can start it once there is room.
            Some(setback @ Setback::NoRoom(_)) => {
                let wait = |it: &mut Tournament| {
                    (it.starts_at, it.setback) = (None, Some(setback));
                    it.schedule_lobby(now);
                };
                tournament.update(&mut tx, wait).await?;
            }
            setback => {
                tournament.end(&mut tx, setback, now).await?;
                return Ok(tx);
            }
        }
        tournament.announce(&mut tx, Announcement::Status, now).await?;
        Ok(tx)
    }

    /// Seeds the players by rating, and opens the first games.
    pub(super) async fn start(&self, mut tx: Tx, tournament: &mut Tournament) -> Result<Tx> {
        let now = self.clock.now();
        tournament.seed_by_rating(&mut tx).await?;
        let start = |it: &mut Tournament| {
            it.starts_at.get_or_insert(now);
            it.ends_at = it.duration.map(|duration| now + duration);
            it.announce_at = (it.format == Format::League).then_some(now + WEEK);
            (it.rounds, it.setback) = (it.planned_rounds(), None);
            if !it.format.has_rounds() {
                it.stage = TournamentStage::Running { round: 1 };
            }
        };
        tournament.update(&mut tx, start).await?;
        self.advance(tx, tournament).await
    }

    /// Opens the games that are due, or ends it. Each format sets when it is next due.
    async fn advance(&self, tx: Tx, tournament: &mut Tournament) -> Result<Tx> {
        match tournament.format {
            Format::RoundRobin | Format::Swiss => self.advance_rounds(tx, tournament).await,
            Format::Arena => self.advance_arena(tx, tournament).await,
            Format::League => self.advance_league(tx, tournament).await,
        }
    }
}
