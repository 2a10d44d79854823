//! Splits a file into records, as leniently as it can without guessing.
//!
//! A file in another encoding than UTF-8 is read too, as long as its stray bytes lie in names and
//! comments. In Big5, Shift-JIS and GBK, a character's second byte (its trail byte) may look like
//! `\`, `]`, `{` or `}`. Such a byte always follows a non-ASCII character.

use std::collections::VecDeque;

use super::braces::{self, Brace};
use super::tokens::{
    bare_step, ends_in_non_ascii, is_garbled_tag, is_ignored, is_result, is_title, split_tag,
    split_word,
};
use super::{Fault, MAX_STEPS, MAX_TAGS, Record};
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
            if self.may_have_trail_bytes && ends_in_non_ascii(&text[..at]) {
                match braces::judge(rest, later.clone()) {
                    Brace::TrailByte => continue,
                    Brace::Ambiguous => self.fail(self.line, phrase!("record-not-utf8")),
                    Brace::Closing => {}
                }
            }
            self.comment_since = None;
            return rest;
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
