//! A channel's rules and settings, a member's preferences, and their data.

use super::common::{buttons, lines, rules_string};
use crate::club::{Appearance, ChannelSettings, Preferences, Scope};
use crate::discord::control::Control;
use crate::discord::message::{File, MenuOption, Message, Row, Style, clip};
use crate::render::{self, Scene};
use crate::rules::{GameKind, Rules, RulesChoice};
use crate::words::{Language, Phrase, phrase};

pub fn variant_changed(rules: Rules, scope: Scope, language: Language) -> Message {
    let game = rules.game();
    let explain =
        buttons(language, [(Control::Rules(game), phrase!("button-rules"), Style::Plain)]);
    let text = match scope {
        Scope::Channel => phrase!("variant-changed", game = game.name(), rules = rules.name()),
        Scope::Server => {
            phrase!("variant-changed-server", game = game.name(), rules = rules.name())
        }
    };
    Message { rows: vec![Row::Buttons(explain)], ..lines(language, &[text, rules_string(rules)]) }
}

/// Part or all of a rules string in a list. Outside English its name in that language comes first.
pub fn rules_label(text: &str, name: &Phrase, language: Language) -> String {
    match language {
        Language::English => text.to_owned(),
        _ => format!("{} ({text})", language.say(name)),
    }
}

/// The rules being put together travel in the controls, and nothing is stored until Save.
pub fn variant_picker(
    rules: Rules,
    (scope, signature): (Scope, u32),
    language: Language,
) -> Message {
    let option = |choice: RulesChoice| MenuOption {
        label: format!(
            "{}{}",
            if choice.is_in_force { "✓ " } else { "" },
            rules_label(&choice.part, &choice.name(), language)
        ),
        value: choice.outcome.compact(),
        description: Some(clip(language.say(&choice.explain()), 100)),
    };
    let menu = |index, prompt: Phrase, choices: Vec<RulesChoice>| Row::Menu {
        control: Control::VariantMenu { signature, game: rules.game(), index },
        placeholder: language.say(&prompt),
        options: choices.into_iter().map(option).collect(),
    };
    let save = (Control::SaveVariant { signature, rules }, phrase!("button-save"), Style::Success);
    let rows = vec![
        menu(
            0,
            phrase!("menu-preset", preset = rules.game().preset_name(rules.preset())),
            rules.presets(),
        ),
        menu(1, phrase!("menu-option"), rules.options()),
        Row::Buttons(buttons(language, [save])),
    ];
    let text = phrase!("variant-picker", game = rules.game().name(), rules = rules.name());
    let text: Vec<_> =
        [text].into_iter().chain(reach(scope)).chain([rules_string(rules)]).collect();
    Message { rows, ..lines(language, &text) }
}

fn reach(scope: Scope) -> Option<Phrase> {
    (scope == Scope::Server).then(|| phrase!("settings-reach"))
}

fn appearance(Appearance { look, text }: Appearance) -> Phrase {
    phrase!(
        "settings-look",
        theme = look.theme.id(),
        pieces = look.pieces.id(),
        text = text,
        badges = !look.hides_badges
    )
}

pub fn channel(settings: ChannelSettings, scope: Scope, language: Language) -> Message {
    let (clock, threads, server) =
        (settings.clock.name(), settings.threads, scope == Scope::Server);
    let text = [
        phrase!("settings-channel", server = server, clock = clock, threads = threads),
        appearance(settings.appearance),
    ];
    lines(language, &text.into_iter().chain(reach(scope)).collect::<Vec<_>>())
}

pub fn preferences(chosen: Preferences, language: Language, has_picture: bool) -> Message {
    let text = [
        phrase!("settings-member", notices = chosen.notices),
        phrase!("settings-pad", pad = chosen.pad),
        appearance(chosen.appearance),
        phrase!("settings-member-where"),
    ];
    let picture = has_picture.then(|| {
        let game = GameKind::default().sample();
        let bytes = render::board_png(&Scene { look: chosen.appearance.look, ..Scene::of(&game) });
        File::new("sample.png", language.say(&phrase!("settings-sample")), bytes)
    });
    Message { files: picture.into_iter().collect(), ..lines(language, &text) }
}

pub fn confirm_erasure(language: Language) -> Message {
    let answers = [
        (Control::Erase(true), phrase!("button-confirm-delete"), Style::Danger),
        (Control::Erase(false), phrase!("button-keep-data"), Style::Plain),
    ];
    Message {
        rows: vec![Row::Buttons(buttons(language, answers))],
        ..lines(language, &[phrase!("privacy-ask")])
    }
}
