//! What all views are built from.

use crate::club::{Appearance, Millis, host_time};
use crate::discord::control::Control;
use crate::discord::message::{Button, Message, Row, Style};
use crate::rules::Rules;
use crate::words::{Language, Phrase, phrase};

/// The language and the look of a member, or of a channel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewer {
    pub language: Language,
    pub appearance: Appearance,
}

pub fn lines(language: Language, lines: &[Phrase]) -> Message {
    Message::text(language.join(lines, "\n"))
}

/// Whether Discord takes it. An emoji is counted as two, which errs on the safe side.
pub fn fits(message: &Message) -> bool {
    message.content.encode_utf16().count() <= 2000
}

pub fn buttons(
    language: Language,
    parts: impl IntoIterator<Item = (Control, Phrase, Style)>,
) -> Vec<Button> {
    let button = |(control, label, style)| Button::new(control, language.say(&label), style);
    parts.into_iter().map(button).collect()
}

/// Small print for those who want to type these rules into a command.
pub fn rules_string(rules: Rules) -> Phrase {
    phrase!("small-print", text = format!("`rules:{rules}`"))
}

/// Previous and Next, unless there is only one page.
pub fn paging(
    language: Language,
    page: u32,
    has_next: bool,
    turn_to: impl Fn(u32) -> Control,
) -> Option<Row> {
    let button = |to: u32, label: Phrase| Button {
        disabled: to == page,
        ..Button::new(turn_to(to), language.say(&label), Style::Plain)
    };
    (page > 0 || has_next).then(|| {
        Row::Buttons(vec![
            button(page.saturating_sub(1), phrase!("button-previous-page")),
            button(page.saturating_add(has_next.into()), phrase!("button-next-page")),
        ])
    })
}

/// Discord shows it as "in 3 days" or "2 hours ago", and keeps it current.
pub fn relative(moment: Millis) -> String {
    format!("<t:{}:R>", host_time(moment) / 1000)
}

/// Discord shows it as a date and a time, in the reader's own time zone.
pub fn absolute(moment: Millis) -> String {
    format!("<t:{}:F>", moment / 1000)
}

/// The same without the date.
pub fn time_of_day(moment: Millis) -> String {
    format!("<t:{}:t>", moment / 1000)
}

/// Points that are counted in halves or quarters.
pub fn points(parts: u32, in_a_point: u32) -> String {
    let fraction = ["", "¼", "½", "¾"][(parts % in_a_point * 4 / in_a_point) as usize];
    match parts / in_a_point {
        0 if !fraction.is_empty() => fraction.to_owned(),
        whole => format!("{whole}{fraction}"),
    }
}

/// The label of a button that switches to the preset of these rules.
pub fn use_preset(rules: Rules) -> Phrase {
    phrase!("button-use-rules", rules = rules.game().preset_name(rules.preset()))
}

/// Says that these rules favour the first player, if they do, and which are even.
pub fn fairness(rules: Rules) -> Option<Phrase> {
    let game = rules.game();
    let fairer = game.preset_name(rules.fairer()?.preset());
    Some(phrase!("rules-fairer", game = game.name(), rules = rules.name(), fairer = fairer))
}
