//! A sentence as data, put into a language only when it is shown.

use std::fmt;

use super::Language;

/// Builds a [`Phrase`] from its key in `assets/locales` and its arguments.
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Phrase {
            key: $key,
            args: vec![$((stringify!($name), $crate::words::Arg::from($value))),*],
        }
    };
}
pub(crate) use phrase;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    pub key: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Arg {
    Text(String),
    Number(i64),
    Phrase(Phrase),
    List(Vec<Phrase>),
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.say(self))
    }
}

impl std::error::Error for Phrase {}

/// Quotes what somebody typed so that it stays short, inert text on one line: a code span
/// shows no markdown, link or mention.
pub fn quoted(typed: &str) -> String {
    const LONGEST: usize = 40;
    let mut letters = typed.trim().chars().map(|letter| match letter {
        '`' | '\\' => '\'',
        '@' => '＠',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => ' ',
        _ if letter.is_control() => ' ',
        _ => letter,
    });
    let shown: String = letters.by_ref().take(LONGEST).collect();
    let tail = match letters.next() {
        Some(_) => "…",
        None if shown.is_empty() => " ",
        None => "",
    };
    format!("`{shown}{tail}`")
}

macro_rules! arg_from {
    ($($source:ty),+ => |$value:ident| $arg:expr) => {$(
        impl From<$source> for Arg {
            fn from($value: $source) -> Self {
                $arg
            }
        }
    )+};
}
arg_from!(String => |text| Self::Text(text));
arg_from!(&str, char => |text| Self::Text(text.to_string()));
arg_from!(i64 => |number| Self::Number(number));
arg_from!(u8, u16, u32 => |number| Self::Number(number.into()));
arg_from!(usize => |number| Self::Number(number as i64));
arg_from!(bool => |yes| Self::Text(if yes { "yes" } else { "no" }.to_owned()));
arg_from!(Phrase => |phrase| Self::Phrase(phrase));
arg_from!(Vec<Phrase> => |phrases| Self::List(phrases));

#[cfg(test)]
mod tests {
    use super::quoted;

    #[test]
    fn typed_text_cannot_leave_its_code_span() {
        assert_eq!(quoted("`**x**`\n@everyone\\"), "`'**x**' ＠everyone'`");
        assert_eq!(quoted(""), "` `");
        assert_eq!(quoted(&"é".repeat(99)), format!("`{}…`", "é".repeat(40)));
    }
}
