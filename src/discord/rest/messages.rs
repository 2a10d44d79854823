//! The requests that answer interactions, and that post, edit and delete messages.

use std::time::Instant;

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use serenity::all::{ApplicationId, InteractionId};
use serenity::http::{LightMethod, Request, Route};

use super::calls::snowflake;
use super::client::{Body, Rest, parse};
use super::error::{RestError, Result};
use super::rate_limiter::Bucket;
use crate::club::{ChannelId, MessageId};
use crate::discord::message::{Message, SendMode};
use crate::timing::TIMING;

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

/// The types of an interaction's first answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResponseKind {
    NewMessage = 4,
    Deferred = 5,
    /// The tapped message stays as it is, and may be edited later.
    Acknowledged = 6,
    Update = 7,
    Suggestions = 8,
}

#[derive(Serialize)]
struct Callback<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

fn message_route(channel: ChannelId, id: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: snowflake(channel.0), message_id: snowflake(id.0) }
}

impl InteractionToken {
    const fn bucket(&self) -> Bucket {
        Bucket::Interaction(self.id.get())
    }

    const fn callback_bucket(&self) -> Bucket {
        Bucket::Callback { interaction: self.id.get(), arrived: self.arrived }
    }

    fn callback(&self) -> Request<'_> {
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.secret };
        Request::new(route, LightMethod::Post)
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application,
            token: &self.secret,
        }
    }
}

impl Rest {
    /// Discord refuses a few percent of valid emojis (its issue 7128). So a message that has any is
    /// tried once more, and then with labels.
    async fn send_message(
        &self,
        bucket: Bucket,
        request: Request<'_>,
        (message, mode): (&Message, &SendMode),
        answers_as: Option<ResponseKind>,
    ) -> Result<Bytes> {
        // Even on a line four times slower than assumed, the largest file beats its token's expiry.
        let timeout = match answers_as {
            Some(_) => TIMING.callback_timeout.duration(),
            None => TIMING.request_timeout.duration() + 4 * message.upload_time(),
        };
        let send = |message: &Message, files| {
            let json = message.json(mode);
            let body = match answers_as {
                Some(kind) => Body::new(&Callback { r#type: kind as u8, data: Some(json) }, files),
                None => Body::new(&json, files),
            };
            self.send(bucket, timeout, request.clone(), Some(body))
        };
        let is_refused = |sent: &Result<_>| sent.as_ref().is_err_and(RestError::is_invalid_body);
        let first = send(message, &message.files).await;
        let Some(labelled) = is_refused(&first).then(|| message.without_emojis()).flatten() else {
            return first;
        };
        let second = send(message, &message.files).await;
        if !is_refused(&second) {
            return second;
        }
        self.emojis_refused.notify_one();
        send(&labelled, &message.files).await
    }

    /// An interaction's first answer. With `wants_message`, returns the message that it made.
    pub async fn answer(
        &self,
        token: &InteractionToken,
        (kind, message, mode): (ResponseKind, &Message, &SendMode),
        wants_message: bool,
    ) -> Result<Option<Posted>> {
        let params = wants_message.then(|| vec![("with_response", "true".to_owned())]);
        let request = token.callback().params(params);
        let body = self
            .send_message(token.callback_bucket(), request, (message, mode), Some(kind))
            .await?;
        let answer = wants_message.then(|| parse::<serde_json::Value>(&body).ok()).flatten();
        Ok(answer.and_then(|answer| Posted::deserialize(&answer["resource"]["message"]).ok()))
    }

    /// A first answer that is no message.
    pub async fn answer_with_data(
        &self,
        token: &InteractionToken,
        kind: ResponseKind,
        data: Option<serde_json::Value>,
    ) -> Result<()> {
        let body = Body::new(&Callback { r#type: kind as u8, data }, &[]);
        let timeout = TIMING.callback_timeout.duration();
        self.send(token.callback_bucket(), timeout, token.callback(), Some(body)).await.map(drop)
    }

    pub async fn read_answer(&self, token: &InteractionToken) -> Result<Posted> {
        let request = Request::new(token.original(), LightMethod::Get);
        parse(&self.send(token.bucket(), TIMING.callback_timeout.duration(), request, None).await?)
    }

    pub async fn edit_answer(&self, token: &InteractionToken, message: &Message) -> Result<()> {
        let request = Request::new(token.original(), LightMethod::Patch);
        self.send_message(token.bucket(), request, (message, &SendMode::Edit), None).await.map(drop)
    }

    pub async fn delete_answer(&self, token: &InteractionToken) -> Result<()> {
        let request = Request::new(token.original(), LightMethod::Delete);
        self.send(token.bucket(), TIMING.request_timeout.duration(), request, None).await.map(drop)
    }

    /// One more private message, after the first answer.
    pub async fn follow_up(
        &self,
        token: &InteractionToken,
        message: &Message,
    ) -> Result<MessageId> {
        self.follow_up_as(token, message, &SendMode::Private).await
    }

    pub async fn follow_up_as(
        &self,
        token: &InteractionToken,
        message: &Message,
        mode: &SendMode,
    ) -> Result<MessageId> {
        let route = Route::WebhookFollowupMessages {
            application_id: token.application,
            token: &token.secret,
        };
        let request = Request::new(route, LightMethod::Post);
        let body = self.send_message(token.bucket(), request, (message, mode), None).await?;
        Ok(parse::<Posted>(&body)?.id())
    }

    pub async fn edit_follow_up(
        &self,
        token: &InteractionToken,
        id: MessageId,
        message: &Message,
    ) -> Result<()> {
        let route = Route::WebhookFollowupMessage {
            application_id: token.application,
            token: &token.secret,
            message_id: snowflake(id.0),
        };
        let request = Request::new(route, LightMethod::Patch);
        self.send_message(token.bucket(), request, (message, &SendMode::Edit), None).await.map(drop)
    }

    pub async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: String,
    ) -> Result<MessageId> {
        let route = Route::ChannelMessages { channel_id: snowflake(channel.0) };
        let (bucket, request) =
            (Bucket::Channel(channel, "post"), Request::new(route, LightMethod::Post));
        let body =
            self.send_message(bucket, request, (message, &SendMode::Post { nonce }), None).await?;
        Ok(parse::<Posted>(&body)?.id())
    }

    pub async fn edit(&self, channel: ChannelId, id: MessageId, message: &Message) -> Result<()> {
        let route = message_route(channel, id);
        let (bucket, request) =
            (Bucket::Channel(channel, "edit"), Request::new(route, LightMethod::Patch));
        self.send_message(bucket, request, (message, &SendMode::Edit), None).await.map(drop)
    }

    /// Through the token whose answer the message is, if there is one.
    pub async fn edit_text(
        &self,
        (channel, id): (ChannelId, MessageId),
        token: Option<&InteractionToken>,
        message: &Message,
    ) -> Result<()> {
        let (bucket, route) = match token {
            Some(token) => (token.bucket(), token.original()),
            None => (Bucket::Channel(channel, "edit"), message_route(channel, id)),
        };
        let request = Request::new(route, LightMethod::Patch);
        self.send_message(bucket, request, (message, &SendMode::EditText), None).await.map(drop)
    }

    pub async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<()> {
        let route = message_route(channel, id);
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
