//! What one tap costs with 10,000 live games: CPU, time to answer, and memory.

use std::hint::black_box;

use cpu_time::ThreadTime;
use qipan::render::{Scene, board_png};
use qipan::rules::GameKind;

use crate::floor::Floor;
use crate::meter::{self, ms};
use crate::players::{Pace, Players, Taps};
use crate::rig::{LARGE, Rig};
use crate::seed::{self, Opening};

const GAMES_OF_A_KIND: usize = 5000;
/// The bot, the floor and the drawing take turns, so that all meet the same machine.
const ROUNDS: usize = 4;
const SECONDS_AT_HALF_RATE: f64 = 10.0;

/// Games that are from 0 to 99 steps old.
pub fn usual_openings(kind: GameKind) -> Vec<Opening> {
    seed::openings(kind.default_rules(), 0..100)
}

async fn full_house() -> (Rig, Vec<Players>) {
    let (rig, mut games) = (Rig::on_sqlite(LARGE).await, Vec::new());
    for kind in GameKind::ALL {
        games.push(rig.live_games(GAMES_OF_A_KIND, &usual_openings(kind)).await);
    }
    (rig, games)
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
        let (rig, openings) = (Rig::on_sqlite(LARGE).await, usual_openings(kind));
        let players = rig.live_games(2 * GAMES_OF_A_KIND, &openings).await;
        let floor = Floor::start(&players.sample(500)).await;
        let floor_cpu = || meter::cpu_ms(floor.bot.0.id());
        let (mut ours, mut least, mut drawing) = (Taps::default(), Taps::default(), 0.0);
        let start = (rig.cpu_ms(), floor_cpu());
        for _ in 0..ROUNDS {
            least.add(floor.play(GAMES_OF_A_KIND, Pace::FlatOut).await);
            drawing += drawing_ms(&openings) / ROUNDS as f64;
            ours.add(players.play(GAMES_OF_A_KIND, Pace::FlatOut).await);
        }
        let cpu = (rig.cpu_ms() - start.0) / ours.played();
        let handler = (floor_cpu() - start.1) / least.played();
        println!("{}: {:.0} taps a second, {} failed", kind.id(), ours.rate(), ours.failed);
        println!("  CPU a tap  {cpu:.3} ms");
        println!(
            "  floor      {:.3} ms = drawing {drawing:.3} + handler {handler:.3}",
            drawing + handler
        );
        println!("  RATIO      {:.2} (at most 2)", cpu / (drawing + handler));

        let rate = ours.rate() / 2.0;
        let count = (rate * SECONDS_AT_HALF_RATE) as usize;
        let sync = meter::disk_syncs().median();
        println!("  at {rate:.0} taps a second; a disk sync takes {sync:.2} ms");
        for (name, pace) in [("evenly", Pace::Even(rate)), ("at random", Pace::Random(rate))] {
            let (ours, least) = (players.play(count, pace).await, floor.play(count, pace).await);
            let ratio = ours.answers.percentile(99) / (drawing + handler + sync);
            println!("  {name}: {} failed", ours.failed);
            println!("    answers  {}", ours.answers);
            println!("    handler  {}", least.answers);
            println!("    RATIO    {ratio:.2} (at most 5)");
        }
    }
}

pub async fn memory() {
    let (rig, games) = full_house().await;
    println!("10,000 live games: {:.1} MB", rig.megabytes("VmRSS"));
    let mut taps = Taps::default();
    for _ in 0..10 {
        for players in games.iter().cycle().take(4) {
            taps.add(players.play(GAMES_OF_A_KIND, Pace::FlatOut).await);
        }
        println!("  after {:6} taps: {:.1} MB", taps.answers.0.len(), rig.megabytes("VmRSS"));
    }
    println!("  peak {:.1} MB (under 64); {} taps failed", rig.megabytes("VmHWM"), taps.failed);
}
