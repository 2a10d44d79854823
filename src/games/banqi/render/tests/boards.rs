use super::*;

#[test]
fn every_variant_draws_a_wide_picture_from_few_sprites() {
    for variant in ["classic", "taiwanese,blind,chain,rush,diagonal-horse"] {
        assert_wide_and_drawn_from_few_sprites(rules(Banqi, variant));
    }
}

#[test]
fn each_rule_that_has_a_diagram_changes_the_rules_picture() {
    let variants = [
        "classic",
        "taiwanese",
        "rush",
        "diagonal-horse",
        "tw,rush,diagonal-horse",
        "blind",
        "blind=cannon",
        "blind=fatal",
        "rush=slide",
        "diagonal-horse=move",
        "fast-cannon",
    ];
    assert_rules_pictures_differ(Banqi, &variants);
}

#[test]
fn every_frame_of_a_replay_is_the_board_after_its_step() {
    let dark = Look { theme: Theme::Dark, pieces: Pieces::Pictograms, hides_badges: false };
    assert_every_frame_is_the_board_after_its_step(
        rules(Banqi, "tw,blind=fatal,chain,rush=slide"),
        dark,
    );
}

#[test]
fn the_rows_marked_still_do_not_change_in_a_game() {
    let mut first = None;
    play_out(rules(Banqi, "taiwanese,blind,chain"), 2, 150, |scene| {
        let canvas = scene.position.painter().paint(scene);
        let bands = canvas.still().iter().map(|band| &canvas.scanlines()[band.clone()]);
        let still = bands.collect::<Vec<_>>().concat();
        assert!(!still.is_empty() && *first.get_or_insert_with(|| still.clone()) == still);
    });
}

#[test]
fn a_capture_marks_its_squares_and_shows_its_victim() {
    let game = game(Banqi, "", "8/8/1rP5/K7 b -", "b2-c2");
    let image = draw(&Scene::of(&game));
    assert_eq!(showing(&image, GRID, Ink::Trail), squares("b2 c2"));
    assert_eq!(showing(&image, GRID, Ink::Arrow), squares("b2"));
    assert_eq!(showing(&image, GRID, Ink::Red), squares("a1 c2"));
}

#[test]
fn a_picked_piece_tells_moves_from_captures() {
    let game = game(Banqi, "blind", "8/1X6/1rP5/K7 b p", "");
    let (picked, targets) = (Square::parse("b2"), squares("b1 a2 c2 b3"));
    let image = draw(&Scene { picked, targets: &targets, ..Scene::of(&game) });
    assert_eq!(showing(&image, GRID, Ink::Picked), squares("b2"));
    assert_eq!(showing(&image, GRID, Ink::Move), squares("b1 a2"));
    assert_eq!(showing(&image, GRID, Ink::Threat), squares("c2 b3"));
}

#[test]
fn a_badge_follows_the_variant() {
    let piece = |variant, name| {
        let image = draw(&Scene::of(&game(Banqi, variant, "8/8/8/Ap6 r -", "")));
        pixels(&image, GRID.inside(Square::parse(name).unwrap())).collect::<Vec<_>>()
    };
    assert!(piece("classic", "a1") != piece("taiwanese", "a1"), "an advisor is 2, then 5");
    assert!(piece("classic", "b1") == piece("taiwanese", "b1"), "a soldier is always 1");
}

#[test]
fn the_tray_has_a_token_for_each_face_down_piece_and_each_captured_one() {
    let tokens = |position| {
        let image = draw(&Scene::of(&game(Banqi, "", position, "")));
        let top = GRID.area().bottom() + GUTTER;
        let tray = Rect::new(0, top, image.width() as i32, tray::HEIGHT);
        (count(&image, tray, Ink::Jade), count(&image, tray, Ink::Capture))
    };
    let (one_face_down, captured_29) = tokens("8/8/8/KkX5 r P");
    let (three_face_down, captured_27) = tokens("8/8/8/KkXXX3 r PPa");
    assert!(one_face_down > 0 && captured_27 > 0);
    assert_eq!(three_face_down, 3 * one_face_down);
    assert_eq!(captured_29 * 27, captured_27 * 29);
}
