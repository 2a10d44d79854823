//! A match's results, kept as records so that it can be played over several runs.

use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail};

use crate::cli::terminal;
use crate::engine::arena::{Tally, winner};
use crate::rules::record::{Record, records, result_token};
use crate::rules::{Game, Rules};

pub struct MatchResults {
    pub tally: Tally,
    seeds: HashSet<u64>,
    names: [String; 2],
    time_control: String,
    file: Option<File>,
}

impl MatchResults {
    pub fn open(
        path: Option<&Path>,
        rules: Rules,
        names: [String; 2],
        time: Duration,
    ) -> anyhow::Result<Self> {
        let time_control = format!("{} ms a move", time.as_millis());
        let mut results = Self {
            tally: Tally::default(),
            seeds: HashSet::new(),
            names,
            time_control,
            file: None,
        };
        let Some(path) = path else { return Ok(results) };
        let file = File::options().append(true).create(true).open(path);
        results.file = Some(file.with_context(|| format!("cannot write {}", path.display()))?);
        let known: Vec<Record> = records(&terminal::read_input(path)?).collect();
        for (pair, number) in known.chunks(2).zip((1..).step_by(2)) {
            let Some((seed, games)) = results.read_pair(pair, rules) else {
                bail!(
                    "record {number} of {} does not begin a pair of this match: the players, the rules and the time must be the same",
                    path.display()
                );
            };
            results.count(seed, &games);
        }
        Ok(results)
    }

    fn read_pair(&self, pair: &[Record], rules: Rules) -> Option<(u64, [Game; 2])> {
        let seed = pair.first()?.tag("Round")?.parse().ok()?;
        let read = |half: usize| {
            let record = pair.get(half)?;
            let fits =
                self.tags(seed, half).iter().all(|(name, value)| record.tag(name) == Some(value));
            record.replay().ok().filter(|game| fits && game.rules() == rules)
        };
        Some((seed, [read(0)?, read(1)?]))
    }

    fn tags(&self, seed: u64, half: usize) -> [(&'static str, String); 4] {
        [
            ("Round", seed.to_string()),
            ("First", self.names[half].clone()),
            ("Second", self.names[1 - half].clone()),
            ("TimeControl", self.time_control.clone()),
        ]
    }

    /// A deal that occurs twice, as in files joined by mistake, counts once.
    fn count(&mut self, seed: u64, games: &[Game; 2]) {
        if self.seeds.insert(seed) {
            self.tally.add(games.each_ref().map(winner));
        }
    }

    pub fn unplayed_seed(&self, mut seed: u64) -> u64 {
        while self.seeds.contains(&seed) {
            seed += 1;
        }
        seed
    }

    pub fn add(&mut self, seed: u64, games: &[Game; 2]) -> anyhow::Result<()> {
        self.count(seed, games);
        let write = |half: usize| {
            let mut record = Record::of(&games[half]);
            for (name, value) in self.tags(seed, half) {
                record.set_tag(name, value);
            }
            record.set_tag("Result", result_token(winner(&games[half])));
            record
        };
        // One write, so that an interrupted run leaves no half of a pair.
        let text = format!("{}\n{}\n", write(0), write(1));
        let written = self.file.as_mut().map_or(Ok(()), |file| file.write_all(text.as_bytes()));
        written.context("cannot write the records")
    }
}
