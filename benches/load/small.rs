//! What a bot for one small server needs: memory, disk, and room for the binary.

use std::cell::Cell;
use std::path::Path;
use std::time::Duration;

use qipan::rules::GameKind;

use crate::computer::play_the_computer;
use crate::database::Database;
use crate::harness::{Harness, Size};
use crate::players::Arrivals;
use crate::seed;
use crate::steps::typical_openings;

const SMALL: Size = Size { servers: 1, channels: 5, members: 50 };
/// Long enough for the bot to draw and upload its emojis.
const SETTLING: Duration = Duration::from_secs(20);
const GAMES_PER_KIND: usize = 10;
const TAPS_PER_KIND: usize = 300;
const TAP_RATE_PER_KIND: f64 = 5.0;
const FINISHED_GAMES: usize = 1000;
const FINISHED_STEPS: usize = 100;

fn file_megabytes(path: impl AsRef<Path>) -> f64 {
    path.as_ref().metadata().unwrap().len() as f64 / 1e6
}

/// Leaves out free pages, which seeding leaves behind and later games would fill.
async fn used_megabytes(database: &Database) -> f64 {
    let bytes = "SELECT (page_count - freelist_count) * page_size
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    database.number(bytes).await as f64 / 1e6
}

async fn memory(harness: &Harness) {
    tokio::time::sleep(SETTLING).await;
    println!("  idle: {:.1} MB resident", harness.megabytes("VmRSS"));

    let mut games = Vec::new();
    for kind in GameKind::ALL {
        games.push(harness.live_games(GAMES_PER_KIND, &typical_openings(kind)).await);
    }
    let solo = harness.discord.actor(harness.discord.add_member("Solo"), harness.seats[0].channel);
    let stop = Cell::new(false);
    let members = async {
        let arrivals = Arrivals::Even(TAP_RATE_PER_KIND);
        let taps = games.iter().map(|players| players.play(TAPS_PER_KIND, arrivals));
        let taps = futures_util::future::join_all(taps).await;
        stop.set(true);
        taps.iter().map(|taps| taps.failed).sum::<usize>()
    };
    let (replies, failed) =
        tokio::join!(play_the_computer(harness, solo, GameKind::Banqi, &stop), members);
    println!(
        "  {} games, and one against the computer: {:.1} MB resident, peak {:.1} MB",
        games.len() * GAMES_PER_KIND,
        harness.megabytes("VmRSS"),
        harness.megabytes("VmHWM"),
    );
    println!("  the computer replied {} times; {failed} taps failed", replies.0.len());
}

async fn disk(harness: &Harness) {
    let (template, path) = (harness.finished_template().await, harness.database.path().unwrap());
    println!("  write-ahead log: {:.2} MB", file_megabytes(format!("{}-wal", path.display())));
    println!("  database: {:.2} MB", used_megabytes(&harness.database).await);
    for kind in GameKind::ALL {
        let (rules, before) = (kind.default_rules(), used_megabytes(&harness.database).await);
        let openings = seed::openings(rules, std::iter::repeat_n(FINISHED_STEPS, 100));
        let (game, rules) = (format!("'{}'", kind.id()), format!("'{rules}'"));
        let columns =
            [("game", &*game), ("rules", &rules), ("winner_id", "host"), ("rated_order", "n")];
        let numbers = (template, harness.take_numbers(FINISHED_GAMES));
        seed::games(&harness.database, numbers, &harness.seats, &openings, &columns).await;
        let added = used_megabytes(&harness.database).await - before;
        println!("  {FINISHED_GAMES} finished games of {}: {added:.2} MB more", kind.id());
    }
    harness.skip_log();
}

pub async fn run() {
    println!("  binary: {:.1} MB", file_megabytes(env!("CARGO_BIN_EXE_qipan")));
    let harness = Harness::with_limits(Database::sqlite(), SMALL).await;
    memory(&harness).await;
    disk(&harness).await;
}
