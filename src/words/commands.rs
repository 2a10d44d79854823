//! The texts of Discord's command picker.

use super::{Bundle, Language, LocaleFile, format, locale_file};

pub(super) const FILE: LocaleFile = locale_file!("commands");

/// `commands.ftl`, which is in memory only while the commands are registered.
pub struct CommandDescriptions([Bundle; Language::ALL.len()]);

impl CommandDescriptions {
    pub fn load() -> Self {
        Self(Language::ALL.map(|language| language.parse([FILE[language as usize]])))
    }

    pub fn get(&self, language: Language, key: &str) -> Option<String> {
        format(&self.0[language as usize], key, None)
    }

    fn attribute(&self, language: Language, key: &str, name: &str) -> Option<String> {
        let bundle = &self.0[language as usize];
        let pattern = bundle.get_message(key)?.get_attribute(name)?.value();
        Some(bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned())
    }

    /// Pairs of a locale of Discord and its text, from the first of these keys that has one. The
    /// text is the key's own, or that of an `attribute` such as `name`.
    pub fn localizations(
        &self,
        keys: &[&str],
        attribute: Option<&str>,
    ) -> Vec<(&'static str, String)> {
        let mut localizations = Vec::new();
        for language in Language::ALL {
            let text = keys.iter().find_map(|key| match attribute {
                Some(name) => self.attribute(language, key, name),
                None => self.get(language, key),
            });
            let Some(text) = text else { continue };
            for locale in language.locales() {
                localizations.push((*locale, text.clone()));
            }
        }
        localizations
    }
}
