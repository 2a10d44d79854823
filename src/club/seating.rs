//! Opening, joining and closing tables.

use rand::rngs::{StdRng, SysRng};
use rand::{RngExt, SeedableRng};

use super::change::{Change, Placement};
use super::{Caller, Club, Ending, MemberId, Result, Table, Target, Want, schedule, variants};
use crate::rules::{GameKind, Rules};
use crate::store::{GameRow, Secret, StoredGame};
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
    /// Without one, anyone may join.
    pub opponent: Option<MemberId>,
}

fn require_below(count: u32, limit: u32, refusal: impl FnOnce() -> Phrase) -> Result<()> {
    if count < limit { Ok(()) } else { Err(refusal().into()) }
}

impl Club {
    pub async fn open(&self, caller: Caller, invitation: Invitation) -> Result<Table> {
        let rng = StdRng::try_from_rng(&mut SysRng).expect("the operating system has randomness");
        self.open_with(caller, invitation, rng).await
    }

    pub(super) async fn open_with(
        &self,
        caller: Caller,
        invitation: Invitation,
        mut rng: StdRng,
    ) -> Result<Table> {
        let Invitation { game, rules, rated, opponent } = invitation;
        if opponent == Some(caller.member) {
            return Err(phrase!("challenge-self").into());
        }
        let mut tx = self.store.write().await?;
        let rules = match rules {
            Some(typed) => Rules::parse(game, &typed)?,
            None => variants::in_force(&mut tx, caller, game).await?.0,
        };
        let (waiting, _) = tx.member_load(caller.guild, caller.member).await?;
        require_below(waiting, MEMBER_WAITING, || {
            phrase!("limit-member-waiting", limit = MEMBER_WAITING)
        })?;
        let (waiting, _) = tx.channel_load(caller.channel).await?;
        require_below(waiting, CHANNEL_WAITING, || {
            phrase!("limit-channel-waiting", limit = CHANNEL_WAITING)
        })?;

        let mut row = GameRow {
            key: rng.random_range(1..i64::MAX),
            guild: caller.guild,
            number: tx.next_table_number(caller.guild).await?,
            channel: caller.channel,
            game: game.id().to_owned(),
            rules: rules.spelled_out(),
            rated,
            host: caller.member,
            guest: opponent,
            host_first: rng.random(),
            ping: opponent,
            opened_at: self.clock.now(),
            ..GameRow::default()
        };
        let secret = game
            .deal(&mut rng)
            .map(|deal| Secret { salt: deal.salt().into(), layout: deal.layout().into() });
        tx.insert_game(&mut row, secret.as_ref()).await?;
        let mut change = Change::new(self, tx, StoredGame { row, secret }.try_into()?);
        change.placement = Placement::Fresh(caller.channel);
        change.commit().await
    }

    /// Sits down at an open table, or accepts a challenge.
    pub async fn join(&self, caller: Caller, target: Target) -> Result<Table> {
        let mut change = self.begin(caller, target, Want::Join).await?;
        if schedule::next_due(&change.table).is_some_and(|expiry| expiry <= change.now) {
            return Err(phrase!("table-expired", table = change.table.number).into());
        }
        for member in [caller.member, change.table.host] {
            let (_, running) = change.tx.member_load(caller.guild, member).await?;
            require_below(running, MEMBER_RUNNING, || {
                phrase!("limit-member-running", member = member, limit = MEMBER_RUNNING)
            })?;
        }
        let (_, running) = change.tx.channel_load(caller.channel).await?;
        require_below(running, CHANNEL_RUNNING, || {
            phrase!("limit-channel-running", limit = CHANNEL_RUNNING)
        })?;

        let row = &mut change.table.row;
        row.guest = Some(caller.member);
        row.started_at = Some(change.now);
        row.ping = Some(row.host);
        // An edit never notifies, so the first board is a new message.
        change.placement = Placement::Fresh(caller.channel);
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
        change.table.row.ping = None;
        change.commit().await
    }
}
