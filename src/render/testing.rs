//! Helpers that read pictures back, for these tests and for each game's.

pub use image::RgbImage;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::arrow::Role;
pub use super::canvas::Rect;
use super::grid::Grid;
pub use super::palette::Ink;
use super::{Look, Scene, Theme, art, board_png, game_gif, marks, rules_png};
use crate::rules::{Game, GameKind, Played, Position, Rules, Square, Step};

pub fn rules(kind: GameKind, text: &str) -> Rules {
    Rules::parse(kind, text).unwrap()
}

pub fn game(kind: GameKind, variant: &str, position: &str, steps: &str) -> Game {
    let mut game = Game::from_position(Position::parse(rules(kind, variant), position).unwrap());
    for step in steps.split_whitespace() {
        game.play(step.parse().unwrap()).unwrap();
    }
    game
}

pub fn squares(names: &str) -> Vec<Square> {
    names.split_whitespace().map(|name| Square::parse(name).unwrap()).collect()
}

pub fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

pub fn draw(scene: &Scene) -> RgbImage {
    decode(&board_png(scene))
}

pub fn pixels(image: &RgbImage, rect: Rect) -> impl Iterator<Item = [u8; 3]> {
    (rect.y..rect.bottom())
        .flat_map(move |y| (rect.x..rect.right()).map(move |x| image[(x as u32, y as u32)].0))
}

pub fn count(image: &RgbImage, rect: Rect, ink: Ink) -> usize {
    pixels(image, rect).filter(|pixel| *pixel == Theme::Light.colour(ink)).count()
}

/// The squares that show a good deal of `ink`, from a1 along each rank.
pub fn showing(image: &RgbImage, grid: Grid, ink: Ink) -> Vec<Square> {
    grid.squares().filter(|&square| count(image, grid.inside(square).grown(-8), ink) > 40).collect()
}

/// Shows `visit` the positions of a random game, with the last piece that can move picked.
pub fn play_out(rules: Rules, seed: u64, steps: usize, mut visit: impl FnMut(&Scene)) -> Game {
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
        let revealed = game.position().reveals(step).map(|at| deal.as_ref().unwrap().letter_at(at));
        game.play(Played { step, revealed }).unwrap();
    }
    game
}

pub struct Shown {
    pub image: RgbImage,
    pub delay: u16,
    /// The pixels of the rectangle that the frame holds.
    pub area: u32,
}

/// What a viewer shows after each frame.
pub fn watch(bytes: &[u8]) -> Vec<Shown> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let mut image = RgbImage::new(decoder.width().into(), decoder.height().into());
    let mut shown = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.palette.is_none() && frame.dispose == gif::DisposalMethod::Keep);
        let width = u32::from(frame.width);
        for (pixel, at) in frame.buffer.chunks(4).zip(0..).filter(|(pixel, _)| pixel[3] > 0) {
            let place = (u32::from(frame.left) + at % width, u32::from(frame.top) + at / width);
            image[place].0.copy_from_slice(&pixel[..3]);
        }
        let area = width * u32::from(frame.height);
        shown.push(Shown { image: image.clone(), delay: frame.delay, area });
    }
    shown
}

pub fn board_after(whole: &Game, steps: usize, look: Look) -> RgbImage {
    let mut game = Game::from_position(*whole.start());
    whole.steps()[..steps].iter().for_each(|&played| game.play(played).unwrap());
    draw(&Scene { look, names_movable: false, ..Scene::of(&game) })
}

pub fn two_turns(game: &Game) -> RgbImage {
    draw(&Scene { last: game.last_two_turns(), ..Scene::of(game) })
}

pub fn advised(game: &Game, step: &str) -> RgbImage {
    draw(&Scene { advice: Some(step.parse().unwrap()), ..Scene::of(game) })
}

pub fn assert_wide_and_drawn_from_few_sprites(rules: Rules) {
    play_out(rules, 1, 8, |scene| {
        let (width, height) = draw(scene).dimensions();
        assert!(width >= 800 && width > height, "{rules} is {width}x{height}");
    });
    assert!(art::cached_bytes() < 4_000_000);
}

pub fn assert_rules_pictures_differ(kind: GameKind, variants: &[&str]) {
    let mut seen = Vec::new();
    for variant in variants {
        let image = decode(&rules_png(&rules(kind, variant), Look::default()));
        assert!(!seen.contains(&image), "{variant} repeats another picture");
        seen.push(image);
    }
}

pub fn assert_every_frame_is_the_board_after_its_step(rules: Rules, look: Look) {
    let game = play_out(rules, 3, 25, |_| {});
    let shown = watch(&game_gif(&game, look, usize::MAX));
    assert_eq!(shown.len(), 26);
    for (step, frame) in shown.iter().enumerate() {
        assert!(frame.image == board_after(&game, step, look), "{rules}, step {step}");
    }
}

/// Checks through a random game that the marks find the latest turn as the rules count it.
/// Returns the steps of the longest turn.
pub fn check_latest_turns(rules: Rules) -> usize {
    let (mut game, mut longest) = (Game::new(rules), 0);
    for &played in play_out(rules, 4, 400, |_| {}).steps() {
        game.play(played).unwrap();
        let latest = marks::by_turn(game.last_two_turns())
            .filter_map(|(effect, role)| (role == Role::Latest).then_some(effect));
        assert!(latest.eq(game.last_turn()), "after {played} in {}", game.position());
        longest = longest.max(game.last_turn().len());
    }
    longest
}

/// The contrast ratio of WCAG 2, which takes no account of hue.
pub fn contrast(a: [u8; 3], b: [u8; 3]) -> f64 {
    let luminance = |colour: [u8; 3]| {
        let [red, green, blue] = colour.map(|channel| match f64::from(channel) / 255.0 {
            dim if dim <= 0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}
