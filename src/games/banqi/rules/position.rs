//! The public state of a Banqi game as bitboards, and how a step changes it.

use super::{Blind, Colour, Kind, Piece, Variant, bit};
use crate::rules::{Square, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) by_kind: [u32; 7],
    pub(super) by_colour: [u32; 2],
    pub(super) face_down: u32,
    /// How many of each piece are still face-down, by [`Piece::index`].
    pub(super) pool: [u8; 14],
    pub(super) turn: Option<Colour>,
    pub(super) chain: Option<Square>,
    pub(super) variant: Variant,
}

/// Hashes only the placement, to be quick: every replayed step hashes its position.
impl std::hash::Hash for Position {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.by_kind.hash(state);
        state.write_u32(self.by_colour[0]);
    }
}

impl Position {
    pub(super) const fn empty(variant: Variant) -> Self {
        let (by_kind, by_colour, pool) = ([0; 7], [0; 2], [0; 14]);
        Self { by_kind, by_colour, face_down: 0, pool, turn: None, chain: None, variant }
    }

    pub fn start(variant: Variant) -> Self {
        let pool = std::array::from_fn(|index| Kind::ALL[index % 7].count());
        Self { face_down: u32::MAX, pool, ..Self::empty(variant) }
    }

    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The colour to move; none before the first flip.
    pub const fn turn(&self) -> Option<Colour> {
        self.turn
    }

    /// The piece that may capture again in this turn.
    pub const fn chain_square(&self) -> Option<Square> {
        self.chain
    }

    pub const fn face_down(&self) -> u32 {
        self.face_down
    }

    pub const fn face_up(&self, colour: Colour) -> u32 {
        self.by_colour[colour as usize]
    }

    pub const fn squares_of(&self, piece: Piece) -> u32 {
        self.by_kind[piece.kind as usize] & self.face_up(piece.colour)
    }

    pub const fn occupied(&self) -> u32 {
        self.by_colour[0] | self.by_colour[1] | self.face_down
    }

    pub const fn is_face_down(&self, square: Square) -> bool {
        self.face_down & bit(square) != 0
    }

    /// The face-up piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let colour = Colour::BOTH[usize::from(self.face_up(Colour::Black) & bit(square) != 0)];
        (self.face_up(colour) & bit(square) != 0)
            .then(|| Piece { colour, kind: self.kind_at(square) })
    }

    /// Gathers the three bits of the kind's number, because a search of the seven would branch.
    #[inline]
    pub(super) fn kind_at(&self, square: Square) -> Kind {
        let [_, one, two, three, four, five, six] = self.by_kind;
        let has = |squares: u32| usize::from(squares & bit(square) != 0);
        let number =
            has(one | three | five) | has(two | three | six) << 1 | has(four | five | six) << 2;
        Kind::ALL[number.min(6)]
    }

    pub const fn face_down_count(&self, piece: Piece) -> u8 {
        self.pool[piece.index()]
    }

    /// How many of a piece are in play, face-up or face-down.
    pub const fn alive_count(&self, piece: Piece) -> u8 {
        self.face_down_count(piece) + self.squares_of(piece).count_ones() as u8
    }

    pub const fn captured_count(&self, piece: Piece) -> u8 {
        piece.kind.count() - self.alive_count(piece)
    }

    /// The different face-down pieces, each with its count.
    pub fn pool(&self) -> impl Iterator<Item = (Piece, u8)> {
        Piece::all().zip(self.pool).filter(|(_, count)| *count > 0)
    }

    /// A colour with no piece left, face-up or face-down.
    pub fn wiped_out(&self) -> Option<Colour> {
        let turn = self.turn.unwrap_or(Colour::Red);
        [turn, turn.other()].into_iter().find(|colour| {
            self.face_up(*colour) == 0 && self.pool[*colour as usize * 7..][..7] == [0; 7]
        })
    }

    /// The position after a listed step. `revealed` is what it turned over, from the pool.
    #[must_use]
    #[inline]
    pub fn after(mut self, step: Step, revealed: Option<Piece>) -> Self {
        self.chain = None;
        if let (Step::Flip(square) | Step::Move { to: square, .. }, Some(piece)) = (step, revealed)
        {
            self.face_down &= !bit(square);
            self.pool[piece.index()] -= 1;
            self.toggle(piece, bit(square));
            self.turn.get_or_insert(piece.colour);
        }
        if let Step::Move { from, to } = step {
            self.advance(from, to, revealed);
        }
        if self.chain.is_none() {
            self.turn = self.turn.map(Colour::other);
        }
        self
    }

    /// Plays the commonest step, a move to an empty square; `ends` has both squares. It works in
    /// place because copying a position just after changing one word stalls the processor.
    #[inline]
    pub(super) const fn walk(&mut self, piece: Piece, ends: u32) {
        self.toggle(piece, ends);
        self.turn = Some(piece.colour.other());
    }

    #[inline]
    fn advance(&mut self, from: Square, to: Square, revealed: Option<Piece>) {
        if let Some(found) = revealed.filter(|found| !self.beats(from, to, *found)) {
            if self.variant.blind == Blind::Fatal
                && let Some(attacker) = self.piece_at(from).filter(|it| it.colour != found.colour)
            {
                self.toggle(attacker, bit(from));
            }
            return;
        }
        let captures = self.occupied() & bit(to) != 0;
        let carry = |bits: u32| {
            let moved = if bits & bit(from) == 0 { 0 } else { bit(from) | bit(to) };
            bits & !bit(to) ^ moved
        };
        (self.by_kind, self.by_colour) = (self.by_kind.map(carry), self.by_colour.map(carry));
        if self.variant.chain && captures && self.can_capture_again(to) {
            self.chain = Some(to);
        }
    }

    /// Whether a blind attack captures the piece that it revealed.
    fn beats(&self, from: Square, to: Square, found: Piece) -> bool {
        let victims = self.piece_at(from).map_or(0, |mover| self.victims(mover, from));
        victims & self.squares_of(found) & bit(to) != 0
    }

    fn can_capture_again(&self, square: Square) -> bool {
        self.piece_at(square).is_some_and(|piece| self.attacks(piece, square) != 0)
            && self.wiped_out().is_none()
    }

    pub(super) const fn toggle(&mut self, piece: Piece, bits: u32) {
        self.by_kind[piece.kind as usize] ^= bits;
        self.by_colour[piece.colour as usize] ^= bits;
    }
}
