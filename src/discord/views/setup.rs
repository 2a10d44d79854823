//! The card of `/setup`: every setting in words, and the menus of one group of them.

use super::common::{buttons, fairness, lines, use_preset};
use crate::club::{Millis, Setup, Source, TimeControl, Zone};
use crate::discord::control::{Control, Setting, Tab};
use crate::discord::message::{Button, MenuOption, Message, Pickable, Row, Style, clip};
use crate::rules::{GameKind, Rules};
use crate::words::{Language, Phrase, phrase};

/// As many as a menu holds, from west to east. The command's option takes any other.
const ZONES: &str = "Pacific/Honolulu America/Los_Angeles America/Denver America/Mexico_City \
    America/Chicago America/New_York America/Toronto America/Sao_Paulo UTC Europe/London \
    Europe/Paris Europe/Berlin Europe/Athens Europe/Moscow Asia/Dubai Asia/Kolkata Asia/Bangkok \
    Asia/Singapore Asia/Hong_Kong Asia/Shanghai Asia/Taipei Asia/Seoul Asia/Tokyo Australia/Sydney \
    Pacific/Auckland";

pub struct SetupCard {
    pub setup: Setup,
    pub tab: Tab,
    /// A mention of the chosen role would notify nobody.
    pub is_role_silent: bool,
    pub signature: u32,
    /// The moderator's own.
    pub language: Language,
    pub now: Millis,
}

fn time_of_day(zone: &Zone, now: Millis) -> String {
    let minutes = (now + zone.offset(now)) / 60_000;
    format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60)
}

fn on_the_hour(hour: u8) -> String {
    format!("{hour:02}:00")
}

fn option(label: String, value: String, description: Option<String>) -> MenuOption {
    MenuOption { label: clip(label, 100), value, description: description.map(|it| clip(it, 100)) }
}

impl SetupCard {
    const fn control(&self, setting: Setting) -> Control {
        Control::Setup { signature: self.signature, setting }
    }

    fn say(&self, phrase: &Phrase) -> String {
        self.language.say(phrase)
    }

    /// A menu reads as its line of the card does.
    fn menu(&self, setting: Setting, line: &Phrase, options: Vec<MenuOption>) -> Row {
        let placeholder = clip(self.say(line).replace(['*', '`'], ""), 150);
        Row::Menu { control: self.control(setting), placeholder, options }
    }

    fn picker(&self, setting: Setting, prompt: &Phrase, of: Pickable) -> Row {
        Row::Picker { control: self.control(setting), placeholder: self.say(prompt), of }
    }

    fn button(&self, setting: Setting, label: Phrase, style: Style) -> Row {
        Row::Buttons(buttons(self.language, [(self.control(setting), label, style)]))
    }

    /// The preset that speakers of the server's language, or the moderator's, play, until rules are chosen.
    fn suggestion(&self) -> Option<(GameKind, Phrase)> {
        self.setup.rules.iter().find_map(|&(rules, source)| {
            let (game, (language, preset)) = (rules.game(), rules.game().description().customary?);
            let is_spoken = [self.setup.language, self.language].contains(&language);
            (is_spoken && source == Source::Default).then(|| (game, game.preset_name(preset)))
        })
    }

    /// The games whose rules favour the first player, until rules are chosen.
    fn unfair_defaults(&self) -> impl Iterator<Item = Rules> {
        let defaults = self.setup.rules.iter().filter(|(_, source)| *source == Source::Default);
        defaults.map(|(rules, _)| *rules).filter(|rules| rules.fairer().is_some())
    }

    fn language_line(&self) -> Phrase {
        phrase!("setup-language", language = self.setup.language.own_name())
    }

    fn zone_line(&self) -> Phrase {
        let zone = &self.setup.zone;
        phrase!(
            "setup-zone",
            zone = zone.name().replace('_', " "),
            time = time_of_day(zone, self.now)
        )
    }

    fn threads_line(&self) -> Phrase {
        phrase!("setup-threads", state = phrase!("setup-switch", on = self.setup.defaults.threads))
    }

    fn rules_line(rules: Rules) -> Phrase {
        phrase!("setup-rules", game = rules.game().name(), rules = rules.name())
    }

    fn clock_line(&self) -> Phrase {
        phrase!("setup-clock", clock = self.setup.defaults.clock.name())
    }

    fn general(&self) -> Vec<Row> {
        let language = |it: Language| option(it.own_name().into(), it.id().into(), None);
        let zone = |name: &str| {
            Some(option(
                name.replace('_', " "),
                name.into(),
                Some(time_of_day(&Zone::named(name)?, self.now)),
            ))
        };
        let switch =
            |on: bool| option(self.say(&phrase!("setup-switch", on = on)), on.to_string(), None);
        let mut rows = vec![
            self.menu(Setting::Language, &self.language_line(), Language::ALL.map(language).into()),
            self.menu(
                Setting::Zone,
                &self.zone_line(),
                ZONES.split(' ').filter_map(zone).collect(),
            ),
            self.menu(Setting::Threads, &self.threads_line(), [true, false].map(switch).into()),
        ];
        rows.extend(self.suggested_rules());
        rows
    }

