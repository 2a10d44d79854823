//! The one place that sends requests to Discord.
//!
//! serenity addresses each request, and we send it. Its own rate limiter would ignore
//! `DISCORD_API_URL`, and without that limiter its client drops the headers that pacing needs.

mod calls;

use std::time::Duration;

use anyhow::anyhow;
use reqwest::RequestBuilder;
use reqwest::header::{CONTENT_LENGTH, CONTENT_TYPE};
use reqwest::multipart::{Form, Part};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::http::{Http, HttpBuilder, Request};
use sha2::{Digest, Sha256};
use tokio::time::Instant;

pub use calls::{Application, Posted, Ticket};

use super::message::File;
use super::pace::{Lane, Pace};
use crate::settings::Settings;
use crate::timing::TIMING;

/// Every 429 counts towards a ban of our address, so they are never answered without end.
const MOST_TRIES: u32 = 3;

/// Holds no address, since an interaction's has its token in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("Discord answered {status} (code {code}): {detail}")]
    Refused { status: u16, code: u32, detail: String },
    #[error("no answer: {0}")]
    NoAnswer(String),
}

impl Failure {
    pub const fn code(&self) -> u32 {
        if let Self::Refused { code, .. } = self { *code } else { 0 }
    }

    /// The same request may work later. It may also have worked this time.
    pub const fn is_passing(&self) -> bool {
        matches!(self, Self::NoAnswer(_) | Self::Refused { status: 429 | 500.., .. })
    }

    /// What an operator should do about it.
    pub fn at_start(&self, settings: &Settings) -> anyhow::Error {
        match self {
            Self::Refused { status: 401, .. } => anyhow!(
                "Discord refused DISCORD_TOKEN. Get a new one with Reset Token on the Bot page of \
                 your application at https://discord.com/developers/applications"
            ),
            _ => anyhow!("cannot reach Discord's API at {}: {self}", settings.api_host()),
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::NoAnswer(anyhow::Error::from(error.without_url()).root_cause().to_string())
    }
}

type Result<T> = std::result::Result<T, Failure>;

pub struct Rest {
    client: reqwest::Client,
    authorization: String,
    api_url: Option<String>,
    pace: Pace,
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(body)
        .map_err(|error| Failure::NoAnswer(format!("not Discord's JSON: {error}")))
}

struct Body<'a> {
    json: String,
    files: &'a [File],
}

impl<'a> Body<'a> {
    fn new(json: &impl Serialize, files: &'a [File]) -> Self {
        Self { json: serde_json::to_string(json).expect("our messages are plain data"), files }
    }

    /// Done here because serenity numbers several files only inside its own builders.
    fn attach_to(&self, empty: RequestBuilder) -> reqwest::Result<RequestBuilder> {
        let (client, request) = empty.build_split();
        let mut request = request?;
        request.headers_mut().remove(CONTENT_LENGTH);
        let request = RequestBuilder::from_parts(client, request);
        if self.files.is_empty() {
            return Ok(request.header(CONTENT_TYPE, "application/json").body(self.json.clone()));
        }
        let mut form = Form::new();
        for (index, file) in self.files.iter().enumerate() {
            let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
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
            // The operator has named the way to Discord; a system proxy must not bend it.
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build()?,
            authorization: format!("Bot {}", settings.token()?),
            api_url: settings.api_url.clone(),
            pace: Pace::new(),
        })
    }

    /// The client that serenity's gateway is built around. It sends one request, for the address.
    pub fn for_gateway(&self) -> Http {
        let http = HttpBuilder::new(&self.authorization)
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        match &self.api_url {
            Some(url) => http.proxy(url).build(),
            None => http.build(),
        }
    }

    /// A short mark on some text, which only a holder of the token can make.
    pub fn seal(&self, text: &str) -> u32 {
        let hash = Sha256::digest(format!("{text}:{}", self.authorization));
        u32::from_le_bytes([hash[0], hash[1], hash[2], hash[3]])
    }

    /// A file that a member attached, unless it is longer than `most`. It is fetched without the
    /// token, and only from where Discord keeps files.
    pub async fn download(&self, url: &str, most: usize) -> Result<Vec<u8>> {
        let host = |url: &str| Some(reqwest::Url::parse(url).ok()?.host_str()?.to_owned());
        let is_discords =
            |host: &str| ["cdn.discordapp.com", "media.discordapp.net"].contains(&host);
        if !host(url).is_some_and(|it| {
            is_discords(&it) || Some(it) == self.api_url.as_deref().and_then(host)
        }) {
            return Err(Failure::NoAnswer("not an address of Discord's".into()));
        }
        let mut response = self.client.get(url).send().await?.error_for_status()?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            bytes.extend(chunk);
            if bytes.len() > most {
                return Err(Failure::NoAnswer("the file is longer than was said".into()));
            }
        }
        Ok(bytes)
    }

    async fn send(
        &self,
        lane: Lane,
        patience: Duration,
        request: Request<'_>,
        body: Option<Body<'_>>,
    ) -> Result<Vec<u8>> {
        let mut tries = 0;
        let started = Instant::now();
        loop {
            tries += 1;
            self.pace.wait(lane).await;
            let built =
                request.clone().build(&self.client, &self.authorization, self.api_url.as_deref());
            let mut built =
                built.map_err(|_| Failure::NoAnswer("the request could not be built".into()))?;
            if let Some(body) = &body {
                built = body.attach_to(built)?;
            }
            let response = built.timeout(patience).send().await?;
            let status = response.status().as_u16();
            let wait = self.pace.observe(lane, status == 429, response.headers());
            let body = Vec::from(response.bytes().await?);
            match wait {
                Some(wait) if tries < MOST_TRIES && started.elapsed() + wait < patience => {}
                _ if (200..300).contains(&status) => return Ok(body),
                _ => {
                    let error: serde_json::Value = parse(&body).unwrap_or_default();
                    let code = error["code"].as_u64().unwrap_or(0) as u32;
                    let cause = error.get("errors").unwrap_or(&error["message"]);
                    return Err(Failure::Refused { status, code, detail: cause.to_string() });
                }
            }
        }
    }
}
