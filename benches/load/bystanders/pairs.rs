//! The bystanders: pairs in a server of their own, each with a game of Banqi in its own channel.

use std::fmt;
use std::time::Duration;

use futures_util::future::join_all;
use qipan::rules::{GameKind, Rules};
use qipan::sandbox::{Response, StandIn};
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::{PATIENCE, SHRINK};
use crate::harness::{Board, start_game};
use crate::meter::Times;
use crate::players::{choices, tap_at_random};

const PAIRS: usize = 20 / SHRINK;

pub struct Pairs {
    discord: StandIn,
    boards: Vec<Board>,
}

#[derive(Default)]
pub struct Steps {
    /// Until the first answer, of whatever kind.
    pub times: Times,
    deferred: usize,
    /// Or never answered.
    refused: usize,
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {} deferred, {} refused", self.times, self.deferred, self.refused)
    }
}

async fn play(discord: &StandIn, board: &mut Board, stop: &CancellationToken) -> Steps {
    let after = |millis| Instant::now() + Duration::from_millis(rand::random_range(millis));
    let (mut steps, mut next) = (Steps::default(), after(0..500));
    while stop.run_until_cancelled(sleep_until(next)).await.is_some() && !choices(board).is_empty()
    {
        // Uneven, so that steps meet the member's requests at every stage.
        next = after(400..600);
        let answer = tap_at_random(&discord.actor(board.mentions()[0], board.channel), board).await;
        steps.times.0.push(answer.elapsed);
        match answer.response {
            Response::Update => {}
            Response::Deferred | Response::DeferredUpdate => steps.deferred += 1,
            _ => steps.refused += 1,
        }
        if answer.response != Response::Message {
            let is_redrawn =
                |discord: &StandIn| discord.message(board.id).unwrap().rows != board.rows;
            // If it never is, the step was not played, and the board is still good.
            let _ = discord.wait_until(is_redrawn, PATIENCE).await;
        }
        *board = discord.message(board.id).unwrap();
    }
    steps
}

impl Pairs {
    pub async fn seat(discord: &StandIn) -> Self {
        let rules = Rules::parse(GameKind::Banqi, "classic,quiet=off").unwrap();
        let (guild, mut boards) = (discord.add_guild("bystanders"), Vec::new());
        for _ in 0..PAIRS {
            let channel = discord.add_channel(guild, "games");
            let [host, guest] =
                ["Host", "Guest"].map(|it| discord.actor(discord.add_member(it), channel));
            boards.push(start_game(&host, &guest, rules).await);
        }
        Self { discord: discord.clone(), boards }
    }

    pub async fn step_during<T>(&mut self, work: impl Future<Output = T>) -> (Steps, T) {
        let stop = CancellationToken::new();
        let games = join_all(self.boards.iter_mut().map(|board| play(&self.discord, board, &stop)));
        let (games, outcome) = tokio::join!(games, async {
            let _stop = stop.drop_guard_ref();
            work.await
        });
        let mut all = Steps::default();
        for steps in games {
            all.times.0.extend(steps.times.0);
            all.deferred += steps.deferred;
            all.refused += steps.refused;
        }
        (all, outcome)
    }
}
