//! The tutorial: how stones capture, move and win under the rules in force.

use std::fmt;

use super::rules::{Jump, Preset, Variant};
use crate::games::{Answer, LessonScript as Lesson, Rules};
use crate::rules::{Square, grid};
use crate::words::phrase;

pub fn scripts(rules: Rules) -> Vec<Lesson> {
    let Rules::Hasami(variant) = rules else { return Vec::new() };
    let (usual, draws) = (Variant::from_preset(0).draws, variant.draws);
    let shuffle = ("f6-g6 c4-d4 g6-f6 d4-c4 f6-g6 c4-d4 g6-f6", "d4-c4");
    let draws = vec![
        Lesson::quiet_limit(13, &setup(variant, "c5 e2", "d5"), draws, usual),
        Lesson::threefold(14, &filled(variant, ["c4", "f6"], spare(variant), 'w'), shuffle, draws),
    ];
    [captures(variant), moves(variant), goals(variant), draws]
        .into_iter()
        .flatten()
        .flatten()
        .collect()
}

/// How many stones Black and White have in all, so that no capture of a lesson's ends the game.
const fn spare(variant: Variant) -> [u8; 2] {
    if matches!(variant.preset, Preset::Japan) { [variant.size - 1; 2] } else { [5, 7] }
}

/// Black is to move.
fn setup(variant: Variant, black: &str, white: &str) -> String {
    filled(variant, [black, white], spare(variant), 'b')
}

/// Each side has stones on the listed squares, and on its back rank up to its total.
fn filled(variant: Variant, listed: [&str; 2], totals: [u8; 2], turn: char) -> String {
    let size = variant.size;
    let listed = listed.map(|names| names.split(' ').filter_map(Square::parse).collect::<Vec<_>>());
    let mut stones = listed.clone();
    for ((own, total), rank) in stones.iter_mut().zip(totals).zip([0, size - 1]) {
        let free = (2..size).chain(0..2).map(|file| Square::new(file, rank));
        let missing = usize::from(total).saturating_sub(own.len());
        own.extend(free.filter(|it| !listed.iter().any(|side| side.contains(it))).take(missing));
    }
    let letter =
        |square| (0..2).find(|side| stones[*side].contains(&square)).map(|it| ['b', 'w'][it]);
    format!("{} {turn}", fmt::from_fn(|f| grid::write(f, (size, size), letter)))
}

fn captures(variant: Variant) -> Vec<Option<Lesson>> {
    let top = variant.size;
    let pincer = [phrase!("hasami-lesson-pincer"), phrase!("hasami-lesson-pincer-moral")];
    let corner = [phrase!("hasami-lesson-corner"), phrase!("hasami-lesson-corner-moral")];
    let cornered = setup(variant, &format!("a4 b{top}"), &format!("a{top}"));
    let edge = (variant.preset == Preset::Japan).then(|| {
        let texts = [phrase!("hasami-lesson-edge"), phrase!("hasami-lesson-edge-moral")];
        let position = setup(variant, "a3 a6 b5 e4", "a4 a5");
        Lesson::new(10, position, Answer::Captures(2), texts).about("japan")
    });
    vec![
        Some(Lesson::new(0, setup(variant, "c5 f2", "d5 e5"), Answer::Captures(2), pincer)),
        Some(Lesson::new(1, cornered, Answer::Captures(1), corner)),
        edge,
    ]
}

fn moves(variant: Variant) -> Vec<Option<Lesson>> {
    let (size, jumps) = (variant.size, variant.jump != Jump::None);
    let jump = jumps.then(|| {
        let any = variant.jump == Jump::Any;
        let texts = [phrase!("hasami-lesson-jump", any = any), phrase!("hasami-lesson-jump-moral")];
        let lesson = Lesson::new(2, setup(variant, "d3", "e3"), Answer::step("d3-f3"), texts);
        lesson.about(if any {
            (!variant.is_won_by_five()).then_some("jump=any")
        } else {
            Some("jump=enemy")
        })
    });
    let blocked = (!jumps && variant.is_won_by_five()).then(|| {
        let texts = [phrase!("hasami-lesson-blocked"), phrase!("hasami-lesson-blocked-moral")];
        let position = setup(variant, "c5 e3 h5", "d5 e4");
        Lesson::new(4, position, Answer::step("h5-e5"), texts).about("jump=none")
    });
    let series = (jumps && variant.multi_jump).then(|| {
        let texts = [phrase!("hasami-lesson-series"), phrase!("hasami-lesson-series-moral")];
        Lesson::new(5, setup(variant, "c3", "c4 d5"), Answer::step("c3-e5"), texts)
            .about("multi-jump")
    });
    let board = (size != Variant::from_preset(0).size).then(|| {
        let moral = phrase!("hasami-lesson-size-moral", stones = variant.stones_each());
        let [far, last] = [size - 2, size - 1].map(|file| Square::new(file, 3));
        let position = setup(variant, &format!("a4 {last}"), &far.to_string());
        let texts = [phrase!("hasami-lesson-size", size = size), moral];
        Lesson::new(12, position, Answer::Captures(1), texts).about("size")
    });
    vec![jump, blocked, series, board]
}

fn goals(variant: Variant) -> Vec<Option<Lesson>> {
    let size = variant.size;
    let last_capture = |totals| filled(variant, ["c5 e2", "d5"], totals, 'b');
    match variant.preset {
        Preset::Dai | Preset::Balanced => fives(variant),
        Preset::Capture => {
            let texts = [phrase!("hasami-lesson-last"), phrase!("hasami-lesson-last-moral")];
            vec![Some(Lesson::new(8, last_capture([4, 2]), Answer::Wins, texts).about("capture"))]
        }
        Preset::Japan => {
            let fifth = [phrase!("hasami-lesson-fifth"), phrase!("hasami-lesson-fifth-moral")];
            let lead = [phrase!("hasami-lesson-lead"), phrase!("hasami-lesson-lead-moral")];
            let lessons = [
                Lesson::new(9, last_capture([size - 3, size - 4]), Answer::Wins, fifth),
                Lesson::new(11, last_capture([size - 3, size]), Answer::Captures(1), lead),
            ];
            lessons.map(|lesson| Some(lesson.about("japan"))).into()
        }
    }
}

fn fives(variant: Variant) -> Vec<Option<Lesson>> {
    let five = |topic, black, task| {
        let moral = phrase!("hasami-lesson-five-moral", goal = variant.goal());
        Lesson::new(topic, setup(variant, black, ""), Answer::Wins, [task, moral])
    };
    let straight = if variant.horizontal {
        five(3, "b5 c5 e5 f5 d2", phrase!("hasami-lesson-five"))
    } else {
        five(3, "c3 c4 c6 c7 f5", phrase!("hasami-lesson-upright")).about("horizontal=no")
    };
    let diagonal = five(6, "b3 c4 e6 f7 d2", phrase!("hasami-lesson-diagonal")).about("diagonal");
    vec![Some(straight), variant.diagonal.then_some(diagonal)]
}
