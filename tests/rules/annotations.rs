//! What PGN and annotating programs write between a record's steps.

use super::records::outcomes;

const TAG: &str = "[Game \"hasami\"]\n";
const PLAIN: &str = "[Game \"hasami\"]\ne2-e5 d8-d5 *\n";

#[test]
fn annotations_between_steps_are_skipped() {
    let glyphs = "$1 $255 $1$14 ! ? !! ?? !? ?! ‼ ⁉ ± ∓ ⩲ ⩱ ∞ =/∞ = += =+ +- -+ +/- -/+ +− +-- --+ \
        ~ □ ⨀ ↑ → ⇆ ∆ + ++ # N TN D <=> -> [] [#] +0.35/18 -1.2 1 1. 1... 1… ... 1) ！？";
    let asides = [
        "1. ...",
        "[%clk 0:01:00]",
        "(=)",
        "()",
        "(1. e2-e4)",
        "(1.e2-e4$2)(1.a2-a3!?)",
        "（1. e2-e4）",
        "(1. e2-e4 (1. a2-a3 a8-a7 (1... b8-b7)) 1... -- 2. Z0 1-0 *)",
        "(1. e2-e4 {a) is bad :-( } d8-d7)",
        "(1. e2-e4 ; so is this )\n% and ) this\n\nd8-d7\n)",
        "{(} {[%eval 0.3] ; $ )}",
        "; ( {\n",
        "\n% ( {\n",
    ];
    for note in glyphs.split_whitespace().chain(asides) {
        let annotated = format!("{TAG}{{}} {note} 1. e2-e5 {note} d8-d5 {note} *\n{PLAIN}");
        assert_eq!(outcomes(&annotated), outcomes(&PLAIN.repeat(2)), "{note}");
    }
}

#[test]
fn annotations_need_no_spaces() {
    for steps in [
        "1.e2-e5$1 1...d8-d5$2$14*",
        "1.e2-e5(1.e2-e4)1...d8-d5{x}(1...d8-d7)1-0",
        "1. e2-e5!± d8-d5+/= *",
        "1. e2-e5N d8-d5!?N *",
        "1. ⌓e2-e5+ …d8-d5#*",
    ] {
        assert_eq!(
            outcomes(&format!("{TAG}{steps} {PLAIN}")),
            outcomes(&PLAIN.repeat(2)),
            "{steps}"
        );
    }
    let banqi = |steps| outcomes(&format!("[Game \"banqi\"] {steps}"));
    assert_eq!(banqi("a1=K+= b1=p= c1=R$1"), banqi("a1=K b1=p c1=R"));
}

#[test]
fn what_is_no_annotation_is_refused_and_spares_the_next_record() {
    for (steps, reason) in [
        ("e2-e5\n(e2-e4\n(a2-a3) d8-d5 *", "line 3: The side line that opens here"),
        ("(e2-e5", "line 2: The side line that opens here"),
        ("e2-e5 (e2-e4 {oops) *", "line 2: The comment that opens here"),
        ("e2-e5 (e2-e4)) d8-d5 *", "line 2: This line has a ) that"),
        ("e2-e5 e2-e4) d8-d5 *", "line 2: This line has a ) that"),
        ("e2-e5 $ d8-d5 *", "line 2, step 2: "),
        ("e2-e5 $x d8-d5 *", "line 2, step 2: "),
        ("e2-e5 -- a2-a3 *", "line 2, step 2: "),
        ("e2-e5 ±good d8-d5 *", "line 2, step 2: "),
        ("e2-e5 **d8-d5**", "line 2, step 2: "),
        ("e2-e5 @&^ } *", "line 2, step 2: "),
        ("e2-e5 2-0", "line 2, step 2: "),
        ("e2-e5 (d8-d5)\n$1 e5-e4 *", "line 3, step 2: e5-e4"),
    ] {
        let both = outcomes(&format!("{TAG}{steps}\n{PLAIN}"));
        assert!(both[0].starts_with(reason), "{steps}: {both:?}");
        assert_eq!(both[1..], outcomes(PLAIN), "{steps}");
    }
}

#[test]
fn side_lines_nest_to_any_depth() {
    let aside = format!("{}{}", "(a2-a3 ".repeat(50_000), ")".repeat(50_000));
    assert_eq!(outcomes(&format!("{TAG}e2-e5 {aside} d8-d5 *")), outcomes(PLAIN));
}
