use super::*;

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
fn marks_beyond_the_board_are_left_out() {
    for kind in GameKind::ALL {
        let game = Game::new(kind.default_rules());
        let (picked, targets) = (Square::parse("s19"), squares("a19 s1"));
        let marked = board_png(&Scene { picked, targets: &targets, ..Scene::of(&game) });
        assert!(marked == board_png(&Scene::of(&game)));
    }
}

#[test]
fn the_least_replay_is_the_final_board_and_below_that_nothing() {
    let (game, look) =
        (play_out(GameKind::default().default_rules(), 1, 6, |_| {}), Look::default());
    let mut least = game_gif(&game, look, usize::MAX);
    while let smaller = game_gif(&game, look, least.len() - 1)
        && !smaller.is_empty()
    {
        assert!(smaller.len() < least.len());
        least = smaller;
    }
    let shown = watch(&least);
    assert!(shown.len() == 1 && shown[0].image == board_after(&game, 6, look));
    assert!(game_gif(&game, look, 0).is_empty());
    assert_eq!(watch(&game_gif(&Game::new(game.rules()), look, usize::MAX)).len(), 1);
}

#[test]
fn a_picture_does_not_depend_on_what_its_thread_drew_before() {
    for (game, seed) in GameKind::ALL.into_iter().cycle().zip(0..4) {
        play_out(game.default_rules(), seed, 20, |scene| {
            let afresh = std::thread::scope(|scope| scope.spawn(|| board_png(scene)).join());
            assert!(board_png(scene) == afresh.unwrap());
        });
    }
}
