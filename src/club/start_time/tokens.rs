//! Splits a typed time into numbers, marks and words of any of our languages.

use crate::club::Millis;
use crate::club::time::{DAY, HOUR, MINUTE, SECOND, WEEK};
use crate::words::typing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// Its value, and how many digits it was written with.
    Number(i64, usize),
    Colon,
    Dot,
    /// A hyphen or a slash.
    Dash,
    /// The rest is a wait, not a time of day.
    In,
    Now,
    Unit(Millis),
    /// The `h` of `20h30` and of `in 2h`.
    H,
    Oclock,
    Half,
    Am,
    Pm,
    Night,
    At,
    Noon,
    Midnight,
    Tonight,
    DaysAhead(i64),
    /// From 0 for Monday.
    Weekday(i64),
    Next,
    NextWeek,
    Month(i64),
    YearMark,
    MonthMark,
    DayMark,
    /// It adds nothing.
    Filler,
}

use Token::{
    Am, At, Colon, Dash, DayMark, DaysAhead, Dot, Filler, H, Half, In, Midnight, Month, MonthMark,
    Next, NextWeek, Night, Noon, Now, Number, Oclock, Pm, Tonight, Unit, Weekday, YearMark,
};

const WORDS: &[(Token, &str)] = &[
    (Colon, ":"),
    (Dot, "."),
    (Dash, "- /"),
    (In, "in + dans 後 后"),
    (Now, "now maintenant 今すぐ 現在 现在"),
    (Unit(SECOND), "s sec secs second seconds seconde secondes 秒"),
    (Unit(MINUTE), "m min mins minute minutes mn 分 分鐘 分钟"),
    (Unit(HOUR), "hr hrs hour hours 時間 小時 小时"),
    (Unit(DAY), "d day days j jour jours 天"),
    (Unit(WEEK), "w week weeks semaine semaines 週間"),
    (H, "h heure heures"),
    (Oclock, "oclock 時 时 點 点"),
    (Half, "half 半"),
    (Am, "am morning matin 午前 朝 上午 早上 凌晨"),
    (Pm, "pm afternoon 午後 下午"),
    (Night, "evening night soir 夜 晚上 晚"),
    (At, "at à @"),
    (Noon, "noon midday midi 正午 中午"),
    (Midnight, "midnight minuit 午夜"),
    (Tonight, "tonight 今夜 今晚 今晩"),
    (DaysAhead(0), "today aujourdhui 今日 本日 今天"),
    (DaysAhead(1), "tomorrow tmr demain 明日 明天 明"),
    (DaysAhead(2), "明後日 後天 后天"),
    (Weekday(0), "mon monday lun lundi 月曜 月曜日 (月) 週一"),
    (Weekday(1), "tue tues tuesday mardi 火曜 火曜日 (火) 週二"),
    (Weekday(2), "wed wednesday mer mercredi 水曜 水曜日 (水) 週三"),
    (Weekday(3), "thu thur thurs thursday jeu jeudi 木曜 木曜日 (木) 週四"),
    (Weekday(4), "fri friday ven vendredi 金曜 金曜日 (金) 週五"),
    (Weekday(5), "sat saturday sam samedi 土曜 土曜日 (土) 週六"),
    (Weekday(6), "sun sunday dim dimanche 日曜 日曜日 (日) 週日 週天"),
    (Next, "next prochain"),
    (NextWeek, "来週 下"),
    (Month(1), "jan january janv janvier"),
    (Month(2), "feb february février fevrier"),
    (Month(3), "mar march mars"),
    (Month(4), "apr april avril"),
    (Month(5), "may mai"),
    (Month(6), "jun june juin"),
    (Month(7), "jul july juillet"),
    (Month(8), "aug august août aout"),
    (Month(9), "sep sept september septembre"),
    (Month(10), "oct october octobre"),
    (Month(11), "nov november novembre"),
    (Month(12), "dec december décembre decembre"),
    (YearMark, "年"),
    (MonthMark, "月"),
    (DayMark, "日 號 号"),
    (Filler, ", ( ) a an and of on the this t st nd rd th ce du er le"),
    (Filler, "の から 今週 個 个 本 這 这"),
];

/// Spellings that would otherwise need an entry for each word that they are part of.
const RESPELLINGS: [(&str, &str); 11] = [
    ("next week", "来週"),
    ("semaine prochaine", "来週"),
    ("a.m", "am"),
    ("p.m", "pm"),
    ("'", ""),
    ("’", ""),
    ("星期", "週"),
    ("禮拜", "週"),
    ("礼拜", "週"),
    ("周", "週"),
    ("in the", ""),
];

const fn is_latin(letter: char) -> bool {
    matches!(letter, 'a'..='z' | 'à'..='ÿ')
}

/// A number below a hundred in Chinese characters, and its length.
fn numeral(text: &str) -> Option<(Token, usize)> {
    let (mut tens, mut units, mut length) = (0, None, 0);
    for letter in text.chars().map(|it| if "兩两".contains(it) { '二' } else { it }) {
        match "一二三四五六七八九十".chars().position(|it| it == letter) {
            Some(9) if tens == 0 => tens = units.take().unwrap_or(1),
            Some(index @ 0..9) if units.is_none() => units = Some(index as i64 + 1),
            _ => break,
        }
        length += letter.len_utf8();
    }
    let digits = if tens > 0 { 2 } else { 1 };
    (length > 0).then_some((Number(10 * tens + units.unwrap_or(0), digits), length))
}

/// The token that `text` begins with, and its length.
fn first(text: &str) -> Option<(Token, usize)> {
    let run = |is_part: fn(char) -> bool| text.find(|it| !is_part(it)).unwrap_or(text.len());
    let (digits, letters) = (run(|it| it.is_ascii_digit()), run(is_latin));
    if digits > 0 {
        return Some((Number(text[..digits].parse::<u32>().ok()?.into(), digits), digits));
    }
    let words = WORDS.iter().flat_map(|(token, words)| words.split(' ').map(|it| (*token, it)));
    // Chinese and Japanese put no spaces between words, so the longest is taken.
    let found = words.filter(|(_, word)| text.starts_with(word) && word.len() >= letters);
    found
        .map(|(token, word)| (token, word.len()))
        .chain(numeral(text))
        .max_by_key(|(_, length)| *length)
}

/// `None` if any of it is unknown.
pub fn tokens(typed: &str) -> Option<Vec<Token>> {
    let text = typing::plain(typed).to_lowercase().replace(['"', '`'], "");
    let text = RESPELLINGS.iter().fold(text, |text, (typed, meant)| text.replace(typed, meant));
    let (mut rest, mut tokens) = (text.trim(), Vec::new());
    while !rest.is_empty() {
        let (token, length) = first(rest)?;
        // A dot that no digit follows only ends an abbreviation.
        let is_idle =
            token == Filler || (token == Dot && !rest[length..].starts_with(char::is_numeric));
        rest = rest[length..].trim_start();
        if !is_idle {
            tokens.push(token);
        }
    }
    Some(tokens)
}
