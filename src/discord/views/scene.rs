//! A position in a picture and in words, for any message that shows one.

use super::Reader;
use crate::club::Pick;
use crate::discord::message::File;
use crate::render::{self, Scene};
use crate::rules::{Effect, Game, Seat, Side, Step};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub game: &'a Game,
    pub reader: Reader,
    /// The steps to mark and to tell.
    pub last: &'a [Effect],
    pub pick: Option<Pick>,
    pub advice: Option<Step>,
    /// Whose side it is seen from.
    pub from: Option<Seat>,
}

impl<'a> Picture<'a> {
    pub fn of(game: &'a Game, reader: Reader) -> Self {
        Self { game, reader, last: game.last_turn(), pick: None, advice: None, from: None }
    }

    fn last_steps(self) -> Option<Phrase> {
        // A long chain would not fit a message.
        const MOST_TOLD: usize = 4;
        let told = self.last[self.last.len().saturating_sub(MOST_TOLD)..].iter();
        let told = told.map(|effect| self.game.position().narrate(effect));
        let then = |earlier, later| phrase!("board-then", earlier = earlier, later = later);
        Some(phrase!("board-last", steps = told.reduce(then)?))
    }

    /// The last steps, in text mode every piece, and the piece that is picked.
    pub fn lines(self) -> Vec<Phrase> {
        let position = self.game.position();
        let pieces = if self.reader.appearance.text { position.survey() } else { Vec::new() };
        let picked = self
            .pick
            .map(|pick| phrase!("board-picked", piece = position.piece_label(pick.square)));
        self.last_steps().into_iter().chain(pieces).chain(picked).collect()
    }

    pub fn file(self, name: &str) -> File {
        let Self { game, reader, last, advice, .. } = self;
        let picked = self.pick.map(|pick| pick.square);
        let targets = picked.map_or_else(Vec::new, |picked| game.targets(picked));
        let flipped = self.from.and_then(|seat| game.side_of(seat)) == Some(Side::White);
        let look = reader.appearance.look;
        let scene =
            Scene { last, picked, targets: &targets, look, flipped, advice, ..Scene::of(game) };
        let mut alt = vec![phrase!("board-alt", game = game.rules().game().name())];
        alt.extend(self.last_steps().map(|last| phrase!("board-alt-sentence", text = last)));
        alt.extend(game.position().survey());
        File::new(name, reader.language.join(&alt, " "), render::board_png(&scene))
    }
}

pub const fn disc(side: Side) -> &'static str {
    match side {
        Side::Red => "🔴",
        Side::Black => "⚫",
        Side::White => "⚪",
    }
}
