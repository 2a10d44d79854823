//! The list of allowed channels, and what is kept about channels that are deleted.

use qipan::sandbox::{Actor, Id, Route};

use super::{BANQI, failure};
use crate::e2e::server::{Board, Server, TIMEOUT, private, public, refused, updated};

const PLACES: &str = "SELECT channel_id FROM channels UNION SELECT channel_id FROM variants";

impl Server {
    async fn allow(&self, channel: Id) {
        let options = [("add", &*channel.to_string())];
        private(&self.cat.with_all_commands().command("admin channels", &options).await);
    }

    async fn customise(&self, place: Id) {
        let manager = self.in_channel(&self.cat, place).with_all_commands();
        manager.command("channel", &[("clock", "5+3")]).await;
        public(&manager.command("variant set", &[("game", "banqi"), ("rules", "chain")]).await);
    }

    async fn places_become(&self, wanted: &[Id]) {
        self.count_becomes(&format!("SELECT COUNT(*) FROM ({PLACES}) AS p"), wanted.len() as i64)
            .await;
        let places = self.database.rows::<(i64,)>(&format!("{PLACES} ORDER BY 1")).await;
        assert_eq!(places.iter().map(|place| place.0 as Id).collect::<Vec<_>>(), wanted);
    }

    /// Cat organises a round robin of Ann, Bob and a third, in which two are playing.
    async fn running_tournament(&self, channel: Id) -> Board {
        let cat = self.in_channel(&self.cat, channel);
        let options = [("game", "banqi"), ("format", "round-robin")];
        let lobby = public(&cat.command("tournament create", &options).await);
        for member in [self.ann.member, self.bob.member, self.discord.add_member("Dan")] {
            updated(&self.discord.actor(member, channel).tap(&lobby, "Enter").await);
        }
        updated(&cat.tap(&lobby, "Start").await);
        let board = self.posted(channel, |board| board.pinged.len() == 2).await;
        self.outbox_empties(channel).await;
        board
    }
}

async fn tournament(actor: &Actor, command: &str) -> String {
    let answer = actor.command(&format!("tournament {command}"), &[]).await;
    if command == "leave" { private(&answer) } else { public(&answer) }.content.clone()
}

#[tokio::test]
async fn a_deleted_channel_or_thread_is_forgotten() {
    let mut server = Server::start().await;
    let only = server.discord.add_channel(server.guild, "only");
    let thread = server.discord.add_thread(only, "side");
    // So that the list which it gets at its start has both.
    server.restart().await;
    server.allow(only).await;
    for place in [only, thread] {
        server.customise(place).await;
    }
    server.inject(only, Route::Read, failure(503, 0), u32::MAX);
    server.discord.announce_unavailable(server.guild);
    server.discord.delete_channel(thread);
    server.places_become(&[only]).await;
    refused(&server.ann.command("play", BANQI).await, "only in");

    server.discord.delete_channel(only);
    server.places_become(&[]).await;
    public(&server.ann.command("play", BANQI).await);
}

#[tokio::test]
async fn what_was_deleted_while_the_bot_was_down_is_forgotten_but_not_an_archived_thread() {
    let mut server = Server::start().await;
    let [active, archived, thread] =
        ["a", "b", "c"].map(|name| server.discord.add_thread(server.channel, name));
    let [channel, only] = ["d", "e"].map(|name| server.discord.add_channel(server.guild, name));
    for place in [server.channel, active, archived, thread, channel] {
        server.customise(place).await;
    }
    server.allow(only).await;
    server.bot.kill();
    server.discord.archive_thread(archived, false);
    for place in [thread, channel, only] {
        server.discord.delete_channel(place);
    }
    server.inject(only, Route::Read, failure(503, 0), u32::MAX);
    server.restart().await;
    server.places_become(&[server.channel, active, archived]).await;
    let was_asked = |_: &_| !server.requests(archived, Route::Read).is_empty();
    server.discord.wait_until(was_asked, TIMEOUT).await.unwrap();
    public(&server.ann.command("play", BANQI).await);
    assert!([server.channel, active].iter().all(|it| server.requests(*it, Route::Read).is_empty()));
}

