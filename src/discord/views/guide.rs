//! The rules in force.

use super::common::{Viewer, buttons, lines, rules_string};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Embed, File, Message, Row, Style};
use crate::render;
use crate::rules::Rules;
use crate::words::{Phrase, phrase};

/// `whose` says where these rules come from.
pub fn rules(rules: Rules, whose: Phrase, Viewer { language, appearance }: Viewer) -> Message {
    let name = rules.game().name();
    let alt = language.say(&phrase!("rules-alt", game = name.clone()));
    let tutorial = Control::LessonUnder { rules, topic: 0, action: Action::Show };
    Message {
        embeds: vec![Embed {
            title: language.say(&name),
            description: language.join(&rules.explain(), "\n\n"),
        }],
        files: vec![File::new("rules.png", alt, render::rules_png(&rules, appearance.look))],
        rows: vec![Row::Buttons(buttons(
            language,
            [(tutorial, phrase!("button-learn", game = name), Style::Primary)],
        ))],
        ..lines(
            language,
            &[phrase!("rules-heading", whose = whose, rules = rules.name()), rules_string(rules)],
        )
    }
}
