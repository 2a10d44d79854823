//! Tells a player what happened without them: their game or invitation ended, or their board moved.

use super::change::Change;
use super::table::{Pings, Player};
use super::time::SECOND;
use super::{
    Caller, Club, Ending, MemberId, Millis, News, OutboxEntry, Result, Stage, Table, schedule,
};

/// A player who acts within this time is present, and needs no notice.
pub(super) const AWAY_AFTER: Millis = 90 * SECOND;
/// Play is brisk once this many steps in a row have each come before a notice would.
const BRISK_STEPS: usize = 6;

impl Table {
    pub(super) fn mark_seen(&mut self, member: MemberId, now: Millis) {
        self.untold = self.untold.without(self.only(member));
        let now = self.ended_at().map_or(now, |ended_at| ended_at.max(now));
        if let Some(player) = self.players_mut().find(|player| player.member == member) {
            player.seen_at = Some(now);
        }
    }

    pub(super) fn has_unseen_end(&self, member: MemberId) -> bool {
        let seen_at = self.seat_of(member).and_then(|seat| self.seated(seat).seen_at);
        (self.is_over() && self.untold.without(self.only(member)) != self.untold)
            || seen_at.zip(self.ended_at()).is_some_and(|(seen_at, ended_at)| seen_at < ended_at)
    }

    /// The members that an outbox entry of news is for.
    pub fn audience(&self, bits: u8) -> Vec<MemberId> {
        self.members(Pings::from_bits(bits))
    }
}

fn away_from(player: &Player) -> Millis {
    player.seen_at.unwrap_or(0) + AWAY_AFTER
}

/// Decides who is to hear of a table's end, at the moment that it ends.
pub(super) fn list_untold(table: &mut Table, actor: Option<MemberId>) {
    let ended_at = table.ended_at().unwrap_or_default();
    let latest = table.step_times.last_chunk::<BRISK_STEPS>();
    let is_brisk = table.level.is_some()
        || latest.is_some_and(|times| times.iter().all(|time| *time < AWAY_AFTER));
    let was_called = table.notice.map(|_| table.player_to_move());
    let is_watching = |player: &Player| {
        let is_present = ended_at < away_from(player) && Some(player.member) != was_called;
        Some(player.member) == actor || (is_brisk && is_present)
    };
    let watching = Pings {
        host: is_watching(&table.host),
        guest: table.level.is_some() || table.guest.as_ref().is_none_or(is_watching),
    };
    let concerned = match table.stage() {
        Stage::Closed(Ending::Cancelled) => Pings::NOBODY,
        Stage::Closed(_) => Pings::HOST,
        _ => Pings::BOTH,
    };
    table.untold = concerned.without(watching);
    for player in table.players_mut() {
        player.seen_at.get_or_insert(0);
    }
}

fn untold_players(table: &Table) -> impl Iterator<Item = &Player> {
    let guest = table.guest.as_ref().filter(|_| table.untold.guest);
    table.untold.host.then_some(&table.host).into_iter().chain(guest)
}

/// One who was here a moment ago has a while to show that they have seen it.
pub(super) fn next_due(table: &Table) -> Option<Millis> {
    Some(untold_players(table).map(away_from).min()?.max(table.ended_at()?))
}

pub(super) async fn tell_of_end(change: &mut Change<'_>) -> Result<()> {
    let away = untold_players(&change.table).filter(|player| away_from(player) <= change.now);
    let away: Vec<_> = away.map(|player| player.member).collect();
    for &member in &away {
        change.table.untold = change.table.untold.without(change.table.only(member));
    }
    queue(change, News::Ended, &away).await
}

/// In the channel that it is about to leave, which the other player is sure to see.
pub(super) async fn tell_of_move(change: &mut Change<'_>) -> Result<()> {
    let Some(actor) = change.actor.filter(|_| !change.table.is_over()) else { return Ok(()) };
    let others = change.table.others(actor);
    queue(change, News::Moved, &others).await
}

pub(super) async fn queue(change: &mut Change<'_>, news: News, members: &[MemberId]) -> Result<()> {
    let Change { tx, table, now, .. } = change;
    let mut audience = 0;
    for &member in members {
        if !member.is_anonymous() && tx.preferences(member).await?.notices {
            audience |= table.only(member).bits();
        }
    }
    if audience != 0 && !table.is_private {
        let (channel, table, queued_at) = (table.channel, table.id, *now);
        tx.queue(OutboxEntry::PostNews { channel, table, news, audience, queued_at }, *now).await?;
    }
    Ok(())
}

impl Club {
    /// Notes that the caller knows how a table ended, so that nothing tells them again.
    pub async fn see_end(&self, caller: Caller, table: &Table) -> Result<()> {
        if !table.has_unseen_end(caller.member) {
            return Ok(());
        }
        let Some(mut change) = self.begin_by_id(table.id).await? else { return Ok(()) };
        change.act_as(caller.member);
        change.table.due_at = schedule::next_due(&change.table);
        change.commit_without_redraw().await
    }
}
