//! Iterative deepening over the legal steps, for any game.

use std::cmp::Reverse;

use super::SearchRequest;
use super::clock::Clock;
use super::score::{self, FORCED, INFINITE, Score, WIN};
use crate::rules::Step;

/// A game's search, set up at one position.
pub trait Searcher {
    /// The mover's score after a legal step, with `depth` more steps searched. Outside the
    /// window it is only a bound, and once the clock has stopped it means nothing.
    fn score(&mut self, step: Step, depth: i32, alpha: Score, beta: Score) -> Score;

    fn clock(&self) -> &Clock;

    fn begin_pass(&mut self, _depth: i32) {}

    /// The depth below a reveal, in a pass of this depth.
    fn depth_after_reveal(&self, depth: i32) -> i32 {
        depth - 1
    }

    /// How many steps less deeply the pass first tries its `index`-th step.
    fn root_reduction(&self, _depth: i32, _index: usize) -> i32 {
        0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SearchResult {
    pub step: Step,
    pub score: Score,
    pub depth: i32,
    pub nodes: u64,
    /// The score of the step that was to be compared with the best.
    pub compared: Option<Score>,
    /// The result from 0 to 1, where a solved ending gives it.
    pub solved: Option<f32>,
}

impl SearchResult {
    /// The mover's expected score.
    pub fn chances(&self) -> f32 {
        self.solved.unwrap_or(score::chances(self.score))
    }
}

struct Candidate {
    step: Step,
    reveals: bool,
    score: Score,
    /// The depth behind `score`.
    searched: Option<i32>,
}

/// A reveal that trails the best step by more than this is not searched deeper.
fn reveal_margin(depth: i32) -> Score {
    500 / (depth + 1)
}

/// The best of the request's steps. Of equals, it takes the first.
pub fn iterative_deepening(
    searcher: &mut impl Searcher,
    request: SearchRequest<'_>,
) -> Option<SearchResult> {
    let SearchRequest { game, steps, limits, compare, .. } = request;
    let candidate = |&step| {
        let reveals = game.position().reveals(step).is_some();
        Candidate { step, reveals, score: -INFINITE, searched: None }
    };
    let mut candidates: Vec<_> = steps.iter().map(candidate).collect();
    let mut result = SearchResult {
        step: *steps.first()?,
        score: 0,
        depth: 0,
        nodes: 0,
        compared: None,
        solved: None,
    };
    for depth in 1..=limits.depth {
        searcher.begin_pass(depth);
        let best = search_root(searcher, &mut candidates, depth, compare);
        let compared =
            candidates.iter().find(|it| Some(it.step) == compare && it.searched.is_some());
        result.compared = compared.map(|it| it.score);
        if let Some(best) = best {
            candidates[..=best].rotate_right(1);
            candidates[1..].sort_by_key(|it| Reverse(it.score));
            (result.step, result.score) = (candidates[0].step, candidates[0].score);
        }
        if searcher.clock().stopped() {
            break;
        }
        result.depth = depth;
        if result.score.abs() > FORCED && WIN - result.score.abs() <= depth {
            break;
        }
    }
    Some(SearchResult { nodes: searcher.clock().nodes(), ..result })
}

/// One pass, with the previous best first, so that even an unfinished pass is an improvement.
fn search_root(
    searcher: &mut impl Searcher,
    candidates: &mut [Candidate],
    depth: i32,
    compare: Option<Step>,
) -> Option<usize> {
    let (mut best, mut alpha, mut reveals_seen) = (None, -INFINITE, 0);
    for (index, it) in candidates.iter_mut().enumerate() {
        let exact = best.is_none() || Some(it.step) == compare;
        let below = if it.reveals { searcher.depth_after_reveal(depth) } else { depth - 1 };
        let score = if it.reveals {
            reveals_seen += 1;
            let floor = if exact { -INFINITE } else { alpha - reveal_margin(below) };
            if it.searched == Some(below) {
                it.score
            } else if it.searched.is_some() && it.score < floor && reveals_seen > 1 {
                continue;
            } else {
                searcher.score(it.step, below, floor, INFINITE)
            }
        } else if exact {
            searcher.score(it.step, below, -INFINITE, INFINITE)
        } else {
            // While every step so far loses, a defence must not be missed.
            let reduction = if alpha > -FORCED { searcher.root_reduction(depth, index) } else { 0 };
            match searcher.score(it.step, below - reduction, alpha, alpha + 1) {
                bound if bound <= alpha => bound,
                _ => searcher.score(it.step, below, alpha, INFINITE),
            }
        };
        if searcher.clock().stopped() {
            break;
        }
        (it.score, it.searched) = (score, Some(below));
        if score > alpha {
            (best, alpha) = (Some(index), score);
        }
    }
    best
}

/// How many steps less deeply to search the `tried`-th quiet move of a node.
#[inline]
pub fn late_move_reduction(depth: i32, tried: usize) -> i32 {
    if depth < 3 || tried < 2 {
        return 0;
    }
    (1 + (depth.ilog2() * tried.ilog2()) as i32 / 4).min(depth - 2)
}

/// Moves the entry with the highest rank to `at`, and returns its move.
#[inline]
pub fn pick_best<M: Copy>(ranked: &mut [(i32, M)], at: usize) -> M {
    let mut best = at;
    for other in at + 1..ranked.len() {
        if ranked[other].0 > ranked[best].0 {
            best = other;
        }
    }
    ranked.swap(at, best);
    ranked[at].1
}
