//! The tutorial, which follows the rules in force, and the offer of it to those who meet a variant.

use super::{Club, MemberId, Result, Table};
use crate::games::{Answer, LessonScript};
use crate::rules::{Game, Played, Position, Rules, Step};
use crate::store::VariantsMetRow;
use crate::words::Phrase;

/// By then each player has had an interaction for an offer to follow.
const OPENING_STEPS: usize = 2;

pub struct Lesson {
    pub game: Game,
    pub topic: u8,
    /// Its place in the tutorial, from 1, and how many places that has.
    pub number: usize,
    pub count: usize,
    pub next_topic: Option<u8>,
    pub task: Phrase,
    pub moral: Phrase,
    variant: Option<&'static str>,
    answer: Answer,
    found: Option<char>,
}

fn scripts(rules: Rules) -> Vec<LessonScript> {
    (rules.game().description().lessons)(rules)
}

impl Lesson {
    /// The first lesson, if these rules have none on that topic.
    pub fn get(rules: Rules, topic: u8) -> Option<Self> {
        let scripts = scripts(rules);
        let index = scripts.iter().position(|script| script.topic == topic).unwrap_or(0);
        let (count, next_topic) = (scripts.len(), scripts.get(index + 1).map(|next| next.topic));
        let LessonScript { topic, variant, position, earlier, answer, found, task, moral } =
            scripts.into_iter().nth(index)?;
        let mut game = Game::from_position(Position::parse(rules, &position).ok()?);
        for step in earlier.split_whitespace() {
            game.play(step.parse().ok()?).ok()?;
        }
        let number = index + 1;
        Some(Self { game, topic, number, count, next_topic, task, moral, variant, answer, found })
    }

    /// Plays the step if it solves the lesson, and says whether it did.
    pub fn attempt(&mut self, step: Step) -> bool {
        let (mut after, revealed) =
            (self.game.clone(), self.game.position().reveals(step).and(self.found));
        let solves = after.play(Played { step, revealed }).is_ok()
            && match &self.answer {
                Answer::Step(text) => step.to_string() == *text,
                Answer::AnyFlip => matches!(step, Step::Flip(_)),
                Answer::Captures(pieces) => self.game.position().captures(step) >= *pieces,
                Answer::Wins => after.verdict().is_some_and(|verdict| verdict.winner.is_some()),
            };
        if solves {
            self.game = after;
        }
        solves
    }
}

impl Club {
    /// Notes that a member knows of these presets and settings, and returns the first that was new.
    async fn meet(
        &self,
        member: MemberId,
        rules: Rules,
        variants: &[&'static str],
    ) -> Result<Option<&'static str>> {
        let first_new = |row: &VariantsMetRow| {
            variants
                .iter()
                .copied()
                .find(|variant| !row.variants.split(' ').any(|met| met == *variant))
        };
        let game = rules.game().id();
        if variants.is_empty()
            || first_new(&self.store.read().await?.variants_met(member, game).await?).is_none()
        {
            return Ok(None);
        }
        let mut tx = self.store.write().await?;
        let mut row = tx.variants_met(member, game).await?;
        let first = first_new(&row);
        while let Some(variant) = first_new(&row) {
            row.variants.extend([if row.variants.is_empty() { "" } else { " " }, variant]);
        }
        tx.put(&row).await?;
        tx.commit().await?;
        Ok(first)
    }

    /// A variant whose lesson a member has solved is not offered to them.
    pub async fn note_lesson(&self, member: MemberId, lesson: &Lesson) -> Result<()> {
        self.meet(member, lesson.game.rules(), lesson.variant.as_slice()).await.map(drop)
    }

    /// The topic to offer a player at the start of a game, if they meet one of its rules for the
    /// first time. It is offered once.
    pub async fn lesson_to_offer(&self, member: MemberId, table: &Table) -> Result<Option<u8>> {
        let (game, rules) = (table.game(), table.game().rules());
        let is_starting = game.steps().len() <= OPENING_STEPS && !table.is_over();
        if !is_starting
            || rules == rules.game().default_rules()
            || !table.people().contains(&member)
        {
            return Ok(None);
        }
        let topics: Vec<_> =
            scripts(rules).iter().filter_map(|it| Some((it.variant?, it.topic))).collect();
        let variants: Vec<_> = topics.iter().map(|(variant, _)| *variant).collect();
        let new = self.meet(member, rules, &variants).await?;
        Ok(topics.into_iter().find(|(variant, _)| Some(*variant) == new).map(|(_, topic)| topic))
    }
}
