//! One member's interaction, in the terms that handlers need.

use std::sync::Arc;

use serenity::all::Permissions;

use super::bot::Bot;
use super::message::Message;
use super::permissions;
use super::views::Viewer;
use crate::club::{Caller, Club, Intent, Result, Target};
use crate::words::{Language, Phrase};

pub struct RequestContext {
    pub bot: Arc<Bot>,
    /// The bot's club, behind this request's read barrier.
    pub club: Club,
    pub caller: Caller,
    /// For what only the caller sees.
    pub language: Language,
    /// The bot's, where the interaction happened.
    pub permissions: Option<Permissions>,
    /// The caller may manage the server.
    pub is_moderator: bool,
}

impl RequestContext {
    pub const fn club(&self) -> &Club {
        &self.club
    }

    /// For what the whole channel sees.
    pub async fn public_language(&self) -> Result<Language> {
        self.club().language(self.caller).await
    }

    pub fn say(&self, phrase: &Phrase) -> Message {
        Message::text(self.language.say(phrase))
    }

    pub async fn viewer(&self) -> Result<Viewer> {
        let appearance = self.club().preferences(self.caller).await?.appearance;
        Ok(Viewer { language: self.language, appearance })
    }

    /// Makes a private message that has pictures, in the caller's own look.
    pub async fn draw(
        &self,
        view: impl FnOnce(Viewer) -> Message + Send + 'static,
    ) -> Result<Message> {
        self.require_pictures()?;
        let viewer = self.viewer().await?;
        Ok(self.bot.render_pool.run(move || view(viewer)).await)
    }

    pub fn require(&self, needed: Permissions) -> Result<()> {
        Ok(permissions::require(self.permissions, needed)?)
    }

    /// Refuses unless a game may start here.
    pub async fn require_hosting(&self) -> Result<()> {
        self.require(permissions::to_host_a_game(self.caller.parent.is_some()))?;
        self.club().require_allowed_channel(self.caller).await
    }

    /// A running game goes on as long as its board can be attached to an answer.
    pub fn require_pictures(&self) -> Result<()> {
        self.require(Permissions::ATTACH_FILES)
    }

    /// The same for a player's step. If it is refused at the board, their clock stops.
    pub async fn require_pictures_to_play(&self, target: Target) -> Result<()> {
        let (club, caller, allowed) = (self.club(), self.caller, self.require_pictures());
        if allowed.is_err()
            && let Ok(table) = Box::pin(club.look(caller, target, Intent::Step)).await
            && table.channel == caller.channel
        {
            Box::pin(club.stop_clock(table.id, Some(caller.member))).await?;
        }
        allowed
    }
}
