use std::time::Duration;

use qipan::engine::tune::{Tuner, Weights};
use qipan::engine::{Engine, Level, SearchLimits};
use qipan::rules::{Game, GameKind, Played, Rules};
use rand::seq::IndexedRandom;

use super::{UNTIMED, after, at_depth, banqi, hasami, rng};

const VARIANTS: [(GameKind, &str); 12] = [
    (GameKind::Banqi, "classic"),
    (GameKind::Banqi, "taiwanese,quiet=10,repetition=draw"),
    (GameKind::Banqi, "taiwanese,blind,chain,rush,diagonal-horse"),
    (GameKind::Banqi, "classic,blind=cannon,chain,quiet=off,repetition=no-chase"),
    (GameKind::Banqi, "taiwanese,blind=fatal,chain,rush=slide,diagonal-horse=move,fast-cannon"),
    (GameKind::Hasami, "balanced"),
    (GameKind::Hasami, "dai"),
    (GameKind::Hasami, "dai,size=10,diagonal,horizontal=no,multi-jump"),
    (GameKind::Hasami, "dai,size=11,jump=enemy"),
    (GameKind::Hasami, "capture,size=8,quiet=10"),
    (GameKind::Hasami, "japan,repetition=draw"),
    (GameKind::Hasami, "dai,size=19"),
];

#[test]
fn every_level_plays_legally_in_every_variant() {
    let (mut engine, mut rng) = (Engine::new(), rng(1));
    for (kind, rules) in VARIANTS {
        let (deal, mut game) = (kind.deal(&mut rng), Game::new(Rules::parse(kind, rules).unwrap()));
        for level in (1..=8).cycle().take(if deal.is_some() { 160 } else { 24 }) {
            let limits =
                SearchLimits { nodes: 400, ..Level::new(level).unwrap().limits(game.rules()) };
            let choice = engine.choose_with(&game, limits, UNTIMED, &mut rng);
            assert_eq!(choice.is_none(), game.verdict().is_some());
            let Some(choice) = choice else { break };
            assert!((0.0..=1.0).contains(&choice.chances));
            game.check(choice.step).unwrap();
            let step =
                *[choice.step, *game.legal().choose(&mut rng).unwrap()].choose(&mut rng).unwrap();
            let revealed =
                game.position().reveals(step).map(|at| deal.as_ref().unwrap().letter_at(at));
            game.play(Played { step, revealed }).unwrap();
        }
    }
}

#[test]
fn with_no_time_at_all_the_step_is_still_legal() {
    for (kind, rules) in VARIANTS {
        let game = Game::new(Rules::parse(kind, rules).unwrap());
        let choice = Engine::new().choose(&game, Level::TOP, Duration::ZERO, &mut rng(0)).unwrap();
        assert!(game.check(choice.step).is_ok() && choice.nodes < 1000);
    }
}

#[test]
fn only_one_to_eight_are_levels() {
    assert_eq!(
        [0, 1, 8, 9].map(|it| Level::new(it).map(Level::get)),
        [None, Some(1), Some(8), None]
    );
}

#[test]
fn the_first_level_falls_for_a_bait_that_a_search_refuses() {
    // The soldier on b4 is guarded by the general.
    let game = banqi("taiwanese", "Apk5/8/4P2e/3H2r1 r -");
    let (mut engine, bait) = (Engine::new(), "a4-b4".parse().unwrap());
    let mut takes = |level, seed| {
        engine.choose(&game, Level::new(level).unwrap(), UNTIMED, &mut rng(seed)).unwrap().step
            == bait
    };
    assert!((8..20).contains(&(0..20).filter(|seed| takes(1, *seed)).count()));
    assert!(!(0..20).any(|seed| takes(6, seed)));
}

#[test]
fn a_chain_is_followed_to_the_win() {
    let choice = at_depth(&banqi("taiwanese,chain", "8/1Aph4/3e4/8 r -"), 3);
    assert_eq!((choice.step.to_string().as_str(), choice.chances), ("b3-c3", 1.0));
}

#[test]
fn nothing_is_flipped_beside_the_general_while_soldiers_lurk() {
    let game = banqi("taiwanese", "KX5X/X7/8/5e2 r ppA");
    assert_eq!(at_depth(&game, 4).step.to_string(), "h4");
}

#[test]
fn the_losing_side_takes_a_draw_by_repetition() {
    let game = banqi("taiwanese,repetition=draw", "p7/8/8/1h2KAAE r -");
    let game = after(game, "h1-h2 a4-a3 h2-h1 a3-a4 h1-h2 a4-a3 h2-h1");
    let choice = at_depth(&game, 4);
    assert_eq!((choice.step.to_string().as_str(), choice.chances), ("a3-a4", 0.5));
}

