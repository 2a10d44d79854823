//! Which of the pad's tiles Discord has as emojis, and which are wanted.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use super::message::Emoji;
use crate::render::{Look, Tile};
use crate::rules::Position;

#[derive(Default)]
pub struct Emojis {
    state: Mutex<State>,
    some_missing: Notify,
}

/// Both are by name.
#[derive(Default)]
struct State {
    uploaded: HashMap<String, Emoji>,
    wanted: HashMap<String, Tile>,
}

impl Emojis {
    /// The emojis for every tile of a game, so that a pad never mixes them with labels. If any is
    /// missing, it returns none and asks for the upload.
    pub fn set_for(&self, position: &Position, look: Look) -> Vec<Emoji> {
        let tiles = position.painter().tiles(look);
        let mut state = self.state();
        let found =
            tiles.iter().map(|tile| state.uploaded.get(&tile.name).cloned()).collect::<Option<_>>();
        state.wanted.extend(tiles.into_iter().map(|tile| (tile.name.clone(), tile)));
        found.unwrap_or_else(|| {
            self.some_missing.notify_one();
            Vec::new()
        })
    }

    /// Returns once a pad has had to do without.
    pub async fn some_missing(&self) {
        self.some_missing.notified().await;
    }

    /// Takes Discord's list as the truth, and returns the wanted tiles that it lacks.
    pub fn reconcile(&self, listed: Vec<Emoji>) -> Vec<Tile> {
        let state = &mut *self.state();
        state.uploaded = listed.into_iter().map(|emoji| (emoji.name.clone(), emoji)).collect();
        state
            .wanted
            .values()
            .filter(|tile| !state.uploaded.contains_key(&tile.name))
            .cloned()
            .collect()
    }

    pub fn record(&self, emoji: Emoji) {
        self.state().uploaded.insert(emoji.name.clone(), emoji);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
