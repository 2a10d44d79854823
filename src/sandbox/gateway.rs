//! The gateway. A session outlives its connection so that it can resume, and a shard may have
//! several sessions.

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
use super::session_starts::SessionStarts;
use super::world::World;
use super::{BOT, GatewayHang, Id, StandIn, Violation, ViolationKind, wire};

const GUILDS_INTENT: u64 = 1;
/// How many events a session keeps for a resume.
const MAX_BACKLOG: usize = 1000;
/// How many of a shard's disconnected sessions can still resume.
const MAX_RESUMABLE_SESSIONS: usize = 4;

type FrameSender = UnboundedSender<Frame>;

#[derive(Default)]
pub(super) struct Gateway {
    sessions: Vec<Session>,
    pub identifies: u64,
    pub resumes: u64,
    pub starts: SessionStarts,
    pub closed_until: Option<Instant>,
    /// The close code that every Identify gets.
    refusal: Option<u16>,
    /// For the next connections, one each.
    pub hangs: VecDeque<GatewayHang>,
    /// Connections on which nothing is sent or answered any more.
    silenced: Vec<FrameSender>,
    /// Each connection holds a clone for as long as it is open.
    pub sockets: Arc<()>,
}

pub(super) struct Session {
    id: String,
    shard: Shard,
    intents: u64,
    sequence: u64,
    backlog: VecDeque<Event>,
    sender: Option<FrameSender>,
    /// The serial number of its current connection, counted over all sessions.
    connection: u64,
}

#[derive(Clone, Copy, PartialEq)]
struct Shard {
    index: u64,
    total: u64,
}

impl Shard {
    fn serves(self, guild: Option<Id>) -> bool {
        guild.map_or(0, |guild| (guild >> 22) % self.total) == self.index
    }
}

#[derive(Clone)]
struct Event {
    name: &'static str,
    data: Arc<str>,
    interaction: Option<Id>,
}

/// The server that an interaction was sent for, and the newest connection's number at the time.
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
fn send(sender: &FrameSender, frame: Frame) {
    let _ = sender.send(frame);
}

fn close(code: u16, reason: &'static str) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: reason.into() }))
}

impl Session {
    fn dispatch(&mut self, event: Event) {
        self.sequence += 1;
        if let Some(sender) = &self.sender {
            send(sender, event.frame(self.sequence));
        }
        if self.backlog.len() == MAX_BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back(event);
    }

    /// Sends an event that requires the GUILDS intent.
    fn dispatch_guild_event(&mut self, name: &'static str, data: &Value) {
        if self.intents & GUILDS_INTENT != 0 {
            self.dispatch(Event::new(name, data));
        }
    }

    fn disconnect(&mut self) {
        if let Some(sender) = self.sender.take() {
            send(&sender, close(4000, "Unknown error"));
        }
    }
}

impl Gateway {
    pub fn connected(&self) -> impl Iterator<Item = &Session> {
        self.sessions.iter().filter(|session| session.sender.is_some())
    }

    pub fn all_shards_connected(&self) -> bool {
        let is_up = |shard| self.connected().any(|session| session.shard == shard);
        let mut counts = self.connected().map(|session| session.shard.total);
        counts.any(|total| (0..total).all(|index| is_up(Shard { index, total })))
    }

    fn latest_connection(&self) -> u64 {
        self.identifies + self.resumes
    }

    fn sessions_for(&mut self, guild: Option<Id>) -> impl Iterator<Item = &mut Session> {
        self.sessions.iter_mut().filter(move |session| session.shard.serves(guild))
    }

    pub fn dispatch_guild_event(&mut self, guild: Id, name: &'static str, data: &Value) {
        self.sessions_for(Some(guild)).for_each(|session| session.dispatch_guild_event(name, data));
    }

    pub fn dispatch_interaction(&mut self, guild: Option<Id>, id: Id, data: &Value) -> Delivery {
        let event = Event { interaction: Some(id), ..Event::new("INTERACTION_CREATE", data) };
        self.sessions_for(guild).for_each(|session| session.dispatch(event.clone()));
        Delivery { guild, connection: self.latest_connection() }
    }

