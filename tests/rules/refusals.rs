//! An illegal step is refused in the game's own terms.

use qipan::rules::GameKind::{self, Banqi, Hasami};

fn refusal(game: GameKind, rules: &str, position: &str, step: &str) -> String {
    crate::game_at(game, rules, position).check(step.parse().unwrap()).unwrap_err().to_string()
}

#[test]
fn banqi_names_the_rule_that_a_step_breaks() {
    for (rules, first_rank, pool, step, reason) in [
        ("classic", "Kp6", "-", "a1-b1", "A general cannot capture a soldier."),
        ("taiwanese", "Ea6", "-", "a1-b1", "An elephant cannot capture an advisor."),
        ("taiwanese", "Cp6", "-", "a1-b1", "A cannon needs exactly one piece to jump"),
        ("taiwanese", "C1P1p2k", "-", "a1-h1", "A cannon needs exactly one piece to jump"),
        ("taiwanese", "CP6", "-", "a1-c1", "A cannon moves one square, and jumps only to capture."),
        ("classic", "H7", "-", "a1-a3", "A horse moves one square"),
        ("classic", "HP6", "-", "a1-b1", "The piece on b1 is your own."),
        ("classic", "HX6", "p", "a1-b1", "A face-down piece cannot be captured."),
        ("tw,blind=cannon", "HX6", "p", "a1-b1", "Only a cannon may attack a face-down piece."),
        ("classic", "HX6", "p", "b1-c1", "The piece on b1 is face-down."),
        ("classic", "H7", "-", "h4-h3", "The piece on h4 is your opponent's. You play Red."),
        ("classic", "H7", "-", "a1", "The piece on a1 is already face-up."),
        ("classic", "H7", "-", "c2", "There is no piece on c2."),
        ("classic", "H7", "-", "a1-a5", "There is no square a5: the board runs from a1 to h4."),
        ("classic", "H7", "-", "stop", "There is no chain of captures to stop"),
        ("rush", "R1P1k3", "-", "a1-e1", "A chariot rushes only along a clear rank or file."),
        ("chain", "Kr5P", "- a1", "h1-h2", "In a chain, the piece on a1 must capture again"),
    ] {
        let said = refusal(Banqi, rules, &format!("7p/8/8/{first_rank} r {pool}"), step);
        assert!(said.starts_with(reason), "{rules} {first_rank} {step}: {said}");
    }
}

#[test]
fn hasami_names_the_rule_that_a_step_breaks() {
    let start = "wwwwwwwww/wwwwwwwww/9/9/9/9/9/bbbbbbbbb/bbbbbbbbb b";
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
        let said = refusal(Hasami, rules, start, step);
        assert!(said.starts_with(reason), "{rules} {step}: {said}");
    }
}
