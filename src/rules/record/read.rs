//! Splits a file into records, as leniently as it can without guessing.
//!
//! A file in another encoding than UTF-8 is read too, as long as its stray bytes lie in names and
//! comments. In Big5, Shift-JIS and GBK, a character's second byte (its trail byte) may look like
//! `\`, `]`, `{` or `}`. Such a byte always follows a non-ASCII character.

use std::collections::VecDeque;
use std::convert::Infallible;

use super::annotations::{bare_step, skip_glyph};
use super::braces::{self, Brace};
use super::tokens::{
    SIDE_LINE_ENDS, SIDE_LINE_STARTS, ends_word, is_garbled_tag, is_ignored, is_result, is_title,
    split_tag, split_word,
};
use super::window::{self, View, Window};
use super::{Fault, MAX_STEPS, MAX_TAGS, Record};
use crate::textfile::{has_stray_bytes, unify_line_ends};
use crate::words::{Phrase, phrase, quoted, typing};

/// The records of a text, one at a time. A malformed one is returned too, and fails when replayed.
pub fn records(text: &str) -> impl Iterator<Item = Record> {
    stream([Ok::<_, Infallible>(unify_line_ends(text))].into_iter()).map(|Ok(record)| record)
}

/// The same for a text that comes in pieces, cut anywhere, whose lines end in `\n`.
pub fn stream<E>(
    pieces: impl Iterator<Item = Result<String, E>>,
) -> impl Iterator<Item = Result<Record, E>> {
    let (mut window, mut reader) = (Window::new(pieces), Reader { line: 1, ..Reader::default() });
    std::iter::from_fn(move || {
        while reader.finished.is_empty() {
            match window.view() {
                Ok(Some(view)) => {
                    let bytes = reader.read(view);
                    window.advance(bytes);
                }
                Ok(None) => {
                    reader.finish();
                    break;
                }
                Err(error) => return Some(Err(error)),
            }
        }
        reader.finished.pop_front().map(Ok)
    })
}

/// How far the reader is with its line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Progress {
    #[default]
    Blank,
    Reading,
    Skipping,
}

#[derive(Default)]
struct Reader {
    finished: VecDeque<Record>,
    current: Option<Record>,
    line: usize,
    progress: Progress,
    /// The line on which the comment that we are inside began.
    comment_since: Option<usize>,
    /// How many side lines we are inside, and the line on which the outermost began.
    side_lines: usize,
    side_line_since: usize,
    /// How many tags the current record had at its latest blank line.
    tags_before_gap: usize,
}

impl Reader {
    /// Reads the one thing that comes next, and returns its length, which is never zero.
    fn read(&mut self, view: View) -> usize {
        if view.line.is_empty() {
            self.end_line();
            return 1;
        }
        let text = view.line.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        if text.len() < view.line.len() {
            return view.line.len() - text.len();
        }
        if self.progress == Progress::Blank {
            self.begin_line(text);
        }
        let rest = if self.progress == Progress::Skipping {
            ""
        } else if self.comment_since.is_some() {
            self.read_comment(view)
        } else {
            self.read_item(view)
        };
        text.len() - rest.len()
    }

    fn begin_line(&mut self, text: &str) {
        if self.comment_since.is_some() && split_tag(text).is_some() {
            self.finish();
        }
        let is_skipped = self.comment_since.is_none() && is_ignored(text);
        self.progress = if is_skipped { Progress::Skipping } else { Progress::Reading };
    }

    fn end_line(&mut self) {
        if std::mem::take(&mut self.progress) == Progress::Blank {
            self.tags_before_gap = self.current.as_ref().map_or(0, |record| record.tags.len());
        }
        self.line += 1;
    }