    /// Whether a connection that carried an interaction has been up ever since.
    pub fn stayed_connected(&self, Delivery { guild, connection }: Delivery) -> bool {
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

    pub fn disconnect(&mut self, resumable: bool) {
        self.sessions.iter_mut().for_each(Session::disconnect);
        if !resumable {
            self.sessions.clear();
        }
    }

    pub fn refuse_sessions(&mut self, code: u16) {
        self.refusal = Some(code);
        for sender in self.sessions.drain(..).filter_map(|session| session.sender) {
            send(&sender, close(code, "Refused"));
        }
    }

    pub fn silence(&mut self, guild: Id) {
        let senders = self.sessions_for(Some(guild)).filter_map(|session| session.sender.take());
        let senders: Vec<_> = senders.collect();
        self.silenced.extend(senders);
    }

    fn is_silenced(&self, sender: &FrameSender) -> bool {
        self.silenced.iter().any(|silenced| silenced.same_channel(sender))
    }

    fn add_session(&mut self, session: Session) {
        let is_disconnected = |old: &Session| old.shard == session.shard && old.sender.is_none();
        let disconnected = self.sessions.iter().filter(|old| is_disconnected(old)).count();
        let oldest = self.sessions.extract_if(.., |old| is_disconnected(old));
        oldest.take(disconnected.saturating_sub(MAX_RESUMABLE_SESSIONS)).for_each(drop);
        self.sessions.push(session);
    }

    fn resume(&mut self, request: &Value, sender: &FrameSender) {
        let seen = request["seq"].as_u64().unwrap_or(0);
        let session = self.sessions.iter_mut().find(|session| request["session_id"] == session.id);
        let session =
            session.filter(|it| it.sequence.saturating_sub(seen) <= it.backlog.len() as u64);
        let Some(session) = session else {
            return send(sender, Frame::text(r#"{"op":9,"s":null,"t":null,"d":false}"#));
        };
        self.resumes += 1;
        session.disconnect();
        let first = session.sequence + 1 - session.backlog.len() as u64;
        for (sequence, event) in (first..).zip(&session.backlog) {
            if sequence > seen {
                send(sender, event.frame(sequence));
            }
        }
        session.sender = Some(sender.clone());
        session.connection = self.identifies + self.resumes;
        session.dispatch(Event::new("RESUMED", &json!({})));
    }

    fn detach(&mut self, sender: &FrameSender) {
        self.silenced.retain(|silenced| !silenced.same_channel(sender));
        for session in &mut self.sessions {
            session.sender.take_if(|own| own.same_channel(sender));
        }
    }
}

impl World {
    pub fn gateway_url(&self) -> String {
        format!("{}/gateway", self.url.replacen("http", "ws", 1))
    }

    pub fn gateway_json(&mut self) -> Value {
        let starts = self.gateway.starts.json();
        json!({ "url": self.gateway_url(), "shards": self.config.shards, "session_start_limit": starts })
    }

    fn receive(&mut self, payload: &Value, sender: &FrameSender) {
        let request = &payload["d"];
        let token = text(&request["token"]).trim_start_matches("Bot ");
        match payload["op"].as_u64() {
            Some(2 | 6) if token != self.config.token => {
                send(sender, close(4004, "Authentication failed"));
            }
            Some(2) => self.identify(request, sender),
            Some(6) => self.gateway.resume(request, sender),
            Some(_) => {}
            None => send(sender, close(4002, "Decode error")),
        }
    }

    fn identify(&mut self, request: &Value, sender: &FrameSender) {
        let index = request["shard"][0].as_u64().unwrap_or(0);
        let total = request["shard"][1].as_u64().unwrap_or(1);
        self.gateway.identifies += 1;
        if !self.gateway.starts.take() {
            let detail = "the day's new sessions are used up, which resets the token".into();
            self.record_violation(Violation { kind: ViolationKind::Limit, detail });
            return send(sender, close(4004, "Authentication failed"));
        }
        if let Some(code) = self.gateway.refusal.or((index >= total).then_some(4010)) {
            return send(sender, close(code, "Refused"));
        }
        let shard = Shard { index, total };
        let mut session = Session {
            id: format!("session-{}", self.ids.next()),
            shard,
            intents: request["intents"].as_u64().unwrap_or(0),
            sequence: 0,
            backlog: VecDeque::new(),
            sender: Some(sender.clone()),
            connection: self.gateway.latest_connection(),
        };
        let ours = |id: &Id| self.has_bot(*id) && shard.serves(Some(*id));
        let guilds: Vec<Id> = self.guilds.keys().copied().filter(ours).collect();
        let stubs = guilds.iter().map(|&id| json!({ "id": wire::id(id), "unavailable": true }));
        let ready = json!({
            "v": 10, "user": wire::current_user(), "guilds": stubs.collect::<Value>(),
            "session_id": session.id, "resume_gateway_url": self.gateway_url(),
            "shard": [index, total], "application": { "id": wire::id(BOT), "flags": 0 },
        });
        session.dispatch(Event::new("READY", &ready));
        for guild in guilds.into_iter().filter_map(|id| self.guild_json(id)) {
            session.dispatch_guild_event("GUILD_CREATE", &guild);
        }
        self.gateway.add_session(session);
    }
}

pub(super) async fn connect(
    State(stand_in): State<StandIn>,
    upgrade: WebSocketUpgrade,
) -> Response {
    if stand_in.world().gateway.closed_until.is_some_and(|until| Instant::now() < until) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let (hang, open) =
        stand_in.change(|world| (world.gateway.hangs.pop_front(), world.gateway.sockets.clone()));
    if hang == Some(GatewayHang::Handshake) {
        return std::future::pending().await;
    }
    upgrade.on_upgrade(move |socket| async move {
        run_connection(stand_in, socket, hang).await;
        drop(open);
    })
}

async fn run_connection(stand_in: StandIn, mut socket: WebSocket, hang: Option<GatewayHang>) {
    let (sender, mut outgoing) = mpsc::unbounded_channel();
    if hang == Some(GatewayHang::BeforeHello) {
        stand_in.world().gateway.silenced.push(sender.clone());
    } else {
        send(
            &sender,
            Frame::text(r#"{"op":10,"s":null,"t":null,"d":{"heartbeat_interval":41250}}"#),
        );
    }
    loop {
        tokio::select! {
            // After a close frame every send fails, and the peer's own close ends the loop.
            Some(frame) = outgoing.recv() => if socket.send(frame).await.is_err() { break },
            frame = socket.recv() => match frame {
                Some(Ok(_)) if stand_in.world().gateway.is_silenced(&sender) => {}
                Some(Ok(Frame::Text(payload))) => {
                    let payload: Value = serde_json::from_str(&payload).unwrap_or_default();
                    if payload["op"] == 1 {
                        send(&sender, Frame::text(r#"{"op":11,"s":null,"t":null,"d":null}"#));
                    } else if hang.is_none() {
                        stand_in.change(|world| world.receive(&payload, &sender));
                    }
                }
                Some(Ok(_)) => {}
                None | Some(Err(_)) => break,
            },
        }
    }
    stand_in.change(|world| world.gateway.detach(&sender));
}
