//! Reads `.env`. No error quotes a line, since any line may hold the token.

use std::collections::HashMap;

use anyhow::{anyhow, bail};
use strum::IntoEnumIterator;

use super::{NOT_UTF8, Setting};
use crate::textfile::has_stray_bytes;

pub struct Entry {
    pub line: usize,
    pub value: String,
    pub is_quoted: bool,
    /// A `${NAME}` in it stood for nothing, because that variable is not set.
    pub has_gap: bool,
}

/// Our settings that have a value, or were meant to have one.
pub fn parse(text: &str) -> anyhow::Result<HashMap<Setting, Entry>> {
    let mut found: HashMap<_, Entry> = HashMap::new();
    for (line, number) in text.lines().zip(1..) {
        let entry =
            parse_line(line, number).map_err(|why| anyhow!(".env, line {number}: {why}"))?;
        let Some((setting, entry)) = entry else { continue };
        match found.get(&setting).filter(|first| !first.value.is_empty()) {
            None if entry.has_gap || !entry.value.is_empty() => drop(found.insert(setting, entry)),
            Some(first) if !entry.value.is_empty() && first.value != entry.value => bail!(
                ".env, line {number}: {setting} was already set on line {}. Keep one of them",
                first.line
            ),
            _ => {}
        }
    }
    Ok(found)
}

/// `None` for a blank line, a comment or another program's setting.
fn parse_line(line: &str, number: usize) -> anyhow::Result<Option<(Setting, Entry)>> {
    let line = line.trim_matches(|letter: char| letter.is_whitespace() || is_invisible(letter));
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    }
    let (name, written) = match line.split_once('=') {
        Some(parts) => parts,
        None if has_stray_bytes(line) => bail!(NOT_UTF8),
        None => bail!("expected NAME=value, or a comment that starts with #"),
    };
    let Some(setting) = parse_name(name)? else { return Ok(None) };
    match parse_value(written, number) {
        Some(entry) => Ok(Some((setting, entry))),
        None if has_stray_bytes(written) => bail!("{setting} is not valid: {NOT_UTF8}"),
        None => bail!("the value of {setting} has an unclosed quote"),
    }
}

fn parse_name(written: &str) -> anyhow::Result<Option<Setting>> {
    // Lines copied from a shell script start with `export` or `set`.
    let name = written.split_whitespace().last().unwrap_or_default().to_uppercase();
    if let Ok(setting) = name.parse() {
        return Ok(Some(setting));
    }
    let similar =
        Setting::iter().find(|known| strsim::damerau_levenshtein(known.name(), &name) <= 2);
    let may_be_ours = similar.is_some() || Setting::iter().any(|known| name.contains(known.name()));
    // In UTF-16 with no mark, every name is full of zeros and none can be recognised.
    if written.contains('\0') || (may_be_ours && has_stray_bytes(&name)) {
        bail!(NOT_UTF8);
    }
    match similar {
        Some(meant) => bail!("there is no such setting. Did you mean {meant}?"),
        None => Ok(None),
    }
}

/// `None` if a quote is open.
fn parse_value(written: &str, line: usize) -> Option<Entry> {
    let written =
        written.replace(is_invisible, "").replace(['“', '”'], "\"").replace(['‘', '’'], "'");
    let written = written.trim();
    let value = expand(written)?;
    // The same text with its references left in, but not its comment.
    let unexpanded = expand(&written.replace("${", "\0"))?;
    let mut names = unexpanded.split('\0').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let has_gap = !written.starts_with('\'') && names.any(|name| std::env::var_os(name).is_none());
    Some(Entry { line, value, is_quoted: written.starts_with(['"', '\'']), has_gap })
}

/// dotenvy removes the quotes and the comment, and expands `${NAME}`.
fn expand(written: &str) -> Option<String> {
    let line = format!("VALUE={}", escape(written));
    let (_, value) = dotenvy::from_read_iter(line.as_bytes()).next()?.ok()?;
    Some(value.trim().to_owned())
}

/// dotenvy follows the shell, which would misread the backslashes and spaces of a Windows path and
/// the dollars and quotes of a password. This makes them literal.
fn escape(written: &str) -> String {
    let quote = written.chars().next().filter(|first| matches!(first, '"' | '\''));
    let mut escaped = String::new();
    for (at, letter) in written.char_indices() {
        let next = written[at + letter.len_utf8()..].chars().next();
        match (quote, letter) {
            (Some('\''), '\\') => escaped.push_str(r"'\\'"),
            (Some('\''), _) => escaped.push(letter),
            (_, '\\') | (None, '"' | '\'') => escaped.extend(['\\', letter]),
            (_, '$') if next != Some('{') => escaped.push_str(r"\$"),
            (None, ' ' | '\t') if next == Some('#') => escaped.push(letter),
            (None, _) if letter.is_whitespace() => escaped.extend(['\'', letter, '\'']),
            _ => escaped.push(letter),
        }
        // The shell would join any text after the closing quote to the value.
        if at > 0 && quote == Some(letter) {
            break;
        }
    }
    escaped
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200b}'..='\u{200f}' | '\u{feff}')
}
