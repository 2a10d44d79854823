//! The tables of a whole server: listing them, and finding a member a seat at one.

use std::collections::HashSet;

use super::change::{Change, Placement};
use super::seating::{require_room_to_play, system_rng};
use super::table::Pings;
use super::time::HOUR;
use super::{
    Caller, ChannelId, Club, Ending, Error, GuildId, Intent, Invitation, MemberId, Millis, Result,
    Speed, Stage, Summary, Table, TableKey, Target, TimeControl, channels, lookup, places,
};
use crate::rules::Rules;
use crate::store::{Session, SummaryRow};
use crate::words::phrase;

/// Each failure means that somebody else took the seat, or that its table can start no game.
const MAX_SEATS_TRIED: usize = 32;

/// After this long, the host of a quick table has probably gone.
const QUICK_WAIT: Millis = HOUR;

/// The channels and threads that a member is known to see.
pub type Sight = HashSet<ChannelId>;

/// What a member may join or watch, newest first.
pub struct Lobby {
    /// Their own are among them.
    pub waiting: Vec<Summary>,
    pub running: Vec<Summary>,
}

/// What came of looking for a game.
pub enum Found {
    Seated(Table),
    Opened(Table),
    /// The member has such a table open already.
    Waiting(Summary),
}

fn in_sight(rows: &[SummaryRow], sight: &Sight) -> Vec<Summary> {
    rows.iter()
        .filter(|row| sight.contains(&row.channel))
        .filter_map(|row| row.try_into().ok())
        .collect()
}

/// Open tables, and challenges to or from the caller, where the server lets a game start.
async fn waiting(
    db: &mut Session,
    caller: Caller,
    sight: &Sight,
    rules: Option<Rules>,
) -> Result<Vec<Summary>> {
    let rules = rules.map(Rules::spelled_out);
    let mut tables = in_sight(&db.waiting_games(caller.guild, rules.as_deref()).await?, sight);
    let allowed = db.allowed_channels(caller.guild).await?;
    tables.retain(|table| {
        places::is_allowed(&allowed, table.channel, table.parent)
            && (table.guest.is_none() || table.players().contains(&caller.member))
    });
    Ok(tables)
}

/// Who is playing another member against a live clock.
async fn in_quick_games(db: &mut Session, guild: GuildId) -> Result<HashSet<MemberId>> {
    let is_quick =
        |clock: &str| clock.parse().is_ok_and(|it: TimeControl| it.speed() == Speed::Quick);
    let mut games = db.running_games(guild).await?;
    games.retain(|game| game.level.is_none() && is_quick(&game.clock));
    Ok(games.iter().flat_map(|game| game.guest.into_iter().chain([game.host])).collect())
}

/// Open tables with these rules, rated or not as asked, and a clock of the same speed. The same
/// clock comes first.
async fn matching(
    db: &mut Session,
    (caller, sight): (Caller, &Sight),
    (rules, clock): (Rules, TimeControl),
    rated: bool,
    now: Millis,
) -> Result<Vec<Summary>> {
    let mut tables = waiting(db, caller, sight, Some(rules)).await?;
    tables.retain(|table| {
        let has_terms = table.rules == rules && table.rated == rated;
        table.guest.is_none() && has_terms && table.time_control.speed() == clock.speed()
    });
    // A quick game needs its host now, so the newest is best. Otherwise the longest wait ends first.
    if clock.speed() == Speed::Slow {
        tables.reverse();
    } else if !tables.is_empty() {
        let busy = in_quick_games(db, caller.guild).await?;
        let is_free = |host| host == caller.member || !busy.contains(&host);
        tables.retain(|table| now - table.opened_at < QUICK_WAIT && is_free(table.host));
    }
    let (same, similar): (Vec<_>, Vec<_>) =
        tables.into_iter().partition(|it| it.time_control == clock);
    Ok(same.into_iter().chain(similar).collect())
}

impl Change<'_> {
    /// Seats the caller at a table that stays in its own channel.
    async fn seat_from_lobby(&mut self, caller: Caller, sight: &Sight) -> Result<()> {
        if !sight.contains(&self.table.channel) {
            return Err(phrase!("lobby-hidden").into());
        }
        self.table.admit(caller.member, Intent::Join)?;
        let Table { channel, parent, .. } = *self.table;
        places::require_allowed(&mut self.tx, Caller { channel, parent, ..caller }).await?;
        self.act_as(caller.member);
        self.table.pings = Pings::NOBODY;
        self.seat_guest(caller).await?;
        if self.table.channel == caller.channel {
            self.placement = Placement::Fresh(caller.channel);
            return Ok(());
        }
        // An edit never notifies, so the first board is a new message, which leads the guest to it.
        self.table.pings.guest = self.tx.preferences(caller.member).await?.notices;
        self.move_to(self.table.channel, None).await.map(drop)
    }
}

impl Club {
    pub async fn lobby(&self, caller: Caller, sight: &Sight) -> Result<Lobby> {
        let mut db = self.store.read().await?;
        let waiting = waiting(&mut db, caller, sight, None).await?;
        Ok(Lobby { waiting, running: in_sight(&db.running_games(caller.guild).await?, sight) })
    }

