//! The bot as Discord sees it: commands and taps in, messages out.

mod admission;
mod answer;
mod answer_tokens;
mod autocomplete;
mod bot;
mod channel_queue;
mod commands;
mod context;
mod control;
mod delivery;
mod delivery_error;
mod dispatch;
mod double_taps;
pub mod emoji_worker;
mod emojis;
mod events;
pub mod follow_worker;
mod followers;
mod gateway;
mod message;
mod names;
mod naming;
pub mod naming_worker;
pub mod outbox_worker;
mod pad;
mod permissions;
mod places;
mod private_view;
mod render_pool;
mod replay_pool;
mod reply;
mod rest;
mod shard;
mod taps;
#[cfg(test)]
mod tests;
mod views;

pub use bot::Bot;
pub use commands::{register_or_postpone, register_postponed};
pub use control::Control;
pub use gateway::Gateway;
pub use permissions::invite_link;
pub use rest::{Rest, when_allowed};
