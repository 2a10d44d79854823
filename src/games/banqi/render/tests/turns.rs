use super::*;

#[test]
fn the_latest_turn_is_found_as_the_rules_count_it() {
    assert!(check_latest_turns(rules(Banqi, "tw,blind,chain")) > 1, "no chain was played");
}

#[test]
fn two_flips_are_both_framed() {
    let image = two_turns(&game(Banqi, "", "8/8/8/X1X1X3 r Ppk", "a1=P c1=p"));
    let border = |name, ink| count(&image, GRID.inside(squares(name)[0]), ink);
    assert!(border("a1", Ink::OldArrow) > 400);
    assert!(border("c1", Ink::Arrow) > border("a1", Ink::OldArrow));
}

#[test]
fn a_recapture_shows_both_victims() {
    let victims = |position| two_turns(&game(Banqi, "", position, "a2-b2 c2-b2"));
    let square = GRID.inside(squares("b2")[0]);
    let seen = |position| pixels(&victims(position), square).collect::<Vec<_>>();
    assert!(seen("8/8/rPR5/7k b -") != seen("8/8/rAR5/7k b -"));
    assert!(seen("8/8/rPR5/7k b -") != seen("8/8/hPR5/7k b -"));
}

#[test]
fn a_flip_and_a_stop_can_be_advised() {
    let flip = game(Banqi, "", "8/8/8/K1X4k r p", "");
    assert_eq!(showing(&advised(&flip, "c1"), GRID, Ink::Advice), squares("c1"));
    let chain = game(Banqi, "chain", "8/8/8/Rpp4k r -", "a1-b1");
    assert_eq!(showing(&advised(&chain, "stop"), GRID, Ink::Advice), squares("b1"));
}

#[test]
fn advice_that_names_no_square_of_the_board_is_left_out() {
    let game = Game::new(Banqi.default_rules());
    for step in ["s19", "a9-s9", "stop"] {
        assert!(advised(&game, step) == draw(&Scene::of(&game)), "{step}");
    }
}

#[test]
fn the_board_is_never_turned_round() {
    let game = game(Banqi, "", "8/8/1rP5/K7 b -", "b2-c2");
    assert!(
        board_png(&Scene { flipped: true, ..Scene::of(&game) }) == board_png(&Scene::of(&game))
    );
}
