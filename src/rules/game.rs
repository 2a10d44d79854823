//! A position with its history, which repetition and the quiet limit need.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Effect, Played, Position, Repetition, Rules, Side, Square, Step};
use crate::words::{Phrase, phrase};

const CHECKPOINT_STEPS: usize = 128;

/// A player, by order of play. A game may settle the colours only after its first step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Why a game ended, or why a step is refused.
pub type Reason = Phrase;

/// How the rules ended a game. Without a winner it is a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Option<Side>,
    pub reason: Reason,
}

#[derive(Clone, Debug)]
pub struct Game {
    start: Position,
    position: Position,
    steps: Vec<Played>,
    /// The position after every [`CHECKPOINT_STEPS`] steps.
    checkpoints: Vec<Position>,
    /// The effects of the last two turns; the later one starts at `last_turn_start`.
    recent: Vec<Effect>,
    last_turn_start: usize,
    turns_begun: usize,
    to_move: Seat,
    quiet_steps: usize,
    /// Occurrences of each position since the last capture or reveal. No earlier one can recur.
    seen: HashMap<Position, u32>,
    verdict: Option<Verdict>,
}

impl Game {
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::start(rules))
    }

    pub fn from_position(position: Position) -> Self {
        Self::after_quiet_steps(position, 0)
    }

    /// From a position that was reached by so many steps without a capture or a reveal.
    pub fn after_quiet_steps(position: Position, quiet_steps: usize) -> Self {
        let mut game = Self {
            start: position,
            position,
            steps: Vec::new(),
            checkpoints: Vec::new(),
            recent: Vec::new(),
            last_turn_start: 0,
            turns_begun: 0,
            to_move: Seat::First,
            quiet_steps,
            seen: HashMap::from([(position, 1)]),
            verdict: None,
        };
        game.verdict = game.judge(1);
        game
    }

    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    pub const fn start(&self) -> &Position {
        &self.start
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub fn steps(&self) -> &[Played] {
        &self.steps
    }

    /// The game as it stood after so many of its steps.
    #[must_use]
    pub fn after(&self, steps: usize) -> Self {
        let mut earlier = Self::from_position(self.start);
        for played in self.steps.iter().take(steps) {
            earlier.play(*played).expect("the game accepted this step before");
        }
        earlier
    }

    /// The position after so many of its steps, in a time that does not grow with their number.
    pub fn position_after(&self, steps: usize) -> Position {
        let passed = steps / CHECKPOINT_STEPS;
        let mut position = *self.checkpoints[..passed].last().unwrap_or(&self.start);
        for played in &self.steps[passed * CHECKPOINT_STEPS..steps] {
            position.play(*played).expect("the game accepted this step before");
        }
        position
    }

    /// What the latest turn did, even if it is still going on.
    pub fn last_turn(&self) -> &[Effect] {
        &self.recent[self.last_turn_start..]
    }

    pub fn last_two_turns(&self) -> &[Effect] {
        &self.recent
    }

    /// What a player's latest turn did, even if it is still going on.
    pub fn last_turn_of(&self, seat: Seat) -> &[Effect] {
        let is_latest = (seat == self.to_move) == self.position.mid_turn();
        if is_latest { self.last_turn() } else { &self.recent[..self.last_turn_start] }
    }

    pub const fn to_move(&self) -> Seat {
        self.to_move
    }

    pub const fn both_have_stepped(&self) -> bool {
        self.turns_begun >= 2
    }

    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        self.position.sides().map(|sides| sides[usize::from(seat != self.to_move)])
    }

    pub fn seat_of(&self, side: Side) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.side_of(*seat) == Some(side))
    }

    pub const fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The verdict as `qipan replay` prints it.
    pub fn status(&self) -> &'static str {
        self.verdict.as_ref().map_or("playing", |verdict| match verdict.winner {
            Some(Side::Red) => "red-wins",
            Some(Side::Black) => "black-wins",
            Some(Side::White) => "white-wins",
            None => "draw",
        })
    }

    /// Steps in a row without a capture or a reveal.
    pub const fn quiet_steps(&self) -> usize {
        self.quiet_steps
    }

    /// How many more quiet steps draw the game, where the rules have a limit.
    pub fn quiet_steps_left(&self) -> Option<usize> {
        let limit = self.rules().draws().quiet?;
        Some(usize::from(limit.get()).saturating_sub(self.quiet_steps))
    }

    /// How often a position has occurred since the last capture or reveal.
    pub fn occurrences(&self, position: &Position) -> u32 {
        self.seen.get(position).copied().unwrap_or(0)
    }

    /// The legal steps of the player to move.
    pub fn legal(&self) -> Vec<Step> {
        if self.verdict.is_some() {
            return Vec::new();
        }
        let mut steps = self.position.steps();
        steps.retain(|step| !self.is_forbidden_chase(*step));
        steps
    }

    /// Where the piece on a square may go, in order.
    pub fn targets(&self, piece: Square) -> Vec<Square> {
        let target = |step| match step {
            Step::Move { from, to } if from == piece => Some(to),
            _ => None,
        };
        let mut targets: Vec<_> = self.legal().into_iter().filter_map(target).collect();
        targets.sort_unstable();
        targets
    }

    pub fn check(&self, step: Step) -> Result<(), Reason> {
        if self.verdict.is_some() {
            return Err(phrase!("step-after-the-end"));
        }
        self.position.check(step)?;
        if self.is_forbidden_chase(step) {
            return Err(phrase!("step-endless-chase"));
        }
        Ok(())
    }

    /// Plays a step, or changes nothing and says why not.
    pub fn play(&mut self, played: Played) -> Result<(), Reason> {
        self.check(played.step)?;
        match (self.position.reveals(played.step), played.revealed) {
            (Some(_), None) => return Err(phrase!("step-outcome-missing", step = played.step)),
            (None, Some(_)) => return Err(phrase!("step-reveals-nothing")),
            _ => {}
        }
        let begins_turn = self.steps.is_empty() || !self.position.mid_turn();
        let effect = self.position.play(played)?;

        if effect.revealed.is_some() || !effect.captured.is_empty() {
            self.quiet_steps = 0;
            self.seen.clear();
        } else if played.step != Step::Stop {
            self.quiet_steps += 1;
        }
        if begins_turn {
            self.recent.drain(..self.last_turn_start);
            self.last_turn_start = self.recent.len();
            self.turns_begun += 1;
        }
        if !self.position.mid_turn() {
            self.to_move = self.to_move.other();
        }
        self.recent.push(effect);
        self.steps.push(played);
        if self.steps.len().is_multiple_of(CHECKPOINT_STEPS) {
            self.checkpoints.push(self.position);
        }
        let occurrences = *self.seen.entry(self.position).and_modify(|n| *n += 1).or_insert(1);
        self.verdict = self.judge(occurrences);
        Ok(())
    }

    fn judge(&self, occurrences: u32) -> Option<Verdict> {
        let repetition = self.rules().draws().repetition;
        if let Some((winner, reason)) = self.position.winner() {
            return Some(Verdict { winner: Some(winner), reason });
        }
        if repetition == Repetition::NoChase && self.legal().is_empty() {
            let [loser, winner] = self.position.sides()?;
            let reason = phrase!("verdict-no-step", loser = loser.name());
            return Some(Verdict { winner: Some(winner), reason });
        }
        let reason = if self.quiet_steps_left() == Some(0) {
            phrase!("verdict-quiet", steps = self.quiet_steps)
        } else if repetition == Repetition::Draw && occurrences >= 3 {
            phrase!("verdict-repetition")
        } else {
            return None;
        };
        Some(Verdict { winner: None, reason })
    }

    fn is_forbidden_chase(&self, step: Step) -> bool {
        let Step::Move { to, .. } = step else { return false };
        if self.rules().draws().repetition != Repetition::NoChase
            || self.position.reveals(step).is_some()
        {
            return false;
        }
        let mut after = self.position;
        after.play(Played { step, revealed: None }).is_ok()
            && self.occurrences(&after) >= 2
            && after.threatens_from(to)
    }
}
