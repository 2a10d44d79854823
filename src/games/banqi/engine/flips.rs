//! The exact expectation of a flip: over every face-down piece, the material after the opponent's
//! best reply and the captures that follow.

use super::board::CaptureRules;
use super::evaluate::piece_values;
use crate::engine::score::Score;
use crate::games::banqi::rules::{Blind, Colour, Piece, Position, squares};
use crate::rules::{Board, Played, Square, Step};
use crate::words::{Phrase, phrase};

/// Fewer leave no choice, and more are too many to count.
const FACE_DOWN: std::ops::RangeInclusive<u32> = 3..=8;
/// By how much the best flip must lead the next, on average: nearly a soldier.
const CLEAR_MARGIN: Score = 100;

/// What one kind of face-down piece would lead to.
struct Outcome {
    found: Piece,
    copies: u8,
    /// For the player who flips.
    gain: Score,
    /// The dearest piece that the side which comes off worse loses.
    taken: Option<Piece>,
}

struct Exchanges {
    values: [Score; 8],
}

impl Exchanges {
    fn value(&self, piece: Piece) -> Score {
        self.values[piece.kind as usize]
    }

    fn material(&self, position: &Position, own: Colour) -> Score {
        let signed = |piece: Piece| {
            let sign = if piece.colour == own { 1 } else { -1 };
            sign * self.value(piece) * Score::from(position.alive_count(piece))
        };
        Piece::all().map(signed).sum()
    }

    /// The position after best play. With `may_move`, the first step need not capture. A pass stands
    /// for another flip, and for declining to capture.
    fn settle(&self, position: &Position, may_move: bool) -> Position {
        let Some(own) = position.turn() else { return *position };
        let is_free = may_move || position.chain_square().is_some();
        let mut best =
            if is_free { self.settle(&position.after(Step::Stop, None), false) } else { *position };
        position.each_step(|step| {
            let is_move = matches!(step, Step::Move { .. }) && position.reveals(step).is_none();
            if is_move && (may_move || position.captures(step) > 0) {
                let end = self.settle(&position.after(step, None), false);
                if self.material(&end, own) > self.material(&best, own) {
                    best = end;
                }
            }
        });
        best
    }
}

fn outcomes(position: &Position, own: Colour, square: Square) -> Vec<Outcome> {
    let exchanges = Exchanges { values: piece_values(&CaptureRules::new(position.variant())) };
    let outcome = |(found, copies)| {
        let end = exchanges.settle(&position.after(Step::Flip(square), Some(found)), true);
        let gain = exchanges.material(&end, own) - exchanges.material(position, own);
        let loser = if gain > 0 { own.other() } else { own };
        let taken = Piece::all()
            .filter(|it| it.colour == loser && end.alive_count(*it) < position.alive_count(*it))
            .max_by_key(|it| exchanges.value(*it));
        Outcome { found, copies, gain, taken }
    };
    position.pool().map(outcome).collect()
}

fn total(outcomes: &[Outcome], worth: fn(Score) -> Score) -> Score {
    outcomes.iter().map(|it| Score::from(it.copies) * worth(it.gain)).sum()
}

/// The flip that is clearly best both by expectation and by a count of the good and bad pieces, with
/// what it is likeliest to turn up. The position must have no capture, and the rules no blind attack.
pub fn clearly_best(position: &Position) -> Option<Played> {
    let (own, face_down) = (position.turn()?, position.face_down().count_ones());
    let is_quiet = Colour::BOTH.into_iter().all(|colour| position.attacked_by(colour) == 0);
    if !is_quiet || !FACE_DOWN.contains(&face_down) || position.variant().blind != Blind::No {
        return None;
    }
    let mut flips: Vec<_> =
        squares(position.face_down()).map(|it| (it, outcomes(position, own, it))).collect();
    flips.sort_by_key(|(_, outcomes)| total(outcomes, |gain| gain));
    let (square, best) = flips.pop()?;
    let trails = |(_, other): &(Square, Vec<Outcome>)| {
        total(&best, |gain| gain) - total(other, |gain| gain) >= CLEAR_MARGIN * face_down as Score
            && total(&best, Score::signum) > total(other, Score::signum)
    };
    let shown = best.iter().max_by_key(|it| (it.gain.signum(), it.copies))?;
    let played = Played { step: Step::Flip(square), revealed: Some(shown.found.letter()) };
    flips.iter().all(trails).then_some(played)
}

pub fn odds(position: &Position, step: Step) -> Option<(Score, Phrase)> {
    let Step::Flip(square) = step else { return None };
    let outcomes = outcomes(position, position.turn()?, square);
    let [wins, losses] = [1, -1].map(|sign| {
        let alike: Vec<_> = outcomes.iter().filter(|it| it.gain.signum() == sign).collect();
        let count: u8 = alike.iter().map(|it| it.copies).sum();
        let is_taken = |piece: &Piece| alike.iter().any(|it| it.taken == Some(*piece));
        let what = match Piece::all().filter(is_taken).collect::<Vec<_>>()[..] {
            [piece] => phrase!("banqi-odds-piece", piece = position.variant().full_name(piece)),
            ref pieces => {
                let names: Vec<_> = pieces.iter().map(|piece| piece.name()).collect();
                phrase!("banqi-odds-any", kinds = names.len(), pieces = names)
            }
        };
        phrase!("banqi-odds-share", wins = sign > 0, count = count, what = what)
    });
    let all = position.face_down().count_ones();
    let odds = phrase!("banqi-odds", square = square, all = all, wins = wins, losses = losses);
    Some((total(&outcomes, |gain| gain), odds))
}
