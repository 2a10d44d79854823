//! The sandbox page: a server with a few seats, seen through a browser.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::commands::is_usable;
use super::page_server::{CHANNELS, GENERAL, GUILD, MANAGER, SEATS, direct_channel};
use super::world::{Channel, ChannelKind, World};
use super::{Answer, Id, Message, Response, StandIn, limits, permissions, wire};

const LOCALES: [&str; 4] = ["en-US", "fr", "zh-TW", "ja"];

const MESSAGES_SHOWN: usize = 100;
const LONG_POLL_TIMEOUT: Duration = Duration::from_secs(25);

const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'; require-trusted-types-for 'script'";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const ASSETS: [(&str, &str, &str); 10] = [
    ("/", "text/html; charset=utf-8", include_str!("../../assets/sandbox/index.html")),
    ("/icon.svg", "image/svg+xml", include_str!("../../assets/sandbox/icon.svg")),
    ("/style.css", "text/css; charset=utf-8", include_str!("../../assets/sandbox/style.css")),
    ("/app.js", SCRIPT, include_str!("../../assets/sandbox/app.js")),
    ("/composer.js", SCRIPT, include_str!("../../assets/sandbox/composer.js")),
    ("/dom.js", SCRIPT, include_str!("../../assets/sandbox/dom.js")),
    ("/markdown.js", SCRIPT, include_str!("../../assets/sandbox/markdown.js")),
    ("/message.js", SCRIPT, include_str!("../../assets/sandbox/message.js")),
    ("/session.js", SCRIPT, include_str!("../../assets/sandbox/session.js")),
    ("/sheet.js", SCRIPT, include_str!("../../assets/sandbox/sheet.js")),
];

pub(super) fn routes() -> Router<StandIn> {
    let routes = Router::new()
        .route("/page/view", get(view))
        .route("/page/act", post(act))
        .route("/page/upload/{name}", post(upload));
    ASSETS.into_iter().fold(routes, |routes, (path, kind, text)| {
        let headers = [
            (header::CONTENT_TYPE, kind),
            (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::CACHE_CONTROL, "no-store"),
        ];
        routes.route(path, get(async move || (headers, text)))
    })
}

/// The seat and channel that the page shows. An unknown one falls back to the first.
#[derive(Deserialize)]
struct Viewer {
    seat: Option<String>,
    channel: Option<String>,
    /// The revision that the page already shows.
    after: Option<u64>,
}

impl Viewer {
    fn seat(&self) -> Id {
        let named = self.seat.as_deref().and_then(|text| text.parse().ok());
        named.filter(|id| SEATS.iter().any(|seat| seat.0 == *id)).unwrap_or(MANAGER)
    }

    /// Another seat's DM stands for this seat's own, so that a change of seat stays in the DMs.
    fn channel(&self, world: &World) -> Id {
        let named = self.channel.as_deref().and_then(|text| text.parse().ok());
        match named.and_then(|id: Id| world.channels.get(&id)) {
            Some(channel) if channel.guild().is_none() => direct_channel(self.seat()),
            Some(channel) if self.can_enter(world, channel) => channel.id,
            _ => GENERAL,
        }
    }

    fn can_enter(&self, world: &World, channel: &Channel) -> bool {
        world.members.get(&self.seat()).is_some_and(|member| world.can_see(member, channel))
    }

    fn locale(&self, world: &World) -> &'static str {
        world.members.get(&self.seat()).and_then(|member| member.locale).unwrap_or(LOCALES[0])
    }

    fn sees(&self, message: &Message) -> bool {
        message.visible_to.is_none_or(|reader| reader == self.seat())
    }
}

async fn view(State(stand_in): State<StandIn>, Query(viewer): Query<Viewer>) -> Json<Value> {
    let has_changed = |stand_in: &StandIn| Some(stand_in.world().revision) != viewer.after;
    // If nothing changes in time, the page gets the same view and asks again.
    let _ = stand_in.wait_until(has_changed, LONG_POLL_TIMEOUT).await;
    Json(stand_in.world().view(&viewer))
}

impl World {
    fn view(&self, viewer: &Viewer) -> Value {
        let granted = self.members.get(&viewer.seat()).map_or(0, |member| member.permissions);
        let place = self.channels.get(&viewer.channel(self));
        let commands = self.commands.offered(place.and_then(Channel::guild));
        let commands =
            commands.filter(|it| place.is_some_and(|place| is_usable(it, place, granted)));
        let visible = self.messages_in(viewer.channel(self)).filter(|message| viewer.sees(message));
        let mut messages: Vec<_> =
            visible.rev().take(MESSAGES_SHOWN).map(|it| self.page_message(it)).collect();
        messages.reverse();
        let mut members: Vec<_> = self.members.values().collect();
        members.sort_by_key(|member| (member.bot, member.id));
        let members = members.into_iter().map(|member| {
            let manages = member.permissions & permissions::MANAGE_CHANNELS != 0;
            json!({ "id": wire::id(member.id), "name": member.name, "bot": member.bot, "manages": manages })
        });
        let channels = self.places(viewer.seat()).filter(|it| viewer.can_enter(self, it));
        let channels = channels.map(|channel| {
            let name = if channel.guild().is_some() { &channel.name } else { wire::BOT_NAME };
            json!({ "id": wire::id(channel.id), "name": name, "type": channel.kind.code() })
        });
        let roles = self.roles.iter().filter(|role| role.guild == GUILD).map(|role| {
            let held = role.members.contains(&viewer.seat());
            json!({ "id": wire::id(role.id), "name": role.name, "held": held })
        });
        json!({
            "revision": self.revision, "ready": self.is_ready(),
            "seat": wire::id(viewer.seat()), "channel": wire::id(viewer.channel(self)),
            "locale": viewer.locale(self), "locales": LOCALES, "roles": roles.collect::<Value>(),
            "members": members.collect::<Value>(), "channels": channels.collect::<Value>(),
            "commands": commands.collect::<Vec<_>>(), "messages": messages,
            "violations": self.violations.iter().map(|it| &it.detail).collect::<Vec<_>>(),
        })
    }

