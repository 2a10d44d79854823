//! Reads the names of presets and options, in any of the bot's languages.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Draws, GameKind, options};
use crate::words::{Language, Phrase, phrase, quoted, typing};

/// No name has more words.
const MOST_WORDS: usize = 8;
/// Several times the longest rules string.
const MOST_LETTERS: usize = 1000;
const YES_AND_NO: [(&str, &[&str]); 2] = [
    ("yes", &["oui", "是", "有", "開", "开", "はい", "あり"]),
    ("no", &["non", "否", "無", "无", "關", "关", "いいえ", "なし"]),
];

/// A preset or a setting in a word or two, given as a rules string spells it.
pub fn name(game: GameKind, part: &str) -> Phrase {
    Draws::name_choice(part).unwrap_or_else(|| (game.description().name_choice)(part))
}

struct Name {
    written: String,
    bare: String,
    /// As a rules string spells it.
    part: String,
}

impl Name {
    fn new(written: &str, part: &str) -> Self {
        Self { written: written.to_owned(), bare: typing::bare(written), part: part.to_owned() }
    }

    /// As a rules string spells it, and in each language.
    fn all_of(game: GameKind, part: &str) -> Vec<Self> {
        let said = Language::ALL.map(|language| Self::new(&language.say(&name(game, part)), part));
        std::iter::once(Self::new(part, part)).chain(said).collect()
    }
}

fn usual_names(game: GameKind) -> Vec<Name> {
    let (description, mut names) = (game.description(), Vec::new());
    for aliases in description.presets {
        names.extend(aliases.iter().map(|alias| Name::new(alias, aliases[0])));
    }
    names.extend(description.options.iter().map(|(option, _)| Name::new(option, option)));
    for (part, aliases) in description.aliases {
        names.extend(aliases.iter().map(|alias| Name::new(alias, part)));
    }
    names.extend(options::parts(game).into_iter().flat_map(|part| Name::all_of(game, part)));
    names
}

/// Every name of a game's presets and settings.
pub struct Vocabulary {
    game: GameKind,
    usual: &'static [Name],
    numbered: Vec<Name>,
}

impl Vocabulary {
    /// A name that holds a number is known for the first numbers in `text`.
    pub fn new(game: GameKind, text: &str) -> Self {
        static USUAL: LazyLock<HashMap<GameKind, Vec<Name>>> =
            LazyLock::new(|| GameKind::ALL.map(|game| (game, usual_names(game))).into());
        let is_number = |value: &str| value.parse::<u16>().is_ok();
        let settings = options::settings(game).into_iter().filter_map(|it| it.split_once('='));
        let mut counted: Vec<_> = settings.filter(|it| is_number(it.1)).map(|it| it.0).collect();
        counted.dedup();
        let numbers = text.split(|it: char| !it.is_ascii_digit()).filter(|it| is_number(it));
        let numbered = (numbers.take(MOST_WORDS))
            .flat_map(|number| counted.iter().map(move |option| format!("{option}={number}")))
            .flat_map(|part| Name::all_of(game, &part))
            .collect();
        Self { game, usual: &USUAL[&game], numbered }
    }

    fn names(&self) -> impl DoubleEndedIterator<Item = &Name> {
        self.usual.iter().chain(&self.numbered)
    }

    fn part(&self, bare: &str) -> Option<&str> {
        self.names().find(|name| name.bare == bare).map(|name| name.part.as_str())
    }

    fn takes_value(&self, part: &str) -> bool {
        self.game.description().options.iter().any(|(option, _)| *option == part)
    }

    /// The parts that have a name which begins like this.
    pub fn beginning_with(&self, typed: &str) -> impl Iterator<Item = &str> {
        let bare = typing::bare(typed);
        self.names().filter(move |it| it.bare.starts_with(&bare)).map(|it| it.part.as_str())
    }

    /// The longest run of two words or more that is one name: its length and its part.
    fn phrase(&self, words: &[&str]) -> Option<(usize, &str)> {
        let words = &words[..words.iter().take_while(|it| !it.contains('=')).count()];
        (2..=words.len().min(MOST_WORDS))
            .rev()
            .find_map(|length| Some((length, self.part(&typing::bare(&words[..length].concat()))?)))
    }

