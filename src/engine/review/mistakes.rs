//! Which steps a review names, and how accurate each player was.

use super::Mistake;
use super::fault::Fault;
use super::positions::Judged;
use crate::rules::{Game, Seat, Step};

/// The most that a review names, and of those the most that only cost chances.
const MAX_MISTAKES: usize = 16;
const MAX_COSTLY: usize = 5;
/// Nobody can be expected to know what the first steps are worth.
const OPENING_STEPS: usize = 2;
/// A mistake repeats one that is at most so many steps earlier.
const REPEAT_STEPS: usize = 8;
/// What a step that decides the game costs in accuracy, however little of the chances it moved.
const DECISIVE_LOSS: f32 = 0.25;

fn mistake(index: usize, judged: &Judged, fault: Fault) -> Option<Mistake> {
    let (better, score) = judged.other?;
    let loss = (judged.scale.loss(score, judged.played) * 1e3).round() / 1e3;
    Some(Mistake { index, repeats: Vec::new(), seat: judged.seat, fault, better, loss })
}

/// They missed the same step, or a capture on the same square, or left the same reply open.
fn is_same(game: &Game, positions: &[Option<Judged>], one: &Mistake, next: &Mistake) -> bool {
    let capture = |it: &Mistake| match it.better {
        Step::Move { to, .. } if game.position_after(it.index).captures(it.better) > 0 => Some(to),
        _ => None,
    };
    let reply = |it: &Mistake| {
        let other = positions[it.index + 1].as_ref()?;
        let best = other.other.filter(|(_, score)| *score > other.played).map(|(step, _)| step);
        let best = best.or(game.steps().get(it.index + 1).map(|played| played.step))?;
        let captures = game.position_after(it.index + 1).captures(best) > 0;
        (captures || it.fault != Fault::Costly).then_some(best)
    };
    let last = one.repeats.last().unwrap_or(&one.index);
    (one.seat, one.fault) == (next.seat, next.fault)
        && next.index - last <= REPEAT_STEPS
        && (one.better == next.better
            || capture(one).is_some() && capture(one) == capture(next)
            || one.fault != Fault::Missed && reply(one).is_some() && reply(one) == reply(next))
}

fn importance(mistake: &Mistake) -> f32 {
    mistake.loss
        + match mistake.fault {
            Fault::Allowed => 0.5,
            Fault::Missed => 0.25,
            Fault::Hastened => 0.2,
            Fault::Costly => 0.0,
        }
}

/// `loser` lost on the board, and so gets a lesson even if no step was clearly at fault.
pub fn select(game: &Game, positions: &[Option<Judged>], loser: Option<Seat>) -> Vec<Mistake> {
    let judged = || positions.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)));
    let mut mistakes: Vec<Mistake> = Vec::new();
    for (index, it) in judged() {
        let fault = it.fault().filter(|it| *it != Fault::Costly || index >= OPENING_STEPS);
        let Some(found) = fault.and_then(|fault| mistake(index, it, fault)) else {
            continue;
        };
        match mistakes.iter_mut().rfind(|earlier| is_same(game, positions, earlier, &found)) {
            Some(earlier) => earlier.repeats.push(index),
            None => mistakes.push(found),
        }
    }
    // Of equals the latest comes first, as it is nearest to the result.
    mistakes.reverse();
    mistakes.sort_by(|one, other| importance(other).total_cmp(&importance(one)));
    let lesson = loser.and_then(|loser| {
        let at = mistakes.iter().position(|it| it.seat == loser);
        at.map(|at| mistakes.remove(at)).or_else(|| {
            let own = judged().filter(|(_, it)| it.seat == loser && it.value() > it.played);
            let own = own.filter_map(|(index, it)| mistake(index, it, Fault::Costly));
            own.max_by(|one, other| one.loss.total_cmp(&other.loss))
        })
    });
    let mut costly = 0..MAX_COSTLY;
    let all = lesson.into_iter().chain(mistakes);
    all.filter(|it| it.fault != Fault::Costly || costly.next().is_some())
        .take(MAX_MISTAKES)
        .collect()
}

/// Each step scores less the more chances it loses. The mean of their plain and harmonic means makes
/// one blunder count, in a long game too.
pub fn accuracy(positions: &[Option<Judged>], seat: Seat) -> u8 {
    const FALL: f32 = 4.4;
    let score = |it: &Judged| {
        let is_decisive = it.fault().is_some_and(|fault| fault != Fault::Costly);
        let least = if is_decisive { DECISIVE_LOSS } else { 0.0 };
        (-FALL * it.scale.loss(it.value(), it.played).max(least)).exp()
    };
    let own = positions.iter().flatten().filter(|it| it.seat == seat && it.has_choice);
    let scores: Vec<_> = own.map(score).collect();
    if scores.is_empty() {
        return 100;
    }
    let count = scores.len() as f32;
    let plain = scores.iter().sum::<f32>() / count;
    let harmonic = count / scores.iter().map(|it| it.recip()).sum::<f32>();
    (f32::midpoint(plain, harmonic) * 100.0).round() as u8
}
