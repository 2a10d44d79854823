//! Whether a review finds a step that provably lost, and what its chances mean for ordinary players.

#[path = "../../tests/engine/brute_force.rs"]
#[allow(dead_code, clippy::unwrap_used, reason = "it is written for the tests")]
mod brute_force;

use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use qipan::engine::arena::{Computer, Player, play, winner};
use qipan::engine::{Conversion, Engine, Level, SearchLimits, review};
use qipan::rules::{Game, Played, Rules, Seat, Step};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use self::brute_force::{after, wins_within};

fn ordinary(level: u64) -> anyhow::Result<Computer> {
    Ok(Computer::new(Level::new(3 + (level % 3) as u8).context("a level")?, Duration::MAX))
}

/// A step of the game's after which the rules alone prove a loss within `steps`, though none is
/// proven after the step that was played.
fn losing_step(game: &Game, steps: usize, rng: &mut StdRng) -> Option<(usize, Step)> {
    let mut indices: Vec<_> = (game.steps().len().saturating_sub(30)..game.steps().len()).collect();
    indices.shuffle(rng);
    indices.into_iter().find_map(|index| {
        let position = game.position_after(index);
        let [_, other] = position.sides().filter(|_| !position.to_string().contains('X'))?;
        let loses = |step: Step| wins_within(&after(&position, step), other, steps);
        let mut legal = game.after(index).legal();
        legal.shuffle(rng);
        let step = legal.into_iter().take(8).find(|step| loses(*step))?;
        (!loses(game.steps()[index].step)).then_some((index, step))
    })
}

/// Levels 3 to 5 play a game, one step is replaced, and they play on from there.
pub fn planted(rules: Rules, steps: usize) -> anyhow::Result<()> {
    const GAMES: usize = 200;
    let (mut engine, mut named, mut times) = (Engine::new(), 0, Vec::new());
    for seed in 0.. {
        let (mut rng, [mut first, mut second]) =
            (StdRng::seed_from_u64(seed), [ordinary(seed)?, ordinary(seed / 3)?]);
        let original = play(rules, seed, [&mut first, &mut second])?;
        let Some((index, step)) = losing_step(&original, steps, &mut rng) else { continue };
        let mut game = original.after(index);
        game.play(Played { step, revealed: None })?;
        while game.verdict().is_none() {
            let player = if game.to_move() == Seat::First { &mut first } else { &mut second };
            game.play(Played { step: player.step(&game, &mut rng)?, revealed: None })?;
        }
        let started = Instant::now();
        let review = engine.review(&game, review::NODES);
        times.push(started.elapsed());
        named += usize::from(review.names(index));
        let loser = winner(&game).map(Seat::other);
        let has_lesson = |loser| review.mistakes.iter().any(|it| it.seat == loser);
        ensure!(loser.is_none_or(has_lesson), "the loser of game {seed} has no lesson");
        if times.len() == GAMES {
            break;
        }
    }
    println!("  {rules}: names {named} of {GAMES}; {}", crate::timing::spread(times));
    ensure!(named * 100 >= GAMES * 95, "that is under 95%");
    Ok(())
}

/// Fits the share of the computer's log-odds that best predicts games between equal levels, 3 to 5.
pub fn chances(rules: Rules) -> anyhow::Result<()> {
    const GAMES: u64 = 600;
    const POSITIONS_PER_GAME: usize = 6;
    let (mut engine, mut rng) = (Engine::new(), StdRng::seed_from_u64(0));
    let (mut samples, mut forced, mut first_points) = (Vec::new(), Vec::new(), 0.0);
    for seed in 0..GAMES {
        let game = play(rules, seed, [&mut ordinary(seed)?, &mut ordinary(seed)?])?;
        let points = |seat| winner(&game).map_or(0.5, |winner| f64::from(winner == seat));
        first_points += points(Seat::First);
        for _ in 0..POSITIONS_PER_GAME {
            let then = game.after(rng.random_range(0..game.steps().len()));
            let found =
                engine.choose_with(&then, SearchLimits::nodes(5000), Duration::MAX, &mut rng);
            let (chances, result) =
                (f64::from(found.context("no step")?.chances), points(then.to_move()));
            match (chances / (1.0 - chances)).ln() {
                odds if odds.abs() < 10.0 => samples.push((then.steps().len(), odds, result)),
                odds => forced.push(if odds > 0.0 { result } else { 1.0 - result }),
            }
        }
    }
    let surprise = |conversion: Conversion| -> f64 {
        let each = |&(steps, odds, result): &(usize, f64, f64)| {
            let odds = f64::from(conversion.share_after(steps)) * odds;
            odds.exp().ln_1p() - result * odds
        };
        samples.iter().map(each).sum()
    };
    let tried = [0.0, 2.0, 4.0, 8.0, 16.0, 32.0].into_iter().flat_map(|half_at| {
        (1..=40).map(move |twentieths| Conversion { share: twentieths as f32 / 20.0, half_at })
    });
    let best = tried.min_by(|one, other| surprise(*one).total_cmp(&surprise(*other)));
    println!(
        "  {rules}: {:?}, in use {:?}; a forced win scores {:.0}%; the first player {:.0}%",
        best.context("no fit")?,
        (rules.game().description().conversion)(rules),
        100.0 * forced.iter().sum::<f64>() / forced.len() as f64,
        100.0 * first_points / GAMES as f64,
    );
    Ok(())
}
