//! Every legal step can be tapped, and in few taps.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::time::Duration;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{game_from, labels};
use crate::club::testing::random_games::{play_at_random, seeded};
use crate::club::{Focus, Revision, TableKey};
use crate::discord::control::{Action, Control};
use crate::discord::message::{BUTTONS_PER_ROW, MAX_ROWS, OPTIONS_PER_MENU, Row};
use crate::discord::views::Viewer;
use crate::discord::views::scene::Picture;
use crate::discord::views::step_controls::lay_out;
use crate::engine::{Engine, Level};
use crate::rules::{Game, GameKind, Played, Rules, Seat, Square, Step};

fn names_a_square(label: &str) -> bool {
    label.split(|letter: char| !letter.is_alphanumeric()).any(|word| Square::parse(word).is_some())
}

fn rows_of(picture: Picture<'_>) -> Vec<Row> {
    let control = |action| Control::Table { key: TableKey(1), revision: Revision(1), action };
    let (mut rows, extras) = lay_out(picture, &control);
    assert!(rows.len() < MAX_ROWS && extras.len() <= 2);
    rows.extend((!extras.is_empty()).then_some(Row::Buttons(extras)));
    rows
}

fn rows(game: &Game, focus: Focus) -> Vec<Row> {
    rows_of(Picture { focus, ..Picture::of(game, Viewer::default()) })
}

/// What a player can tap, having checked it against Discord's limits.
fn offered(game: &Game, focus: Focus) -> Vec<(Action, String)> {
    let (mut offered, mut ids) = (Vec::new(), HashSet::new());
    for row in rows(game, focus) {
        match row {
            Row::Buttons(buttons) => {
                assert!((1..=BUTTONS_PER_ROW).contains(&buttons.len()));
                for button in buttons {
                    let id = button.control.to_string();
                    let Some(Control::Table { action, .. }) = Control::parse(&id) else {
                        panic!("{id}")
                    };
                    assert!(ids.insert(id) && button.label.len() <= 80);
                    offered.extend((!button.disabled).then_some((action, button.label)));
                }
            }
            Row::Picker { .. } => panic!("a board has no picker"),
            Row::Menu { control, options, .. } => {
                assert_ne!(game.rules().game(), GameKind::Banqi, "it needs no drop-down");
                assert!(
                    ids.insert(control.to_string())
                        && (1..=OPTIONS_PER_MENU).contains(&options.len())
                );
                offered.extend(
                    options.into_iter().map(|it| (Action::parse(&it.value).unwrap(), it.label)),
                );
            }
        }
    }
    offered
}

/// Taps everything, and checks the labels and that exactly the legal steps turn up. Returns the
/// fewest taps that each step takes.
fn explore(game: &Game) -> BTreeMap<Step, usize> {
    let (mut found, mut seen) = (BTreeMap::new(), vec![Focus::Start]);
    let mut screens = VecDeque::from([(Focus::Start, 1)]);
    while let Some((screen, taps)) = screens.pop_front() {
        let offered = offered(game, screen);
        assert_eq!(offered.iter().any(|(_, label)| label == "Back"), screen.pick().is_some());
        let is_on_a_square = |(_, label): &(_, String)| Square::parse(label).is_some();
        assert!(
            game.verdict().is_some()
                || screen.pick().is_some()
                || offered.iter().any(is_on_a_square)
        );
        for (action, label) in offered {
            match action {
                Action::Step(Step::Stop) => assert_eq!(label, "Stop"),
                Action::Step(Step::Move { to, .. }) if screen.pick().is_some() => {
                    assert!(label.starts_with(&to.to_string()));
                }
                Action::Step(step) => assert_eq!(label, step.to_string()),
                Action::Pick(pick) if screen.pick().is_none() => {
                    assert_eq!(label, pick.square.to_string());
                }
                _ => assert!(
                    !names_a_square(&label) && (label == "Back" || label.contains(['◀', '▶']))
                ),
            }
            if let Action::Step(step) = action {
                found.entry(step).or_insert(taps);
            } else if let Some(next) = action.focus().filter(|next| !seen.contains(next)) {
                seen.push(next);
                screens.push_back((next, taps + 1));
            }
        }
    }
    let mut legal = game.legal();
    legal.sort_unstable();
    assert!(found.keys().eq(&legal), "{}", game.position());
    found
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_legal_step_is_within_three_taps(seed: u64) {
        play_at_random(seed, 120, |game| {
            let stride = if game.rules().game() == GameKind::Banqi { 2 } else { 20 };
            if game.steps().len() % stride == 0 {
                assert!(explore(game).values().all(|taps| *taps <= 3));
            }
        });
    }
}