    /// A button for each preset that the card suggests.
    fn suggested_rules(&self) -> Option<Row> {
        let customary = self.suggestion().map(|(game, preset)| {
            (Setting::Suggested(game), phrase!("button-use-rules", rules = preset))
        });
        let fairer = (self.unfair_defaults().filter_map(Rules::fairer))
            .map(|rules| (Setting::Fairer(rules.game()), use_preset(rules)));
        let parts = (customary.into_iter().chain(fairer))
            .map(|(setting, label)| (self.control(setting), label, Style::Success));
        Some(buttons(self.language, parts)).filter(|row| !row.is_empty()).map(Row::Buttons)
    }

    fn games(&self) -> Vec<Row> {
        let presets = |&(rules, _): &(Rules, Source)| {
            let options = rules.presets().into_iter().map(|choice| {
                let name = self.say(&rules.game().preset_name(&choice.part));
                option(name, choice.outcome.compact(), Some(self.say(&choice.explain())))
            });
            self.menu(Setting::Rules(rules.game()), &Self::rules_line(rules), options.collect())
        };
        let clock = |clock: TimeControl| option(self.say(&clock.name()), clock.to_string(), None);
        let clocks =
            self.menu(Setting::Clock, &self.clock_line(), TimeControl::SUGGESTED.map(clock).into());
        self.setup.rules.iter().map(presets).chain([clocks]).chain(self.suggested_rules()).collect()
    }

    fn daily(&self) -> Vec<Row> {
        let channel =
            self.picker(Setting::DailyChannel, &phrase!("setup-daily-channel"), Pickable::Channel);
        let Some(plan) = self.setup.daily else { return vec![channel] };
        let hours = (0..24).map(|hour| option(on_the_hour(hour), hour.to_string(), None));
        let game = |game: GameKind| option(self.say(&game.name()), game.id().into(), None);
        vec![
            channel,
            self.menu(
                Setting::DailyGame,
                &phrase!("setup-daily-game", game = plan.game.name()),
                GameKind::ALL.map(game).into(),
            ),
            self.menu(
                Setting::DailyHour,
                &phrase!("setup-daily-hour", time = on_the_hour(plan.hour)),
                hours.collect(),
            ),
            self.button(Setting::DailyOff, phrase!("button-daily-off"), Style::Plain),
        ]
    }

    fn pings(&self) -> Vec<Row> {
        let off = self
            .setup
            .role
            .map(|_| self.button(Setting::RoleOff, phrase!("button-role-off"), Style::Plain));
        [self.picker(Setting::Role, &phrase!("setup-role-prompt"), Pickable::Role)]
            .into_iter()
            .chain(off)
            .collect()
    }

    fn tabs(&self) -> Row {
        let tab = |tab: Tab| Button {
            disabled: tab == self.tab,
            ..Button::new(
                self.control(Setting::Open(tab)),
                self.say(&phrase!("button-tab", tab = <&str>::from(tab))),
                Style::Plain,
            )
        };
        let panel = Button::new(
            self.control(Setting::Panel),
            self.say(&phrase!("button-post-panel")),
            Style::Primary,
        );
        Row::Buttons(
            [Tab::General, Tab::Games, Tab::Daily, Tab::Pings]
                .map(tab)
                .into_iter()
                .chain([panel])
                .collect(),
        )
    }
}

pub fn setup(card: &SetupCard) -> Message {
    let Setup { rules, daily, role, .. } = &card.setup;
    let mut text =
        vec![phrase!("setup-title"), card.language_line(), card.zone_line(), card.threads_line()];
    text.extend(rules.iter().map(|(rules, _)| SetupCard::rules_line(*rules)));
    text.push(card.clock_line());
    text.push(match daily {
        Some(plan) => phrase!(
            "setup-daily",
            channel = plan.channel,
            time = on_the_hour(plan.hour),
            game = plan.game.name()
        ),
        None => phrase!("setup-daily-off"),
    });
    text.push(match *role {
        Some(role) => phrase!("setup-role", role = role),
        None => phrase!("setup-role-off"),
    });
    text.extend(card.is_role_silent.then(|| phrase!("setup-role-silent")));
    text.extend(
        card.suggestion()
            .map(|(game, rules)| phrase!("setup-suggestion", game = game.name(), rules = rules)),
    );
    text.extend(card.unfair_defaults().filter_map(fairness));
    text.push(phrase!("setup-note", tab = <&str>::from(card.tab)));
    let mut rows = match card.tab {
        Tab::General => card.general(),
        Tab::Games => card.games(),
        Tab::Daily => card.daily(),
        Tab::Pings => card.pings(),
    };
    rows.push(card.tabs());
    Message { rows, ..lines(card.language, &text) }
}
