//! Plays out random Banqi endings that are won inside the quiet limit, against best defence.

use std::time::Duration;

use anyhow::Context;
use qipan::engine::{Engine, Level};
use qipan::games::banqi::{self, Ending, Outcome, Piece};
use qipan::rules::{Game, Played, Position, Rules, Step};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

const POSITIONS: usize = 300;
const POSITIONS_PER_SET: usize = 5;

fn scatter(rules: Rules, letters: &[char], rng: &mut StdRng) -> anyhow::Result<banqi::Position> {
    let mut cells = [letters, &['.'; 32][letters.len()..]].concat();
    cells.shuffle(rng);
    let rank = |cells: &[char]| -> String {
        let runs = cells.chunk_by(|one, next| (*one, *next) == ('.', '.'));
        runs.map(|run| if run[0] == '.' { run.len().to_string() } else { run[0].to_string() })
            .collect()
    };
    let board: Vec<_> = cells.chunks(8).map(rank).collect();
    let Position::Banqi(position) = Position::parse(rules, &format!("{} r -", board.join("/")))?
    else {
        anyhow::bail!("Banqi only")
    };
    Ok(position)
}

/// The step that loses latest, or that does not lose.
fn defend(ending: &Ending, game: &Game) -> Option<Step> {
    let Position::Banqi(position) = game.position() else { return None };
    let left = game.quiet_steps_left()?;
    game.legal().into_iter().max_by_key(|step| {
        let captures = game.position().captures(*step) > 0;
        match ending.outcome(&position.after(*step, None)) {
            Some(Outcome::Win(steps)) if captures || usize::from(steps) < left => steps,
            _ => u8::MAX,
        }
    })
}

fn converts(
    engine: &mut Engine,
    ending: &Ending,
    start: banqi::Position,
    rng: &mut StdRng,
) -> anyhow::Result<bool> {
    let mut game = Game::from_position(Position::Banqi(start));
    while game.verdict().is_none() {
        let step = match game.steps().len() % 2 {
            0 => engine.choose(&game, Level::TOP, Duration::from_secs(1), rng).map(|it| it.step),
            _ => defend(ending, &game),
        };
        game.play(Played { step: step.context("no step")?, revealed: None })?;
    }
    Ok(game.status() == "red-wins")
}

pub fn run() -> anyhow::Result<()> {
    let (mut engine, mut rng) = (Engine::new(), StdRng::seed_from_u64(0));
    let set: Vec<char> =
        Piece::all().flat_map(|it| vec![it.letter(); it.kind.count().into()]).collect();
    for rules in ["taiwanese,quiet=40,repetition=draw", "classic"] {
        let (rules, mut played, mut won) = (crate::banqi(rules)?, 0, 0);
        while played < POSITIONS {
            let count = if rng.random_bool(0.75) { 4 } else { rng.random_range(2..=3) };
            let letters: Vec<char> = set.sample(&mut rng, count).copied().collect();
            let Some(ending) = Ending::solve(&scatter(rules, &letters, &mut rng)?, &|| false)
            else {
                continue;
            };
            let starts: Vec<_> =
                (0..20).map(|_| scatter(rules, &letters, &mut rng)).collect::<Result<_, _>>()?;
            let is_won = |start: &_| matches!(ending.outcome(start), Some(Outcome::Win(_)));
            for start in
                starts.into_iter().filter(is_won).take(POSITIONS_PER_SET.min(POSITIONS - played))
            {
                played += 1;
                won += usize::from(converts(&mut engine, &ending, start, &mut rng)?);
            }
        }
        println!("  {rules}: 8 at 1 s wins {won} of {played}");
    }
    Ok(())
}
