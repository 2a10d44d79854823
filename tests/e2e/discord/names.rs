//! Lists show members by name, since a client cannot show a mention that it has not cached.

use qipan::sandbox::{Actor, Effect, Fault, Route};

use super::BANQI;
use crate::e2e::server::{Server, private, public};

impl Server {
    async fn beats(&self, winner: &Actor, loser: &Actor) {
        let table = public(&winner.command("play", BANQI).await);
        let board = public(&loser.tap(&table, "Join").await);
        self.taps(board, &["a1", "b1", "c1", "d1"]).await;
        public(&loser.command("resign", &[]).await);
    }

    fn look_ups(&self) -> usize {
        self.discord.requests().iter().filter(|it| it.template == "/users/{user_id}").count()
    }

    fn newcomer(&self, name: &str) -> Actor {
        self.discord.actor(self.discord.add_member(name), self.channel)
    }
}

#[tokio::test]
async fn every_list_names_its_members_as_plain_text_after_a_restart() {
    let mut server = Server::start().await;
    let odd = server.newcomer("**@everyone** <@1>");
    server.beats(&server.ann, &odd).await;
    let table = public(&server.ann.command("play", BANQI).await);
    public(&odd.tap(&table, "Join").await);
    let lobby = public(&server.ann.command("tournament create", BANQI).await);
    odd.tap(&lobby, "Enter").await;
    server.restart().await;

    let (ann, cat) = (&server.ann, &server.cat);
    for list in [
        public(&cat.command("leaderboard", BANQI).await),
        public(&cat.command("profile", &[("member", &ann.member.to_string())]).await),
        public(&cat.command("tournament standings", &[]).await),
        private(&cat.command("board", &[]).await),
        private(&ann.command("games", &[]).await),
    ] {
        let text = list.text();
        assert!(text.contains(r"\*\*＠everyone\*\* \<＠1\>") && !text.contains("<@"), "{text}");
    }
    assert_eq!(server.look_ups(), 2, "each name is looked up once");
}

#[tokio::test]
async fn a_list_stays_readable_without_a_name() {
    let mut server = Server::start().await;
    server.beats(&server.ann, &server.bob).await;
    server.discord.delete_member(server.bob.member);
    server.restart().await;
    let stand_in = |actor: &Actor| format!("Player {:04}", actor.member % 10_000);

    server.discord.inject(Fault::on(Route::Other, Effect::Hold));
    server.timing.use_production(&["name_timeout"]);
    let waiting = public(&server.cat.command("leaderboard", BANQI).await).text();
    assert!(waiting.contains(&stand_in(&server.ann)), "{waiting}");

    server.reset_timing();
    server.discord.clear_faults();
    server.discord.release();
    for _ in 0..3 {
        let text = public(&server.cat.command("leaderboard", BANQI).await).text();
        assert!(text.contains("Ann") && text.contains(&stand_in(&server.bob)), "{text}");
    }
    assert_eq!(server.look_ups(), 2, "slow and failed look-ups are not repeated");
}

#[tokio::test]
async fn the_longest_names_fit_a_full_page() {
    let server = Server::start().await;
    let lobby = public(&server.ann.command("tournament create", BANQI).await);
    for number in 0..17 {
        let member = server.newcomer(&"*".repeat(32));
        member.tap(&lobby, "Enter").await;
        if number < 10 {
            server.beats(&server.ann, &member).await;
        }
        let table = public(&server.ann.command("play", BANQI).await);
        public(&member.tap(&table, "Join").await);
    }
    public(&server.ann.command("tournament start", &[]).await);
    public(&server.ann.command("leaderboard", BANQI).await);
    public(&server.ann.command("profile", &[]).await);
    assert!(private(&server.ann.command("games", &[]).await).content.contains("more."));
}
