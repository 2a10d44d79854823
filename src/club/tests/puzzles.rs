//! Puzzles: which one a member gets, and what it does to their rating.

use std::collections::HashMap;

use super::*;
use crate::rules::{Game, GameKind, Played, Rules, Seat, Step};
use crate::store::{PuzzleRow, PuzzleSlot};

/// The member's steps that are left, and a legal next step that is wrong.
pub async fn answer(fixture: &Fixture, caller: Caller, puzzle: &Puzzle) -> (Vec<Step>, Step) {
    let slot = if puzzle.is_daily { PuzzleSlot::Daily } else { PuzzleSlot::Extra };
    let owner = (caller.guild, caller.member, puzzle.game.rules().game().id());
    let row = fixture.club.store.read().await.unwrap().puzzle(slot, owner).await.unwrap().unwrap();
    let (mut game, mut own): (Game, Vec<Step>) = (puzzle.game.clone(), Vec::new());
    for played in
        row.line.split(' ').skip(game.steps().len()).map(|it| it.parse::<Played>().unwrap())
    {
        own.extend((game.to_move() == Seat::First).then_some(played.step));
        game.play(played).unwrap();
    }
    // Where a flip is asked for, only a flip counts as a try.
    let is_flip = |step: &Step| matches!(step, Step::Flip(_));
    let others = puzzle.game.legal().into_iter().filter(|step| *step != own[0]);
    let wrong = others.max_by_key(|step| is_flip(step) == is_flip(&own[0])).unwrap();
    (own, wrong)
}

async fn tries(fixture: &Fixture, caller: Caller, puzzle: &Puzzle, step: Option<Step>) -> Puzzle {
    let which = (puzzle.game.rules().game(), puzzle.key);
    fixture.club.try_puzzle(caller, which, step).await.unwrap().0
}

async fn solve_next(fixture: &Fixture, caller: Caller, game: GameKind) -> Puzzle {
    let mut puzzle = fixture.club.next_puzzle(caller, game).await.unwrap();
    for step in answer(fixture, caller, &puzzle).await.0 {
        assert!(!puzzle.is_finished());
        puzzle = tries(fixture, caller, &puzzle, Some(step)).await;
    }
    assert!(puzzle.is_finished());
    puzzle
}

/// Solves the caller's next Banqi puzzle.
pub async fn solve(fixture: &Fixture, caller: Caller) -> Puzzle {
    solve_next(fixture, caller, Banqi).await
}

#[tokio::test]
async fn the_daily_puzzle_is_the_same_for_all_and_makes_a_streak() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    let (first, second) = (solve(&fixture, member(1)).await, solve(&fixture, member(2)).await);
    assert!(first.is_daily && first.game.start() == second.game.start());
    let extra = solve(&fixture, member(1)).await;
    assert_eq!((extra.is_daily, extra.streak), (false, 1));
    club.next_puzzle(member(1), Banqi).await.unwrap();
    assert_eq!(refusal(club.puzzle(member(1), Banqi, extra.key).await), "puzzle-replaced");

    fixture.wait(DAY);
    assert_eq!(solve(&fixture, member(1)).await.streak, 2);
    let key = club.next_puzzle(member(2), Banqi).await.unwrap().key;
    assert_eq!(club.try_puzzle(member(2), (Banqi, key), None).await.unwrap().0.streak, 1);
    assert!(!club.next_puzzle(member(2), Banqi).await.unwrap().is_daily);

    fixture.wait(DAY);
    assert_eq!(
        [solve(&fixture, member(1)).await.streak, solve(&fixture, member(2)).await.streak],
        [3, 1]
    );
}

#[tokio::test]
async fn puzzles_follow_the_channels_preset_and_no_theme_is_a_third_of_fifty() {
    for (game, rules) in [(Banqi, "taiwanese,chain"), (Hasami, "capture")] {
        let (fixture, rules) = (Fixture::new().await, Rules::parse(game, rules).unwrap());
        fixture.club.set_variant(member(1), rules, Scope::Channel).await.unwrap();
        let (mut themes, mut positions) = (HashMap::<_, u32>::new(), Vec::new());
        for _ in 0..50 {
            let puzzle = solve_next(&fixture, member(1), game).await;
            assert_eq!(puzzle.game.rules().preset(), rules.preset());
            assert!(!positions.contains(puzzle.game.start()));
            positions.push(*puzzle.game.start());
            *themes.entry(puzzle.theme.unwrap()).or_default() += 1;
        }
        assert!(themes.values().all(|count| 3 * count <= 50), "{themes:?}");
    }
}

