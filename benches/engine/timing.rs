//! How fast the search is, how well it keeps deadlines, and how long a puzzle takes.

use std::time::{Duration, Instant};

use anyhow::Context;
use qipan::engine::arena::{Computer, play};
use qipan::engine::puzzle::Stock;
use qipan::engine::{Engine, Level, SearchLimits};
use qipan::rules::{Game, GameKind, Rules};
use rand::SeedableRng;
use rand::rngs::StdRng;

pub fn spread(mut times: Vec<Duration>) -> String {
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

/// The vector path and the portable one take turns on the positions of the same games.
pub fn speed() -> anyhow::Result<()> {
    for rules in [
        crate::banqi("taiwanese")?,
        crate::hasami("dai")?,
        crate::hasami("balanced")?,
        crate::hasami("dai,size=19")?,
    ] {
        let (mut engines, mut times, mut nodes) =
            ([Engine::new(), Engine::portable()], [0.0; 2], 0);
        let [mut first, mut second] = [500; 2].map(Computer::with_nodes);
        for seed in 0..3 {
            let played = play(rules, seed, [&mut first, &mut second])?;
            for steps in (0..played.steps().len()).step_by(3) {
                let game = played.after(steps);
                for (engine, time) in engines.iter_mut().zip(&mut times) {
                    let (started, mut rng) = (Instant::now(), StdRng::seed_from_u64(seed));
                    let found = engine.choose_with(
                        &game,
                        SearchLimits::nodes(20_000),
                        Duration::MAX,
                        &mut rng,
                    );
                    *time += started.elapsed().as_secs_f64();
                    nodes += found.context("no step")?.nodes;
                }
            }
        }
        let [vector, portable] = times.map(|time| nodes as f64 / 2e6 / time);
        println!(
            "  {rules}: {vector:.2} million nodes a second, {:.2} times the portable path's",
            vector / portable
        );
    }
    Ok(())
}

/// Under other rules than a bank's, choosing a puzzle means proving it again.
pub fn puzzles() -> anyhow::Result<()> {
    const COUNT: usize = 100;
    for rules in [
        crate::banqi("taiwanese")?,
        crate::banqi("taiwanese,blind,chain")?,
        crate::banqi("classic,rush=slide,diagonal-horse=move")?,
        crate::hasami("dai")?,
        crate::hasami("dai,multi-jump,diagonal")?,
        crate::hasami("japan,jump=any")?,
    ] {
        let (mut rng, mut seen, mut times, mut exact) =
            (StdRng::seed_from_u64(0), Vec::new(), Vec::new(), 0);
        for _ in 0..COUNT {
            let started = Instant::now();
            let puzzle = Stock::for_rules(rules).choose(1300, &seen, &mut rng);
            times.push(started.elapsed());
            seen.push(puzzle.id());
            exact += usize::from(puzzle.position.rules() == rules);
        }
        println!("  {rules}: {}; {exact} under exactly these rules", spread(times));
    }
    Ok(())
}
