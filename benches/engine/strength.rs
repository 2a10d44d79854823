//! Matches between the levels, and against the baseline players.

use std::time::Duration;

use anyhow::Context;
use qipan::engine::arena::{Computer, Player, Tally, play, play_after, play_pair, winner};
use qipan::engine::{Engine, Level};
use qipan::rules::{GameKind, Position, Rules, Seat, Step};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::plain::{Beginner, FixedDepth, loses_within, wins_within};

const SECOND: Duration = Duration::from_secs(1);

fn computer(level: u8, time: Duration) -> anyhow::Result<Computer> {
    Ok(Computer::new(Level::new(level).context("no such level")?, time))
}

fn tally(
    rules: Rules,
    games: u64,
    one: &mut dyn Player,
    other: &mut dyn Player,
) -> anyhow::Result<Tally> {
    let mut tally = Tally::default();
    for seed in 0..games / 2 {
        tally.add(play_pair(rules, seed, one, other)?.each_ref().map(winner));
    }
    Ok(tally)
}

/// The levels below the top stop by themselves, so these results do not depend on the machine.
pub fn ladder(rules: Rules, games: u64) -> anyhow::Result<()> {
    for level in 2..Level::TOP.get() {
        let (mut upper, mut lower) =
            (computer(level, Duration::MAX)?, computer(level - 1, Duration::MAX)?);
        println!(
            "  {level} against {}: {}",
            level - 1,
            tally(rules, games, &mut upper, &mut lower)?
        );
    }
    Ok(())
}

pub fn top(rules: Rules, millis: u64) -> anyhow::Result<()> {
    let time = Duration::from_millis(millis);
    let (mut upper, mut lower) = (computer(8, time)?, computer(7, Duration::MAX)?);
    println!("  8 at {millis} ms against 7: {}", tally(rules, 40, &mut upper, &mut lower)?);
    Ok(())
}

/// Too few games to rate anything, but enough to show a variant that the search gets wrong.
pub fn variants() -> anyhow::Result<()> {
    for (game, rules) in [
        (GameKind::Banqi, "taiwanese,blind,chain"),
        (GameKind::Banqi, "taiwanese,rush,diagonal-horse,repetition=no-chase"),
        (GameKind::Hasami, "dai,size=19"),
        (GameKind::Hasami, "dai,multi-jump,diagonal"),
        (GameKind::Hasami, "capture"),
        (GameKind::Hasami, "japan"),
    ] {
        let (mut upper, mut lower) = (computer(8, SECOND / 100)?, computer(3, Duration::MAX)?);
        let tally = tally(Rules::parse(game, rules)?, 8, &mut upper, &mut lower)?;
        println!("  {rules}, 8 at 10 ms against 3: {tally}");
    }
    Ok(())
}

pub fn beginner() -> anyhow::Result<()> {
    let players: [&mut dyn Player; 2] = [&mut Beginner, &mut FixedDepth(2)];
    for (game, beginner) in GameKind::ALL.into_iter().zip(players) {
        let tally = tally(game.default_rules(), 200, beginner, &mut computer(1, Duration::MAX)?)?;
        println!("  {}, against level 1: {tally}", game.id());
    }
    Ok(())
}

/// After `opening` random steps.
pub fn depth_four(opening: usize) -> anyhow::Result<()> {
    let (rules, mut tally) = (GameKind::Hasami.default_rules(), Tally::default());
    let (mut top, mut plain) = (computer(8, SECOND)?, FixedDepth(4));
    let mut lost_as_first = 0;
    for seed in 0..30 {
        let games = [
            play_after(opening, rules, seed, [&mut top, &mut plain])?,
            play_after(opening, rules, seed, [&mut plain, &mut top])?,
        ];
        lost_as_first += usize::from(winner(&games[0]) == Some(Seat::Second));
        tally.add(games.each_ref().map(winner));
    }
    println!("  8 at 1 s: {tally}; {lost_as_first} lost as first player");
    Ok(())
}

pub fn first_player() -> anyhow::Result<()> {
    const GAMES: u64 = 100;
    let (mut first, mut second) = (computer(8, SECOND / 100)?, computer(8, SECOND / 100)?);
    let mut points = Vec::new();
    for seed in 0..GAMES {
        let game = play(GameKind::Hasami.default_rules(), seed, [&mut first, &mut second])?;
        points.push(winner(&game).map_or(0.5, |seat| f64::from(seat == Seat::First)));
    }
    let mean = points.iter().sum::<f64>() / GAMES as f64;
    let error = points.iter().map(|it| (it - mean).powi(2)).sum::<f64>().sqrt() / GAMES as f64;
    println!("  8 at 10 ms, {GAMES} games: {:.1}% ± {:.1}", mean * 100.0, error * 196.0);
    Ok(())
}

/// Positions from games between weak levels, where a plain search proves a win in exactly five steps.
pub fn forced_wins() -> anyhow::Result<()> {
    const POSITIONS: usize = 30;
    let (mut first, mut second) = (computer(4, Duration::MAX)?, computer(3, Duration::MAX)?);
    let (mut tried, mut found, mut seed) = (0, 0, 0);
    while tried < POSITIONS {
        seed += 1;
        let played = play(GameKind::Hasami.default_rules(), seed, [&mut first, &mut second])?;
        let mut game = qipan::rules::Game::new(played.rules());
        for step in &played.steps()[..played.steps().len().saturating_sub(5)] {
            game.play(*step)?;
        }
        let Position::Hasami(position) = game.position() else { continue };
        if wins_within(position, 3) || !wins_within(position, 5) {
            continue;
        }
        let choice =
            Engine::new().choose(&game, Level::TOP, SECOND, &mut StdRng::seed_from_u64(seed));
        let Step::Move { from, to } = choice.context("the game is over")?.step else { continue };
        tried += 1;
        found += usize::from(loses_within(&position.after(from, to), 4));
    }
    println!("  8 at 1 s wins in five steps from {found} of {tried} positions");
    Ok(())
}
