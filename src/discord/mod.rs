//! The bot as Discord sees it: commands and taps in, messages out.

mod admission;
mod answer;
mod answer_tokens;
mod autocomplete;
mod bot;
mod commands;
mod context;
mod control;
mod delivery;
mod dispatch;
mod events;
mod gateway;
mod message;
pub mod outbox_worker;
mod permissions;
mod private_view;
mod render_pool;
mod reply;
mod rest;
mod taps;
#[cfg(test)]
mod tests;
mod views;

pub use bot::Bot;
pub use commands::register as register_commands;
pub use control::Control;
pub use gateway::{Gateway, GatewayStatus};
pub use permissions::invite_link;
pub use rest::Rest;
