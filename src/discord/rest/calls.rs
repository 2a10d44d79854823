//! The requests for the application, its commands and its users.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serenity::all::{ApplicationId, UserId};
use serenity::http::{LightMethod, Request, Route};

use super::client::{Body, Rest, parse};
use super::error::Result;
use super::rate_limiter::Bucket;
use crate::club::{ChannelId, MemberId};
use crate::timing::TIMING;

#[derive(Clone, Debug, Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    #[serde(default)]
    pub name: String,
    /// When set, Discord sends interactions there and not to the gateway.
    pub interactions_endpoint_url: Option<String>,
    bot: Option<BotUser>,
}

#[derive(Clone, Debug, Deserialize)]
struct BotUser {
    id: UserId,
}

impl Application {
    pub fn require_gateway_delivery(&self) -> anyhow::Result<()> {
        anyhow::ensure!(
            self.interactions_endpoint_url.as_deref().is_none_or(str::is_empty),
            "the application has an Interactions Endpoint URL, so no command would reach the bot. \
             Clear it on the General Information page at https://discord.com/developers/applications"
        );
        Ok(())
    }

    /// The bot as a member. Only in old applications does its id differ from theirs.
    pub fn member(&self) -> MemberId {
        MemberId(self.bot.as_ref().map_or(self.id.get(), |bot| bot.id.get()))
    }
}

#[derive(Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    pub shards: u32,
    /// A proxy may leave it out.
    pub session_start_limit: Option<SessionStartLimit>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct SessionStartLimit {
    pub remaining: u32,
    /// In milliseconds.
    pub reset_after: u64,
}

/// serenity panics on an id of zero, which only a damaged database could hold.
pub(super) fn snowflake<T: From<u64>>(id: u64) -> T {
    T::from(id.max(1))
}

impl Rest {
    pub(super) async fn get<T: DeserializeOwned>(
        &self,
        bucket: Bucket,
        route: Route<'_>,
    ) -> Result<T> {
        parse(
            &self
                .send(
                    bucket,
                    TIMING.request_timeout.duration(),
                    Request::new(route, LightMethod::Get),
                    None,
                )
                .await?,
        )
    }

    pub async fn application(&self) -> Result<Application> {
        self.get(Bucket::Other("application"), Route::Oauth2ApplicationCurrent).await
    }

    pub async fn gateway(&self) -> Result<GatewayInfo> {
        self.get(Bucket::Other("gateway"), Route::GatewayBot).await
    }

    pub async fn name_of(&self, member: MemberId) -> Result<String> {
        #[derive(Deserialize)]
        struct Names {
            username: String,
            global_name: Option<String>,
        }
        let route = Route::User { user_id: snowflake::<UserId>(member.0) };
        let names: Names = self.get(Bucket::Other("user"), route).await?;
        Ok(names.global_name.unwrap_or(names.username))
    }

    /// Succeeds if the bot can see the channel.
    pub async fn read_channel(&self, channel: ChannelId) -> Result<()> {
        let route = Route::Channel { channel_id: snowflake(channel.0) };
        self.get::<IgnoredAny>(Bucket::Channel(channel, "read"), route).await.map(drop)
    }

    pub async fn channel_exists(&self, channel: ChannelId) -> Result<bool> {
        const UNKNOWN_CHANNEL: u32 = 10003;
        match self.read_channel(channel).await {
            Err(failure) if failure.code() == UNKNOWN_CHANNEL => Ok(false),
            Err(failure) if !failure.is_no_access() => Err(failure),
            _ => Ok(true),
        }
    }

    pub async fn commands(&self, route: Route<'_>) -> Result<Vec<serde_json::Value>> {
        let in_full = vec![("with_localizations", "true".to_owned())];
        let request = Request::new(route, LightMethod::Get).params(Some(in_full));
        parse(
            &self
                .send(
                    Bucket::Other("list commands"),
                    TIMING.request_timeout.duration(),
                    request,
                    None,
                )
                .await?,
        )
    }

    pub async fn set_commands(&self, route: Route<'_>, commands: &impl Serialize) -> Result<()> {
        let (request, body) = (Request::new(route, LightMethod::Put), Body::new(commands, &[]));
        self.send(
            Bucket::Other("set commands"),
            TIMING.request_timeout.duration() * 3,
            request,
            Some(body),
        )
        .await
        .map(drop)
    }
}
