use qipan::engine::{Engine, reason};
use qipan::rules::{Game, Seat};

use super::{UNTIMED, after, banqi, hasami};

fn why(game: &Game, step: &str) -> String {
    let step = step.parse().unwrap();
    game.check(step).unwrap();
    reason(game.position(), step).unwrap().to_string()
}

#[test]
fn banqi_reasons_name_what_is_on_the_board() {
    let game = banqi("taiwanese", "Apk4X/8/2R3Hr/X3p1X1 r Aap");
    for (step, expected) in [
        ("a4-b4", "It takes Soldier b4. It can be taken back"),
        ("g2-f2", "Horse g2 is attacked by Chariot h2"),
        ("c2-d2", "It brings Chariot c2 closer to Soldier"),
        ("h4", "Whatever turns up there, it cannot capture"),
        ("g1", "Of the 3 face-down pieces, 1 would attack"),
    ] {
        assert!(why(&game, step).starts_with(expected), "{}", why(&game, step));
    }
    let blind = banqi("taiwanese,blind", "AX5X/8/8/7X r Pkp");
    assert!(why(&blind, "a4-b4").starts_with("1 of the 3 face-down pieces would be captured"));
}

#[test]
fn hasami_reasons_name_the_threat() {
    let game = hasami("dai", "wwwww4/9/9/9/bb1bb4/9/9/9/2b6 w");
    assert_eq!(
        why(&game, "c9-c3"),
        "Your opponent threatens to win with c1-c5, and this stops it."
    );
    let game = hasami("dai", "wwwww4/9/9/9/bb2b4/9/9/6bw1/2bb4b b");
    assert_eq!(why(&game, "d1-d5"), "It threatens to win with c1-c5.");
    assert_eq!(why(&game, "i1-i2"), "It captures a stone.");
}

#[test]
fn a_hint_tells_a_win_from_a_forced_win() {
    let hint =
        |game: &Game| Engine::new().hint(game, UNTIMED).map(|(step, why)| format!("{step} {why}"));
    let game = banqi("classic", "p7/8/1R6/8 r -");
    assert!(hint(&game).unwrap().ends_with("It forces a win, whatever your opponent does."));
    let game = after(game, "b2-b3 a4-a3");
    assert_eq!(hint(&game).unwrap(), "b3-a3 It wins the game.");
    assert_eq!(hint(&after(game, "b3-a3")), None);
}

#[test]
fn a_draw_is_taken_unless_there_is_a_win_to_play_for() {
    let accepts =
        |position, seat| Engine::new().accepts_draw(&banqi("classic", position), seat, UNTIMED);
    assert!(!accepts("p7/8/1R6/8 r -", Seat::First));
    assert!(accepts("p7/8/1R6/8 r -", Seat::Second));
    // One square further off, the chariot can never catch the soldier.
    assert!(accepts("p7/8/2R5/8 r -", Seat::First));
}

#[test]
fn a_review_finds_the_step_that_threw_the_game_away() {
    let game = after(banqi("classic,quiet=10", "Rr6/8/1p6/8 r -"), "a4-a3 b2-b1 a3-b3 b4-b3");
    let review = Engine::new().review(&game, UNTIMED);
    let [mistake, ..] = review.turning_points[..] else { panic!("{review:?}") };
    assert_eq!((mistake.index, mistake.seat), (0, Seat::First));
    assert_eq!(mistake.better.to_string(), "a4-b4");
    assert_eq!((review.chances.len(), review.chances[4], review.luck), (5, 0.0, 0.0));
}

#[test]
fn a_review_puts_a_flips_swing_down_to_luck() {
    // Red loses its only piece if it lies on a4, and draws if it does not.
    let start = banqi("classic,quiet=10", "Xk6/8/8/7X r Ap");
    let game = after(start, "a4=A b4-a4");
    let review = Engine::new().review(&game, UNTIMED);
    assert!((review.luck + 0.25).abs() < 0.01, "{review:?}");
    let change = review.chances[2] - review.chances[0];
    assert!((review.luck + review.play - change).abs() < 1e-6);
}
