//! Tells a comment's closing brace from a trail byte that looks like one.
//!
//! Only a `}` after a non-ASCII character, in a file that is not UTF-8, is in doubt. It is judged
//! by reading on as if it closed the comment.

use super::annotations::bare_step;
use super::tokens::{ends_in_non_ascii, is_ignored, is_result, split_tag, split_word};
use crate::rules::Played;
use crate::words::typing;

pub enum Brace {
    Closing,
    TrailByte,
    /// Both readings are well formed, and they give different games.
    Ambiguous,
}

/// Judges a doubtful `}`, given the `rest` of its line and the `later` lines.
pub fn judge<'a>(rest: &'a str, later: impl Iterator<Item = &'a str>) -> Brace {
    let mut later = later.map(str::trim).take_while(|line| split_tag(line).is_none());
    let (mut text, mut has_steps, mut has_result) = (rest, false, false);
    loop {
        text = text.trim_start();
        if has_result || text.is_empty() || text.starts_with(';') {
            loop {
                if let Some(brace) = judge_by_skipped_text(text, has_steps) {
                    return brace;
                }
                let Some(line) = later.next() else { return Brace::Closing };
                text = line;
                if !is_ignored(line) {
                    break;
                }
            }
            continue;
        }
        let Some((word, after)) = split_movetext(text).filter(|(word, _)| !word.is_empty()) else {
            let next = std::iter::once(text).chain(later).find_map(|line| braces(line).next());
            return if matches!(next, Some((_, "}"))) { Brace::TrailByte } else { Brace::Closing };
        };
        has_result = is_result(&word);
        has_steps |= !has_result && steps_in(&word).next().is_some();
        text = after;
    }
}

/// The reader skips `text` if the comment is closed: it is a `;` comment, a remark or a title. A
/// `}` in it may instead be the comment's real end. `None` if it has no brace that decides.
fn judge_by_skipped_text(text: &str, follows_steps: bool) -> Option<Brace> {
    braces(text).find_map(|(at, brace)| {
        let (is_doubtful, after) = (ends_in_non_ascii(&text[..at]), text[at + 1..].trim_start());
        let ends_comment = split_movetext(after).is_some();
        match brace {
            "{" => Some(Brace::Closing),
            _ if is_doubtful && !ends_comment => None,
            _ if follows_steps || !ends_comment => Some(Brace::Ambiguous),
            _ if is_doubtful && !after.is_empty() => Some(Brace::Ambiguous),
            _ => Some(Brace::TrailByte),
        }
    })
}

/// Every `}`, and every `{` that cannot be a trail byte. Comments do not nest, so such a `{` lies
/// outside one.
fn braces(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices(['{', '}'])
        .filter(|&(at, brace)| brace == "}" || !ends_in_non_ascii(&text[..at]))
}

/// The first word of `text` and what follows it, if that word is a step, an annotation, a result
/// or empty. Stopping at the next `}` keeps a line of many braces from taking quadratic time.
fn split_movetext(text: &str) -> Option<(String, &str)> {
    let (word, after) = split_word(text, |letter| "{;}".contains(letter));
    let word = typing::plain(word);
    let is_movetext =
        is_result(&word) || steps_in(&word).all(|step| step.parse::<Played>().is_ok());
    (is_movetext && !after.starts_with('}')).then_some((word, after))
}

/// What a word such as `(1.e2-e4$2)` holds besides annotations.
fn steps_in(word: &str) -> impl Iterator<Item = &str> {
    word.split(['(', ')', '$', '*']).map(bare_step).filter(|step| !step.is_empty())
}
