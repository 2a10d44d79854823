//! Lessons and hints.

use super::common::{Viewer, buttons, lines};
use super::scene::Picture;
use super::step_controls;
use crate::club::{Attempt, Focus, Lesson};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Message, Row, Style};
use crate::rules::{Game, Rules, Step};
use crate::words::{Language, Phrase, phrase};

/// A position that is solved by tapping. Once it is, `control` is `None` and no step is offered.
pub(super) fn exercise(
    picture: Picture<'_>,
    mut text: Vec<Phrase>,
    control: Option<&dyn Fn(Action) -> Control>,
    others: Vec<(Control, Phrase, Style)>,
) -> Message {
    let language = picture.viewer.language;
    text.extend(picture.lines());
    let lay_out = |control| step_controls::lay_out(picture, control);
    let (mut rows, mut last_row) = control.map(lay_out).unwrap_or_default();
    last_row.extend(buttons(language, others));
    rows.extend((!last_row.is_empty()).then_some(Row::Buttons(last_row)));
    Message { rows, files: vec![picture.file("board.png")], ..lines(language, &text) }
}

/// Whom a member can play once the lessons are over, under the rules that they taught.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Onwards {
    Anyone,
    Computer,
    /// The computer, since the channel has other rules.
    Practice,
}

pub fn lesson(
    lesson: &Lesson,
    attempt: Attempt,
    focus: Focus,
    viewer: Viewer,
    onwards: Onwards,
) -> Message {
    let (rules, picture) =
        (lesson.game.rules(), Picture { focus, ..Picture::of(&lesson.game, viewer) });
    let (game, number, count) = (rules.game(), lesson.number, lesson.count);
    let control = |topic, action| Control::LessonUnder { rules, topic, action };
    let mut text = vec![
        phrase!("lesson-title", game = game.name(), number = number, count = count),
        phrase!("small-print", text = rules.name()),
    ];
    if attempt != Attempt::Right {
        text.push(lesson.task.clone());
        if let Attempt::Wrong(step) = attempt {
            text.push(phrase!("lesson-wrong", step = step));
        }
        return exercise(picture, text, Some(&|action| control(lesson.topic, action)), Vec::new());
    }
    text.push(phrase!("lesson-right", moral = lesson.moral.clone()));
    if let Some(next) = lesson.next_topic {
        let next = (control(next, Action::Show), phrase!("button-next-lesson"), Style::Success);
        return exercise(picture, text, None, vec![next]);
    }
    text.push(phrase!("lesson-done"));
    let computer = match onwards {
        Onwards::Practice => Control::Practise(rules),
        _ => Control::PlayComputer(game),
    };
    let ways = [
        Some((computer, phrase!("button-play-computer"), Style::Success)),
        (onwards == Onwards::Anyone)
            .then(|| (Control::Play(game), phrase!("button-play-member"), Style::Plain)),
        Some(rules_button(rules)),
    ];
    exercise(picture, text, None, ways.into_iter().flatten().collect())
}

pub(super) fn rules_button(rules: Rules) -> (Control, Phrase, Style) {
    (Control::RulesOf(rules), phrase!("button-rules"), Style::Plain)
}

pub fn lesson_offer(rules: Rules, topic: u8, language: Language) -> Message {
    let lesson = Control::LessonUnder { rules, topic, action: Action::Show };
    let ways = [(lesson, phrase!("button-show-me"), Style::Success), rules_button(rules)];
    let text = phrase!("lesson-offer", rules = rules.name());
    Message { rows: vec![Row::Buttons(buttons(language, ways))], ..lines(language, &[text]) }
}

pub fn hint(game: &Game, step: Step, reason: Phrase, viewer: Viewer) -> Message {
    let picture = Picture { advice: Some(step), last: &[], ..Picture::of(game, viewer) };
    let text = phrase!("hint-text", step = game.position().label(step), reason = reason);
    Message { files: vec![picture.file("hint.png")], ..lines(viewer.language, &[text]) }
}
