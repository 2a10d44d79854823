//! A position in a picture and in words, for any message that shows one.

use super::common::Viewer;
use crate::club::Focus;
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
    pub focus: Focus,
    pub advice: Option<Step>,
    /// Whose side it is seen from.
    pub from: Option<Seat>,
}

impl<'a> Picture<'a> {
    pub fn of(game: &'a Game, viewer: Viewer) -> Self {
        Self { game, viewer, last: game.last_turn(), focus: Focus::Start, advice: None, from: None }
    }

    pub fn is_flipped(self) -> bool {
        self.from.and_then(|seat| self.game.side_of(seat)) == Some(Side::White)
    }

    pub fn last_steps(self) -> Option<Phrase> {
        // A longer chain is summed up.
        const MAX_CAPTURES_TOLD: usize = 2;
        let position = self.game.position();
        let is_one_chain = |earlier: &Effect, later: &Effect| {
            let goes_on =
                matches!(later.step, Step::Move { from, .. } if Some(from) == earlier.square());
            goes_on && [earlier, later].iter().all(|it| it.moved && !it.captured.is_empty())
        };
        let tell = |run: &[Effect]| match position.narrate_chain(run) {
            Some(summary) if run.len() > MAX_CAPTURES_TOLD => vec![summary],
            _ => run.iter().map(|effect| position.narrate(effect)).collect(),
        };
        let then = |earlier, later| phrase!("board-then", earlier = earlier, later = later);
        let steps = self.last.chunk_by(is_one_chain).flat_map(tell).reduce(then)?;
        Some(phrase!("board-last", steps = steps))
    }

    /// In text mode every piece, and the piece that is picked.
    pub fn details(self) -> Vec<Phrase> {
        let position = self.game.position();
        let pieces = if self.viewer.appearance.text { position.inventory() } else { Vec::new() };
        let picked = (self.focus.pick())
            .map(|pick| phrase!("board-picked", piece = position.piece_label(pick.square)));
        pieces.into_iter().chain(picked).collect()
    }

    pub fn lines(self) -> Vec<Phrase> {
        self.last_steps().into_iter().chain(self.details()).collect()
    }

    pub fn file(self, name: &str) -> File {
        let Self { game, viewer, last, advice, .. } = self;
        let picked = self.focus.pick().map(|pick| pick.square);
        let targets = picked.map_or_else(Vec::new, |picked| game.targets(picked));
        let (flipped, look) = (self.is_flipped(), viewer.appearance.look);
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
