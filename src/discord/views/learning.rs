//! Lessons and hints.

use super::common::{Viewer, buttons, lines};
use super::scene::Picture;
use super::step_controls;
use crate::club::{Attempt, Focus, Lesson};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Message, Row, Style};
use crate::rules::{Game, Step};
use crate::words::{Phrase, phrase};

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

pub fn lesson(
    lesson: &Lesson,
    index: u8,
    attempt: &Attempt,
    focus: Focus,
    viewer: Viewer,
    has_members: bool,
) -> Message {
    let (game, picture) =
        (lesson.game.rules().game(), Picture { focus, ..Picture::of(&lesson.game, viewer) });
    let count = Lesson::count(game);
    let mut text =
        vec![phrase!("lesson-title", game = game.name(), number = index + 1, count = count)];
    if *attempt != Attempt::Right {
        text.push(lesson.task.clone());
        if let Attempt::Wrong(step) = attempt {
            text.push(phrase!("lesson-wrong", step = *step));
        }
        return exercise(
            picture,
            text,
            Some(&|action| Control::Lesson { game, index, action }),
            Vec::new(),
        );
    }
    text.push(phrase!("lesson-right", moral = lesson.moral.clone()));
    let onwards = if index + 1 < count {
        let next = Control::Lesson { game, index: index + 1, action: Action::Show };
        vec![(next, phrase!("button-next-lesson"), Style::Success)]
    } else {
        text.push(phrase!("lesson-done"));
        let ways = [
            Some((Control::PlayComputer(game), phrase!("button-play-computer"), Style::Success)),
            has_members.then(|| (Control::Play(game), phrase!("button-play-member"), Style::Plain)),
            Some((Control::Rules(game), phrase!("button-rules"), Style::Plain)),
        ];
        ways.into_iter().flatten().collect()
    };
    exercise(picture, text, None, onwards)
}

pub fn hint(game: &Game, step: Step, reason: Phrase, viewer: Viewer) -> Message {
    let picture = Picture { advice: Some(step), last: &[], ..Picture::of(game, viewer) };
    let text = phrase!("hint-text", step = game.position().label(step), reason = reason);
    Message { files: vec![picture.file("hint.png")], ..lines(viewer.language, &[text]) }
}
