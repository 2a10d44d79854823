//! The first player's score in Hasami Shogi, under each preset and each mix of three options.

use qipan::engine::arena::{Computer, play, winner};
use qipan::rules::Seat;

const GAMES: u64 = 100;
const NODES: u64 = 1500;

pub fn run() -> anyhow::Result<()> {
    let fives = ["", ",diagonal", ",diagonal,horizontal=no", ",horizontal=no"];
    let mixes = fives
        .into_iter()
        .flat_map(|fives| ["any", "enemy", "none"].map(|jump| format!("dai,jump={jump}{fives}")));
    for rules in mixes.chain(["capture", "japan"].map(str::to_owned)) {
        let (rules, mut points, mut steps) = (crate::hasami(&rules)?, Vec::new(), 0);
        let [mut first, mut second] = [NODES; 2].map(Computer::with_nodes);
        for seed in 0..GAMES {
            let game = play(rules, seed, [&mut first, &mut second])?;
            points.push(winner(&game).map(|seat| f64::from(seat == Seat::First)));
            steps += game.steps().len() as u64;
        }
        let draws = 100 * points.iter().filter(|it| it.is_none()).count() as u64 / GAMES;
        let points = || points.iter().map(|it| it.unwrap_or(0.5));
        let mean = points().sum::<f64>() / GAMES as f64;
        let error = points().map(|it| (it - mean).powi(2)).sum::<f64>().sqrt() / GAMES as f64;
        let (percent, margin, steps) = (mean * 100.0, error * 196.0, steps / GAMES);
        println!("  {rules}: {percent:.0}% ± {margin:.0}, {draws}% drawn, {steps} steps a game");
    }
    Ok(())
}
