//! Reading and writing records, and checking their deals.

use qipan::rules::Deal;
use qipan::rules::record::{MAX_STEPS, Record, records, stream};

const CLEAN: &str = "[Game \"banqi\"]\n[Rules \"taiwanese,blind,chain\"]\n\n1. c2=R d2=p 2. c2-d2 d2-e2=h stop a1=k *\n";
const SALT: &str = "00112233445566778899aabbccddeeff";
const LAYOUT: &str = "KAAEERRHHCCPPPPPkaaeerrhhccppppp";

/// Each record's final position, or its fault.
pub fn outcomes(text: &str) -> Vec<String> {
    let outcome = |record: Record| match record.replay() {
        Ok(game) => game.position().to_string(),
        Err(fault) => fault.to_string(),
    };
    records(text).map(outcome).collect()
}

#[test]
fn a_record_is_written_as_it_was_read() {
    let game = records(CLEAN).next().unwrap().replay().unwrap();
    assert_eq!(Record::of(&game).to_string(), CLEAN);
}

#[test]
fn untidy_records_mean_the_same() {
    for untidy in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\n\n"),
        CLEAN.replace('\n', " "),
        CLEAN.replace("Game", "game").replace("Rules", "RULES").replace("banqi", " Banqi "),
        CLEAN.replace("\"banqi\"", "“banqi”"),
        CLEAN.replace(". ", ".").replace(" *", ""),
        CLEAN.replace(". ", ") ").replace("c2-d2", "c2-d2?!").replace("=k", "=k!"),
        CLEAN.replace("Rules", "Rule"),
        CLEAN.replace("[Rules", "[Roles \"none\"]\n[Rules"),
        CLEAN.replace("stop", "{enough\nfor now} STOP ; a remark\n"),
        format!("\u{feff}Club night {{round 2\n\n{CLEAN}\nThanks for playing!"),
        format!("2026 final\n```\n{CLEAN}```"),
    ] {
        assert_eq!(outcomes(&untidy), outcomes(CLEAN), "{untidy}");
    }
}

#[test]
fn a_record_ends_at_its_result_or_the_next_tag() {
    let text = "[Game \"hasami\"]\n[Rules \"japan\"]\n\n[Event \"x\"]\n[Game \"banqi\"]\na1=K\n[Game \"banqi\"]\n1-0\nb1=K";
    let read: Vec<_> = records(text).collect();
    assert_eq!(
        read.iter().map(|record| record.tag("Event")).collect::<Vec<_>>(),
        [None, Some("x"), None, None]
    );
    let steps: Vec<_> =
        read.iter().map(|record| record.replay().map(|game| game.steps().len()).ok()).collect();
    assert_eq!(steps, [Some(0), Some(1), Some(0), None]);
}

#[test]
fn a_fault_names_its_line_and_spares_the_next_record() {
    for (bad, reason) in [
        (
            "[Game \"banqi\"]\n\na1=K\na1-a2",
            "line 4, step 2: a1-a2: The piece on a1 is your opponent's.",
        ),
        ("[Game \"banqi\"]\na1", "line 2, step 1: a1: A record must say which piece"),
        ("[Game \"hasami\"]\na2-a3=b", "line 2, step 1: a2-a3=b: This step turns no piece over"),
        ("[Game \"banqi\"]\na1=K {oops", "line 2: The comment that opens here"),
        ("[Game banqi]\na1=K", "line 1: `[Game banqi]` is not a tag."),
        ("[Game \"banki\"] *", "line 1: There is no game called `banki`. Did you mean `banqi`?"),
        ("1. a1=K", "line 1: The record needs a Game tag"),
    ] {
        let both = outcomes(&format!("{bad}\n{CLEAN}"));
        assert!(both[0].starts_with(reason), "{both:?}");
        assert_eq!(both[1..], outcomes(CLEAN));
    }
}

#[test]
fn an_oversized_record_is_refused() {
    let text = format!("[Game \"banqi\"]\n{}", "a1 ".repeat(MAX_STEPS + 1));
    assert_eq!(outcomes(&text), ["line 2: A record holds at most 100000 steps."]);
}

