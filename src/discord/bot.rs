//! What every task that talks to Discord shares.

use tokio_util::task::TaskTracker;

use super::admission::Admission;
use super::answer_tokens::AnswerTokens;
use super::double_taps::DoubleTaps;
use super::emojis::Emojis;
use super::followers::Followers;
use super::names::Names;
use super::naming::Naming;
use super::render_pool::RenderPool;
use super::replay_pool::ReplayPool;
use super::rest::{Application, Rest};
use crate::club::Club;
use crate::settings::Settings;
use crate::timing::TIMING;

pub struct Bot {
    pub(super) club: Club,
    pub(super) rest: Rest,
    pub(super) application: Application,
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
    ) -> Self {
        let render_pool = RenderPool::new();
        if TIMING.warm_up {
            render_pool.run(crate::render::warm_up).await;
        }
        Self {
            club,
            rest,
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
        }
    }
}
