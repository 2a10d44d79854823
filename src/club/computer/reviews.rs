//! A finished game's review, which is kept, and a second try at each of its mistakes.

use std::time::Duration;

use crate::club::{Attempt, Caller, Club, Result, Table, TableKey, Target};
use crate::engine::review::{Mistake, Review};
use crate::engine::{Engine, reason};
use crate::rules::{Game, Step};
use crate::timing::TIMING;
use crate::words::{Phrase, phrase};

/// One mistake of a game, to be corrected by tapping.
pub struct Retry {
    pub key: TableKey,
    /// Its place among the game's mistakes, from 0, and their number. The caller's own come first.
    pub place: u8,
    pub count: u8,
    pub mistake: Mistake,
    pub played: Step,
    /// As it stood before the mistake.
    pub game: Game,
    pub attempt: Attempt,
    /// The step that corrects it, once one is found or asked for, with any reason.
    pub answer: Option<(Step, Option<Phrase>)>,
}

#[derive(Clone, Copy)]
pub enum Guess {
    Step(Step),
    GiveUp,
}

impl Club {
    /// One that cannot be read, as from a later release, counts as none.
    async fn kept_review(&self, table: &Table) -> Result<Option<Review>> {
        let kept = self.store.read().await?.review(table.id).await?;
        Ok(kept.and_then(|json| serde_json::from_str(&json).ok()))
    }

    /// `draw` runs on the reviews' thread too, so that its pictures hold up no board.
    pub async fn review<T: Send + 'static>(
        &self,
        caller: Caller,
        target: Target,
        draw: impl FnOnce(&Table, &Review) -> T + Send + 'static,
    ) -> Result<T> {
        let _ticket = self.computer.advisers.review_lane.enter(caller.member).await?;
        let table = self.finished_game(caller, target).await?;
        if !table.game().both_have_stepped() {
            return Err(phrase!("review-too-short", table = table.number).into());
        }
        let (id, kept) = (table.id, self.kept_review(&table).await?);
        let job = move |engine: &mut Engine| {
            let is_new = kept.is_none();
            let review = kept.unwrap_or_else(|| engine.review(table.game(), TIMING.review_nodes));
            (draw(&table, &review), serde_json::to_string(&review).ok().filter(|_| is_new))
        };
        let (drawn, new) = self.computer.advisers.reviews.run(job).await;
        if let Some(json) = new {
            let mut tx = self.store.write().await?;
            tx.keep_review(id, &json).await?;
            tx.commit().await?;
        }
        Ok(drawn)
    }

    /// A reviewed game's mistake, with what came of the caller's guess at a better step.
    pub async fn retry(
        &self,
        caller: Caller,
        (key, place): (TableKey, u8),
        guess: Option<Guess>,
    ) -> Result<Retry> {
        let advisers = &self.computer.advisers;
        let _ticket = advisers.hint_lane.enter(caller.member).await?;
        let table = self.finished_game(caller, Target::Key { key }).await?;
        let mut mistakes =
            self.kept_review(&table).await?.map(|it| it.mistakes).unwrap_or_default();
        mistakes.sort_by_key(|it| (table.player(it.seat) != caller.member, it.index));
        let count = mistakes.len() as u8;
        let mistake =
            mistakes.into_iter().nth(place.into()).ok_or_else(|| phrase!("control-unknown"))?;
        let (game, played) =
            (table.game().after(mistake.index), table.game().steps()[mistake.index].step);
        let retry = Retry {
            key,
            place,
            count,
            mistake,
            played,
            game,
            attempt: Attempt::None,
            answer: None,
        };
        let Some(guess) = guess else { return Ok(retry) };
        if let Guess::Step(step) = guess {
            retry.game.check(step)?;
        }
        let judge = move |engine: &mut Engine, _| {
            let (attempt, step) = match guess {
                Guess::GiveUp => (Attempt::GivenUp(0), retry.mistake.better),
                Guess::Step(step)
                    if engine.corrects(table.game(), &retry.mistake, step, TIMING.review_nodes) =>
                {
                    (Attempt::Right, step)
                }
                Guess::Step(step) => return Retry { attempt: Attempt::Wrong(step), ..retry },
            };
            Retry { attempt, answer: Some((step, reason(retry.game.position(), step))), ..retry }
        };
        Ok(advisers.hints.run(caller.member, Duration::ZERO, judge).await)
    }
}