    /// The parts that one word names. Chinese and Japanese put no space between names.
    fn word(&self, word: &str) -> Option<Vec<String>> {
        if let Some((option, value)) = word.split_once('=') {
            let option = self.part(&typing::bare(option)).filter(|it| self.takes_value(it))?;
            return Some(vec![format!("{option}={}", english_value(value))]);
        }
        let (bare, mut parts) = (typing::bare(word), Vec::new());
        let mut rest = bare.as_str();
        while !rest.is_empty() {
            let fits =
                |it: &&Name| it.bare == rest || !bare.is_ascii() && rest.starts_with(&it.bare);
            let longest = self.names().rev().filter(fits).max_by_key(|it| it.bare.len())?;
            parts.push(longest.part.clone());
            rest = &rest[longest.bare.len()..];
        }
        Some(parts).filter(|parts| !parts.is_empty())
    }

    /// `words` begins with the one that is not known.
    fn unknown(&self, words: &[&str]) -> Phrase {
        let (description, all) = (self.game.description(), words.join(" "));
        let first = words[0].split('=').next().unwrap_or_default();
        let nearest = |typed| {
            let bare = typing::nearest(typed, self.names().map(|it| it.bare.as_str()))?;
            self.names().find(|it| it.bare == bare).map(|it| it.written.as_str())
        };
        let (typed, nearest) = match nearest(&all).filter(|_| !all.contains('=')) {
            Some(name) => (all.as_str(), Some(name)),
            None => (first, nearest(first)),
        };
        let presets: Vec<_> = description.presets.iter().map(|names| names[0]).collect();
        let options: Vec<_> = description.options.iter().map(|(name, _)| *name).collect();
        phrase!(
            "rules-unknown-name",
            typed = quoted(typed),
            guess = guess(nearest),
            presets = presets.join(", "),
            options = options.join(", "),
        )
    }
}

/// The question that follows a refusal, where there is a name to suggest.
pub fn guess(nearest: Option<&str>) -> Phrase {
    match nearest {
        Some(nearest) => phrase!("rules-did-you-mean", nearest = nearest),
        None => phrase!("plain", text = ""),
    }
}

fn english_value(value: &str) -> &str {
    YES_AND_NO
        .iter()
        .find(|(_, words)| words.contains(&value))
        .map_or(value, |(english, _)| english)
}

/// A preset, or an option with any value, as a rules string spells it.
fn is_english(game: GameKind, word: &str) -> bool {
    let (description, option) = (game.description(), word.split('=').next().unwrap_or_default());
    word.is_ascii()
        && (description.presets.iter().any(|names| names.contains(&word))
            || description.options.iter().any(|(known, _)| *known == option))
}

/// The presets and settings that a typed rules string names, as a stored one spells them.
pub fn english_parts(game: GameKind, typed: &str) -> Result<Vec<String>, Phrase> {
    if typed.chars().nth(MOST_LETTERS).is_some() {
        return Err(phrase!("rules-too-long", limit = MOST_LETTERS));
    }
    let text = typing::plain(typed).to_lowercase().replace('_', "-");
    let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    // Stored rules are English, and reading them loads no other language.
    let (vocabulary, mut parts) = (OnceCell::new(), Vec::new());
    for section in text.split([',', '+', ';', '・', '。']) {
        let words: Vec<_> = section.split_whitespace().collect();
        if words.iter().all(|word| is_english(game, word)) {
            parts.extend(words.into_iter().map(|word| match word.split_once('=') {
                Some((option, value)) => format!("{option}={}", english_value(value)),
                None => word.to_owned(),
            }));
            continue;
        }
        let (vocabulary, mut rest) =
            (vocabulary.get_or_init(|| Vocabulary::new(game, &text)), &words[..]);
        while let Some(word) = rest.first() {
            let (length, named) = match vocabulary.phrase(rest) {
                Some((length, part)) => (length, vec![part.to_owned()]),
                None => (1, vocabulary.word(word).ok_or_else(|| vocabulary.unknown(rest))?),
            };
            parts.extend(named);
            rest = &rest[length..];
        }
    }
    Ok(parts)
}

/// The shortest ASCII name of a preset or a setting.
pub fn abbreviation(game: GameKind, part: &str) -> &str {
    let description = game.description();
    let of_presets = description.presets.iter().filter(|names| names[0] == part).copied();
    let aliases = description.aliases.iter().filter(|it| it.0 == part).map(|it| it.1);
    let names = of_presets.chain(aliases).flatten().copied().filter(|name| name.is_ascii());
    std::iter::once(part).chain(names).min_by_key(|name| name.len()).unwrap_or(part)
}
