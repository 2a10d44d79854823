//! The part of a text that the reader can see, so that a text of any size takes the same memory.

use crate::textfile::has_stray_bytes;

/// How many bytes the reader sees at once. No tag or word can be longer; a line or a comment can.
pub const WIDTH: usize = 64 << 10;

pub struct Window<Pieces> {
    /// None once they have ended.
    pieces: Option<Pieces>,
    text: String,
    /// What lies before this has been read.
    at: usize,
    /// The next line break, or the end of `text`. Kept so that a long line is searched only once.
    line_end: usize,
    follows_non_ascii: bool,
    has_stray_bytes: bool,
}

/// What comes next in the text.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The rest of the line, as far as it is in sight. It is empty only at a line break.
    pub line: &'a str,
    /// What is in sight after that, from the line break on.
    pub later: &'a str,
    pub follows_non_ascii: bool,
    /// Some of the text up to here, or just ahead, is not UTF-8.
    pub may_have_trail_bytes: bool,
}

impl View<'_> {
    /// Whether the line goes on out of sight.
    pub fn is_cut(&self) -> bool {
        self.line.len() + char::MAX.len_utf8() > WIDTH
    }
}

impl<E, Pieces: Iterator<Item = Result<String, E>>> Window<Pieces> {
    pub const fn new(pieces: Pieces) -> Self {
        Self {
            pieces: Some(pieces),
            text: String::new(),
            at: 0,
            line_end: 0,
            follows_non_ascii: false,
            has_stray_bytes: false,
        }
    }

    /// None at the end of the text.
    pub fn view(&mut self) -> Result<Option<View<'_>>, E> {
        while self.text.len() - self.at < WIDTH
            && let Some(pieces) = &mut self.pieces
        {
            match pieces.next().transpose()? {
                Some(piece) => self.append(&piece),
                None => self.pieces = None,
            }
        }
        let end = self.text.floor_char_boundary(self.at + WIDTH);
        let (line, later) = self.text[self.at..end].split_at(self.line_end.min(end) - self.at);
        Ok((self.at < end).then_some(View {
            line,
            later,
            follows_non_ascii: self.follows_non_ascii,
            may_have_trail_bytes: self.has_stray_bytes,
        }))
    }

    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
        self.follows_non_ascii = !self.text.as_bytes()[self.at - 1].is_ascii();
        if self.at > self.line_end {
            self.find_line_end();
        }
    }

    fn append(&mut self, piece: &str) {
        self.has_stray_bytes = self.has_stray_bytes || has_stray_bytes(piece);
        self.text.drain(..self.at);
        self.text.push_str(piece);
        self.at = 0;
        self.find_line_end();
    }

    fn find_line_end(&mut self) {
        self.line_end = self.text[self.at..].find('\n').map_or(self.text.len(), |at| self.at + at);
    }
}
