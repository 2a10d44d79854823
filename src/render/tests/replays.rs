use super::*;

struct Shown {
    image: RgbImage,
    delay: u16,
    /// The pixels of the rectangle that the frame holds.
    area: u32,
}

/// What a viewer shows after each frame.
fn watch(bytes: &[u8]) -> Vec<Shown> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let mut image = RgbImage::new(decoder.width().into(), decoder.height().into());
    let mut shown = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.palette.is_none() && frame.dispose == gif::DisposalMethod::Keep);
        let width = u32::from(frame.width);
        for (pixel, at) in frame.buffer.chunks(4).zip(0..).filter(|(pixel, _)| pixel[3] > 0) {
            let place = (u32::from(frame.left) + at % width, u32::from(frame.top) + at / width);
            image[place].0.copy_from_slice(&pixel[..3]);
        }
        let area = width * u32::from(frame.height);
        shown.push(Shown { image: image.clone(), delay: frame.delay, area });
    }
    shown
}

fn board_after(whole: &Game, steps: usize, look: Look) -> RgbImage {
    let mut game = Game::from_position(*whole.start());
    whole.steps()[..steps].iter().for_each(|&played| game.play(played).unwrap());
    draw(&Scene { look, ..Scene::of(&game) })
}

#[test]
fn every_frame_is_the_board_after_its_step() {
    let dark = Look { theme: Theme::Dark, pieces: Pieces::Pictograms };
    for (kind, variant, look) in
        [(GameKind::Banqi, "tw,blind,chain", dark), (GameKind::Hasami, "dai", Look::default())]
    {
        let game = play_out(rules(kind, variant), 3, 25, |_| {});
        let shown = watch(&game_gif(&game, look, usize::MAX));
        assert_eq!(shown.len(), 26);
        for (step, frame) in shown.iter().enumerate() {
            assert!(frame.image == board_after(&game, step, look), "{variant}, step {step}");
        }
    }
}

#[test]
fn a_frame_holds_only_what_changed_and_the_last_is_held() {
    let game = game(GameKind::Hasami, "capture", "w7w/9/9/9/9/9/9/9/b7b b", "a1-a2 a9-a8");
    let shown = watch(&game_gif(&game, Look::default(), usize::MAX));
    assert!(shown[1].area * 40 < shown[0].area);
    assert!(shown[2].delay >= 3 * shown[1].delay && shown[1].delay == shown[0].delay);
}

#[test]
fn a_tight_limit_drops_frames_evenly_and_keeps_both_ends() {
    let (game, look) = (play_out(rules(GameKind::Hasami, ""), 1, 30, |_| {}), Look::default());
    let whole = game_gif(&game, look, usize::MAX);
    assert!(game_gif(&game, look, whole.len()) == whole);

    let bytes = game_gif(&game, look, whole.len() - 1);
    let shown = watch(&bytes);
    assert!(bytes.len() < whole.len() && (10..=30).contains(&shown.len()));
    for (index, frame) in shown.iter().enumerate() {
        assert!(frame.image == board_after(&game, index * 30 / (shown.len() - 1), look));
    }
}

#[test]
fn the_least_replay_is_the_final_board_and_below_that_nothing() {
    let (game, look) = (play_out(rules(GameKind::Banqi, ""), 1, 6, |_| {}), Look::default());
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
fn a_very_long_game_on_the_largest_board_fits_its_limit() {
    let game = play_out(rules(GameKind::Hasami, "capture,size=19,quiet=off"), 0, 5000, |_| {});
    let bytes = game_gif(&game, Look::default(), 150_000);
    assert!(game.steps().len() == 5000 && bytes.len() <= 150_000);
    let shown = watch(&bytes);
    assert!(shown.len() > 2 && shown[shown.len() - 1].image == draw(&Scene::of(&game)));
}
