//! The pictures' sizes, and a board's CPU time beside python-chess with `cairosvg` at as many
//! pixels. `PYTHON` names the interpreter that runs that peer, `python3` by default.

use std::process::Command;

use cpu_time::ProcessTime;

use crate::compression::{self, Method};
use crate::positions::{self, BOARDS, Board, GAMES};
use crate::{gif, png};

/// qipan and the peer alternate, so that both run under the same load. The median round counts.
const ROUNDS: usize = 5;
const REPEATS: usize = 10;

/// The mean cost of one picture.
#[derive(Clone, Copy)]
struct Cost {
    millis: f64,
    bytes: f64,
}

pub fn print() {
    for board in BOARDS {
        compare_with_peer(board);
        let games = board.replayed_games();
        let bytes = games.iter().map(|game| gif(game).len()).sum();
        println!("  a frame of a GIF: {:.1} KB", mean_kilobytes(bytes, positions::frames(&games)));
    }
    let game = positions::longest_game();
    println!("a GIF of {} steps: {} KB", game.steps().len(), gif(&game).len() / 1000);
    for method in [Method::Spliced, Method::Plain] {
        let cases = compression::cases(method);
        let bytes = cases.iter().map(|(_, stream)| stream.len()).sum();
        println!("compression, {method}: {:.1} KB", mean_kilobytes(bytes, cases.len()));
    }
}

fn mean_kilobytes(bytes: usize, count: usize) -> f64 {
    bytes as f64 / count as f64 / 1000.0
}

fn compare_with_peer(board: Board) {
    let games = board.mid_games();
    let image = image::load_from_memory(&png(&games[0])).expect("a valid PNG");
    let (width, height) = (image.width(), image.height());
    let measure = || {
        let (start, count) = (ProcessTime::now(), (REPEATS * games.len()) as f64);
        let bytes: usize = (0..REPEATS).flat_map(|_| &games).map(|game| png(game).len()).sum();
        Cost { millis: start.elapsed().as_secs_f64() * 1000.0 / count, bytes: bytes as f64 / count }
    };
    let (ours, peer): (Vec<_>, Vec<_>) =
        (0..ROUNDS).map(|_| (measure(), measure_peer(width * height))).unzip();
    let ours = median(ours);
    println!("{board}, {width}x{height}");
    println!("  qipan {:8.3} ms {:6.1} KB", ours.millis, ours.bytes / 1000.0);
    match peer.into_iter().collect::<Option<Vec<_>>>().map(median) {
        Some(peer) => {
            println!("  peer  {:8.3} ms {:6.1} KB", peer.millis, peer.bytes / 1000.0);
            println!("  {:.0} times as fast", peer.millis / ours.millis);
        }
        None => println!("  no peer: it needs `pip install chess cairosvg` and libcairo2"),
    }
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
