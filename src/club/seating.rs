//! Opening, joining and closing tables.

use rand::rngs::{StdRng, SysRng};
use rand::{RngExt, SeedableRng};

use super::change::{Change, Placement};
use super::table::{NewTable, Pings, Player};
use super::time::MINUTE;
use super::{
    Caller, ChannelId, Club, Ending, GuildId, Intent, MemberId, Millis, Result, Table, Target,
    TimeControl, channels, ratings,
};
use crate::engine::Level;
use crate::rules::{GameKind, Rules, Seat};
use crate::store::{ServerRow, Session, Tx};
use crate::words::{Phrase, phrase};

/// Limits far above real use, which keep one member or channel from flooding the database.
pub const MEMBER_WAITING: u32 = 25;
pub const MEMBER_RUNNING: u32 = 100;
pub const CHANNEL_WAITING: u32 = 100;
pub const CHANNEL_RUNNING: u32 = 500;

/// Open tables ping their server's role at most this often.
const ROLE_PING_INTERVAL: Millis = 10 * MINUTE;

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
    /// Against the computer, in a view that only the caller sees.
    pub private: bool,
}

impl Invitation {
    /// A rated table for anyone, under the channel's rules.
    pub const fn to(game: GameKind) -> Self {
        Self {
            game,
            rules: None,
            rated: true,
            clock: None,
            opponent: None,
            level: None,
            private: false,
        }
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

pub(super) async fn require_room_to_play(
    db: &mut Session,
    guild: GuildId,
    members: &[MemberId],
) -> Result<()> {
    for &member in members {
        let (_, running) = db.member_counts(guild, member).await?;
        require_below(running, MEMBER_RUNNING, || {
            phrase!("limit-member-running", member = member, limit = MEMBER_RUNNING)
        })?;
    }
    Ok(())
}

async fn require_room_in(db: &mut Session, channel: ChannelId) -> Result<()> {
    let (_, running) = db.channel_counts(channel).await?;
    require_below(running, CHANNEL_RUNNING, || {
        phrase!("limit-channel-running", limit = CHANNEL_RUNNING)
    })
}

impl NewTable {
    /// An unrated table of the caller's, here, that anyone may join.
    pub(super) const fn hosted_by(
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
        if table.parent.is_none() && !table.is_private {
            let server = self.tx.server(table.guild).await?;
            table.threaded =
                self.tx.channel(table.guild, table.channel).await?.has_threads(&server);
        }
        Ok(())
    }

    /// Starts the game of a waiting table, with the caller as its guest.
    pub(super) async fn seat_guest(&mut self, caller: Caller) -> Result<()> {
        let Self { tx, table, now, .. } = self;
        if table.expires_at() <= *now {
            return Err(phrase!("table-expired", table = table.number).into());
        }
        require_room_to_play(tx, table.guild, &[caller.member, table.host()]).await?;
        require_room_in(tx, table.channel).await?;
        table.guest.get_or_insert(Player::new(caller.member, table.time_control.allowance()));
        table.mark_seen(caller.member, *now);
        if tx.preferences(table.host()).await?.notices {
            table.pings = Pings::HOST;
        }
        self.start().await
    }

    /// Has an open table ping its server's role, unless another just did. The server must be locked.
    async fn call_role(&mut self) -> Result<()> {
        let server = self.tx.server(self.table.guild).await?;
        let is_rested = server.role_pinged_at.is_none_or(|at| self.now - at >= ROLE_PING_INTERVAL);
        // In a thread, even a private one, a mention would add the role's members to it.
        let is_open_to_all = self.table.guest.is_none() && self.table.parent.is_none();
        self.table.role = server.role.filter(|_| is_rested && is_open_to_all);
        if self.table.role.is_some() {
            self.tx
                .update(&server, &ServerRow { role_pinged_at: Some(self.now), ..server.clone() })
                .await?;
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
        rng: StdRng,
    ) -> Result<Table> {
        self.open_in(self.write_in_server(caller.guild).await?, caller, invitation, rng).await
    }

    /// The server must be locked.
    pub(super) async fn open_in(
        &self,
        mut tx: Tx,
        caller: Caller,
        invitation: Invitation,
        mut rng: StdRng,
    ) -> Result<Table> {
        let Invitation { game, rules, rated, clock, opponent, level, private } = invitation;
        if private && level.is_none() {
            return Err(phrase!("private-needs-level").into());
        }
        if opponent == Some(caller.member) {
            return Err(phrase!("challenge-self").into());
        }
        let terms = channels::terms(&mut tx, caller, game, rules.as_deref(), clock).await?;
        let host_seat = if rng.random() { Seat::First } else { Seat::Second };
        let new = NewTable {
            rated: rated && level.is_none(),
            guest: opponent,
            level,
            ..NewTable::hosted_by(caller, host_seat, terms)
        };
        self.host(tx, caller, (new, private), &mut rng).await?.commit().await
    }

    /// A new table of the caller's, to be shown as the answer to their request.
    pub(super) async fn host(
        &self,
        mut tx: Tx,
        caller: Caller,
        (mut new, is_private): (NewTable, bool),
        rng: &mut StdRng,
    ) -> Result<Change<'_>> {
        let is_against_computer = new.level.is_some();
        if is_against_computer {
            require_room_to_play(&mut tx, caller.guild, &[caller.member]).await?;
            require_room_in(&mut tx, caller.channel).await?;
        } else {
            require_room_to_wait(&mut tx, caller).await?;
        }
        tx.upsert_server(caller.guild, caller.locale.id()).await?;
        if new.guest.is_some() && !is_against_computer {
            new.pings = Pings::GUEST;
        }
        let mut change = Change::create(self, tx, new, rng).await?;
        change.act_as(caller.member);
        change.table.is_private = is_private;
        if is_against_computer {
            change.start().await?;
        } else {
            ratings::apply_pair_limit(&mut change.tx, &mut change.table, change.now).await?;
            change.call_role().await?;
        }
        if !is_private {
            change.placement = Placement::Fresh(caller.channel);
        }
        Ok(change)
    }

    /// Sits down at an open table, or accepts a challenge.
    pub async fn join(&self, caller: Caller, target: Target) -> Result<Table> {
        let mut change = self.begin(caller, target, Intent::Join).await?;
        change.seat_guest(caller).await?;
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
}