#[test]
fn hasami_makes_five_and_stops_one() {
    let five = hasami("dai", "wwwww4/9/9/9/bb1bb4/9/9/9/2b6 b");
    assert_eq!(at_depth(&five, 1).step.to_string(), "c1-c5");
    let threatened = hasami("dai", "wwwww4/9/9/9/bb1bb4/9/9/9/2b6 w");
    assert!(at_depth(&threatened, 1).step.to_string().starts_with("c9-c"));
}

#[test]
fn hasami_captures_by_each_presets_own_rules() {
    let corner = hasami("capture", "4w4/9/9/9/9/9/9/b8/w4b3 b");
    assert_eq!(at_depth(&corner, 1).step.to_string(), "f1-b1");
    let smother = hasami("japan", "wwwwww3/9/9/9/9/9/9/1bb4b1/bwwwb1bbb b");
    assert_eq!(at_depth(&smother, 2).step.to_string(), "h2-d2");
}

#[test]
fn the_portable_path_searches_exactly_as_the_vector_one() {
    for (kind, rules) in VARIANTS {
        let (deal, mut game) =
            (kind.deal(&mut rng(0)), Game::new(Rules::parse(kind, rules).unwrap()));
        let mut engines = [Engine::new(), Engine::portable()];
        for seed in 0..12 {
            let [choice, portable] = engines.each_mut().map(|engine| {
                engine.choose_with(&game, SearchLimits::nodes(500), UNTIMED, &mut rng(seed))
            });
            assert_eq!(choice, portable, "{rules}");
            let Some(step) = choice.map(|it| it.step) else { break };
            let revealed =
                game.position().reveals(step).map(|at| deal.as_ref().unwrap().letter_at(at));
            game.play(Played { step, revealed }).unwrap();
        }
    }
}

#[test]
fn a_blind_attack_by_the_opponent_is_foreseen() {
    // The only face-down piece is Red's soldier. The advisor would take it, then both elephants.
    let game = banqi("taiwanese,blind,chain", "aXEE4/8/8/7K r P");
    let after = after(game.clone(), "h1-h2");
    let careless = 1.0 - at_depth(&after, 3).chances;
    let choice = at_depth(&game, 4);
    assert!(choice.step.to_string() != "h1-h2" && choice.chances > careless, "{choice:?}");
}

#[test]
fn a_fatal_attack_is_not_made_with_the_last_piece() {
    let steps = |rules| {
        let game = banqi(rules, "HX5X/8/8/8 r ka");
        let attack = after(game.clone(), "a4-b4=k");
        (at_depth(&game, 3).step.to_string(), attack.status())
    };
    let (step, after_attack) = steps("taiwanese,blind=fatal");
    assert!(step != "a4-b4" && after_attack == "black-wins");
    assert_eq!(steps("taiwanese,blind").1, "playing");
}

#[test]
fn a_crowded_board_with_series_of_jumps_finishes_a_pass_in_few_nodes() {
    let rules = Rules::parse(GameKind::Hasami, "dai,size=19,multi-jump,diagonal").unwrap();
    for seed in 0..4 {
        let (mut game, mut rng) = (Game::new(rules), rng(seed));
        for _ in 0..120 {
            let Some(&step) = game.legal().choose(&mut rng) else { break };
            game.play(Played { step, revealed: None }).unwrap();
        }
        let limits = SearchLimits { depth: 1, ..SearchLimits::nodes(10_000) };
        let choice = Engine::new().choose_with(&game, limits, UNTIMED, &mut rng).unwrap();
        assert_eq!(choice.depth, 1, "{}", game.position());
    }
}

#[test]
fn tuning_gives_the_same_weights_in_one_run_or_two() {
    for kind in GameKind::ALL.into_iter().filter(|kind| kind.description().features.is_some()) {
        let rules = ["quiet=10", "quiet=12"].map(|it| Rules::parse(kind, it).unwrap()).to_vec();
        let mut whole = Tuner::new(rules.clone(), Weights::untrained(kind).unwrap());
        let first = whole.round(1, 100, || ());
        let mut resumed =
            Tuner::new(rules, Weights::from_bytes(kind, &whole.weights.to_bytes()).unwrap());
        assert!(resumed.add_game(&first.games[0]) && !resumed.add_game("a1-a1:0.5"));
        let second = whole.round(1, 100, || ()).games;
        assert!(second[0].contains("quiet=12 ") && second == resumed.round(1, 100, || ()).games);
        assert!(
            whole.weights == resumed.weights && whole.weights != Weights::untrained(kind).unwrap()
        );
    }
}
