//! What one tap costs with 10,000 live games: CPU, time to answer, and memory.

use std::hint::black_box;

use cpu_time::ThreadTime;
use qipan::render::{Scene, board_png};
use qipan::rules::GameKind;

use crate::floor::Floor;
use crate::harness::{Harness, LARGE};
use crate::meter::{self, ms};
use crate::players::{Arrivals, Players, Taps};
use crate::seed::{self, Opening};

const GAMES_PER_KIND: usize = 5000;
/// The bot, the floor and the drawing are measured in turns, so that changes in load affect all alike.
const ROUNDS: usize = 20;
const TAPS_PER_ROUND: usize = 1000;
const SECONDS_AT_HALF_RATE: f64 = 10.0;

/// Games that are from 0 to 99 steps old.
pub fn typical_openings(kind: GameKind) -> Vec<Opening> {
    seed::openings(kind.default_rules(), 0..100)
}

async fn live_games_of_every_kind() -> (Harness, Vec<Players>) {
    let (harness, mut games) = (Harness::on_sqlite(LARGE).await, Vec::new());
    for kind in GameKind::ALL {
        games.push(harness.live_games(GAMES_PER_KIND, &typical_openings(kind)).await);
    }
    (harness, games)
}

fn drawing_ms(openings: &[Opening]) -> f64 {
    let draw_all = || {
        for opening in openings {
            black_box(board_png(&Scene::of(&opening.game)));
        }
    };
    draw_all();
    let start = ThreadTime::now();
    draw_all();
    ms(start.elapsed()) / openings.len() as f64
}

pub async fn speed() {
    for kind in GameKind::ALL {
        let (harness, openings) = (Harness::on_sqlite(LARGE).await, typical_openings(kind));
        let players = harness.live_games(2 * GAMES_PER_KIND, &openings).await;
        let floor = Floor::start(&players.sample(500)).await;
        let floor_cpu = || meter::cpu_ms(floor.bot.0.id());
        let (mut ours, mut least, mut drawing) = (Taps::default(), Taps::default(), 0.0);
        let start = (harness.cpu_ms(), floor_cpu());
        for _ in 0..ROUNDS {
            least.add(floor.play(TAPS_PER_ROUND, Arrivals::Saturating).await);
            drawing += drawing_ms(&openings) / ROUNDS as f64;
            ours.add(players.play(TAPS_PER_ROUND, Arrivals::Saturating).await);
        }
        let cpu = (harness.cpu_ms() - start.0) / ours.played();
        let handler = (floor_cpu() - start.1) / least.played();
        println!("{}: {:.0} taps a second, {} failed", kind.id(), ours.rate(), ours.failed);
        println!("  CPU a tap  {cpu:.3} ms");
        println!(
            "  floor      {:.3} ms = drawing {drawing:.3} + handler {handler:.3}",
            drawing + handler
        );
        println!("  RATIO      {:.2}", cpu / (drawing + handler));

        let rate = ours.rate() / 2.0;
        let count = (rate * SECONDS_AT_HALF_RATE) as usize;
        let sync = meter::disk_syncs().median();
        println!("  at {rate:.0} taps a second; a disk sync takes {sync:.2} ms");
        for (name, arrivals) in
            [("evenly", Arrivals::Even(rate)), ("at random", Arrivals::Random(rate))]
        {
            let (ours, least) =
                (players.play(count, arrivals).await, floor.play(count, arrivals).await);
            let ratio = ours.answers.percentile(99) / (drawing + handler + sync);
            println!("  {name}: {} failed", ours.failed);
            println!("    answers  {}", ours.answers);
            println!("    handler  {}", least.answers);
            println!("    RATIO    {ratio:.2}");
        }
    }
}

pub async fn memory() {
    let (harness, games) = live_games_of_every_kind().await;
    println!("10,000 live games: {:.1} MB", harness.megabytes("VmRSS"));
    let mut taps = Taps::default();
    for _ in 0..10 {
        for players in games.iter().cycle().take(4) {
            taps.add(players.play(GAMES_PER_KIND, Arrivals::Saturating).await);
        }
        println!("  after {:6} taps: {:.1} MB", taps.answers.0.len(), harness.megabytes("VmRSS"));
    }
    println!("  peak {:.1} MB (under 45); {} taps failed", harness.megabytes("VmHWM"), taps.failed);
}
