//! Sends one request: its body, its rate limit and its retries.

use std::time::Duration;

use reqwest::RequestBuilder;
use reqwest::header::{CONTENT_LENGTH, CONTENT_TYPE};
use reqwest::multipart::{Form, Part};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::http::{Http, HttpBuilder, Request};
use sha2::{Digest, Sha256};
use tokio::sync::Notify;
use tokio::time::Instant;

use super::error::{RestError, Result};
use super::rate_limiter::{Bucket, RateLimiter};
use crate::discord::message::File;
use crate::settings::Settings;
use crate::timing::TIMING;

/// Every 429 counts towards a ban of our address, so a request is retried only so often.
const MAX_TRIES: u32 = 3;

pub struct Rest {
    client: reqwest::Client,
    authorization: String,
    api_url: Option<String>,
    rate_limiter: RateLimiter,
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
            // A system proxy must not redirect requests that the operator has pointed elsewhere.
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build()?,
            authorization: format!("Bot {}", settings.token()?),
            api_url: settings.api_url.clone(),
            rate_limiter: RateLimiter::new(),
            emojis_refused: Notify::new(),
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

    pub(super) async fn send(
        &self,
        bucket: Bucket,
        timeout: Duration,
        request: Request<'_>,
        body: Option<Body<'_>>,
    ) -> Result<Vec<u8>> {
        let mut tries = 0;
        let started = Instant::now();
        loop {
            tries += 1;
            self.rate_limiter.wait(bucket).await;
            let built =
                request.clone().build(&self.client, &self.authorization, self.api_url.as_deref());
            let mut built =
                built.map_err(|_| RestError::NoAnswer("the request could not be built".into()))?;
            if let Some(body) = &body {
                built = body.attach_to(built)?;
            }
            let response = built.timeout(timeout).send().await?;
            let status = response.status().as_u16();
            let wait = self.rate_limiter.observe(bucket, status == 429, response.headers());
            let body = Vec::from(response.bytes().await?);
            match wait {
                Some(wait) if tries < MAX_TRIES && started.elapsed() + wait < timeout => {}
                _ if (200..300).contains(&status) => return Ok(body),
                _ => {
                    let error: serde_json::Value = parse(&body).unwrap_or_default();
                    let code = error["code"].as_u64().unwrap_or(0) as u32;
                    let cause = error.get("errors").unwrap_or(&error["message"]);
                    return Err(RestError::Refused { status, code, detail: cause.to_string() });
                }
            }
        }
    }
}
