//! What holds of any text: a parser refuses it, or reads something that can be written back.
//! The property tests and the targets in `fuzz/` both call these.
#![allow(clippy::missing_panics_doc)]

use qipan::Control;
use qipan::rules::record::{Record, records};
use qipan::rules::{Game, GameKind, Played, Position, Rules, Step};

pub fn step(text: &str) {
    match text.parse::<Step>() {
        Ok(step) => assert_eq!(step.to_string().parse(), Ok(step)),
        Err(reason) => assert!(!reason.to_string().contains('\n')),
    }
    if let Ok(played) = text.parse::<Played>() {
        assert_eq!(played.to_string().parse(), Ok(played));
    }
}

pub fn rules(text: &str) {
    for game in GameKind::ALL {
        for rules in Rules::parse(game, text).into_iter().chain(game.complete_rules(text).pop()) {
            assert_eq!(Rules::parse(game, &rules.to_string()), Ok(rules));
            assert_eq!(Rules::parse(game, &rules.spelled_out()), Ok(rules));
        }
    }
}

/// The text may begin with a rules string and a `|`.
pub fn position(text: &str) {
    let (rules, text) = text.split_once('|').unwrap_or(("", text));
    for rules in GameKind::ALL.into_iter().filter_map(|game| Rules::parse(game, rules).ok()) {
        let Ok(position) = Position::parse(rules, text) else { continue };
        assert_eq!(Position::parse(rules, &position.to_string()), Ok(position));
        let game = Game::from_position(position);
        for step in game.legal() {
            assert_eq!(game.check(step), Ok(()));
        }
    }
}

pub fn record(text: &str) {
    for record in records(text) {
        match record.replay() {
            Ok(game) => {
                let written = Record::of(&game).to_string();
                let read: Vec<_> =
                    records(&written).map(|it| it.replay().map(|game| *game.position())).collect();
                assert_eq!(read, [Ok(*game.position())]);
            }
            Err(fault) => assert!(fault.line >= 1 && !fault.to_string().contains('\n')),
        }
    }
}

pub fn custom_id(text: &str) {
    if let Some(control) = Control::parse(text) {
        assert_eq!(control.to_string(), text);
        assert!(text.len() <= 100, "Discord would refuse it");
    }
}
