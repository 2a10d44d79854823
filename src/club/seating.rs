//! Opening, joining and closing tables, and playing again.

use rand::rngs::{StdRng, SysRng};
use rand::{RngExt, SeedableRng};

use super::change::{Change, Placement};
use super::table::{PING_GUEST, PING_HOST};
use super::{
    Caller, Club, Ending, MemberId, Result, Stage, Table, Target, TimeControl, Want, channels,
    lookup, schedule,
};
use crate::engine::Level;
use crate::rules::{GameKind, Rules};
use crate::store::{GameRow, Secret, Session, Tx};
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
    let (waiting, _) = db.member_load(caller.guild, caller.member).await?;
    require_below(waiting, MEMBER_WAITING, || {
        phrase!("limit-member-waiting", limit = MEMBER_WAITING)
    })?;
    let (waiting, _) = db.channel_load(caller.channel).await?;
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
        let (_, running) = db.member_load(caller.guild, member).await?;
        require_below(running, MEMBER_RUNNING, || {
            phrase!("limit-member-running", member = member, limit = MEMBER_RUNNING)
        })?;
    }
    let (_, running) = db.channel_load(caller.channel).await?;
    require_below(running, CHANNEL_RUNNING, || {
        phrase!("limit-channel-running", limit = CHANNEL_RUNNING)
    })
}

impl<'a> Change<'a> {
    /// Deals and stores a new table. `row` says where it is, and who sits at it.
    pub(super) async fn lay_table(
        (club, mut tx): (&'a Club, Tx),
        row: GameRow,
        (rules, clock): (Rules, TimeControl),
        rng: &mut StdRng,
    ) -> Result<Self> {
        let row = GameRow {
            key: rng.random_range(1..i64::MAX),
            game: rules.game().id().to_owned(),
            rules: rules.spelled_out(),
            clock: clock.to_string(),
            host_time: clock.allowance(),
            guest_time: clock.allowance(),
            opened_at: club.clock.now(),
            ..row
        };
        let deal = rules.game().deal(rng);
        let secret =
            deal.map(|deal| Secret { salt: deal.salt().into(), layout: deal.layout().into() });
        let table = tx.insert_game(row, secret).await?.try_into()?;
        Ok(Self::new(club, tx, table))
    }

    pub(super) async fn start(&mut self) -> Result<()> {
        let row = &mut self.table.row;
        (row.started_at, row.clock_at) = (Some(self.now), self.now);
        if row.parent.is_none() {
            row.threaded = self.tx.channel(row.guild, row.channel).await?.threads;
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
        let mut tx = self.write_in(caller.guild).await?;
        let terms = channels::terms(&mut tx, caller, game, rules.as_deref(), clock).await?;
        let row = GameRow {
            rated: rated && level.is_none(),
            guest: opponent,
            host_first: rng.random(),
            level: level.map(|level| level.get().into()),
            ..GameRow::default()
        };
        self.host(tx, caller, row, terms, &mut rng).await?.commit().await
    }

    /// A new table of the caller's, to be shown as the answer to their request.
    async fn host(
        &self,
        mut tx: Tx,
        caller: Caller,
        row: GameRow,
        terms: (Rules, TimeControl),
        rng: &mut StdRng,
    ) -> Result<Change<'_>> {
        let is_against_computer = row.level.is_some();
        if is_against_computer {
            require_room_to_play(&mut tx, caller, &[caller.member]).await?;
        } else {
            require_room_to_wait(&mut tx, caller).await?;
        }
        tx.enrol_server(caller.guild, caller.locale.id()).await?;
        let pings = if row.guest.is_none() || is_against_computer { 0 } else { PING_GUEST };
        let Caller { guild, channel, parent, member: host, .. } = caller;
        let row = GameRow { guild, channel, parent, host, pings, ..row };
        let mut change = Change::lay_table((self, tx), row, terms, rng).await?;
        if is_against_computer {
            change.start().await?;
        }
        change.placement = Placement::Fresh(channel);
        Ok(change)
    }

    /// Sits down at an open table, or accepts a challenge.
    pub async fn join(&self, caller: Caller, target: Target) -> Result<Table> {
        let mut change = self.begin(caller, target, Want::Join).await?;
        if schedule::next_due(&change.table).is_some_and(|expiry| expiry <= change.now) {
            return Err(phrase!("table-expired", table = change.table.number).into());
        }
        require_room_to_play(&mut change.tx, caller, &[caller.member, change.table.host]).await?;
        (change.table.row.guest, change.table.row.pings) = (Some(caller.member), PING_HOST);
        change.start().await?;
        // An edit never notifies, so the first board is a new message, here or in its thread.
        if !change.table.awaits_thread() || change.placement == Placement::Background {
            change.placement = Placement::Fresh(caller.channel);
        }
        change.commit().await
    }

    /// Cancels one's own table, or declines a challenge.
    pub async fn withdraw(&self, caller: Caller, target: Target, ending: Ending) -> Result<Table> {
        let mut change = self.begin(caller, target, Want::Withdraw).await?;
        match (ending, change.table.host == caller.member) {
            (Ending::Cancelled, false) => return Err(phrase!("challenge-guest-declines").into()),
            (Ending::Declined, true) => return Err(phrase!("challenge-host-cancels").into()),
            _ => change.table.end(ending, None, change.now),
        }
        change.commit().await
    }

    /// Challenges the same opponent with the sides swapped, or accepts their challenge.
    pub async fn rematch(&self, caller: Caller, key: i64) -> Result<Table> {
        let mut tx = self.store.write().await?;
        let old = lookup::find(&mut tx, caller, Target::Aside { key }, Want::Watch).await?;
        let seat = old.seat_of(caller.member).ok_or_else(|| phrase!("table-spectator"))?;
        let opponent = old.player(seat.other());
        if !matches!(old.stage(), Stage::Finished(_)) || opponent.is_anonymous() {
            return Err(phrase!("rematch-impossible").into());
        }
        if let Some(id) = old.rematch
            && let Some(next) = tx.game_by_id(id).await?.map(Table::try_from).transpose()?
            && !matches!(next.stage(), Stage::Closed(_))
        {
            if next.stage() != Stage::Waiting || next.host == caller.member {
                return Err(phrase!("rematch-exists", table = next.number).into());
            }
            drop(tx);
            return Box::pin(self.join(caller, Target::Aside { key: next.key })).await;
        }
        tx.lock_server(caller.guild).await?;
        let mut score = old.running_score();
        score.rotate_left(usize::from(caller.member != old.host));
        let row = GameRow {
            rated: old.rated,
            guest: Some(opponent),
            host_first: seat == crate::rules::Seat::Second,
            level: old.level,
            threaded: old.threaded && old.channel == caller.channel,
            host_score: Some(score[0]),
            guest_score: Some(score[1]),
            ..GameRow::default()
        };
        let terms = (old.game().rules(), old.time_control);
        let mut change = Box::pin(self.host(tx, caller, row, terms, &mut system_rng())).await?;
        let linked = GameRow { rematch: Some(change.table.id), ..old.row.clone() };
        change.tx.update(&old.row, &linked).await?;
        change.commit().await
    }
}
