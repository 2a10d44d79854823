//! The tutorial: a few positions for each game, each of which teaches one rule.

use crate::games::LessonScript;
use crate::rules::{Game, GameKind, Played, Position, Rules, Step};
use crate::words::Phrase;

pub struct Lesson {
    pub game: Game,
    pub task: Phrase,
    pub moral: Phrase,
    /// Any of these solves it.
    answers: Vec<Played>,
}

impl Lesson {
    pub fn count(game: GameKind) -> u8 {
        (game.description().lessons)().len() as u8
    }

    pub fn get(game: GameKind, index: u8) -> Option<Self> {
        let LessonScript { rules, position, answers, task, moral } =
            (game.description().lessons)().into_iter().nth(index.into())?;
        let position = Position::parse(Rules::parse(game, rules).ok()?, position).ok()?;
        let answers = answers.iter().map(|answer| answer.parse()).collect::<Result<_, _>>().ok()?;
        Some(Self { game: Game::from_position(position), task, moral, answers })
    }

    /// Plays the step if it solves the lesson, and says whether it did.
    pub fn attempt(&mut self, step: Step) -> bool {
        let answer = self.answers.iter().find(|answer| answer.step == step);
        answer.is_some_and(|answer| self.game.play(*answer).is_ok())
    }
}
