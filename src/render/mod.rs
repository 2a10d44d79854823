//! Pictures: a position in, PNG bytes out. `docs/pictures.md` explains the marks and the method.

mod art;
mod banqi_board;
mod banqi_guide;
mod banqi_tray;
mod canvas;
mod deflate;
mod diagram;
mod encode;
mod font;
mod grid;
mod hasami_board;
mod hasami_guide;
mod marks;
mod palette;
mod pieces;
mod sketch;
mod sprite;
mod symbols;
#[cfg(test)]
mod tests;

use crate::rules::{Effect, Game, GameKind, Position, Rules, Square};
use canvas::Canvas;

/// What a board picture shows. It has no way to hold the face-down layout.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    /// The steps to mark, oldest first.
    pub last: &'a [Effect],
    /// The piece that the player to move has touched.
    pub picked: Option<Square>,
    /// Where the picked piece may go.
    pub targets: &'a [Square],
}

impl Scene<'_> {
    /// The game as it stands, with its latest turn marked and nothing picked.
    pub fn of(game: &Game) -> Scene<'_> {
        Scene { position: game.position(), last: game.last_turn(), picked: None, targets: &[] }
    }
}

/// The board as a PNG. The same scene always gives the same bytes.
pub fn board_png(scene: &Scene) -> Vec<u8> {
    encode::png(&board(scene), palette::light)
}

/// How pieces capture and how the game is won under `rules`, as a PNG without words.
pub fn rules_png(rules: &Rules) -> Vec<u8> {
    let canvas = match *rules {
        Rules::Banqi(variant) => banqi_guide::paint(variant),
        Rules::Hasami(variant) => hasami_guide::paint(variant),
    };
    encode::png(&canvas, palette::light)
}

/// Draws the default boards ahead of time, so that the first games do not wait for them.
pub fn warm_up() {
    for kind in GameKind::ALL {
        let rules = kind.default_rules();
        if let Rules::Banqi(variant) = rules {
            banqi_board::warm_up(variant);
        }
        board_png(&Scene {
            position: &Position::start(rules),
            last: &[],
            picked: None,
            targets: &[],
        });
    }
}

fn board(scene: &Scene) -> Canvas {
    match scene.position {
        Position::Banqi(position) => banqi_board::paint(position, scene),
        Position::Hasami(position) => hasami_board::paint(position, scene),
    }
}
