//! The body of a request that posts or edits a message.

use axum::body::Bytes;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::error::ApiError;
use super::message::or_empty;
use super::world::IdGenerator;
use super::{Attachment, Embed, Id, Message, Row, Suggestion, limits};

pub(super) const EPHEMERAL: u64 = 1 << 6;
pub(super) const LOADING: u64 = 1 << 7;
const SILENT: u64 = 1 << 12;
pub(super) const COMPONENTS_V2: u64 = 1 << 15;

/// A request's JSON. On an edit, a field that is left out stays as it was.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Draft {
    #[serde(deserialize_with = "present")]
    content: Option<String>,
    #[serde(deserialize_with = "present")]
    embeds: Option<Vec<Embed>>,
    #[serde(deserialize_with = "present")]
    components: Option<Vec<Row>>,
    attachments: Option<Vec<AttachmentRef>>,
    pub allowed_mentions: Option<AllowedMentions>,
    #[serde(deserialize_with = "or_empty")]
    pub flags: u64,
    pub nonce: Option<Value>,
    #[serde(deserialize_with = "or_empty")]
    pub enforce_nonce: bool,
    #[serde(deserialize_with = "or_empty")]
    pub choices: Vec<Suggestion>,
    #[serde(skip)]
    pub uploads: Vec<Upload>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct AllowedMentions {
    #[serde(deserialize_with = "or_empty")]
    pub parse: Vec<String>,
    #[serde(deserialize_with = "or_empty")]
    pub users: Vec<Value>,
    #[serde(deserialize_with = "or_empty")]
    pub roles: Vec<Value>,
}

impl AllowedMentions {
    pub fn parses(&self, kind: &str) -> bool {
        self.parse.iter().any(|parsed| parsed == kind)
    }

    fn parsing(kinds: &[&str]) -> Self {
        Self { parse: kinds.iter().map(|&kind| kind.into()).collect(), ..Self::default() }
    }

    /// The members whom a message mentions and these allow, once each.
    fn members_in(&self, message: &Message) -> Vec<Id> {
        allowed(message.mentions(), &self.users, self.parses("users"))
    }

    /// The same for roles.
    fn roles_in(&self, message: &Message) -> Vec<Id> {
        allowed(message.role_mentions(), &self.roles, self.parses("roles"))
    }
}

fn allowed(mentioned: Vec<Id>, listed: &[Value], allows_all: bool) -> Vec<Id> {
    let mut ids = Vec::new();
    for id in mentioned {
        let is_listed = listed.iter().any(|listed| number(listed) == Some(id));
        if (is_listed || allows_all) && !ids.contains(&id) {
            ids.push(id);
        }
    }
    ids
}

#[derive(Deserialize)]
struct AttachmentRef {
    id: Value,
    filename: Option<String>,
    description: Option<String>,
}

/// The `files[index]` part of a multipart request.
pub(super) struct Upload {
    pub index: u64,
    pub filename: String,
    pub size: usize,
    pub bytes: Bytes,
}

/// Distinguishes `null`, which clears a field, from a field left out.
fn present<'de, D, T>(json: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default,
{
    or_empty(json).map(Some)
}

/// A JSON string without its quotes, or any other value as written.
pub(super) fn unquoted(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

pub(super) fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

impl Draft {
    pub fn has_embeds(&self) -> bool {
        self.embeds.as_ref().is_some_and(|embeds| !embeds.is_empty())
    }

    /// Fills a blank message. `parsed` names the kinds of mention that notify on this route when
    /// the request does not say.
    pub fn post(
        mut self,
        blank: &Message,
        parsed: &[&str],
        ids: &mut IdGenerator,
    ) -> Result<Message, ApiError> {
        limits::draft(&self)?;
        let allowed =
            self.allowed_mentions.take().unwrap_or_else(|| AllowedMentions::parsing(parsed));
        let silent = self.flags & SILENT != 0;
        let mut message = self.apply(blank, true, ids)?;
        message.named = allowed.members_in(&message);
        if silent {
            return Ok(message);
        }
        let sees = |member: &Id| message.visible_to.is_none_or(|reader| reader == *member);
        message.pinged = message.named.iter().copied().filter(sees).collect();
        if message.visible_to.is_none() {
            message.pinged_roles = allowed.roles_in(&message);
        }
        let contains = |text| message.content.contains(text);
        let everyone = allowed.parses("everyone") && (contains("@everyone") || contains("@here"));
        let role = allowed.parses("roles") && contains("<@&");
        message.pinged_everyone = everyone;
        message.pinged_many = everyone || role;
        Ok(message)
    }

    /// Mentions are allowed afresh: an edit does not remember the earlier setting.
    pub fn edit(mut self, old: &Message, ids: &mut IdGenerator) -> Result<Message, ApiError> {
        limits::draft(&self)?;
        let allowed =
            self.allowed_mentions.take().unwrap_or_else(|| AllowedMentions::parsing(&["users"]));
        let message = self.apply(old, false, ids)?;
        Ok(Message { edits: old.edits + 1, named: allowed.members_in(&message), ..message })
    }

    fn apply(
        mut self,
        old: &Message,
        is_new: bool,
        ids: &mut IdGenerator,
    ) -> Result<Message, ApiError> {
        let message = Message {
            attachments: self.files(old, is_new, ids)?,
            content: self.content.unwrap_or_else(|| old.content.clone()),
            embeds: self.embeds.unwrap_or_else(|| old.embeds.clone()),
            rows: self.components.unwrap_or_else(|| old.rows.clone()),
            pinged: old.pinged.clone(),
            pinged_roles: old.pinged_roles.clone(),
            named: Vec::new(),
            components_v2: old.components_v2 || self.flags & COMPONENTS_V2 != 0,
            invoked_by: old.invoked_by.clone(),
            loading: false,
            ..*old
        };
        limits::message(&message)?;
        Ok(message)
    }

    /// On an edit, `attachments` lists every file to keep. Without it, uploads are added to the old
    /// files.
    fn files(
        &mut self,
        old: &Message,
        is_new: bool,
        ids: &mut IdGenerator,
    ) -> Result<Vec<Attachment>, ApiError> {
        let mut attach = |upload: Upload| {
            let Upload { filename, size, bytes, .. } = upload;
            Attachment { id: ids.next(), filename, alt: String::new(), size, bytes }
        };
        let Some(list) = self.attachments.take() else {
            let uploads = self.uploads.drain(..).map(attach);
            return Ok(old.attachments.iter().cloned().chain(uploads).collect());
        };
        let mut files = Vec::new();
        for listed in list {
            let id = number(&listed.id);
            let upload = self.uploads.iter().position(|upload| Some(upload.index) == id);
            let file = upload.map(|at| attach(self.uploads.remove(at)));
            let kept = || old.attachments.iter().find(|file| Some(file.id) == id).cloned();
            let unknown = || ApiError::limit(format!("attachment {} does not exist", listed.id));
            let mut file = file.or_else(kept).ok_or_else(unknown)?;
            file.filename = listed.filename.unwrap_or(file.filename);
            file.alt = listed.description.unwrap_or(file.alt);
            files.push(file);
        }
        if is_new {
            files.extend(self.uploads.drain(..).map(attach));
        }
        Ok(files)
    }
}
