//! The gateway: one session for each shard, which outlives its connection so that it can resume.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Instant;

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::commands::text;
use super::world::World;
use super::{BOT, Id, StandIn, wire};

const GUILDS_INTENT: u64 = 1;
/// How many events a session keeps for a resume.
const BACKLOG: usize = 1000;

type Link = UnboundedSender<Frame>;

#[derive(Default)]
pub(super) struct Gateway {
    sessions: HashMap<u64, Session>,
    shards: u64,
    pub identifies: u64,
    pub resumes: u64,
    pub closed_until: Option<Instant>,
}

struct Session {
    id: String,
    intents: u64,
    sequence: u64,
    backlog: VecDeque<Event>,
    link: Option<Link>,
    /// Tells this session's present connection from all earlier ones.
    connection: u64,
}

#[derive(Clone)]
struct Event {
    name: &'static str,
    data: Arc<str>,
    interaction: Option<Id>,
}

/// The connection over which an interaction went.
#[derive(Clone, Copy)]
pub(super) struct Delivery {
    shard: u64,
    connection: u64,
}

impl Event {
    fn new(name: &'static str, data: &Value) -> Self {
        let data = serde_json::to_string(data).unwrap_or_default().into();
        Self { name, data, interaction: None }
    }

    fn frame(&self, sequence: u64) -> Frame {
        Frame::text(format!(r#"{{"op":0,"s":{sequence},"t":"{}","d":{}}}"#, self.name, self.data))
    }
}

/// A frame for a connection that has just ended is lost, as it would be on the wire.
fn send(link: &Link, frame: Frame) {
    let _ = link.send(frame);
}

fn close(code: u16, reason: &'static str) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: reason.into() }))
}

impl Session {
    fn dispatch(&mut self, event: Event) {
        self.sequence += 1;
        if let Some(link) = &self.link {
            send(link, event.frame(self.sequence));
        }
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back(event);
    }

    fn hang_up(&mut self) {
        if let Some(link) = self.link.take() {
            send(&link, close(4000, "Unknown error"));
        }
    }
}

impl Gateway {
    /// Whether every shard is connected.
    pub fn is_whole(&self) -> bool {
        let connected = self.sessions.values().filter(|session| session.link.is_some());
        self.shards > 0 && connected.count() as u64 == self.shards
    }

    fn shard_of(&self, guild: Option<Id>) -> u64 {
        guild.map_or(0, |guild| (guild >> 22) % self.shards.max(1))
    }

    /// Sends an event that takes the GUILDS intent.
    pub fn announce(&mut self, guild: Id, name: &'static str, data: &Value) {
        let session = self.sessions.get_mut(&self.shard_of(Some(guild)));
        if let Some(session) = session.filter(|session| session.intents & GUILDS_INTENT != 0) {
            session.dispatch(Event::new(name, data));
        }
    }

    pub fn interact(&mut self, guild: Option<Id>, id: Id, data: &Value) -> Option<Delivery> {
        let shard = self.shard_of(guild);
        let session = self.sessions.get_mut(&shard)?;
        session.dispatch(Event { interaction: Some(id), ..Event::new("INTERACTION_CREATE", data) });
        session.link.is_some().then_some(Delivery { shard, connection: session.connection })
    }

    pub fn still_up(&self, delivery: Delivery) -> bool {
        let session = self.sessions.get(&delivery.shard);
        session.is_some_and(|it| it.link.is_some() && it.connection == delivery.connection)
    }

    pub fn redeliver(&mut self, interaction: Id) -> bool {
        self.sessions.values_mut().any(|session| {
            let event =
                session.backlog.iter().rfind(|event| event.interaction == Some(interaction));
            event.cloned().map(|event| session.dispatch(event)).is_some()
        })
    }

    pub fn hang_up(&mut self, resumable: bool) {
        self.sessions.values_mut().for_each(Session::hang_up);
        if !resumable {
            self.sessions.clear();
        }
    }

    fn resume(&mut self, request: &Value, link: &Link) {
        let seen = request["seq"].as_u64().unwrap_or(0);
        let session =
            self.sessions.values_mut().find(|session| request["session_id"] == session.id);
        let session =
            session.filter(|it| it.sequence.saturating_sub(seen) <= it.backlog.len() as u64);
        let Some(session) = session else {
            return send(link, Frame::text(r#"{"op":9,"d":false}"#));
        };
        self.resumes += 1;
        session.hang_up();
        let first = session.sequence + 1 - session.backlog.len() as u64;
        for (sequence, event) in (first..).zip(&session.backlog) {
            if sequence > seen {
                send(link, event.frame(sequence));
            }
        }
        session.link = Some(link.clone());
        session.connection = self.identifies + self.resumes;
        session.dispatch(Event::new("RESUMED", &json!({})));
    }

    fn unlink(&mut self, link: &Link) {
        for session in self.sessions.values_mut() {
            session.link.take_if(|own| own.same_channel(link));
        }
    }
}

impl World {
    fn hear(&mut self, payload: &Value, link: &Link) {
        let request = &payload["d"];
        let token = text(&request["token"]).trim_start_matches("Bot ");
        match payload["op"].as_u64() {
            Some(1) => send(link, Frame::text(r#"{"op":11}"#)),
            Some(2 | 6) if token != self.config.token => {
                send(link, close(4004, "Authentication failed"));
            }
            Some(2) => self.identify(request, link),
            Some(6) => self.gateway.resume(request, link),
            Some(_) => {}
            None => send(link, close(4002, "Decode error")),
        }
    }

    fn identify(&mut self, request: &Value, link: &Link) {
        let shard = request["shard"][0].as_u64().unwrap_or(0);
        let shards = request["shard"][1].as_u64().unwrap_or(1);
        if shard >= shards {
            return send(link, close(4010, "Invalid shard"));
        }
        if shards != self.gateway.shards {
            self.gateway.hang_up(false);
            self.gateway.shards = shards;
        }
        self.gateway.identifies += 1;
        let mut session = Session {
            id: format!("session-{}", self.ids.next()),
            intents: request["intents"].as_u64().unwrap_or(0),
            sequence: 0,
            backlog: VecDeque::new(),
            link: Some(link.clone()),
            connection: self.gateway.identifies + self.gateway.resumes,
        };
        let ours = |id: &Id| self.has_bot(*id) && self.gateway.shard_of(Some(*id)) == shard;
        let guilds: Vec<Id> = self.guilds.keys().copied().filter(ours).collect();
        let stubs = guilds.iter().map(|&id| json!({ "id": wire::id(id), "unavailable": true }));
        let ready = json!({
            "v": 10, "user": wire::bot(), "guilds": stubs.collect::<Value>(),
            "session_id": session.id, "resume_gateway_url": self.gateway_url(),
            "shard": [shard, shards], "application": { "id": wire::id(BOT), "flags": 0 },
        });
        session.dispatch(Event::new("READY", &ready));
        if let Some(mut replaced) = self.gateway.sessions.insert(shard, session) {
            replaced.hang_up();
        }
        for guild in guilds {
            self.announce_guild(guild);
        }
    }
}

pub(super) async fn connect(
    State(stand_in): State<StandIn>,
    upgrade: WebSocketUpgrade,
) -> Response {
    if stand_in.world().gateway.closed_until.is_some_and(|until| Instant::now() < until) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(|socket| converse(stand_in, socket))
}

async fn converse(stand_in: StandIn, mut socket: WebSocket) {
    let (link, mut outgoing) = mpsc::unbounded_channel();
    send(&link, Frame::text(r#"{"op":10,"d":{"heartbeat_interval":41250}}"#));
    loop {
        tokio::select! {
            // After a close frame every send fails, and the peer's own close ends the loop.
            Some(frame) = outgoing.recv() => if socket.send(frame).await.is_err() { break },
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(payload))) => {
                    let payload = serde_json::from_str(&payload).unwrap_or_default();
                    stand_in.change(|world| world.hear(&payload, &link));
                }
                Some(Ok(_)) => {}
                None | Some(Err(_)) => break,
            },
        }
    }
    stand_in.change(|world| world.gateway.unlink(&link));
}
