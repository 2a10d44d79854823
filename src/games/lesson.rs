//! A position of the tutorial, which teaches one rule.

use crate::rules::{Draws, Repetition};
use crate::words::{Phrase, phrase};

/// The steps that solve a lesson.
#[derive(Clone, Debug)]
pub enum Answer {
    Step(String),
    AnyFlip,
    /// Any that takes so many pieces.
    Captures(usize),
    Wins,
}

impl Answer {
    pub fn step(text: impl Into<String>) -> Self {
        Self::Step(text.into())
    }
}

pub struct LessonScript {
    /// Controls hold it, so a topic keeps its number.
    pub topic: u8,
    /// The preset or setting that it is about, unless it is part of the game's default rules.
    pub variant: Option<&'static str>,
    pub position: String,
    /// Steps that are played from the position before the lesson begins.
    pub earlier: &'static str,
    pub answer: Answer,
    /// The letter of the piece that the answer reveals.
    pub found: Option<char>,
    pub task: Phrase,
    /// Shown once it is solved.
    pub moral: Phrase,
}

impl LessonScript {
    pub fn new(topic: u8, position: impl Into<String>, answer: Answer, texts: [Phrase; 2]) -> Self {
        let (position, [task, moral]) = (position.into(), texts);
        Self { topic, variant: None, position, earlier: "", answer, found: None, task, moral }
    }

    #[must_use]
    pub fn about(self, variant: impl Into<Option<&'static str>>) -> Self {
        Self { variant: variant.into(), ..self }
    }

    #[must_use]
    pub fn finding(self, letter: char) -> Self {
        Self { found: Some(letter), ..self }
    }

    #[must_use]
    pub fn after(self, earlier: &'static str) -> Self {
        Self { earlier, ..self }
    }

    /// For a position with a capture, where the limit on quiet steps is not the `usual` one.
    pub(super) fn quiet_limit(
        topic: u8,
        position: &str,
        draws: Draws,
        usual: Draws,
    ) -> Option<Self> {
        let task = match draws.quiet {
            Some(steps) => phrase!("lesson-quiet", steps = steps.get()),
            None => phrase!("lesson-quiet-off"),
        };
        let texts = [task, phrase!("lesson-quiet-moral")];
        let lesson = Self::new(topic, position, Answer::Captures(1), texts);
        (draws.quiet != usual.quiet).then(|| lesson.about("quiet"))
    }

    /// For a position that `earlier` and then `last` bring about a third time, where that draws.
    pub(super) fn threefold(
        topic: u8,
        position: &str,
        (earlier, last): (&'static str, &str),
        draws: Draws,
    ) -> Option<Self> {
        let texts = [phrase!("lesson-threefold", step = last), phrase!("lesson-threefold-moral")];
        let lesson = Self::new(topic, position, Answer::step(last), texts).after(earlier);
        (draws.repetition == Repetition::Draw).then(|| lesson.about("repetition=draw"))
    }
}