    /// The tables in the whole server that the caller could sit down at.
    pub async fn free_seats(&self, caller: Caller, sight: &Sight) -> Result<Vec<Summary>> {
        let mut tables = waiting(&mut self.store.read().await?, caller, sight, None).await?;
        tables.retain(|table| table.admits(caller.member, Intent::Join));
        Ok(tables)
    }

    /// The tables that `/join` could mean, unless it means one in the caller's own channel.
    pub async fn seats_elsewhere(
        &self,
        caller: Caller,
        sight: &Sight,
        number: Option<u32>,
    ) -> Result<Vec<Summary>> {
        let Some(number) = number else {
            let free = self.free_seats(caller, sight).await?;
            let has_one_here = free.iter().any(|table| table.channel == caller.channel);
            return Ok(if has_one_here { Vec::new() } else { free });
        };
        let row = self.store.read().await?.summary_by_number(caller.guild, number).await?;
        match row.filter(|row| row.channel != caller.channel && !row.private) {
            Some(row) if sight.contains(&row.channel) => Ok(vec![Summary::try_from(&row)?]),
            Some(_) => Err(phrase!("lobby-hidden").into()),
            None => Ok(Vec::new()),
        }
    }

    /// Sits down at a table anywhere in the caller's sight.
    pub async fn take_seat(&self, caller: Caller, sight: &Sight, key: TableKey) -> Result<Table> {
        let mut tx = self.store.write().await?;
        let table = lookup::find(&mut tx, caller, Target::Key { key }, Intent::Join).await?;
        let mut change = Change::new(self, tx, table);
        change.seat_from_lobby(caller, sight).await?;
        change.commit().await
    }

    /// Takes a seat and cancels the caller's own table, or does neither.
    pub async fn take_seat_instead(
        &self,
        caller: Caller,
        sight: &Sight,
        [own, other]: [TableKey; 2],
    ) -> Result<Table> {
        let (mut tx, mut tables) = (self.store.write().await?, Vec::new());
        // Locked in one order, since the other host may be doing the same.
        for key in [own.min(other), own.max(other)] {
            tables.push(lookup::find(&mut tx, caller, Target::Key { key }, Intent::Join).await?);
        }
        tables.rotate_left(usize::from(own > other));
        let (Some(other), Some(own)) = (tables.pop(), tables.pop()) else {
            return Err(phrase!("table-unknown").into());
        };
        if own.host() != caller.member {
            return Err(phrase!("table-host-cancels", host = own.host()).into());
        }
        if own.started_at().is_some() {
            return Err(phrase!("table-started", table = own.number).into());
        }
        if own.stage() == Stage::Waiting {
            let mut closing = Change::new(self, tx, own);
            closing.act_as(caller.member);
            closing.table.end(Ending::Cancelled, None, closing.now);
            tx = closing.write().await?.0;
        }
        let mut change = Change::new(self, tx, other);
        change.seat_from_lobby(caller, sight).await?;
        let table = change.commit().await?;
        self.outbox_due.notify_one();
        Ok(table)
    }

    /// Another member's open table that is as good as this one of the caller's.
    pub async fn match_for(
        &self,
        caller: Caller,
        sight: &Sight,
        own: &Table,
    ) -> Result<Option<Summary>> {
        let (mut db, terms) = (self.store.read().await?, (own.game().rules(), own.time_control));
        let tables = matching(&mut db, (caller, sight), terms, own.rated, self.clock.now()).await?;
        Ok(tables.into_iter().find(|table| table.host != caller.member))
    }

    /// Seats the caller at a matching table, or else opens one.
    pub async fn find_game(
        &self,
        caller: Caller,
        sight: &Sight,
        invitation: Invitation,
    ) -> Result<Found> {
        let mut tried = Vec::new();
        loop {
            // The server's lock is held from finding no table to opening one, so that two members
            // cannot both open. It is let go before a seat is taken, since a game's lock comes first.
            let mut tx = self.write_in_server(caller.guild).await?;
            require_room_to_play(&mut tx, caller.guild, &[caller.member]).await?;
            let Invitation { game, ref rules, clock, rated, .. } = invitation;
            let terms = channels::terms(&mut tx, caller, game, rules.as_deref(), clock).await?;
            let (mut own, mut others): (Vec<_>, Vec<_>) =
                (matching(&mut tx, (caller, sight), terms, rated, self.clock.now()).await?)
                    .into_iter()
                    .partition(|table| table.host == caller.member);
            others.retain(|table| tried.len() < MAX_SEATS_TRIED && !tried.contains(&table.key));
            let Some(&Summary { key, .. }) = others.first() else {
                return Ok(match own.pop() {
                    Some(own) => Found::Waiting(own),
                    None => Found::Opened(
                        Box::pin(self.open_in(tx, caller, invitation, system_rng())).await?,
                    ),
                });
            };
            drop(tx);
            let own = own.pop();
            let was_joined = own.as_ref().map(|own| phrase!("table-started", table = own.number));
            let seated = match own {
                Some(own) => Box::pin(self.take_seat_instead(caller, sight, [own.key, key])).await,
                None => Box::pin(self.take_seat(caller, sight, key)).await,
            };
            match seated {
                Err(Error::Refused(reason)) if Some(&reason) != was_joined.as_ref() => {
                    tried.push(key);
                }
                seated => return seated.map(Found::Seated),
            }
        }
    }
}
