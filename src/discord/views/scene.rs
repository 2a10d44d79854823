//! A position in a picture and in words, for any message that shows one.

use super::common::Viewer;
use crate::club::Pick;
use crate::discord::message::File;
use crate::render::{self, Scene};
use crate::rules::{Effect, Game, Seat, Side, Step};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub game: &'a Game,
    pub viewer: Viewer,
    /// The steps to mark in the picture and to describe.
    pub last: &'a [Effect],
    pub pick: Option<Pick>,
    pub advice: Option<Step>,
    /// Whose side it is seen from.
    pub from: Option<Seat>,
}

impl<'a> Picture<'a> {
    pub fn of(game: &'a Game, viewer: Viewer) -> Self {
        Self { game, viewer, last: game.last_turn(), pick: None, advice: None, from: None }
    }

    fn last_steps(self) -> Option<Phrase> {
        // A long chain would not fit a message.
        const MAX_DESCRIBED: usize = 4;
        let described = self.last[self.last.len().saturating_sub(MAX_DESCRIBED)..].iter();
        let described = described.map(|effect| self.game.position().narrate(effect));
        let then = |earlier, later| phrase!("board-then", earlier = earlier, later = later);
        Some(phrase!("board-last", steps = described.reduce(then)?))
    }

    /// The last steps, in text mode every piece, and the piece that is picked.
    pub fn lines(self) -> Vec<Phrase> {
        let position = self.game.position();
        let pieces = if self.viewer.appearance.text { position.survey() } else { Vec::new() };
        let picked = self
            .pick
            .map(|pick| phrase!("board-picked", piece = position.piece_label(pick.square)));
        self.last_steps().into_iter().chain(pieces).chain(picked).collect()
    }

    pub fn file(self, name: &str) -> File {
        let Self { game, viewer, last, advice, .. } = self;
        let picked = self.pick.map(|pick| pick.square);
        let targets = picked.map_or_else(Vec::new, |picked| game.targets(picked));
        let flipped = self.from.and_then(|seat| game.side_of(seat)) == Some(Side::White);
        let look = viewer.appearance.look;
        let scene =
            Scene { last, picked, targets: &targets, look, flipped, advice, ..Scene::of(game) };
        let mut alt = vec![phrase!("board-alt", game = game.rules().game().name())];
        alt.extend(self.last_steps().map(|last| phrase!("board-alt-sentence", text = last)));
        alt.extend(game.position().survey());
        File::new(name, viewer.language.join(&alt, " "), render::board_png(&scene))
    }
}

pub const fn disc(side: Side) -> &'static str {
    match side {
        Side::Red => "🔴",
        Side::Black => "⚫",
        Side::White => "⚪",
    }
}
