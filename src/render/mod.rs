//! Pictures: boards, charts and replays. `docs/pictures.md` explains the marks and the method.

mod animation;
pub(crate) mod arrow;
pub(crate) mod art;
pub(crate) mod canvas;
mod chances_chart;
pub mod deflate;
pub(crate) mod diagram;
mod encode;
mod font;
pub(crate) mod grid;
mod look;
mod lzw;
pub(crate) mod marks;
pub(crate) mod palette;
mod plot;
mod ratings_chart;
pub(crate) mod sketch;
mod sprite;
mod symbols;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod tile;

use crate::rules::{Effect, Game, GameKind, Position, Rules, Side, Square, Step};
pub use animation::game_gif;
use canvas::Canvas;
pub use look::{Look, Pieces, Theme};
pub use tile::Tile;

/// Draws a game's positions.
pub(crate) trait Painter {
    fn paint(&self, scene: &Scene) -> Canvas;

    /// The picture in `/rules`, for the rules that this position is played under.
    fn paint_guide(&self, style: Pieces) -> Canvas;

    /// Draws ahead of time the sprites that a game will need and its start does not show.
    fn warm_up(&self) {}

    /// What a square shows on its button, in a game that has a pad.
    fn tile(&self, _square: Square, _look: Look) -> Option<Tile> {
        None
    }

    /// Every tile that a game under this position's rules can show.
    fn tiles(&self, _look: Look) -> Vec<Tile> {
        Vec::new()
    }
}

/// What a board picture shows. It has no way to hold the face-down layout.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    /// The steps to mark, oldest first: one turn, or two.
    pub last: &'a [Effect],
    /// The piece that the player to move has picked.
    pub picked: Option<Square>,
    /// Where the picked piece may go.
    pub targets: &'a [Square],
    /// Writes its square on each piece that can move, in a game whose buttons are only those.
    pub names_movable: bool,
    pub look: Look,
    /// Shows the board from White's side, in a game whose board has sides.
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
            names_movable: game.verdict().is_none(),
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
    let canvas = Position::start(*rules).painter().paint_guide(look.pieces);
    encode::png(&canvas, look.theme)
}

/// A chart of a game's winning chances, as a PNG.
///
/// `chances` holds the first seat's expected score before each step and after the last. `marked`
/// holds the indices of up to three steps, which are numbered in that order. `sides` holds the
/// colours of the first seat and the second.
pub fn chances_png(
    game: GameKind,
    chances: &[f32],
    marked: &[usize],
    sides: [Side; 2],
    look: Look,
) -> Vec<u8> {
    encode::png(&chances_chart::paint(game, chances, marked, sides, look.pieces), look.theme)
}

/// A chart for each game of a member's ratings, oldest first, as a PNG.
pub fn ratings_png(series: &[(GameKind, Vec<f64>)], look: Look) -> Vec<u8> {
    encode::png(&ratings_chart::paint(series, look.pieces), look.theme)
}

/// Draws the default boards ahead of time, so that the first games do not wait for them.
pub fn warm_up() {
    for kind in GameKind::ALL {
        let game = Game::new(kind.default_rules());
        game.position().painter().warm_up();
        board_png(&Scene::of(&game));
    }
}

fn board(scene: &Scene) -> Canvas {
    scene.position.painter().paint(scene)
}
