use qipan::engine::Engine;
use qipan::engine::review::{self, Fault, Mistake, Review};
use qipan::rules::{Game, GameKind, Seat};

use super::{after, banqi};

const NODES: u64 = 300_000;

fn dai(steps: &str) -> Game {
    after(Game::new(GameKind::Hasami.default_rules()), steps)
}

fn review_of(game: &Game) -> Review {
    Engine::new().review(game, NODES)
}

fn at(review: &Review, index: usize) -> &Mistake {
    review.mistakes.iter().find(|it| it.index == index).unwrap_or_else(|| panic!("{review:?}"))
}

#[test]
fn the_step_that_ignored_a_five_is_named_and_the_winners_first_is_not() {
    let game = dai("a2-a4 i8-i7 b2-b4 h8-h7 c2-c4 d8-d4 e2-e4 a8-a7 d2-d4");
    let mut engine = Engine::new();
    let review = engine.review(&game, NODES);
    assert!(matches!(at(&review, 7).fault, Fault::Allowed | Fault::Hastened));
    assert_eq!(at(&review, 7).better.to_string(), "d9-d4");
    assert!(!review.names(0) && (0.5..0.8).contains(&review.chances[0]), "{review:?}");
    assert!(review.accuracy[0] > review.accuracy[1], "{review:?}");
    // What the engine has searched since makes no difference.
    assert_eq!(engine.review(&game, NODES), review);
}

#[test]
fn an_open_four_is_blamed_on_the_step_that_allowed_it_and_any_defence_corrects_that() {
    let game = dai("d2-d3 g9-g7 e1-e3 e8-e4 c2-c3 g8-g9 b1-b3 e4-f4 f1-f3");
    let review = review_of(&game);
    let mistake = at(&review, 5);
    assert_eq!((mistake.seat, mistake.fault), (Seat::Second, Fault::Allowed));
    let corrects =
        |step: &str| Engine::new().corrects(&game, mistake, step.parse().unwrap(), NODES);
    assert!(corrects(&mistake.better.to_string()));
    assert!(!corrects("g8-g9") && !corrects("a8-a7"));
}

#[test]
fn a_missed_five_is_named_and_either_end_corrects_it() {
    let game = dai("d2-d3 g9-g7 e1-e3 e8-e4 c2-c3 g8-g9 b1-b3 e4-f4 i2-i3 f4-g4 f1-f3");
    let review = review_of(&game);
    assert_eq!(at(&review, 8).fault, Fault::Missed);
    let corrects =
        |step: &str| Engine::new().corrects(&game, at(&review, 8), step.parse().unwrap(), NODES);
    assert_eq!(["a2-a3", "a1-a3", "f2-f3", "h2-h3"].map(corrects), [true, true, true, false]);
}

#[test]
fn three_steps_that_miss_the_same_capture_are_one_lesson() {
    // Red's advisor could take the elephant each time.
    let start = banqi("taiwanese", "A1e5/7a/8/PE2p3 r -");
    let review = review_of(&after(start, "a4-b4 e1-e2 a1-a2 e2-f2 a2-a1 f2-g2 b1-c1 c4-d4"));
    let reds: Vec<_> = review.mistakes.iter().filter(|it| it.seat == Seat::First).collect();
    let [only] = reds[..] else { panic!("{review:?}") };
    assert_eq!((only.index, &only.repeats[..]), (2, &[4, 6][..]), "{review:?}");
}

#[test]
fn a_review_finds_the_step_that_threw_the_game_away() {
    let game = after(banqi("classic,quiet=10", "Rr6/8/1p6/8 r -"), "a4-a3 b2-b1 a3-b3 b4-b3");
    let review = review_of(&game);
    assert_eq!(
        (at(&review, 0).seat, at(&review, 0).better.to_string()),
        (Seat::First, "a4-b4".into())
    );
    assert_eq!((review.chances.len(), review.chances[4], review.luck), (5, 0.0, 0.0));
}

#[test]
fn a_review_puts_a_flips_swing_down_to_luck() {
    // Red loses its only piece if it lies on a4, and draws if it does not.
    let start = banqi("classic,quiet=10", "Xk6/8/8/7X r Ap");
    let review = Engine::new().review(&after(start, "a4=A b4-a4"), review::NODES);
    assert!((-0.35..-0.2).contains(&review.luck), "{review:?}");
    let change = review.chances[2] - review.chances[0];
    assert!((review.luck + review.play - change).abs() < 1e-6);
}

#[test]
fn the_end_of_a_very_long_game_is_still_searched() {
    let rules = qipan::rules::Rules::parse(GameKind::Hasami, "quiet=off").unwrap();
    let shuffle = "i2-i3 i8-i7 i3-i2 i7-i8 ".repeat(250);
    let game = after(
        Game::new(rules),
        &(shuffle + "a2-a4 i8-i7 b2-b4 h8-h7 c2-c4 d8-d4 e2-e4 a8-a7 d2-d4"),
    );
    let review = review_of(&game);
    assert!(review.chances.len() == 1010 && review.names(1007), "{:?}", review.mistakes);
}
