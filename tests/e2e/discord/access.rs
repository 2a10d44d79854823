//! Places whose interactions arrive, although the bot cannot act there.

use qipan::sandbox::{BOT, permissions};

use super::BANQI;
use crate::e2e::server::{Server, private, public, refused};

#[tokio::test]
async fn a_private_thread_says_what_it_needs_before_a_game_starts_there() {
    let server = Server::start().await;
    server.game("banqi").await;
    let [closed, managed] =
        ["a", "b"].map(|name| server.discord.add_private_thread(server.channel, name));
    let ann = server.in_channel(&server.ann, closed);
    for (command, options) in
        [("play", BANQI), ("tournament create", BANQI), ("board", &[("table", "1")])]
    {
        let answer = ann.command(command, options).await;
        refused(&answer, &format!("Mention <@{BOT}>"));
        refused(&answer, "Manage Threads");
    }
    assert_eq!(server.database.number("SELECT COUNT(*) FROM games").await, 1);

    server.discord.invite_bot(closed);
    server.discord.set_bot_permissions(managed, permissions::DEFAULT | permissions::MANAGE_THREADS);
    for thread in [closed, managed] {
        let board = server.settled_game(thread).await;
        server.resign_by_button(&board).await;
        server.message_when(board.id, |board| board.content.contains("resignation")).await;
    }
}

#[tokio::test]
async fn refusals_that_count_towards_a_ban_are_not_collected() {
    let server = Server::start().await;
    for _ in 0..20 {
        let thread = server.discord.add_private_thread(server.channel, "closed");
        let ann = server.in_channel(&server.ann, thread);
        refused(&ann.command("play", BANQI).await, "private thread");
    }
    assert!(server.discord.requests().iter().filter(|it| it.status == 403).count() < 20);
}

#[tokio::test]
async fn a_server_with_no_bot_user_gets_the_invite_link() {
    let server = Server::start().await;
    let guild = server.discord.add_guild_without_bot("commands only");
    let [open, bare] = ["open", "bare"].map(|name| server.discord.add_channel(guild, name));
    server.discord.set_bot_permissions(bare, 0);
    let link = format!("oauth2/authorize?client_id={BOT}&scope=bot");
    for (channel, command) in [(open, "play"), (bare, "play"), (bare, "rules")] {
        let text = private(&server.in_channel(&server.ann, channel).command(command, BANQI).await);
        assert!(text.content.contains(&link) && !text.content.contains("**"), "{text:?}");
    }
    server.discord.restore_bot(guild);
    public(&server.in_channel(&server.ann, open).command("play", BANQI).await);
    refused(&server.in_channel(&server.ann, bare).command("play", BANQI).await, "View Channel");
}

#[tokio::test]
async fn threads_are_not_turned_on_where_none_can_exist() {
    let server = Server::start().await;
    let voice = server.discord.add_voice_channel(server.guild, "lounge");
    let thread = server.discord.add_thread(server.channel, "side");
    for (place, words) in [(voice, "cannot have threads"), (thread, "a thread already")] {
        // No permission would help, so none is asked for.
        let lacking = permissions::DEFAULT & !permissions::CREATE_PUBLIC_THREADS;
        server.discord.set_bot_permissions(place, lacking);
        let moderator = server.in_channel(&server.ann, place).with_all_commands();
        refused(&moderator.command("channel", &[("threads", "true")]).await, words);
        public(&moderator.command("channel", &[("threads", "false")]).await);
    }
    server.taps(server.game_in(voice, BANQI).await, &["a1"]).await;
}

#[tokio::test]
async fn a_board_that_can_be_edited_no_more_is_removed_once_it_is_replaced() {
    let server = Server::start().await;
    for (is_archived, is_tapped) in [(false, false), (false, true), (true, false), (true, true)] {
        let thread = server.discord.add_thread(server.channel, "side");
        let old = server.settled_game(thread).await;
        if is_archived {
            server.discord.archive_thread(thread, false);
        } else {
            server.discord.use_up_edits(old.id);
        }
        if is_tapped {
            let (mover, old) = (server.mover(&old), old.clone());
            tokio::spawn(async move { mover.tap(&old, "a1").await });
        } else {
            server.resign_by_button(&old).await;
        }
        server.message_is_deleted(old.id).await;
        let mut left = server.discord.messages(thread);
        left.retain(|message| message.visible_to.is_none() && !message.rows.is_empty());
        assert_eq!(left.len(), 1);
    }
}
