//! What holds in every game, and of every text.

use proptest::prelude::*;
use qipan::rules::record::{Record, records};
use qipan::rules::{Game, GameKind, Position, Rules, Square, Step};

use crate::random_games::{play_at_random, seeded};

/// Every piece in play, face-up or in the pool.
fn letters_in_play(game: &Game) -> Vec<char> {
    let text = game.position().to_string();
    let fields: Vec<_> = text.split(' ').collect();
    let letters = fields[0].chars().chain(fields.get(2).unwrap_or(&"").chars());
    letters.filter(|letter| letter.is_alphabetic() && *letter != 'X').collect()
}

/// Every step that can be written for this board and one square beyond it.
fn conceivable_steps(game: &Game) -> Vec<Step> {
    let (files, ranks) = match game.position() {
        Position::Banqi(_) => (8, 4),
        Position::Hasami(position) => (position.size(), position.size()),
    };
    let squares: Vec<_> =
        (0..=files).flat_map(|file| (0..=ranks).map(move |rank| Square::new(file, rank))).collect();
    let moves =
        squares.iter().flat_map(|&from| squares.iter().map(move |&to| Step::Move { from, to }));
    moves.chain(squares.iter().copied().map(Step::Flip)).chain([Step::Stop]).collect()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn notation_round_trips(seed: u64) {
        let game = play_at_random(seed, 150, |game| {
            let position = game.position();
            assert_eq!(Position::parse(game.rules(), &position.to_string()).as_ref(), Ok(position));
        });
        let rules = game.rules();
        prop_assert_eq!(Rules::parse(rules.game(), &rules.to_string()), Ok(rules));
        prop_assert_eq!(Rules::parse(rules.game(), &rules.spelled_out()), Ok(rules));
        let read = records(&Record::of(&game).to_string()).next().unwrap().replay().unwrap();
        prop_assert_eq!((read.steps(), read.position()), (game.steps(), game.position()));
    }

    #[test]
    fn pieces_are_conserved(seed: u64) {
        let (mut set, mut captured) = (Vec::new(), Vec::new());
        play_at_random(seed, 300, |game| {
            let last = game.last_turn().last();
            captured.extend(last.iter().flat_map(|effect| &effect.captured).map(|(_, letter)| *letter));
            let mut all = [letters_in_play(game), captured.clone()].concat();
            all.sort_unstable();
            if last.is_none() {
                set.clone_from(&all);
            }
            assert_eq!(all, set);
        });
    }

    #[test]
    fn a_step_is_accepted_exactly_when_it_is_listed(seed: u64) {
        play_at_random(seed, 120, |game| {
            let interval = if game.rules().game() == GameKind::Banqi { 3 } else { 60 };
            if game.steps().len() % interval == interval - 1 {
                let mut accepted = conceivable_steps(game);
                accepted.retain(|step| game.check(*step).is_ok());
                let mut listed = game.legal();
                accepted.sort();
                listed.sort();
                assert_eq!(accepted, listed, "{} {}", game.rules(), game.position());
            }
        });
    }
}

/// Any text at all, or text made of the notation's own pieces, which gets further.
fn any_text() -> impl Strategy<Value = String> {
    let pieces = r#"(\[Game "(banqi|hasami)"\]|\[[A-Za-z]{1,8} "|"\]|[a-s][0-9]{1,3}|[-=/{}*.,; \n]|[KXkpbwr8]|stop|size|quiet|ｃ２|\PC){0,40}"#;
    prop_oneof![any::<String>(), pieces]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_refused_or_means_something_that_can_be_written_back(text in any_text()) {
        if let Ok(step) = text.parse::<Step>() {
            prop_assert_eq!(step.to_string().parse(), Ok(step));
        }
        for game in GameKind::ALL {
            if let Ok(rules) = Rules::parse(game, &text) {
                prop_assert_eq!(Rules::parse(game, &rules.to_string()), Ok(rules));
            }
            if let Ok(position) = Position::parse(game.default_rules(), &text) {
                prop_assert_eq!(Position::parse(position.rules(), &position.to_string()), Ok(position));
            }
        }
        for record in records(&text) {
            match record.replay() {
                Ok(game) => prop_assert!(records(&Record::of(&game).to_string()).all(|r| r.replay().is_ok())),
                Err(fault) => prop_assert!(fault.line >= 1 && !fault.to_string().contains('\n')),
            }
        }
    }
}
