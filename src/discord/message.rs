//! A message as we compose it, and as Discord's JSON.

use std::time::Duration;

use bytes::Bytes;
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize};

use super::control::Control;
use crate::club::{ChannelId, GuildId, MemberId, MessageId, RoleId, Table};
use crate::timing::TIMING;
use crate::words::{Arg, phrase};

pub const MAX_ROWS: usize = 5;
pub const BUTTONS_PER_ROW: usize = 5;
pub const OPTIONS_PER_MENU: usize = 25;
/// Discord's least upload limit, less room for the rest of the request.
pub const MAX_FILE_BYTES: usize = (10 << 20) - (64 << 10);

/// In a sentence, a member is a mention. Only [`Message::pings`] makes one notify.
impl From<MemberId> for Arg {
    fn from(member: MemberId) -> Self {
        if member.is_anonymous() {
            return Self::Phrase(phrase!("member-anonymous"));
        }
        Self::Text(format!("<@{member}>"))
    }
}

impl From<ChannelId> for Arg {
    fn from(channel: ChannelId) -> Self {
        Self::Text(format!("<#{channel}>"))
    }
}

impl From<RoleId> for Arg {
    fn from(role: RoleId) -> Self {
        Self::Text(format!("<@&{role}>"))
    }
}

/// A link to a table's live message, or to its channel while it has none.
pub fn link_to(table: &Table) -> String {
    link(table.guild, table.channel, table.message)
}

pub fn link(guild: GuildId, channel: ChannelId, message: Option<MessageId>) -> String {
    let message = message.map(|id| format!("/{id}")).unwrap_or_default();
    format!("https://discord.com/channels/{}/{channel}{message}", guild.in_links())
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    pub files: Vec<File>,
    pub pings: Vec<MemberId>,
    /// Notified like [`Self::pings`].
    pub role: Option<RoleId>,
    /// Whose names go with it, for clients that have not cached them. A new public message cannot
    /// carry a name without notifying, so there only [`Self::pings`] are named.
    pub named: Vec<MemberId>,
    /// It is only rows, of which Components V2 allows more than five.
    pub is_v2: bool,
}

/// For text longer than a message's content may be. The first embed shows the message's first
/// file as its picture, and so on.
#[derive(Clone, Debug, PartialEq)]
pub struct Embed {
    pub title: String,
    pub description: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub alt: String,
    /// Shared with each request that sends them.
    pub bytes: Bytes,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu {
        control: Control,
        placeholder: String,
        options: Vec<MenuOption>,
    },
    /// A menu that Discord fills.
    Picker {
        control: Control,
        placeholder: String,
        of: Pickable,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pickable {
    Role = 6,
    /// A text or announcement channel.
    Channel = 8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub control: Control,
    pub label: String,
    /// Shown in place of the label.
    pub emoji: Option<Emoji>,
    pub style: Style,
    pub disabled: bool,
}

/// One of the application's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Emoji {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary = 1,
    Plain = 2,
    Success = 3,
    Danger = 4,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
}

/// How a message reaches Discord, which decides what its JSON may hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SendMode {
    Public,
    Private,
    /// A channel message that can be sent again without doubling.
    Post {
        nonce: String,
    },
    Edit,
    /// An edit that leaves all but the text as it is.
    EditText,
}

impl Message {
    pub fn text(content: String) -> Self {
        Self { content, ..Self::default() }
    }

    /// How long its files may take to reach Discord.
    pub fn upload_time(&self) -> Duration {
        let bytes: usize = self.files.iter().map(|file| file.bytes.len()).sum();
        TIMING.upload_time.duration() * (bytes >> 10) as u32
    }

    /// The same with labels, if it has emojis.
    pub fn without_emojis(&self) -> Option<Self> {
        let mut plain = self.clone();
        for row in &mut plain.rows {
            if let Row::Buttons(buttons) = row {
                for button in buttons {
                    button.emoji = None;
                }
            }
        }
        (plain != *self).then_some(plain)
    }

    pub const fn json<'a>(&'a self, mode: &'a SendMode) -> Json<'a> {
        Json { message: self, mode }
    }
}

impl File {
    pub fn new(name: &str, alt: String, bytes: impl Into<Bytes>) -> Self {
        Self { name: name.to_owned(), alt: clip(alt, 1024), bytes: bytes.into() }
    }

