//! The words that players of each language use, and those that they do not.

use super::Language::{self, Chinese, English, French, Japanese};
use super::{format, lines};
use crate::rules::{Game, GameKind, Position, Rules, Square};

/// A word to avoid, and what to write in its place.
const GLOSSARY: &[(Language, &str, &str)] = &[
    (English, "random salt", "random number"),
    (French, "sel aléatoire", "nombre tiré au hasard"),
    (French, "sceau", "empreinte"),
    (French, "scellé", "fixé"),
    (French, "Assistant", "Conseiller"),
    (French, "coups calmes", "coups sans progrès"),
    (Chinese, "步", "手"),
    (Chinese, "回合", "手"),
    (Chinese, "往前", "上一步 or 上一頁"),
    (Chinese, "往後", "下一課, 下一步 or 下一頁"),
    (Chinese, "重播", "回放"),
    (Chinese, "鹽", "亂數"),
    (Chinese, "封存", "排定"),
    (Chinese, "封印", "驗證碼"),
    (Chinese, "一方認輸", "who resigned"),
    (Chinese, "服務器", "伺服器"),
    (Chinese, "用戶", "成員"),
    (Chinese, "默認", "預設"),
    (Chinese, "設置", "設定"),
    (Japanese, "ソルト", "乱数"),
    (Japanese, "封印", "検証コード"),
    (Japanese, "石", "駒"),
    (Japanese, "暗吃", "裏駒取り"),
];

/// These hold a word of the glossary in another sense.
const OTHER_SENSES: [&str; 5] = ["上一步", "下一步", "步驟", "同步", "進步"];

#[test]
fn no_text_has_a_word_that_players_do_not_use() {
    let mut faults = Vec::new();
    for (language, avoided, wanted) in GLOSSARY {
        for (key, text) in lines(*language) {
            let text = OTHER_SENSES.iter().fold(text.to_owned(), |it, word| it.replace(word, ""));
            if text.contains(avoided) {
                faults.push(format!("{key}: write {wanted}, not {avoided}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn next_and_previous_say_what_they_turn() {
    let keys = ["next-lesson", "previous-step", "next-step", "previous-page", "next-page"];
    let labels = |language: Language| {
        keys.map(|key| format(language.bundle(), &format!("button-{key}"), None).unwrap())
    };
    assert_eq!(labels(Chinese), ["下一課", "上一步", "下一步", "上一頁", "下一頁"]);
    assert_eq!(labels(English), ["Next", "Previous", "Next", "Previous", "Next"]);
}

fn position(rules: &str, text: &str) -> Position {
    Position::parse(Rules::parse(GameKind::Banqi, rules).unwrap(), text).unwrap()
}

#[test]
fn a_refusal_names_the_pieces_as_they_are_written() {
    let position = position("tw", "8/8/8/Kp6 r -");
    let refusal = |step: &str| {
        let refusal = position.check(step.parse().unwrap()).unwrap_err();
        [English, Chinese, Japanese].map(|language| language.say(&refusal))
    };
    assert_eq!(
        refusal("a1-b1"),
        ["A general cannot capture a soldier.", "帥不能吃卒。", "帥で卒は取れません。"]
    );
    assert_eq!(refusal("a1-a3")[1], "帥每手只能往上下左右走一格。");
}

#[test]
fn chinese_gives_no_piece_a_number() {
    let mut game = Game::from_position(position("tw", "8/8/7p/Rh6 r -"));
    game.play("a1-b1".parse().unwrap()).unwrap();
    let told = game.position().narrate(&game.last_turn()[0]);
    assert_eq!(Chinese.say(&told), "紅方的俥 a1-b1 吃掉黑方的馬");
    let rules = Chinese.join(&game.rules().explain(), "");
    assert!(rules.contains("將（帥）、士（仕）、象（相）、車（俥）、馬（傌）、兵（卒）。"));
    for (key, text) in lines(Chinese).into_iter().filter(|(key, _)| key.starts_with("banqi-")) {
        assert!(!text.contains("數字"), "{key}");
    }
    let label = GameKind::Banqi.description().pad_label;
    let label = label(game.position(), Square::new(1, 0)).unwrap();
    assert_eq!(Language::ALL.map(|it| it.say(&label)), ["🔴3", "🔴3", "🔴俥", "🔴3"]);
}

#[test]
fn a_lesson_gives_a_rank_only_after_a_name() {
    let rules = ["classic", "taiwanese"].map(|it| Rules::parse(GameKind::Banqi, it).unwrap());
    for lesson in rules.into_iter().flat_map(GameKind::Banqi.description().lessons) {
        for language in Language::ALL {
            let text = language.say(&lesson.task) + &language.say(&lesson.moral);
            // Japanese counts with the digit 1.
            for (at, _) in text.match_indices(['2', '3', '4', '5', '6', '7']) {
                assert!(language != Chinese && text[..at].ends_with('('), "{text}");
            }
        }
    }
}
