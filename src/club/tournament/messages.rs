//! Keeps track of a tournament's messages: its card, and what it announces.

use super::Tournament;
use crate::club::{
    Announcement, Club, MemberId, MessageId, Millis, OutboxEntry, Result, TournamentId,
};
use crate::store::{TournamentRow, Tx};
use crate::timing::TIMING;

/// Has the outbox edit its card shortly.
pub(in crate::club) async fn refresh_card(
    tx: &mut Tx,
    id: TournamentId,
    now: Millis,
) -> Result<()> {
    Ok(tx.queue_card(id, now + TIMING.card_delay.millis()).await?)
}

impl Tournament {
    pub(super) async fn announce(
        &self,
        tx: &mut Tx,
        announcement: Announcement,
        now: Millis,
    ) -> Result<()> {
        let (channel, tournament) = (self.channel, self.id);
        if !self.is_stranded() {
            let entry = OutboxEntry::Announce { channel, tournament, announcement, queued_at: now };
            tx.queue(entry, now).await?;
        }
        Ok(())
    }
}

impl Club {
    /// The entrants who take notices.
    pub async fn members_to_remind(&self, tournament: &Tournament) -> Result<Vec<MemberId>> {
        let (mut db, mut members) = (self.store.read().await?, Vec::new());
        for entrant in &tournament.entrants {
            if db.preferences(entrant.member).await?.notices {
                members.push(entrant.member);
            }
        }
        Ok(members)
    }

    async fn begin_on_row(&self, seen: &Tournament) -> Result<Option<(Tx, TournamentRow)>> {
        let mut tx = self.write_in_server(seen.guild).await?;
        Ok(tx.tournament_by_id(seen.id).await?.map(|row| (tx, row)))
    }

    /// Notes that the card shows a tournament after this many `changes`. A message that was `posted`
    /// for it becomes its card, unless another got there first.
    pub async fn record_card(
        &self,
        shown: &Tournament,
        changes: i64,
        posted: Option<MessageId>,
    ) -> Result<()> {
        let Some((mut tx, row)) = self.begin_on_row(shown).await? else { return Ok(()) };
        let (now, channel) = (self.clock.now(), shown.channel);
        let is_wanted = (row.card, row.channel) == (shown.card, channel);
        let mut spare = posted.filter(|_| row.card != posted);
        if is_wanted && spare.is_some() {
            tx.update(&row, &TournamentRow { card: posted, ..row.clone() }).await?;
            spare = row.card;
        }
        if let Some(message) = spare {
            tx.queue(OutboxEntry::Delete { channel, message }, now).await?;
        }
        tx.finish_card(row.id, changes, now + TIMING.card_delay.millis()).await?;
        // A command's answer may be noted after the outbox has dealt with a later change.
        if posted.is_some() && (!is_wanted || row.ended_at.is_some() && !shown.is_over()) {
            refresh_card(&mut tx, row.id, now).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Makes a tapped message the card of a tournament that has none, such as one that an earlier
    /// release opened. Says whether the message is its card.
    pub async fn claim_card(&self, tournament: &Tournament, tapped: MessageId) -> Result<bool> {
        if tournament.card.is_some() {
            return Ok(tournament.card == Some(tapped));
        }
        let Some((mut tx, row)) = self.begin_on_row(tournament).await? else { return Ok(false) };
        let card = row.card.unwrap_or(tapped);
        tx.update(&row, &TournamentRow { card: Some(card), ..row.clone() }).await?;
        tx.commit().await?;
        Ok(card == tapped)
    }

    /// Notes the message that announces its result, and deletes the one that it corrects.
    pub async fn record_result_post(&self, shown: &Tournament, posted: MessageId) -> Result<()> {
        let Some((mut tx, row)) = self.begin_on_row(shown).await? else { return Ok(()) };
        if let Some(message) = row.result_post.filter(|old| *old != posted) {
            let entry = OutboxEntry::Delete { channel: row.channel, message };
            tx.queue(entry, self.clock.now()).await?;
        }
        tx.update(&row, &TournamentRow { result_post: Some(posted), ..row.clone() }).await?;
        Ok(tx.commit().await?)
    }
}
