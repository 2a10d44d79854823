//! Help, and the rules in force.

use crate::discord::control::Control;
use crate::discord::message::{Button, Embed, File, Message, Row, Style};
use crate::render;
use crate::rules::{GameKind, Rules};
use crate::words::{Language, Phrase, phrase};

/// `whose` says where these rules come from. It draws, so it belongs off the async threads.
pub fn rules(rules: Rules, whose: Phrase, language: Language) -> Message {
    let game = rules.game().name();
    let file = File {
        name: "rules.png".to_owned(),
        alt: language.say(&phrase!("rules-alt", game = game.clone())),
        bytes: render::rules_png(&rules, render::Look::default()),
    };
    let embed =
        Embed { title: language.say(&game), description: language.join(&rules.explain(), "\n\n") };
    let heading = phrase!("rules-heading", whose = whose, rules = rules.to_string());
    Message { embed: Some(embed), file: Some(file), ..Message::text(language.say(&heading)) }
}

pub fn variant_changed(rules: Rules, language: Language) -> Message {
    let game = rules.game();
    let explain =
        Button::new(Control::Rules(game), language.say(&phrase!("button-rules")), Style::Plain);
    let text = phrase!("variant-changed", game = game.name(), rules = rules.to_string());
    Message { rows: vec![Row::Buttons(vec![explain])], ..Message::text(language.say(&text)) }
}

pub fn help(language: Language) -> Message {
    let mut lines = Vec::new();
    let mut rows = Vec::new();
    for game in GameKind::ALL {
        lines.push(phrase!("help-game", game = game.name(), pitch = game.pitch()));
        let label = |label: Phrase| language.say(&label);
        rows.push(Row::Buttons(vec![
            Button::new(
                Control::Play(game),
                label(phrase!("button-play", game = game.name())),
                Style::Success,
            ),
            Button::new(Control::Rules(game), label(phrase!("button-rules")), Style::Plain),
        ]));
    }
    lines.push(phrase!("help-body"));
    Message { rows, ..Message::text(language.join(&lines, "\n")) }
}
