//! Hasami puzzles: their banks and their themes.

use super::board::{Board, Geometry, Move};
use super::set::SquareSet;
use super::tree::Node;
use crate::engine::puzzle::proof::{GameTree, only_line};
use crate::engine::puzzle::{Bank, Goal, Theme};
use crate::games::hasami::rules::{Position, Preset};
use crate::packed::packed;
use crate::rules::{Played, Rules, Square, Step};

static DAI: Bank = Bank { rules: "dai", file: packed!("puzzles/hasami-dai.txt") };
static BALANCED: Bank = Bank { rules: "balanced", file: packed!("puzzles/hasami-balanced.txt") };
static CAPTURE: Bank = Bank { rules: "capture", file: packed!("puzzles/hasami-capture.txt") };
static JAPAN: Bank = Bank { rules: "japan", file: packed!("puzzles/hasami-japan.txt") };

pub fn banks(rules: Rules) -> &'static [Bank] {
    let Rules::Hasami(variant) = rules else { return &[] };
    std::slice::from_ref(match variant.preset {
        Preset::Dai => &DAI,
        Preset::Balanced => &BALANCED,
        Preset::Capture => &CAPTURE,
        Preset::Japan => &JAPAN,
    })
}

/// Puzzles are on small boards only.
pub fn solve(position: &Position, goal: Goal, nodes: u64) -> Option<(Vec<Played>, Theme)> {
    let geometry =
        SquareSet::<1>::fits(position.size()).then(|| Geometry::new(position.variant()))?;
    let root = Node(Board::new(position, 0), &geometry);
    let line = only_line(&root, goal, nodes)?;
    // The board before each of the solver's moves and after it, and where the stone lands.
    let (mut at, mut turns) = (root, Vec::new());
    for played in &line {
        let mv = Move::of::<1>(played.step)?;
        let next = Node(at.0.moved(&geometry, mv), &geometry);
        turns.extend((at.mover() == root.mover()).then_some((at, next, mv)));
        at = next;
    }
    let (_, first, _) = turns[0];
    let threatened = (first.passed().forcing_children().iter())
        .fold(SquareSet::NONE, |all, (_, child)| all | first.0.own & !child.0.own);
    let is_quiet = first.0.counts[0] == root.0.counts[1];
    let theme = match goal {
        Goal::Win { .. } if turns.iter().any(|(_, after, _)| has_two_fours(after)) => {
            Theme::DoubleFour
        }
        Goal::Win { .. } => Theme::Finish,
        Goal::Gain { .. } if turns.iter().any(captures_two_ways) => Theme::DoublePincer,
        Goal::Gain { .. } if is_quiet && is_one_group(threatened) => Theme::Trap,
        // It threatens two pincers at once.
        Goal::Gain { .. } if is_quiet => Theme::DoublePincer,
        Goal::Gain { .. } => Theme::Material,
        _ => Theme::Defence,
    };
    Some((line, theme))
}

/// The side that waits could make five on either of two squares.
fn has_two_fours(node: &Node<'_, 1>) -> bool {
    let (waiting, mut landings) = (node.passed(), Vec::<Square>::new());
    for (played, child) in waiting.forcing_children() {
        if let Step::Move { to, .. } = played.step
            && child.0.counts[0] > node.1.losing_count()
            && child.0.is_lost(node.1)
        {
            landings.push(to);
        }
    }
    landings.iter().any(|landing| *landing != landings[0])
}

fn captures_two_ways((before, after, mv): &(Node<'_, 1>, Node<'_, 1>, Move)) -> bool {
    (SquareSet::only(mv.to()).neighbours() & before.0.enemy & !after.0.own).count() >= 2
}

/// None of them stands apart from the others.
fn is_one_group(stones: SquareSet<1>) -> bool {
    stones.count() <= 1 || !(stones & !stones.neighbours()).any()
}
