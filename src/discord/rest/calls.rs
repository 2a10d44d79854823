//! The requests that the bot makes.

use std::time::Instant;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::all::{ApplicationId, InteractionId, UserId};
use serenity::http::{LightMethod, Request, Route};

use super::client::{Body, Rest, parse};
use super::error::Result;
use super::rate_limiter::Bucket;
use crate::club::{ChannelId, MemberId, MessageId};
use crate::discord::message::{File, Message, SendMode};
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
    /// The bot as a member. Only in old applications does its id differ from theirs.
    pub fn member(&self) -> MemberId {
        MemberId(self.bot.as_ref().map_or(self.id.get(), |bot| bot.id.get()))
    }
}

#[derive(Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    pub shards: u32,
}

/// The part of a message that we read back.
#[derive(Deserialize)]
pub struct Posted {
    id: serenity::all::MessageId,
    #[serde(default)]
    flags: u32,
}

impl Posted {
    pub const fn id(&self) -> MessageId {
        MessageId(self.id.get())
    }

    pub const fn is_private(&self) -> bool {
        self.flags & 1 << 6 != 0
    }
}

/// Lets us answer an interaction, and edit that answer for 15 minutes.
#[derive(Clone)]
pub struct InteractionToken {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub secret: String,
    pub arrived: Instant,
}

/// serenity panics on an id of zero, which only a damaged database could hold.
fn snowflake<T: From<u64>>(id: u64) -> T {
    T::from(id.max(1))
}

impl Rest {
    async fn get<T: DeserializeOwned>(&self, bucket: Bucket, route: Route<'_>) -> Result<T> {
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
        self.get(Bucket::Other, Route::Oauth2ApplicationCurrent).await
    }

    pub async fn gateway(&self) -> Result<GatewayInfo> {
        self.get(Bucket::Other, Route::GatewayBot).await
    }

    pub async fn name_of(&self, member: MemberId) -> Result<String> {
        let route = Route::User { user_id: snowflake::<UserId>(member.0) };
        let user: serenity::all::User = self.get(Bucket::Other, route).await?;
        Ok(user.display_name().to_owned())
    }

    pub async fn commands(&self, route: Route<'_>) -> Result<serde_json::Value> {
        let in_full = vec![("with_localizations", "true".to_owned())];
        let request = Request::new(route, LightMethod::Get).params(Some(in_full));
        parse(&self.send(Bucket::Other, TIMING.request_timeout.duration(), request, None).await?)
    }

    pub async fn set_commands(&self, route: Route<'_>, commands: &impl Serialize) -> Result<()> {
        let (request, body) = (Request::new(route, LightMethod::Put), Body::new(commands, &[]));
        self.send(Bucket::Other, TIMING.request_timeout.duration() * 3, request, Some(body))
            .await
            .map(drop)
    }

    /// An interaction's first answer. With `wants_message`, returns the message that it made.
    pub async fn answer(
        &self,
        token: &InteractionToken,
        (kind, data, files): (u8, &impl Serialize, &[File]),
        wants_message: bool,
    ) -> Result<Option<Posted>> {
        #[derive(Serialize)]
        struct Callback<T> {
            r#type: u8,
            data: T,
        }
        let route = Route::InteractionResponse { interaction_id: token.id, token: &token.secret };
        let params = wants_message.then(|| vec![("with_response", "true".to_owned())]);
        let request = Request::new(route, LightMethod::Post).params(params);
        let (bucket, body) = (
            Bucket::Interaction(token.id.get()),
            Body::new(&Callback { r#type: kind, data }, files),
        );
        let body =
            self.send(bucket, TIMING.callback_timeout.duration(), request, Some(body)).await?;
        let answer = wants_message.then(|| parse::<serde_json::Value>(&body).ok()).flatten();
        Ok(answer.and_then(|answer| Posted::deserialize(&answer["resource"]["message"]).ok()))
    }

    fn original(token: &InteractionToken) -> (Bucket, Route<'_>) {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: token.application,
            token: &token.secret,
        };
        (Bucket::Interaction(token.id.get()), route)
    }

    pub async fn read_answer(&self, token: &InteractionToken) -> Result<Posted> {
        let (bucket, route) = Self::original(token);
        parse(
            &self
                .send(
                    bucket,
                    TIMING.callback_timeout.duration(),
                    Request::new(route, LightMethod::Get),
                    None,
                )
                .await?,
        )
    }

    pub async fn edit_answer(&self, token: &InteractionToken, message: &Message) -> Result<()> {
        let (bucket, route) = Self::original(token);
        self.send_message((bucket, route, LightMethod::Patch), message, &SendMode::Edit)
            .await
            .map(drop)
    }

    pub async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: String,
    ) -> Result<MessageId> {
        let route = Route::ChannelMessages { channel_id: snowflake(channel.0) };
        let target = (Bucket::Channel(channel, "post"), route, LightMethod::Post);
        Ok(parse::<Posted>(&self.send_message(target, message, &SendMode::Post { nonce }).await?)?
            .id())
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
        mode: &SendMode,
    ) -> Result<()> {
        let route =
            Route::ChannelMessage { channel_id: snowflake(channel.0), message_id: snowflake(id.0) };
        self.send_message(
            (Bucket::Channel(channel, "edit"), route, LightMethod::Patch),
            message,
            mode,
        )
        .await
        .map(drop)
    }

    async fn send_message(
        &self,
        (bucket, route, method): (Bucket, Route<'_>, LightMethod),
        message: &Message,
        mode: &SendMode,
    ) -> Result<Vec<u8>> {
        let body = Body::new(&message.json(mode), &message.files);
        self.send(
            bucket,
            TIMING.request_timeout.duration(),
            Request::new(route, method),
            Some(body),
        )
        .await
    }

    pub async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<()> {
        let route =
            Route::ChannelMessage { channel_id: snowflake(channel.0), message_id: snowflake(id.0) };
        let request = Request::new(route, LightMethod::Delete);
        self.send(
            Bucket::Channel(channel, "delete"),
            TIMING.request_timeout.duration(),
            request,
            None,
        )
        .await
        .map(drop)
    }

    /// A public thread under a message. It has the message's id, so asking twice is harmless.
    pub async fn start_thread(
        &self,
        channel: ChannelId,
        id: MessageId,
        name: &str,
    ) -> Result<ChannelId> {
        const ALREADY_THERE: u32 = 160_004;
        const A_WEEK: u32 = 7 * 24 * 60;
        let route = Route::ChannelMessageThreads {
            channel_id: snowflake(channel.0),
            message_id: snowflake(id.0),
        };
        let body =
            Body::new(&serde_json::json!({ "name": name, "auto_archive_duration": A_WEEK }), &[]);
        let request = Request::new(route, LightMethod::Post);
        match self
            .send(
                Bucket::Channel(channel, "thread"),
                TIMING.request_timeout.duration(),
                request,
                Some(body),
            )
            .await
        {
            Err(failure) if failure.code() != ALREADY_THERE => Err(failure),
            _ => Ok(ChannelId(id.0)),
        }
    }
}
