//! Matches between the levels, and against the baseline players.

use std::time::Duration;

use anyhow::Context;
use qipan::engine::arena::{Computer, Player, Tally, play, play_after, play_pair, winner};
use qipan::engine::{Engine, Level};
use qipan::rules::{GameKind, Position, Rules, Seat, Step};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::plain::{Beginner, FixedDepth, loses_within, wins_within};
use crate::sparring::SparringPartner;

const SECOND: Duration = Duration::from_secs(1);
/// The levels were set on lower seeds than these.
const FRESH_SEEDS: u64 = 1_000_000;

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
    for seed in FRESH_SEEDS..FRESH_SEEDS + games / 2 {
        tally.add(play_pair(rules, seed, one, other)?.each_ref().map(winner));
    }
    Ok(tally)
}

/// Every search here stops by itself, so the results do not depend on the machine. The top level
/// gets a small share of the nodes that it has in Discord.
pub fn ladder(rules: Rules, top_nodes: u64) -> anyhow::Result<()> {
    for level in 2..=Level::TOP.get() {
        let (mut upper, games) = match level {
            8 => (Computer::with_nodes(top_nodes), 60),
            6 | 7 => (computer(level, Duration::MAX)?, 200),
            _ => (computer(level, Duration::MAX)?, 600),
        };
        let tally = tally(rules, games, &mut upper, &mut computer(level - 1, Duration::MAX)?)?;
        println!("  {level} against {}: {tally}", level - 1);
    }
    Ok(())
}

pub fn sparring() -> anyhow::Result<()> {
    const PAIRS: u64 = 30;
    let (rules, time) = (crate::hasami("dai,diagonal,horizontal=no")?, SECOND / 20);
    let (mut top, mut partner) = (computer(8, time)?, SparringPartner(time));
    let (mut tally, mut points) = (Tally::default(), [0.0; 2]);
    for seed in FRESH_SEEDS..FRESH_SEEDS + PAIRS {
        let winners = play_pair(rules, seed, &mut top, &mut partner)?.each_ref().map(winner);
        tally.add(winners);
        for seat in Seat::BOTH {
            points[seat as usize] += winners[seat as usize].map_or(0.5, |it| f64::from(it == seat));
        }
    }
    let [black, white] = points.map(|points| 100.0 * points / PAIRS as f64);
    println!("  8 at {time:?} each: {tally}; {black:.0}% as Black, {white:.0}% as White");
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
    let (mut top, mut plain) = (computer(8, SECOND / 10)?, FixedDepth(4));
    let mut lost_as_first = 0;
    for seed in 0..30 {
        let games = [
            play_after(opening, rules, seed, [&mut top, &mut plain])?,
            play_after(opening, rules, seed, [&mut plain, &mut top])?,
        ];
        lost_as_first += usize::from(winner(&games[0]) == Some(Seat::Second));
        tally.add(games.each_ref().map(winner));
    }
    println!("  8 at 100 ms: {tally}; {lost_as_first} lost as first player");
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
