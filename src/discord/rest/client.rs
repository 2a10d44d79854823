//! Sends one request: its body, its rate limit and its retries.

use std::time::Duration;

use bytes::Bytes;
use reqwest::RequestBuilder;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, USER_AGENT};
use reqwest::multipart::{Form, Part};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::http::{Http, HttpBuilder, Request};
use sha2::{Digest, Sha256};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use super::connections::{Connection, Connections, Purpose, claim_descriptors};
use super::error::{RestError, Result};
use super::rate_limiter::{Bucket, RateLimiter};
use crate::discord::message::File;
use crate::settings::Settings;
use crate::timing::TIMING;

/// Every 429 counts towards a ban of our address, so a request is retried only so often.
const MAX_TRIES: u32 = 3;
const LARGE_FILE_BYTES: usize = 1 << 20;
/// It comes with status 429, but is about one message, which has to be replaced.
const TOO_MANY_OLD_EDITS: u32 = 30046;

pub struct Rest {
    client: reqwest::Client,
    authorization: String,
    api_url: Option<String>,
    /// Where requests go, for the log.
    pub host: String,
    rate_limiter: RateLimiter,
    connections: Connections,
    pub(super) emojis_refused: Notify,
}

pub(super) fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(body)
        .map_err(|error| RestError::NoAnswer(format!("not Discord's JSON: {error}")))
}

pub(super) struct Body<'a> {
    json: String,
    files: &'a [File],
}

impl<'a> Body<'a> {
    pub fn new(json: &impl Serialize, files: &'a [File]) -> Self {
        Self { json: serde_json::to_string(json).expect("our messages are plain data"), files }
    }

    fn is_large(&self) -> bool {
        self.files.iter().map(|file| file.bytes.len()).sum::<usize>() > LARGE_FILE_BYTES
    }

    fn attach_to(&self, request: RequestBuilder) -> reqwest::Result<RequestBuilder> {
        if self.files.is_empty() {
            return Ok(request.header(CONTENT_TYPE, "application/json").body(self.json.clone()));
        }
        let mut form = Form::new();
        for (index, file) in self.files.iter().enumerate() {
            let part = Part::stream_with_length(file.bytes.clone(), file.bytes.len() as u64)
                .file_name(file.name.clone());
            form = form.part(format!("files[{index}]"), part.mime_str(file.media_type())?);
        }
        Ok(request.multipart(form.text("payload_json", self.json.clone())))
    }
}

