//! Another `qipan` binary as a player, in any game and under any rules that it knows.

use std::time::Duration;

use anyhow::{Context, bail};
use rand::rngs::StdRng;
use serde_json::Value;

use super::arena::{Client, Player};
use super::process::Process;
use crate::rules::record::Record;
use crate::rules::{Game, Step};

pub const CLIENT: Client = Client { name: "qipan", start };

/// Runs `qipan analyse` for each step, because every release has that command.
struct OtherBuild {
    command: String,
    time: Duration,
}

/// The words after the binary's path are further options of `analyse`.
fn start(command: &str, time: Duration) -> anyhow::Result<Box<dyn Player>> {
    let mut words = command.split_whitespace();
    let binary = words.next().context("another qipan needs its path after the colon")?;
    let (millis, options) = (time.as_millis(), words.collect::<Vec<_>>().join(" "));
    let command = format!("{binary} analyse - --json --millis {millis} {options}");
    Ok(Box::new(OtherBuild { command, time }))
}

impl Player for OtherBuild {
    fn step(&mut self, game: &Game, _: &mut StdRng) -> anyhow::Result<Step> {
        let process = Process::start(&self.command, self.time)?;
        let (name, record) = (process.name.clone(), Record::of(game).to_string());
        let answer: Value = process.ask_once(&record, |line| serde_json::from_str(line).ok())?;
        match (answer["best"].as_str(), answer["error"].as_str()) {
            (Some(step), _) => Ok(step.parse()?),
            (_, Some(error)) => bail!("{name} cannot play this game: {error}"),
            _ => bail!("{name} chose no step"),
        }
    }
}
