//! Why a request to Discord failed.

use std::time::Duration;

use anyhow::anyhow;

use crate::settings::Settings;

/// Holds no URL, since an interaction's URL contains its token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status} (code {code}): {detail}")]
    Refused { status: u16, code: u32, detail: String },
    #[error("no answer: {0}")]
    NoAnswer(String),
    /// A rate limit holds the request back for longer than is worth waiting in a task.
    #[error("rate limited for {0:?}")]
    Paused(Duration),
}

impl RestError {
    pub const fn code(&self) -> u32 {
        if let Self::Refused { code, .. } = self { *code } else { 0 }
    }

    /// Discord found fault with the request's body.
    pub const fn is_invalid_body(&self) -> bool {
        matches!(self, Self::Refused { status: 400, code: 50035 | 10014, .. })
    }

    /// The bot is not in that server, or may not see that channel.
    pub const fn is_no_access(&self) -> bool {
        matches!(self.code(), 10004 | 50001)
    }

    pub const fn is_unknown_message(&self) -> bool {
        self.code() == 10008
    }

    /// The message is deleted, has reached the limit on edits of old messages, or is in an archived
    /// thread, which a new message reopens.
    pub const fn needs_new_message(&self) -> bool {
        matches!(self.code(), 10008 | 30046 | 50083)
    }

    /// The same request may work later. It may also have worked this time.
    pub const fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::NoAnswer(_) | Self::Paused(_) | Self::Refused { status: 429 | 500.., .. }
        )
    }

    /// What an operator should do about it.
    pub fn at_start(&self, settings: &Settings) -> anyhow::Error {
        match self {
            Self::Refused { status: 401, .. } => anyhow!(
                "Discord refused DISCORD_TOKEN. Get a new one with Reset Token on the Bot page of \
                 your application at https://discord.com/developers/applications"
            ),
            Self::Paused(wait) => anyhow!(
                "Discord is rate limiting this bot or its address. Try again in {} seconds",
                wait.as_secs() + 1
            ),
            _ => anyhow!("cannot reach Discord's API at {}: {self}", settings.api_host()),
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        Self::NoAnswer(anyhow::Error::from(error.without_url()).root_cause().to_string())
    }
}

pub type Result<T> = std::result::Result<T, RestError>;
