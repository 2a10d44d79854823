//! Scores each step of a game beside its best alternative: first forwards and briefly, then
//! backwards, so that a forced win is traced to where it began.

use std::time::Duration;

use super::fault::{COSTLY, Fault};
use crate::engine::ordinary::Scale;
use crate::engine::score::{FORCED, Score, WIN};
use crate::engine::{Engine, SearchLimits, SearchRequest, SearchResult};
use crate::rules::{Game, Seat, Step};

/// Half of the nodes go to so many closer looks, and half to the first pass.
const CLOSER_LOOKS: u64 = 24;
/// In a longer game, so many last positions are searched, and as many again of the earlier ones.
const LAST_POSITIONS: usize = 300;

/// Scores are the mover's.
#[derive(Clone, Copy, Debug)]
pub struct Judged {
    pub seat: Seat,
    pub scale: Scale,
    /// The score of the step played, or of the position if the game ended there.
    pub played: Score,
    /// A step that may be better, with its score.
    pub other: Option<(Step, Score)>,
    pub has_choice: bool,
}

impl Judged {
    pub fn value(&self) -> Score {
        self.other.map_or(self.played, |(_, score)| score.max(self.played))
    }

    pub fn fault(&self) -> Option<Fault> {
        Fault::of(self.scale, self.other?.1, self.played, COSTLY)
    }
}

/// A node costs more where there are more steps to choose from.
fn half_of(game: &Game, nodes: u64) -> u64 {
    nodes / 2 / (1 + game.start().steps().len() as u64 / 120)
}

pub fn closer_look(game: &Game, nodes: u64) -> u64 {
    half_of(game, nodes) / CLOSER_LOOKS
}

/// A position's score, as the score of the step that led to it, if it is forced.
fn carried_back(next: &Judged, seat: Seat) -> Option<Score> {
    let score = if next.seat == seat { next.value() } else { -next.value() };
    (score.abs() > FORCED + 1).then(|| score - score.signum())
}

impl Engine {
    pub(super) fn search_by_nodes(
        &mut self,
        game: &Game,
        steps: &[Step],
        compare: Option<Step>,
        nodes: u64,
    ) -> Option<SearchResult> {
        let request = SearchRequest::best_of(game, steps, Duration::MAX);
        self.search(SearchRequest { limits: SearchLimits::nodes(nodes), compare, ..request })
    }

    /// None if the nodes did not last for one pass.
    fn judge(&mut self, game: &Game, played: Option<Step>, nodes: u64) -> Option<Judged> {
        let (seat, mut steps) = (game.to_move(), game.legal());
        let scale = Scale::after(game.rules(), game.steps().len());
        if let Some(verdict) = game.verdict() {
            let winner = verdict.winner.and_then(|side| game.seat_of(side));
            let played = winner.map_or(0, |winner| if winner == seat { WIN } else { -WIN });
            return Some(Judged { seat, scale, played, other: None, has_choice: false });
        }
        // The step played comes first, so that only a better one can displace it.
        steps.sort_by_key(|step| Some(*step) != played);
        let found = self.search_by_nodes(game, &steps, played, nodes).filter(|it| it.depth > 0)?;
        Some(Judged {
            seat,
            scale,
            played: found.compared.unwrap_or(found.score),
            other: played.filter(|step| *step != found.step).map(|_| (found.step, found.score)),
            has_choice: played.is_some() && steps.len() > 1,
        })
    }

    /// One for each position, the last too. Those that were not searched have none.
    pub(super) fn judge_positions(&mut self, game: &Game, nodes: u64) -> Vec<Option<Judged>> {
        self.table.clear();
        let (steps, deep) = (game.steps(), closer_look(game, nodes));
        let earlier = steps.len().saturating_sub(LAST_POSITIONS);
        let is_searched = |index: usize| {
            // Luck is measured across a reveal, so it needs the positions on both sides.
            let mut beside = steps[index.saturating_sub(1)..steps.len().min(index + 1)].iter();
            index >= earlier
                || index.is_multiple_of(earlier.div_ceil(LAST_POSITIONS))
                || beside.any(|played| played.revealed.is_some())
        };
        let searched = (0..=steps.len()).filter(|index| is_searched(*index)).count() as u64;
        let brief = (half_of(game, nodes) / searched).min(deep);
        let (mut replayed, mut positions) = (Game::from_position(*game.start()), Vec::new());
        for index in 0..=steps.len() {
            let played = steps.get(index).copied();
            let step = played.map(|played| played.step);
            positions
                .push(is_searched(index).then(|| self.judge(&replayed, step, brief)).flatten());
            if let Some(played) = played {
                replayed.play(played).expect("the game accepted this step before");
            }
        }
        self.look_closer(game, &mut positions, (brief, deep));
        positions
    }

    /// From the end, since the last faults decide the game.
    fn look_closer(&mut self, game: &Game, positions: &mut [Option<Judged>], nodes: (u64, u64)) {
        let ((brief, deep), mut looks) = (nodes, 0..CLOSER_LOOKS);
        let mut retries = 0..CLOSER_LOOKS;
        for (index, played) in game.steps().iter().enumerate().rev() {
            let next = positions[index + 1].filter(|_| played.revealed.is_none());
            let Some(it) = &mut positions[index] else { continue };
            let forced = next.and_then(|next| carried_back(&next, it.seat));
            // The search took this step for the best, or for no worse, and it lost by force.
            let is_surprise = forced.is_some_and(|score| score < -FORCED && score < it.played);
            it.played = forced.unwrap_or(it.played);
            if !it.has_choice || !(is_surprise && it.other.is_none() || it.fault().is_some()) {
                continue;
            }
            let nodes = match looks.next() {
                Some(_) => deep,
                None if it.other.is_none() && retries.next().is_some() => brief,
                None => continue,
            };
            let before = game.after(index);
            if let Some(score) = forced {
                let mut others = before.legal();
                others.retain(|step| *step != played.step);
                let found = self.search_by_nodes(&before, &others, None, nodes);
                let found = found.filter(|found| found.depth > 0);
                (it.played, it.other) = (score, found.map(|it| (it.step, it.score)).or(it.other));
            } else if let Some(closer) = self.judge(&before, Some(played.step), nodes) {
                *it = closer;
                // The opponent had a win there that the first pass did not see, and did not take it.
                if closer.played < -FORCED && next.is_some() && looks.next().is_some() {
                    let reply = game.steps().get(index + 1).map(|played| played.step);
                    positions[index + 1] = self.judge(&game.after(index + 1), reply, deep).or(next);
                }
            }
        }
    }
}
