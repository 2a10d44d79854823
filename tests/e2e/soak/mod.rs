//! Crashes under load. `QIPAN_TEST_KILLS` sets how many.

mod audit;
mod crowd;

use std::time::Duration;

pub use audit::{audit, check_consistency, stored_games};
pub use crowd::Crowd;
use qipan::sandbox::Config;

use crate::e2e::server::{Server, TIMEOUT};

/// Under load the stand-in checks less, and so leaves more of the machine to the bot.
pub fn config() -> Config {
    Config {
        keep_transcript: true,
        check: Some(std::sync::Arc::new(|_, _, _| Ok(()))),
        deadline: TIMEOUT,
        ..Config::for_load()
    }
}

#[tokio::test]
async fn kill_9_at_random_moments_loses_and_doubles_nothing() {
    let kills = std::env::var("QIPAN_TEST_KILLS").map_or(4, |kills| kills.parse().unwrap());
    let mut server = Server::with(config(), &[]).await;
    let crowd = Crowd::start(&server.discord, &[server.guild], 6);
    crowd.wait_for_steps(0, 40).await;
    for left in (0..kills).rev() {
        crowd.wait_for_steps(0, rand::random_range(1..20)).await;
        tokio::time::sleep(Duration::from_micros(rand::random_range(0..20_000))).await;
        server.bot.kill();
        if left > 0 {
            server.restart().await;
            crowd.retry();
        }
    }
    // After the last crash, no member helps the bot to catch up.
    let channels = crowd.stop().await;
    server.restart().await;
    audit(&server.database, channels).await;
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}
