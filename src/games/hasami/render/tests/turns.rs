use super::*;

const BEFORE_CAPTURE: &str = "ww7/9/9/9/9/9/9/bww6/3b4b b";

#[test]
fn the_latest_turn_is_found_as_the_rules_count_it() {
    assert_eq!(check_latest_turns(rules(Hasami, "multi-jump")), 1);
}

#[test]
fn the_earlier_turn_is_paler_and_its_captures_smaller() {
    let grid = grid(9);
    let image = two_turns(&game(Hasami, "capture", BEFORE_CAPTURE, "d1-d2 a9-a7"));
    assert_eq!(showing(&image, grid, Ink::OldTrail), squares("d1 d2"));
    assert_eq!(showing(&image, grid, Ink::Trail), squares("a7 a9"));

    let fresh = two_turns(&game(Hasami, "capture", BEFORE_CAPTURE, "d1-d2"));
    let cross = |image| count(image, grid.area(), Ink::Capture);
    assert!(0 < cross(&image) && cross(&image) * 2 < cross(&fresh));
}

#[test]
fn advice_has_its_own_ink_and_leaves_the_last_step_alone() {
    let grid = grid(9);
    let image = advised(&game(Hasami, "capture", BEFORE_CAPTURE, "d1-d2 a9-a7"), "i1-i4");
    assert_eq!(showing(&image, grid, Ink::Advised), squares("i1 i4"));
    assert_eq!(showing(&image, grid, Ink::Advice), squares("i2 i3 i4"));
    assert_eq!(showing(&image, grid, Ink::Trail), squares("a7 a9"));
}

#[test]
fn white_sees_the_board_its_coordinates_and_its_trays_turned_round() {
    let grid = grid(9);
    let game = game(Hasami, "capture", BEFORE_CAPTURE, "d1-d2");
    let [upright, turned] =
        [false, true].map(|flipped| draw(&Scene { flipped, ..Scene::of(&game) }));
    assert_eq!(showing(&turned, grid, Ink::Trail), squares("f8 f9"));
    assert_eq!(showing(&turned, grid, Ink::Capture), squares("g8 h8"));

    let same = |here: Rect, there: Rect| pixels(&upright, here).eq(pixels(&turned, there));
    let [a1, i9] = ["a1", "i9"].map(|name| grid.inside(squares(name)[0]));
    let file = |square| Rect { y: grid.area().bottom() + 6, height: 44, ..square };
    let rank = |square| Rect { x: 0, width: 48, ..square };
    assert!(same(file(a1), file(i9)) && !same(file(a1), file(a1)));
    assert!(same(rank(a1), rank(i9)) && !same(rank(a1), rank(a1)));

    let upper_tray = Rect::new(grid.area().right() + 18, 0, 132, 300);
    assert!(count(&upright, upper_tray, Ink::Slate) > 0);
    assert_eq!(count(&turned, upper_tray, Ink::Slate), 0);
}
