use std::collections::HashSet;

use qipan::engine::{Puzzle, puzzle};
use qipan::rules::GameKind;

use super::brute_force::{after, winning_steps};

/// Checks the solver's turns that are at most `max_steps` from the end.
fn assert_sound(Puzzle { position, line }: &Puzzle, max_steps: usize) {
    assert!([3, 5].contains(&line.len()) && !position.to_string().contains('X'), "{position}");
    let (solver, mut at) = (position.sides().unwrap()[0], *position);
    for (index, step) in line.iter().enumerate() {
        let left = line.len() - index;
        assert!(at.winner().is_none() && at.check(*step).is_ok(), "{step} in {at}");
        if index % 2 == 0 && left <= max_steps {
            assert_eq!(winning_steps(&at, left), [*step], "{} {at}", at.rules());
            assert!(left == 1 || winning_steps(&at, left - 2).is_empty(), "a quicker win in {at}");
        }
        at = after(&at, *step);
    }
    assert_eq!(at.winner().unwrap().0, solver);
}

#[test]
fn banqi_puzzles_have_one_winning_line_and_differ() {
    let puzzles: Vec<_> = (0..20).map(|seed| puzzle(GameKind::Banqi, seed)).collect();
    for puzzle in &puzzles {
        assert_sound(puzzle, 5);
    }
    assert_eq!(puzzles.iter().map(|it| it.position).collect::<HashSet<_>>().len(), 20);
    assert_eq!(puzzles.iter().map(|it| it.line.len()).collect::<HashSet<_>>().len(), 2);
    assert_eq!(puzzles[7], puzzle(GameKind::Banqi, 7));
}

#[test]
fn hasami_puzzles_have_one_winning_line() {
    for seed in 0..2 {
        assert_sound(&puzzle(GameKind::Hasami, seed), 3);
    }
}

#[test]
#[ignore = "a brute force five steps deep needs a release build and minutes"]
fn hasami_puzzles_in_three_turns_have_one_winning_line() {
    let puzzles = (0..).map(|seed| puzzle(GameKind::Hasami, seed));
    puzzles.filter(|it| it.line.len() == 5).take(5).for_each(|it| assert_sound(&it, 5));
}
