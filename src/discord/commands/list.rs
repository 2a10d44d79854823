//! Every command, in the order that it is registered in.

use super::framework::Command;
use super::{
    admin, lobby, playing, privacy, puzzle, rankings, replay, settings, setup, study, tournament,
};

pub fn all() -> Vec<Command> {
    vec![
        playing::play(),
        lobby::join(),
        lobby::lobby(),
        playing::challenge(),
        playing::step(),
        playing::board(),
        playing::resign(),
        playing::draw(),
        playing::takeback(),
        playing::games(),
        settings::variant(),
        settings::channel(),
        settings::preferences(),
        rankings::leaderboard(),
        rankings::profile(),
        study::rules(),
        study::export(),
        study::hint(),
        study::review(),
        replay::replay(),
        puzzle::puzzle(),
        study::help(),
        tournament::tournament(),
        setup::setup(),
        admin::admin(),
        privacy::privacy(),
    ]
}

/// The others need a server. In the bot's direct messages, a member has only the computer.
pub fn works_in_direct_messages(command: &str) -> bool {
    const SERVER_ONLY: [&str; 9] = [
        "join",
        "lobby",
        "challenge",
        "variant",
        "channel",
        "leaderboard",
        "tournament",
        "setup",
        "admin",
    ];
    !SERVER_ONLY.contains(&command)
}
