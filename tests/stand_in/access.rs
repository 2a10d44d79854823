//! Roles, hidden channels, and mentions of roles.

use qipan::sandbox::{BOT, Id, Response, permissions};
use serde_json::{Value, json};
use serenity::all::{ChannelId, Guild, Member};

use super::harness::{Harness, callback, id};

/// What serenity works out for a member in a channel, from the server that a new session is told of.
async fn computed(harness: &Harness, member: Id, roles: &[Id]) -> u64 {
    let mut guild = harness.listener().await.1;
    let mut listed = guild["members"][0].clone();
    listed["user"]["id"] = json!(member.to_string());
    listed["roles"] = roles.iter().map(Id::to_string).collect();
    let member: Member = serde_json::from_value(listed).expect("a member");
    let guild: Guild = serde_json::from_value(guild.take()).expect("a server");
    guild.user_permissions_in(&guild.channels[&ChannelId::new(harness.channel)], &member).bits()
}

#[tokio::test]
async fn a_hidden_channels_overwrites_admit_the_bot_and_those_named() {
    let harness = Harness::new().await;
    let Harness { stand_in, guild, channel, ann, .. } = &harness;
    let (staff, bob) = (stand_in.add_role(*guild, "staff"), stand_in.add_member("bob"));
    let sees = async |member, roles: &[Id]| {
        computed(&harness, member, roles).await & permissions::VIEW_CHANNEL != 0
    };
    stand_in.hide_channel(*channel, &[staff, bob]);
    assert!(!sees(ann.member, &[]).await);
    assert!(sees(ann.member, &[staff]).await && sees(bob, &[]).await && sees(BOT, &[]).await);
    assert_eq!(harness.post(json!({ "content": "a" })).await.0, 200);

    let changed = permissions::DEFAULT ^ permissions::ATTACH_FILES ^ permissions::MANAGE_THREADS;
    stand_in.set_bot_permissions(*channel, changed);
    assert_eq!(computed(&harness, BOT, &[]).await, changed);
    stand_in.show_channel(*channel);
    assert_eq!(computed(&harness, BOT, &[]).await, changed);
    assert!(sees(ann.member, &[]).await);
}

#[tokio::test]
async fn a_member_acts_only_where_they_can_see_and_their_roles_come_along() {
    let harness = Harness::new().await;
    let Harness { stand_in, guild, channel, ann, .. } = &harness;
    let mut socket = harness.bot().await;
    let staff = stand_in.add_role(*guild, "staff");
    stand_in.give_role(ann.member, stand_in.add_role(stand_in.add_guild("other"), "staff"));
    let message = stand_in.add_message(*channel, 1);
    stand_in.hide_channel(*channel, &[staff]);
    let in_thread = stand_in.actor(ann.member, stand_in.add_thread(*channel, "side"));
    let in_bobs_dm = stand_in.actor(ann.member, stand_in.dm(stand_in.add_member("bob")).channel);
    for actor in [ann, &in_thread, &in_bobs_dm] {
        assert!(matches!(actor.command("ping", &[]).await.response, Response::NotSent(_)));
    }
    assert!(matches!(ann.press(&message, "go").await.response, Response::NotSent(_)));

    stand_in.give_role(ann.member, staff);
    let (event, _) = harness.ping(&mut socket).await;
    assert_eq!(event["member"]["roles"], json!([staff.to_string()]));
    assert_eq!(event["member"]["permissions"], permissions::DEFAULT.to_string());
    assert_eq!(event["channel"].get("permission_overwrites"), None);

    stand_in.hide_channel(*channel, &[]);
    stand_in.grant(ann.member, permissions::ADMINISTRATOR);
    assert_eq!(harness.ping(&mut socket).await.0["type"], 2);
}

#[tokio::test]
async fn changes_to_channels_and_roles_are_announced() {
    let harness = Harness::new().await;
    let Harness { stand_in, guild, .. } = &harness;
    let (mut socket, _) = harness.listener().await;
    stand_in.add_channel(stand_in.add_guild_without_bot("other"), "unheard");
    let channel = stand_in.add_channel(*guild, "new");
    assert_eq!(id(&socket.event("CHANNEL_CREATE").await), channel);

    let closed = stand_in.add_private_thread(channel, "closed");
    let open = stand_in.add_thread(channel, "open");
    stand_in.invite_bot(closed);
    for thread in [open, closed] {
        assert_eq!(id(&socket.event("THREAD_CREATE").await), thread);
    }

    let role = stand_in.add_role(*guild, "staff");
    stand_in.set_mentionable(role, false);
    for (name, mentionable) in [("GUILD_ROLE_CREATE", true), ("GUILD_ROLE_UPDATE", false)] {
        let event = socket.event(name).await;
        assert_eq!(
            (id(&event["role"]), &event["role"]["mentionable"]),
            (role, &json!(mentionable))
        );
    }

    stand_in.hide_channel(channel, &[role]);
    let hidden = socket.event("CHANNEL_UPDATE").await;
    assert_eq!(hidden["permission_overwrites"].as_array().unwrap().len(), 3);
    assert_eq!(harness.send("GET", &format!("channels/{channel}"), Value::Null).await.1, hidden);
    stand_in.show_channel(channel);
    assert_eq!(socket.event("CHANNEL_UPDATE").await["permission_overwrites"], json!([]));
    stand_in.set_bot_permissions(channel, 0);
    assert_eq!(id(&socket.event("CHANNEL_UPDATE").await["permission_overwrites"][0]), BOT);
}

#[tokio::test]
async fn a_role_is_pinged_if_it_is_allowed_and_can_be_mentioned() {
    let harness = Harness::new().await;
    let Harness { stand_in, guild, channel, .. } = &harness;
    let [open, closed] = ["open", "closed"].map(|name| stand_in.add_role(*guild, name));
    stand_in.set_mentionable(closed, false);
    let foreign = stand_in.add_role(stand_in.add_guild("other"), "foreign");
    let content = format!("<@&{open}> <@&{open}> <@&{closed}> <@&{foreign}>");
    let pings = async |allowed: &Value, flags: u64| {
        let body = json!({ "content": content, "allowed_mentions": allowed, "flags": flags });
        let message = stand_in.message(id(&harness.post(body).await.1)).unwrap();
        (message.pinged_roles.clone(), message.pinged_many)
    };
    let listed = json!({ "roles": ([open, closed, foreign].map(|role| role.to_string())) });
    assert_eq!(pings(&listed, 0).await, (vec![open], false));
    assert_eq!(pings(&Value::Null, 0).await, (vec![open], true));
    assert_eq!(pings(&json!({ "parse": [] }), 0).await, (vec![], false));
    assert_eq!(pings(&listed, 1 << 12).await, (vec![], false), "a silent message");
    stand_in.set_bot_permissions(*channel, permissions::DEFAULT | permissions::MENTION_EVERYONE);
    assert_eq!(pings(&listed, 0).await, (vec![open, closed], false));

    let mut socket = harness.bot().await;
    for (allowed, flags, pinged) in [(&listed, 0, 2), (&listed, 64, 0), (&Value::Null, 0, 0)] {
        let (event, answer) = harness.ping(&mut socket).await;
        let data = json!({ "content": content, "allowed_mentions": allowed, "flags": flags });
        harness.send("POST", &callback(&event), json!({ "type": 4, "data": data })).await;
        assert_eq!(answer.await.unwrap().message.unwrap().pinged_roles.len(), pinged);
    }
}
