//! Normalises typed text, and finds what a mistyped name was meant to be.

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

/// The name that a mistyped one was most likely meant to be.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> &'a str {
    let typed: String = typed.chars().take(40).collect();
    let likeness = |name: &str| strsim::jaro_winkler(&typed, name);
    names.into_iter().min_by(|a, b| likeness(b).total_cmp(&likeness(a))).unwrap_or_default()
}
