//! When the bot joined a server, and the server's settings.

use serde_json::Value;
use serenity::all::{PartialGuild, Timestamp};

use super::harness::Harness;

fn joined(guild: &Value) -> i64 {
    assert_eq!(guild["joined_at"], guild["members"][0]["joined_at"]);
    Timestamp::parse(guild["joined_at"].as_str().expect("a date")).expect("a date").unix_timestamp()
}

#[tokio::test]
async fn an_invited_bot_joins_now_and_later_sessions_hear_the_same_date() {
    let harness = Harness::new().await;
    let (stand_in, start) = (&harness.stand_in, Timestamp::now().unix_timestamp());
    let (mut socket, old) = harness.listener().await;
    assert!(joined(&old) < start - 86_400);

    stand_in.remove_bot(harness.guild);
    socket.event("GUILD_DELETE").await;
    stand_in.invite_bot(harness.guild);
    let new = socket.event("GUILD_CREATE").await;
    assert!((start..=Timestamp::now().unix_timestamp()).contains(&joined(&new)));
    stand_in.invite_bot(harness.guild);
    assert_eq!(harness.listener().await.1["joined_at"], new["joined_at"]);

    stand_in.invite_bot(stand_in.add_guild_without_bot("other"));
    let other = socket.event("GUILD_CREATE").await;
    assert!(other["name"] == "other" && joined(&other) >= start);
}

#[tokio::test]
async fn a_servers_language_and_system_channel_reach_the_bot() {
    let harness = Harness::new().await;
    let (mut socket, before) = harness.listener().await;
    assert_eq!(before.get("system_channel_id"), Some(&Value::Null));
    harness.stand_in.set_system_channel(harness.guild, harness.channel);
    socket.event("GUILD_UPDATE").await;
    harness.stand_in.set_guild_locale(harness.guild, "zh-TW");
    for guild in [socket.event("GUILD_UPDATE").await, harness.listener().await.1] {
        let guild: PartialGuild = serde_json::from_value(guild).unwrap();
        assert_eq!(guild.preferred_locale, "zh-TW");
        assert_eq!(guild.system_channel_id.unwrap().get(), harness.channel);
    }
    let (event, _) = harness.ping(&mut harness.bot().await).await;
    assert_eq!([&event["guild_locale"], &event["locale"]], ["zh-TW", "en-US"]);
}
