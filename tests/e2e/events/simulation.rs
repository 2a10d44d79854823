//! A full arena under Discord's rate limits, whose process is killed. On PostgreSQL a second one
//! runs beside it.

use std::time::Duration;

use qipan::sandbox::Config;

use crate::common::arena::Arena;
use crate::e2e::server::{Server, config, eventually, public};
use crate::e2e::soak;

#[tokio::test]
async fn an_arena_of_64_survives_kill_9_with_no_game_doubled_lost_or_charged_early() {
    let config = Config { rate_limits: config().rate_limits, ..soak::config() };
    let mut server = Server::with(config, &[]).await;
    // The clock is not moved on, so what a dead process held must come free by itself.
    server.timing.use_production(&["answer_grace", "card_delay"]);
    server.timing.set("outbox_lease", Duration::from_secs(10));
    server.timing.set("round_break", Duration::from_secs(1));
    let is_shared = server.database.path().is_none();
    let _second = is_shared.then(|| server.another_bot(&[]));
    server.logs("connected as", 1 + usize::from(is_shared)).await;

    let arena = Arena::start(&server.discord, &server.cat, 64, 60).await;
    server.bot.kill();
    let mut bot = server.another_bot(&[]);
    let script = async {
        // Again while the first boards go out, and while players are paired anew.
        for (boards, starts) in [(15, 2), (45, 3)] {
            server.logs("connected as", starts + usize::from(is_shared)).await;
            eventually("more boards", async || arena.boards_posted() >= boards).await;
            bot.kill();
            bot = server.another_bot(&[]);
        }
        server.logs("connected as", 4 + usize::from(is_shared)).await;
        let twice = "SELECT COUNT(*) FROM entrants
                     WHERE (SELECT COUNT(*) FROM games WHERE member_id IN (host_id, guest_id)) >= 2";
        server.count_becomes(twice, 64).await;
        public(&server.cat.command("tournament cancel", &[]).await);
    };
    Box::pin(arena.play(&server.database, 1.0..6.0, script)).await;
    assert!(arena.audit(&server.database).await.len() >= 64);
    server.message_when(arena.card.id, |card| card.content.contains("cancelled")).await;
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}
