//! Discord's API errors, and the violations recorded for those that the bot caused.

use serde_json::{Value, json};

/// A breach of Discord's rules by the bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub kind: ViolationKind,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViolationKind {
    /// A request broke one of Discord's documented limits.
    Limit,
    /// A request was malformed, or failed [`Config::check`](super::Config::check).
    Schema,
    /// A connected bot left an interaction unanswered, and no injected fault affected it.
    Deadline,
}

#[derive(Debug)]
pub(super) struct ApiError {
    pub status: u16,
    pub code: u32,
    message: &'static str,
    pub violation: Option<Violation>,
}

impl ApiError {
    pub const UNAUTHORIZED: Self = Self::new(401, 0, "401: Unauthorized");
    pub const NO_ROUTE: Self = Self::new(404, 0, "404: Not Found");
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003, "Unknown Channel");
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008, "Unknown Message");
    pub const UNKNOWN_WEBHOOK: Self = Self::new(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self::new(404, 10062, "Unknown interaction");
    pub const ACKNOWLEDGED: Self = Self::new(400, 40060, "Interaction already acknowledged");
    pub const NO_ACCESS: Self = Self::new(403, 50001, "Missing Access");
    pub const NO_PERMISSION: Self = Self::new(403, 50013, "Missing Permissions");
    pub const BAD_WEBHOOK_TOKEN: Self = Self::new(401, 50027, "Invalid Webhook Token");
    pub const ARCHIVED: Self = Self::new(400, 50083, "Thread is archived");
    pub const WRONG_CHANNEL_TYPE: Self = Self::new(400, 50024, "Wrong channel type");
    pub const OUT_OF_EDITS: Self = Self::new(429, 30046, "Too many edits of an old message");
    pub const ENTRY_POINT_MISSING: Self =
        Self::new(400, 50240, "The Entry Point command is missing");
    pub const THREAD_EXISTS: Self = Self::new(400, 160_004, "The message already has a thread");
    pub const LOCKED: Self = Self::new(403, 160_005, "Thread is locked");

    pub const fn new(status: u16, code: u32, message: &'static str) -> Self {
        Self { status, code, message, violation: None }
    }

    pub fn limit(detail: impl Into<String>) -> Self {
        Self::new(400, 50035, "Invalid Form Body")
            .with_violation(ViolationKind::Limit, detail.into())
    }

    pub fn malformed(detail: impl std::fmt::Display) -> Self {
        Self::new(400, 50035, "Invalid Form Body")
            .with_violation(ViolationKind::Schema, detail.to_string())
    }

    pub fn too_large(detail: &str) -> Self {
        Self::new(413, 40005, "Request entity too large")
            .with_violation(ViolationKind::Limit, detail.into())
    }

    pub fn empty_message() -> Self {
        Self::new(400, 50006, "Cannot send an empty message")
            .with_violation(ViolationKind::Limit, "the message is empty".into())
    }

    fn with_violation(self, kind: ViolationKind, detail: String) -> Self {
        Self { violation: Some(Violation { kind, detail }), ..self }
    }

    pub fn body(&self) -> Value {
        let mut body = json!({ "code": self.code, "message": self.message });
        if let Some(violation) = &self.violation {
            let errors = json!([{ "code": "INVALID", "message": violation.detail }]);
            body["errors"] = json!({ "body": { "_errors": errors } });
        }
        body
    }
}
