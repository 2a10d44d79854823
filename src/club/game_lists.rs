//! The games that concern a member: to list, to suggest, and to show when they name none.

use super::table::readable;
use super::time::{DAY, HOUR};
use super::{Caller, Club, Intent, MemberId, Millis, Result, Stage, Table, Target, lookup};
use crate::store::GameList;

/// Results that a member has not seen are listed for this long, and this many at a time.
const UNSEEN_FOR: Millis = 30 * DAY;
const MAX_UNSEEN: u32 = 5;
/// For this long after its end, or until its result is seen, a bare `/board` can mean a game.
const JUST_FINISHED: Millis = HOUR;
const MAX_TO_WATCH: u32 = 5;

/// What a member wants a table's number for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Join,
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
    Others(Vec<Table>),
}

impl Purpose {
    fn lists(self, Caller { member, channel, .. }: Caller) -> Vec<GameList> {
        let (live, finished) = (GameList::LiveOf(member), GameList::FinishedOf(member));
        match self {
            Self::Join => vec![GameList::WaitingIn(channel)],
            Self::Play => vec![live],
            Self::Watch => vec![live, GameList::RunningIn(channel), finished],
            Self::Export => vec![live, finished],
            Self::LookBack => vec![finished],
        }
    }

    fn fits(self, table: &Table, member: MemberId) -> bool {
        match self {
            Self::Join => table.admit(member, Intent::Join).is_ok(),
            Self::Play => table.admit(member, Intent::Act).is_ok(),
            Self::Watch => table.admit(member, Intent::Watch).is_ok(),
            Self::Export => table.started_at().is_some(),
            Self::LookBack => matches!(table.stage(), Stage::Finished(_)),
        }
    }
}

/// Lowest for what waits for this member.
fn urgency(table: &Table, member: MemberId) -> u8 {
    match table.stage() {
        Stage::Playing if table.offer_to(member).is_some() => 0,
        Stage::Playing if table.player_to_move() == member => 1,
        Stage::Waiting if table.guest() == Some(member) => 2,
        Stage::Playing => 3,
        _ => 4,
    }
}

impl Club {
    async fn live_games(&self, caller: Caller) -> Result<Vec<Table>> {
        let mut tables =
            readable(self.store.read().await?.live_games_of(caller.guild, caller.member).await?);
        tables.sort_by_key(|table| (urgency(table, caller.member), table.number));
        Ok(tables)
    }

    /// The caller's results that they have not seen, which now count as seen. Then their live
    /// tables in this server, those that wait for them first.
    pub async fn games(&self, caller: Caller) -> Result<Vec<Table>> {
        let (own, since) = ((caller.guild, caller.member), self.clock.now() - UNSEEN_FOR);
        let mut tables =
            readable(self.store.read().await?.unseen_results_of(own, since, MAX_UNSEEN).await?);
        let live = self.live_games(caller).await?;
        for table in &tables {
            self.see_end(caller, table).await?;
        }
        tables.extend(live);
        Ok(tables)
    }

    /// Up to `most` tables whose numbers start with these digits, the one that has exactly that
    /// number first.
    pub async fn suggest_tables(
        &self,
        caller: Caller,
        purpose: Purpose,
        digits: &str,
        most: usize,
    ) -> Result<Vec<Table>> {
        let (mut db, mut tables) = (self.store.read().await?, Vec::new());
        if let Ok(number) = digits.parse() {
            tables = readable(db.game_by_number(caller.guild, number).await?.into_iter().collect());
            tables.retain(|table| purpose.fits(table, caller.member));
        }
        for list in purpose.lists(caller) {
            if tables.len() >= most {
                break;
            }
            // More than are shown of a member's live ones, since the most urgent may be the oldest.
            let limit = if matches!(list, GameList::LiveOf(_)) { 4 * most } else { most };
            let mut found =
                readable(db.games_numbered((caller.guild, list), digits, limit as u32).await?);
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
                WantedBoard::Others(readable(running))
            }
        })
    }

    async fn likeliest_own(&self, caller: Caller) -> Result<Option<Table>> {
        let (mut running_here, others): (Vec<_>, Vec<_>) =
            (self.live_games(caller).await?.into_iter()).partition(|table| {
                table.channel == caller.channel && table.stage() == Stage::Playing
            });
        if running_here.len() > 1 {
            return Err(lookup::ambiguous(&running_here).into());
        }
        if let Some(table) = running_here.pop() {
            return Ok(Some(table));
        }
        let here = (caller.guild, Some(caller.channel));
        let finished_here =
            self.store.read().await?.finished_games_of(here, caller.member, 0..1).await?;
        let finished = readable(finished_here).into_iter().chain(self.past_games(caller, 1).await?);
        let recently = self.clock.now() - JUST_FINISHED;
        let rank = |table: &Table| {
            let is_here = [Some(table.channel), table.parent].contains(&Some(caller.channel));
            let is_recent = table.ended_at().is_some_and(|ended_at| ended_at > recently)
                || table.has_unseen_end(caller.member);
            match table.stage() {
                Stage::Playing if is_here => Some(0),
                Stage::Finished(_) if is_here && is_recent => Some(1),
                Stage::Waiting if is_here => Some(2),
                Stage::Playing => Some(3),
                Stage::Finished(_) if is_recent => Some(4),
                _ => None,
            }
        };
        let ranked =
            others.into_iter().chain(finished).filter_map(|table| Some((rank(&table)?, table)));
        Ok(ranked.min_by_key(|(rank, _)| *rank).map(|(_, table)| table))
    }
}
