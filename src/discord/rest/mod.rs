//! The one place that sends requests to Discord.
//!
//! serenity builds each request, and we send it. Its own rate limiter would ignore
//! `DISCORD_API_URL`, and without that limiter its client drops the headers that pacing needs.

mod calls;

use std::time::Duration;

use anyhow::anyhow;
use serde::de::DeserializeOwned;
use serenity::http::{Http, HttpBuilder, Request};
use tokio::time::Instant;

pub use calls::{Application, Posted, Ticket};

use super::pace::{Lane, Pace};
use crate::settings::Settings;

const PATIENCE: Duration = Duration::from_secs(10);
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

impl Rest {
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        let mut client = reqwest::Client::builder()
            .use_rustls_tls()
            .timeout(PATIENCE)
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

    async fn send<'a>(
        &self,
        lane: Lane,
        patience: Duration,
        request: impl Fn() -> Request<'a>,
    ) -> Result<Vec<u8>> {
        let mut tries = 0;
        let started = Instant::now();
        loop {
            tries += 1;
            self.pace.wait(lane).await;
            let built = request().build(&self.client, &self.authorization, self.api_url.as_deref());
            let built =
                built.map_err(|_| Failure::NoAnswer("the request could not be built".into()))?;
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