#[tokio::test]
async fn a_tournament_goes_on_in_a_channel_that_is_taken_off_the_list() {
    let server = Server::start().await;
    let board = server.running_tournament(server.channel).await;
    let mover = server.mover(&board);
    server.allow(server.discord.add_channel(server.guild, "only")).await;

    assert!(tournament(&server.ann, "standings").await.contains("Round 1 of 3"));
    private(&mover.command("games", &[]).await);
    server.taps(public(&mover.command("board", &[]).await), &["a1"]).await;
    refused(&server.cat.command("board", &[]).await, "only in");
    assert!(tournament(&server.ann, "leave").await.contains("withdrawn"));
    assert!(tournament(&server.cat, "cancel").await.contains("cancelled"));
    refused(&server.cat.command("tournament create", BANQI).await, "only in");
}

#[tokio::test]
async fn a_tournament_outlives_its_channel_and_its_organiser_moves_it() {
    let server = Server::start().await;
    let doomed = server.discord.add_channel(server.guild, "doomed");
    let board = server.running_tournament(server.discord.add_thread(doomed, "cup")).await;
    // A later tournament here must not hide the one that moves in.
    public(&server.bob.command("tournament create", BANQI).await);
    tournament(&server.bob, "cancel").await;
    server.discord.delete_channel(doomed);
    server.count_becomes("SELECT COUNT(*) FROM tournaments WHERE channel_id = 0", 1).await;

    let seen = tournament(&server.ann, "standings").await;
    assert!(seen.contains("Round 1 of 3") && seen.contains("moves it"), "{seen}");
    refused(&server.ann.command("tournament cancel", &[]).await, "manages the server");
    let mover = server.in_channel(&server.mover(&board), server.channel);
    let board = public(&mover.command("board", &[("table", "1")]).await);
    server.taps(board, &["a1", "b1"]).await;

    assert!(tournament(&server.cat, "standings").await.contains("goes on here"));
    public(&mover.command("resign", &[]).await);
    server
        .posted(server.channel, |it| it.content.contains("round 2") && it.pinged.len() == 2)
        .await;
    assert!(tournament(&server.ann, "leave").await.contains("withdrawn"));
    assert!(tournament(&server.cat, "cancel").await.contains("cancelled"));
}

#[tokio::test]
async fn a_round_that_began_without_a_channel_is_posted_where_its_tournament_moves() {
    let server = Server::start().await;
    let doomed = server.discord.add_channel(server.guild, "doomed");
    let board = server.running_tournament(doomed).await;
    server.discord.delete_channel(doomed);
    server.count_becomes("SELECT COUNT(*) FROM tournaments WHERE channel_id = 0", 1).await;
    let mover = server.in_channel(&server.mover(&board), server.channel);
    mover.command("resign", &[("table", "1")]).await;
    server.count_becomes("SELECT COUNT(*) FROM games WHERE channel_id = 0", 1).await;

    tournament(&server.cat, "standings").await;
    let board = server.posted(server.channel, |it| it.pinged.len() == 2).await;
    assert!(server.taps(board, &["a1"]).await.content.contains("round 2"));
}

#[tokio::test]
async fn a_stranded_tournament_is_reached_from_a_channel_that_has_its_own() {
    let mut server = Server::start().await;
    let doomed = server.discord.add_channel(server.guild, "doomed");
    server.running_tournament(doomed).await;
    let eve = server.discord.actor(server.discord.add_member("Eve"), server.channel);
    public(&eve.command("tournament create", BANQI).await);
    server.bot.kill();
    server.discord.delete_channel(doomed);
    server.restart().await;
    server.count_becomes("SELECT COUNT(*) FROM tournaments WHERE channel_id = 0", 1).await;

    assert!(tournament(&server.cat, "standings").await.contains("moves it"));
    assert!(tournament(&server.ann, "leave").await.contains("withdrawn"));
    assert!(tournament(&server.cat, "cancel").await.contains("cancelled"));
    assert!(tournament(&eve, "standings").await.contains("Nobody has entered"));
}
