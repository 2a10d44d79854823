use super::*;

#[test]
fn every_size_and_variant_draws_a_wide_picture_from_few_sprites() {
    let sizes = (8..=19).map(|size| format!("multi-jump,size={size}"));
    for variant in sizes.chain(["capture", "japan"].map(String::from)) {
        assert_wide_and_drawn_from_few_sprites(rules(Hasami, &variant));
    }
}

#[test]
fn each_rule_that_has_a_diagram_changes_the_rules_picture() {
    let variants = ["dai", "capture", "japan", "japan,jump=any", "jump=none", "diagonal"];
    assert_rules_pictures_differ(Hasami, &variants);
}

#[test]
fn threads_draw_the_same_bytes() {
    let game = Game::new(rules(Hasami, "size=12"));
    let pictures = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| board_png(&Scene::of(&game)))).map(|t| t.join().unwrap())
    });
    warm_up();
    assert!(pictures.iter().all(|picture| *picture == board_png(&Scene::of(&game))));
}

#[test]
fn a_capture_is_offered_in_red_and_then_crossed() {
    let (grid, position) = (grid(9), "ww7/9/9/9/9/9/9/bww6/3b5 b");
    let before = game(Hasami, "capture", position, "");
    let (picked, targets) = (Square::parse("d1"), squares("e1 d2 d3"));
    let image = draw(&Scene { picked, targets: &targets, ..Scene::of(&before) });
    assert_eq!(showing(&image, grid, Ink::Move), squares("e1 d3"));
    assert_eq!(showing(&image, grid, Ink::Capture), squares("d2"));

    let image = draw(&Scene::of(&game(Hasami, "capture", position, "d1-d2")));
    assert_eq!(showing(&image, grid, Ink::Capture), squares("b2 c2"));
    assert_eq!(showing(&image, grid, Ink::Trail), squares("d1 d2"));
}

#[test]
fn the_winning_five_are_lit_and_the_home_rows_tinted() {
    let grid = grid(9);
    let game = game(Hasami, "", "wwwww4/9/9/9/bbbb5/4b4/9/9/9 b", "e4-e5");
    let image = draw(&Scene::of(&game));
    assert_eq!(showing(&image, grid, Ink::Win), squares("a5 b5 c5 d5 e5"));
    let mut home: Vec<_> = showing(&image, grid, Ink::Home).iter().map(|at| at.rank()).collect();
    home.dedup();
    assert_eq!(home, [0, 1, 7, 8]);
}

#[test]
fn a_rising_rating_ends_higher_than_it_began() {
    let image = decode(&ratings_png(
        &[(Hasami, (0..100).map(|n| f64::from(1400 + 3 * n)).collect())],
        Look::default(),
    ));
    let height_at = |x| (0..380).find(|&y| count(&image, Rect::new(x, y, 1, 1), Ink::Move) > 0);
    let heights = [320, 540, 760].map(|x| height_at(x).unwrap());
    assert!(heights[0] > heights[1] + 60 && heights[1] > heights[2] + 60, "{heights:?}");
}

#[test]
fn exactly_the_stones_that_can_move_are_named() {
    let game = game(Hasami, "capture", "ww7/9/9/9/9/9/9/b8/bb7 b", "");
    let named = |picked| {
        let scene = Scene { picked, ..Scene::of(&game) };
        let (with, without) = (draw(&scene), draw(&Scene { names_movable: false, ..scene }));
        let differs = |square: &Square| {
            let inside = grid(9).inside(*square);
            pixels(&with, inside).ne(pixels(&without, inside))
        };
        grid(9).squares().filter(differs).collect::<Vec<_>>()
    };
    assert_eq!(named(None), squares("b1 a2"));
    assert_eq!(named(Square::parse("a2")), squares("a2"));
}
