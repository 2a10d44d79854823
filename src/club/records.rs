//! A table as a record that anyone can replay.

use super::table::readable;
use super::time::utc_date;
use super::{Caller, Club, Result, Stage, Table, Target, Want};
use crate::rules::Seat;
use crate::rules::record::{Record, result_token};
use crate::words::phrase;

impl Table {
    /// Holds nothing that the players cannot see. `names` are the first and second players'.
    pub fn record(&self, names: [String; 2]) -> Record {
        let mut record = Record::of(self.game());
        let date = utc_date(self.started_at.unwrap_or(self.opened_at));
        record.set_tag("Date", date.to_string().replace('-', "."));
        for ((tag, name), seat) in ["First", "Second"].into_iter().zip(names).zip(Seat::BOTH) {
            record.set_tag(tag, name);
            record.set_tag(&format!("{tag}Id"), self.player(seat));
        }
        record.set_tag("Result", "*");
        if let Stage::Finished(ending) = self.stage() {
            record.set_tag(
                "Result",
                result_token(self.winner.and_then(|winner| self.seat_of(winner))),
            );
            record.set_tag("Termination", ending.name());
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
    /// The caller's games in this channel, the one played most lately first.
    pub async fn latest_games(&self, caller: Caller, most: u32) -> Result<Vec<Table>> {
        let mut db = self.store.read().await?;
        let mut games = db.live_games_of(caller.guild, caller.member).await?;
        games.retain(|game| game.row.channel == caller.channel && game.row.started_at.is_some());
        games.extend(
            db.finished_games_of((caller.guild, Some(caller.channel)), caller.member, 0..most)
                .await?,
        );
        games.sort_by_key(|game| std::cmp::Reverse(game.row.ended_at.unwrap_or(game.row.revision)));
        games.truncate(most as usize);
        Ok(readable(games))
    }

    /// A game that has started; without a number, the caller's latest here.
    pub async fn started_game(&self, caller: Caller, target: Target) -> Result<Table> {
        if let Target::Number(None) = target {
            return Ok(self
                .latest_games(caller, 1)
                .await?
                .pop()
                .ok_or_else(|| phrase!("table-none-yours"))?);
        }
        let table = self.look(caller, target, Want::Watch).await?;
        if table.stage() == Stage::Waiting {
            return Err(phrase!("table-not-started", table = table.number).into());
        }
        Ok(table)
    }
}
