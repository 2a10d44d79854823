//! The rules that each channel plays by.

use super::{Caller, Club, Result};
use crate::rules::{GameKind, Rules};
use crate::store::{self, Session};

/// Where the rules in force come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Here,
    Parent,
    Default,
}

pub(super) async fn in_force(
    db: &mut Session,
    caller: Caller,
    game: GameKind,
) -> Result<(Rules, Source)> {
    for (channel, source) in [(Some(caller.channel), Source::Here), (caller.parent, Source::Parent)]
    {
        let Some(channel) = channel else { continue };
        if let Some(stored) = db.variant(channel, game.id()).await? {
            let unreadable = |why| store::Error::Unreadable(format!("variant of {channel}: {why}"));
            return Ok((Rules::parse(game, &stored).map_err(unreadable)?, source));
        }
    }
    Ok((game.default_rules(), Source::Default))
}

impl Club {
    pub async fn variant(&self, caller: Caller, game: GameKind) -> Result<(Rules, Source)> {
        in_force(&mut self.store.read().await?, caller, game).await
    }

    pub async fn set_variant(&self, caller: Caller, rules: Rules) -> Result<()> {
        let mut tx = self.store.write().await?;
        tx.set_variant(caller.guild, caller.channel, rules.game().id(), &rules.spelled_out())
            .await?;
        Ok(tx.commit().await?)
    }

    /// Forgets this channel's own rules, and returns those that apply instead.
    pub async fn reset_variant(&self, caller: Caller, game: GameKind) -> Result<(Rules, Source)> {
        let mut tx = self.store.write().await?;
        tx.clear_variant(caller.channel, game.id()).await?;
        let now_in_force = in_force(&mut tx, caller, game).await;
        tx.commit().await?;
        now_in_force
    }
}
