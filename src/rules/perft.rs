//! Counts step sequences, to compare our move generation with other programs'.

use super::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    /// Counts the last steps without playing them.
    Bulk,
    /// Plays every step, as a search would.
    EveryLeaf,
}

/// A position whose successors can be walked without allocating.
pub trait Tree: Sized {
    /// Visits what each step leads to, once for each piece that it might reveal.
    /// A won position has no children.
    fn each_child(&self, visit: impl FnMut(&Self));
    fn count_children(&self) -> u64;
}

/// The number of step sequences of this length. `progress` gets how many of the first steps
/// are done, and how many there are.
pub fn perft(
    position: &Position,
    depth: u8,
    counting: Counting,
    progress: impl FnMut(u64, u64),
) -> u64 {
    position.perft(depth, counting, progress)
}

pub fn count_from_root<T: Tree>(
    root: &T,
    depth: u8,
    counting: Counting,
    mut progress: impl FnMut(u64, u64),
) -> u64 {
    let Some(below) = depth.checked_sub(1) else { return 1 };
    let (mut nodes, mut done, total) = (0, 0, root.count_children());
    root.each_child(|child| {
        nodes += count(child, below, counting);
        done += 1;
        progress(done, total);
    });
    nodes
}

fn count<T: Tree>(position: &T, depth: u8, counting: Counting) -> u64 {
    let mut nodes = 0;
    match (depth, counting) {
        (0, _) => nodes = 1,
        (1, Counting::Bulk) => nodes = position.count_children(),
        (1, Counting::EveryLeaf) => position.each_child(|leaf| {
            // Without this the compiler would skip making the leaf.
            std::hint::black_box(leaf);
            nodes += 1;
        }),
        _ => position.each_child(|child| nodes += count(child, depth - 1, counting)),
    }
    nodes
}
