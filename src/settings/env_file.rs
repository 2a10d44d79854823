//! Reads `.env`. No error quotes a line, since any line may hold the token.

use std::collections::HashMap;

use anyhow::{anyhow, bail};

use super::NAMES;

/// Our settings that have a value, each with the number of its line.
pub fn parse(text: &str) -> anyhow::Result<HashMap<&'static str, (usize, String)>> {
    let mut found: HashMap<_, (usize, String)> = HashMap::new();
    for (line, number) in text.lines().zip(1..) {
        let line = line.trim_matches(|letter: char| letter.is_whitespace() || is_invisible(letter));
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let Some((name, value)) = line.split_once('=') else {
            bail!(".env, line {number}: expected NAME=value, or a comment that starts with #");
        };
        // `export` and `set` come along from shell scripts.
        let name = name.split_whitespace().last().unwrap_or_default().to_uppercase();
        let Some(name) = NAMES.into_iter().find(|known| *known == name) else {
            if let Some(meant) =
                NAMES.into_iter().find(|known| strsim::damerau_levenshtein(known, &name) <= 2)
            {
                bail!(".env, line {number}: there is no such setting. Did you mean {meant}?");
            }
            continue;
        };
        let value = unquote(value).ok_or_else(|| {
            anyhow!(".env, line {number}: the value of {name} has an unclosed quote")
        })?;
        match found.get(name) {
            _ if value.is_empty() => {}
            Some((first, earlier)) if *earlier != value => {
                bail!(
                    ".env, line {number}: {name} was already set on line {first}. Keep one of them"
                );
            }
            _ => drop(found.insert(name, (number, value))),
        }
    }
    Ok(found)
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200b}'..='\u{200f}' | '\u{feff}')
}

/// dotenvy knows quotes, comments and `${NAME}`. It would refuse spaces, and take a Windows
/// path's backslashes and a password's dollars for its own, so those are quoted for it first.
fn unquote(written: &str) -> Option<String> {
    let written =
        written.replace(is_invisible, "").replace(['“', '”'], "\"").replace(['‘', '’'], "'");
    let written = written.trim();
    let inner = match written.chars().next() {
        Some(quote @ ('"' | '\'')) => written[1..].split_once(quote)?.0,
        Some('#') => "",
        _ => written.split(" #").next()?.split("\t#").next()?,
    };
    let mut escaped = inner.replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\$");
    if !written.starts_with('\'') {
        escaped = escaped.replace("\\${", "${");
    }
    let line = format!("VALUE=\"{escaped}\"");
    let (_, value) = dotenvy::from_read_iter(line.as_bytes()).next()?.ok()?;
    Some(value.trim().to_owned())
}
