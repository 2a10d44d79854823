//! An outside engine that speaks MGTP.

use std::time::Duration;

use anyhow::{Context, bail};
use rand::rngs::StdRng;

use super::mgtp::{COMMANDS, MOVES_AHEAD, read_step, write_letter, write_square};
use crate::engine::arena::Player;
use crate::engine::process::Process;
use crate::rules::{Game, Played, Repetition, Rules, Side, Step};

pub struct MgtpClient {
    process: Process,
    time: Duration,
    /// How many of this game's steps the engine has been sent.
    steps_sent: usize,
}

impl MgtpClient {
    pub fn start(command: &str, time: Duration) -> anyhow::Result<Self> {
        Ok(Self { process: Process::start(command, time)?, time, steps_sent: 0 })
    }

    /// The reply's text, or none if the engine refused.
    fn try_request(&mut self, request: &str) -> anyhow::Result<Option<String>> {
        let id = COMMANDS.iter().position(|name| request.split(' ').next() == Some(name));
        self.process.ask(&format!("{} {request}", id.context("not an MGTP command")?), |line| {
            let text = line.split_once(' ').map_or("", |(_, text)| text);
            line.starts_with(['=', '?']).then(|| line.starts_with('=').then(|| text.to_owned()))
        })
    }

    fn request(&mut self, request: &str) -> anyhow::Result<String> {
        self.try_request(request)?
            .with_context(|| format!("{} refused `{request}`", self.process.name))
    }
}

impl Player for MgtpClient {
    fn begin(&mut self, rules: Rules) -> anyhow::Result<()> {
        self.steps_sent = 0;
        self.request("reset_board")?;
        if rules.draws().repetition == Repetition::Draw {
            self.try_request("num_repetition 3")?;
        }
        let quiet = rules.draws().quiet.map_or(u16::MAX, u16::from);
        self.try_request(&format!("num_moves_to_draw {quiet}"))?;
        self.try_request("ready").map(drop)
    }

    fn step(&mut self, game: &Game, _: &mut StdRng) -> anyhow::Result<Step> {
        for Played { step, revealed } in &game.steps()[self.steps_sent..] {
            self.request(&match (*step, revealed.and_then(write_letter)) {
                (Step::Flip(square), Some(letter)) => {
                    format!("flip {} {letter}", write_square(square))
                }
                (Step::Move { from, to }, None) => {
                    format!("move {} {}", write_square(from), write_square(to))
                }
                _ => bail!("MGTP has no way to say {step}"),
            })?;
        }
        self.steps_sent = game.steps().len();
        // MGTP has clocks but no time for a move, so the clocks are set to imply one.
        let clock = (self.time * MOVES_AHEAD).as_millis();
        for colour in ["red", "black"] {
            self.try_request(&format!("time_left {colour} {clock}"))?;
        }
        let reply = self.request(match game.side_of(game.to_move()) {
            None => "genmove unknown",
            Some(Side::Red) => "genmove red",
            Some(_) => "genmove black",
        })?;
        let step = reply.split_once(' ').and_then(|(from, to)| read_step(from, to.trim()));
        step.with_context(|| format!("{} answered `{reply}`, which is no step", self.process.name))
    }
}
