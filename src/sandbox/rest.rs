//! The path of a REST request: token, faults, rate limits, checks, and then its endpoint.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{self, Path, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::error::ApiError;
use super::interactions::Callback;
use super::payload::Payload;
use super::rate::{self, RateLimitOutcome};
use super::route::Endpoint;
use super::world::{Install, World};
use super::{Effect, Id, Message, Route, StandIn, wire};

const MAX_LOGGED_REQUESTS: usize = 10_000;

/// An entry in the log of REST requests.
#[derive(Clone, Debug)]
pub struct Request {
    pub method: Method,
    pub route: Route,
    /// Such as `/channels/{channel_id}/messages`.
    pub template: &'static str,
    pub channel: Option<Id>,
    /// The JSON that was sent, without any files.
    pub body: Bytes,
    /// The HTTP status, or 0 if a fault left it unanswered.
    pub status: u16,
    /// Discord's error code, or 0.
    pub code: u32,
}

/// A request being handled, with its log entry so far.
struct Call {
    stand_in: StandIn,
    endpoint: Endpoint,
    query: String,
    entry: Request,
}

pub(super) async fn handle(
    State(stand_in): State<StandIn>,
    Path(path): Path<String>,
    request: extract::Request,
) -> Response {
    let method = request.method().clone();
    let Some((endpoint, template)) = Endpoint::parse(&method, &path) else {
        return reject(&ApiError::NO_ROUTE);
    };
    let (route, _) = endpoint.route();
    let query = request.uri().query().unwrap_or_default();
    let mut call = Call {
        stand_in,
        endpoint,
        query: query.into(),
        entry: Request {
            method,
            route,
            template,
            channel: None,
            body: Bytes::new(),
            status: 0,
            code: 0,
        },
    };
    let response = call.run(request).await.unwrap_or_else(|error| Some(call.reject(error)));
    let Call { stand_in, mut entry, .. } = call;
    entry.status = response.as_ref().map_or(0, |response| response.status().as_u16());
    stand_in.change(|world| world.log(entry));
    match response {
        Some(response) => response,
        None => std::future::pending().await,
    }
}

