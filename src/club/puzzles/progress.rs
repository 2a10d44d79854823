//! A puzzle as far as its member has got, and as it is stored.

use super::SolverRating;
use crate::club::{Caller, PuzzleKey, Solved, random_key};
use crate::engine::puzzle::{self, Goal, Theme};
use crate::rules::{Game, Played, Position, Rules, Seat, Step};
use crate::store::PuzzleRow;
use crate::words::Phrase;

pub struct Puzzle {
    /// The default, if it is not stored.
    pub key: PuzzleKey,
    pub is_daily: bool,
    pub goal: Goal,
    /// One that an earlier release began has neither.
    pub theme: Option<Theme>,
    pub rating: Option<u16>,
    /// From the puzzle's position, with the steps found so far and the replies to them.
    pub game: Game,
    pub streak: u32,
    pub solver: Option<SolverRating>,
    /// Only a daily puzzle's solution is kept.
    pub solved: Option<Solved>,
    line: Vec<Played>,
}

/// What became of a member's try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    None,
    Right,
    Wrong(Step),
    /// They asked for the answer, having found so many of its steps.
    GivenUp(usize),
}

impl Puzzle {
    fn new(position: Position, goal: Goal, line: Vec<Played>) -> Self {
        Self {
            key: PuzzleKey::default(),
            is_daily: true,
            goal,
            theme: None,
            rating: None,
            game: Game::from_position(position),
            streak: 0,
            solver: None,
            solved: None,
            line,
        }
    }

    /// A daily puzzle before anybody has begun it.
    pub(in crate::club) fn of_day(made: puzzle::Puzzle) -> Self {
        let start = Self::new(made.position, made.goal, made.line);
        Self { theme: Some(made.theme), rating: Some(made.rating), ..start }
    }

    pub(super) fn read(row: &PuzzleRow) -> Result<Self, Phrase> {
        let rules = Rules::parse(row.game.parse()?, &row.rules)?;
        let line = puzzle::Puzzle::read_line(&row.line)?;
        let win = Goal::Win { turns: line.len().div_ceil(2) as u8 };
        let goal = row.goal.as_deref().map_or(Ok(win), str::parse)?;
        let start = Self {
            key: row.key,
            is_daily: row.day.is_some(),
            theme: row.theme.as_deref().and_then(|theme| theme.parse().ok()),
            rating: row.rating.map(|rating| rating as u16),
            ..Self::new(Position::parse(rules, &row.position)?, goal, line)
        };
        start.after(row.progress as usize)
    }

    pub(super) fn after(mut self, steps: usize) -> Result<Self, Phrase> {
        for &played in self.line.iter().take(steps) {
            self.game.play(played)?;
        }
        Ok(self)
    }

    pub(super) fn rest(&self) -> &[Played] {
        &self.line[self.game.steps().len()..]
    }

    pub fn is_finished(&self) -> bool {
        self.rest().is_empty()
    }

    /// Each step that is left: whose it is, and whether it begins a turn.
    fn turns(&self) -> impl Iterator<Item = (Seat, bool)> {
        self.rest().iter().scan(self.game.clone(), |game, played| {
            let turn = (game.to_move(), !game.position().mid_turn());
            game.play(*played).ok().map(|()| turn)
        })
    }

    /// How many more turns the member has to find, with the present one.
    pub fn turns_left(&self) -> usize {
        let later = self.turns().skip(1).filter(|turn| *turn == (Seat::First, true));
        usize::from(!self.is_finished()) + later.count()
    }

    /// How many steps a right one plays: itself, and the defender's reply.
    pub(super) fn advance(&self) -> usize {
        1 + self.turns().skip(1).take_while(|(seat, _)| *seat == Seat::Second).count()
    }
}

pub(super) fn new_row(caller: Caller, made: &puzzle::Puzzle, day: Option<i64>) -> PuzzleRow {
    let rules = made.position.rules();
    PuzzleRow {
        member: caller.member,
        guild: caller.guild,
        game: rules.game().id().to_owned(),
        key: PuzzleKey(random_key()),
        day,
        rules: rules.spelled_out(),
        position: made.position.to_string(),
        line: made.written_line(),
        goal: Some(made.goal.to_string()),
        theme: Some(made.theme.id().to_owned()),
        rating: Some(made.rating.into()),
        ..PuzzleRow::default()
    }
}

pub(super) fn is_unfinished(row: &PuzzleRow) -> bool {
    (row.progress as usize) < row.line.split(' ').count()
}

/// The member has tried no step of it.
pub(super) const fn is_untouched(row: &PuzzleRow) -> bool {
    row.progress == 0 && row.misses == 0
}
