//! Selects of channels and of roles.

use std::sync::Arc;

use qipan::sandbox::{Id, Message, Response};
use serde_json::{Value, json};
use serenity::all::{
    ChannelType, ComponentInteraction, ComponentInteractionDataKind as Picked, CreateActionRow,
    CreateSelectMenu, CreateSelectMenuKind as Kind,
};

use super::harness::{Harness, Socket, id};

/// Posts a select of text channels that can be cleared, and one of roles that cannot.
async fn post(harness: &Harness) -> Arc<Message> {
    let channels = Kind::Channel {
        channel_types: Some(vec![ChannelType::Text]),
        default_channels: Some(vec![harness.channel.into()]),
    };
    let menus = [
        CreateSelectMenu::new("channel", channels).min_values(0),
        CreateSelectMenu::new("role", Kind::Role { default_roles: None }),
    ];
    let (_, posted) =
        harness.post(json!({ "components": menus.map(CreateActionRow::SelectMenu) })).await;
    harness.stand_in.message(id(&posted)).expect("the message")
}

/// What the bot receives when Ann picks.
async fn pick(harness: &Harness, socket: &mut Socket, select: &'static str, ids: Vec<Id>) -> Value {
    let (ann, message) = (harness.ann.clone(), post(harness).await);
    tokio::spawn(async move { ann.pick(&message, select, &ids).await });
    socket.event("INTERACTION_CREATE").await
}

fn read(event: Value) -> Picked {
    serde_json::from_value::<ComponentInteraction>(event).expect("an interaction").data.kind
}

#[tokio::test]
async fn a_pick_carries_its_ids_and_what_they_stand_for() {
    let harness = Harness::new().await;
    let (channel, role) = (harness.channel, harness.stand_in.add_role(harness.guild, "staff"));
    let mut socket = harness.bot().await;
    assert_eq!(post(&harness).await.selects().next().unwrap().default_ids(), [channel]);

    let event = pick(&harness, &mut socket, "channel", vec![channel]).await;
    assert_eq!(event["data"]["resolved"]["channels"][channel.to_string()]["name"], "general");
    let select = &event["message"]["components"][0]["components"][0];
    assert_eq!([&select["min_values"], &select["max_values"]], [0, 1]);
    assert_eq!(id(&select["default_values"][0]), channel);
    assert!(matches!(read(event), Picked::ChannelSelect { values } if values[0] == channel));

    let event = pick(&harness, &mut socket, "role", vec![role]).await;
    assert_eq!(event["data"]["resolved"]["roles"][role.to_string()]["name"], "staff");
    assert!(matches!(read(event), Picked::RoleSelect { values } if values[0] == role));

    let cleared = read(pick(&harness, &mut socket, "channel", vec![]).await);
    assert!(matches!(cleared, Picked::ChannelSelect { values } if values.is_empty()));
}

#[tokio::test]
async fn only_what_a_select_offers_can_be_picked() {
    let harness = Harness::new().await;
    let Harness { stand_in, guild, channel, ann, .. } = &harness;
    let (other, hidden) = (stand_in.add_guild("other"), stand_in.add_channel(*guild, "hidden"));
    stand_in.hide_channel(hidden, &[]);
    let message = post(&harness).await;
    for (select, ids) in [
        ("channel", vec![hidden]),
        ("channel", vec![stand_in.add_voice_channel(*guild, "lounge")]),
        ("channel", vec![stand_in.add_channel(other, "foreign")]),
        ("channel", vec![*channel, stand_in.add_channel(*guild, "second")]),
        ("role", vec![]),
        ("role", vec![*channel]),
        ("role", vec![stand_in.add_role(other, "foreign")]),
        ("none", vec![*channel]),
    ] {
        let answer = ann.pick(&message, select, &ids).await;
        assert!(matches!(answer.response, Response::NotSent(_)), "{select} {ids:?}");
    }
}
