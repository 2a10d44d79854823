//! An outside engine that speaks Banqi's dialect of UCI: ranks 0 to 3, letters `GAERHCS`, and
//! a flip written as a move to the same square.

use std::fmt::Write;
use std::time::Duration;

use anyhow::Context;
use rand::rngs::StdRng;

use crate::engine::arena::Player;
use crate::engine::process::Process;
use crate::rules::{Game, Position, Rules, Square, Step};

pub struct UciClient {
    process: Process,
    time: Duration,
}

impl UciClient {
    pub fn start(command: &str, time: Duration) -> anyhow::Result<Self> {
        let mut process = Process::start(command, time)?;
        process.ask("uci", |line| (line == "uciok").then_some(()))?;
        Ok(Self { process, time })
    }
}

impl Player for UciClient {
    fn begin(&mut self, _: Rules) -> anyhow::Result<()> {
        self.process.ask("ucinewgame\nisready", |line| (line == "readyok").then_some(()))
    }

    fn step(&mut self, game: &Game, _: &mut StdRng) -> anyhow::Result<Step> {
        let request = format!("{}\ngo movetime {}", position_command(game)?, self.time.as_millis());
        let reply =
            self.process.ask(&request, |line| line.strip_prefix("bestmove").map(str::to_owned))?;
        let step = reply.split_whitespace().next().and_then(read_step);
        step.with_context(|| {
            format!("{} answered `bestmove{reply}`, which is no step", self.process.name)
        })
    }
}

/// The position after the last capture or flip and the moves since, so that the engine knows
/// of repetitions and of the quiet count.
fn position_command(game: &Game) -> anyhow::Result<String> {
    let (settled, quiet) = game.steps().split_at(game.steps().len() - game.quiet_steps());
    let position = game.position_after(settled.len());
    let mut command = format!("position fen {} 0 {}", fen(&position), settled.len() / 2 + 1);
    if !quiet.is_empty() {
        command.push_str(" moves");
    }
    for played in quiet {
        if let Step::Move { from, to } = played.step {
            write!(
                command,
                " {}{}{}{}",
                from.file_letter(),
                from.rank(),
                to.file_letter(),
                to.rank()
            )?;
        }
    }
    Ok(command)
}

fn fen(position: &Position) -> String {
    let text = position
        .to_string()
        .replace('K', "G")
        .replace('k', "g")
        .replace('P', "S")
        .replace('p', "s");
    let Some((board_and_side, pool)) = text.rsplit_once(' ').filter(|(_, pool)| *pool != "-")
    else {
        return text;
    };
    let counted =
        pool.as_bytes().chunk_by(u8::eq).map(|run| format!("{}{}", char::from(run[0]), run.len()));
    format!("{board_and_side} {}", counted.collect::<Vec<_>>().concat())
}

fn read_step(text: &str) -> Option<Step> {
    let square = |file: u8, rank: u8| {
        ((b'a'..=b'h').contains(&file) && (b'0'..=b'3').contains(&rank))
            .then(|| Square::new(file - b'a', rank - b'0'))
    };
    let &[from_file, from_rank, to_file, to_rank] = text.as_bytes() else { return None };
    let (from, to) = (square(from_file, from_rank)?, square(to_file, to_rank)?);
    Some(if from == to { Step::Flip(from) } else { Step::Move { from, to } })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::record::records;

    #[test]
    fn the_engine_is_told_the_moves_since_the_last_capture() {
        let record = r#"[Game "banqi"] [Position "Kpa5/8/8/1P4XX b pp"] c4-c3 b1-b2"#;
        let game = records(record).next().unwrap().replay().unwrap();
        let told = "position fen Gsa5/8/8/1S4XX b s2 0 1 moves c3c2 b0b1";
        assert_eq!(position_command(&game).unwrap(), told);
    }

    #[test]
    fn steps_are_read_with_ranks_from_zero() {
        assert_eq!(read_step("b1b1"), "b2".parse().ok());
        assert_eq!(read_step("h3h0"), "h4-h1".parse().ok());
        assert_eq!([read_step("(none)"), read_step("a4a3"), read_step("é00")], [None; 3]);
    }
}
