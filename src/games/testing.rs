//! Helpers for each game's tests.

use super::GameKind;
use crate::club::Lesson;
use crate::rules::Played;

/// What each lesson's answer captures, and the status after it. No other step may capture.
pub fn lesson_outcomes(game: GameKind) -> Vec<(usize, &'static str)> {
    let outcome = |(script, index): (super::LessonScript, u8)| {
        let mut lesson = Lesson::get(game, index).unwrap();
        let answer = script.answers[0].parse::<Played>().unwrap().step;
        let captures = lesson.game.position().captures(answer);
        let others = lesson.game.legal().into_iter().filter(|step| *step != answer);
        assert!(others.map(|step| lesson.game.position().captures(step)).all(|taken| taken == 0));
        assert!(lesson.attempt(answer));
        (captures, lesson.game.status())
    };
    (game.description().lessons)().into_iter().zip(0..).map(outcome).collect()
}
