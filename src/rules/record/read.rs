//! Splits a file into records, as leniently as it can without guessing.
//!
//! A file in another encoding than UTF-8 is read too, as long as its stray bytes lie in names and
//! comments. In Big5, Shift-JIS and GBK, a character's second byte (its trail byte) may look like
//! `\`, `]`, `{` or `}`. Such a byte always follows a non-ASCII character.

use std::collections::VecDeque;

use super::{Fault, MAX_STEPS, MAX_TAGS, Record};
use crate::rules::Played;
use crate::textfile::has_stray_bytes;
use crate::words::{Phrase, phrase, quoted, typing};

/// The records of a file, one at a time. A malformed one is returned too, and fails when replayed.
pub fn records(text: &str) -> impl Iterator<Item = Record> {
    let mut lines = text.lines().flat_map(|line| line.split('\r'));
    let mut reader = Reader { may_have_trail_bytes: has_stray_bytes(text), ..Reader::default() };
    std::iter::from_fn(move || {
        while reader.finished.is_empty() {
            let Some(line) = lines.next() else {
                reader.finish();
                break;
            };
            reader.line += 1;
            reader.read_line(line, &lines);
        }
        reader.finished.pop_front()
    })
}

#[derive(Default)]
struct Reader {
    finished: VecDeque<Record>,
    current: Option<Record>,
    line: usize,
    /// The line on which the comment that we are inside began.
    comment_since: Option<usize>,
    /// How many tags the current record had at its latest blank line.
    tags_before_gap: usize,
    may_have_trail_bytes: bool,
}

impl Reader {
    fn read_line<'a>(&mut self, line: &'a str, later: &(impl Iterator<Item = &'a str> + Clone)) {
        let mut rest = line.trim_start_matches('\u{feff}').trim();
        if rest.is_empty() {
            self.tags_before_gap = self.current.as_ref().map_or(0, |record| record.tags.len());
        }
        if self.comment_since.is_some() && split_tag(rest).is_some() {
            self.finish();
        }
        if self.comment_since.is_none() && is_ignored(rest) {
            return;
        }
        while !rest.is_empty() {
            rest = if self.comment_since.is_some() || rest.starts_with('{') {
                self.read_comment(rest, later)
            } else {
                self.read_item(rest)
            };
            rest = rest.trim_start();
        }
    }

    /// Skips to the end of a comment, and returns the rest of the line.
    fn read_comment<'a>(
        &mut self,
        text: &'a str,
        later: &(impl Iterator<Item = &'a str> + Clone),
    ) -> &'a str {
        for (at, _) in text.match_indices('}') {
            let rest = &text[at + 1..];
            let is_trail_byte = self.may_have_trail_bytes
                && ends_in_non_ascii(&text[..at])
                && comment_continues(rest, later.clone());
            if !is_trail_byte {
                self.comment_since = None;
                return rest;
            }
        }
        self.comment_since.get_or_insert(self.line);
        ""
    }

    /// Reads the tag or word that `text` starts with, and returns the rest of the line.
    fn read_item<'a>(&mut self, text: &'a str) -> &'a str {
        if text.starts_with(';') {
            return "";
        }
        if let Some((name, value, rest)) = split_tag(text) {
            self.add_tag(name, value);
            return rest;
        }
        if text.starts_with('[') || (self.current.is_none() && is_garbled_tag(text)) {
            self.end_record_with_steps();
            let reason = if self.is_garbled(text) {
                phrase!("record-not-utf8")
            } else {
                phrase!("record-bad-tag", typed = quoted(text))
            };
            self.fail(self.line, reason);
            return "";
        }
        if self.current.is_none() && is_title(text) {
            return "";
        }
        let (word, rest) = split_word(text, "{[;");
        if self.is_garbled(word) {
            self.fail(self.line, phrase!("record-not-utf8"));
        }
        self.add_word(&typing::plain(word));
        rest
    }

    /// Whether the encoding is why `text` cannot be read. A `}` is left over when a trail byte was
    /// taken for the end of its comment.
    fn is_garbled(&self, text: &str) -> bool {
        has_stray_bytes(text) || (self.may_have_trail_bytes && text.contains('}'))
    }

    fn add_tag(&mut self, name: &str, value: String) {
        self.end_record_with_steps();
        // A record with no steps and no result ends where one of its tags comes again.
        let gap = self.tags_before_gap;
        let tags = &mut self.record().tags;
        if let Some(first) = tags.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)) {
            let carried = if gap > first { tags.split_off(gap) } else { Vec::new() };
            self.finish();
            self.record().tags = carried;
        }
        if self.record().tags.len() == MAX_TAGS {
            return self.fail(self.line, phrase!("record-too-many-tags", limit = MAX_TAGS));
        }
        self.record().tags.push((name.to_owned(), value));
    }

    fn add_word(&mut self, word: &str) {
        if is_result(word) {
            return self.finish();
        }
        let (line, step) = (self.line, bare_step(word));
        if self.record().steps.len() == MAX_STEPS {
            self.fail(line, phrase!("record-too-many-steps", limit = MAX_STEPS));
        } else if !step.is_empty() {
            self.record().steps.push((line, step.to_owned()));
        }
    }

    fn record(&mut self) -> &mut Record {
        self.current.get_or_insert_with(|| Record { line: self.line, ..Record::default() })
    }

    fn fail(&mut self, line: usize, reason: Phrase) {
        self.record().read_error.get_or_insert(Fault { line, step: None, reason });
    }

    fn end_record_with_steps(&mut self) {
        if self.current.as_ref().is_some_and(|record| !record.steps.is_empty()) {
            self.finish();
        }
    }

    fn finish(&mut self) {
        if let Some(line) = self.comment_since.take() {
            self.fail(line, phrase!("record-open-comment"));
        }
        self.tags_before_gap = 0;
        self.finished.extend(self.current.take());
    }
}

