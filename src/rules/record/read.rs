//! Splits a file into records, as leniently as it can without guessing.

use std::collections::VecDeque;

use super::{Fault, MOST_STEPS, MOST_TAGS, Record};
use crate::rules::Played;
use crate::words::{Phrase, phrase, quoted, typing};

/// The records of a file, one at a time. A flawed one is returned too, and fails when replayed.
pub fn records(text: &str) -> impl Iterator<Item = Record> {
    let mut lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
    let mut reader = Reader::default();
    std::iter::from_fn(move || {
        while reader.finished.is_empty() {
            let Some((line, number)) = lines.next() else {
                reader.finish();
                break;
            };
            reader.line = number;
            reader.read_line(line);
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
}

impl Reader {
    fn read_line(&mut self, line: &str) {
        let mut rest = line.trim_start_matches('\u{feff}').trim();
        if rest.is_empty() {
            self.tags_before_gap = self.current.as_ref().map_or(0, |record| record.tags.len());
        }
        if self.comment_since.is_some() && split_tag(rest).is_some() {
            self.finish();
        }
        // A code fence comes along when a record is copied from a chat.
        if self.comment_since.is_none() && (rest.starts_with(['%', '#']) || rest.starts_with("```"))
        {
            return;
        }
        while !rest.is_empty() {
            rest = self.read_item(rest).trim_start();
        }
    }

    /// Reads what `text` starts with, and returns the rest of the line.
    fn read_item<'a>(&mut self, text: &'a str) -> &'a str {
        if self.comment_since.is_some() || text.starts_with('{') {
            let Some((_, rest)) = text.split_once('}') else {
                self.comment_since.get_or_insert(self.line);
                return "";
            };
            self.comment_since = None;
            return rest;
        }
        if text.starts_with(';') {
            return "";
        }
        if text.starts_with('[') {
            let Some((name, value, rest)) = split_tag(text) else {
                self.end_record_with_steps();
                self.fail(self.line, phrase!("record-bad-tag", typed = quoted(text)));
                return "";
            };
            self.add_tag(name, value);
            return rest;
        }
        if self.current.is_none() && is_title(text) {
            return "";
        }
        let end = text.find(|letter: char| letter.is_whitespace() || "{[;".contains(letter));
        let (word, rest) = text.split_at(end.unwrap_or(text.len()));
        self.add_word(&typing::plain(word));
        rest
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
        if self.record().tags.len() == MOST_TAGS {
            return self.fail(self.line, phrase!("record-too-many-tags", limit = MOST_TAGS));
        }
        self.record().tags.push((name.to_owned(), value));
    }

    fn add_word(&mut self, word: &str) {
        if ["1-0", "0-1", "1/2-1/2", "½-½", "*"].contains(&word) {
            return self.finish();
        }
        let (line, step) = (self.line, bare_step(word));
        if self.record().steps.len() == MOST_STEPS {
            self.fail(line, phrase!("record-too-many-steps", limit = MOST_STEPS));
        } else if !step.is_empty() {
            self.record().steps.push((line, step.to_owned()));
        }
    }

    fn record(&mut self) -> &mut Record {
        self.current.get_or_insert_with(|| Record { line: self.line, ..Record::default() })
    }

    fn fail(&mut self, line: usize, reason: Phrase) {
        self.record().flaw.get_or_insert(Fault { line, step: None, reason });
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
    let mut value = String::new();
    loop {
        match letters.next()? {
            '\\' if letters.as_str().starts_with(['"', '\\']) => value.push(letters.next()?),
            letter if closers.contains(&letter) => {
                return Some((name, value, letters.as_str().trim_start().strip_prefix(']')?));
            }
            letter => value.push(letter),
        }
    }
}
