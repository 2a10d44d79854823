//! The names of the members in one message, as text that can do nothing but be read.

use std::collections::HashMap;

use super::message::clip;
use crate::club::MemberId;
use crate::words::{Language, Phrase, phrase};

/// Discord's own limit.
const LONGEST_NAME: usize = 32;

#[derive(Default)]
pub struct Roster(pub HashMap<MemberId, String>);

impl Roster {
    /// For places where Discord shows no markdown.
    pub fn as_typed(&self, member: MemberId) -> Option<String> {
        self.0.get(&member).cloned()
    }

    /// For a new public message, which cannot carry a mention's name without notifying.
    pub fn spell_out(&self, text: &mut String, members: &[MemberId], language: Language) {
        for &member in members {
            *text = text.replace(&format!("<@{member}>"), &language.say(&self.name(member)));
        }
    }

    /// Without a name, the end of their id still tells members apart.
    pub fn name(&self, member: MemberId) -> Phrase {
        match self.0.get(&member).map(|name| escaped(name, LONGEST_NAME)) {
            _ if member.is_anonymous() => phrase!("member-anonymous"),
            Some(name) if !name.is_empty() => phrase!("plain", text = name),
            _ => phrase!("member-unnamed", digits = format!("{:04}", member.0 % 10_000)),
        }
    }
}

const fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Controls, line breaks, changes of direction, and letters that draw nothing.
const fn is_unprintable(letter: char) -> bool {
    matches!(letter, '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
        | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{2800}' | '\u{3164}' | '\u{feff}')
}

/// For a code block, where a backslash would show.
pub fn in_code(name: &str) -> String {
    name.replace(is_unprintable, "").trim().replace('`', "'").replace('@', "＠")
}

/// It makes no markdown, link, emoji or mention, wherever in a line it stands.
pub fn escaped(name: &str, longest: usize) -> String {
    let name = clip(name.replace(is_unprintable, "").trim().to_owned(), longest);
    let mut text = String::new();
    for letter in name.chars() {
        let starts_a_list = (letter == '-' && text.is_empty())
            || (letter == '.' && text.bytes().all(|byte| byte.is_ascii_digit()));
        if starts_a_list || r"\*_~|`<>[]#:/".contains(letter) {
            text.push('\\');
        }
        text.push(if letter == '@' { '＠' } else { letter });
    }
    // Unless it is isolated, the numbers that follow it would be drawn before it.
    if text.contains(is_right_to_left) { format!("\u{2068}{text}\u{2069}") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        for (name, shown) in [
            ("Anne-Marie O'Neil Jr.", "Anne-Marie O'Neil Jr."),
            ("小明", "小明"),
            ("||_a_|| `b`\\", r"\|\|\_a\_\|\| \`b\`\\"),
            ("[a](https://b.c)", r"\[a\](https\:\/\/b.c)"),
            ("-# a", r"\-\# a"),
            ("1. a", r"1\. a"),
            ("a\n\u{202e}b", "ab"),
            ("שרה", "\u{2068}שרה\u{2069}"),
            ("\u{3164} ", "Player 0042"),
        ] {
            let roster = Roster([(MemberId(70_042), name.to_owned())].into());
            assert_eq!(roster.name(MemberId(70_042)).to_string(), shown);
        }
    }
}
