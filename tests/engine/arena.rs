use qipan::engine::Level;
use qipan::engine::arena::{Computer, Tally, elo, play_pair};
use qipan::rules::GameKind;
use qipan::rules::Seat::{First, Second};

use super::UNTIMED;

#[test]
fn a_tally_counts_for_the_player_who_changes_seats() {
    let mut tally = Tally::default();
    assert_eq!(tally.to_string(), "no games");
    for _ in 0..100 {
        tally.add([Some(First), Some(Second)]);
        tally.add([Some(First), Some(First)]);
    }
    assert_eq!(tally.to_string(), "400 games, +300 =0 -100, 75.0%, Elo +191 (95%: +156 to +220)");
}

#[test]
fn a_clean_sweep_of_one_pair_proves_little() {
    let mut tally = Tally::default();
    tally.add([Some(First), Some(Second)]);
    assert!(elo(tally.interval().0) < 0.0);
}

#[test]
fn both_games_of_a_pair_have_the_same_deal() {
    let [mut one, mut other] = [1, 2].map(|it| Computer::new(Level::new(it).unwrap(), UNTIMED));
    let games = play_pair(GameKind::Banqi.default_rules(), 3, &mut one, &mut other).unwrap();
    let [first, second] = games.map(|game| {
        let mut flips: Vec<_> =
            game.steps().iter().filter_map(|it| Some((it.step, it.revealed?))).collect();
        flips.sort();
        flips
    });
    assert!(first.len() == 32 && first == second);
}
