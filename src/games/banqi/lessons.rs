//! The tutorial.

use crate::games::LessonScript;
use crate::words::phrase;

pub fn scripts() -> Vec<LessonScript> {
    vec![
        LessonScript {
            rules: "classic",
            position: "8/3XX3/3XX3/8 - RHrp",
            answers: &["d2=R", "e2=R", "d3=R", "e3=R"],
            task: phrase!("banqi-lesson-flip"),
            moral: phrase!("banqi-lesson-flip-moral"),
        },
        LessonScript {
            rules: "classic",
            // These three rank in the same order under both presets.
            position: "8/3k4/2hR4/8 r -",
            answers: &["d2-c2"],
            task: phrase!("banqi-lesson-rank"),
            moral: phrase!("banqi-lesson-rank-moral"),
        },
        LessonScript {
            rules: "classic",
            position: "8/3k4/3Ph3/8 r -",
            answers: &["d2-d3"],
            task: phrase!("banqi-lesson-soldier"),
            moral: phrase!("banqi-lesson-soldier-moral"),
        },
        LessonScript {
            rules: "taiwanese",
            position: "8/1p6/1C1X2a1/8 r p",
            answers: &["b2-g2"],
            task: phrase!("banqi-lesson-cannon"),
            moral: phrase!("banqi-lesson-cannon-moral"),
        },
    ]
}

#[cfg(test)]
mod tests {
    use crate::games::GameKind;
    use crate::games::testing::lesson_outcomes;

    #[test]
    fn each_lesson_does_what_it_teaches() {
        let expected = [(0, "playing"), (1, "playing"), (1, "playing"), (1, "playing")];
        assert_eq!(lesson_outcomes(GameKind::Banqi), expected);
    }
}
