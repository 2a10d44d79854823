//! Games as records: ours to hand out, and a member's own to step through.

use super::play::MAX_STEPS;
use super::stored::unreadable;
use super::time::utc_date;
use super::{
    Caller, Club, Ending, Intent, Result, Stage, Table, TableKey, Target, UploadKey, random_key,
};
use crate::rules::record::{Fault, Record, missing_game_tag, records, result_token};
use crate::rules::{Game, Seat};
use crate::store::UploadRow;
use crate::words::{Phrase, phrase};

/// Several times the longest game.
pub const MAX_UPLOAD_BYTES: u32 = 256 << 10;

/// A game that can be stepped through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recording {
    Table { key: TableKey },
    Upload { key: UploadKey },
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

impl Recording {
    /// The first game in a file.
    pub fn read(text: &str) -> std::result::Result<Game, Phrase> {
        let record = records(text).next().ok_or_else(missing_game_tag)?;
        let at_fault =
            |Fault { line, reason, .. }| phrase!("upload-fault", line = line, reason = reason);
        let game = record.replay().map_err(at_fault)?;
        if game.steps().len() > MAX_STEPS {
            return Err(phrase!("record-too-many-steps", limit = MAX_STEPS));
        }
        Ok(game)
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

    /// Keeps the steps of an uploaded game in place of the caller's last.
    pub async fn upload(&self, caller: Caller, game: &Game) -> Result<Recording> {
        let (record, key) = (Record::of(game).to_string(), UploadKey(random_key()));
        let mut tx = self.write_for_caller(caller).await?;
        tx.put(&UploadRow { member: caller.member, guild: caller.guild, key, record }).await?;
        tx.commit().await?;
        Ok(Recording::Upload { key })
    }

    pub async fn recorded(&self, caller: Caller, recording: Recording) -> Result<Game> {
        match recording {
            Recording::Table { key } => {
                Ok(self.started_game(caller, Target::Key { key }).await?.game().clone())
            }
            Recording::Upload { key } => {
                let upload = self.store.read().await?.upload(caller.guild, caller.member).await?;
                let upload = upload.filter(|upload| upload.key == key);
                let upload = upload.ok_or_else(|| phrase!("upload-replaced"))?;
                Ok(Recording::read(&upload.record).map_err(unreadable)?)
            }
        }
    }
}
