//! Two turns on one board, advice, and the view from White's side.

use super::super::arrow::Role;
use super::*;

const HASAMI: &str = "ww7/9/9/9/9/9/9/bww6/3b4b b";

fn two_turns(game: &Game) -> RgbImage {
    draw(&Scene { last: game.last_two_turns(), ..Scene::of(game) })
}

fn advised(game: &Game, step: &str) -> RgbImage {
    draw(&Scene { advice: Some(step.parse().unwrap()), ..Scene::of(game) })
}

#[test]
fn the_latest_turn_is_found_as_the_rules_count_it() {
    let mut longest = 0;
    for (kind, variant) in [(GameKind::Banqi, "tw,blind,chain"), (GameKind::Hasami, "multi-jump")] {
        let whole = play_out(rules(kind, variant), 4, 400, |_| {});
        let mut game = Game::new(whole.rules());
        for &played in whole.steps() {
            game.play(played).unwrap();
            let latest = marks::by_turn(game.last_two_turns())
                .filter_map(|(effect, role)| (role == Role::Latest).then_some(effect));
            assert!(latest.eq(game.last_turn()), "after {played} in {}", game.position());
            longest = longest.max(game.last_turn().len());
        }
    }
    assert!(longest > 1, "no chain was played");
}

#[test]
fn the_earlier_turn_is_paler_and_its_captures_smaller() {
    let grid = hasami_board::grid(9);
    let image = two_turns(&game(GameKind::Hasami, "capture", HASAMI, "d1-d2 a9-a7"));
    assert_eq!(showing(&image, grid, Ink::OldTrail), squares("d1 d2"));
    assert_eq!(showing(&image, grid, Ink::Trail), squares("a7 a9"));

    let fresh = two_turns(&game(GameKind::Hasami, "capture", HASAMI, "d1-d2"));
    let cross = |image| count(image, grid.area(), Ink::Capture);
    assert!(0 < cross(&image) && cross(&image) * 2 < cross(&fresh));
}

#[test]
fn two_flips_are_both_framed() {
    let image = two_turns(&game(GameKind::Banqi, "", "8/8/8/X1X1X3 r Ppk", "a1=P c1=p"));
    let border = |name, ink| count(&image, BANQI.inside(squares(name)[0]), ink);
    assert!(border("a1", Ink::OldArrow) > 400);
    assert!(border("c1", Ink::Arrow) > border("a1", Ink::OldArrow));
}

#[test]
fn a_recapture_shows_both_victims() {
    let victims = |position| two_turns(&game(GameKind::Banqi, "", position, "a2-b2 c2-b2"));
    let square = BANQI.inside(squares("b2")[0]);
    let seen = |position| pixels(&victims(position), square).collect::<Vec<_>>();
    assert!(seen("8/8/rPR5/7k b -") != seen("8/8/rAR5/7k b -"));
    assert!(seen("8/8/rPR5/7k b -") != seen("8/8/hPR5/7k b -"));
}

#[test]
fn advice_has_its_own_ink_and_leaves_the_last_step_alone() {
    let grid = hasami_board::grid(9);
    let image = advised(&game(GameKind::Hasami, "capture", HASAMI, "d1-d2 a9-a7"), "i1-i4");
    assert_eq!(showing(&image, grid, Ink::Advised), squares("i1 i4"));
    assert_eq!(showing(&image, grid, Ink::Advice), squares("i2 i3 i4"));
    assert_eq!(showing(&image, grid, Ink::Trail), squares("a7 a9"));
}

#[test]
fn a_flip_and_a_stop_can_be_advised() {
    let flip = game(GameKind::Banqi, "", "8/8/8/K1X4k r p", "");
    assert_eq!(showing(&advised(&flip, "c1"), BANQI, Ink::Advice), squares("c1"));
    let chain = game(GameKind::Banqi, "chain", "8/8/8/Rpp4k r -", "a1-b1");
    assert_eq!(showing(&advised(&chain, "stop"), BANQI, Ink::Advice), squares("b1"));
}

#[test]
fn advice_that_names_no_square_of_the_board_is_left_out() {
    let game = Game::new(GameKind::Banqi.default_rules());
    for step in ["s19", "a9-s9", "stop"] {
        assert!(advised(&game, step) == draw(&Scene::of(&game)), "{step}");
    }
}

#[test]
fn white_sees_the_board_its_coordinates_and_its_trays_turned_round() {
    let grid = hasami_board::grid(9);
    let game = game(GameKind::Hasami, "capture", HASAMI, "d1-d2");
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

#[test]
fn banqi_is_never_turned_round() {
    let game = game(GameKind::Banqi, "", "8/8/1rP5/K7 b -", "b2-c2");
    assert!(
        board_png(&Scene { flipped: true, ..Scene::of(&game) }) == board_png(&Scene::of(&game))
    );
}
