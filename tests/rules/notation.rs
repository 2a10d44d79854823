//! Steps, rules strings and positions as people type them.

use qipan::rules::GameKind::{Banqi, Hasami};
use qipan::rules::{Position, Rules, RulesChoice, Step};

#[test]
fn typed_steps_are_read_as_people_type_them() {
    for typed in [
        "c2-c3",
        "C2C3",
        "c2 c3",
        "c2xc3",
        "C2XC3",
        "c2 → c3",
        "c2 to c3",
        "ｃ２－ｃ３",
        "c2–c3 ",
        "c2—c3",
        " c2 -> c3",
        "c2\u{a0}c3",
        "Horse c2-c3",
        "c2-c3.",
    ] {
        assert_eq!(typed.parse::<Step>().unwrap().to_string(), "c2-c3", "{typed}");
    }
    for (typed, step) in [("flip c2", "c2"), ("Ｃ２", "c2"), ("Stop ", "stop"), ("s19s1", "s19-s1")]
    {
        assert_eq!(typed.parse::<Step>().unwrap().to_string(), step);
    }
}

#[test]
fn half_a_step_is_never_taken_for_a_flip() {
    for typed in ["", "c", "c2-", "c2-c", "c2 to", "not c2", "c0", "c2-c3-c4", "2c", "flip c2-c3"] {
        assert!(
            typed.parse::<Step>().unwrap_err().to_string().contains("is not a step"),
            "{typed}"
        );
    }
}

#[test]
fn a_player_cannot_name_an_outcome() {
    assert!("c2=K".parse::<Step>().unwrap_err().to_string().starts_with("Nobody chooses"));
}

#[test]
fn rules_strings_are_read_as_people_type_them() {
    for typed in [
        "taiwanese,blind,chain,quiet=40",
        " TW + Blind + chain=yes + quiet = 40",
        "taiwan，blind，chain，quiet＝４０",
        "chain blind quiet=40 taiwanese,",
    ] {
        assert_eq!(
            Rules::parse(Banqi, typed).unwrap().to_string(),
            "taiwanese,blind,chain,quiet=40"
        );
    }
    assert_eq!(Rules::parse(Banqi, "").unwrap().to_string(), "classic");
    assert_eq!(
        Rules::parse(Hasami, "size=19").unwrap().spelled_out(),
        "dai,size=19,jump=any,multi-jump=no,diagonal=no,horizontal=yes,quiet=200,repetition=agree"
    );
}

#[test]
fn a_wrong_rules_string_names_the_cause() {
    for (game, typed, reason) in [
        (Banqi, "taiwanse", "Did you mean `taiwanese`?"),
        (Banqi, "chian", "Did you mean `chain`?"),
        (Banqi, "size=9", "no preset or option `size`"),
        (Banqi, "classic,tw", "are both presets"),
        (Banqi, "quiet=9", "from 10 to 1000"),
        (Banqi, "blind=horse", "yes, no, cannon"),
        (Banqi, "chain,chain=no", "set twice"),
        (Hasami, "size=20", "from 8 to 19"),
        (Hasami, "repetition=no-chase", "agree, draw."),
        (Hasami, "capture,diagonal", "belongs to the `dai` preset"),
    ] {
        let said = Rules::parse(game, typed).unwrap_err().to_string();
        assert!(said.contains(reason), "{typed}: {said}");
    }
}

#[test]
fn completion_finishes_a_word_and_then_offers_more() {
    let offered =
        |typed| -> Vec<_> { Banqi.complete_rules(typed).iter().map(Rules::to_string).collect() };
    assert_eq!(offered("")[..2], ["classic", "taiwanese"]);
    assert_eq!(
        offered("tw,bl"),
        ["taiwanese,blind", "taiwanese,blind=cannon", "taiwanese,blind=fatal"]
    );
    assert_eq!(offered("台灣，連"), ["taiwanese,chain"]);
    assert_eq!(offered("taiwanais, bombarde rap"), ["taiwanese,fast-cannon"]);
    assert_eq!(offered("taiwanese")[..2], ["taiwanese", "taiwanese,blind"]);
}

#[test]
fn a_wrong_position_names_the_cause() {
    for (game, rules, position, reason) in [
        (Banqi, "", "8/8/Kk6 r -", "need 4 ranks, and the position has 3"),
        (Banqi, "", "8/8/8/Kk7 r -", "Rank 1"),
        (Banqi, "", "8/8/8/Kk99999999999 r -", "Rank 1"),
        (Banqi, "", "8/8/8/KKk5 r -", "more of `K`"),
        (Banqi, "", "8/8/8/KXk5 r K", "more of `K`"),
        (Banqi, "", "8/8/8/KXk5 r pp", "lists 2 pieces, but 1"),
        (Banqi, "", "8/8/8/KQk5 r -", "`Q` is not a piece"),
        (Banqi, "", "8/8/8/Kk6 w -", "side to move"),
        (Banqi, "", "8/8/8/Kk6 r - a1", "no `chain`"),
        (Banqi, "chain", "8/8/8/Kk6 r - b1", "no piece of the side to move"),
        (Banqi, "chain", "8/8/8/Kk6 r - a5", "no piece of the side to move"),
        (Hasami, "size=8", "9/9/9/9/9/9/9/9/9 b", "need 8 ranks, and the position has 9"),
        (Hasami, "capture", "ww7/9/9/9/9/9/9/b8/bbbbbbbbb b", "more of `b`"),
    ] {
        let rules = Rules::parse(game, rules).unwrap();
        let said = Position::parse(rules, position).unwrap_err().to_string();
        assert!(said.contains(reason), "{position}: {said}");
    }
}

#[test]
fn a_choice_changes_one_part_and_keeps_what_it_can() {
    let rules = Rules::parse(Hasami, "dai,size=10,diagonal").unwrap();
    let outcome = |choices: Vec<RulesChoice>, part| {
        choices
            .into_iter()
            .find(|choice| choice.part == part)
            .map(|choice| choice.outcome.to_string())
    };
    assert_eq!(outcome(rules.presets(), "japan").unwrap(), "japan,size=10");
    assert_eq!(outcome(rules.options(), "diagonal").unwrap(), "dai,size=10");
    assert_eq!(outcome(rules.options(), "size=19").unwrap(), "dai,size=19,diagonal");
    assert_eq!(outcome(rules.options(), "jump=any"), None);
}
