//! A stand-in with one channel and one member, and a scripted bot that speaks raw HTTP and WebSocket.

use futures_util::{SinkExt, StreamExt};
use qipan::sandbox::{Actor, Answer, BOT, Config, Id, StandIn};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

pub use crate::common::bot::TIMEOUT;

pub struct Harness {
    pub stand_in: StandIn,
    pub guild: Id,
    pub channel: Id,
    pub ann: Actor,
    pub http: Client,
}

/// A status and a body.
pub type Reply = (u16, Value);

/// No rate limits, and a deadline that a busy machine will not miss.
pub fn relaxed() -> Config {
    Config { rate_limits: None, deadline: TIMEOUT, ..Config::default() }
}

pub fn code(reply: &Reply) -> u64 {
    reply.1["code"].as_u64().unwrap_or(0)
}

pub fn id(object: &Value) -> Id {
    object["id"].as_str().and_then(|id| id.parse().ok()).expect("an id")
}

pub fn callback(event: &Value) -> String {
    format!("interactions/{}/{}/callback", id(event), event["token"].as_str().expect("a token"))
}

pub fn webhook(event: &Value) -> String {
    format!("webhooks/{BOT}/{}", event["token"].as_str().expect("a token"))
}

async fn finish(request: RequestBuilder) -> Reply {
    let response = request.send().await.expect("a response");
    (response.status().as_u16(), response.json().await.unwrap_or_default())
}

impl Harness {
    pub async fn new() -> Self {
        Self::with(relaxed()).await
    }

    pub async fn with(config: Config) -> Self {
        let stand_in = StandIn::start(config).await.expect("a free port");
        let guild = stand_in.add_guild("club");
        let channel = stand_in.add_channel(guild, "general");
        let ann = stand_in.actor(stand_in.add_member("ann"), channel);
        let http = Client::builder().no_proxy().build().expect("a client");
        Self { stand_in, guild, channel, ann, http }
    }

    pub fn request(&self, method: &str, path: &str) -> RequestBuilder {
        let url = format!("{}/api/v10/{path}", self.stand_in.url());
        let request = self.http.request(method.parse().expect("a method"), url);
        request.header("authorization", format!("Bot {}", self.stand_in.token()))
    }

    pub async fn send(&self, method: &str, path: &str, body: Value) -> Reply {
        let request = self.request(method, path);
        finish(if body.is_null() { request } else { request.json(&body) }).await
    }

    /// Sends `body` with one file of each size.
    pub async fn upload(&self, method: &str, path: &str, body: Value, sizes: &[usize]) -> Reply {
        let mut form = Form::new().percent_encode_noop();
        for (n, &size) in sizes.iter().enumerate() {
            let file = Part::bytes(vec![7; size]).file_name(format!("{n}.png"));
            form = form.part(format!("files[{n}]"), file);
        }
        finish(self.request(method, path).multipart(form.text("payload_json", body.to_string())))
            .await
    }

    pub fn messages(&self) -> String {
        format!("channels/{}/messages", self.channel)
    }

    pub async fn post(&self, body: Value) -> Reply {
        self.send("POST", &self.messages(), body).await
    }

    pub async fn register(&self, commands: Value) -> Reply {
        self.send("PUT", &format!("applications/{BOT}/commands"), commands).await
    }

    /// Connects, and registers `/ping`.
    pub async fn bot(&self) -> Socket {
        self.register(json!([{ "name": "ping", "description": "Ping" }])).await;
        let mut socket = self.socket().await;
        socket.send(2, json!({ "token": self.stand_in.token(), "intents": 0 })).await;
        socket.session = socket.next().await["d"]["session_id"].clone();
        socket
    }

    /// Connects with the GUILDS intent, and reads the first server that is announced.
    pub async fn listener(&self) -> (Socket, Value) {
        let mut socket = self.socket().await;
        socket.send(2, json!({ "token": self.stand_in.token(), "intents": 1 })).await;
        socket.event("READY").await;
        let guild = socket.event("GUILD_CREATE").await;
        (socket, guild)
    }

    pub async fn socket(&self) -> Socket {
        let (_, gateway) = self.send("GET", "gateway", Value::Null).await;
        let url = gateway["url"].as_str().expect("an address");
        let stream = connect_async(url).await.expect("a connection").0;
        let mut socket = Socket { stream, session: Value::Null };
        assert_eq!(socket.next().await["op"], 10);
        socket
    }

    /// Has Ann run `/ping`, and returns what the bot receives and what she waits for.
    pub async fn ping(&self, socket: &mut Socket) -> (Value, JoinHandle<Answer>) {
        self.ping_with(socket, None).await
    }

    /// The same, with a value for the option `with`.
    pub async fn ping_with(
        &self,
        socket: &mut Socket,
        value: Option<Id>,
    ) -> (Value, JoinHandle<Answer>) {
        let (ann, value) = (self.ann.clone(), value.map(|id| id.to_string()));
        let answer = tokio::spawn(async move {
            ann.command("ping", value.as_deref().map(|value| ("with", value)).as_slice()).await
        });
        (socket.next().await["d"].take(), answer)
    }
}

pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub session: Value,
}

impl Socket {
    pub async fn send(&mut self, op: u8, data: Value) {
        let frame = Frame::text(json!({ "op": op, "d": data }).to_string());
        self.stream.send(frame).await.expect("an open socket");
    }

    /// The data of the next event, which must have this name.
    pub async fn event(&mut self, name: &str) -> Value {
        let mut event = self.next().await;
        assert_eq!(event["t"], name);
        event["d"].take()
    }

    /// The next payload, or `{"close": code}`.
    pub async fn next(&mut self) -> Value {
        match tokio::time::timeout(TIMEOUT, self.stream.next()).await {
            Ok(Some(Ok(Frame::Text(text)))) => serde_json::from_str(&text).expect("JSON"),
            Ok(Some(Ok(Frame::Close(Some(close))))) => json!({ "close": u16::from(close.code) }),
            other => panic!("unexpected {other:?}"),
        }
    }
}
