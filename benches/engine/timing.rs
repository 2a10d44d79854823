//! How well deadlines are kept, and how long a puzzle takes.

use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use qipan::engine::arena::{Computer, play};
use qipan::engine::{Engine, Level, puzzle};
use qipan::rules::{Game, GameKind, Rules};
use rand::SeedableRng;
use rand::rngs::StdRng;

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    format!(
        "{} times, median {:.1?}, 99% {:.1?}, longest {:.1?}",
        times.len(),
        at(50),
        at(99),
        at(100)
    )
}

pub fn deadlines() -> anyhow::Result<()> {
    const CAP: Duration = Duration::from_millis(5);
    let weak = || Some(Computer::new(Level::new(2)?, Duration::MAX));
    let (mut engine, mut rng) = (Engine::new(), StdRng::seed_from_u64(0));
    for (kind, rules) in [
        (GameKind::Banqi, "taiwanese"),
        (GameKind::Hasami, "dai"),
        (GameKind::Hasami, "dai,size=19"),
    ] {
        let (rules, mut times, mut nodes, mut seed) =
            (Rules::parse(kind, rules)?, Vec::new(), 0, 0);
        while times.len() < 300 {
            seed += 1;
            let played = play(
                rules,
                seed,
                [&mut weak().context("a level")?, &mut weak().context("a level")?],
            )?;
            let mut game = Game::new(rules);
            for step in played.steps() {
                let started = Instant::now();
                nodes += engine.choose(&game, Level::TOP, CAP, &mut rng).context("no step")?.nodes;
                times.push(started.elapsed());
                game.play(*step)?;
            }
        }
        let rate = nodes as f64 / times.iter().sum::<Duration>().as_secs_f64() / 1e6;
        println!("  {rules} with {CAP:?}: {}; {rate:.1} million nodes a second", spread(times));
    }
    Ok(())
}

pub fn puzzles() -> anyhow::Result<()> {
    for game in GameKind::ALL {
        let (mut times, mut in_three) = (Vec::new(), 0);
        for seed in 0..200 {
            let started = Instant::now();
            let length = puzzle(game, seed).line.len();
            times.push(started.elapsed());
            ensure!([3, 5].contains(&length));
            in_three += usize::from(length == 5);
        }
        println!("  {}: {}; {in_three} take three turns", game.id(), spread(times));
    }
    Ok(())
}
