//! Hasami in words: labels, narration and the rules in force.

use super::{Colour, Jump, Position, Preset, Variant, Win};
use crate::rules::{Board, Effect, Narrator, Square, Step};
use crate::words::{Phrase, phrase};

impl Win {
    pub(super) fn reason(self, winner: Colour) -> Phrase {
        let loser = winner.other().side().name();
        match self {
            Self::FiveInARow => phrase!("hasami-verdict-five"),
            Self::TooFewForFive => phrase!("hasami-verdict-too-few", loser = loser),
            Self::LastStone => phrase!("hasami-verdict-last-stone", loser = loser),
            Self::FiveCaptured => phrase!("hasami-verdict-five-captured"),
            Self::LeadOfThree => phrase!("hasami-verdict-lead"),
            Self::Blockade => phrase!("verdict-no-step", loser = loser),
        }
    }
}

impl Variant {
    pub fn goal(self) -> Phrase {
        match self.preset {
            Preset::Dai | Preset::Balanced => {
                phrase!("hasami-goal-dai", across = self.horizontal, diagonal = self.diagonal)
            }
            Preset::Capture => phrase!("hasami-goal-capture"),
            Preset::Japan => phrase!("hasami-goal-japan"),
        }
    }

    pub(super) fn paragraphs(self) -> Vec<Phrase> {
        let (dai, jumps) = (self.is_won_by_five(), self.jump != Jump::None);
        let paragraphs = [
            (true, phrase!("hasami-explain-goal", goal = self.goal(), dai = dai)),
            (true, phrase!("hasami-explain-turn", size = self.size, stones = self.stones_each())),
            (
                jumps,
                phrase!(
                    "hasami-explain-jump",
                    any = self.jump == Jump::Any,
                    multi = self.multi_jump
                ),
            ),
            (true, phrase!("hasami-explain-capture")),
            (self.preset == Preset::Japan, phrase!("hasami-explain-edge")),
            (true, self.draws.explain()),
            (true, phrase!("hasami-explain-advice", dai = dai)),
        ];
        paragraphs.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect()
    }
}

fn listed(squares: impl Iterator<Item = Square>) -> String {
    squares.map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

impl Narrator for Position {
    fn label(&self, step: Step) -> Phrase {
        phrase!("hasami-label", step = step, captures = self.captures(step))
    }

    fn piece_label(&self, square: Square) -> Phrase {
        phrase!("hasami-stone-on", square = square)
    }

    fn narrate(&self, effect: &Effect) -> Phrase {
        let mover = effect.mover.and_then(Colour::from_letter).unwrap_or(self.turn.other());
        let (side, captures) = (mover.side().name(), effect.captured.len());
        phrase!("hasami-told", side = side, step = effect.step, captures = captures)
    }

    fn survey(&self) -> Vec<Phrase> {
        let line = |colour: Colour| {
            let pieces = listed(self.stones(colour).squares());
            phrase!("survey-side", side = colour.side().name(), pieces = pieces)
        };
        Colour::BOTH.map(line).into()
    }

    fn guidance(&self, steps_made: usize) -> Option<Phrase> {
        let trails_by_three =
            self.stones(self.turn.other()).count() >= self.stones(self.turn).count() + 3;
        if self.variant.preset == Preset::Japan && trails_by_three {
            return Some(phrase!("hasami-guide-last-chance"));
        }
        (steps_made < 4).then(|| phrase!("hasami-guide-opening", goal = self.variant.goal()))
    }
}
