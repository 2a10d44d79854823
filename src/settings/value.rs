//! Finds the intended value in what a host passes on. Docker's `--env-file` keeps quotes and
//! comments, systemd keeps comments, and a panel keeps whatever was pasted into it.

use std::path::Path;

use strum::IntoEnumIterator;

use super::{NOT_UTF8, Setting};
use crate::textfile::has_stray_bytes;

const QUOTES: [(&str, &str); 6] =
    [("\"", "\""), ("'", "'"), ("`", "`"), ("“", "”"), ("‘", "’"), ("\\\"", "\\\"")];

/// The value without what surrounds it, which may leave nothing. If quotes were already taken off
/// it, a `#` in it starts no comment.
pub fn intended(setting: Setting, passed: &str, was_quoted: bool) -> Result<String, &'static str> {
    let visible = passed.replace(is_invisible, "");
    let (mut text, mut is_quoted) = (visible.trim(), was_quoted);
    loop {
        if let Some(rest) = after_name(setting, text) {
            text = rest;
        } else if let Some(inside) = inside_quotes(text) {
            (text, is_quoted) = (inside.trim(), true);
        } else {
            break;
        }
    }
    let kept = if is_quoted { text } else { before_comment(text) };
    if cuts_password(kept, &text[kept.len()..]) {
        return Err("a # in its password reads as the start of a comment. Write that # as %23");
    }
    let text = without_stray_quotes(kept);
    if has_stray_bytes(text) {
        return Err(NOT_UTF8);
    }
    if text.contains(['\n', '\r']) {
        return Err("it has a line break in it. Write each setting on one line");
    }
    let holds_setting = |other: Setting| {
        let mut words = text.split_whitespace();
        words.any(|word| word.split_once('=').is_some_and(|(name, _)| name == other.name()))
    };
    if Setting::iter().any(holds_setting) {
        return Err("it holds another NAME=value. Write each setting on a line of its own");
    }
    Ok(text.to_owned())
}

/// Zero-width characters, soft hyphens and marks of direction, which come with copied text.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

/// What follows a pasted `NAME=` or `export NAME=`, or a doubled `=`.
fn after_name(setting: Setting, text: &str) -> Option<&str> {
    let (name, rest) = text.split_once('=')?;
    let is_own = match name.split_whitespace().collect::<Vec<_>>()[..] {
        [] => true,
        [name] | ["export" | "set", name] => name.eq_ignore_ascii_case(setting.name()),
        _ => false,
    };
    is_own.then(|| rest.trim())
}

/// What a pair of quotes holds, if only punctuation and a comment follow them.
fn inside_quotes(text: &str) -> Option<&str> {
    QUOTES.iter().find_map(|(open, close)| {
        let rest = text.strip_prefix(open)?;
        let (end, _) = rest.match_indices(close).find(|(at, _)| {
            let after = rest[at + close.len()..].trim_start_matches([';', ',']).trim_start();
            after.is_empty() || after.starts_with('#')
        })?;
        Some(&rest[..end])
    })
}

fn without_stray_quotes(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || "\"'`“”‘’".contains(letter))
}

fn before_comment(text: &str) -> &str {
    let starts_comment = |at: &usize| {
        let (before, after) = (&text[..*at], &text[at + 1..]);
        // systemd turns `"qipan.db" # mine` into `qipan.db# mine`.
        let is_joined = after.starts_with(char::is_whitespace) && !continues_path(after);
        before.is_empty() || before.ends_with(char::is_whitespace) || is_joined
    };
    text.match_indices('#').map(|(at, _)| at).find(starts_comment).map_or(text, |at| &text[..at])
}

/// As in `postgres://ann:12 #34@host`, whose first half would pass for a host and a port.
fn cuts_password(kept: &str, comment: &str) -> bool {
    let authority = kept.split_once("://").map_or("", |(_, rest)| rest);
    let is_login = authority.contains(':') && !authority.contains(['/', '\\', '@']);
    is_login && comment.contains('@')
}

/// As after the `#` of `C# club/qipan.db` or `C# club.db`.
fn continues_path(text: &str) -> bool {
    let is_extension = |end: &str| !end.is_empty() && end.chars().all(char::is_alphanumeric);
    text.contains(['/', '\\'])
        || Path::new(text).extension().and_then(|end| end.to_str()).is_some_and(is_extension)
}

/// Whether it holds `${NAME}`, `$(command)`, `{{NAME}}`, or a whole part of a path or an address
/// such as `$NAME` or `%NAME%`.
pub fn has_reference(text: &str) -> bool {
    let is_enclosed = |(open, close): (&str, &str)| {
        text.split_once(open).is_some_and(|(_, rest)| rest.contains(close))
    };
    let is_name = |name: &str| {
        let is_allowed = |it: char| it.is_ascii_uppercase() || it.is_ascii_digit() || it == '_';
        // Two letters between percent signs are more likely an encoded byte.
        name.len() > 2 && !name.starts_with(char::is_numeric) && name.chars().all(is_allowed)
    };
    let is_variable = |part: &str| {
        let in_percents = || part.strip_prefix('%')?.strip_suffix('%');
        part.strip_prefix('$').or_else(in_percents).is_some_and(is_name)
    };
    [("${", "}"), ("$(", ")"), ("{{", "}}")].into_iter().any(is_enclosed)
        || text.split(['/', '\\', ':', '@']).any(is_variable)
}
