//! Messages as members see them. Embeds and controls keep the shape of Discord's JSON.

use std::ops::RangeInclusive;

use axum::body::Bytes;
use serde::{Deserialize, Serialize};

use super::Id;

pub(super) const ACTION_ROW: u8 = 1;
pub(super) const BUTTON: u8 = 2;
pub(super) const SELECT: u8 = 3;
pub(super) const ROLE_SELECT: u8 = 6;
pub(super) const CHANNEL_SELECT: u8 = 8;

/// One of the bot's messages at one moment. Later edits do not change it.
#[derive(Clone, Debug, Default, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is an independent fact about a message")]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    pub attachments: Vec<Attachment>,
    /// The members notified when it was posted. Edits notify nobody.
    pub pinged: Vec<Id>,
    /// The roles notified when it was posted.
    pub pinged_roles: Vec<Id>,
    /// The members whose mentions its latest version allowed. Any other mention shows as an unknown
    /// user to a client that has not cached that member.
    pub named: Vec<Id>,
    /// Whether it has the flag of Components V2, which it can never lose.
    pub components_v2: bool,
    /// Whether it notified `@everyone` or `@here`.
    pub pinged_everyone: bool,
    /// Whether it was allowed to notify `@everyone`, `@here`, or a role that it did not list.
    pub pinged_many: bool,
    /// The only member who sees it, if it is ephemeral.
    pub visible_to: Option<Id>,
    /// Whether it is the placeholder of a deferred reply.
    pub loading: bool,
    /// How often it has been edited.
    pub edits: u32,
    /// The member whose command it answers, and that command's name.
    pub invoked_by: Option<(Id, String)>,
    pub origin: Option<Origin>,
}

/// The interaction whose token posted a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub interaction: Id,
    pub member: Id,
    /// The message whose control was used, unless it was a command.
    pub tapped: Option<Id>,
    /// The member whose context menu was used, if it was a user command.
    pub target: Option<Id>,
}

impl Message {
    /// Its buttons and selects, in reading order.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows.iter().flat_map(|row| &row.components)
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Control> {
        self.controls().filter(|control| control.kind == BUTTON)
    }

    /// Its selects of every kind: strings, roles and channels.
    pub fn selects(&self) -> impl Iterator<Item = &Control> {
        self.controls().filter(|control| control.kind != BUTTON)
    }

    /// The first button with exactly this label.
    pub fn button(&self, label: &str) -> Option<&Control> {
        self.buttons().find(|button| button.label == label)
    }

    /// Every option of every select, each with its select.
    pub fn options(&self) -> impl Iterator<Item = (&Control, &SelectOption)> {
        self.selects().flat_map(|select| select.options.iter().map(move |option| (select, option)))
    }

    /// The content and all the embeds' text, a line for each piece.
    pub fn text(&self) -> String {
        let pieces = self.embeds.iter().flat_map(Embed::texts);
        let pieces = std::iter::once(self.content.as_str()).chain(pieces);
        pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// The members mentioned in the content, in order, whether pinged or not.
    pub fn mentions(&self) -> Vec<Id> {
        let id = |rest: &str| rest.trim_start_matches('!').split_once('>')?.0.parse().ok();
        self.content.split("<@").skip(1).filter_map(id).collect()
    }

    /// The roles mentioned in the content, in order, whether pinged or not.
    pub fn role_mentions(&self) -> Vec<Id> {
        let id = |rest: &str| rest.split_once('>')?.0.parse().ok();
        self.content.split("<@&").skip(1).filter_map(id).collect()
    }
}

/// An uploaded file.
#[derive(Clone, Default, PartialEq)]
pub struct Attachment {
    pub id: Id,
    pub filename: String,
    pub alt: String,
    pub size: usize,
    /// Empty unless [`Config::keep_files`](super::Config::keep_files) is set.
    pub bytes: Bytes,
}

impl Attachment {
    /// Only pictures get a type of their own, so that no upload can run as a page.
    pub(super) fn media_type(&self) -> &'static str {
        match self.filename.rsplit('.').next() {
            Some("png") => "image/png",
            Some("gif") => "image/gif",
            _ => "application/octet-stream",
        }
    }
}

// A failed assertion should not print a whole picture.
impl std::fmt::Debug for Attachment {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} ({} bytes, alt {:?})", self.filename, self.size, self.alt)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    #[serde(rename = "type")]
    pub kind: u8,
    pub components: Vec<Control>,
}

/// A button (2), or a select of strings (3), roles (6) or channels (8).
/// Text that was left out is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Control {
    #[serde(rename = "type")]
    pub kind: u8,
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "or_empty")]
    pub custom_id: String,
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "or_empty")]
    pub label: String,
    /// 1 primary, 2 secondary, 3 success, 4 danger, 5 link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emoji: Option<Emoji>,
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "or_empty")]
    pub url: String,
    #[serde(deserialize_with = "or_empty")]
    pub disabled: bool,
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "or_empty")]
    pub placeholder: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<SelectOption>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_values: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_values: Option<u8>,
    /// The types that a channel select offers; with none, it offers all.
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "or_empty")]
    pub channel_types: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "or_empty")]
    pub default_values: Vec<serde_json::Value>,
}

impl Control {
    /// The roles or channels that a select shows as chosen.
    pub fn default_ids(&self) -> Vec<Id> {
        self.default_values.iter().filter_map(|it| super::draft::number(&it["id"])).collect()
    }

    /// How many values a select takes.
    pub(super) fn value_counts(&self) -> RangeInclusive<usize> {
        self.min_values.unwrap_or(1).into()..=self.max_values.unwrap_or(1).into()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SelectOption {
    pub label: String,
    pub value: String,
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "or_empty")]
    pub description: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emoji: Option<Emoji>,
    #[serde(deserialize_with = "or_empty")]
    pub default: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Emoji {
    /// Set for one of the application's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Embed {
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "or_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "or_empty")]
    pub description: String,
    pub url: Option<String>,
    pub color: Option<u32>,
    pub author: Option<Author>,
    #[serde(deserialize_with = "or_empty")]
    pub fields: Vec<Field>,
    pub image: Option<Picture>,
    pub thumbnail: Option<Picture>,
    pub footer: Option<Footer>,
}

impl Embed {
    /// Every piece of text that counts towards Discord's total.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let author = self.author.iter().map(|author| &author.name);
        let fields = self.fields.iter().flat_map(|field| [&field.name, &field.value]);
        let footer = self.footer.iter().map(|footer| &footer.text);
        author
            .chain([&self.title, &self.description])
            .chain(fields)
            .chain(footer)
            .map(String::as_str)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Author {
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub value: String,
    #[serde(default, deserialize_with = "or_empty")]
    pub inline: bool,
}

/// `attachment://name` stands for the message's attachment of that name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub url: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Footer {
    pub text: String,
}

/// Reads `null` as the empty value, as Discord does.
pub(super) fn or_empty<'de, D, T>(json: D) -> Result<T, D::Error>
where
    D: serde::Deserializer<'de>,
    T: Deserialize<'de> + Default,
{
    Option::deserialize(json).map(Option::unwrap_or_default)
}
