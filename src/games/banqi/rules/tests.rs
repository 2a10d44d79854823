//! An illegal step is refused in the game's own terms. Red, in capitals, is to move.

use super::SHAPE;
use crate::games::testing::from_diagram;
use crate::rules::{GameKind, Rules, Square};

/// `fields` follow the side to move: the pool, and a chain's square.
#[track_caller]
fn assert_refused(rules: &str, diagram: &str, fields: &str, step: &str, reason: &str) {
    let rules = Rules::parse(GameKind::Banqi, rules).unwrap();
    let game = from_diagram(rules, SHAPE, diagram, &format!("r {fields}"));
    let said = game.check(step.parse().unwrap()).unwrap_err().to_string();
    assert!(said.starts_with(reason), "{said}");
}

#[test]
fn a_piece_captures_only_what_it_outranks() {
    let board = "
        . . . . . . . p
        . . . . . . . .
        . . . . . . . .
        K p . . . . . .";
    assert_refused("classic", board, "-", "a1-b1", "A general cannot capture a soldier.");

    let board = "
        . . . . . . . p
        . . . . . . . .
        . . . . . . . .
        E a . . . . . .";
    assert_refused("taiwanese", board, "-", "a1-b1", "An elephant cannot capture an advisor.");
}

#[test]
fn a_cannon_captures_over_exactly_one_piece() {
    let board = "
        . . . . . . . p
        . . . . . . . .
        . . . . . . . .
        C p . . . . . .";
    assert_refused("taiwanese", board, "-", "a1-b1", "A cannon needs exactly one piece to jump");

    let board = "
        . . . . . . . p
        . . . . . . . .
        . . . . . . . .
        C . P . p . . k";
    assert_refused("taiwanese", board, "-", "a1-h1", "A cannon needs exactly one piece to jump");
}

#[test]
fn a_cannon_jumps_only_to_capture() {
    let board = "
        . . . . . . . p
        . . . . . . . .
        . . . . . . . .
        C P . . . . . .";
    assert_refused(
        "taiwanese",
        board,
        "-",
        "a1-c1",
        "A cannon moves one square, and jumps only to capture.",
    );
}

#[test]
fn a_piece_cannot_capture_its_own_side() {
    let board = "
        . . . . . . . p
        . . . . . . . .
        . . . . . . . .
        H P . . . . . .";
    assert_refused("classic", board, "-", "a1-b1", "The piece on b1 is your own.");
}

#[test]
fn a_face_down_piece_is_neither_moved_nor_captured() {
    let board = "
        . . . . . . . p
        . . . . . . . .
        . . . . . . . .
        H X . . . . . .";
    assert_refused("classic", board, "p", "a1-b1", "A face-down piece cannot be captured.");
    assert_refused(
        "tw,blind=cannon",
        board,
        "p",
        "a1-b1",
        "Only a cannon may attack a face-down piece.",
    );
    assert_refused("classic", board, "p", "b1-c1", "The piece on b1 is face-down.");
}

#[test]
fn a_step_needs_the_right_piece_and_a_square_in_reach() {
    let board = "
        . . . . . . . p
        . . . . . . . .
        . . . . . . . .
        H . . . . . . .";
    assert_refused("classic", board, "-", "a1-a3", "A horse moves one square");
    assert_refused(
        "classic",
        board,
        "-",
        "h4-h3",
        "The piece on h4 is your opponent's. You play Red.",
    );
    assert_refused("classic", board, "-", "a1", "The piece on a1 is already face-up.");
    assert_refused("classic", board, "-", "c2", "There is no piece on c2.");
    assert_refused(
        "classic",
        board,
        "-",
        "a1-a5",
        "There is no square a5: the board runs from a1 to h4.",
    );
    assert_refused("classic", board, "-", "stop", "There is no chain of captures to stop");
}

#[test]
fn a_rush_needs_a_clear_line() {
    let board = "
        . . . . . . . p
        . . . . . . . .
        . . . . . . . .
        R . P . k . . .";
    assert_refused(
        "rush",
        board,
        "-",
        "a1-e1",
        "A chariot rushes only along a clear rank or file.",
    );
}

#[test]
fn a_chain_goes_on_with_the_same_piece() {
    let board = "
        . . . . . . . p
        . . . . . . . .
        . . . . . . . .
        K r . . . . . P";
    assert_refused(
        "chain",
        board,
        "- a1",
        "h1-h2",
        "In a chain, the piece on a1 must capture again",
    );
}

#[test]
fn a_house_rule_changes_what_its_piece_is_told() {
    let board = "
        . . . . . . . p
        . . . H . . . .
        P . . . . . . .
        R . . . C . . p";
    for (rules, step, reason) in [
        ("rush=slide", "a1-a4", "A chariot moves along a clear rank or file."),
        ("rush=slide", "a1-b2", "A chariot moves along a clear rank or file."),
        ("diagonal-horse=move", "d3-f3", "A horse moves one square, straight or diagonally."),
        ("fast-cannon", "e1-f2", "A cannon moves along a clear rank or file."),
        ("fast-cannon", "e1-h1", "A cannon slides only to an empty square."),
        ("tw,fast-cannon", "e1-h1", "A cannon needs exactly one piece to jump"),
    ] {
        assert_refused(rules, board, "-", step, reason);
    }
}

#[test]
fn a_fatal_attack_is_told_as_the_attackers_loss() {
    let board = "
        P . . . . . . p
        . . . . . . . .
        . . . . . . . .
        H X . . . . . .";
    let mut game =
        from_diagram(Rules::parse(GameKind::Banqi, "blind=fatal").unwrap(), SHAPE, board, "r r");
    game.play("a1-b1=r".parse().unwrap()).unwrap();
    let effect = &game.last_turn()[0];
    assert!(!effect.moved && effect.captured == [(Square::new(0, 0), 'H')]);
    assert_eq!(
        game.position().narrate(effect).to_string(),
        "Red Horse (5) attacked a1-b1, found Black Chariot (6) and was lost"
    );
}