fn reject(error: &ApiError) -> Response {
    let status = StatusCode::from_u16(error.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    (status, Json(error.body())).into_response()
}

impl Call {
    /// Returns `None` for a request that is to hang.
    async fn run(&mut self, request: extract::Request) -> Result<Option<Response>, ApiError> {
        let sent = request.headers().get(header::AUTHORIZATION);
        let token = sent.and_then(|sent| sent.as_bytes().strip_prefix(b"Bot "));
        let authorized = token == Some(self.stand_in.token().as_bytes());
        let payload = Payload::read(request, self.stand_in.0.config.keep_files).await?;
        if self.endpoint.needs_bot_token() && !authorized {
            return Err(ApiError::UNAUTHORIZED);
        }
        self.entry.body = payload.json.clone();
        let injected = |status, code| ApiError::new(status, code, "Injected fault");
        let mut fault = self.fault();
        while matches!(fault, Some(Effect::Hold)) {
            self.stand_in.wait_for_release().await;
            fault = self.fault();
        }
        match fault {
            None | Some(Effect::Hold) => Ok(Some(self.serve(payload))),
            Some(Effect::Fail { status, code }) => Err(injected(status, code)),
            Some(Effect::RateLimit(wait)) => Ok(Some(rate::too_many_requests(wait, false))),
            Some(Effect::GlobalRateLimit(wait)) => Ok(Some(rate::too_many_requests(wait, true))),
            Some(Effect::Hang) => Ok(None),
            Some(Effect::ApplyThenFail(status)) => {
                self.serve(payload);
                Err(injected(status, 0))
            }
            Some(Effect::ApplyThenHang) => {
                self.serve(payload);
                Ok(None)
            }
        }
    }

    fn fault(&mut self) -> Option<Effect> {
        let mut world = self.stand_in.world();
        let (route, major) = self.endpoint.route();
        self.entry.channel = match route {
            Route::Callback | Route::Webhook => {
                world.interactions.by_id.get(&major).map(|it| it.channel)
            }
            Route::Emojis | Route::Commands | Route::Other => None,
            _ => Some(major),
        };
        let effect = world.take_fault(route, self.entry.channel)?;
        world
            .interactions
            .by_id
            .entry(major)
            .and_modify(|interaction| interaction.hit_by_fault = true);
        Some(effect)
    }

    fn serve(&mut self, payload: Payload) -> Response {
        let (route, major) = self.endpoint.route();
        let limits = self.stand_in.0.config.rate_limits;
        let outcome =
            limits.map(|limits| self.stand_in.world().buckets.check(limits, route, major));
        let RateLimitOutcome { headers, rejection } = outcome.unwrap_or_default();
        let mut response = rejection.unwrap_or_else(|| match self.apply(payload) {
            Ok(Some(body)) if route == Route::CreateThread => {
                (StatusCode::CREATED, Json(body)).into_response()
            }
            Ok(Some(body)) => Json(body).into_response(),
            Ok(None) => StatusCode::NO_CONTENT.into_response(),
            Err(error) => self.reject(error),
        });
        response.headers_mut().extend(headers);
        response
    }

    fn apply(&self, payload: Payload) -> Result<Option<Value>, ApiError> {
        if let Some(check) = &self.stand_in.0.config.check
            && !payload.json.is_empty()
        {
            let Request { method, template, .. } = &self.entry;
            check(method.as_str(), template, &payload.parse()?).map_err(ApiError::malformed)?;
        }
        self.stand_in.world().apply(self.endpoint, payload, &self.query)
    }

    fn reject(&mut self, error: ApiError) -> Response {
        let response = reject(&error);
        self.entry.code = error.code;
        if let Some(mut violation) = error.violation {
            let Request { method, template, .. } = &self.entry;
            violation.detail = format!("{} ({method} {template})", violation.detail);
            self.stand_in.world().record_violation(violation);
        }
        response
    }
}

impl World {
    /// Does what a request asks, and returns the body of its answer, if there is one.
    fn apply(
        &mut self,
        endpoint: Endpoint,
        payload: Payload,
        query: &str,
    ) -> Result<Option<Value>, ApiError> {
        let has_flag = |flag| query.split('&').any(|pair| pair.strip_suffix("=true") == Some(flag));
        let message: Arc<Message> = match endpoint {
            Endpoint::Gateway => return Ok(Some(json!({ "url": self.gateway_url() }))),
            Endpoint::GatewayBot => return Ok(Some(self.gateway_json())),
            Endpoint::Me => return Ok(Some(wire::current_user())),
            Endpoint::User { user } => {
                let member =
                    self.members.get(&user).ok_or(ApiError::new(404, 10013, "Unknown User"))?;
                return Ok(Some(wire::user(member)));
            }
            Endpoint::Application => return Ok(Some(self.application_json())),
            Endpoint::ListCommands { guild: Some(guild) }
            | Endpoint::SetCommands { guild: Some(guild) }
                if self.install(guild) == Install::Removed =>
            {
                return Err(ApiError::NO_ACCESS);
            }
            Endpoint::ListCommands { guild } => {
                return Ok(Some(self.commands.listed(guild, has_flag("with_localizations"))));
            }
            Endpoint::SetCommands { guild } => {
                return self.register(guild, payload.parse()?).map(Some);
            }
            Endpoint::ListEmojis => return Ok(Some(self.list_emojis())),
            Endpoint::CreateEmoji => return self.create_emoji(payload.parse()?).map(Some),
            Endpoint::ReadChannel { channel } => {
                return Ok(Some(self.channel_json(self.visible_channel(channel)?)));
            }
            Endpoint::Callback { interaction } => {
                let Callback { kind, data } = payload.parse()?;
                let mut draft = data.unwrap_or_default();
                draft.uploads = payload.uploads;
                let answer = self.respond(interaction, kind, draft)?;
                return Ok(has_flag("with_response").then(|| self.callback_json(kind, &answer)));
            }
            Endpoint::DeleteReply { interaction, message } => {
                return self.delete_reply(interaction, message).map(|()| None);
            }
            Endpoint::Delete { channel, message } => {
                return self.delete_message(channel, message).map(|()| None);
            }
            Endpoint::StartThread { channel, message } => {
                return self.start_thread(channel, message, &payload.parse()?).map(Some);
            }
            Endpoint::FollowUp { interaction } => self.follow_up(interaction, payload.draft()?)?,
            Endpoint::ReadReply { interaction, message } => {
                self.read_reply(interaction, message)?
            }
            Endpoint::EditReply { interaction, message } => {
                self.edit_reply(interaction, message, payload.draft()?)?
            }
            Endpoint::Create { channel } => self.create_message(channel, payload.draft()?)?,
            Endpoint::Read { channel, message } => self.read_message(channel, message)?,
            Endpoint::Edit { channel, message } => {
                self.edit_message(channel, message, payload.draft()?)?
            }
        };
        Ok(Some(self.message_json(&message)))
    }

    fn log(&mut self, request: Request) {
        if self.config.keep_transcript {
            if self.requests.len() == MAX_LOGGED_REQUESTS {
                self.requests.pop_front();
            }
            self.requests.push_back(request);
        }
    }
}
