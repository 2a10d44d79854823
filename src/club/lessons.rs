//! The tutorial: a few positions for each game, each of which teaches one rule.

use crate::rules::{Game, GameKind, Played, Position, Rules, Step};
use crate::words::{Phrase, phrase};

pub struct Lesson {
    pub game: Game,
    pub task: Phrase,
    pub moral: Phrase,
    /// Any of these solves it.
    answers: Vec<Played>,
}

/// A lesson's rules, position, answers, task and moral.
type Script = (&'static str, &'static str, &'static str, Phrase, Phrase);

#[rustfmt::skip]
fn scripts(game: GameKind) -> Vec<Script> {
    match game {
        GameKind::Banqi => vec![
            ("classic", "8/3XX3/3XX3/8 - RHrp", "d2=R e2=R d3=R e3=R", phrase!("lesson-flip"), phrase!("lesson-flip-moral")),
            ("classic", "8/3r4/2eH4/8 r -", "d2-c2", phrase!("lesson-rank"), phrase!("lesson-rank-moral")),
            ("classic", "8/3k4/3Ph3/8 r -", "d2-d3", phrase!("lesson-soldier"), phrase!("lesson-soldier-moral")),
            ("taiwanese", "8/1p6/1C1X2a1/8 r p", "b2-g2", phrase!("lesson-cannon"), phrase!("lesson-cannon-moral")),
        ],
        GameKind::Hasami => vec![
            ("dai", "2wwwww2/9/9/9/2bww4/9/9/5b3/2bbb4 b", "f2-f5", phrase!("lesson-pincer"), phrase!("lesson-pincer-moral")),
            ("dai", "wb2wwww1/7w1/9/9/9/b8/9/9/3bbb3 b", "a4-a8", phrase!("lesson-corner"), phrase!("lesson-corner-moral")),
            ("dai", "2wwwww2/9/9/4b4/4w4/9/3bw4/9/1bbb5 b", "d3-f3", phrase!("lesson-jump"), phrase!("lesson-jump-moral")),
            ("dai", "1w1www1w1/9/9/9/1bb1bb3/9/9/3b5/9 b", "d2-d5", phrase!("lesson-five"), phrase!("lesson-five-moral")),
        ],
    }
}

impl Lesson {
    pub fn count(game: GameKind) -> u8 {
        scripts(game).len() as u8
    }

    pub fn get(game: GameKind, index: u8) -> Option<Self> {
        let (rules, position, answers, task, moral) =
            scripts(game).into_iter().nth(index.into())?;
        let position = Position::parse(Rules::parse(game, rules).ok()?, position).ok()?;
        let answers = answers.split(' ').map(str::parse).collect::<Result<_, _>>().ok()?;
        Some(Self { game: Game::from_position(position), task, moral, answers })
    }

    /// Plays the step if it solves the lesson, and says whether it did.
    pub fn attempt(&mut self, step: Step) -> bool {
        let answer = self.answers.iter().find(|answer| answer.step == step);
        answer.is_some_and(|answer| self.game.play(*answer).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lesson_does_what_it_teaches() {
        let outcome = |game, index| {
            let mut lesson = Lesson::get(game, index).unwrap();
            let answer = lesson.answers[0].step;
            let captures = lesson.game.position().captures(answer);
            let others = lesson.game.legal().into_iter().filter(|step| *step != answer);
            assert!(
                others.map(|step| lesson.game.position().captures(step)).all(|taken| taken == 0)
            );
            assert!(lesson.attempt(answer));
            (captures, lesson.game.status())
        };
        let [banqi, hasami] = GameKind::ALL.map(|game| {
            (0..Lesson::count(game)).map(|index| outcome(game, index)).collect::<Vec<_>>()
        });
        assert_eq!(banqi, [(0, "playing"), (1, "playing"), (1, "playing"), (1, "playing")]);
        assert_eq!(hasami, [(2, "playing"), (1, "playing"), (0, "playing"), (0, "black-wins")]);
    }
}
