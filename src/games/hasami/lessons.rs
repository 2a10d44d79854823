//! The tutorial.

use crate::games::LessonScript;
use crate::words::phrase;

pub fn scripts() -> Vec<LessonScript> {
    vec![
        LessonScript {
            rules: "dai",
            position: "2wwwww2/9/9/9/2bww4/9/9/5b3/2bbb4 b",
            answers: &["f2-f5"],
            task: phrase!("hasami-lesson-pincer"),
            moral: phrase!("hasami-lesson-pincer-moral"),
        },
        LessonScript {
            rules: "dai",
            position: "wb2wwww1/7w1/9/9/9/b8/9/9/3bbb3 b",
            answers: &["a4-a8"],
            task: phrase!("hasami-lesson-corner"),
            moral: phrase!("hasami-lesson-corner-moral"),
        },
        LessonScript {
            rules: "dai",
            position: "2wwwww2/9/9/4b4/4w4/9/3bw4/9/1bbb5 b",
            answers: &["d3-f3"],
            task: phrase!("hasami-lesson-jump"),
            moral: phrase!("hasami-lesson-jump-moral"),
        },
        LessonScript {
            rules: "dai",
            position: "1w1www1w1/9/9/9/1bb1bb3/9/9/3b5/9 b",
            answers: &["d2-d5"],
            task: phrase!("hasami-lesson-five"),
            moral: phrase!("hasami-lesson-five-moral"),
        },
    ]
}

#[cfg(test)]
mod tests {
    use crate::games::GameKind;
    use crate::games::testing::lesson_outcomes;

    #[test]
    fn each_lesson_does_what_it_teaches() {
        let expected = [(2, "playing"), (1, "playing"), (0, "playing"), (0, "black-wins")];
        assert_eq!(lesson_outcomes(GameKind::Hasami), expected);
    }
}
