//! The tutorial: the basics, then a lesson for each option that is in force.

use super::rules::{Blind, Colour, Kind, Piece, Preset, Variant};
use crate::games::{Answer, LessonScript as Lesson, Rules};
use crate::rules::Repetition;
use crate::words::phrase;

pub fn scripts(rules: Rules) -> Vec<Lesson> {
    let Rules::Banqi(variant) = rules else { return Vec::new() };
    let options = [attacks(variant), moves(variant), draws(variant)].into_iter().flatten();
    basics(variant).into_iter().chain(options.flatten()).collect()
}

fn basics(variant: Variant) -> [Lesson; 4] {
    let named = |colour, kind| variant.name_with_rank(kind, Piece { colour, kind }.name());
    let (red, black) = (|kind| named(Colour::Red, kind), |kind| named(Colour::Black, kind));
    let preset = (variant.preset == Preset::Taiwanese).then_some("taiwanese");
    let flip = [phrase!("banqi-lesson-flip"), phrase!("banqi-lesson-flip-moral")];
    let rank = [
        phrase!("banqi-lesson-rank", chariot = red(Kind::Chariot)),
        phrase!(
            "banqi-lesson-rank-moral",
            chariot = red(Kind::Chariot),
            horse = black(Kind::Horse),
            general = black(Kind::General),
            ladder = variant.named_ladder(),
        ),
    ];
    let soldier = [
        phrase!(
            "banqi-lesson-soldier",
            soldier = red(Kind::Soldier),
            general = black(Kind::General)
        ),
        phrase!("banqi-lesson-soldier-moral"),
    ];
    let cannon = if variant.jumps(Kind::Cannon) {
        let texts = [phrase!("banqi-lesson-cannon"), phrase!("banqi-lesson-cannon-moral")];
        Lesson::new(3, "8/1p6/1C1X2a1/8 r p", Answer::Captures(1), texts)
    } else {
        let moral = phrase!(
            "banqi-lesson-plain-cannon-moral",
            elephant = black(Kind::Elephant),
            horse = black(Kind::Horse),
        );
        let task = phrase!("banqi-lesson-plain-cannon", cannon = red(Kind::Cannon));
        Lesson::new(3, "8/3h4/2eC4/8 r -", Answer::Captures(1), [task, moral])
    };
    [
        Lesson::new(0, "8/3XX3/3XX3/8 - RHrp", Answer::AnyFlip, flip).finding('R'),
        // These three rank in the same order under both presets.
        Lesson::new(1, "8/3k4/2hR4/8 r -", Answer::Captures(1), rank).about(preset),
        Lesson::new(2, "8/3k4/3Ph3/8 r -", Answer::Captures(1), soldier),
        cannon.about(preset),
    ]
}

fn attacks(variant: Variant) -> Vec<Option<Lesson>> {
    let is_fatal = variant.blind == Blind::Fatal;
    let blind = matches!(variant.blind, Blind::All | Blind::Fatal).then(|| {
        let moral = phrase!("banqi-lesson-blind-moral", fatal = is_fatal);
        let texts = [phrase!("banqi-lesson-blind"), moral];
        Lesson::new(4, "X7/7k/2RX4/8 r Ph", Answer::step("c2-d2"), texts)
            .finding('h')
            .about("blind")
    });
    let cannons = (variant.blind == Blind::Cannon).then(|| {
        let (position, step) = if variant.jumps(Kind::Cannon) {
            ("X7/7k/1CP1X3/8 r Pa", "b2-e2")
        } else {
            ("X7/7k/3CX3/8 r Pa", "d2-e2")
        };
        let moral = phrase!("banqi-lesson-blind-moral", fatal = false);
        let texts = [phrase!("banqi-lesson-blind-cannon"), moral];
        Lesson::new(5, position, Answer::step(step), texts).finding('a').about("blind=cannon")
    });
    let fatal = is_fatal.then(|| {
        let texts = [phrase!("banqi-lesson-fatal"), phrase!("banqi-lesson-fatal-moral")];
        let lesson = Lesson::new(6, "X7/7R/2HX4/8 r Pk", Answer::step("c2-d2"), texts);
        lesson.finding('k').about("blind=fatal")
    });
    let chain = variant.chain.then(|| {
        let texts = [phrase!("banqi-lesson-chain"), phrase!("banqi-lesson-chain-moral")];
        Lesson::new(7, "8/7k/1Rph4/8 r -", Answer::Captures(1), texts).after("b2-c2").about("chain")
    });
    let rush = variant.rushes(Kind::Chariot).then(|| {
        let texts = [phrase!("banqi-lesson-rush"), phrase!("banqi-lesson-rush-moral")];
        Lesson::new(8, "8/7p/R4k2/8 r -", Answer::Captures(1), texts).about("rush")
    });
    let horse = variant.captures_diagonally(Kind::Horse).then(|| {
        let texts = [phrase!("banqi-lesson-horse"), phrase!("banqi-lesson-horse-moral")];
        Lesson::new(10, "8/3k3p/2H5/8 r -", Answer::Captures(1), texts).about("diagonal-horse")
    });
    vec![blind, cannons, fatal, chain, rush, horse]
}

fn moves(variant: Variant) -> Vec<Option<Lesson>> {
    let slide = |topic, kind, setting| {
        let piece = Piece { colour: Colour::Red, kind };
        let task = phrase!("banqi-lesson-slide", piece = piece.name());
        let (position, texts) = (
            format!("8/7p/{}7/8 r -", piece.letter()),
            [task, phrase!("banqi-lesson-slide-moral")],
        );
        let lesson = Lesson::new(topic, position, Answer::step("a2-f2"), texts);
        variant.slides(kind).then(|| lesson.about(setting))
    };
    let horse = variant.moves_diagonally(Kind::Horse).then(|| {
        let texts = [phrase!("banqi-lesson-horse-move"), phrase!("banqi-lesson-horse-move-moral")];
        Lesson::new(11, "8/7p/2H5/8 r -", Answer::step("c2-d3"), texts).about("diagonal-horse=move")
    });
    vec![slide(9, Kind::Chariot, "rush=slide"), horse, slide(12, Kind::Cannon, "fast-cannon")]
}

fn draws(Variant { draws, .. }: Variant) -> Vec<Option<Lesson>> {
    let shuffle = ("f3-g3 c2-d2 g3-f3 d2-c2 f3-g3 c2-d2 g3-f3", "d2-c2");
    let no_chase = (draws.repetition == Repetition::NoChase).then(|| {
        let texts = [phrase!("banqi-lesson-no-chase"), phrase!("banqi-lesson-no-chase-moral")];
        let lesson = Lesson::new(15, "8/2p5/1R6/8 r -", Answer::step("b2-b3"), texts);
        lesson.after("b2-c2 c3-b3 c2-b2 b3-c3 b2-c2 c3-b3 c2-b2 b3-c3").about("repetition=no-chase")
    });
    vec![
        Lesson::quiet_limit(13, "8/6p1/2hR4/8 r -", draws, Variant::from_preset(0).draws),
        Lesson::threefold(14, "7r/5k2/2H5/8 b -", shuffle, draws),
        no_chase,
    ]
}
