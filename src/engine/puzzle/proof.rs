//! Proves goals by exhaustive search. A reveal always turns up what is worst for the solver.

use std::cell::Cell;

use super::Goal;
use crate::rules::{Played, Step};

pub trait GameTree: Sized {
    /// Which of the two sides is to move.
    fn mover(&self) -> usize;

    /// How many more pieces the mover has than the other side.
    fn lead(&self) -> i32;

    /// Whether the mover has won, once either side has.
    fn result(&self) -> Option<bool>;

    fn mid_turn(&self) -> bool {
        false
    }

    /// Every step, once for each piece that it may reveal, with those next to each other.
    fn children(&self) -> Vec<(Played, Self)>;

    /// Those that may capture or win, and all of them in the middle of a turn.
    fn forcing_children(&self) -> Vec<(Played, Self)>;
}

/// What the solver must have when the turns run out.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Won,
    NotLost,
    Lead(i32),
}

struct Prover {
    solver: usize,
    target: Target,
    nodes_left: Cell<u64>,
}

fn by_step<T>(children: &[(Played, T)]) -> impl Iterator<Item = &[(Played, T)]> {
    children.chunk_by(|one, next| one.0.step == next.0.step)
}

/// Turns are counted for both sides here.
fn turns_after(child: &impl GameTree, turns: u8) -> u8 {
    turns.saturating_sub(u8::from(!child.mid_turn()))
}

impl Prover {
    /// With the number of turns that the goal allows.
    fn new(root: &impl GameTree, goal: Goal, nodes: u64) -> Option<(Self, u8)> {
        let (target, turns) = match goal {
            Goal::Win { turns } => (Target::Won, (2 * turns).checked_sub(1)?),
            Goal::Gain { pieces, turns } => {
                (Target::Lead(root.lead() + i32::from(pieces)), (2 * turns).checked_sub(1)?)
            }
            Goal::Survive => (Target::NotLost, 2 * Goal::DEFENDED_TURNS),
            Goal::Keep => (Target::Lead(root.lead()), 2 * Goal::DEFENDED_TURNS),
            Goal::Flip => return None,
        };
        Some((Self { solver: root.mover(), target, nodes_left: Cell::new(nodes) }, turns))
    }

    /// From then on its answers mean nothing.
    fn is_spent(&self) -> bool {
        self.nodes_left.get() == 0
    }

    fn holds(&self, node: &impl GameTree, turns: u8) -> bool {
        let is_solver = node.mover() == self.solver;
        if let Some(has_won) = node.result() {
            return has_won == is_solver;
        }
        let is_met = match self.target {
            Target::Lead(lead) => (if is_solver { node.lead() } else { -node.lead() }) >= lead,
            target if turns == 0 => return target == Target::NotLost,
            target => target == Target::NotLost,
        };
        // Past the last turn, either side may decline to capture.
        if self.is_spent() || turns == 0 && !node.mid_turn() && is_met == is_solver {
            return is_met;
        }
        // In the last turn of a race, only a step that wins changes anything.
        let is_forcing = turns == 0
            || turns == 1 && is_met != is_solver && !matches!(self.target, Target::Lead(_));
        let children = if is_forcing { node.forcing_children() } else { node.children() };
        self.nodes_left.update(|left| left.saturating_sub(1 + children.len() as u64));
        let mut verdicts = by_step(&children).map(|outcomes| self.all_hold(outcomes, turns));
        if is_solver { verdicts.any(|holds| holds) } else { verdicts.all(|holds| holds) }
    }

    fn all_hold<T: GameTree>(&self, outcomes: &[(Played, T)], turns: u8) -> bool {
        outcomes.iter().all(|(_, child)| self.holds(child, turns_after(child, turns)))
    }

    /// The solver's step, if no other holds and it reveals nothing.
    fn only_step<T: GameTree>(&self, node: &T, turns: u8) -> Option<(Played, T)> {
        let children = node.children();
        let mut holding = by_step(&children).filter(|outcomes| self.all_hold(outcomes, turns));
        let only = holding.next().filter(|_| holding.next().is_none())?[0].0;
        drop(holding);
        children.into_iter().find(|(played, _)| *played == only && only.revealed.is_none())
    }

    /// From a node where the target holds.
    fn line<T: GameTree>(&self, node: &T, turns: u8) -> Option<Vec<Played>> {
        let then = |played, child: &T| {
            Some([vec![played], self.line(child, turns_after(child, turns))?].concat())
        };
        if node.result().is_some() || turns == 0 {
            return Some(Vec::new());
        }
        if node.mover() == self.solver {
            let is_stop = |(played, _): &(Played, T)| played.step == Step::Stop;
            let stop = node.children().into_iter().find(is_stop);
            if turns == 1 && stop.is_some_and(|(_, stopped)| self.holds(&stopped, 0)) {
                return Some(Vec::new());
            }
            // A quicker way would make the line no proof of its length.
            if turns >= 3 && self.holds(node, turns - 2) {
                return None;
            }
            let (played, child) = self.only_step(node, turns)?;
            return then(played, &child);
        }
        // The likeliest defence keeps the most pieces, and then leaves the fewest captures.
        let mut defences = node.children();
        defences.retain(|(played, child)| played.revealed.is_none() && child.result().is_none());
        defences.sort_by_cached_key(|(_, child)| {
            let lead = if child.mid_turn() { -child.lead() } else { child.lead() };
            (lead, child.forcing_children().len())
        });
        defences.iter().find_map(|(played, child)| then(*played, child))
    }
}

/// Whether the side to move can reach a goal. A proof longer than `nodes` gives no answer.
pub fn reaches(root: &impl GameTree, goal: Goal, nodes: u64) -> Option<bool> {
    let (prover, turns) = Prover::new(root, goal, nodes)?;
    Some(prover.holds(root, turns)).filter(|_| !prover.is_spent())
}

/// The steps that reach a goal against a longest defence, if the solver has one choice at each.
pub fn only_line<T: GameTree>(root: &T, goal: Goal, nodes: u64) -> Option<Vec<Played>> {
    let (prover, turns) = Prover::new(root, goal, nodes)?;
    if root.result().is_some() {
        return None;
    }
    let line = match goal {
        Goal::Survive | Goal::Keep => {
            let (played, child) = prover.only_step(root, turns)?;
            (!child.mid_turn() && child.result().is_none()).then(|| vec![played])?
        }
        _ => prover.line(root, turns)?,
    };
    (!prover.is_spent() && !line.is_empty()).then_some(line)
}