    const fn skip_line(&mut self) -> &'static str {
        self.progress = Progress::Skipping;
        ""
    }

    /// Reads a `}` or all up to one, and returns the rest of the line.
    fn read_comment<'a>(&mut self, view: View<'a>) -> &'a str {
        let Some(rest) = view.line.strip_prefix('}') else {
            return view.line.find('}').map_or("", |at| &view.line[at..]);
        };
        if view.may_have_trail_bytes && view.follows_non_ascii {
            match braces::judge(rest, view.later.lines()) {
                Brace::TrailByte => return rest,
                Brace::Ambiguous => self.fail(self.line, phrase!("record-not-utf8")),
                Brace::Closing => {}
            }
        }
        self.comment_since = None;
        rest
    }

    /// Reads what comes next outside a comment, and returns the rest of the line.
    fn read_item<'a>(&mut self, view: View<'a>) -> &'a str {
        let text = view.line;
        if text.starts_with(';') {
            self.skip_line()
        } else if let Some(rest) = text.strip_prefix('{') {
            self.comment_since = Some(self.line);
            rest
        } else if let Some((name, value, rest)) = split_tag(text) {
            self.add_tag(name, value);
            rest
        } else if let Some(rest) = skip_glyph(text) {
            rest
        } else if text.starts_with('[') {
            self.read_bad_tag(view)
        } else if self.current.is_none() && is_title(text) {
            self.read_title(view)
        } else {
            self.read_movetext(view)
        }
    }

    fn read_bad_tag<'a>(&mut self, view: View<'a>) -> &'a str {
        let end = view.line.find(']');
        let (tag, rest) = view.line.split_at(end.map_or(view.line.len(), |at| at + 1));
        let reason = if is_garbled(tag, view) {
            phrase!("record-not-utf8")
        } else if end.is_none() && view.is_cut() {
            phrase!("record-too-long", limit = window::WIDTH >> 10)
        } else {
            phrase!("record-bad-tag", typed = quoted(tag))
        };
        self.end_record_with_steps();
        self.fail(self.line, reason);
        if end.is_some() { rest } else { self.skip_line() }
    }

    /// A title runs to the end of its line, or to a tag.
    fn read_title<'a>(&mut self, view: View<'a>) -> &'a str {
        let (title, rest) = view.line.split_at(view.line.find('[').unwrap_or(view.line.len()));
        if is_garbled_tag(title, rest) {
            self.fail(self.line, phrase!("record-not-utf8"));
        }
        let next = |text: &&'a str| {
            let (_, later) = text.split_once(']')?;
            Some(&later[later.find('[')?..])
        };
        let mut brackets = std::iter::successors(Some(rest), next);
        brackets.find(|text| split_tag(text).is_some()).unwrap_or_else(|| self.skip_line())
    }

    /// Reads a word, or the bracket of a side line.
    fn read_movetext<'a>(&mut self, view: View<'a>) -> &'a str {
        let (text, is_aside) = (view.line, self.side_lines > 0);
        self.record();
        if let Some(rest) = text.strip_prefix(SIDE_LINE_STARTS) {
            if !is_aside {
                self.side_line_since = self.line;
            }
            self.side_lines += 1;
            return rest;
        }
        if is_aside && let Some(rest) = text.strip_prefix(SIDE_LINE_ENDS) {
            self.side_lines -= 1;
            return rest;
        }
        // On the main line a `)` may end a move number. A `$` that starts no glyph is in the word.
        let is_end = |letter| ends_word(letter) || (is_aside && SIDE_LINE_ENDS.contains(&letter));
        let (_, rest) = split_word(text.strip_prefix('$').unwrap_or(text), is_end);
        let word = &text[..text.len() - rest.len()];
        if is_garbled(word, view) {
            self.fail(self.line, phrase!("record-not-utf8"));
        } else if rest.is_empty() && view.is_cut() {
            self.fail(self.line, phrase!("record-too-long", limit = window::WIDTH >> 10));
        }
        if !is_aside {
            self.add_word(&typing::plain(word));
        }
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
        if self.record().tags.len() == MAX_TAGS {
            return self.fail(self.line, phrase!("record-too-many-tags", limit = MAX_TAGS));
        }
        self.record().tags.push((name.to_owned(), value));
    }

    fn add_word(&mut self, word: &str) {
        // A `*` needs no space before it.
        let (word, is_last) = word.strip_suffix('*').map_or((word, false), |word| (word, true));
        if is_result(word) {
            // It stands for the tag, where that is left out.
            if let Some(record) = self.current.as_mut().filter(|it| it.tag("Result").is_none()) {
                record.set_tag("Result", word);
            }
            return self.finish();
        }
        match bare_step(word) {
            "" => {}
            step if step.contains(')') => self.fail(self.line, phrase!("record-stray-bracket")),
            step => self.add_step(step),
        }
        if is_last {
            self.finish();
        }
    }

    fn add_step(&mut self, text: &str) {
        let (line, record) = (self.line, self.record());
        if record.unreadable_step.is_some() {
            return;
        }
        if record.steps.len() == MAX_STEPS {
            return self.fail(line, phrase!("record-too-many-steps", limit = MAX_STEPS));
        }
        match text.parse() {
            Ok(played) => record.steps.push((line, played)),
            Err(reason) => {
                let step = Some(record.steps.len() + 1);
                record.unreadable_step = Some(Fault { line, step, reason });
            }
        }
    }

    fn record(&mut self) -> &mut Record {
        self.current.get_or_insert_with(|| Record { line: self.line, ..Record::default() })
    }

    fn fail(&mut self, line: usize, reason: Phrase) {
        self.record().read_error.get_or_insert(Fault { line, step: None, reason });
    }

    fn end_record_with_steps(&mut self) {
        let has_steps = |it: &Record| !it.steps.is_empty() || it.unreadable_step.is_some();
        if self.side_lines > 0 || self.current.as_ref().is_some_and(has_steps) {
            self.finish();
        }
    }

    fn finish(&mut self) {
        if let Some(line) = self.comment_since.take() {
            self.fail(line, phrase!("record-open-comment"));
        }
        if std::mem::take(&mut self.side_lines) > 0 {
            self.fail(self.side_line_since, phrase!("record-open-side-line"));
        }
        self.tags_before_gap = 0;
        self.finished.extend(self.current.take());
    }
}

/// Whether the encoding is why `text` cannot be read. A `}` is left over when a trail byte was
/// taken for the end of its comment.
fn is_garbled(text: &str, view: View) -> bool {
    has_stray_bytes(text) || (view.may_have_trail_bytes && text.contains('}'))
}
