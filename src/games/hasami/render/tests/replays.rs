use super::*;

#[test]
fn every_frame_is_the_board_after_its_step() {
    assert_every_frame_is_the_board_after_its_step(rules(Hasami, "dai"), Look::default());
}

#[test]
fn a_frame_holds_only_what_changed_and_the_last_is_held() {
    let game = game(Hasami, "capture", "w7w/9/9/9/9/9/9/9/b7b b", "a1-a2 a9-a8");
    let shown = watch(&game_gif(&game, Look::default(), usize::MAX));
    assert!(shown[1].area * 40 < shown[0].area);
    assert!(shown[2].delay >= 3 * shown[1].delay && shown[1].delay == shown[0].delay);
}

#[test]
fn a_tight_limit_drops_frames_evenly_and_keeps_both_ends() {
    let (game, look) = (play_out(rules(Hasami, ""), 1, 30, |_| {}), Look::default());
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
fn a_very_long_game_on_the_largest_board_fits_its_limit() {
    let game = play_out(rules(Hasami, "capture,size=19,quiet=off"), 0, 5000, |_| {});
    let bytes = game_gif(&game, Look::default(), 150_000);
    assert!(game.steps().len() == 5000 && bytes.len() <= 150_000);
    let shown = watch(&bytes);
    assert!(
        shown.len() > 2
            && shown[shown.len() - 1].image == board_after(&game, 5000, Look::default())
    );
}
