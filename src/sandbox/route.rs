//! The REST routes that the stand-in serves.

use axum::http::Method;

use super::interactions::id_in_token;
use super::{BOT, Id};

/// A kind of request, for faults, rate limits and the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    /// An interaction's first response.
    Callback,
    /// Anything else done with an interaction's token.
    Webhook,
    CreateMessage,
    EditMessage,
    DeleteMessage,
    CreateThread,
    /// Reading a channel or one of its messages.
    Read,
    /// Listing or uploading the application's emojis.
    Emojis,
    /// Listing or setting the commands.
    Commands,
    /// The gateway's address, the bot's identity and users.
    Other,
}

/// In the webhook routes, a `message` of `None` is `@original`.
#[derive(Clone, Copy)]
pub(super) enum Endpoint {
    Gateway,
    GatewayBot,
    Me,
    User { user: Id },
    Application,
    ListCommands { guild: Option<Id> },
    SetCommands { guild: Option<Id> },
    ListEmojis,
    CreateEmoji,
    Callback { interaction: Id },
    FollowUp { interaction: Id },
    ReadReply { interaction: Id, message: Option<Id> },
    EditReply { interaction: Id, message: Option<Id> },
    DeleteReply { interaction: Id, message: Option<Id> },
    ReadChannel { channel: Id },
    Create { channel: Id },
    Read { channel: Id, message: Id },
    Edit { channel: Id, message: Id },
    Delete { channel: Id, message: Id },
    StartThread { channel: Id, message: Option<Id> },
}

impl Endpoint {
    /// The endpoint at a path below `/api/v10/`, with its template in Discord's OpenAPI description.
    pub fn parse(method: &Method, path: &str) -> Option<(Self, &'static str)> {
        let id = |text: &str| text.parse::<Id>().ok();
        let ours = |application: &str| id(application) == Some(BOT);
        let commands = |guild| match *method {
            Method::GET => Some(Self::ListCommands { guild }),
            Method::PUT => Some(Self::SetCommands { guild }),
            _ => None,
        };
        let segments: Vec<&str> = path.split('/').collect();
        Some(match (method.as_str(), &segments[..]) {
            ("GET", ["gateway"]) => (Self::Gateway, "/gateway"),
            ("GET", ["gateway", "bot"]) => (Self::GatewayBot, "/gateway/bot"),
            ("GET", ["users", "@me"]) => (Self::Me, "/users/@me"),
            ("GET", ["users", user]) => (Self::User { user: id(user)? }, "/users/{user_id}"),
            ("GET", ["applications", "@me"]) => (Self::Application, "/applications/@me"),
            ("GET", ["oauth2", "applications", "@me"]) => {
                (Self::Application, "/oauth2/applications/@me")
            }
            (_, ["applications", application, "commands"]) if ours(application) => {
                (commands(None)?, "/applications/{application_id}/commands")
            }
            (_, ["applications", application, "guilds", guild, "commands"])
                if ours(application) =>
            {
                (
                    commands(Some(id(guild)?))?,
                    "/applications/{application_id}/guilds/{guild_id}/commands",
                )
            }
            (method @ ("GET" | "POST"), ["applications", application, "emojis"])
                if ours(application) =>
            {
                let endpoint = if method == "GET" { Self::ListEmojis } else { Self::CreateEmoji };
                (endpoint, "/applications/{application_id}/emojis")
            }
            ("POST", ["interactions", interaction, token, "callback"]) => {
                // No interaction has the id 0, so a token that does not match is unknown.
                let interaction = id_in_token(token).filter(|&own| Some(own) == id(interaction));
                let endpoint = Self::Callback { interaction: interaction.unwrap_or(0) };
                (endpoint, "/interactions/{interaction_id}/{interaction_token}/callback")
            }
            (method, ["webhooks", application, token, rest @ ..]) if ours(application) => {
                Self::webhook(method, id_in_token(token).unwrap_or(0), rest)?
            }
            (method, ["channels", channel, rest @ ..]) => {
                Self::channel(method, id(channel)?, rest)?
            }
            _ => return None,
        })
    }

    fn webhook(method: &str, interaction: Id, rest: &[&str]) -> Option<(Self, &'static str)> {
        let (message, template) = match rest {
            [] if method == "POST" => {
                return Some((
                    Self::FollowUp { interaction },
                    "/webhooks/{webhook_id}/{webhook_token}",
                ));
            }
            ["messages", "@original"] => {
                (None, "/webhooks/{webhook_id}/{webhook_token}/messages/@original")
            }
            ["messages", id] => (
                Some(id.parse().ok()?),
                "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}",
            ),
            _ => return None,
        };
        let endpoint = match method {
            "GET" => Self::ReadReply { interaction, message },
            "PATCH" => Self::EditReply { interaction, message },
            "DELETE" => Self::DeleteReply { interaction, message },
            _ => return None,
        };
        Some((endpoint, template))
    }

    fn channel(method: &str, channel: Id, rest: &[&str]) -> Option<(Self, &'static str)> {
        const MESSAGE: &str = "/channels/{channel_id}/messages/{message_id}";
        Some(match (method, rest) {
            ("GET", []) => (Self::ReadChannel { channel }, "/channels/{channel_id}"),
            ("POST", ["messages"]) => (Self::Create { channel }, "/channels/{channel_id}/messages"),
            ("GET", ["messages", id]) => {
                (Self::Read { channel, message: id.parse().ok()? }, MESSAGE)
            }
            ("PATCH", ["messages", id]) => {
                (Self::Edit { channel, message: id.parse().ok()? }, MESSAGE)
            }
            ("POST", ["messages", id, "threads"]) => (
                Self::StartThread { channel, message: Some(id.parse().ok()?) },
                "/channels/{channel_id}/messages/{message_id}/threads",
            ),
            ("POST", ["threads"]) => {
                (Self::StartThread { channel, message: None }, "/channels/{channel_id}/threads")
            }
            ("DELETE", ["messages", id]) => {
                (Self::Delete { channel, message: id.parse().ok()? }, MESSAGE)
            }
            _ => return None,
        })
    }

    /// Its kind, and the interaction or channel that it concerns (0 for neither).
    pub fn route(self) -> (Route, Id) {
        match self {
            Self::Callback { interaction } => (Route::Callback, interaction),
            Self::FollowUp { interaction }
            | Self::ReadReply { interaction, .. }
            | Self::EditReply { interaction, .. }
            | Self::DeleteReply { interaction, .. } => (Route::Webhook, interaction),
            Self::Create { channel } => (Route::CreateMessage, channel),
            Self::Edit { channel, .. } => (Route::EditMessage, channel),
            Self::Delete { channel, .. } => (Route::DeleteMessage, channel),
            Self::StartThread { channel, .. } => (Route::CreateThread, channel),
            Self::ReadChannel { channel } | Self::Read { channel, .. } => (Route::Read, channel),
            Self::ListEmojis | Self::CreateEmoji => (Route::Emojis, 0),
            Self::ListCommands { .. } | Self::SetCommands { .. } => (Route::Commands, 0),
            _ => (Route::Other, 0),
        }
    }

    pub fn needs_bot_token(self) -> bool {
        !matches!(self, Self::Gateway)
            && !matches!(self.route().0, Route::Callback | Route::Webhook)
    }
}
