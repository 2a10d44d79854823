//! Banqi in words: labels, narration and the rules in force.

use super::{Blind, Colour, Kind, Piece, Position, Preset, Variant, squares};
use crate::rules::{Effect, Narrator, Square, Step};
use crate::words::{Phrase, phrase};

impl Kind {
    /// The selector in locale files, since articles and endings differ from piece to piece.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> Phrase {
        phrase!("banqi-kind", kind = self.id())
    }
}

impl Piece {
    /// In Chinese and Japanese the two colours' pieces have different names: their characters.
    pub fn name(self) -> Phrase {
        phrase!("banqi-named", name = self.kind.name(), glyph = self.glyph())
    }
}

impl Variant {
    /// A piece's name with the number on its badge, which is how a newcomer finds it.
    pub fn name_with_rank(self, kind: Kind, name: Phrase) -> Phrase {
        match self.rank(kind) {
            Some(rank) => phrase!("banqi-badged", name = name, rank = rank),
            None => name,
        }
    }

    pub fn full_name(self, piece: Piece) -> Phrase {
        phrase!(
            "banqi-piece",
            side = piece.colour.side().name(),
            piece = self.name_with_rank(piece.kind, piece.name())
        )
    }

    pub fn named_ladder(self) -> Vec<Phrase> {
        self.ladder().iter().map(|kind| self.name_with_rank(*kind, kind.name())).collect()
    }

    pub(super) fn paragraphs(self) -> Vec<Phrase> {
        let ladder = self.named_ladder();
        let taiwanese = self.preset == Preset::Taiwanese;
        let second = ladder[1].clone();
        let paragraphs = [
            (true, phrase!("banqi-explain-goal")),
            (true, phrase!("banqi-explain-turn")),
            (true, phrase!("banqi-explain-ranks", ladder = ladder)),
            (taiwanese, phrase!("banqi-explain-cannon", fast = self.fast_cannon)),
            (
                self.blind != Blind::No,
                phrase!("banqi-explain-blind", all = self.blind != Blind::Cannon),
            ),
            (self.blind == Blind::Fatal, phrase!("banqi-explain-fatal")),
            (self.chain, phrase!("banqi-explain-chain")),
            (self.rushes(Kind::Chariot), phrase!("banqi-explain-rush")),
            (self.slides(Kind::Chariot), phrase!("banqi-explain-slide")),
            (self.captures_diagonally(Kind::Horse), phrase!("banqi-explain-diagonal-horse")),
            (self.moves_diagonally(Kind::Horse), phrase!("banqi-explain-diagonal-move")),
            (self.fast_cannon, phrase!("banqi-explain-fast-cannon")),
            (true, self.draws.explain()),
            (true, phrase!("banqi-explain-board")),
            (true, phrase!("banqi-explain-advice", second = second, taiwanese = taiwanese)),
        ];
        paragraphs.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect()
    }
}

impl Position {
    /// A line for each colour's face-up pieces, and one for the face-down squares.
    fn placement(&self, name: impl Fn(Piece) -> Phrase) -> Vec<Phrase> {
        let mut lines = Vec::new();
        let label =
            |at| Some(phrase!("banqi-piece-on", piece = name(self.piece_at(at)?), square = at));
        for colour in Colour::BOTH.into_iter().filter(|colour| self.face_up(*colour) != 0) {
            let pieces: Vec<_> = squares(self.face_up(colour)).filter_map(label).collect();
            lines.push(phrase!("survey-side", side = colour.side().name(), pieces = pieces));
        }
        if self.face_down != 0 {
            let hidden: Vec<_> = squares(self.face_down).map(|square| square.to_string()).collect();
            lines.push(phrase!("banqi-survey-face-down", squares = hidden.join(" ")));
        }
        lines
    }
}

impl Narrator for Position {
    fn label(&self, step: Step) -> Phrase {
        let (from, to) = match step {
            Step::Flip(square) => return phrase!("banqi-label-flip", square = square),
            Step::Stop => return phrase!("banqi-label-stop"),
            Step::Move { from, to } => (from, to),
        };
        let mover = self.piece_at(from).map_or_else(|| Kind::Soldier.name(), Piece::name);
        match self.piece_at(to) {
            Some(victim) => {
                phrase!("banqi-label-capture", mover = mover, step = step, victim = victim.name())
            }
            None if self.is_face_down(to) => {
                phrase!("banqi-label-blind", mover = mover, step = step)
            }
            None => phrase!("banqi-label-move", mover = mover, step = step),
        }
    }

    fn piece_label(&self, square: Square) -> Phrase {
        let name = self.piece_at(square).map_or_else(|| Kind::Soldier.name(), Piece::name);
        phrase!("banqi-piece-on", piece = name, square = square)
    }

    fn narrate(&self, effect: &Effect) -> Phrase {
        let named = |letter: Option<char>| {
            letter.and_then(Piece::from_letter).map(|piece| self.variant.full_name(piece))
        };
        let step = effect.step;
        let victim = named(effect.captured.first().map(|(_, letter)| *letter));
        match (named(effect.mover), victim, named(effect.revealed)) {
            (Some(mover), Some(_), Some(found)) if !effect.moved => {
                phrase!("banqi-told-fatal", mover = mover, step = step, found = found)
            }
            (Some(mover), Some(victim), _) => {
                phrase!("banqi-told-capture", mover = mover, step = step, victim = victim)
            }
            (Some(mover), None, Some(found)) => {
                phrase!("banqi-told-miss", mover = mover, step = step, found = found)
            }
            (Some(mover), None, None) => phrase!("banqi-label-move", mover = mover, step = step),
            (None, _, Some(found)) => phrase!("banqi-told-flip", step = step, found = found),
            (None, _, None) => phrase!("banqi-told-stop"),
        }
    }

    fn narrate_chain(&self, captures: &[Effect]) -> Option<Phrase> {
        let first = captures.first()?;
        let Step::Move { from, .. } = first.step else { return None };
        Some(phrase!(
            "banqi-told-chain",
            mover = self.variant.full_name(Piece::from_letter(first.mover?)?),
            count = captures.len(),
            from = from,
            to = captures.last()?.square()?
        ))
    }

    fn survey(&self) -> Vec<Phrase> {
        self.placement(Piece::name)
    }

    fn inventory(&self) -> Vec<Phrase> {
        let ranked = |piece: Piece| self.variant.name_with_rank(piece.kind, piece.name());
        let mut lines = self.placement(ranked);
        for (is_captured, colour) in
            [false, true].into_iter().flat_map(|it| Colour::BOTH.map(|colour| (it, colour)))
        {
            let count = if is_captured { Self::captured_count } else { Self::face_down_count };
            let listed = |piece| match count(self, piece) {
                0 => None,
                count => Some(phrase!("banqi-tray-count", piece = ranked(piece), count = count)),
            };
            let kinds = self.variant.strongest_first();
            let pieces: Vec<_> = kinds.filter_map(|kind| listed(Piece { colour, kind })).collect();
            if !pieces.is_empty() {
                let side = colour.side().name();
                lines.push(phrase!(
                    "banqi-tray",
                    captured = is_captured,
                    side = side,
                    pieces = pieces
                ));
            }
        }
        lines
    }

    fn guidance(&self, steps_made: usize) -> Option<Phrase> {
        match (self.chain, self.turn) {
            (Some(square), _) => Some(phrase!("banqi-guide-chain", square = square)),
            (None, None) => Some(phrase!("banqi-guide-first-flip")),
            _ => (steps_made < 6).then(|| phrase!("banqi-guide-opening")),
        }
    }
}
