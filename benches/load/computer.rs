//! Members' games beside 200 games against the computer's top level.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use qipan::rules::GameKind;
use qipan::sandbox::{Actor, BOT};

use crate::harness::{Board, Harness, LARGE, posted};
use crate::meter::Times;
use crate::players::{Arrivals, choices, tap_at_random};
use crate::steps::typical_openings;

const COMPUTER_GAMES: usize = 200;
const MEMBER_TAPS: usize = 3000;
const MEMBER_RATE: f64 = 100.0;

/// The board once it no longer waits for the computer.
async fn after_reply(harness: &Harness, mut board: Board) -> Board {
    let start = Instant::now();
    while board.mentions().first() == Some(&BOT) && board.button("Export").is_none() {
        assert!(start.elapsed() < Duration::from_mins(1), "the computer never replied");
        tokio::time::sleep(Duration::from_millis(20)).await;
        board = harness.discord.message(board.id).unwrap();
    }
    board
}

/// Takes up to three seconds over each tap. Returns how long each reply took to show.
pub async fn play_the_computer(
    harness: &Harness,
    member: Actor,
    kind: GameKind,
    stop: &Cell<bool>,
) -> Times {
    let mut replies = Times::default();
    tokio::time::sleep(Duration::from_millis(rand::random_range(0..3000))).await;
    while !stop.get() {
        let answer = member.command("play", &[("game", kind.id()), ("level", "8")]).await;
        let mut board = after_reply(harness, posted(&answer)).await;
        while !stop.get() && !choices(&board).is_empty() {
            tokio::time::sleep(Duration::from_millis(rand::random_range(0..3000))).await;
            let start = Instant::now();
            let shown = posted(&tap_at_random(&member, &board).await);
            board = after_reply(harness, shown.clone()).await;
            replies.0.extend((board != shown).then(|| start.elapsed()));
        }
    }
    replies
}

pub async fn run() {
    let harness = Harness::on_sqlite(LARGE).await;
    let members = harness.live_games(1000, &typical_openings(GameKind::Banqi)).await;
    let mut answers = Vec::new();
    for games in [0, 1, COMPUTER_GAMES] {
        let stop = Cell::new(false);
        let solos = harness.seats.iter().zip(GameKind::ALL.into_iter().cycle()).take(games);
        let solos = solos.map(|(seat, kind)| {
            let member = harness.discord.actor(harness.discord.add_member("Solo"), seat.channel);
            play_the_computer(&harness, member, kind, &stop)
        });
        let (replies, taps) = tokio::join!(join_all(solos), async {
            tokio::time::sleep(Duration::from_secs(3)).await;
            let taps = members.play(MEMBER_TAPS, Arrivals::Random(MEMBER_RATE)).await;
            stop.set(true);
            taps
        });
        println!("with {games} computer games; peak {:.1} MB", harness.megabytes("VmHWM"));
        println!("  members' answers    {}; {} failed", taps.answers, taps.failed);
        if games > 0 {
            let replies = Times(replies.into_iter().flat_map(|times| times.0).collect());
            println!("  computer's replies  {replies}");
        }
        answers.push(taps.answers);
    }
    let ratio = |percent| answers[2].percentile(percent) / answers[0].percentile(percent);
    println!("RATIO of members' answers: median {:.2}, p99 {:.2}", ratio(50), ratio(99));
}
