//! The CPU time and size of one board, beside python-chess with `cairosvg` at as many pixels,
//! then those of a replay's frame.
//!
//! `PYTHON` names the interpreter that runs the peer, `python3` by default.

use std::process::Command;

use cpu_time::ProcessTime;
use qipan::render::{Look, Scene, board_png, game_gif, warm_up};
use qipan::rules::{Game, GameKind, Played, Rules, Step};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

const GAMES: u64 = 30;
const STEPS: usize = 40;
const REPLAYS: usize = 10;
const REPLAY_STEPS: usize = 100;
const UPLOAD_LIMIT: usize = 10_000_000;
/// We and the peer take turns, so that both meet the same load, and report the median round.
const ROUNDS: usize = 5;
const REPEATS: usize = 10;

/// The mean cost of one picture.
#[derive(Clone, Copy)]
struct Cost {
    millis: f64,
    bytes: f64,
}

fn main() {
    let start = ProcessTime::now();
    warm_up();
    println!("warm-up: {:.0} ms", start.elapsed().as_secs_f64() * 1000.0);

    compare(GameKind::Banqi, "classic");
    compare(GameKind::Hasami, "dai");
    compare(GameKind::Hasami, "dai,size=19");

    replay(GameKind::Banqi, "classic");
    replay(GameKind::Hasami, "dai");
    replay(GameKind::Hasami, "dai,size=19");
    longest_replay();
}

fn replay(kind: GameKind, rules: &str) {
    let games = &games(kind, rules, REPLAY_STEPS)[..REPLAYS];
    let frames = games.iter().map(|game| game.steps().len() + 1).sum();
    let draw = |game| game_gif(game, Look::default(), UPLOAD_LIMIT).len();
    let cost = median((0..ROUNDS).map(|_| cost(frames, || games.iter().map(draw).sum())).collect());
    println!("{} {rules}, a frame of a GIF", kind.id());
    println!("  qipan {:8.3} ms {:6.1} KB", cost.millis, cost.bytes / 1000.0);
}

fn longest_replay() {
    let rules = "capture,size=19,quiet=off";
    let game = random_game(Rules::parse(GameKind::Hasami, rules).expect("valid rules"), 0, 5000);
    let cost = cost(1, || game_gif(&game, Look::default(), UPLOAD_LIMIT).len());
    println!("hasami {rules}, a whole GIF of {} steps", game.steps().len());
    println!("  qipan {:8.0} ms {:6.0} KB", cost.millis, cost.bytes / 1000.0);
}

fn compare(kind: GameKind, rules: &str) {
    let games = games(kind, rules, STEPS);
    let (mut width, mut height) = (0, 0);
    for game in &games {
        let image = image::load_from_memory(&board_png(&Scene::of(game))).expect("a valid PNG");
        (width, height) = (image.width(), image.height());
    }

    let (ours, peer): (Vec<_>, Vec<_>) =
        (0..ROUNDS).map(|_| (measure(&games), measure_peer(width * height))).unzip();
    let ours = median(ours);
    println!("{} {rules}, {width}x{height}", kind.id());
    println!("  qipan {:8.3} ms {:6.1} KB", ours.millis, ours.bytes / 1000.0);
    match peer.into_iter().collect::<Option<Vec<_>>>().map(median) {
        Some(peer) => {
            println!("  peer  {:8.3} ms {:6.1} KB", peer.millis, peer.bytes / 1000.0);
            println!("  {:.0} times as fast", peer.millis / ours.millis);
        }
        None => println!("  no peer: it needs `pip install chess cairosvg` and libcairo2"),
    }
}

fn games(kind: GameKind, rules: &str, steps: usize) -> Vec<Game> {
    let rules = Rules::parse(kind, rules).expect("valid rules");
    (0..GAMES).map(|seed| random_game(rules, seed, steps)).collect()
}

fn random_game(rules: Rules, seed: u64, steps: usize) -> Game {
    let mut rng = StdRng::seed_from_u64(seed);
    let deal = rules.game().deal(&mut rng);
    let mut game = Game::new(rules);
    for _ in 0..steps {
        let Some(&step) = game.legal().choose(&mut rng) else { break };
        let revealed = match step {
            Step::Flip(square) => deal.as_ref().map(|deal| deal.letter_at(square)),
            _ => None,
        };
        game.play(Played { step, revealed }).expect("a listed step is legal");
    }
    game
}

fn measure(games: &[Game]) -> Cost {
    let draw = |game| board_png(&Scene::of(game)).len();
    cost(REPEATS * games.len(), || (0..REPEATS).flat_map(|_| games).map(draw).sum())
}

/// `draw` makes `count` pictures and returns their bytes in all.
fn cost(count: usize, draw: impl FnOnce() -> usize) -> Cost {
    let (start, count) = (ProcessTime::now(), count as f64);
    let bytes = draw() as f64;
    Cost { millis: start.elapsed().as_secs_f64() * 1000.0 / count, bytes: bytes / count }
}

fn measure_peer(pixels: u32) -> Option<Cost> {
    let output = Command::new(std::env::var_os("PYTHON").unwrap_or_else(|| "python3".into()))
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/render/peer.py"))
        .args([pixels.to_string(), GAMES.to_string()])
        .output()
        .ok()?;
    let (millis, bytes) = str::from_utf8(&output.stdout).ok()?.trim().split_once(' ')?;
    Some(Cost { millis: millis.parse().ok()?, bytes: bytes.parse().ok()? })
}

fn median(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.millis.total_cmp(&b.millis));
    costs[costs.len() / 2]
}
