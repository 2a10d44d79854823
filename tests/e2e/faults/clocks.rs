//! No fault of Discord's or the host's costs a player time, and no player gains by causing one.

use std::time::Duration;

use qipan::sandbox::{Effect, Fault, Message, Route, permissions};

use super::{failure, spawn_tap};
use crate::e2e::server::{Board, Server, eventually, private, public, refused, updated};

const BLITZ: &[(&str, &str)] = &[("game", "banqi"), ("clock", "1+0")];

fn shows(words: &str) -> impl Fn(&Message) -> bool {
    move |message| message.content.contains(words)
}

impl Server {
    /// A rated game in which both have stepped.
    async fn blitz(&self) -> Board {
        let board = self.taps(self.game_in(self.channel, BLITZ).await, &["a1", "b1"]).await;
        self.outbox_empties(self.channel).await;
        board
    }

    /// Moves the clock on, and waits until the scheduler has dealt with every game.
    async fn outlast_clocks(&self) {
        self.timing.advance(Duration::from_mins(10));
        let due = format!("SELECT COUNT(*) FROM games WHERE due_at <= {}", self.timing.now());
        self.count_becomes(&due, 0).await;
    }

    /// Checks that the one game's clock stands, and that it runs out once `mend` has been called.
    async fn clock_stands_until(&self, mend: impl FnOnce()) {
        self.count_becomes("SELECT COUNT(unshown_revision) FROM games", 1).await;
        self.logs("a message did not get through", 1).await;
        self.outlast_clocks().await;
        assert_eq!(self.ended_games().await, 0);
        mend();
        eventually("the clock runs out", async || {
            self.timing.advance(Duration::from_secs(30));
            self.ended_games().await == 1
        })
        .await;
        let ending = self.database.rows::<(String,)>("SELECT ending FROM games").await;
        assert_eq!(ending[0].0, "time");
    }

    async fn ended_games(&self) -> i64 {
        self.database.number("SELECT COUNT(ended_at) FROM games").await
    }
}

#[tokio::test]
async fn a_player_who_is_not_shown_their_turn_keeps_their_time() {
    let server = Server::start().await;
    let board = server.blitz().await;
    server.discord.inject(Fault::on_any(failure(503, 0)));
    spawn_tap(&server.mover(&board), &board, "c1");
    server.logs("a message did not get through", 1).await;
    server.outlast_clocks().await;
    assert_eq!(server.ended_games().await, 0);

    server.discord.clear_faults();
    server.timing.advance(Duration::from_mins(15));
    let shown = server.message_when(board.id, shows("on c1")).await;
    assert!(shown.content.contains("**1:00**") || shown.content.contains("**0:5"));
    server.let_pass(Duration::from_secs(61)).await;
    server.message_when(board.id, shows("time ran out")).await;
}

#[tokio::test]
async fn a_mover_whose_tap_gets_no_answer_keeps_their_time_on_every_surface() {
    for surface in [None, Some("private"), Some("pad")] {
        let server = Server::start().await;
        let board = server.blitz().await;
        let mover = server.mover(&board);
        let (message, action) = match surface {
            None => (board, "page.1"),
            Some(option) => (private(&mover.command("board", &[(option, "true")]).await), "unpick"),
        };
        let control = message.buttons().find(|it| it.custom_id.ends_with(":step.c1")).unwrap();
        let control = control.custom_id.replace("step.c1", action);
        server.discord.inject(Fault::on_any(failure(503, 0)));
        tokio::spawn(async move { mover.press(&message, &control).await });
        server.clock_stands_until(|| server.discord.clear_faults()).await;
    }
}

#[tokio::test]
async fn a_mover_who_is_refused_for_a_missing_permission_keeps_their_time() {
    let server = Server::start().await;
    let board = server.blitz().await;
    let grant = |granted| server.discord.set_bot_permissions(server.channel, granted);
    grant(permissions::DEFAULT & !permissions::ATTACH_FILES);
    refused(&server.mover(&board).tap(&board, "c1").await, "Attach Files");
    server.clock_stands_until(|| grant(permissions::DEFAULT)).await;
}

#[tokio::test]
async fn clocks_stand_while_discord_reports_their_server_as_unavailable() {
    let server = Server::start().await;
    server.blitz().await;
    server.discord.inject(Fault::on_any(failure(503, 0)));
    server.discord.begin_outage(server.guild);
    server.clock_stands_until(|| server.discord.clear_faults()).await;
}

#[tokio::test]
async fn a_game_whose_thread_is_deleted_goes_on_in_its_channel() {
    let server = Server::start().await;
    let thread = server.discord.add_thread(server.channel, "den");
    server.taps(server.game_in(thread, BLITZ).await, &["a1", "b1"]).await;
    server.discord.delete_channel(thread);
    server.taps(server.posted(server.channel, shows("on b1")).await, &["c1"]).await;
}

