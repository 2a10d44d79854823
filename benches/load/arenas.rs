//! How long an arena's players wait between games, under Discord's rate limits.

use std::cell::RefCell;
use std::ops::Range;
use std::time::Duration;

use tokio::time::sleep;

use crate::arena::Arena;
use crate::database::Database;
use crate::harness::{Harness, ONE_CHANNEL};
use crate::meter::Times;

const MINUTES: u32 = 20;

/// On PostgreSQL it has two processes. One is killed as the first boards go out, and again later.
async fn measure(players: usize, seconds: Range<f64>) {
    let mut harness = Harness::with_limits(Database::new().await, ONE_CHANNEL).await;
    let bot = RefCell::new(harness.bots.remove(0));
    let _second = harness.database.path().is_none().then(|| harness.spawn_bot(0, 1));
    let organiser = harness.discord.actor(harness.seats[0].host, harness.seats[0].channel);
    let arena = Arena::start(&harness.discord, &organiser, players, MINUTES).await;
    let script = async {
        for pause in [3, 300] {
            sleep(Duration::from_secs(pause)).await;
            bot.borrow_mut().kill();
            bot.replace(harness.spawn_bot(0, 1));
        }
        while harness.database.number("SELECT COUNT(ended_at) FROM tournaments").await == 0 {
            sleep(Duration::from_secs(1)).await;
        }
    };
    Box::pin(arena.play(&harness.database, seconds.clone(), script)).await;
    let waits = Times(arena.audit(&harness.database).await);
    let [median, ninth_tenth, most] = [50, 90, 100].map(|it| waits.percentile(it) / 1000.0);
    println!(
        "{players} players, games of {seconds:?} s: {} games, {} requests rate limited",
        arena.boards_posted(),
        harness.discord.rate_limited()
    );
    println!("  WAIT median {median:.1} s, 90th percentile {ninth_tenth:.1} s, most {most:.1} s");
}

/// They mostly wait, so they run side by side, each with a bot of its own.
pub async fn run() {
    let cases = [16, 64].into_iter().flat_map(|it| [(it, 30.0..90.0), (it, 120.0..360.0)]);
    futures_util::future::join_all(cases.map(|(players, seconds)| measure(players, seconds))).await;
}
