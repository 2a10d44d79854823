//! Changing rules one part at a time, as a menu does.

use super::options::{self, Options};
use super::{Rules, banqi, hasami};
use crate::words::{Phrase, phrase};

/// A preset or an option that a menu offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// As a rules string spells it.
    pub part: String,
    pub is_in_force: bool,
    /// The rules after choosing it, which switches off an option that is in force.
    pub outcome: Rules,
}

impl Choice {
    pub fn explain(&self) -> Phrase {
        match self.part.strip_prefix("size=") {
            Some(size) => phrase!("choice-size", size = size),
            None => phrase!("choice-explained", part = self.part.replace('=', "-")),
        }
    }
}

impl Rules {
    /// The options that differ from the preset's.
    fn changes(self) -> Vec<String> {
        self.to_string().split(',').skip(1).map(str::to_owned).collect()
    }

    /// Each preset, with those of the present options that it has.
    pub fn presets(self) -> Vec<Choice> {
        let presets = match self {
            Self::Banqi(_) => banqi::Variant::PRESETS,
            Self::Hasami(_) => hasami::Variant::PRESETS,
        };
        let choice = |preset: &str| {
            let add = |rules: Self, part| {
                Self::parse(self.game(), &format!("{rules},{part}")).unwrap_or(rules)
            };
            let outcome =
                self.changes().into_iter().fold(Self::parse(self.game(), preset).ok()?, add);
            Some(Choice { part: preset.to_owned(), is_in_force: preset == self.preset(), outcome })
        };
        presets.iter().filter_map(|names| choice(names[0])).collect()
    }

    /// The options that are in force, then the usual ones that would change something.
    pub fn options(self) -> Vec<Choice> {
        let usual = match self {
            Self::Banqi(_) => options::settings::<banqi::Variant>(),
            Self::Hasami(_) => options::settings::<hasami::Variant>(),
        };
        let name = |part: &str| part.split('=').next().unwrap_or_default().to_owned();
        let (changes, mut choices) = (self.changes(), Vec::<Choice>::new());
        for part in changes.iter().map(String::as_str).chain(usual) {
            let is_in_force = changes.iter().any(|own| own == part);
            let others = changes.iter().map(String::as_str).filter(|own| name(own) != name(part));
            let parts: Vec<_> =
                others.chain((!is_in_force).then_some(part)).chain([self.preset()]).collect();
            if let Ok(outcome) = Self::parse(self.game(), &parts.join(","))
                && outcome != self
                && choices.iter().all(|choice| choice.outcome != outcome)
            {
                choices.push(Choice { part: part.to_owned(), is_in_force, outcome });
            }
        }
        choices
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::GameKind;

    #[test]
    fn a_choice_changes_one_part_and_keeps_what_it_can() {
        let rules = Rules::parse(GameKind::Hasami, "dai,size=10,diagonal").unwrap();
        let outcome = |choices: Vec<Choice>, part| {
            choices
                .into_iter()
                .find(|choice| choice.part == part)
                .map(|choice| choice.outcome.to_string())
        };
        assert_eq!(outcome(rules.presets(), "japan").unwrap(), "japan,size=10");
        assert_eq!(outcome(rules.options(), "diagonal").unwrap(), "dai,size=10");
        assert_eq!(outcome(rules.options(), "size=19").unwrap(), "dai,size=19,diagonal");
        assert_eq!(outcome(rules.options(), "jump=any"), None);
    }
}
