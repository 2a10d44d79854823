use super::*;

#[test]
fn every_size_and_variant_draws_a_wide_picture_from_few_sprites() {
    let hasami = (8..=19).map(|size| rules(GameKind::Hasami, &format!("multi-jump,size={size}")));
    let others = ["capture", "japan"].map(|text| rules(GameKind::Hasami, text));
    let banqi = ["classic", "taiwanese,blind,chain,rush,diagonal-horse"]
        .map(|text| rules(GameKind::Banqi, text));
    for rules in hasami.chain(others).chain(banqi) {
        play_out(rules, 1, 8, |scene| {
            let (width, height) = draw(scene).dimensions();
            assert!(width >= 800 && width > height, "{rules} is {width}x{height}");
        });
    }
    assert!(art::cached_bytes() < 4_000_000);
}

#[test]
fn default_boards_stay_within_45_kb() {
    for kind in GameKind::ALL {
        for seed in 0..3 {
            play_out(kind.default_rules(), seed, 70, |scene| {
                let bytes = board_png(scene).len();
                assert!(bytes <= 45_000, "{bytes} bytes for {}", scene.position);
            });
        }
    }
}

#[test]
fn the_rows_marked_still_do_not_change_in_a_game() {
    let mut first = None;
    play_out(rules(GameKind::Banqi, "taiwanese,blind,chain"), 2, 150, |scene| {
        let canvas = board(scene);
        let bands = canvas.still().iter().map(|band| &canvas.scanlines()[band.clone()]);
        let still = bands.collect::<Vec<_>>().concat();
        assert!(!still.is_empty() && *first.get_or_insert_with(|| still.clone()) == still);
    });
}

#[test]
fn threads_draw_the_same_bytes() {
    let game = Game::new(rules(GameKind::Hasami, "size=12"));
    let pictures = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| board_png(&Scene::of(&game)))).map(|t| t.join().unwrap())
    });
    warm_up();
    assert!(pictures.iter().all(|picture| *picture == board_png(&Scene::of(&game))));
}

#[test]
fn a_banqi_capture_marks_its_squares_and_shows_its_victim() {
    let game = game(GameKind::Banqi, "", "8/8/1rP5/K7 b -", "b2-c2");
    let image = draw(&Scene::of(&game));
    assert_eq!(showing(&image, BANQI, Ink::Trail), squares("b2 c2"));
    assert_eq!(showing(&image, BANQI, Ink::Arrow), squares("b2"));
    assert_eq!(showing(&image, BANQI, Ink::Red), squares("a1 c2"));
}

#[test]
fn a_picked_banqi_piece_tells_moves_from_captures() {
    let game = game(GameKind::Banqi, "blind", "8/1X6/1rP5/K7 b p", "");
    let (picked, targets) = (Square::parse("b2"), squares("b1 a2 c2 b3"));
    let image = draw(&Scene { picked, targets: &targets, ..Scene::of(&game) });
    assert_eq!(showing(&image, BANQI, Ink::Picked), squares("b2"));
    assert_eq!(showing(&image, BANQI, Ink::Move), squares("b1 a2"));
    assert_eq!(showing(&image, BANQI, Ink::Threat), squares("c2 b3"));
}

#[test]
fn a_badge_follows_the_variant() {
    let piece = |variant, name| {
        let image = draw(&Scene::of(&game(GameKind::Banqi, variant, "8/8/8/Ap6 r -", "")));
        pixels(&image, BANQI.inside(Square::parse(name).unwrap())).collect::<Vec<_>>()
    };
    assert!(piece("classic", "a1") != piece("taiwanese", "a1"), "an advisor is 2, then 5");
    assert!(piece("classic", "b1") == piece("taiwanese", "b1"), "a soldier is always 1");
}

#[test]
fn the_tray_has_a_token_for_each_face_down_piece_and_each_captured_one() {
    let tokens = |position| {
        let image = draw(&Scene::of(&game(GameKind::Banqi, "", position, "")));
        let top = BANQI.area().bottom() + grid::GUTTER;
        let tray = Rect::new(0, top, image.width() as i32, banqi_tray::HEIGHT);
        (count(&image, tray, Ink::Jade), count(&image, tray, Ink::Capture))
    };
    let (one_face_down, captured_29) = tokens("8/8/8/KkX5 r P");
    let (three_face_down, captured_27) = tokens("8/8/8/KkXXX3 r PPa");
    assert!(one_face_down > 0 && captured_27 > 0);
    assert_eq!(three_face_down, 3 * one_face_down);
    assert_eq!(captured_29 * 27, captured_27 * 29);
}

#[test]
fn a_hasami_capture_is_offered_in_red_and_then_crossed() {
    let (grid, position) = (hasami_board::grid(9), "ww7/9/9/9/9/9/9/bww6/3b5 b");
    let before = game(GameKind::Hasami, "capture", position, "");
    let (picked, targets) = (Square::parse("d1"), squares("e1 d2 d3"));
    let image = draw(&Scene { picked, targets: &targets, ..Scene::of(&before) });
    assert_eq!(showing(&image, grid, Ink::Move), squares("e1 d3"));
    assert_eq!(showing(&image, grid, Ink::Capture), squares("d2"));

    let image = draw(&Scene::of(&game(GameKind::Hasami, "capture", position, "d1-d2")));
    assert_eq!(showing(&image, grid, Ink::Capture), squares("b2 c2"));
    assert_eq!(showing(&image, grid, Ink::Trail), squares("d1 d2"));
}

#[test]
fn the_winning_five_are_lit_and_the_home_rows_tinted() {
    let grid = hasami_board::grid(9);
    let game = game(GameKind::Hasami, "", "wwwww4/9/9/9/bbbb5/4b4/9/9/9 b", "e4-e5");
    let image = draw(&Scene::of(&game));
    assert_eq!(showing(&image, grid, Ink::Win), squares("a5 b5 c5 d5 e5"));
    let mut home: Vec<_> = showing(&image, grid, Ink::Home).iter().map(|at| at.rank()).collect();
    home.dedup();
    assert_eq!(home, [0, 1, 7, 8]);
}

#[test]
fn marks_beyond_the_board_are_left_out() {
    for kind in GameKind::ALL {
        let game = Game::new(kind.default_rules());
        let (picked, targets) = (Square::parse("s19"), squares("a19 s1"));
        let marked = board_png(&Scene { picked, targets: &targets, ..Scene::of(&game) });
        assert!(marked == board_png(&Scene::of(&game)));
    }
}

#[test]
fn each_rule_that_has_a_diagram_changes_the_rules_picture() {
    let banqi = ["classic", "taiwanese", "rush", "diagonal-horse", "tw,rush,diagonal-horse"];
    let hasami = ["dai", "capture", "japan", "japan,jump=any", "jump=none", "diagonal"];
    let mut seen = Vec::new();
    for (kind, variants) in [(GameKind::Banqi, &banqi[..]), (GameKind::Hasami, &hasami[..])] {
        for variant in variants {
            let image = decode(&rules_png(&rules(kind, variant), Look::default()));
            assert!(!seen.contains(&image), "{variant} repeats another picture");
            seen.push(image);
        }
    }
}