/// A line of remarks, or the code fence around a record that was copied from a chat.
fn is_ignored(line: &str) -> bool {
    line.starts_with(['%', '#']) || line.starts_with("```")
}

fn is_result(word: &str) -> bool {
    ["1-0", "0-1", "1/2-1/2", "½-½", "*"].contains(&word)
}

/// Splits `text` before its first space or delimiter.
fn split_word<'a>(text: &'a str, delimiters: &str) -> (&'a str, &'a str) {
    let end = text.find(|letter: char| letter.is_whitespace() || delimiters.contains(letter));
    text.split_at(end.unwrap_or(text.len()))
}

/// Whether the next character may be a trail byte. The byte before one is not always U+FFFD: it
/// can form valid UTF-8 with the previous character's.
fn ends_in_non_ascii(text: &str) -> bool {
    text.ends_with(|letter: char| !letter.is_ascii())
}

/// Whether a `}` that may be a trail byte is one, given the `rest` of its line and the `later`
/// lines. It is if what follows does not read as steps, and a second `}` closes the comment.
fn comment_continues<'a>(rest: &'a str, later: impl Iterator<Item = &'a str>) -> bool {
    let later = later.map(str::trim).take_while(|line| split_tag(line).is_none());
    // Directly after the brace, a semicolon is more likely the comment's own punctuation.
    let mut only_steps = !rest.starts_with(';');
    for (index, mut text) in std::iter::once(rest).chain(later).enumerate() {
        if only_steps && index > 0 && is_ignored(text) {
            return false;
        }
        while only_steps && !text.trim_start().is_empty() {
            let (word, after) = split_word(text.trim_start(), "{[;}");
            let word = typing::plain(word);
            // A line comment, unless the line has a `}` that cannot be a trail byte.
            if word.is_empty() && after.starts_with(';') {
                let mut braces = after.match_indices(['{', '}']);
                let certain = braces.find(|&(at, _)| !ends_in_non_ascii(&after[..at]));
                return certain.is_some_and(|(_, brace)| brace == "}");
            }
            if is_result(&word) || (word.is_empty() && !after.starts_with('}')) {
                return false;
            }
            let step = bare_step(&word);
            only_steps = !word.is_empty() && (step.is_empty() || step.parse::<Played>().is_ok());
            text = if only_steps { after } else { text };
        }
        let mut braces = text.match_indices(['{', '}']);
        let next = braces.find(|&(at, brace)| brace == "}" || !ends_in_non_ascii(&text[..at]));
        if let Some((_, brace)) = next {
            return brace == "}";
        }
    }
    false
}

/// A word without its move number, or marks such as `?!`.
fn bare_step(word: &str) -> &str {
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
fn is_title(line: &str) -> bool {
    let mut words = line.split_whitespace().map(bare_step).filter(|word| !word.is_empty());
    !words.by_ref().take(2).all(|word| word.parse::<Played>().is_ok())
}

/// A tag in UTF-16 with no mark, or behind stray bytes. It must not be skipped as a title.
fn is_garbled_tag(line: &str) -> bool {
    line.find('[').is_some_and(|at| {
        line.contains('\0') || (has_stray_bytes(&line[..at]) && split_tag(&line[at..]).is_some())
    })
}

/// `[Name "value"]` at the start of `text`: the name, the value and what follows.
fn split_tag(text: &str) -> Option<(&str, String, &str)> {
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
