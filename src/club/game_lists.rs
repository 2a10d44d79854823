//! The games that concern a member: to list, to suggest, and to show when they name none.

use super::time::{DAY, HOUR};
use super::{
    Caller, ChannelId, Club, Intent, MemberId, Millis, Result, Sight, Stage, Summary, Table,
    Target, lookup,
};
use crate::store::{GameList, SummaryRow};

/// Results that a member has not seen are listed for this long, and this many at a time.
const UNSEEN_FOR: Millis = 30 * DAY;
const MAX_UNSEEN: u32 = 5;
/// For this long after its end, or until its result is seen, a bare `/board` can mean a game.
const JUST_FINISHED: Millis = HOUR;
const MAX_TO_WATCH: u32 = 5;

/// What a member wants a table's number for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Watch,
    /// To read its record, whether or not it is over.
    Export,
    LookBack,
}

/// What a member's `/board` means.
pub enum WantedBoard {
    /// Their own, to post again here.
    Own(Table),
    /// Somebody else's, or their own in another channel that they did not name.
    InPrivate(Table),
    /// They have none. These are running here.
    Others(Vec<Summary>),
}

impl Purpose {
    fn lists(self, Caller { member, channel, .. }: Caller) -> Vec<GameList> {
        let (live, finished) = (GameList::LiveOf(member), GameList::FinishedOf(member));
        match self {
            Self::Play => vec![live],
            Self::Watch => vec![live, GameList::RunningIn(channel), finished],
            Self::Export => vec![live, finished],
            Self::LookBack => vec![finished],
        }
    }

    fn fits(self, table: &Summary, member: MemberId) -> bool {
        match self {
            _ if table.is_private && table.host != member => false,
            Self::Play => table.admits(member, Intent::Act),
            Self::Watch => table.admits(member, Intent::Watch),
            Self::Export => matches!(table.stage, Stage::Playing | Stage::Finished(_)),
            Self::LookBack => matches!(table.stage, Stage::Finished(_)),
        }
    }
}

/// Lowest for what waits for this member.
fn urgency(table: &Summary, member: MemberId) -> u8 {
    match table.stage {
        Stage::Playing if table.offer_to(member).is_some() => 0,
        Stage::Playing if table.is_turn_of(member) => 1,
        Stage::Waiting if table.guest == Some(member) => 2,
        Stage::Playing => 3,
        _ => 4,
    }
}

impl Club {
    async fn live_games(&self, caller: Caller) -> Result<Vec<Summary>> {
        let rows = self.store.read().await?.live_games_of(caller.guild, caller.member).await?;
        let mut tables = self.summarise(rows).await?;
        tables.sort_by_key(|table| (urgency(table, caller.member), table.number));
        Ok(tables)
    }

    /// In one channel and its threads, or in any.
    async fn last_finished(
        &self,
        caller: Caller,
        channel: Option<ChannelId>,
    ) -> Result<Option<SummaryRow>> {
        let mut db = self.store.read().await?;
        Ok(db.finished_games_of((caller.guild, channel), caller.member, 0..1, true).await?.pop())
    }

    /// The game that the caller finished last in this server.
    pub(super) async fn latest_finished_game(&self, caller: Caller) -> Result<Option<Table>> {
        let Some(row) = self.last_finished(caller, None).await? else { return Ok(None) };
        self.table(row.id).await
    }

    /// The game that the caller played in most recently: running in this channel, or finished in it
    /// or its threads.
    pub(super) async fn latest_game_here(&self, caller: Caller) -> Result<Option<Table>> {
        let here = (caller.guild, caller.channel);
        let mut rows = self.store.read().await?.running_games_of(here, caller.member).await?;
        rows.extend(self.last_finished(caller, Some(caller.channel)).await?);
        let changed_at = |row: &&SummaryRow| row.ended_at.unwrap_or(row.revision.made_at());
        let Some(row) = rows.iter().rev().max_by_key(changed_at) else { return Ok(None) };
        self.table(row.id).await
    }

