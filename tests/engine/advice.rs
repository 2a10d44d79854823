use qipan::engine::{Engine, reason};
use qipan::rules::{Game, GameKind, Seat};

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
        (
            "a4-b4",
            "Chariot h2 threatens to take Horse g2, and this does not stop it. It takes Soldier b4. General c4 can then take Advisor b4",
        ),
        ("g2-f2", "Chariot h2 threatens to take Horse g2, and this stops it."),
        ("c2-d2", "It brings Chariot c2 closer to Soldier"),
        ("h4", "Whatever turns up there, it cannot capture"),
        ("g1", "Of the 3 face-down pieces, 1 would let your opponent capture"),
    ] {
        assert!(why(&game, step).contains(expected), "{}", why(&game, step));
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
fn a_step_from_one_hunter_to_another_is_not_called_a_retreat() {
    let game = banqi("taiwanese", "8/8/a1P1e3/8 r -");
    assert_eq!(
        why(&game, "c2-d2"),
        "Elephant e2 can then take Soldier d2, but the computer finds nothing better."
    );
    let game = banqi("taiwanese", "8/8/a1P4e/8 r -");
    assert!(why(&game, "c2-d2").starts_with("It takes Soldier c2 further from Advisor a2"));
    // It would be three squares from the advisor, and only two from the elephant.
    let game = banqi("taiwanese", "8/8/a1P2e2/8 r -");
    assert_eq!(reason(game.position(), "c2-d2".parse().unwrap()), None);
}

#[test]
fn a_hint_names_the_threat_first_and_says_when_the_game_is_lost() {
    let open_three =
        after(Game::new(GameKind::Hasami.default_rules()), "d2-d3 g9-g7 e1-e3 e8-e4 c2-c3");
    let [stops, fails] = ["f8-f3", "g8-g9"].map(|step| why(&open_three, step));
    assert!(
        stops.starts_with("Your opponent threatens ") && stops.contains("and this stops it"),
        "{stops}"
    );
    assert!(fails.contains("nothing could block, and this does not stop it"), "{fails}");

    let (_, hint) = Engine::new().hint(&after(open_three, "g8-g9 b1-b3"), UNTIMED).unwrap();
    let hint = hint.to_string();
    assert!(
        hint.starts_with("Your opponent threatens to win with") && hint.contains("is lost"),
        "{hint}"
    );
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