#[tokio::test]
async fn nobody_forfeits_a_tournament_game_whose_board_was_never_posted() {
    let server = Server::start().await;
    public(&server.ann.command("tournament create", BLITZ).await);
    for player in [&server.ann, &server.bob] {
        private(&player.command("tournament join", &[]).await);
    }
    server.inject(server.channel, Route::CreateMessage, failure(503, 0), u32::MAX);
    public(&server.ann.command("tournament start", &[]).await);
    server.outlast_clocks().await;
    assert_eq!(server.ended_games().await, 0);

    server.timing.advance(Duration::from_hours(3));
    server.count_becomes("SELECT COUNT(ended_at) FROM tournaments", 1).await;
    let withdrawn = "SELECT COUNT(*) FROM entrants WHERE withdrawn = 1";
    assert_eq!(server.database.number(withdrawn).await, 0);
    refused(&server.ann.command("games", &[]).await, "no result");
}

#[tokio::test]
async fn a_turn_that_is_seen_in_private_is_charged() {
    let server = Server::start().await;
    let board = server.blitz().await;
    let [mover, opponent] = [server.mover(&board), server.opponent(&board)];
    let view = private(&mover.command("board", &[("private", "true")]).await);
    private(&opponent.command("board", &[("pad", "true")]).await);
    server.inject(server.channel, Route::EditMessage, failure(403, 50001), u32::MAX);
    updated(&mover.tap(&view, "c1").await);
    server.let_pass(Duration::from_secs(61)).await;
    server.count_becomes("SELECT COUNT(*) FROM games WHERE ending = 'time'", 1).await;
}

#[tokio::test]
async fn a_board_that_a_player_hides_comes_back_and_their_clock_runs() {
    let server = Server::start().await;
    let board = server.blitz().await;
    let [mover, hider] = [server.mover(&board), server.opponent(&board)];
    let den = server.discord.add_thread(server.channel, "den");
    public(&server.in_channel(&hider, den).command("board", &[("table", "1")]).await);
    server.message_is_deleted(board.id).await;
    server.discord.delete_channel(den);
    // A step that overtook the board's return would have a second board posted, and then deleted.
    let at_home = format!("SELECT COUNT(*) FROM games WHERE channel_id = {}", server.channel);
    server.count_becomes(&at_home, 1).await;
    server.outbox_empties(server.channel).await;

    mover.command("move", &[("move", "c1"), ("table", "1")]).await;
    let back = server.posted(server.channel, shows("on c1")).await;
    server.let_pass(Duration::from_secs(61)).await;
    let lost = server.message_when(back.id, shows("time ran out")).await;
    assert_eq!(lost.mentions()[0], mover.member);
}

#[tokio::test]
async fn games_go_on_when_the_hosts_clock_is_set_back() {
    const HOUR: i64 = 3_600_000;
    let mut server = Server::start().await;
    server.count_becomes("SELECT COUNT(DISTINCT shard) FROM uptime", 1).await;
    for restarts in [false, true] {
        server.timing.set_clock(server.timing.now() - HOUR);
        if restarts {
            server.restart().await;
        }
        let channel = server.discord.add_channel(server.guild, "later");
        let board = server.game_in(channel, BLITZ).await;
        let deadline = board.content.split("<t:").nth(1).unwrap().split(':').next().unwrap();
        let left = deadline.parse::<i64>().unwrap() * 1000 - server.timing.now();
        assert!(left.abs() < HOUR / 2, "members read the deadline by the host's clock: {left}");

        // Only real time passes here, so the game gets a clock that is nearly spent.
        server.outbox_empties(channel).await;
        let spend = "UPDATE games SET host_time = 50, guest_time = 50, due_at = clock_at";
        server.database.execute(&format!("{spend} WHERE channel_id = {channel}")).await;
        server.message_when(board.id, shows("never moved")).await;
    }
}

#[tokio::test]
async fn a_tap_that_crosses_an_offer_or_a_repost_is_played() {
    let server = Server::start().await;
    let board = server.blitz().await;
    let [mover, opponent] = [server.mover(&board), server.opponent(&board)];
    let menu = private(&opponent.tap(&board, "More").await);
    updated(&opponent.tap(&menu, "Offer draw").await);
    server.message_when(board.id, shows("offers a draw")).await;
    let board = updated(&mover.tap(&board, "c1").await);

    server.inject(server.channel, Route::DeleteMessage, Effect::Hold, 1);
    let reposted = public(&mover.command("board", &[]).await);
    server.request_is_held().await;
    let played = public(&opponent.tap(&board, "d1").await);
    server.discord.release();
    for old in [board, reposted] {
        server.message_is_deleted(old.id).await;
    }
    assert_eq!(server.messages_with_controls(server.channel), [played.id]);
    assert_eq!(server.stored_steps(server.channel).await, 4);
}
