//! The CPU time and size of one board, beside python-chess with `cairosvg` at as many pixels.
//!
//! `PYTHON` names the interpreter that runs the peer, `python3` by default.

use std::process::Command;

use cpu_time::ProcessTime;
use qipan::render::{Scene, board_png, warm_up};
use qipan::rules::{Game, GameKind, Played, Rules, Step};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

const GAMES: u64 = 30;
const STEPS: usize = 40;
/// We and the peer take turns, so that both meet the same load, and report the median round.
const ROUNDS: usize = 5;
const REPEATS: u32 = 10;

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
}

fn compare(kind: GameKind, rules: &str) {
    let parsed = Rules::parse(kind, rules).expect("valid rules");
    let games: Vec<Game> = (0..GAMES).map(|seed| mid_game(parsed, seed)).collect();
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

fn mid_game(rules: Rules, seed: u64) -> Game {
    let mut rng = StdRng::seed_from_u64(seed);
    let deal = rules.game().deal(&mut rng);
    let mut game = Game::new(rules);
    for _ in 0..STEPS {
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
    let start = ProcessTime::now();
    let bytes: usize =
        (0..REPEATS).flat_map(|_| games).map(|game| board_png(&Scene::of(game)).len()).sum();
    let count = f64::from(REPEATS) * games.len() as f64;
    Cost { millis: start.elapsed().as_secs_f64() * 1000.0 / count, bytes: bytes as f64 / count }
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