    pub fn media_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("png") => "image/png",
            Some("gif") => "image/gif",
            Some("json") => "application/json",
            _ => "application/octet-stream",
        }
    }
}

impl Button {
    pub const fn new(control: Control, label: String, style: Style) -> Self {
        Self { control, label, emoji: None, style, disabled: false }
    }
}

/// Cuts text to one of Discord's limits. Discord's own clients count UTF-16 units.
pub fn clip(mut text: String, limit: usize) -> String {
    if text.len() > limit && text.encode_utf16().count() > limit {
        let mut units = 0;
        text.retain(|letter| {
            units += letter.len_utf16();
            units < limit
        });
        text.push('…');
    }
    text
}

pub struct Json<'a> {
    message: &'a Message,
    mode: &'a SendMode,
}

impl Serialize for Json<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde_json::json;
        const EPHEMERAL: u32 = 1 << 6;
        const COMPONENTS_V2: u32 = 1 << 15;
        const WOOD: u32 = 0x00c8_9b5a;
        let Message { content, embeds, rows, files, pings, role, named, is_v2 } = self.message;
        let mut map = serializer.serialize_map(None)?;
        // Always sent: Discord's default pings everyone who is mentioned.
        let notifies = matches!(self.mode, SendMode::Public | SendMode::Post { .. });
        let allowed = if notifies { pings } else { named };
        let users: Vec<_> = allowed.iter().map(ToString::to_string).collect();
        let mut mentions = json!({ "parse": [], "users": users });
        if let Some(role) = role.filter(|_| notifies) {
            mentions["roles"] = json!([role.to_string()]);
        }
        map.serialize_entry("allowed_mentions", &mentions)?;
        if !is_v2 {
            map.serialize_entry("content", content)?;
        }
        if *self.mode == SendMode::EditText {
            return map.end();
        }
        map.serialize_entry("components", rows)?;
        if !is_v2 {
            // The full list, so that a new board replaces the old one instead of joining it.
            let listed = files
                .iter()
                .enumerate()
                .map(|(id, file)| json!({ "id": id.to_string(), "filename": file.name, "description": file.alt }));
            map.serialize_entry("attachments", &listed.collect::<Vec<_>>())?;
            let embeds = embeds.iter().enumerate().map(|(index, Embed { title, description })| {
                let mut embed =
                    json!({ "title": title, "description": description, "color": WOOD });
                if let Some(file) = files.get(index) {
                    embed["image"] = json!({ "url": format!("attachment://{}", file.name) });
                }
                embed
            });
            map.serialize_entry("embeds", &embeds.collect::<Vec<_>>())?;
        }
        let flags = if *self.mode == SendMode::Private { EPHEMERAL } else { 0 }
            | if *is_v2 { COMPONENTS_V2 } else { 0 };
        if flags != 0 {
            map.serialize_entry("flags", &flags)?;
        }
        if let SendMode::Post { nonce } = self.mode {
            map.serialize_entry("nonce", nonce)?;
            map.serialize_entry("enforce_nonce", &true)?;
        }
        map.end()
    }
}

impl Serialize for Row {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Menu<'a> {
            r#type: u8,
            custom_id: String,
            placeholder: &'a str,
            options: &'a [MenuOption],
        }
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("type", &1)?;
        match self {
            Self::Buttons(buttons) => map.serialize_entry("components", buttons)?,
            Self::Menu { control, placeholder, options } => {
                let menu = Menu { r#type: 3, custom_id: control.to_string(), placeholder, options };
                map.serialize_entry("components", &[menu])?;
            }
            Self::Picker { control, placeholder, of } => {
                let mut picker = serde_json::json!({
                    "type": *of as u8, "custom_id": control.to_string(), "placeholder": placeholder,
                });
                if *of == Pickable::Channel {
                    picker["channel_types"] = [0, 5].into();
                }
                map.serialize_entry("components", &[picker])?;
            }
        }
        map.end()
    }
}

impl Serialize for Button {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("type", &2)?;
        map.serialize_entry("style", &(self.style as u8))?;
        match &self.emoji {
            Some(emoji) => map.serialize_entry("emoji", emoji)?,
            None => map.serialize_entry("label", &self.label)?,
        }
        map.serialize_entry("custom_id", &format_args!("{}", self.control))?;
        if self.disabled {
            map.serialize_entry("disabled", &true)?;
        }
        map.end()
    }
}
