//! Events that serenity could not parse, which it would drop without a word.

use std::time::Instant;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationId, Interaction, InteractionId, Ready, UnknownEvent};

use super::answer::{self, Deferral};
use super::bot::Bot;
use super::rest::InteractionToken;
use crate::telemetry::count_error;
use crate::words::{Language, phrase};

/// The least that an answer needs.
#[derive(Deserialize)]
struct Sender {
    id: InteractionId,
    application_id: ApplicationId,
    token: String,
}

fn cause<'a, T: Deserialize<'a>>(data: &'a Value) -> String {
    T::deserialize(data).err().map(|error| error.to_string()).unwrap_or_default()
}

pub async fn report(bot: &Bot, event: &UnknownEvent) {
    const AUTOCOMPLETE: u8 = 4;
    let (name, data) = (&event.kind, &event.value);
    let cause = match &**name {
        "INTERACTION_CREATE" => cause::<Interaction>(data),
        "READY" => cause::<Ready>(data),
        // Finding the cause would take another copy of the largest parser, 0.3 MB of the binary.
        "GUILD_CREATE" => format!("server {}", data["id"]),
        // Discord adds events all the time, and the bot needs none of them.
        _ => return,
    };
    // The payload is left out, since it holds a token.
    tracing::error!("cannot read an event of Discord's, {name}: {cause}");
    count_error("discord");
    let Ok(Sender { id, application_id, token }) = Sender::deserialize(data) else { return };
    let token = InteractionToken {
        id,
        application: application_id,
        secret: token,
        arrived: Instant::now(),
    };
    let apology = std::future::ready(Err(phrase!("error-internal").into()));
    if data["type"] == AUTOCOMPLETE {
        return answer::with_suggestions(bot, &token, apology).await;
    }
    let language = Language::of_locale(data["locale"].as_str().unwrap_or_default());
    answer::in_time(bot, &token, (language, Deferral::Private), apology).await;
}
