//! The requests that the bot makes.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::all::{ApplicationId, CreateAttachment, InteractionId, UserId};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};

use super::{PATIENCE, Rest, Result, parse};
use crate::club::{ChannelId, MemberId, MessageId};
use crate::discord::message::{File, Form, Message};
use crate::discord::pace::Lane;

const CALLBACK_PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    #[serde(default)]
    pub name: String,
    /// When set, Discord sends interactions there and not to the gateway.
    pub interactions_endpoint_url: Option<String>,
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

/// What it takes to answer an interaction.
#[derive(Clone)]
pub struct Ticket {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
}

fn with_json<'a>(request: Request<'a>, body: &impl Serialize, file: Option<&File>) -> Request<'a> {
    let json = serde_json::to_string(body).expect("our messages are plain data");
    let Some(file) = file else { return request.body(Some(json.into_bytes())) };
    let upload =
        MultipartUpload::Attachments(vec![CreateAttachment::bytes(&*file.bytes, &*file.name)]);
    request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json: Some(json) }))
}

/// serenity panics on an id of zero, which only a damaged database could hold.
fn snowflake<T: From<u64>>(id: u64) -> T {
    T::from(id.max(1))
}

impl Rest {
    async fn get<T: DeserializeOwned>(&self, lane: Lane, route: Route<'_>) -> Result<T> {
        parse(&self.send(lane, PATIENCE, || Request::new(route, LightMethod::Get)).await?)
    }

    pub async fn application(&self) -> Result<Application> {
        self.get(Lane::Other, Route::Oauth2ApplicationCurrent).await
    }

    pub async fn gateway(&self) -> Result<GatewayInfo> {
        self.get(Lane::Other, Route::GatewayBot).await
    }

    pub async fn name_of(&self, member: MemberId) -> Result<String> {
        let route = Route::User { user_id: snowflake::<UserId>(member.0) };
        let user: serenity::all::User = self.get(Lane::Other, route).await?;
        Ok(user.display_name().to_owned())
    }

    pub async fn set_commands(&self, route: Route<'_>, commands: &impl Serialize) -> Result<()> {
        let request = || with_json(Request::new(route, LightMethod::Put), commands, None);
        self.send(Lane::Other, PATIENCE * 3, request).await.map(drop)
    }

    /// An interaction's first answer. With `wants_message`, returns the message that it made.
    pub async fn answer(
        &self,
        ticket: &Ticket,
        (kind, data, file): (u8, &impl Serialize, Option<&File>),
        wants_message: bool,
    ) -> Result<Option<Posted>> {
        #[derive(Serialize)]
        struct Callback<T> {
            r#type: u8,
            data: T,
        }
        let route = Route::InteractionResponse { interaction_id: ticket.id, token: &ticket.token };
        let request = || {
            let params = wants_message.then(|| vec![("with_response", "true".to_owned())]);
            with_json(
                Request::new(route, LightMethod::Post).params(params),
                &Callback { r#type: kind, data },
                file,
            )
        };
        let body =
            self.send(Lane::Interaction(ticket.id.get()), CALLBACK_PATIENCE, request).await?;
        let answer = wants_message.then(|| parse::<serde_json::Value>(&body).ok()).flatten();
        Ok(answer.and_then(|answer| Posted::deserialize(&answer["resource"]["message"]).ok()))
    }

    fn original(ticket: &Ticket) -> (Lane, Route<'_>) {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: ticket.application,
            token: &ticket.token,
        };
        (Lane::Interaction(ticket.id.get()), route)
    }

    pub async fn read_answer(&self, ticket: &Ticket) -> Result<Posted> {
        let (lane, route) = Self::original(ticket);
        parse(&self.send(lane, CALLBACK_PATIENCE, || Request::new(route, LightMethod::Get)).await?)
    }

    pub async fn edit_answer(&self, ticket: &Ticket, message: &Message) -> Result<()> {
        let (lane, route) = Self::original(ticket);
        self.send_message((lane, route, LightMethod::Patch), message, &Form::Edit).await.map(drop)
    }

    pub async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: String,
    ) -> Result<MessageId> {
        let route = Route::ChannelMessages { channel_id: snowflake(channel.0) };
        let target = (Lane::Channel(channel, "post"), route, LightMethod::Post);
        Ok(parse::<Posted>(&self.send_message(target, message, &Form::Post { nonce }).await?)?.id())
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
        form: &Form,
    ) -> Result<()> {
        let route =
            Route::ChannelMessage { channel_id: snowflake(channel.0), message_id: snowflake(id.0) };
        self.send_message(
            (Lane::Channel(channel, "edit"), route, LightMethod::Patch),
            message,
            form,
        )
        .await
        .map(drop)
    }

    async fn send_message(
        &self,
        (lane, route, method): (Lane, Route<'_>, LightMethod),
        message: &Message,
        form: &Form,
    ) -> Result<Vec<u8>> {
        let request =
            || with_json(Request::new(route, method), &message.json(form), message.file.as_ref());
        self.send(lane, PATIENCE, request).await
    }
}