    /// Each channel, followed by its threads, and then the seat's DM.
    fn places(&self, seat: Id) -> impl Iterator<Item = &Channel> {
        let channels = CHANNELS.iter().filter(|it| matches!(it.2, ChannelKind::Text { .. }));
        let ids = channels.flat_map(|it| std::iter::once(it.0).chain(self.threads_of(it.0)));
        ids.chain([direct_channel(seat)]).filter_map(|id| self.channels.get(&id))
    }

    fn page_message(&self, message: &Message) -> Value {
        let mut page_message = self.message_json(message);
        page_message["edits"] = json!(message.edits);
        page_message["pinged"] = message.pinged.iter().copied().map(wire::id).collect();
        page_message["private"] = json!(message.visible_to.is_some());
        page_message["loading"] = json!(message.loading);
        if let Some((member, command)) = &message.invoked_by {
            let target = message.origin.and_then(|origin| origin.target).map(wire::id);
            page_message["answers"] =
                json!({ "member": wire::id(*member), "command": command, "target": target });
        }
        page_message
    }
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Action {
    Command {
        path: String,
        options: Vec<(String, String)>,
        focused: Option<String>,
    },
    Control {
        message: String,
        custom_id: String,
        value: Option<String>,
    },
    /// Channels or roles from a select.
    Pick {
        message: String,
        custom_id: String,
        ids: Vec<String>,
    },
    /// A command from a member's context menu.
    User {
        name: String,
        target: String,
    },
    Dismiss {
        message: String,
    },
    #[serde(rename = "speak")]
    SetLocale {
        locale: String,
    },
}

/// Answers with the autocomplete's `choices`, and an `error` to show if there was one.
async fn act(
    State(stand_in): State<StandIn>,
    Query(viewer): Query<Viewer>,
    Json(action): Json<Action>,
) -> Json<Value> {
    let actor = {
        let world = stand_in.world();
        stand_in.actor(viewer.seat(), viewer.channel(&world)).with_locale(viewer.locale(&world))
    };
    let find = |id: &str| stand_in.message(id.parse().ok()?).filter(|message| viewer.sees(message));
    let answer = match action {
        Action::Command { path, options, focused } => {
            let options: Vec<_> = options.iter().map(|(name, text)| (&**name, &**text)).collect();
            match focused {
                Some(focused) => actor.autocomplete(&path, &options, &focused).await,
                None => actor.command(&path, &options).await,
            }
        }
        Action::Control { message, custom_id, value } => match (find(&message), value) {
            (Some(message), Some(value)) => actor.select(&message, &custom_id, &value).await,
            (Some(message), None) => actor.press(&message, &custom_id).await,
            (None, _) => Answer::not_sent("That message is gone."),
        },
        Action::Pick { message, custom_id, ids } => {
            let ids: Vec<_> = ids.iter().map(|id| id.parse().unwrap_or(0)).collect();
            match find(&message) {
                Some(message) => actor.pick(&message, &custom_id, &ids).await,
                None => Answer::not_sent("That message is gone."),
            }
        }
        Action::User { name, target } => {
            actor.user_command(&name, target.parse().unwrap_or(0)).await
        }
        Action::SetLocale { locale } => {
            let locale = LOCALES.into_iter().find(|known| *known == locale);
            stand_in.change(|world| {
                world.members.entry(viewer.seat()).and_modify(|seat| seat.locale = locale);
            });
            return Json(json!({ "choices": [] }));
        }
        Action::Dismiss { message } => {
            if let Some(message) = find(&message).filter(|message| message.visible_to.is_some()) {
                stand_in.delete_message(message.id);
            }
            return Json(json!({ "choices": [] }));
        }
    };
    let error = match &answer.response {
        Response::Unanswered => Some("This interaction failed"),
        Response::NotSent(reason) => Some(reason.as_str()),
        _ => None,
    };
    Json(json!({ "choices": answer.choices, "error": error }))
}

/// Answers with the file's `id`, or an `error`.
async fn upload(
    State(stand_in): State<StandIn>,
    Path(name): Path<String>,
    bytes: Bytes,
) -> Json<Value> {
    Json(if bytes.len() > limits::MAX_FILE_BYTES {
        json!({ "error": "That file is over 10 MiB." })
    } else {
        json!({ "id": wire::id(stand_in.upload(&name, &bytes)) })
    })
}
