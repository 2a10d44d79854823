//! Proves forced wins by exhaustive search.

use crate::rules::Step;

/// A position with nothing hidden, whose players alternate.
pub trait GameTree: Sized {
    fn children(&self) -> Vec<(Step, Self)>;

    /// The side to move has lost.
    fn is_lost(&self) -> bool;

    fn wins_at_once(&self) -> bool {
        self.children().iter().any(|(_, child)| child.is_lost())
    }
}

/// The side to move wins within this many of its own turns.
pub fn wins(position: &impl GameTree, turns: u8) -> bool {
    turns > 0
        && !position.is_lost()
        && (position.wins_at_once()
            || turns > 1 && position.children().iter().any(|(_, child)| loses(child, turns - 1)))
}

/// The side to move loses within this many of the other's turns.
fn loses(position: &impl GameTree, turns: u8) -> bool {
    position.is_lost()
        || turns > 0
            && !position.wins_at_once()
            && position.children().iter().all(|(_, child)| wins(child, turns))
}

/// A win in exactly `turns` turns against a longest defence, with one winning step at each.
pub fn only_line<D: GameTree>(position: &D, turns: u8) -> Option<Vec<Step>> {
    if wins(position, turns - 1) {
        return None;
    }
    let mut winning = position.children().into_iter().filter(|(_, child)| loses(child, turns - 1));
    let (step, child) = winning.next().filter(|_| winning.next().is_none())?;
    if turns == 1 {
        return Some(vec![step]);
    }
    child.children().into_iter().find_map(|(defence, next)| {
        Some([step, defence].into_iter().chain(only_line(&next, turns - 1)?).collect())
    })
}
