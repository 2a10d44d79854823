//! The gateway: a session outlives its connection so that it can resume, and a shard may have several.

use std::collections::VecDeque;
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
/// How many of a shard's disconnected sessions can still resume.
const RESUMABLE: usize = 4;

type Link = UnboundedSender<Frame>;

#[derive(Default)]
pub(super) struct Gateway {
    sessions: Vec<Session>,
    pub identifies: u64,
    pub resumes: u64,
    pub closed_until: Option<Instant>,
}

pub(super) struct Session {
    id: String,
    shard: Shard,
    intents: u64,
    sequence: u64,
    backlog: VecDeque<Event>,
    link: Option<Link>,
    /// Tells this session's present connection from all earlier ones.
    connection: u64,
}

#[derive(Clone, Copy, PartialEq)]
struct Shard {
    index: u64,
    of: u64,
}

impl Shard {
    fn serves(self, guild: Option<Id>) -> bool {
        guild.map_or(0, |guild| (guild >> 22) % self.of) == self.index
    }
}

#[derive(Clone)]
struct Event {
    name: &'static str,
    data: Arc<str>,
    interaction: Option<Id>,
}

/// Where an interaction went, and the latest connection at the time.
#[derive(Clone, Copy)]
pub(super) struct Delivery {
    guild: Option<Id>,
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

    /// Sends an event that takes the GUILDS intent.
    fn announce(&mut self, name: &'static str, data: &Value) {
        if self.intents & GUILDS_INTENT != 0 {
            self.dispatch(Event::new(name, data));
        }
    }

    fn hang_up(&mut self) {
        if let Some(link) = self.link.take() {
            send(&link, close(4000, "Unknown error"));
        }
    }
}

impl Gateway {
    pub fn connected(&self) -> impl Iterator<Item = &Session> {
        self.sessions.iter().filter(|session| session.link.is_some())
    }

    /// Whether every shard is connected.
    pub fn is_whole(&self) -> bool {
        let is_up = |shard| self.connected().any(|session| session.shard == shard);
        let mut counts = self.connected().map(|session| session.shard.of);
        counts.any(|of| (0..of).all(|index| is_up(Shard { index, of })))
    }

    fn latest_connection(&self) -> u64 {
        self.identifies + self.resumes
    }

    fn serving(&mut self, guild: Option<Id>) -> impl Iterator<Item = &mut Session> {
        self.sessions.iter_mut().filter(move |session| session.shard.serves(guild))
    }

    pub fn announce(&mut self, guild: Id, name: &'static str, data: &Value) {
        self.serving(Some(guild)).for_each(|session| session.announce(name, data));
    }

    pub fn interact(&mut self, guild: Option<Id>, id: Id, data: &Value) -> Delivery {
        let event = Event { interaction: Some(id), ..Event::new("INTERACTION_CREATE", data) };
        self.serving(guild).for_each(|session| session.dispatch(event.clone()));
        Delivery { guild, connection: self.latest_connection() }
    }

    /// Whether a connection that carried an interaction has been up ever since.
    pub fn still_up(&self, Delivery { guild, connection }: Delivery) -> bool {
        self.connected().any(|it| it.shard.serves(guild) && it.connection <= connection)
    }

    pub fn redeliver(&mut self, interaction: Id) -> bool {
        let mut found = false;
        for session in &mut self.sessions {
            let event = session.backlog.iter().rfind(|it| it.interaction == Some(interaction));
            if let Some(event) = event.cloned() {
                session.dispatch(event);
                found = true;
            }
        }
        found
    }

    pub fn hang_up(&mut self, resumable: bool) {
        self.sessions.iter_mut().for_each(Session::hang_up);
        if !resumable {
            self.sessions.clear();
        }
    }

    fn admit(&mut self, session: Session) {
        let is_dead = |old: &Session| old.shard == session.shard && old.link.is_none();
        let dead = self.sessions.iter().filter(|old| is_dead(old)).count();
        let oldest = self.sessions.extract_if(.., |old| is_dead(old));
        oldest.take(dead.saturating_sub(RESUMABLE)).for_each(drop);
        self.sessions.push(session);
    }

    fn resume(&mut self, request: &Value, link: &Link) {
        let seen = request["seq"].as_u64().unwrap_or(0);
        let session = self.sessions.iter_mut().find(|session| request["session_id"] == session.id);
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
        for session in &mut self.sessions {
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
        let index = request["shard"][0].as_u64().unwrap_or(0);
        let of = request["shard"][1].as_u64().unwrap_or(1);
        if index >= of {
            return send(link, close(4010, "Invalid shard"));
        }
        let shard = Shard { index, of };
        self.gateway.identifies += 1;
        let mut session = Session {
            id: format!("session-{}", self.ids.next()),
            shard,
            intents: request["intents"].as_u64().unwrap_or(0),
            sequence: 0,
            backlog: VecDeque::new(),
            link: Some(link.clone()),
            connection: self.gateway.latest_connection(),
        };
        let ours = |id: &Id| self.has_bot(*id) && shard.serves(Some(*id));
        let guilds: Vec<Id> = self.guilds.keys().copied().filter(ours).collect();
        let stubs = guilds.iter().map(|&id| json!({ "id": wire::id(id), "unavailable": true }));
        let ready = json!({
            "v": 10, "user": wire::bot(), "guilds": stubs.collect::<Value>(),
            "session_id": session.id, "resume_gateway_url": self.gateway_url(),
            "shard": [index, of], "application": { "id": wire::id(BOT), "flags": 0 },
        });
        session.dispatch(Event::new("READY", &ready));
        for guild in guilds.into_iter().filter_map(|id| self.guild_json(id)) {
            session.announce("GUILD_CREATE", &guild);
        }
        self.gateway.admit(session);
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
