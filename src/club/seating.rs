//! Opening, joining and closing tables, and playing again.

use rand::rngs::{StdRng, SysRng};
use rand::{RngExt, SeedableRng};

use super::change::{Change, Placement};
use super::table::{NewTable, Pings, Player, Snapshot};
use super::{
    Caller, Club, Ending, Intent, MemberId, Result, Stage, Table, TableKey, Target, TimeControl,
    channels, lookup, ratings, schedule,
};
use crate::engine::Level;
use crate::rules::{GameKind, Rules, Seat};
use crate::store::{Session, Tx};
use crate::words::{Phrase, phrase};

/// Limits far above real use, which keep one member or channel from flooding the database.
pub const MEMBER_WAITING: u32 = 25;
pub const MEMBER_RUNNING: u32 = 100;
pub const CHANNEL_WAITING: u32 = 100;
pub const CHANNEL_RUNNING: u32 = 500;

#[derive(Clone, Debug)]
pub struct Invitation {
    pub game: GameKind,
    /// A rules string, in place of the channel's variant.
    pub rules: Option<String>,
    pub rated: bool,
    /// In place of the channel's.
    pub clock: Option<TimeControl>,
    /// Without one, anyone may join.
    pub opponent: Option<MemberId>,
    /// The opponent is the computer, and the game starts at once.
    pub level: Option<Level>,
}

impl Invitation {
    /// A rated table for anyone, under the channel's rules.
    pub const fn to(game: GameKind) -> Self {
        Self { game, rules: None, rated: true, clock: None, opponent: None, level: None }
    }
}

pub(super) fn system_rng() -> StdRng {
    StdRng::try_from_rng(&mut SysRng).expect("the operating system has randomness")
}

fn require_below(count: u32, limit: u32, refusal: impl FnOnce() -> Phrase) -> Result<()> {
    if count < limit { Ok(()) } else { Err(refusal().into()) }
}

async fn require_room_to_wait(db: &mut Session, caller: Caller) -> Result<()> {
    let (waiting, _) = db.member_counts(caller.guild, caller.member).await?;
    require_below(waiting, MEMBER_WAITING, || {
        phrase!("limit-member-waiting", limit = MEMBER_WAITING)
    })?;
    let (waiting, _) = db.channel_counts(caller.channel).await?;
    require_below(waiting, CHANNEL_WAITING, || {
        phrase!("limit-channel-waiting", limit = CHANNEL_WAITING)
    })
}

async fn require_room_to_play(
    db: &mut Session,
    caller: Caller,
    members: &[MemberId],
) -> Result<()> {
    for &member in members {
        let (_, running) = db.member_counts(caller.guild, member).await?;
        require_below(running, MEMBER_RUNNING, || {
            phrase!("limit-member-running", member = member, limit = MEMBER_RUNNING)
        })?;
    }
    let (_, running) = db.channel_counts(caller.channel).await?;
    require_below(running, CHANNEL_RUNNING, || {
        phrase!("limit-channel-running", limit = CHANNEL_RUNNING)
    })
}

impl NewTable {
    /// An unrated table of the caller's, here, that anyone may join.
    const fn hosted_by(
        caller: Caller,
        host_seat: Seat,
        (rules, time_control): (Rules, TimeControl),
    ) -> Self {
        Self {
            guild: caller.guild,
            channel: caller.channel,
            parent: caller.parent,
            threaded: false,
            pings: Pings::NOBODY,
            host: caller.member,
            guest: None,
            host_seat,
            level: None,
            tournament: None,
            rated: false,
            earlier_scores: None,
            rules,
            time_control,
        }
    }
}

impl<'a> Change<'a> {
    /// Deals and stores a new table.
    pub(super) async fn create(
        club: &'a Club,
        mut tx: Tx,
        new: NewTable,
        rng: &mut StdRng,
    ) -> Result<Self> {
        let table = new.insert(&mut tx, club.clock.now(), rng).await?;
        Ok(Self::new(club, tx, table))
    }

    pub(super) async fn start(&mut self) -> Result<()> {
        let table = &mut self.table;
        ratings::apply_pair_limit(&mut self.tx, table, self.now).await?;
        table.start(self.now);
        if table.parent.is_none() {
            table.threaded = self.tx.channel(table.guild, table.channel).await?.threads;
        }
        Ok(())
    }
}

impl Club {
    pub async fn open(&self, caller: Caller, invitation: Invitation) -> Result<Table> {
        self.open_with(caller, invitation, system_rng()).await
    }

