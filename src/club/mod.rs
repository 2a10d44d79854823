//! What members do: open tables, take turns, earn ratings. Each action decides and writes in one
//! transaction, and knows nothing of how Discord shows it.

mod change;
mod channels;
mod chores;
mod clocks;
mod command_scopes;
mod computer;
mod daily;
mod delivery;
mod erasure;
mod export;
mod game_lists;
mod lane;
mod lessons;
mod lobby;
mod lookup;
mod moderation;
mod news;
mod notices;
mod offers;
mod outbox;
mod pace;
mod places;
mod play;
mod preferences;
mod privacy;
mod puzzles;
mod ratings;
mod records;
mod relocation;
mod rematch;
mod rerating;
mod schedule;
mod seating;
mod setup;
mod standings;
mod start_time;
mod stored;
mod summaries;
mod table;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod time;
mod tournament;
mod trophies;
mod unshown;
mod uploads;
mod uptime;
mod zone;

use std::sync::{Arc, Mutex};

use tokio::sync::Notify;

pub use channels::{ChannelChanges, ChannelSettings, Scope, Source};
pub use clocks::{Speed, TimeControl};
pub use computer::{Guess, Retry};
pub use daily::{DailyPlan, DailyPost, Solved, Upset, Week};
pub use delivery::Shown;
pub use export::{Export, ExportPart};
pub use game_lists::{Purpose, WantedBoard};
pub use lane::{Lane, Ticket};
pub use lessons::Lesson;
pub use lobby::{Found, Lobby, Sight};
pub use lookup::{Intent, Target};
pub use outbox::Urgency;
pub use preferences::{Appearance, AppearanceChange, PreferenceChanges, Preferences};
pub use puzzles::{Attempt, Puzzle, SolverRating};
pub use ratings::{Certainty, Period, SETTLING_GAMES, games_to_settle};
pub use records::Recording;
pub use seating::Invitation;
pub use setup::Setup;
pub use standings::{GameStats, Leaderboard, Profile, Ranking};
pub use table::{
    Ending, Focus, Notice, Offer, Offers, Part, Pick, Proposal, Stage, Summary, Table,
};
pub use time::{Clock, DAY, MINUTE, WEEK, host_time};
pub use tournament::{
    Awaited, Format, MAX_NAME_LENGTH, Outcome, Pairing, Plan, Setback, Standing, TimeLeft,
    Tournament, TournamentStage, Wish,
};
pub use trophies::{Contest, PODIUM, Podium, Trophy};
pub use uploads::{MAX_UPLOAD_BYTES, Upload, UploadedGame, UploadedRecord};
pub use zone::Zone;

use crate::store::{self, Store, Tx};
pub use crate::store::{
    Announcement, ChannelId, GuildId, MemberId, MessageId, Millis, News, OutboxEntry, PuzzleKey,
    RankedMember, RatingChange, ReadBarrier, Results, Revision, RoleId, TableId, TableKey,
    TournamentId, TournamentKey, UploadKey,
};
use crate::words::{Language, Phrase};

/// Who is acting, and where.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// In a thread, the channel that it belongs to.
    pub parent: Option<ChannelId>,
    pub member: MemberId,
    /// The server's language as Discord reports it.
    pub locale: Language,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The member's request is not allowed, and nothing changed.
    #[error("{0}")]
    Refused(#[from] Phrase),
    #[error(transparent)]
    Store(#[from] store::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

/// Clones share all their state.
#[derive(Clone)]
pub struct Club {
    store: Store,
    clock: Clock,
    uptime: Arc<uptime::Uptime>,
    computer: Arc<computer::Computer>,
    unflushed: Arc<Mutex<delivery::Unflushed>>,
    outbox_due: Arc<Notify>,
    /// Held while a list replays a game whose turn is not stored.
    replaying: Arc<tokio::sync::Mutex<()>>,
    pace: Arc<pace::Pace>,
    deletions: Arc<Lane>,
    exports: Arc<export::Exports>,
}

/// For `/metrics`.
pub struct Stats {
    pub live_games: i64,
    pub outbox_depth: i64,
}

/// A key for controls, which nobody can guess.
fn random_key() -> i64 {
    rand::random_range(1..i64::MAX)
}

impl Club {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self {
            store,
            clock,
            uptime: Arc::default(),
            computer: Arc::new(computer::Computer::new()),
            unflushed: Arc::default(),
            outbox_due: Arc::default(),
            replaying: Arc::default(),
            pace: Arc::default(),
            deletions: Arc::new(Lane::new(erasure::MAX_DELETIONS, erasure::MAX_DELETIONS)),
            exports: Arc::default(),
        }
    }

    /// The same club, for one request whose answer waits at this barrier.
    pub fn with_barrier(&self, barrier: &ReadBarrier) -> Self {
        Self { store: self.store.with_barrier(barrier), ..self.clone() }
    }

    pub fn now(&self) -> Millis {
        self.clock.now()
    }

    /// A transaction that holds a server's lock.
    async fn write_in_server(&self, guild: GuildId) -> Result<Tx> {
        let mut tx = self.store.write().await?;
        tx.lock_server(guild).await?;
        Ok(tx)
    }

    /// The same, having made sure that the server has a row for others to refer to.
    async fn write_for_caller(&self, caller: Caller) -> Result<Tx> {
        let mut tx = self.write_in_server(caller.guild).await?;
        tx.upsert_server(caller.guild, caller.locale.id()).await?;
        Ok(tx)
    }

    /// Whether this process should answer an interaction that another may have received too.
    pub async fn claim_interaction(&self, id: u64) -> Result<bool> {
        Ok(self.store.claim_interaction(id, self.clock.now()).await?)
    }

    /// Succeeds only if a step could be stored right now.
    pub async fn check_storage(&self) -> Result<()> {
        let mut tx = self.store.write().await?;
        tx.write_heartbeat(self.clock.now()).await?;
        Ok(tx.commit().await?)
    }

    pub async fn stats(&self) -> Result<Stats> {
        let mut db = self.store.read().await?;
        Ok(Stats {
            live_games: db.live_game_count().await?,
            outbox_depth: db.outbox_depth().await?,
        })
    }
}
