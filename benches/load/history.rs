//! Commands, steps and start-up with 10,000 finished games in a server, and with 1,000,000.

use std::time::Instant;

use qipan::rules::GameKind;
use rand::seq::IndexedRandom;

use crate::harness::{Harness, ONE_SERVER};
use crate::meter::Times;
use crate::players::Players;
use crate::seed;
use crate::steps::typical_openings;

const SAMPLES: usize = 500;
const STARTS: usize = 15;

async fn with_history(finished: usize) -> (Harness, Players) {
    let (harness, openings) =
        (Harness::on_sqlite(ONE_SERVER).await, typical_openings(GameKind::Banqi));
    let template = harness.finished_template().await;

    // One a minute, up to two days ago.
    let numbers = harness.take_numbers(finished);
    let ended = format!("template.ended_at - ({} - n) * 60000 - 172800000", numbers.end);
    let results = [("ended_at", &*ended), ("winner_id", "host"), ("rated_order", "n")];
    seed::games(&harness.database, (template, numbers), &harness.seats, &openings, &results).await;
    harness.seed_ratings().await;
    let players = harness.live_games(1000, &openings).await;
    (harness, players)
}

fn report(name: &str, [few, many]: &[Times; 2]) {
    let (few, many) = (few.median(), many.median());
    println!("  {name:26} {few:6.2} ms {many:9.2} ms   RATIO {:.2}", many / few);
}

pub async fn run() {
    let mut harnesses = [with_history(10_000).await, with_history(1_000_000).await];
    println!("  median with finished games:   10,000    1,000,000");
    let (banqi, year) = (("game", "banqi"), ("period", "year"));
    for (name, command, options) in [
        ("/leaderboard", "leaderboard", &[banqi][..]),
        ("/leaderboard period:year", "leaderboard", &[banqi, year]),
        ("/profile", "profile", &[]),
        ("/games", "games", &[]),
        ("a step", "", &[]),
    ] {
        let mut times = <[Times; 2]>::default();
        for _ in 0..SAMPLES {
            for ((harness, players), times) in harnesses.iter().zip(&mut times) {
                let seat = harness.seats.choose(&mut rand::rng()).unwrap();
                let answer = match command {
                    "" => players.tap().await,
                    _ => {
                        harness
                            .discord
                            .actor(seat.host, seat.channel)
                            .command(command, options)
                            .await
                    }
                };
                assert!(["<@", "Member"].iter().any(|it| answer.text().contains(it)), "{answer:?}");
                times.0.push(answer.elapsed);
            }
        }
        report(name, &times);
    }

    let mut times = <[Times; 2]>::default();
    for _ in 0..STARTS {
        for ((harness, _), times) in harnesses.iter_mut().zip(&mut times) {
            harness.bots[0].terminate().await;
            let start = Instant::now();
            harness.start_bots(1).await;
            times.0.push(start.elapsed());
        }
    }
    report("start-up, until connected", &times);
}