#[tokio::test]
async fn only_the_first_miss_or_a_flawless_solution_changes_the_rating() {
    let (fixture, ann) = (Fixture::new().await, member(1));
    let gain = |puzzle: &Puzzle| puzzle.solver.unwrap().gain;
    let solved = solve(&fixture, ann).await;
    assert!(gain(&solved) > Some(0));
    assert_eq!(gain(&tries(&fixture, ann, &solved, None).await), None);

    let next = fixture.club.next_puzzle(ann, Banqi).await.unwrap();
    let wrong = Some(answer(&fixture, ann, &next).await.1);
    assert!(gain(&tries(&fixture, ann, &next, wrong).await).unwrap() < 0);
    assert_eq!(gain(&tries(&fixture, ann, &next, wrong).await), None);
    assert_eq!(gain(&solve(&fixture, ann).await), None);

    let next = fixture.club.next_puzzle(ann, Banqi).await.unwrap();
    let given_up = tries(&fixture, ann, &next, None).await;
    assert!(gain(&given_up).unwrap() < 0);
    let profile = fixture.club.profile(ann, ann.member, 0).await.unwrap();
    let expected = SolverRating { rated: 3, gain: None, ..given_up.solver.unwrap() };
    assert_eq!((profile.games[0].puzzles, profile.games[1].puzzles.rated), (expected, 0));
}

#[tokio::test]
async fn a_puzzle_that_an_earlier_format_stored_goes_on_under_its_old_key() {
    let (fixture, ann, key) = (Fixture::new().await, member(1), PuzzleKey(7));
    let row = PuzzleRow {
        member: ann.member,
        guild: ann.guild,
        game: "banqi".into(),
        key,
        rules: "classic".into(),
        position: "p7/8/1R6/8 r -".into(),
        line: "b2-b3 a4-a3 b3-a3".into(),
        ..PuzzleRow::default()
    };
    let mut tx = fixture.club.write_for_caller(ann).await.unwrap();
    tx.put(&row).await.unwrap();
    tx.commit().await.unwrap();
    let old = fixture.club.puzzle(ann, Banqi, key).await.unwrap();
    let old = tries(&fixture, ann, &old, "b2-b3".parse().ok()).await;
    assert_eq!(old.goal.task(old.turns_left()).to_string(), "win now");
    assert!(solve(&fixture, ann).await.is_daily);
    let solved = solve(&fixture, ann).await;
    assert_eq!(
        (solved.key, solved.game.status(), solved.solver.unwrap().gain),
        (key, "red-wins", None)
    );
}

#[tokio::test]
async fn an_unfinished_puzzle_waits_behind_the_days_and_an_untouched_one_follows_the_preset() {
    let (fixture, ann) = (Fixture::new().await, member(1));
    let next = async || fixture.club.next_puzzle(ann, Banqi).await.unwrap();
    let begun = next().await;
    tries(&fixture, ann, &begun, Some(answer(&fixture, ann, &begun).await.1)).await;
    fixture.wait(DAY);
    assert!(solve(&fixture, ann).await.is_daily);
    let waiting = next().await;
    assert_eq!((waiting.key, waiting.is_daily, next().await.key), (begun.key, false, begun.key));

    let taiwanese = Rules::parse(Banqi, "taiwanese").unwrap();
    fixture.club.set_variant(ann, taiwanese, Scope::Channel).await.unwrap();
    assert_eq!(solve(&fixture, ann).await.key, begun.key);
    let untouched = next().await;
    assert_eq!((untouched.game.rules(), next().await.key), (taiwanese, untouched.key));
    fixture.club.reset_variant(ann, Banqi, Scope::Channel).await.unwrap();
    assert_eq!(next().await.game.rules(), Banqi.default_rules());
}
