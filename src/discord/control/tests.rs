use proptest::prelude::*;

use super::*;
use crate::club::Pick;
use crate::club::testing::random_games::seeded;
use crate::rules::{Square, Step};

const RELEASED_WORDS: [(Action, &str); 23] = [
    (Action::Unpick, "unpick"),
    (Action::Join, "join"),
    (Action::Cancel, "cancel"),
    (Action::Refuse, "refuse"),
    (Action::AskResign, "ask-resign"),
    (Action::Resign, "resign"),
    (Action::KeepPlaying, "keep"),
    (Action::Draw, "draw"),
    (Action::Decline, "decline"),
    (Action::Rules, "rules"),
    (Action::Export, "export"),
    (Action::Takeback, "takeback"),
    (Action::Hint, "hint"),
    (Action::Show, "show"),
    (Action::Rematch, "rematch"),
    (Action::Review, "review"),
    (Action::Replay, "replay"),
    (Action::GiveUp, "give-up"),
    (Action::Leave, "leave"),
    (Action::Start, "start"),
    (Action::More, "more"),
    (Action::Pad, "pad"),
    (Action::Verify, "verify"),
];

/// Messages that are already in channels hold these.
#[test]
fn released_ids_keep_their_meaning() {
    let at_table =
        |action| Some(Control::Table { key: TableKey(0x7f), revision: Revision(0x1a), action });
    let square = Square::new(4, 1);
    assert_eq!(Control::parse("t:7f:1a:step.e2"), at_table(Action::Step(Step::Flip(square))));
    assert_eq!(
        Control::parse("t:7f:1a:pick.e2.1"),
        at_table(Action::Pick(Pick { square, page: 1 }))
    );
    for (action, word) in RELEASED_WORDS {
        assert_eq!(Control::parse(&format!("t:7f:1a:{word}")), at_table(action));
    }
    for id in [
        "t:7f:1a:menu.0",
        "top:banqi:taiwanese:week:2",
        "top:hasami::all:0",
        "rules:banqi",
        "play:hasami",
        "top:banqi::all:0:2",
        "v:7f:1a:show",
        "p:7f:1a:step.c2-c3",
        "t:7f:1a:square.c2",
        "m:7f:accept.takeback",
        "cpu:banqi",
        "who:42:1",
        "see:t:7f:12:3",
        "see:u:7f:0:0",
        "see:u:7f:0:0:26",
        "file:7f:1",
        "file:7f:page",
        "file:7f:game",
        "pz:banqi:7f:give-up",
        "puzzle:hasami",
        "learn:banqi:2:step.d2-d3",
        "pz:banqi:7f:at.3",
        "try:7f:2:give-up",
        "cup:7f:page.1",
        "vm:1a:0:1",
        "vs:ffffffff:1:dai,size=19,jump=enemy,multi-jump,diagonal,horizontal=no,quiet=1000,repetition=draw",
        "erase",
        "spare",
        "data:2:7f",
        "t:7f:1a:practise",
        "t:7f:1a:reopen",
        "go:ask:any:",
        "go:adjust:private.8:hasami",
        "go:start:member.18446744073709551615:hasami:quick",
        "go:start:cpu.0:banqi:",
        "go:puzzle",
        "go:games",
        "go:top:banqi",
        "go:page:1",
        "go:join:7f",
        "go:watch:7f",
        "go:instead:7f:1a",
        "day:solve:banqi",
        "set:1a:open.daily",
        "set:1a:rules.hasami",
        "set:1a:daily-channel",
        "share:t:7f",
        "share:u:7f:2",
        "share:r:7f",
    ] {
        assert!(id.len() <= 100 && Control::parse(id).is_some(), "{id}");
    }
}

#[test]
fn the_longest_rules_fit_a_lessons_control_and_their_codes_keep_their_meaning() {
    let banqi = "taiwanese,blind=cannon,chain,rush=slide,diagonal-horse=move,fast-cannon,quiet=1000,\
                 repetition=no-chase";
    let hasami =
        "balanced,size=19,jump=enemy,multi-jump,diagonal=no,horizontal,quiet=1000,repetition=draw";
    for (game, rules, code) in [
        (GameKind::Banqi, banqi, "0.1,0cannon,1yes,2slide,3move,4yes,51000,6no-chase"),
        (GameKind::Hasami, hasami, "1.3,019,1enemy,2yes,3no,4yes,51000,6draw"),
        (GameKind::Hasami, "capture", "1.1"),
    ] {
        let (rules, action) =
            (Rules::parse(game, rules).unwrap(), Action::parse("step.s19-s10").unwrap());
        for (id, control) in [
            (
                format!("ls:{code}:15:step.s19-s10"),
                Control::LessonUnder { rules, topic: 15, action },
            ),
            (format!("rules-of:{code}"), Control::RulesOf(rules)),
            (format!("practise:{code}"), Control::Practise(rules)),
        ] {
            assert!(id.len() <= 100 && Control::parse(&id) == Some(control), "{control}");
        }
    }
    for forged in ["1.4", "2.0", "1.1,3yes", "0.0,9yes", "0.0,é", "0.0,", "0.0,1no"] {
        assert_eq!(Control::parse(&format!("rules-of:{forged}")), None, "{forged}");
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_forged_id_is_refused_or_is_one_that_we_could_have_sent(
        id in "(m:1:|[tp]:[0-9a-f+-]{1,17}:[0-9a-f]{1,3}:|top:banqi:|rules:|who:1:|see:t:1:|learn:banqi:0:|cup:1:|go:(ask|start):(cpu\\.)?|set:1:|share:u:|vs:1:0:)(step\\.|pick\\.|menu\\.|square\\.|accept\\.|join|tw|all|[a-z][0-9]|[-.:0-9]|\\PC){0,6}"
    ) {
        if let Some(control) = Control::parse(&id) {
            prop_assert!(id.len() <= 100 && id.is_ascii());
            prop_assert_eq!(Control::parse(&control.to_string()), Some(control));
        }
    }
}
