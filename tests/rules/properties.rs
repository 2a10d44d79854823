//! What holds in every game, and of every text.

use proptest::prelude::*;
use qipan::rules::record::{Record, records};
use qipan::rules::{Game, GameKind, Position, Rules, Square, Step};

use super::parsers;
use crate::common::random_games::{play_at_random, seeded};

/// Every piece in play, face-up or in the pool.
fn letters_in_play(game: &Game) -> Vec<char> {
    let text = game.position().to_string();
    let fields: Vec<_> = text.split(' ').collect();
    let letters = fields[0].chars().chain(fields.get(2).unwrap_or(&"").chars());
    letters.filter(|letter| letter.is_alphabetic() && *letter != 'X').collect()
}

/// Files and ranks, read from the position's notation so that it works for any game.
fn shape(game: &Game) -> (u8, u8) {
    let text = game.position().to_string();
    let ranks: Vec<_> = text.split(' ').next().unwrap().split('/').collect();
    let pieces = ranks[0].matches(char::is_alphabetic).count() as u8;
    let empty: u8 = ranks[0].split(char::is_alphabetic).flat_map(str::parse::<u8>).sum();
    (pieces + empty, ranks.len() as u8)
}

/// Every step that can be written for this board and one square beyond it.
fn conceivable_steps(game: &Game) -> Vec<Step> {
    let (files, ranks) = shape(game);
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
    fn a_game_knows_every_position_that_it_has_been_in(seed: u64) {
        let mut positions = Vec::new();
        let game = play_at_random(seed, 300, |game| positions.push(*game.position()));
        prop_assert!((0..=game.steps().len()).map(|steps| game.position_after(steps)).eq(positions));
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
        for check in [parsers::step, parsers::rules, parsers::position, parsers::record, parsers::custom_id] {
            check(&text);
        }
    }

    #[test]
    fn valid_text_with_a_typo_is_refused_or_can_be_written_back(
        good in prop::sample::select(GOOD_TEXTS),
        at: prop::sample::Index,
        cut in 0..3_usize,
        typo in "[0-9a-zA-Z/=,:. -]{0,2}|\\PC",
    ) {
        let (check, good) = good;
        let (before, after) = good.split_at(at.index(good.len()));
        check(&format!("{before}{typo}{}", after.get(cut..).unwrap_or_default()));
    }
}

type Check = fn(&str);

const GOOD_TEXTS: &[(Check, &str)] = &[
    (parsers::step, "c2-c3=k"),
    (parsers::rules, "taiwanese,blind=cannon,chain,quiet=40"),
    (parsers::rules, "dai,size=19,multi-jump,diagonal"),
    (parsers::position, "chain|8/2c5/1Pp5/KXk5 r p b2"),
    (parsers::position, "size=8|ww6/8/8/3w4/3b4/8/8/bb6 b"),
    (parsers::record, "[Game \"banqi\"][Rules \"tw,blind,chain\"] 1. c2=R d2=p 2. c2-d2 stop *"),
    (parsers::custom_id, "t:7f:1a:pick.e2.1"),
    (parsers::custom_id, "top:banqi:taiwanese:week:2"),
];
