//! Pictures: boards, charts and replays. `docs/pictures.md` explains the marks and the method.

mod animation;
mod arrow;
mod art;
mod banqi_board;
mod banqi_guide;
mod banqi_tray;
mod canvas;
mod chances_chart;
pub mod deflate;
mod diagram;
mod encode;
mod font;
mod grid;
mod hasami_board;
mod hasami_guide;
mod look;
mod lzw;
mod marks;
mod palette;
mod pictograms;
mod pieces;
mod plot;
mod ratings_chart;
mod sketch;
mod sprite;
mod symbols;
#[cfg(test)]
mod tests;

use crate::rules::{Effect, Game, GameKind, Position, Rules, Side, Square, Step};
pub use animation::game_gif;
use canvas::Canvas;
pub use look::{Look, Pieces, Theme};

/// What a board picture shows. It has no way to hold the face-down layout.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    /// The steps to mark, oldest first: one turn, or two.
    pub last: &'a [Effect],
    /// The piece that the player to move has touched.
    pub picked: Option<Square>,
    /// Where the picked piece may go.
    pub targets: &'a [Square],
    pub look: Look,
    /// Shows a Hasami board from White's side. A Banqi board has no sides.
    pub flipped: bool,
    /// A step to suggest.
    pub advice: Option<Step>,
}

impl Scene<'_> {
    /// The game as it stands, with its latest turn marked and nothing picked.
    pub fn of(game: &Game) -> Scene<'_> {
        Scene {
            position: game.position(),
            last: game.last_turn(),
            picked: None,
            targets: &[],
            look: Look::default(),
            flipped: false,
            advice: None,
        }
    }
}

/// The board as a PNG. The same scene always gives the same bytes.
pub fn board_png(scene: &Scene) -> Vec<u8> {
    encode::png(&board(scene), scene.look.theme)
}

/// How pieces capture and how the game is won under `rules`, as a PNG without words.
pub fn rules_png(rules: &Rules, look: Look) -> Vec<u8> {
    let canvas = match *rules {
        Rules::Banqi(variant) => banqi_guide::paint(variant, look.pieces),
        Rules::Hasami(variant) => hasami_guide::paint(variant),
    };
    encode::png(&canvas, look.theme)
}

/// A chart of a game's swings, as a PNG.
///
/// `chances` holds the first seat's expected score before each step and after the last. `marked`
/// holds the indices of up to three steps, which are numbered in that order. `sides` holds the
/// colours of the first seat and the second.
pub fn chances_png(chances: &[f32], marked: &[usize], sides: [Side; 2], look: Look) -> Vec<u8> {
    encode::png(&chances_chart::paint(chances, marked, sides, look.pieces), look.theme)
}

/// A chart for each game of a member's ratings, oldest first, as a PNG.
pub fn ratings_png(series: &[(GameKind, Vec<f64>)], look: Look) -> Vec<u8> {
    encode::png(&ratings_chart::paint(series, look.pieces), look.theme)
}

/// Draws the default boards ahead of time, so that the first games do not wait for them.
pub fn warm_up() {
    for kind in GameKind::ALL {
        let rules = kind.default_rules();
        if let Rules::Banqi(variant) = rules {
            banqi_board::warm_up(variant);
        }
        board_png(&Scene::of(&Game::new(rules)));
    }
}

fn board(scene: &Scene) -> Canvas {
    match scene.position {
        Position::Banqi(position) => banqi_board::paint(position, scene),
        Position::Hasami(position) => hasami_board::paint(position, scene),
    }
}
