use qipan::engine::{Engine, Level};
use qipan::games::banqi::{Ending, Outcome};
use qipan::rules::{Game, Played, Position};

use super::brute_force::wins_within;
use super::{UNTIMED, banqi, rng};

fn outcome(ending: &Ending, position: &Position) -> Outcome {
    let Position::Banqi(position) = position else { unreachable!() };
    ending.outcome(position).unwrap()
}

fn solve(game: &Game) -> Ending {
    let Position::Banqi(position) = game.position() else { unreachable!() };
    Ending::solve(position, &|| false).unwrap()
}

#[test]
fn one_against_one_agrees_with_brute_force() {
    for (rules, hunter) in
        [("classic", "R"), ("rush=slide", "R"), ("diagonal-horse=move", "H"), ("fast-cannon", "C")]
    {
        agrees_with_brute_force(rules, hunter);
    }
}

fn agrees_with_brute_force(rules: &str, hunter: &str) {
    let ending = solve(&banqi(rules, &format!("{hunter}6p/8/8/8 r -")));
    for board in
        ["p7/1R6/8/8", "p1R5/8/8/8", "1p6/8/1R6/8", "1p6/2R5/8/8", "p7/8/1R6/8", "pR6/8/8/8"]
    {
        for side in ["r", "b"] {
            let position =
                *banqi(rules, &format!("{} {side} -", board.replace('R', hunter))).position();
            let [mover, other] = position.sides().unwrap();
            let steps = |side| {
                (1..=6).find(|steps| wins_within(&position, side, *steps)).map(|it| it as u8)
            };
            let expected = steps(mover).map(Outcome::Win).or(steps(other).map(Outcome::Loss));
            let solved = outcome(&ending, &position);
            let beyond = matches!(solved, Outcome::Draw | Outcome::Win(7..) | Outcome::Loss(7..));
            assert_eq!(expected, (!beyond).then_some(solved), "{position}");
        }
    }
}

#[test]
fn the_top_level_wins_a_long_hunt_in_the_steps_promised() {
    let mut game = banqi("taiwanese,quiet=40,repetition=draw", "A7/8/4e3/A7 r -");
    let Outcome::Win(promised) = outcome(&solve(&game), game.position()) else { panic!("no win") };
    let mut engine = Engine::new();
    while let Some(choice) = engine.choose(&game, Level::TOP, UNTIMED, &mut rng(0)) {
        game.play(Played { step: choice.step, revealed: None }).unwrap();
    }
    assert!(promised > 10);
    assert_eq!((game.status(), game.steps().len()), ("red-wins", promised.into()));
}

#[test]
fn a_win_beyond_the_quiet_limit_is_a_draw() {
    let game = banqi("taiwanese,quiet=10", "A7/8/4e3/A7 r -");
    assert_eq!(outcome(&solve(&game), game.position()), Outcome::Draw);
}
