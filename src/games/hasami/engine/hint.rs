//! Threats, and reasons for Hasami moves. Each is checked in the position after the move.

use super::board::{Board, Geometry, Move};
use super::tree::Node;
use crate::engine::Defence;
use crate::engine::puzzle::Goal;
use crate::engine::puzzle::proof::{GameTree, reaches};
use crate::games::hasami::rules::Position;
use crate::rules::Step;
use crate::words::{Phrase, phrase};

/// Wide enough for every size.
const WIDE: usize = 3;
/// For a look two turns ahead, which on a crowded board may need more.
const NODES: u64 = 300_000;

type Wide<'a> = Node<'a, WIDE>;

fn winning_step(node: &Wide<'_>) -> Option<Step> {
    let wins = node.forcing_children().into_iter().find(|(_, it)| it.result() == Some(false));
    wins.map(|(played, _)| played.step)
}

/// The one that takes the most.
fn capture(node: &Wide<'_>) -> Option<Step> {
    let most = node.forcing_children().into_iter().min_by_key(|(_, child)| child.lead());
    most.filter(|(_, child)| -child.lead() > node.lead()).map(|(played, _)| played.step)
}

fn wins_in_two(node: &Wide<'_>) -> Option<bool> {
    reaches(node, Goal::Win { turns: 2 }, NODES)
}

/// A step after which every reply loses at once.
fn decisive_step(node: &Wide<'_>) -> Option<Step> {
    let is_decisive = |child: &Wide<'_>| {
        winning_step(&child.passed()).is_some()
            && child
                .children()
                .iter()
                .all(|(_, it)| it.result().is_none() && winning_step(it).is_some())
    };
    let steps = (wins_in_two(node)?).then(|| node.children())?;
    steps.into_iter().find(|(_, child)| is_decisive(child)).map(|(played, _)| played.step)
}

pub fn threat(position: &Position, step: Step) -> Option<(Phrase, Defence)> {
    let geometry = Geometry::new(position.variant());
    let before = Node(Board::new(position, 0), &geometry);
    let after = Node(before.0.moved(&geometry, Move::of::<WIDE>(step)?), &geometry);
    // It gives the opponent the move before the step.
    let idle = before.passed();
    let stops_unless = |stays| if stays { Defence::Fails } else { Defence::Stops };
    if let Some(has_won) = idle.result() {
        let stays = after.result() == Some(true);
        return has_won.then(|| (phrase!("hasami-hint-threat-lead"), stops_unless(stays)));
    }
    if let Some(threat) = winning_step(&idle) {
        let defence = stops_unless(winning_step(&after).is_some());
        return Some((phrase!("hasami-hint-threat-win", threat = threat), defence));
    }
    if let Some(threat) = decisive_step(&idle) {
        // A threat of one's own only puts it off.
        let is_put_off =
            wins_in_two(&after) == Some(false) && winning_step(&after.passed()).is_some();
        let defence =
            wins_in_two(&after).filter(|_| !is_put_off).map_or(Defence::Unclear, stops_unless);
        return Some((phrase!("hasami-hint-threat-decisive", threat = threat), defence));
    }
    let threat = capture(&idle)?;
    let stays = after.forcing_children().iter().any(|(played, _)| played.step == threat);
    let defence =
        if stays || capture(&after).is_none() { stops_unless(stays) } else { Defence::Unclear };
    Some((phrase!("hasami-hint-threat-capture", threat = threat), defence))
}

pub fn purpose(position: &Position, step: Step) -> Vec<Phrase> {
    let (geometry, Some(mv)) = (Geometry::new(position.variant()), Move::of::<WIDE>(step)) else {
        return Vec::new();
    };
    let before = Node(Board::new(position, 0), &geometry);
    let after = Node(before.0.moved(&geometry, mv), &geometry);
    // `idle` gives the opponent the move before the step; `again` gives the mover a second move.
    let (idle, again) = (before.passed(), after.passed());
    let longest =
        |node: &Wide<'_>| (1..=4).filter(|stones| node.0.gaps(&geometry, *stones).any()).count();
    let stones = before.0.counts[1] - after.0.counts[0];
    let aim = if stones > 0 {
        Some(phrase!("hasami-hint-takes-stones", stones = stones))
    } else if let Some(threat) = winning_step(&again) {
        Some(phrase!("hasami-hint-threatens-win", threat = threat))
    } else if longest(&again) > longest(&before).max(1) {
        Some(phrase!("hasami-hint-builds", stones = longest(&again)))
    } else if let (None, Some(threat)) = (capture(&before), capture(&again)) {
        Some(phrase!("hasami-hint-threatens-capture", threat = threat))
    } else {
        idle.0.gaps(&geometry, 3).has(mv.to()).then(|| phrase!("hasami-hint-blocks"))
    };
    let is_new = |reply: &Step| capture(&idle) != Some(*reply);
    let allowed = capture(&after).filter(is_new);
    aim.into_iter().chain(allowed.map(|it| phrase!("hasami-hint-allows", reply = it))).collect()
}
