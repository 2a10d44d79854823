//! What every task that talks to Discord shares.

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use super::access::Access;
use super::admission::Admission;
use super::answer_tokens::AnswerTokens;
use super::double_taps::DoubleTaps;
use super::emojis::Emojis;
use super::followers::Followers;
use super::leftovers::Leftovers;
use super::names::Names;
use super::naming::Naming;
use super::render_pool::RenderPool;
use super::replay_pool::ReplayPool;
use super::rest::{Application, Rest};
use super::roster::Roster;
use super::visibility::Visibility;
use crate::club::{Club, GuildId, MemberId, Result};
use crate::settings::Settings;
use crate::timing::TIMING;

pub struct Bot {
    pub(super) club: Club,
    pub(super) rest: Arc<Rest>,
    pub(super) application: Application,
    pub(super) access: Access,
    pub(super) visibility: Visibility,
    pub(super) leftovers: Leftovers,
    pub(super) admission: Admission,
    pub(super) render_pool: RenderPool,
    pub(super) replay_pool: ReplayPool,
    pub(super) answer_tokens: AnswerTokens,
    pub(super) double_taps: DoubleTaps,
    pub(super) followers: Followers,
    pub(super) emojis: Emojis,
    pub(super) names: Names,
    pub(super) naming: Naming,
    /// Work that must finish before the bot exits.
    pub tasks: TaskTracker,
}

impl Bot {
    pub async fn new(
        club: Club,
        rest: Rest,
        application: Application,
        settings: &Settings,
    ) -> Result<Self> {
        let leftovers = Leftovers::new(&club, settings.guild.map(|id| GuildId(id.get()))).await?;
        let render_pool = RenderPool::new();
        if TIMING.warm_up {
            render_pool.run(crate::render::warm_up).await;
        }
        Ok(Self {
            club,
            rest: Arc::new(rest),
            access: Access::new(),
            visibility: Visibility::new(application.member()),
            leftovers,
            application,
            admission: Admission::new(settings.member_rate),
            render_pool,
            replay_pool: ReplayPool::new(),
            answer_tokens: AnswerTokens::default(),
            double_taps: DoubleTaps::new(),
            followers: Followers::default(),
            emojis: Emojis::default(),
            names: Names::new(),
            naming: Naming::new(),
            tasks: TaskTracker::new(),
        })
    }

    pub(super) async fn roster(&self, guild: GuildId, members: Vec<MemberId>) -> Roster {
        self.names.roster(&self.rest, guild, members).await
    }
}
