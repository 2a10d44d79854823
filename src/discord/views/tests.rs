use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use super::step_controls::lay_out;
use super::*;
use crate::club::testing::random_games::{play_at_random, seeded};
use crate::club::testing::{Fixture, at, invitation, member};
use crate::club::{Pick, Revision, TableKey};
use crate::discord::control::{Action, Control};
use crate::discord::message::{BUTTONS_PER_ROW, Button, MAX_ROWS, OPTIONS_PER_MENU, Row};
use crate::rules::{Game, GameKind, Position, Rules, Square, Step};
use crate::words::{Language, phrase};

fn names_a_square(label: &str) -> bool {
    label.split(|letter: char| !letter.is_alphanumeric()).any(|word| Square::parse(word).is_some())
}

/// What a player is offered, having checked it against Discord's limits.
fn offered(game: &Game, pick: Option<Pick>) -> Vec<(Action, String)> {
    let (mut rows, extras) = lay_out(game, pick, Language::English, &|action| Control::Table {
        key: TableKey(1),
        revision: Revision(1),
        action,
    });
    assert!(rows.len() < MAX_ROWS && extras.len() <= 2);
    rows.extend((!extras.is_empty()).then_some(Row::Buttons(extras)));
    let (mut offered, mut ids) = (Vec::new(), HashSet::new());
    for row in rows {
        match row {
            Row::Buttons(buttons) => {
                assert!((1..=BUTTONS_PER_ROW).contains(&buttons.len()));
                for Button { control, label, .. } in buttons {
                    assert!(ids.insert(control.to_string()) && label.len() <= 80);
                    let Some(Control::Table { action, .. }) = Control::parse(&control.to_string())
                    else {
                        panic!()
                    };
                    offered.push((action, label));
                }
            }
            Row::Menu { control, options, .. } => {
                assert!(
                    ids.insert(control.to_string())
                        && (1..=OPTIONS_PER_MENU).contains(&options.len())
                );
                offered.extend(
                    options
                        .into_iter()
                        .map(|option| (Action::parse(&option.value).unwrap(), option.label)),
                );
            }
        }
    }
    offered
}

/// Taps everything, and checks that exactly the legal steps turn up, within two picks and any
/// turning of pages. Returns how many took one pick, and the most pages that a piece needed.
fn explore(game: &Game) -> (usize, u8) {
    let (mut found, mut direct, mut most_pages) = (BTreeSet::new(), 0, 0);
    let mut screens = vec![None];
    while let Some(screen) = screens.pop() {
        let offered = offered(game, screen);
        assert_eq!(offered.iter().any(|(action, _)| *action == Action::Unpick), screen.is_some());
        for (action, label) in offered {
            match (action, screen) {
                (Action::Step(step), _) => {
                    found.insert(step);
                    direct += usize::from(screen.is_none());
                    match step {
                        Step::Flip(square) => {
                            assert!(screen.is_none() && label == square.to_string());
                        }
                        Step::Move { to, .. } => {
                            assert!(label.contains(&to.to_string()), "{label}");
                        }
                        Step::Stop => assert_eq!(label, "Stop"),
                    }
                }
                (Action::Pick(pick), None) => {
                    assert_eq!(label, pick.square.to_string());
                    screens.push(Some(pick));
                }
                (Action::Pick(next), Some(pick)) => {
                    assert!(next.square == pick.square && !names_a_square(&label));
                    most_pages = most_pages.max(next.page + 1);
                    screens.extend((next.page > 0).then_some(Some(next)));
                }
                _ => assert!(!names_a_square(&label), "{label}"),
            }
        }
    }
    assert_eq!(found, game.legal().into_iter().collect(), "{}", game.position());
    (direct, most_pages)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_legal_step_is_within_two_picks(seed: u64) {
        play_at_random(seed, 120, |game| {
            let is_banqi = game.rules().game() == GameKind::Banqi;
            if is_banqi || game.steps().len() % 20 == 0 {
                let (direct, _) = explore(game);
                assert!(!is_banqi || direct == game.legal().len());
            }
        });
    }
}

#[test]
fn a_stone_with_over_a_hundred_targets_gets_pages() {
    let vectors = include_str!("../../../tests/vectors/named.jsonl");
    let vector: serde_json::Value =
        serde_json::from_str(vectors.lines().find(|line| line.contains("hundred")).unwrap())
            .unwrap();
    let rules = Rules::parse(GameKind::Hasami, vector["rules"].as_str().unwrap()).unwrap();
    let game =
        Game::from_position(Position::parse(rules, vector["position"].as_str().unwrap()).unwrap());
    assert_eq!(explore(&game), (0, 2));
}

#[test]
fn a_banqi_position_with_every_piece_attacking_still_fits() {
    let rules = Rules::parse(GameKind::Banqi, "blind,diagonal-horse").unwrap();
    let position = "XPXPXPXP/AXHXKXEX/XAXRXHXE/PXRXCXCX r kaaeerrhhccppppp";
    let game = Game::from_position(Position::parse(rules, position).unwrap());
    assert!(game.legal().len() > 66);
    explore(&game);
}

#[test]
fn the_longest_rules_fit_an_embed() {
    for (game, typed) in [
        (GameKind::Banqi, "tw,blind,chain,rush,diagonal-horse"),
        (GameKind::Hasami, "japan,jump=any,multi-jump"),
    ] {
        let message = rules(
            Rules::parse(game, typed).unwrap(),
            phrase!("rules-of-channel"),
            Viewer::default(),
        );
        assert!((900..4096).contains(&message.embeds[0].description.len()));
    }
}

#[tokio::test]
async fn two_deals_with_one_public_history_look_the_same() {
    let mut seen = Vec::new();
    for layout in ["KAAEERRHHCCPPPPPkaaeerrhhccppppp", "KAAEERRHHCCpppppkaaeerrhhccPPPPP"] {
        let fixture = Fixture::new().await;
        let mut game = fixture.start(invitation(GameKind::Banqi, "tw,blind,chain"), [1, 2]).await;
        fixture.database.execute(&format!("UPDATE games SET layout = '{layout}'")).await;
        let mut sent = Vec::new();
        for step in "a1 a3 b1 b3 c2 a3-a4 a1-a2".split(' ') {
            let Ok(next) = fixture
                .club
                .step(member(game.player_to_move().0), at(&game), step.parse().unwrap())
                .await
            else {
                continue;
            };
            game = next;
            let names = ["A", "B"].map(|name| Some(name.to_owned()));
            let record = game.record(names).to_string();
            sent.push(format!("{:?} {record} {:?} {game:?}", table(&game), game.game().legal()));
        }
        assert!(game.game().steps().len() >= 6);
        let commitment = game.commitment().unwrap();
        seen.push((
            sent.concat().replace(&commitment, "").replace(&commitment[..12], ""),
            commitment,
        ));
    }
    assert!(seen[0].0 == seen[1].0);
    assert_ne!(seen[0].1, seen[1].1);
}
