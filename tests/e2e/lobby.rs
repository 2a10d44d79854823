//! Finding an opponent anywhere in a server, and only where a member can see.

use std::time::Duration;

use futures_util::future::join_all;
use qipan::sandbox::{Actor, Answer, Config, Id};

use super::server::{Board, Server, config, follow_up, labels, private, public, refused, updated};

const BANQI: [(&str, &str); 1] = [("game", "banqi")];
const RUNNING: &str = "SELECT COUNT(*) FROM games WHERE started_at IS NOT NULL";
const WAITING: &str = "SELECT COUNT(*) FROM games WHERE started_at IS NULL AND ended_at IS NULL";

async fn find_card(actor: &Actor) -> Board {
    private(&actor.tap(&private(&actor.command("help", &[]).await), "Find a game").await)
}

async fn find(actor: &Actor, label: &str) -> Answer {
    actor.tap(&*find_card(actor).await, label).await
}

async fn lobby(actor: &Actor) -> Board {
    private(&actor.command("lobby", &[]).await)
}

impl Server {
    async fn next_door(&self) -> Id {
        let channel = self.discord.add_channel(self.guild, "next-door");
        self.has_caught_up().await;
        channel
    }
}

#[tokio::test]
async fn find_a_game_seats_a_member_in_another_channel_and_leads_them_there() {
    let server = Server::start().await;
    let bob = server.in_channel(&server.bob, server.next_door().await);
    let table = public(&server.ann.command("play", &[("game", "banqi"), ("clock", "5+3")]).await);
    refused(&find(&bob, "⚡ Quick Banqi").await, &format!("<#{}>", server.channel));
    let board = server.posted(server.channel, |it| !it.attachments.is_empty()).await;
    assert!(board.pinged.contains(&server.ann.member) && board.pinged.contains(&bob.member));
    server.message_is_deleted(table.id).await;
    server.taps(board, &["a1"]).await;
}

#[tokio::test]
async fn only_a_table_of_the_same_rules_and_speed_matches() {
    let server = Server::start().await;
    let (ann, bob, cat) = (&server.ann, &server.bob, server.cat.member.to_string());
    for other in [("game", "hasami"), ("rules", "taiwanese"), ("clock", "5+3"), ("rated", "false")]
    {
        let options: Vec<_> =
            [other].into_iter().chain(BANQI.into_iter().filter(|_| other.0 != "game")).collect();
        public(&ann.command("play", &options).await);
    }
    public(&ann.command("challenge", &[("opponent", &cat), ("game", "banqi")]).await);
    assert!(public(&find(bob, "🐢 Slow Banqi").await).content.contains("Anyone may join"));
    refused(&find(bob, "🐢 Slow Banqi").await, "already waiting at [table 6]");
    assert_eq!(server.database.number(WAITING).await, 6);
}

#[tokio::test]
async fn a_quick_table_is_passed_over_while_its_host_is_busy_or_long_gone() {
    let server = Server::start().await;
    let quick = [("game", "banqi"), ("clock", "180+10")];
    public(&server.ann.command("play", &quick).await);
    server.game_in(server.channel, &quick).await;
    assert!(public(&find(&server.cat, "⚡ Quick Banqi").await).content.contains("Anyone may join"));
    server.let_pass(Duration::from_mins(61)).await;
    let dan = server.discord.actor(server.discord.add_member("Dan"), server.channel);
    assert!(public(&find(&dan, "⚡ Quick Banqi").await).content.contains("Anyone may join"));
}

#[tokio::test]
async fn members_who_tap_at_once_are_paired_off() {
    let server = Server::with(Config { rate_limits: None, ..config() }, &[]).await;
    let channels = [server.channel, server.next_door().await];
    let member = |n: usize| {
        server.discord.actor(server.discord.add_member(&format!("M{n}")), channels[n % 2])
    };
    let members: Vec<_> = (0..13).map(member).collect();
    let cards = join_all(members.iter().map(find_card)).await;
    join_all(members.iter().zip(&cards).map(|(member, card)| member.tap(card, "⚡ Quick Banqi")))
        .await;
    assert_eq!(
        [server.database.number(RUNNING).await, server.database.number(WAITING).await],
        [6, 1]
    );
    let seated = "SELECT COUNT(*) FROM (SELECT host_id FROM games UNION SELECT guest_id FROM games WHERE guest_id > 0) AS seats";
    assert_eq!(server.database.number(seated).await, 13);
}

