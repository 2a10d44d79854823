//! The words and tags that a line of a record is made of.

use crate::rules::Played;
use crate::textfile::has_stray_bytes;

/// A line of remarks, or the code fence around a record that was copied from a chat.
pub fn is_ignored(line: &str) -> bool {
    line.starts_with(['%', '#']) || line.starts_with("```")
}

pub fn is_result(word: &str) -> bool {
    ["1-0", "0-1", "1/2-1/2", "½-½", "*"].contains(&word)
}

/// Splits `text` before its first space or delimiter.
pub fn split_word<'a>(text: &'a str, delimiters: &str) -> (&'a str, &'a str) {
    let end = text.find(|letter: char| letter.is_whitespace() || delimiters.contains(letter));
    text.split_at(end.unwrap_or(text.len()))
}

/// Whether the next character may be a trail byte. The byte before one is not always U+FFFD: it
/// can form valid UTF-8 with the previous character's.
pub fn ends_in_non_ascii(text: &str) -> bool {
    text.ends_with(|letter: char| !letter.is_ascii())
}

/// A word without its move number, or marks such as `?!`.
pub fn bare_step(word: &str) -> &str {
    const NUMBER_ENDS: [char; 3] = ['.', '…', ')'];
    let word = word.trim_end_matches([',', '!', '?']);
    let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if after_digits.starts_with(NUMBER_ENDS) {
        after_digits.trim_start_matches(NUMBER_ENDS)
    } else {
        word
    }
}

/// A line between records that does not begin with a step, such as "Club night, round 2".
pub fn is_title(line: &str) -> bool {
    let mut words = line.split_whitespace().map(bare_step).filter(|word| !word.is_empty());
    !words.by_ref().take(2).all(|word| word.parse::<Played>().is_ok())
}

/// A tag in UTF-16 with no mark, or behind stray bytes. It must not be skipped as a title.
pub fn is_garbled_tag(line: &str) -> bool {
    // Curly quotes are stray bytes too.
    let is_tag = |text: &str| {
        split_tag(text).is_some() || split_tag(&text.replace('\u{fffd}', "\"")).is_some()
    };
    line.find('[').is_some_and(|at| {
        line.contains('\0') || (has_stray_bytes(&line[..at]) && is_tag(&line[at..]))
    })
}

/// `[Name "value"]` at the start of `text`: the name, the value and what follows.
pub fn split_tag(text: &str) -> Option<(&str, String, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let (name, text) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && !"_-".contains(c))?);
    let mut letters = text.trim_start().chars();
    let closers: &[char] = match letters.next().filter(|_| !name.is_empty())? {
        '"' => &['"'],
        '“' | '”' | '„' => &['“', '”', '"'],
        '\'' | '‘' => &['\'', '’'],
        _ => return None,
    };
    let text = letters.as_str();
    let (value, rest) =
        split_escaped_value(text, closers).or_else(|| split_value_with_trail_bytes(text))?;
    Some((name, value, rest))
}

/// A tag's value, without its escapes, and what follows the tag.
fn split_escaped_value<'a>(text: &'a str, closers: &[char]) -> Option<(String, &'a str)> {
    let (mut letters, mut value) = (text.chars(), String::new());
    loop {
        match letters.next()? {
            '\\' if letters.as_str().starts_with(['"', '\\']) => value.push(letters.next()?),
            letter if closers.contains(&letter) => {
                return Some((value, strip_tag_end(letters.as_str())?));
            }
            letter => value.push(letter),
        }
    }
}

/// Where a backslash may be a trail byte, escapes cannot be trusted, so the value runs to the
/// first `"]`.
fn split_value_with_trail_bytes(text: &str) -> Option<(String, &str)> {
    let (value, rest) = text
        .match_indices('"')
        .find_map(|(at, _)| Some((&text[..at], strip_tag_end(&text[at + 1..])?)))?;
    let may_have_trail_byte =
        value.match_indices('\\').any(|(at, _)| ends_in_non_ascii(&value[..at]));
    may_have_trail_byte.then(|| (value.to_owned(), rest))
}

fn strip_tag_end(text: &str) -> Option<&str> {
    text.trim_start().strip_prefix(']')
}
