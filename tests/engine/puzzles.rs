use std::collections::{BTreeSet, HashSet};

use qipan::engine::puzzle::{Goal, Puzzle, Stock, Theme, flip_odds};
use qipan::rules::{Game, GameKind, Rules, Seat};

use super::brute_force::{after, gains, wins_within};
use super::{banqi, rng};

const NODES: u64 = 400_000;

fn stock(game: GameKind, rules: &str) -> Stock {
    Stock::for_rules(Rules::parse(game, rules).unwrap())
}

fn every_stock() -> Vec<Stock> {
    let banqi = ["classic,chain", "taiwanese,chain"].map(|it| stock(GameKind::Banqi, it));
    let hasami = ["dai", "balanced", "capture", "japan"].map(|it| stock(GameKind::Hasami, it));
    banqi.into_iter().chain(hasami).collect()
}

/// Every `stride`-th puzzle of the banks.
fn sample(stride: usize) -> Vec<Puzzle> {
    every_stock()
        .iter()
        .flat_map(|stock| stock.all().step_by(stride).cloned().collect::<Vec<_>>())
        .collect()
}

#[test]
fn the_banks_have_every_theme_and_lines_that_can_be_played() {
    let mut all = BTreeSet::new();
    for stock in every_stock() {
        let themes: BTreeSet<_> = stock.all().map(|puzzle| puzzle.theme).collect();
        assert!(themes.len() >= 4, "{themes:?}");
        all.extend(themes);
        for puzzle in stock.all() {
            let mut game = Game::from_position(puzzle.position);
            puzzle.line.iter().for_each(|played| game.play(*played).unwrap());
            let winner = game.verdict().and_then(|verdict| game.seat_of(verdict.winner?));
            assert_eq!(winner, matches!(puzzle.goal, Goal::Win { .. }).then_some(Seat::First));
        }
    }
    assert_eq!(all.len(), 9);
}

fn assert_proven(stride: usize) {
    for puzzle in sample(stride) {
        let proven = Puzzle::prove(puzzle.position, puzzle.goal, puzzle.rating, NODES);
        assert_eq!(proven.as_ref(), Some(&puzzle), "{}", puzzle.to_entry());
    }
}

#[test]
fn a_sample_of_the_banks_is_proven_again() {
    assert_proven(25);
}

/// Checks, with the rules alone, each first step whose goal lies at most so many steps ahead.
fn assert_only_first_step(stride: usize, [banqi, hasami]: [usize; 2]) -> usize {
    let mut checked = Vec::new();
    for Puzzle { position, goal, line, .. } in sample(stride) {
        let ([own, other], rules) = (position.sides().unwrap(), position.rules());
        let steps = match goal {
            Goal::Win { turns } | Goal::Gain { turns, .. } => 2 * usize::from(turns) - 1,
            _ => 4,
        };
        // It knows neither reveals, nor turns of several steps, nor a lead that is about to win.
        let is_plain = !position.to_string().contains('X')
            && rules.to_string() == rules.preset()
            && rules.preset() != "japan";
        if !is_plain || steps > if rules.game() == GameKind::Banqi { banqi } else { hasami } {
            continue;
        }
        let mut holding = position.steps();
        holding.retain(|step| {
            let (next, taken) = (after(&position, *step), position.captures(*step) as i32);
            match goal {
                Goal::Win { .. } => wins_within(&next, own, steps - 1),
                Goal::Survive => !wins_within(&next, other, steps - 1),
                Goal::Gain { pieces, .. } => {
                    gains(&next, own, steps - 1, i32::from(pieces) - taken)
                }
                _ => gains(&next, own, steps - 1, -taken),
            }
        });
        assert_eq!(holding, [line[0].step], "{rules} {goal} {position}");
        checked.push((rules.game(), goal.id()));
    }
    assert!(checked.iter().collect::<HashSet<_>>().len() >= 4, "{checked:?}");
    checked.len()
}

#[test]
fn a_search_with_the_rules_alone_finds_the_same_first_steps() {
    assert_only_first_step(11, [4, 1]);
}

#[test]
#[ignore = "it needs a release build and minutes"]
fn every_puzzle_is_proven_again_and_many_by_the_rules_alone() {
    assert_proven(1);
    println!("{} by the rules alone", assert_only_first_step(1, [5, 4]));
}

#[test]
fn the_best_flip_is_explained_by_counting() {
    // A black piece on b4 takes the cannon, and no piece on h1 touches anything.
    let position = *banqi("taiwanese", "CX6/X7/8/7X r aeh").position();
    let odds = |square: &str| flip_odds(&position, square.parse().unwrap()).unwrap().to_string();
    assert_eq!(
        odds("b4"),
        "**b4**: of the 3 face-down pieces, none would win anything and 3 would lose the Red Cannon."
    );
    assert!(odds("h1").ends_with("none would win anything and none would lose anything."));
    let puzzle = Puzzle::prove(position, Goal::Flip, 0, NODES).unwrap();
    assert_eq!((puzzle.theme, puzzle.line[0].step.to_string()), (Theme::Flip, "h1".into()));
    // Two safe flips make no puzzle.
    let position = *banqi("taiwanese", "CX6/8/8/5X1X r aeh").position();
    assert_eq!(Puzzle::prove(position, Goal::Flip, 0, NODES), None);
}

#[test]
fn a_puzzle_is_near_the_rating_and_holds_under_the_rules_in_force() {
    let (plain, mut rng) = (stock(GameKind::Banqi, "taiwanese"), rng(0));
    for rating in [900, 1300, 1700] {
        assert!(
            (0..20).all(|_| plain.choose(rating, &[], &mut rng).rating.abs_diff(rating) <= 300)
        );
    }
    let rules = Rules::parse(GameKind::Banqi, "taiwanese,rush,diagonal-horse").unwrap();
    let (stock, mut seen) = (Stock::for_rules(rules), Vec::new());
    for _ in 0..12 {
        let puzzle = stock.choose(1000, &seen, &mut rng);
        assert_eq!(puzzle.position.rules(), rules);
        seen.push(puzzle.id());
    }
}

#[test]
fn the_days_take_the_themes_in_turn_and_do_not_repeat_for_months() {
    for stock in [stock(GameKind::Banqi, "classic"), stock(GameKind::Hasami, "dai")] {
        let days: Vec<_> = (20_812..20_912).map(|day| stock.of_day(day)).collect();
        assert!(days.windows(2).all(|pair| pair[0].theme != pair[1].theme));
        assert_eq!(days.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), days.len());
        assert_eq!(days[0], stock.of_day(20_812));
    }
}
