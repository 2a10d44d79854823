//! Changing rules one part at a time, as a menu does.

use super::{Draws, Rules, names, options};
use crate::words::Phrase;

/// A preset or an option that a menu offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesChoice {
    /// As a rules string spells it.
    pub part: String,
    pub is_in_force: bool,
    /// The rules after choosing it, which switches off an option that is in force.
    pub outcome: Rules,
}

impl RulesChoice {
    pub fn name(&self) -> Phrase {
        names::name(self.outcome.game(), &self.part)
    }

    pub fn explain(&self) -> Phrase {
        let explain = self.outcome.game().description().explain_choice;
        Draws::explain_choice(&self.part).unwrap_or_else(|| explain(&self.part))
    }
}

impl Rules {
    /// The options that differ from the preset's.
    fn changes(self) -> Vec<String> {
        self.to_string().split(',').skip(1).map(str::to_owned).collect()
    }

    /// Each preset, with those of the present options that it has.
    pub fn presets(self) -> Vec<RulesChoice> {
        let presets = self.game().description().presets;
        let choice = |preset: &str| {
            let add = |rules: Self, part| {
                Self::parse(self.game(), &format!("{rules},{part}")).unwrap_or(rules)
            };
            let outcome =
                self.changes().into_iter().fold(Self::parse(self.game(), preset).ok()?, add);
            Some(RulesChoice {
                part: preset.to_owned(),
                is_in_force: preset == self.preset(),
                outcome,
            })
        };
        presets.iter().filter_map(|names| choice(names[0])).collect()
    }

    /// The options that are in force, then the usual ones that would change something.
    pub fn options(self) -> Vec<RulesChoice> {
        let usual = options::settings(self.game());
        let name = |part: &str| part.split('=').next().unwrap_or_default().to_owned();
        let (changes, mut choices) = (self.changes(), Vec::<RulesChoice>::new());
        for part in changes.iter().map(String::as_str).chain(usual) {
            let is_in_force = changes.iter().any(|own| own == part);
            let others = changes.iter().map(String::as_str).filter(|own| name(own) != name(part));
            let parts: Vec<_> =
                others.chain((!is_in_force).then_some(part)).chain([self.preset()]).collect();
            if let Ok(outcome) = Self::parse(self.game(), &parts.join(","))
                && outcome != self
                && choices.iter().all(|choice| choice.outcome != outcome)
            {
                choices.push(RulesChoice { part: part.to_owned(), is_in_force, outcome });
            }
        }
        choices
    }
}
