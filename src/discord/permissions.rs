//! What the bot needs to be allowed, and how to ask for it.

use serenity::all::{ApplicationId, Permissions};

use crate::words::{Phrase, phrase};

const INVITED_WITH: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot%20applications.commands&permissions={}",
        INVITED_WITH.bits()
    )
}

/// In a thread, only the thread's own kind of sending counts.
pub const fn to_send(in_thread: bool) -> Permissions {
    if in_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }
}

/// What a game needs from start to end.
pub const fn to_host_a_game(in_thread: bool) -> Permissions {
    to_send(in_thread)
        .union(Permissions::VIEW_CHANNEL)
        .union(Permissions::EMBED_LINKS)
        .union(Permissions::ATTACH_FILES)
}

pub const TO_USE_THREADS: Permissions =
    to_host_a_game(true).union(Permissions::CREATE_PUBLIC_THREADS);

/// Names whatever is `needed` and not `granted`.
pub fn missing(granted: Option<Permissions>, needed: Permissions) -> Option<Vec<Phrase>> {
    let granted = granted.filter(|granted| !granted.administrator());
    let missing = granted.map_or(Permissions::empty(), |granted| needed - granted);
    if missing.is_empty() {
        return None;
    }
    let names = [
        (Permissions::VIEW_CHANNEL, phrase!("permission-view")),
        (Permissions::SEND_MESSAGES, phrase!("permission-send")),
        (Permissions::SEND_MESSAGES_IN_THREADS, phrase!("permission-send-in-threads")),
        (Permissions::CREATE_PUBLIC_THREADS, phrase!("permission-threads")),
        (Permissions::EMBED_LINKS, phrase!("permission-embed")),
        (Permissions::ATTACH_FILES, phrase!("permission-attach")),
    ];
    let lacking = names
        .into_iter()
        .filter_map(|(permission, name)| missing.contains(permission).then_some(name));
    Some(lacking.collect())
}

pub fn require(granted: Option<Permissions>, needed: Permissions) -> Result<(), Phrase> {
    missing(granted, needed)
        .map_or(Ok(()), |names| Err(phrase!("permission-missing", names = names)))
}