    /// The caller's results that they have not seen, which now count as seen. Then their live
    /// tables in this server, those that wait for them first.
    pub async fn games(&self, caller: Caller) -> Result<Vec<Summary>> {
        let (own, now) = ((caller.guild, caller.member), self.clock.now());
        let unseen =
            self.store.read().await?.unseen_results_of(own, now - UNSEEN_FOR, MAX_UNSEEN).await?;
        let (mut tables, live) = (self.summarise(unseen).await?, self.live_games(caller).await?);
        for table in &tables {
            let mut tx = self.store.write().await?;
            tx.mark_end_seen(table.id, caller.member, now.max(table.ended_at.unwrap_or(now)))
                .await?;
            tx.commit().await?;
        }
        tables.extend(live);
        Ok(tables)
    }

    /// Up to `most` tables whose numbers start with these digits, the one that has exactly that
    /// number first.
    pub async fn suggest_tables(
        &self,
        (caller, sight): (Caller, &Sight),
        purpose: Purpose,
        digits: &str,
        most: usize,
    ) -> Result<Vec<Summary>> {
        let mut tables = Vec::new();
        if let Ok(number) = digits.parse() {
            let exact = self.store.read().await?.summary_by_number(caller.guild, number).await?;
            tables = self.summarise(exact.into_iter().collect()).await?;
            tables.retain(|table| {
                let is_own = table.players().contains(&caller.member);
                let is_known = table.ended_at.is_some() || is_own || sight.contains(&table.channel);
                is_known && purpose.fits(table, caller.member)
            });
        }
        for list in purpose.lists(caller) {
            if tables.len() >= most {
                break;
            }
            // More than are shown of a member's live ones, since the most urgent may be the oldest.
            let limit = if matches!(list, GameList::LiveOf(_)) { 4 * most } else { most } as u32;
            let rows = self
                .store
                .read()
                .await?
                .games_numbered((caller.guild, list), digits, limit)
                .await?;
            let mut found = self.summarise(rows).await?;
            found.retain(|table| {
                purpose.fits(table, caller.member) && tables.iter().all(|it| it.id != table.id)
            });
            found.sort_by_key(|table| urgency(table, caller.member));
            tables.extend(found);
        }
        tables.truncate(most);
        Ok(tables)
    }

    pub async fn wanted_board(&self, caller: Caller, number: Option<u32>) -> Result<WantedBoard> {
        if number.is_some() {
            let table = self.look(caller, Target::Number(number), Intent::Watch).await?;
            let is_own = table.seat_of(caller.member).is_some();
            return Ok(if is_own {
                WantedBoard::Own(table)
            } else {
                WantedBoard::InPrivate(table)
            });
        }
        Ok(match self.likeliest_own(caller).await? {
            Some(table) if table.channel == caller.channel => WantedBoard::Own(table),
            Some(table) => WantedBoard::InPrivate(table),
            None => {
                let here = (caller.guild, GameList::RunningIn(caller.channel));
                let running =
                    self.store.read().await?.games_numbered(here, "", MAX_TO_WATCH).await?;
                WantedBoard::Others(self.summarise(running).await?)
            }
        })
    }

    async fn likeliest_own(&self, caller: Caller) -> Result<Option<Table>> {
        let (running_here, mut others): (Vec<_>, Vec<_>) = (self.live_games(caller).await?)
            .into_iter()
            .partition(|table| table.channel == caller.channel && table.stage == Stage::Playing);
        match &running_here[..] {
            [] => {}
            [only] => return self.table(only.id).await,
            several => return Err(lookup::ambiguous(several).into()),
        }
        for channel in [Some(caller.channel), None] {
            let finished = self.last_finished(caller, channel).await?;
            others.extend(self.summarise(finished.into_iter().collect()).await?);
        }
        let recently = self.clock.now() - JUST_FINISHED;
        let rank = |table: &Summary| {
            let is_here = [Some(table.channel), table.parent].contains(&Some(caller.channel));
            let is_recent = table.ended_at.is_some_and(|ended_at| ended_at > recently)
                || table.has_unseen_end(caller.member);
            match table.stage {
                Stage::Playing if is_here => Some(0),
                Stage::Finished(_) if is_here && is_recent => Some(1),
                Stage::Waiting if is_here => Some(2),
                Stage::Playing => Some(3),
                Stage::Finished(_) if is_recent => Some(4),
                _ => None,
            }
        };
        let ranked = others.iter().filter_map(|table| Some((rank(table)?, table.id)));
        let Some((_, id)) = ranked.min_by_key(|(rank, _)| *rank) else { return Ok(None) };
        self.table(id).await
    }
}