#[tokio::test]
async fn play_points_to_a_matching_table_whose_seat_replaces_ones_own() {
    let server = Server::start().await;
    let (ann, bob, cat) = (&server.ann, &server.bob, &server.cat);
    public(&ann.command("play", &BANQI).await);
    let (bobs, cats) = (bob.command("play", &BANQI).await, cat.command("play", &BANQI).await);
    let pointers = [follow_up(&bobs).await, follow_up(&cats).await];
    assert!(pointers.iter().all(|it| it.visible_to.is_some() && it.content.contains("Ann")));

    let board = public(&bob.tap(&pointers[0], "Take that seat instead").await);
    assert!(board.content.contains("Table 1 "));
    server.message_when(public(&bobs).id, |it| it.content.contains("cancelled")).await;
    // The seat is gone, so Cat keeps her own table.
    refused(&cat.tap(&pointers[1], "Take that seat instead").await, "already started");
    assert_eq!(
        [server.database.number(RUNNING).await, server.database.number(WAITING).await],
        [1, 1]
    );
}

#[tokio::test]
async fn join_looks_here_first_and_then_in_the_whole_server() {
    let server = Server::start().await;
    let (ann, next_door) = (&server.ann, server.next_door().await);
    let (bob, cat) =
        (server.in_channel(&server.bob, next_door), server.in_channel(&server.cat, next_door));
    refused(&bob.command("join", &[]).await, "Nobody is waiting");
    for game in ["banqi", "hasami"] {
        public(&ann.command("play", &[("game", game)]).await);
    }
    public(&cat.command("play", &[("game", "banqi"), ("clock", "5+3")]).await);
    assert!(public(&bob.command("join", &[]).await).content.contains("Table 3 "));

    let choice = private(&bob.command("join", &[]).await);
    assert_eq!(labels(&choice)[..2], ["Join 2", "Join 1"]);
    refused(&bob.tap(&choice, "Join 2").await, "Go to table 2");
    refused(&cat.tap(&choice, "Join 2").await, "already started");
    refused(&bob.command("join", &[]).await, "Go to table 1");
}

#[tokio::test]
async fn nobody_is_shown_or_seated_at_a_table_that_they_cannot_see() {
    let server = Server::start().await;
    let (discord, bob, cat) = (&server.discord, &server.bob, &server.cat);
    let (staff, role) = (server.next_door().await, discord.add_role(server.guild, "staff"));
    let ann = server.in_channel(&server.ann, staff);
    server.game_in(staff, &BANQI).await;
    public(&ann.command("play", &BANQI).await);
    let before = lobby(cat).await;
    assert_eq!(labels(&before)[..2], ["Join 2", "Watch 1"]);

    discord.give_role(bob.member, role);
    discord.hide_channel(staff, &[role, ann.member]);
    let thread = discord.add_private_thread(server.channel, "secret");
    discord.invite_bot(thread);
    public(&server.in_channel(&ann, thread).command("play", &BANQI).await);

    assert_eq!(labels(&*lobby(cat).await), ["Find a game", "Play the computer"]);
    for label in ["Join 2", "Watch 1"] {
        refused(&cat.tap(&before, label).await, "cannot take you");
    }
    refused(&cat.command("join", &[]).await, "Nobody is waiting");
    for (command, table) in [("join", "2"), ("join", "3"), ("board", "1")] {
        assert!(cat.autocomplete(command, &[("table", table)], "table").await.choices.is_empty());
    }
    for (command, table) in [("join", "2"), ("board", "1"), ("export", "1"), ("resign", "1")] {
        refused(&cat.command(command, &[("table", table)]).await, "cannot take you");
    }
    assert!(public(&find(cat, "🐢 Slow Banqi").await).content.contains("Anyone may join"));

    assert_eq!(labels(&*lobby(bob).await)[..3], ["Join 4", "Join 2", "Watch 1"]);
    refused(&find(bob, "🐢 Slow Banqi").await, "Go to table 2");
}

#[tokio::test]
async fn the_last_of_many_quick_changes_to_a_channel_stands() {
    let server = Server::with(Config { rate_limits: None, ..config() }, &[]).await;
    let staff = server.next_door().await;
    public(&server.in_channel(&server.ann, staff).command("play", &BANQI).await);
    for _ in 0..40 {
        for _ in 0..5 {
            server.discord.show_channel(staff);
            server.discord.hide_channel(staff, &[]);
        }
        assert!(lobby(&server.cat).await.button("Join 1").is_none());
    }
    server.discord.show_channel(staff);
    assert!(lobby(&server.cat).await.button("Join 1").is_some());
}

