//! The words and tags that a line of a record is made of.

use super::annotations::bare_step;
use crate::rules::Played;
use crate::textfile::has_stray_bytes;

pub const SIDE_LINE_STARTS: [char; 2] = ['(', '（'];
pub const SIDE_LINE_ENDS: [char; 2] = [')', '）'];

/// The search for a tag's end gives up after so many `]`, or a line of unclosed tags would be
/// searched again for each.
const MAX_BRACKETS_IN_TAG: usize = 64;

/// A line of remarks, or the code fence around a record that was copied from a chat.
pub fn is_ignored(line: &str) -> bool {
    line.starts_with(['%', '#']) || line.starts_with("```")
}

pub fn is_result(word: &str) -> bool {
    ["1-0", "0-1", "1/2-1/2", "½-½", "*"].contains(&word)
}

/// Whether a character starts a comment, a tag, a glyph or a side line.
pub fn ends_word(letter: char) -> bool {
    matches!(letter, '{' | ';' | '[' | '$') || SIDE_LINE_STARTS.contains(&letter)
}

/// Splits `text` before its first space or delimiter.
pub fn split_word(text: &str, is_delimiter: impl Fn(char) -> bool) -> (&str, &str) {
    let end = text.find(|letter: char| letter.is_whitespace() || is_delimiter(letter));
    text.split_at(end.unwrap_or(text.len()))
}

/// Whether the next character may be a trail byte. The byte before one is not always U+FFFD: it
/// can form valid UTF-8 with the previous character's.
pub fn ends_in_non_ascii(text: &str) -> bool {
    text.ends_with(|letter: char| !letter.is_ascii())
}

/// Text between records that does not begin with steps, such as "Club night, round 2".
pub fn is_title(mut text: &str) -> bool {
    let words = std::iter::from_fn(|| {
        let (word, rest) = split_word(text.trim_start(), ends_word);
        text = rest;
        (!word.is_empty()).then_some(word)
    });
    let mut words = words.map(bare_step).filter(|word| !word.is_empty());
    let is_step = |word: &str| word.parse::<Played>().is_ok();
    !(words.next().is_some_and(is_step) && words.next().is_none_or(is_step))
}

/// Whether a title, with the `rest` of its line from the first `[`, is really a tag: in UTF-16 with
/// no mark, behind stray bytes, or in UTF-8 that was appended to UTF-16.
pub fn is_garbled_tag(title: &str, rest: &str) -> bool {
    if rest.starts_with("[\0") || (title.contains('\0') && !rest.is_empty()) {
        return true;
    }
    // Curly quotes are stray bytes too.
    let is_tag =
        || split_tag(rest).is_some() || split_tag(&rest.replace('\u{fffd}', "\"")).is_some();
    let hides_tag = |to_bytes: fn(u16) -> [u8; 2]| {
        let bytes: Vec<u8> = title.encode_utf16().flat_map(to_bytes).collect();
        bytes.windows(5).any(|start| start.eq_ignore_ascii_case(b"[Game"))
    };
    !title.is_ascii()
        && ((has_stray_bytes(title) && is_tag())
            || hides_tag(u16::to_le_bytes)
            || hides_tag(u16::to_be_bytes))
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
    let (mut letters, mut value, mut brackets) = (text.chars(), String::new(), 0);
    loop {
        match letters.next()? {
            ']' if brackets == MAX_BRACKETS_IN_TAG => return None,
            '\\' if letters.as_str().starts_with(['"', '\\']) => value.push(letters.next()?),
            letter if closers.contains(&letter) => {
                return Some((value, strip_tag_end(letters.as_str())?));
            }
            letter => {
                brackets += usize::from(letter == ']');
                value.push(letter);
            }
        }
    }
}

/// Where a backslash may be a trail byte, escapes cannot be trusted, so the value runs to the
/// first `"]`.
fn split_value_with_trail_bytes(text: &str) -> Option<(String, &str)> {
    let (value, rest) = text
        .match_indices(']')
        .take(MAX_BRACKETS_IN_TAG)
        .find_map(|(at, _)| Some((text[..at].trim_end().strip_suffix('"')?, &text[at + 1..])))?;
    let may_have_trail_byte =
        value.match_indices('\\').any(|(at, _)| ends_in_non_ascii(&value[..at]));
    may_have_trail_byte.then(|| (value.to_owned(), rest))
}

fn strip_tag_end(text: &str) -> Option<&str> {
    text.trim_start().strip_prefix(']')
}
