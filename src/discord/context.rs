//! One member's interaction, in the terms that handlers need.

use std::sync::Arc;

use serenity::all::{ChannelType, Permissions};

use super::bot::Bot;
use super::message::Message;
use super::permissions;
use super::roster::Roster;
use super::views::Viewer;
use crate::club::{Caller, Club, Error, Intent, MemberId, Result, RoleId, Sight, Target};
use crate::words::{Language, Phrase, phrase};

pub struct RequestContext {
    pub bot: Arc<Bot>,
    /// The bot's club, behind this request's read barrier.
    pub club: Club,
    pub caller: Caller,
    /// For what only the caller sees.
    pub language: Language,
    /// The bot's, where the interaction happened. `None` allows everything.
    pub permissions: Option<Permissions>,
    pub channel_type: Option<ChannelType>,
    /// The caller may manage the server.
    pub is_moderator: bool,
    /// The caller's own, here.
    pub granted: Permissions,
    pub roles: Vec<RoleId>,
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

    /// The channel's language and look.
    pub async fn public_viewer(&self) -> Result<Viewer> {
        let appearance = self.club().channel_settings(self.caller).await?.appearance;
        Ok(Viewer { language: self.public_language().await?, appearance })
    }

    pub const fn is_direct(&self) -> bool {
        self.caller.guild.is_direct()
    }

    pub fn require_server(&self) -> Result<()> {
        if self.is_direct() { Err(phrase!("only-in-servers").into()) } else { Ok(()) }
    }

    /// Buttons work in a channel that is only for reading, where nothing is to be posted for a member.
    pub fn require_member_may_send(&self) -> Result<()> {
        let sending = permissions::to_send(self.caller.parent.is_some());
        let may_send = self.granted.intersects(sending | Permissions::ADMINISTRATOR);
        if may_send { Ok(()) } else { Err(phrase!("share-read-only").into()) }
    }

    pub fn sight(&self) -> Sight {
        let Caller { guild, channel, parent, member, .. } = self.caller;
        let mut sight =
            self.bot.visibility.sight(guild, member, &self.roles, self.granted.administrator());
        sight.extend(parent.into_iter().chain([channel]));
        sight
    }

    /// A refusal that says where a table is must not name a channel that the caller cannot see.
    pub fn without_hidden_places(&self, error: Error) -> Error {
        let Error::Refused(Phrase { key: "table-elsewhere", args }) = &error else { return error };
        let is_seen =
            self.sight().into_iter().any(|place| args.contains(&("channel", place.into())));
        if is_seen { error } else { phrase!("lobby-hidden").into() }
    }

    /// Discord checks nobody's right to a control. So a moderator's carry this signature, and are
    /// good only for the member whom a command gave them to, in that channel.
    pub fn signature(&self, purpose: &str) -> u32 {
        self.bot.rest.sign(&format!("{}:{}{purpose}", self.caller.member, self.caller.channel))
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

    pub fn roster(
        &self,
        members: impl IntoIterator<Item = MemberId>,
    ) -> impl Future<Output = Roster> {
        self.bot.roster(self.caller.guild, members.into_iter().collect())
    }

    fn invite_needed(&self) -> Phrase {
        phrase!("access-no-bot", link = permissions::invite_link(self.bot.application.id))
    }

    pub fn require(&self, needed: Permissions) -> Result<()> {
        // A server with no bot user has nobody to grant a permission to.
        let has_bot = || self.bot.access.is_member_of(self.caller.guild);
        let explain = |missing| if has_bot() { missing } else { self.invite_needed() };
        Ok(permissions::require(self.permissions, needed).map_err(explain)?)
    }

    /// Refuses where answers would arrive, but nothing that the bot sends by itself.
    pub async fn require_access(&self) -> Result<()> {
        let (bot, Caller { guild, channel, .. }) = (&self.bot, self.caller);
        let manages_threads = permissions::require(self.permissions, Permissions::MANAGE_THREADS);
        let is_private =
            self.channel_type == Some(ChannelType::PrivateThread) && manages_threads.is_err();
        let has_bot = bot.access.is_member_of(guild);
        if guild.is_direct() || (has_bot && !is_private) {
            return Ok(());
        }
        match Box::pin(bot.access.probe(&bot.rest, guild, channel)).await {
            Err(failure) if !has_bot && failure.is_no_access() => Err(self.invite_needed().into()),
            Err(_) if is_private => {
                self.require(Permissions::VIEW_CHANNEL)?;
                Err(phrase!("access-private-thread", bot = bot.application.member()).into())
            }
            _ => Ok(()),
        }
    }

    /// Refuses unless a game may start here.
    pub async fn require_hosting(&self) -> Result<()> {
        self.require_access().await?;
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
