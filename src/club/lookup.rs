//! Finds the table that a member means, and checks that they may act there.

use super::{
    Caller, Club, Ending, MemberId, MessageId, Result, Revision, Stage, Summary, Table, TableId,
    TableKey,
};
use crate::store::{Session, StoredGame};
use crate::words::{Phrase, phrase};

/// How a member named a table.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// In a command, by number; or, left out, the only one here that fits.
    Number(Option<u32>),
    /// By a control on the table's own message.
    Tap { key: TableKey, revision: Revision, message: MessageId },
    /// By a control on a member's private view of it.
    Private { key: TableKey, revision: Revision },
    /// By a control that works at any revision, such as a confirmation.
    Key { key: TableKey },
}

/// What a member means to do at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Join,
    /// Cancel or decline.
    Withdraw,
    Step,
    /// Anything that either player may do at any time.
    Act,
    Watch,
    /// Read it, or moderate it, from anywhere in its server.
    Study,
}

/// Refuses an intent that a table's stage, or the member's part in it, does not allow.
fn admit(
    (table, stage): (u32, Stage),
    (host, guest): (MemberId, Option<MemberId>),
    member: MemberId,
    intent: Intent,
) -> std::result::Result<(), Phrase> {
    let is_seated = member == host || Some(member) == guest;
    Err(match (stage, intent) {
        (Stage::Closed(Ending::Expired), _) => phrase!("table-expired", table = table),
        (Stage::Closed(_), _) => phrase!("table-closed", table = table),
        (_, Intent::Watch | Intent::Study) => return Ok(()),
        (Stage::Finished(_), _) => phrase!("table-over", table = table),
        (Stage::Playing, Intent::Join | Intent::Withdraw) => {
            phrase!("table-started", table = table)
        }
        (Stage::Playing, _) if !is_seated => phrase!("table-spectator"),
        (Stage::Waiting, Intent::Step | Intent::Act) => phrase!("table-not-started", table = table),
        (Stage::Waiting, Intent::Join) if member == host => phrase!("table-own"),
        (Stage::Waiting, _) if !is_seated => match guest {
            Some(guest) => phrase!("table-for-another", guest = guest),
            None if intent == Intent::Withdraw => phrase!("table-host-cancels", host = host),
            None => return Ok(()),
        },
        _ => return Ok(()),
    })
}

impl Summary {
    pub(super) fn admits(&self, member: MemberId, intent: Intent) -> bool {
        admit((self.number, self.stage), (self.host, self.guest), member, intent).is_ok()
    }
}

impl Table {
    pub(super) fn admit(
        &self,
        member: MemberId,
        intent: Intent,
    ) -> std::result::Result<(), Phrase> {
        admit((self.number, self.stage()), (self.host(), self.guest()), member, intent)
    }

    pub(super) fn require_turn(&self, member: MemberId) -> std::result::Result<(), Phrase> {
        match self.player_to_move() {
            mover if mover == member => Ok(()),
            mover => Err(phrase!("table-not-your-turn", mover = mover)),
        }
    }
}

pub(super) fn ambiguous(fitting: &[Summary]) -> Phrase {
    let mut numbers: Vec<_> = fitting.iter().take(10).map(|table| table.number).collect();
    numbers.sort_unstable();
    let numbers: Vec<_> = numbers.iter().map(u32::to_string).collect();
    phrase!("table-ambiguous", tables = numbers.join(", "))
}

async fn read(
    db: &mut Session,
    caller: Caller,
    target: Target,
    intent: Intent,
) -> Result<StoredGame> {
    let number = match (target, intent) {
        (Target::Tap { key, .. } | Target::Private { key, .. } | Target::Key { key }, _) => {
            let game = db.game_by_key(caller.guild, key).await?;
            return Ok(game.ok_or_else(|| phrase!("table-unknown"))?);
        }
        (Target::Number(None), Intent::Join | Intent::Withdraw) => {
            return Err(phrase!("table-none-open").into());
        }
        (Target::Number(number), _) => number.ok_or_else(|| phrase!("table-none-yours"))?,
    };
    let game = db.game_by_number(caller.guild, number).await?;
    let game = game.filter(|game| !game.row.private || game.row.host == caller.member);
    let game = game.ok_or_else(|| phrase!("table-no-such", table = number))?;
    let row = &game.row;
    // Players reach their game from any channel, in case its own was deleted.
    let is_seated = caller.member == row.host || Some(caller.member) == row.guest;
    if row.channel == caller.channel
        || intent == Intent::Study
        || (intent == Intent::Watch && row.threaded && row.parent == Some(caller.channel))
        || (intent != Intent::Join && is_seated)
    {
        return Ok(game);
    }
    Err(phrase!("table-elsewhere", table = number, channel = row.channel, own = is_seated).into())
}

/// A target without a number finds nothing: [`Club::resolve`] gives it one.
pub(super) async fn find(
    db: &mut Session,
    caller: Caller,
    target: Target,
    intent: Intent,
) -> Result<Table> {
    Ok(read(db, caller, target, intent).await?.try_into()?)
}

impl Club {
    /// The tables here that a command could mean. Where none fits, one that nearly does is
    /// returned, so that the refusal can be specific.
    async fn candidates(&self, caller: Caller, intent: Intent) -> Result<Vec<Summary>> {
        let Caller { guild, channel, member, .. } = caller;
        let rows = if matches!(intent, Intent::Join | Intent::Withdraw) {
            self.store.read().await?.waiting_games_in(channel).await?
        } else {
            self.store.read().await?.running_games_of((guild, channel), member).await?
        };
        let fits = |table: &Summary| {
            table.admits(member, intent) && (intent != Intent::Step || table.is_turn_of(member))
        };
        let (fitting, mut others): (Vec<_>, Vec<_>) =
            self.summarise(rows).await?.into_iter().partition(fits);
        others.truncate(1);
        Ok(if fitting.is_empty() { others } else { fitting })
    }

    /// Fills in the number that a command left out, if there is a table that it could mean. Call
    /// it before taking a connection or the writer.
    pub(super) async fn resolve(
        &self,
        caller: Caller,
        target: Target,
        intent: Intent,
    ) -> Result<Target> {
        let Target::Number(None) = target else { return Ok(target) };
        // Boxed, so that taps do not carry its state.
        let fitting = Box::pin(self.candidates(caller, intent)).await?;
        if fitting.len() > 1 {
            return Err(ambiguous(&fitting).into());
        }
        Ok(Target::Number(fitting.first().map(|table| table.number)))
    }

    /// A table as it stands, if the caller could do what they want there.
    pub async fn look(&self, caller: Caller, target: Target, intent: Intent) -> Result<Table> {
        let target = self.resolve(caller, target, intent).await?;
        // A statement of its own, so that the connection is free again during the replay.
        let game = read(&mut self.store.read().await?, caller, target, intent).await?;
        let table = Table::try_from(game)?;
        table.admit(caller.member, intent)?;
        Ok(table)
    }

    pub async fn table(&self, id: TableId) -> Result<Option<Table>> {
        let game = self.store.read().await?.game_by_id(id).await?;
        Ok(game.map(Table::try_from).transpose()?)
    }

    /// The present revision of each of these tables that still exists.
    pub async fn revisions(&self, ids: &[TableId]) -> Result<Vec<(TableId, Revision)>> {
        Ok(self.store.read().await?.revisions_of(ids).await?)
    }
}
