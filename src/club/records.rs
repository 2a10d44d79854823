//! Games as records, and finding the one that a member wants to look back at.

use super::time::utc_date;
use super::{Caller, Club, Ending, Intent, Result, Stage, Table, TableKey, Target, UploadKey};
use crate::rules::Seat;
use crate::rules::record::{Record, result_token};
use crate::words::phrase;

/// A game that can be stepped through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recording {
    Table {
        key: TableKey,
    },
    /// `number` is the game's place in its file, from 1.
    Upload {
        key: UploadKey,
        number: u32,
    },
}

impl Table {
    /// Holds nothing that the players cannot see. `names` are the first and second players'.
    pub fn record(&self, names: [Option<String>; 2]) -> Record {
        let mut record = Record::of(self.game());
        let date = utc_date(self.started_at().unwrap_or(self.opened_at));
        record.set_tag("Date", date.to_string().replace('-', "."));
        for ((tag, name), seat) in ["First", "Second"].into_iter().zip(names).zip(Seat::BOTH) {
            match (self.player(seat), self.level) {
                (player, _) if player.is_anonymous() => record.set_tag(tag, "?"),
                (player, Some(level)) if self.is_computer(player) => {
                    record.set_tag(tag, format!("qipan level {}", level.get()));
                }
                (player, _) => {
                    record.set_tag(tag, name.unwrap_or_else(|| player.to_string()));
                    record.set_tag(&format!("{tag}Id"), player);
                }
            }
        }
        record.set_tag("TimeControl", self.time_control);
        let result = result_token(self.winner().and_then(|winner| self.seat_of(winner)));
        record.set_tag("Result", if self.has_result() { result } else { "*" });
        if let Stage::Finished(ending) = self.stage() {
            let termination = match ending {
                Ending::Length => Ending::Rules,
                _ if ending.has_result() => ending,
                _ => Ending::Aborted,
            };
            record.set_tag("Termination", termination.name());
        }
        if let Some(commitment) = self.commitment() {
            record.set_tag("Commitment", commitment);
        }
        if let Some(deal) = self.revealed_deal() {
            record.set_tag("Salt", deal.salt());
            record.set_tag("Layout", deal.layout());
        }
        record
    }
}

impl Club {
    /// A game that has started; without a number, the caller's latest here.
    pub async fn started_game(&self, caller: Caller, target: Target) -> Result<Table> {
        if let Target::Number(None) = target {
            let latest = self.latest_game_here(caller).await?;
            return Ok(latest.ok_or_else(|| phrase!("table-none-yours"))?);
        }
        let table = self.look(caller, target, Intent::Study).await?;
        match table.stage() {
            Stage::Waiting => Err(phrase!("table-not-started", table = table.number).into()),
            // While it runs, a game is only for its channel and its players to see.
            Stage::Playing => self.look(caller, target, Intent::Watch).await,
            Stage::Finished(_) | Stage::Closed(_) => Ok(table),
        }
    }

    /// A game that is over; without a number, the caller's latest.
    pub async fn finished_game(&self, caller: Caller, target: Target) -> Result<Table> {
        if let Target::Number(None) = target {
            let latest = self.latest_finished_game(caller).await?;
            return Ok(latest.ok_or_else(|| phrase!("table-none-finished"))?);
        }
        let table = self.look(caller, target, Intent::Study).await?;
        if !table.is_over() {
            return Err(phrase!("table-not-over", table = table.number).into());
        }
        Ok(table)
    }
}
