//! Every command, in the order that it is registered in.

use super::framework::Command;
use super::{admin, playing, privacy, puzzle, rankings, replay, settings, study, tournament};

pub fn all() -> Vec<Command> {
    vec![
        playing::play(),
        playing::join(),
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
        admin::admin(),
        privacy::privacy(),
    ]
}
