//! How boards look, and what a member has chosen for themselves in every server.

use std::fmt;

use super::{Caller, Club, MemberId, Result, channels};
use crate::render::{Look, Pieces, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub look: Look,
    /// The message lists the pieces too, for screen readers.
    pub text: bool,
}

impl Appearance {
    /// Whatever is not stored, or not known, is the default.
    pub(super) fn read(stored: Option<&str>) -> Self {
        let has = |word| stored.is_some_and(|words| words.split(' ').any(|own| own == word));
        let theme = Theme::ALL.into_iter().find(|theme| has(theme.id())).unwrap_or_default();
        let pieces = Pieces::ALL.into_iter().find(|pieces| has(pieces.id())).unwrap_or_default();
        Self { look: Look { theme, pieces, hides_badges: has("no-badges") }, text: has("text") }
    }
}

impl fmt::Display for Appearance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = if self.text { " text" } else { "" };
        let badges = if self.look.hides_badges { " no-badges" } else { "" };
        write!(f, "{} {}{text}{badges}", self.look.theme.id(), self.look.pieces.id())
    }
}

/// What to change in an appearance; the rest stays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AppearanceChange {
    pub theme: Option<Theme>,
    pub pieces: Option<Pieces>,
    pub text: Option<bool>,
    pub badges: Option<bool>,
}

impl AppearanceChange {
    /// `None` if it changes nothing.
    pub(super) fn applied_to(self, Appearance { look, text }: Appearance) -> Option<Appearance> {
        let look = Look {
            theme: self.theme.unwrap_or(look.theme),
            pieces: self.pieces.unwrap_or(look.pieces),
            hides_badges: self.badges.map_or(look.hides_badges, |badges| !badges),
        };
        (self != Self::default()).then_some(Appearance { look, text: self.text.unwrap_or(text) })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    pub notices: bool,
    /// The pad opens at the start of each game that has one.
    pub pad: bool,
    /// For what only they see. Until they choose, it is the channel's.
    pub appearance: Appearance,
}

/// What to change; the rest stays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PreferenceChanges {
    pub notices: Option<bool>,
    pub pad: Option<bool>,
    pub appearance_change: AppearanceChange,
}

impl Club {
    pub async fn preferences(&self, caller: Caller) -> Result<Preferences> {
        let mut db = self.store.read().await?;
        let own = db.preferences(caller.member).await?;
        let appearance = match own.look {
            Some(look) => Appearance::read(Some(&look)),
            None => channels::settings(&mut db, caller).await?.appearance,
        };
        Ok(Preferences { notices: own.notices, pad: own.pad, appearance })
    }

    /// Whether daily posts may name them, in any server.
    pub async fn set_named(&self, member: MemberId, is_named: bool) -> Result<()> {
        let mut tx = self.store.write().await?;
        let mut row = tx.preferences(member).await?;
        row.unnamed = !is_named;
        tx.put(&row).await?;
        Ok(tx.commit().await?)
    }

    pub async fn set_preferences(
        &self,
        caller: Caller,
        changes: PreferenceChanges,
    ) -> Result<Preferences> {
        let before = self.preferences(caller).await?;
        if changes == PreferenceChanges::default() {
            return Ok(before);
        }
        let appearance = changes.appearance_change.applied_to(before.appearance);
        let mut tx = self.store.write().await?;
        let mut row = tx.preferences(caller.member).await?;
        row.notices = changes.notices.unwrap_or(row.notices);
        row.pad = changes.pad.unwrap_or(row.pad);
        row.look = appearance.map(|appearance| appearance.to_string()).or(row.look);
        tx.put(&row).await?;
        tx.commit().await?;
        Ok(Preferences {
            notices: row.notices,
            pad: row.pad,
            appearance: appearance.unwrap_or(before.appearance),
        })
    }
}