impl Rest {
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        let mut client = reqwest::Client::builder()
            .use_rustls_tls()
            .timeout(TIMING.request_timeout.duration())
            .pool_max_idle_per_host(64)
            .redirect(reqwest::redirect::Policy::none());
        if settings.api_url.is_some() {
            // A system proxy must not redirect requests that the operator has pointed elsewhere.
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build()?,
            authorization: format!("Bot {}", settings.token()?),
            api_url: settings.api_url.clone(),
            host: settings.api_host(),
            rate_limiter: RateLimiter::new(),
            connections: Connections::within(claim_descriptors()),
            emojis_refused: Notify::new(),
        })
    }

    /// The client that serenity's gateway is built around. It sends no request.
    pub fn for_gateway(&self) -> Http {
        let http = HttpBuilder::new(&self.authorization)
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        match &self.api_url {
            Some(url) => http.proxy(url).build(),
            None => http.build(),
        }
    }

    /// A short signature of some text, keyed by the bot's token.
    pub fn sign(&self, text: &str) -> u32 {
        let hash = Sha256::digest(format!("{text}:{}", self.authorization));
        u32::from_le_bytes([hash[0], hash[1], hash[2], hash[3]])
    }

    /// A file that a member attached, unless it is longer than `max_bytes`. It is fetched without
    /// the token, and only from where Discord keeps files.
    pub async fn download(&self, url: &str, max_bytes: usize) -> Result<Vec<u8>> {
        let host = |url: &str| Some(reqwest::Url::parse(url).ok()?.host_str()?.to_owned());
        let is_discords =
            |host: &str| ["cdn.discordapp.com", "media.discordapp.net"].contains(&host);
        if !host(url).is_some_and(|it| {
            is_discords(&it) || Some(it) == self.api_url.as_deref().and_then(host)
        }) {
            return Err(RestError::NoAnswer("not an address of Discord's".into()));
        }
        let _connection = self.connections.take(Purpose::LargeFile).await;
        let mut response = self.client.get(url).send().await?.error_for_status()?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            bytes.extend(chunk);
            if bytes.len() > max_bytes {
                return Err(RestError::NoAnswer("the file is longer than was said".into()));
            }
        }
        Ok(bytes)
    }

    /// serenity's own `build` would bring the `Debug` of most of its models into the binary, and
    /// numbers several files only inside its builders.
    fn build(&self, request: &Request<'_>, body: Option<&Body<'_>>) -> Result<RequestBuilder> {
        let mut url = request.route_ref().path().into_owned();
        if let Some(api_url) = &self.api_url {
            url = url.replacen("https://discord.com", api_url.trim_end_matches('/'), 1);
        }
        for (index, (name, value)) in request.params_ref().into_iter().flatten().enumerate() {
            url.extend([if index == 0 { "?" } else { "&" }, name, "=", value]);
        }
        let empty = self
            .client
            .request(request.method_ref().reqwest_method(), url)
            .header(USER_AGENT, serenity::constants::USER_AGENT)
            .header(AUTHORIZATION, &self.authorization);
        Ok(match body {
            Some(body) => body.attach_to(empty)?,
            None => empty.header(CONTENT_LENGTH, "0"),
        })
    }

    async fn connection(&self, bucket: Bucket, is_large: bool) -> Result<Connection<'_>> {
        let connection = self.connections.take(match bucket {
            _ if is_large => Purpose::LargeFile,
            Bucket::Callback { .. } => Purpose::FirstAnswer,
            Bucket::Interaction(_) => Purpose::LaterAnswer,
            _ => Purpose::Background,
        });
        let Bucket::Callback { arrived, .. } = bucket else { return Ok(connection.await) };
        // An answer that Discord would refuse as late leaves the queue to those still in time.
        let deadline = arrived + TIMING.callback_timeout.duration();
        let connection = timeout_at(deadline.into(), connection).await;
        connection.map_err(|_| RestError::NoAnswer("no connection was free in time".into()))
    }

    /// Fails with [`RestError::Paused`] where a rate limit would hold the request back for long.
    pub(super) async fn send(
        &self,
        bucket: Bucket,
        timeout: Duration,
        request: Request<'_>,
        body: Option<Body<'_>>,
    ) -> Result<Bytes> {
        let mut tries = 0;
        let started = Instant::now();
        loop {
            tries += 1;
            self.rate_limiter.refuse_long_wait(bucket)?;
            let is_large = body.as_ref().is_some_and(Body::is_large);
            let _connection = self.connection(bucket, is_large).await?;
            self.rate_limiter.wait(bucket).await?;
            let built = self.build(&request, body.as_ref())?;
            let mut response = built.timeout(timeout).send().await?;
            let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
            if status != 429 {
                self.rate_limiter.observe(bucket, &headers);
            }
            let answer = response.bytes().await;
            if status.is_success() {
                return Ok(answer?);
            }
            let error: serde_json::Value = parse(&answer.unwrap_or_default()).unwrap_or_default();
            let (status, code) = (status.as_u16(), error["code"].as_u64().unwrap_or(0) as u32);
            if status != 429 || code == TOO_MANY_OLD_EDITS {
                let cause = error.get("errors").unwrap_or(&error["message"]);
                return Err(RestError::Refused { status, code, detail: cause.to_string() });
            }
            let wait = self.rate_limiter.observe_429(bucket, &headers);
            if tries == MAX_TRIES || started.elapsed() + wait >= timeout {
                return Err(RestError::Paused(wait));
            }
        }
    }
}