    pub(super) async fn open_with(
        &self,
        caller: Caller,
        invitation: Invitation,
        mut rng: StdRng,
    ) -> Result<Table> {
        let Invitation { game, rules, rated, clock, opponent, level } = invitation;
        if opponent == Some(caller.member) {
            return Err(phrase!("challenge-self").into());
        }
        let mut tx = self.write_in_server(caller.guild).await?;
        let terms = channels::terms(&mut tx, caller, game, rules.as_deref(), clock).await?;
        let host_seat = if rng.random() { Seat::First } else { Seat::Second };
        let new = NewTable {
            rated: rated && level.is_none(),
            guest: opponent,
            level,
            ..NewTable::hosted_by(caller, host_seat, terms)
        };
        self.host(tx, caller, new, &mut rng).await?.commit().await
    }

    /// A new table of the caller's, to be shown as the answer to their request.
    async fn host(
        &self,
        mut tx: Tx,
        caller: Caller,
        mut new: NewTable,
        rng: &mut StdRng,
    ) -> Result<Change<'_>> {
        let is_against_computer = new.level.is_some();
        if is_against_computer {
            require_room_to_play(&mut tx, caller, &[caller.member]).await?;
        } else {
            require_room_to_wait(&mut tx, caller).await?;
        }
        tx.upsert_server(caller.guild, caller.locale.id()).await?;
        if new.guest.is_some() && !is_against_computer {
            new.pings = Pings::GUEST;
        }
        let mut change = Change::create(self, tx, new, rng).await?;
        change.act_as(caller.member);
        if is_against_computer {
            change.start().await?;
        } else {
            ratings::apply_pair_limit(&mut change.tx, &mut change.table, change.now).await?;
        }
        change.placement = Placement::Fresh(caller.channel);
        Ok(change)
    }

    /// Sits down at an open table, or accepts a challenge.
    pub async fn join(&self, caller: Caller, target: Target) -> Result<Table> {
        let mut change = self.begin(caller, target, Intent::Join).await?;
        if change.table.expires_at() <= change.now {
            return Err(phrase!("table-expired", table = change.table.number).into());
        }
        require_room_to_play(&mut change.tx, caller, &[caller.member, change.table.host()]).await?;
        let table = &mut change.table;
        table.guest.get_or_insert(Player::new(caller.member, table.time_control.allowance()));
        table.mark_seen(caller.member, change.now);
        if change.tx.preferences(table.host()).await?.notices {
            table.pings = Pings::HOST;
        }
        change.start().await?;
        // An edit never notifies, so the first board is a new message, here or in its thread.
        if !change.table.awaits_thread() || change.placement == Placement::Background {
            change.placement = Placement::Fresh(caller.channel);
        }
        change.commit().await
    }

    /// Cancels one's own table, or declines a challenge.
    pub async fn withdraw(&self, caller: Caller, target: Target, ending: Ending) -> Result<Table> {
        let mut change = self.begin(caller, target, Intent::Withdraw).await?;
        match (ending, change.table.host() == caller.member) {
            (Ending::Cancelled, false) => return Err(phrase!("challenge-guest-declines").into()),
            (Ending::Declined, true) => return Err(phrase!("challenge-host-cancels").into()),
            _ => change.table.end(ending, None, change.now),
        }
        change.commit().await
    }

    /// Challenges the same opponent with the sides swapped, or accepts their challenge.
    pub async fn rematch(&self, caller: Caller, key: TableKey) -> Result<Table> {
        let mut tx = self.store.write().await?;
        let mut old = lookup::find(&mut tx, caller, Target::Key { key }, Intent::Watch).await?;
        let seat = old.seat_of(caller.member).ok_or_else(|| phrase!("table-spectator"))?;
        let opponent = old.player(seat.other());
        if !matches!(old.stage(), Stage::Finished(_)) || opponent.is_anonymous() {
            return Err(phrase!("rematch-impossible").into());
        }
        if let Some(id) = old.rematch
            && let Some(next) = tx.game_by_id(id).await?.map(Table::try_from).transpose()?
            && !matches!(next.stage(), Stage::Closed(_))
        {
            if next.stage() != Stage::Waiting || next.host() == caller.member {
                return Err(phrase!("rematch-exists", table = next.number).into());
            }
            drop(tx);
            self.see_end(caller, &old).await?;
            return Box::pin(self.join(caller, Target::Key { key: next.key })).await;
        }
        tx.lock_server(caller.guild).await?;
        let mut score = old.running_score();
        score.rotate_left(usize::from(caller.member != old.host()));
        let new = NewTable {
            rated: old.rated,
            guest: Some(opponent),
            level: old.level,
            threaded: old.threaded && old.channel == caller.channel,
            earlier_scores: Some(score),
            ..NewTable::hosted_by(caller, seat.other(), (old.game().rules(), old.time_control))
        };
        let mut change = Box::pin(self.host(tx, caller, new, &mut system_rng())).await?;
        let before = Snapshot::of(&old);
        old.rematch = Some(change.table.id);
        old.mark_seen(caller.member, change.now);
        old.due_at = schedule::next_due(&old);
        before.update_to(&mut change.tx, &old).await?;
        change.commit().await
    }
}
