//! A board that changes channel. Moving it must neither save a player from a loss, nor hide it from
//! their opponent until time runs out.

use super::change::Change;
use super::table::{Home, Pings};
use super::{Caller, ChannelId, Club, GuildId, News, Result, Stage, Table, TableId, news};

impl Table {
    const fn place(&self) -> Home {
        Home { channel: self.channel, parent: self.parent }
    }

    /// Notes what follows if its board goes to the caller's channel.
    pub(super) fn prepare_move_to(&mut self, caller: Caller, was_unfound: bool) {
        if self.channel == caller.channel {
            return;
        }
        let home = self.home.filter(|_| was_unfound).unwrap_or_else(|| self.place());
        let is_away = self.stage() == Stage::Playing && home.channel != caller.channel;
        let others = Pings::BOTH.without(self.only(caller.member));
        self.unfound_by = if is_away { others } else { Pings::NOBODY };
        (self.home, self.parent, self.threaded) = (is_away.then_some(home), caller.parent, false);
    }

    /// The opponent has moved its board, perhaps to where the player to move cannot see it.
    pub(super) fn may_be_hidden_from_mover(&self) -> bool {
        self.members(self.unfound_by).contains(&self.player_to_move())
    }

    /// Where its board was before, or else the channel of its thread.
    fn refuge(&self) -> Option<Home> {
        self.home.or_else(|| self.parent.map(|channel| Home { channel, parent: None }))
    }
}

impl Change<'_> {
    async fn relocate(mut self, to: Home, next_refuge: Option<Home>) -> Result<()> {
        self.move_to(to.channel, None).await?;
        let table = &mut self.table;
        (table.home, table.parent, table.threaded) = (next_refuge, to.parent, false);
        table.unfound_by = Pings::NOBODY;
        let people = table.people();
        news::queue(&mut self, News::Moved, &people).await?;
        self.commit().await.map(drop)
    }

    /// Takes the place of a loss on time, when the player never found the board. It comes back here
    /// if its old place is gone.
    pub(super) async fn restart_turn_at_home(mut self) -> Result<()> {
        let here = self.table.place();
        self.table.clock_read_at = self.now;
        self.table.wait_until_shown();
        let home = self.table.home.unwrap_or(here);
        self.relocate(home, Some(here)).await
    }
}

impl Club {
    async fn begin_if_running_in(
        &self,
        id: TableId,
        channel: ChannelId,
    ) -> Result<Option<Change<'_>>> {
        let is_there = |table: &Table| table.channel == channel && table.stage() == Stage::Playing;
        Ok(self.begin_by_id(id).await?.filter(|change| is_there(&change.table)))
    }

    /// Takes a board out of a place where it cannot be shown, if it has another.
    pub(super) async fn evacuate(&self, id: TableId, from: ChannelId) -> Result<()> {
        let Some(change) = self.begin_if_running_in(id, from).await? else { return Ok(()) };
        let Some(refuge) = change.table.refuge() else { return Ok(()) };
        change.relocate(refuge, None).await
    }

    pub(super) async fn evacuate_all(&self, guild: GuildId, from: ChannelId) -> Result<()> {
        let running = self.store.read().await?.running_game_ids_in(guild, from).await?;
        for id in running {
            self.unless_unreadable(id, Box::pin(self.evacuate(id, from)).await).await?;
        }
        Ok(())
    }

    /// Posts a board in the caller's channel, if it was to be posted where no channel is.
    pub(super) async fn adopt_board(&self, id: TableId, caller: Caller) -> Result<()> {
        let Some(mut change) = self.begin_if_running_in(id, ChannelId::NOWHERE).await? else {
            return Ok(());
        };
        (change.table.channel, change.table.parent) = (caller.channel, caller.parent);
        change.commit().await.map(drop)
    }
}
