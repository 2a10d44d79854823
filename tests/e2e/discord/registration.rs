//! Each command is listed once, beside whatever Discord itself has added.

use qipan::sandbox::{Effect, Fault, Id, Route};
use serde_json::Value;

use super::BANQI;
use crate::common::database::Database;
use crate::e2e::server::{Server, TIMEOUT, public};

impl Server {
    fn listed(&self, guild: Option<Id>, name: &str) -> Vec<Value> {
        self.discord.commands(guild).into_iter().filter(|it| it["name"] == name).collect()
    }

    fn updates(&self) -> usize {
        self.discord.requests().iter().filter(|request| request.method == "PUT").count()
    }

    async fn lists_play_once(&self, guild: Id) {
        let is_once = |_: &_| self.listed(Some(guild), "play").len() == 1;
        self.discord.wait_until(is_once, TIMEOUT).await.unwrap();
    }
}

#[tokio::test]
async fn an_entry_point_command_is_kept_in_every_scope() {
    let mut server = Server::start().await;
    server.discord.set_commands(None, Vec::new());
    server.discord.enable_activities();
    let before = server.listed(None, "launch");
    let guild = server.guild.to_string();
    for settings in [&[][..], &[("DISCORD_GUILD_ID", &*guild)], &[]] {
        server.restart_with(settings).await;
        assert_eq!(server.listed(Some(server.guild), "play").len(), 1);
        let after = server.listed(None, "launch");
        for field in ["id", "type", "handler", "contexts", "integration_types"] {
            assert_eq!(after[0][field], before[0][field], "{field}");
        }
        let updates = server.updates();
        server.restart_with(settings).await;
        assert_eq!(server.updates(), updates, "a list that agrees is not sent again");
    }
}

#[tokio::test]
async fn a_change_of_scope_clears_the_one_before() {
    let mut server = Server::start().await;
    let (first, second) = (server.guild, server.discord.add_guild("other"));
    for (scope, counts) in [(Some(first), [1, 0]), (Some(second), [0, 1]), (None, [1, 1])] {
        let id = scope.map(|id| id.to_string()).unwrap_or_default();
        server.restart_with(&[("DISCORD_GUILD_ID", &id)]).await;
        assert_eq!([first, second].map(|guild| server.listed(Some(guild), "play").len()), counts);
    }
}

#[tokio::test]
async fn a_scope_that_the_bot_has_left_stops_no_start() {
    let mut server = Server::start().await;
    let gone = server.discord.add_guild("gone");
    server.restart_with(&[("DISCORD_GUILD_ID", &gone.to_string())]).await;
    server.discord.remove_bot(gone);
    for _ in 0..2 {
        server.restart_with(&[]).await;
    }
    public(&server.ann.command("play", BANQI).await);
    assert_eq!(server.discord.requests().iter().filter(|it| it.status == 403).count(), 1);
}

#[tokio::test]
async fn a_scope_that_the_database_does_not_know_is_found() {
    let mut server = Server::start().await;
    server.restart_with(&[("DISCORD_GUILD_ID", &server.guild.to_string())]).await;
    let commands = server.discord.commands(Some(server.guild));
    server.move_to(Database::new().await).await;
    server.lists_play_once(server.guild).await;
    server.count_becomes("SELECT COUNT(*) FROM command_scopes WHERE guild_id <> 0", 0).await;

    // After that first search, a member's use of such a command gives it away.
    server.discord.set_commands(Some(server.guild), commands);
    public(&server.ann.command("play", BANQI).await);
    server.lists_play_once(server.guild).await;
}

#[tokio::test]
async fn commands_are_registered_once_their_outage_is_over() {
    let mut server = Server::start().await;
    server.logs("connected as", 1).await;
    server.discord.set_commands(None, Vec::new());
    server.discord.inject(Fault::on(Route::Commands, Effect::Fail { status: 502, code: 0 }));
    server.relaunch(&[]);
    server.logs("connected as", 2).await;
    server.discord.clear_faults();
    server.lists_play_once(server.guild).await;
}

#[tokio::test]
async fn a_translation_that_is_out_of_date_is_replaced() {
    let mut server = Server::start().await;
    let ours = server.listed(None, "play")[0]["name_localizations"].clone();
    assert_eq!(ours["zh-TW"], "下棋");
    let mut commands = server.discord.commands(None);
    let play = commands.iter_mut().find(|it| it["name"] == "play").unwrap();
    play["name_localizations"]["de"] = "spielen".into();
    server.discord.set_commands(None, commands);
    server.restart_with(&[]).await;
    assert_eq!(server.listed(None, "play")[0]["name_localizations"], ours);
}
