//! The tutorial under every set of rules, and who is offered it.

use super::*;
use crate::games::testing::every_combination;
use crate::rules::{GameKind, Rules};

fn course(rules: Rules) -> Vec<Lesson> {
    let next = |lesson: &Lesson| Lesson::get(rules, lesson.next_topic?);
    std::iter::successors(Lesson::get(rules, 0), next).collect()
}

fn all_rules() -> Vec<Rules> {
    let banqi: &[&[&str]] = &[
        &["classic", "taiwanese"],
        &["", "blind", "blind=cannon", "blind=fatal"],
        &["", "chain"],
        &["", "rush", "rush=slide,fast-cannon"],
        &[
            "",
            "diagonal-horse,quiet=10,repetition=draw",
            "diagonal-horse=move,quiet=off,repetition=no-chase",
        ],
    ];
    let hasami: &[&[&str]] = &[
        &["dai", "dai,diagonal", "dai,horizontal=no", "balanced", "capture", "japan"],
        &["jump=any", "jump=enemy,multi-jump", "jump=none,multi-jump"],
        &["", "size=8,quiet=10,repetition=draw", "size=19,quiet=off"],
    ];
    [every_combination(Banqi, banqi), every_combination(Hasami, hasami)].concat()
}

#[test]
fn every_lesson_is_solved_under_all_rules_that_show_it_and_not_by_any_step() {
    for rules in all_rules() {
        let course = course(rules);
        assert_eq!(course.len(), course[0].count, "{rules}");
        for mut lesson in course {
            let (case, steps) = (format!("{rules}: {}", lesson.task), lesson.game.legal());
            assert_eq!(lesson.game.rules(), rules);
            let start = lesson.game.clone();
            let solving = steps.iter().filter(|step| {
                lesson.game = start.clone();
                lesson.attempt(**step)
            });
            let count = solving.count();
            let is_any_flip = (rules.game(), lesson.topic) == (Banqi, 0);
            assert!(count > 0 && (count < steps.len() || is_any_flip), "{count} solve {case}");
        }
    }
}

#[test]
fn each_preset_and_suggested_setting_changes_the_lessons() {
    let texts =
        |rules| -> Vec<_> { course(rules).into_iter().map(|it| (it.task, it.moral)).collect() };
    for game in GameKind::ALL {
        for preset in game.default_rules().presets() {
            let usual = texts(preset.outcome);
            assert_eq!(usual == texts(game.default_rules()), preset.is_in_force, "{}", preset.part);
            for choice in preset.outcome.options() {
                // Without jumps there is no series of them.
                let is_idle = choice.outcome.spelled_out().contains("jump=none,multi-jump=yes");
                let is_same = choice.outcome == preset.outcome || is_idle;
                assert_eq!(texts(choice.outcome) == usual, is_same, "{}", choice.outcome);
            }
        }
    }
}

#[test]
fn lessons_end_as_their_morals_say() {
    for (game, rules, topic, step, status, position) in [
        (Banqi, "taiwanese", 1, "d2-c2", "playing", "8/3k4/2R5/8 b -"),
        (Banqi, "blind", 4, "c2-d2", "playing", "X7/7k/3R4/8 b P"),
        (Banqi, "blind=fatal", 6, "c2-d2", "playing", "X7/7R/3k4/8 b P"),
        (Banqi, "repetition=draw", 14, "d2-c2", "draw", "7r/5k2/2H5/8 b -"),
        (Hasami, "capture", 8, "e2-e5", "black-wins", "2w6/9/9/9/2b1b4/9/9/9/2bb5 w"),
        (Hasami, "japan", 11, "e2-e5", "playing", "w1wwwwwww/9/9/9/2b1b4/9/9/9/2bbbb3 w"),
    ] {
        let mut lesson = Lesson::get(Rules::parse(game, rules).unwrap(), topic).unwrap();
        assert!(lesson.attempt(step.parse().unwrap()), "{rules}");
        assert_eq!(
            (lesson.game.status(), &*lesson.game.position().to_string()),
            (status, position)
        );
    }
    let chased = Lesson::get(Rules::parse(Banqi, "repetition=no-chase").unwrap(), 15).unwrap();
    assert_eq!(chased.game.check("b2-c2".parse().unwrap()).unwrap_err().key, "step-endless-chase");
    let capture = course(Rules::parse(Hasami, "capture").unwrap());
    let told =
        capture.iter().map(|it| format!("{} {}", it.task, it.moral)).collect::<Vec<_>>().concat();
    assert!(
        !told.to_lowercase().contains("jump") && !told.to_lowercase().contains("five"),
        "{told}"
    );
}

#[tokio::test]
async fn a_player_is_offered_each_variant_once_and_not_one_whose_lesson_they_have_solved() {
    let fixture = Fixture::new().await;
    let offers = async |rules, who| {
        let table = fixture.start(invitation(Banqi, rules), [1, 2]).await;
        fixture.club.lesson_to_offer(MemberId(who), &table).await.unwrap()
    };
    assert_eq!([offers("", 1).await, offers("blind", 3).await], [None, None]);
    assert_eq!([offers("blind", 1).await, offers("blind", 1).await], [Some(4), None]);
    assert_eq!(offers("blind,chain", 1).await, Some(7));

    let blind = Lesson::get(Rules::parse(Banqi, "blind").unwrap(), 4).unwrap();
    fixture.club.note_lesson(MemberId(2), &blind).await.unwrap();
    assert_eq!([offers("blind", 2).await, offers("taiwanese,blind", 2).await], [None, Some(1)]);
}