/// The taps for each step of a game between two computers of level 5.
fn taps_in_a_game(engine: &mut Engine, rules: Rules, seed: u64) -> Vec<usize> {
    let (mut game, mut rng, mut taps) = (Game::new(rules), StdRng::seed_from_u64(seed), Vec::new());
    let (deal, level) = (rules.game().deal(&mut rng).unwrap(), Level::new(5).unwrap());
    while game.verdict().is_none() {
        let step = engine.choose(&game, level, Duration::from_hours(1), &mut rng).unwrap().step;
        taps.push(explore(&game)[&step]);
        let revealed = game.position().reveals(step).map(|square| deal.letter_at(square));
        game.play(Played { step, revealed }).unwrap();
    }
    taps
}

/// `docs/playing.md` has the figures that this prints.
#[test]
fn a_banqi_step_takes_two_taps_or_fewer_on_average() {
    let mut engine = Engine::default();
    for typed in ["classic", "taiwanese", "taiwanese,blind,chain,rush"] {
        let rules = Rules::parse(GameKind::Banqi, typed).unwrap();
        let taps: Vec<_> =
            (0..10).flat_map(|seed| taps_in_a_game(&mut engine, rules, seed)).collect();
        let mean = taps.iter().sum::<usize>() as f64 / taps.len() as f64;
        let most = taps.iter().max().unwrap();
        println!("{typed}: {mean:.2} taps a step, {most} at most, over {} steps", taps.len());
        assert!(mean <= 2.0 && *most <= 3);
    }
}

fn drawn(rows: &[Row]) -> Vec<String> {
    rows.iter().map(|row| labels(row).join(" ")).collect()
}

#[test]
fn the_grid_lies_as_the_picture_does_and_opens_where_the_player_last_played() {
    let mut game = game_from(GameKind::Banqi, "", "X7/8/3Rp3/k6H r P");
    assert_eq!(
        drawn(&rows(&game, Focus::Start)),
        ["a4 b4 c4 d4 e–h ▶", "a3 b3 c3 d3 d2-e2", "a2 b2 c2 d2", "a1 b1 c1 d1"]
    );
    let mut opened = Vec::new();
    for step in ["h1-h2", "a1-a2", "d2-d3", "e2-f2"] {
        game.play(step.parse().unwrap()).unwrap();
        opened.push(labels(&rows(&game, Focus::Start)[0])[0].to_owned());
    }
    assert_eq!(opened, ["a4", "e4", "a4", "a4"]);

    let only_right = game_from(GameKind::Banqi, "", "k7/8/8/7H r -");
    for focus in [Focus::Start, Focus::Page(0), Focus::Page(200)] {
        assert_eq!(drawn(&rows(&only_right, focus))[0], "e4 f4 g4 h4 ◀ a–d");
    }
}

#[test]
fn stones_have_their_buttons_as_they_lie_from_either_side() {
    let mut game = Game::new(GameKind::Hasami.default_rules());
    assert_eq!(
        drawn(&rows(&game, Focus::Start)),
        ["a2 b2 c2 d2 e2", "f2 g2 h2 i2", "a1 b1 c1 d1 e1", "f1 g1 h1 i1"]
    );
    game.play("e2-e3".parse().unwrap()).unwrap();
    let from_white = Picture { from: Some(Seat::Second), ..Picture::of(&game, Viewer::default()) };
    assert_eq!(drawn(&rows_of(from_white))[..2], ["i8 h8 g8 f8 e8", "d8 c8 b8 a8"]);
}

#[test]
fn a_stone_with_over_a_hundred_targets_gets_pages() {
    let vectors = include_str!("../../../../tests/vectors/named.jsonl");
    let vector: serde_json::Value =
        serde_json::from_str(vectors.lines().find(|line| line.contains("hundred")).unwrap())
            .unwrap();
    let [rules, position] = ["rules", "position"].map(|field| vector[field].as_str().unwrap());
    assert_eq!(explore(&game_from(GameKind::Hasami, rules, position)).values().max(), Some(&3));
}

#[test]
fn a_banqi_position_with_every_piece_attacking_still_fits() {
    let position = "XPXPXPXP/AXHXKXEX/XAXRXHXE/PXRXCXCX r kaaeerrhhccppppp";
    assert!(explore(&game_from(GameKind::Banqi, "blind,diagonal-horse", position)).len() > 66);
}

#[test]
fn every_slide_across_the_board_has_a_button() {
    let rules = "taiwanese,rush=slide,diagonal-horse=move,fast-cannon";
    let game = game_from(GameKind::Banqi, rules, "R7/3H4/7C/k7 r -");
    assert_eq!(explore(&game).len(), game.legal().len());
}