#[tokio::test]
async fn nobody_is_seated_where_the_board_could_not_be_posted() {
    let server = Server::start().await;
    let next_door = server.next_door().await;
    public(&server.in_channel(&server.ann, next_door).command("play", &BANQI).await);
    let (moderator, here) = (server.ann.with_all_commands(), server.channel.to_string());
    private(&moderator.command("admin channels", &[("add", &here)]).await);
    refused(&server.bob.command("join", &[("table", "1")]).await, "I play only in");
    private(&moderator.command("admin channels", &[("everywhere", "true")]).await);
    server.discord.set_bot_permissions(next_door, 0);
    server.has_caught_up().await;
    assert!(public(&find(&server.bob, "🐢 Slow Banqi").await).content.contains("Anyone may join"));
}

#[tokio::test]
async fn the_lobby_pages_through_long_names_and_shows_games_in_threads() {
    let server = Server::with(Config { rate_limits: None, ..config() }, &[]).await;
    let thread = server.discord.add_thread(server.channel, "talk");
    let host = server.discord.actor(server.discord.add_member(&"_".repeat(32)), thread);
    let guest = server.discord.actor(server.discord.add_member(&"*".repeat(32)), thread);
    let options = [
        ("game", "hasami"),
        ("rules", "dai,size=10,jump=enemy,multi-jump,diagonal"),
        ("clock", "180+180"),
        ("rated", "false"),
    ];
    for number in 0..12 {
        let table = public(&host.command("play", &options).await);
        if number % 2 == 0 {
            public(&guest.tap(&table, "Join").await);
        }
    }
    for locale in ["fr", "ja", "zh-TW", "en-US"] {
        let page = lobby(&server.cat.with_locale(locale)).await;
        assert_eq!(page.content.matches("\n- **").count(), 10, "{}", page.content);
        assert!(!page.content.ends_with('…'), "{}", page.content);
    }
    let last = updated(&server.cat.tap(&*lobby(&server.cat).await, "Next").await);
    assert_eq!(labels(&last)[..2], ["Join 2", "Watch 1"]);
    assert_eq!(private(&server.cat.tap(&last, "Watch 1").await).attachments.len(), 1);
}

#[tokio::test]
async fn open_tables_ping_the_chosen_role_once_in_ten_minutes() {
    let server = Server::start().await;
    let (ann, role) =
        (server.ann.with_all_commands(), server.discord.add_role(server.guild, "players"));
    let card = updated(&ann.tap(&private(&ann.command("setup", &[]).await), "Pings").await);
    updated(&ann.pick(&card, &card.selects().next().unwrap().custom_id, &[role]).await);
    let pinged = async |command, options: &[_]| {
        public(&ann.command(command, options).await).pinged_roles.clone()
    };

    let bob = server.bob.member.to_string();
    assert!(pinged("challenge", &[("opponent", &*bob), ("game", "banqi")]).await.is_empty());
    assert!(pinged("play", &[("game", "banqi"), ("level", "1")]).await.is_empty());
    let in_thread = server.in_channel(&ann, server.discord.add_thread(server.channel, "talk"));
    assert!(public(&in_thread.command("play", &BANQI).await).pinged_roles.is_empty());
    assert_eq!(pinged("play", &BANQI).await, [role]);
    assert!(pinged("board", &[("table", "4")]).await.is_empty());
    server.timing.advance(Duration::from_mins(5));
    assert!(pinged("play", &BANQI).await.is_empty());
    server.timing.advance(Duration::from_mins(5));
    assert_eq!(pinged("play", &BANQI).await, [role]);
}

#[tokio::test]
async fn an_expired_table_is_opened_again_by_its_host_on_the_same_terms() {
    let server = Server::start().await;
    let options = [("game", "banqi"), ("rules", "taiwanese"), ("clock", "7d"), ("rated", "false")];
    let table = public(&server.ann.command("play", &options).await);
    server.has_caught_up().await;
    server.timing.advance(Duration::from_hours(25));
    let expired = server.message_when(table.id, |it| it.content.contains("expired")).await;
    refused(&server.bob.tap(&expired, "Open it again").await, "Only");
    let again = public(&server.ann.tap(&expired, "Open it again").await);
    for words in ["Table 2", "Taiwanese", "unrated", "7 days"] {
        assert!(again.content.contains(words), "{}", again.content);
    }
    server.has_caught_up().await;
    private(&server.ann.command("games", &[]).await);
    refused(&server.ann.tap(&expired, "Open it again").await, "as table 2");
    public(&server.bob.tap(&again, "Join").await);
}