#[test]
fn a_text_may_be_cut_anywhere_and_is_read_only_a_little_ahead() {
    let record = CLEAN.replace("stop", &format!("{{{}}} (a1=K) stop", "é".repeat(500)));
    for record in [record.replace('\n', " "), record] {
        let letters_read = std::cell::Cell::new(0);
        let mut letters = record.chars().cycle();
        let endless = (1..200).cycle().map(|length| {
            letters_read.set(letters_read.get() + length);
            Ok::<String, ()>(letters.by_ref().take(length).collect())
        });
        let read: Vec<_> = stream(endless).take(200).map(Result::unwrap).collect();
        assert!(read == records(&record.repeat(200)).collect::<Vec<_>>());
        assert!(letters_read.get() < 200 * record.len() + 70_000);
    }
}

#[test]
fn records_on_one_line_outlast_titles_and_bad_tags() {
    let text =
        format!("Club night {CLEAN} [Game banqi] a1=K * Round [2] [b] {CLEAN}").replace('\n', " ");
    let clean = outcomes(CLEAN).remove(0);
    let read = outcomes(&text);
    assert!(read[1].starts_with("line 1: `[Game banqi]` is not a tag."), "{read:?}");
    assert_eq!([&read[..1], &read[2..]].concat(), [&*clean; 2]);
}

#[test]
fn only_tags_and_words_have_a_limit_on_their_length() {
    let long = "é ".repeat(100_000);
    for skipped in [format!("{{{long}}}"), format!("; {long}\n"), format!("\n% {long}\n")] {
        let text = format!("{long}\n{}", CLEAN.replace("stop", &format!("{skipped} stop")));
        assert_eq!(outcomes(&text), outcomes(CLEAN));
    }
    for oversized in [format!("[First \"{long}\"]"), long.replace(' ', "")] {
        let both = outcomes(&format!("\n[Game \"banqi\"]\n{oversized} *\n{CLEAN}"));
        assert_eq!(both[0], "line 3: A tag or a word holds at most 64 KB.");
        assert_eq!(both[1..], outcomes(CLEAN));
    }
}

#[test]
fn a_comment_may_hold_any_number_of_trail_bytes() {
    let comment = format!("{{{}}}", "\u{fffd}}".repeat(100_000));
    let annotated = format!("[Game \"hasami\"]\n{comment} e2-e5 *");
    assert_eq!(outcomes(&annotated), outcomes("[Game \"hasami\"]\ne2-e5 *"));
}

#[test]
fn a_name_cannot_forge_a_tag() {
    let mut record = records(CLEAN).next().unwrap();
    record.set_tag("First", "x\"]\n[Result \"1-0\"] \\");
    let text = record.to_string();
    let read: Vec<_> = records(&text).collect();
    assert_eq!(read.len(), 1);
    assert_eq!(read[0].tag("First"), Some("x\"] [Result \"1-0\"] \\"));
    assert_eq!(read[0].tag("Result"), None);
}

#[test]
fn a_revealed_deal_is_checked_against_its_commitment_and_every_reveal() {
    let commitment = Deal::parse(SALT, LAYOUT).unwrap().commitment();
    // From `printf '%s:%s' SALT LAYOUT | sha256sum`.
    assert_eq!(commitment, "fb9208875673188e6730c5a1c2f0b54fbba54f592024c9b4050e1911dbeee48e");
    let outcome = |salt: &str, layout: &str, steps: &str| {
        let tags = format!("[Commitment \"{commitment}\"][Salt \"{salt}\"][Layout \"{layout}\"]");
        outcomes(&format!("[Game \"banqi\"]{tags} {steps}")).remove(0)
    };
    assert!(outcome(SALT, LAYOUT, "a1=K h4=p").starts_with("XXXXXXXp/"));
    assert!(outcome(SALT, LAYOUT, "a1=K h4=c").ends_with("The Layout tag dealt `p` to h4."));
    assert!(
        outcome(SALT, &LAYOUT.replace("KA", "AK"), "").ends_with("do not match the Commitment.")
    );
    assert!(outcome(SALT, &LAYOUT.replace('K', "A"), "").ends_with("each of the 32 pieces once."));
    assert!(outcome("", LAYOUT, "").ends_with("one is missing."));
}
