//! Presets and options by their names in every language.

use qipan::rules::GameKind::{Banqi, Hasami};
use qipan::rules::{GameKind, Rules};
use qipan::words::Language;

const LONGEST: [(GameKind, &str); 2] = [
    (
        Banqi,
        "taiwanese,blind=cannon,chain,rush=slide,diagonal-horse=move,fast-cannon,quiet=1000,repetition=no-chase",
    ),
    (
        Hasami,
        "balanced,size=19,jump=enemy,multi-jump,diagonal=no,horizontal,quiet=1000,repetition=draw",
    ),
];

#[test]
fn names_are_read_as_people_type_them() {
    for (game, typed, meant) in [
        (Banqi, "台灣,暗吃,連吃", "taiwanese,blind,chain"),
        (Banqi, "臺灣、暗吃、連吃", "taiwanese,blind,chain"),
        (Banqi, "台湾 连吃", "taiwanese,chain"),
        (Banqi, "台灣暗吃連吃", "taiwanese,blind,chain"),
        (
            Banqi,
            "搏命，車衝，馬斜，炮快移",
            "classic,blind=fatal,rush=slide,diagonal-horse=move,fast-cannon",
        ),
        (Banqi, "車直衝+馬斜吃+炮暗吃", "classic,blind=cannon,rush,diagonal-horse"),
        (Banqi, "tw 連吃=否 暗吃=cannon", "taiwanese,blind=cannon"),
        (Banqi, "Taiwanais a l'aveugle RAFLE", "taiwanese,blind,chain"),
        (Banqi, "taïwanais, chain = non, quiet=20", "taiwanese,quiet=20"),
        (Banqi, "台湾式・連続取り", "taiwanese,chain"),
        (Banqi, "diagonal horse, fast cannon", "classic,diagonal-horse,fast-cannon"),
        (Hasami, "大はさみ、斜めあり、横なし", "dai,diagonal,horizontal=no"),
        (Hasami, "equilibre 11x11", "balanced,size=11"),
        (Hasami, "balanced size 12 quiet 50", "balanced,size=12,quiet=50"),
        (Hasami, "ﾊﾞﾗﾝｽ", "balanced"),
    ] {
        assert_eq!(Rules::parse(game, typed).map(|it| it.to_string()), Ok(meant.into()), "{typed}");
    }
}

#[test]
fn rules_can_be_typed_back_as_the_bot_names_them() {
    for game in GameKind::ALL {
        let presets = game.default_rules().presets().into_iter().map(|it| it.outcome);
        let with_options = presets
            .flat_map(|rules| rules.options().into_iter().map(|it| it.outcome).chain([rules]));
        let unusual =
            LONGEST.iter().filter(|it| it.0 == game).map(|it| Rules::parse(game, it.1).unwrap());
        for rules in with_options.chain(unusual) {
            for language in Language::ALL {
                let name = language.say(&rules.name());
                assert_eq!(Rules::parse(game, &name), Ok(rules), "{name}");
            }
        }
    }
}

#[test]
fn only_a_near_name_is_suggested() {
    for (game, typed, suggested) in [
        (Banqi, "炮快栘", Some("炮快移")),
        (Banqi, "rafel", Some("rafle")),
        (Banqi, "bombarde rapdie", Some("bombarde rapide")),
        (Hasami, "balnced", Some("balanced")),
        (Hasami, "diag", Some("diagonal")),
        (Banqi, "明吃", None),
        (Banqi, "象棋", None),
        (Banqi, "size=9", None),
        (Banqi, "xyz", None),
        (Banqi, "🙂", None),
        (Hasami, "暗吃", None),
        (Hasami, "taiwanese", None),
    ] {
        let said = Rules::parse(game, typed).unwrap_err().to_string();
        let guess = said.split_once("Did you mean `").and_then(|(_, rest)| rest.split('`').next());
        assert_eq!(guess, suggested, "{said}");
    }
    assert_eq!(
        "chess".parse::<GameKind>().unwrap_err().to_string(),
        "There is no game called `chess`."
    );
}

#[test]
fn names_that_contradict_each_other_or_never_end_are_refused() {
    for (typed, reason) in [
        ("台灣,香港", "are both presets"),
        ("暗吃,搏命", "set twice"),
        (&"連吃".repeat(501), "at most 1000 characters"),
    ] {
        assert!(Rules::parse(Banqi, typed).unwrap_err().to_string().contains(reason), "{reason}");
    }
}

#[test]
fn the_longest_rules_fit_in_a_control() {
    for (game, text) in LONGEST {
        let rules = Rules::parse(game, text).unwrap();
        assert_eq!(rules.to_string(), text);
        assert!(format!("vs:ffffffff:0:{}", rules.compact()).len() <= 100);
        assert_eq!(Rules::parse(game, &rules.compact()), Ok(rules));
    }
}

#[test]
fn rules_of_format_1_are_stored_as_they_were() {
    let stored =
        "taiwanese,blind=yes,chain=no,rush=yes,diagonal-horse=no,quiet=60,repetition=agree";
    assert_eq!(Rules::parse(Banqi, "台灣,暗吃,車直衝").unwrap().spelled_out(), stored);
}
