//! Normalises typed text, and finds what a mistyped name was meant to be.

use unicode_normalization::UnicodeNormalization;

/// Full-width letters, typographic dashes and odd spaces as their ASCII equivalents, in the same
/// case.
pub fn plain(typed: &str) -> String {
    let to_ascii = |letter: char| match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0),
        '‐'..='―' | '−' | 'ー' => Some('-'),
        '、' => Some(','),
        '“' | '”' | '„' => Some('"'),
        '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{feff}' => None,
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    };
    typed.chars().filter_map(to_ascii).collect()
}

/// A name without what people type in more than one way: case, accents, spaces and punctuation.
pub fn bare(name: &str) -> String {
    let letters = plain(name).to_lowercase().replace('×', "x");
    letters
        .nfkd()
        .filter(|it| it.is_alphanumeric() || matches!(it, '\u{3099}' | '\u{309a}'))
        .collect()
}

/// The name that a mistyped one was meant to be, if any is near: at most two letters are wrong, and
/// at most one in three, or it is the first four letters or more. The names must be [`bare`].
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = bare(&typed.chars().take(60).collect::<String>());
    let length = typed.chars().count();
    let most_edits = (length / 3).min(2);
    let distance = |name: &'a str| {
        let fewest_edits = name.chars().count().abs_diff(length);
        if length >= 4 && name.starts_with(&typed) {
            return Some((fewest_edits, name));
        }
        let edits =
            (fewest_edits <= most_edits).then(|| strsim::damerau_levenshtein(&typed, name))?;
        (edits <= most_edits).then_some((edits, name))
    };
    names.into_iter().filter_map(distance).min_by_key(|(edits, _)| *edits).map(|(_, name)| name)
}
