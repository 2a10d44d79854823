//! Finds the table that a member means, and checks that they may act there.

use super::table::readable;
use super::{
    Caller, Club, Ending, MemberId, MessageId, Result, Revision, Stage, Table, TableId, TableKey,
};
use crate::store::Session;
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

impl Table {
    /// Refuses an intent that the table's stage, or the member's part in it, does not allow.
    pub(super) fn admit(
        &self,
        member: MemberId,
        intent: Intent,
    ) -> std::result::Result<(), Phrase> {
        let (table, is_seated) = (self.number, self.seat_of(member).is_some());
        Err(match (self.stage(), intent) {
            (Stage::Closed(Ending::Expired), _) => phrase!("table-expired", table = table),
            (Stage::Closed(_), _) => phrase!("table-closed", table = table),
            (_, Intent::Watch | Intent::Study) => return Ok(()),
            (Stage::Finished(_), _) => phrase!("table-over", table = table),
            (Stage::Playing, Intent::Join | Intent::Withdraw) => {
                phrase!("table-started", table = table)
            }
            (Stage::Playing, _) if !is_seated => phrase!("table-spectator"),
            (Stage::Waiting, Intent::Step | Intent::Act) => {
                phrase!("table-not-started", table = table)
            }
            (Stage::Waiting, Intent::Join) if member == self.host() => phrase!("table-own"),
            (Stage::Waiting, _) if !is_seated => match self.guest() {
                Some(guest) => phrase!("table-for-another", guest = guest),
                None if intent == Intent::Withdraw => {
                    phrase!("table-host-cancels", host = self.host())
                }
                None => return Ok(()),
            },
            _ => return Ok(()),
        })
    }

    pub(super) fn require_turn(&self, member: MemberId) -> std::result::Result<(), Phrase> {
        match self.player_to_move() {
            mover if mover == member => Ok(()),
            mover => Err(phrase!("table-not-your-turn", mover = mover)),
        }
    }
}

pub(super) fn ambiguous(fitting: &[Table]) -> Phrase {
    let numbers: Vec<_> = fitting.iter().take(10).map(|table| table.number.to_string()).collect();
    phrase!("table-ambiguous", tables = numbers.join(", "))
}

pub(super) async fn find(
    db: &mut Session,
    caller: Caller,
    target: Target,
    intent: Intent,
) -> Result<Table> {
    match target {
        Target::Tap { key, .. } | Target::Private { key, .. } | Target::Key { key } => {
            let game = db.game_by_key(caller.guild, key).await?;
            Ok(game.ok_or_else(|| phrase!("table-unknown"))?.try_into()?)
        }
        Target::Number(Some(number)) => {
            let game = db.game_by_number(caller.guild, number).await?;
            let table =
                Table::try_from(game.ok_or_else(|| phrase!("table-no-such", table = number))?)?;
            // Players reach their game from any channel, in case its own was deleted.
            let is_seated = table.seat_of(caller.member).is_some();
            if table.channel == caller.channel
                || intent == Intent::Study
                || (intent == Intent::Watch
                    && table.threaded
                    && table.parent == Some(caller.channel))
                || (intent != Intent::Join && is_seated)
            {
                return Ok(table);
            }
            Err(phrase!(
                "table-elsewhere",
                table = number,
                channel = table.channel,
                own = is_seated
            )
            .into())
        }
        Target::Number(None) => {
            let mut fitting = candidates(db, caller, intent).await?;
            if fitting.len() > 1 {
                return Err(ambiguous(&fitting).into());
            }
            // Read again by itself, which in a transaction locks it.
            let game = match fitting.pop() {
                Some(table) => db.game_by_id(table.id).await?,
                None => None,
            };
            let none = || match intent {
                Intent::Join | Intent::Withdraw => phrase!("table-none-open"),
                _ => phrase!("table-none-yours"),
            };
            Ok(game.ok_or_else(none)?.try_into()?)
        }
    }
}

/// The tables here that a command could mean. Where none fits, one that nearly does is
/// returned, so that the refusal can be specific.
async fn candidates(db: &mut Session, caller: Caller, intent: Intent) -> Result<Vec<Table>> {
    let prefer = |tables: Vec<Table>, fits: &dyn Fn(&Table) -> bool| {
        let (fitting, mut others): (Vec<_>, Vec<_>) = tables.into_iter().partition(fits);
        others.truncate(1);
        if fitting.is_empty() { others } else { fitting }
    };
    if matches!(intent, Intent::Join | Intent::Withdraw) {
        let waiting = readable(db.waiting_games_in(caller.channel).await?);
        return Ok(prefer(waiting, &|table| table.admit(caller.member, intent).is_ok()));
    }
    let own = db.running_games_of(caller.guild, caller.channel, caller.member).await?;
    Ok(match intent {
        Intent::Step => prefer(readable(own), &|table| table.player_to_move() == caller.member),
        _ => readable(own),
    })
}

impl Club {
    /// A table as it stands, if the caller could do what they want there.
    pub async fn look(&self, caller: Caller, target: Target, intent: Intent) -> Result<Table> {
        let table = find(&mut self.store.read().await?, caller, target, intent).await?;
        table.admit(caller.member, intent)?;
        Ok(table)
    }

    pub async fn table(&self, id: TableId) -> Result<Option<Table>> {
        Ok(self.store.read().await?.game_by_id(id).await?.map(Table::try_from).transpose()?)
    }

    /// The present revision of each of these tables that still exists.
    pub async fn revisions(&self, ids: &[TableId]) -> Result<Vec<(TableId, Revision)>> {
        Ok(self.store.read().await?.revisions_of(ids).await?)
    }
}
