mod boards;
mod charts;
mod looks;
mod replays;
mod turns;

use image::RgbImage;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::canvas::Rect;
use super::grid::Grid;
use super::palette::Ink;
use super::*;
use crate::rules::Played;

const BANQI: Grid = banqi_board::GRID;

fn rules(kind: GameKind, text: &str) -> Rules {
    Rules::parse(kind, text).unwrap()
}

fn game(kind: GameKind, variant: &str, position: &str, steps: &str) -> Game {
    let mut game = Game::from_position(Position::parse(rules(kind, variant), position).unwrap());
    for step in steps.split_whitespace() {
        game.play(step.parse().unwrap()).unwrap();
    }
    game
}

fn squares(names: &str) -> Vec<Square> {
    names.split_whitespace().map(|name| Square::parse(name).unwrap()).collect()
}

fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

fn draw(scene: &Scene) -> RgbImage {
    decode(&board_png(scene))
}

fn pixels(image: &RgbImage, rect: Rect) -> impl Iterator<Item = [u8; 3]> {
    (rect.y..rect.bottom())
        .flat_map(move |y| (rect.x..rect.right()).map(move |x| image[(x as u32, y as u32)].0))
}

fn count(image: &RgbImage, rect: Rect, ink: Ink) -> usize {
    pixels(image, rect).filter(|pixel| *pixel == Theme::Light.colour(ink)).count()
}

/// The squares that show a good deal of `ink`, from a1 along each rank.
fn showing(image: &RgbImage, grid: Grid, ink: Ink) -> Vec<Square> {
    grid.squares().filter(|&square| count(image, grid.inside(square).grown(-8), ink) > 40).collect()
}

/// Shows `visit` the positions of a random game, with the last piece that can move picked.
fn play_out(rules: Rules, seed: u64, steps: usize, mut visit: impl FnMut(&Scene)) -> Game {
    let mut rng = StdRng::seed_from_u64(seed);
    let deal = rules.game().deal(&mut rng);
    let mut game = Game::new(rules);
    for _ in 0..steps {
        let legal = game.legal();
        let moves = legal.iter().filter_map(|&step| match step {
            Step::Move { from, to } => Some((from, to)),
            Step::Flip(_) | Step::Stop => None,
        });
        let picked = moves.clone().next_back().map(|(from, _)| from);
        let targets: Vec<_> =
            moves.filter(|&(from, _)| Some(from) == picked).map(|(_, to)| to).collect();
        visit(&Scene { picked, targets: &targets, ..Scene::of(&game) });

        let Some(&step) = legal.choose(&mut rng) else { break };
        let revealed = match (game.position(), step) {
            (Position::Banqi(position), Step::Flip(to) | Step::Move { to, .. })
                if position.is_face_down(to) =>
            {
                deal.as_ref().map(|deal| deal.letter_at(to))
            }
            _ => None,
        };
        game.play(Played { step, revealed }).unwrap();
    }
    game
}
