//! Captures, and the reasons given for illegal steps. Black is to move.

use crate::games::testing::from_diagram;
use crate::rules::{Game, GameKind, Rules};

fn game(rules: &str, diagram: &str) -> Game {
    from_diagram(Rules::parse(GameKind::Hasami, rules).unwrap(), (9, 9), diagram, "b")
}

/// The squares of the stones that a move captures.
fn captured(rules: &str, diagram: &str, step: &str) -> String {
    let mut game = game(rules, diagram);
    game.play(step.parse().unwrap()).unwrap();
    let squares = game.last_turn()[0].captured.iter().map(|(square, _)| square.to_string());
    squares.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_line_of_stones_falls_between_two_enemies() {
    let board = "
        . . . b .
        . . . . .
        b w w . .";
    assert_eq!(captured("capture", board, "d3-d1"), "b1 c1");
}

#[test]
fn a_stone_that_moves_between_two_enemies_is_safe() {
    let board = "
        . b . . b
        w . w . .";
    assert_eq!(captured("capture", board, "b2-b1"), "");
}

#[test]
fn a_corner_stone_falls_to_its_two_neighbours() {
    let board = "
        b . . w
        w . . b";
    assert_eq!(captured("capture", board, "d1-b1"), "a1");
}

#[test]
fn a_surrounded_group_at_the_edge_falls_only_under_japanese_rules() {
    let board = "
        b b . . . . w w w
        . . . . b . . . .
        b w b . . . . . .
        b w w b . w w w .";
    assert_eq!(captured("japan", board, "e3-b3"), "b1 c1 b2");
    assert_eq!(captured("capture", board, "e3-b3"), "");
}

#[test]
fn a_refusal_names_the_rule_that_a_step_breaks() {
    let start = "
        w w w w w w w w w
        w w w w w w w w w
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        b b b b b b b b b
        b b b b b b b b b";
    for (rules, step, reason) in [
        ("dai", "a2-b3", "A stone slides along one rank or file, never diagonally"),
        ("dai", "a1-a4", "The stone on a2 is in the way. A jump passes one adjacent stone"),
        ("dai", "a2-a8", "There is a stone on a8."),
        ("dai", "a8-a7", "The piece on a8 is your opponent's. You play Black."),
        ("dai", "a2", "A move names two squares"),
        ("jump=none", "a1-a3", "The stone on a2 is in the way, and these rules have no jumps."),
        ("jump=enemy", "a1-a3", "These rules let a stone jump an enemy only."),
        ("multi-jump", "a1-c3", "A stone slides along one rank or file, and no series of jumps"),
    ] {
        let said = game(rules, start).check(step.parse().unwrap()).unwrap_err().to_string();
        assert!(said.starts_with(reason), "{rules} {step}: {said}");
    }
}
