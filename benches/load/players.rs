//! Members who tap at random, in each of their games in turn.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use qipan::rules::Rules;
use qipan::sandbox::{Actor, Answer, Message, Response, StandIn};
use rand::seq::IndexedRandom;

use crate::harness::{Board, start_game};
use crate::meter::Times;

/// Concurrent taps when measuring the highest rate.
const MAX_IN_FLIGHT: usize = 64;

pub struct Players {
    discord: StandIn,
    rules: Rules,
    boards: RefCell<VecDeque<Board>>,
}

#[derive(Default)]
pub struct Taps {
    pub answers: Times,
    /// Those that were not answered directly with the new board.
    pub failed: usize,
    pub seconds: f64,
}

impl Taps {
    pub fn played(&self) -> f64 {
        (self.answers.0.len() - self.failed) as f64
    }

    pub fn rate(&self) -> f64 {
        self.played() / self.seconds
    }

    pub fn add(&mut self, more: Self) {
        self.answers.0.extend(more.answers.0);
        self.failed += more.failed;
        self.seconds += more.seconds;
    }
}

/// The controls that play a step or pick a piece: an id, and for a menu the option's value.
pub fn choices(board: &Message) -> Vec<(&str, Option<&str>)> {
    let buttons =
        board.buttons().filter(|button| !button.disabled).map(|button| (&*button.custom_id, None));
    let buttons = buttons.filter(|(id, _)| id.contains(":step.") || id.contains(":pick."));
    let options = board.options().map(|(menu, option)| (&*menu.custom_id, Some(&*option.value)));
    buttons.chain(options).collect()
}

pub async fn tap_at_random(member: &Actor, board: &Message) -> Answer {
    let choice = *choices(board).choose(&mut rand::rng()).unwrap();
    match choice {
        (id, Some(value)) => member.select(board, id, value).await,
        (id, None) => member.press(board, id).await,
    }
}

/// When taps come. The rates are taps a second, and are kept up however slow the answers are.
#[derive(Clone, Copy)]
pub enum Arrivals {
    Saturating,
    Even(f64),
    /// Independently of each other, and so in bursts.
    Random(f64),
}

impl Arrivals {
    fn gap(self) -> Duration {
        Duration::from_secs_f64(match self {
            Self::Saturating => 0.0,
            Self::Even(rate) => 1.0 / rate,
            Self::Random(rate) => -(1.0 - rand::random::<f64>()).ln() / rate,
        })
    }
}

pub async fn drive(count: usize, arrivals: Arrivals, tap: impl AsyncFn() -> Answer) -> Taps {
    let start = Instant::now();
    let moments = stream::iter(0..count).scan(start, |moment, _| {
        *moment += arrivals.gap();
        let moment = *moment;
        async move {
            if moment > Instant::now() {
                tokio::time::sleep_until(moment.into()).await;
            }
            Some(())
        }
    });
    let at_once = if matches!(arrivals, Arrivals::Saturating) { MAX_IN_FLIGHT } else { count };
    let answers = moments.map(|()| tap()).buffer_unordered(at_once);
    let taps = answers.fold(Taps::default(), async |mut taps, answer| {
        taps.answers.0.push(answer.elapsed);
        taps.failed += usize::from(answer.response != Response::Update);
        taps
    });
    let taps = taps.await;
    Taps { seconds: start.elapsed().as_secs_f64(), ..taps }
}

impl Players {
    pub fn new(discord: &StandIn, rules: Rules, boards: VecDeque<Board>) -> Self {
        Self { discord: discord.clone(), rules, boards: RefCell::new(boards) }
    }

    pub fn sample(&self, count: usize) -> Vec<Board> {
        self.boards.borrow().iter().rev().take(count).cloned().collect()
    }

    /// Taps at the game that has waited longest. One that ends makes way for a new one.
    pub async fn tap(&self) -> Answer {
        let waiting = self.boards.borrow_mut().pop_front().expect("the bot keeps up");
        let player = |index: usize| self.discord.actor(waiting.mentions()[index], waiting.channel);
        let answer = tap_at_random(&player(0), &waiting).await;
        let mut board = self.discord.message(waiting.id).unwrap();
        if choices(&board).is_empty() {
            board = start_game(&player(0), &player(1), self.rules).await;
        }
        self.boards.borrow_mut().push_back(board);
        answer
    }

    pub async fn play(&self, count: usize, arrivals: Arrivals) -> Taps {
        drive(count, arrivals, async || self.tap().await).await
    }
}
