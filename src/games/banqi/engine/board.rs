//! A Banqi position laid out for searching.
//!
//! It repeats the rules' moves, with a table of squares and incremental hash keys, which the
//! rules have no use for. `tests.rs` checks that the two agree in every variant.

use crate::engine::transposition::zobrist_keys;
use crate::games::banqi::rules::{
    self as banqi, Blind, Colour, Kind, Piece, Position, Variant, along_lines, diagonals,
    neighbours,
};

pub const GENERAL: usize = Kind::General as usize;
pub const CHARIOT: usize = Kind::Chariot as usize;
pub const HORSE: usize = Kind::Horse as usize;
pub const CANNON: usize = Kind::Cannon as usize;
pub const SOLDIER: usize = Kind::Soldier as usize;
/// In place of a kind: all of a side's pieces.
pub const ALL: usize = 7;

/// By piece and square. The rows of [`ALL`] are for face-down squares and for the chain.
static KEYS: [u64; 16 * 32] = zobrist_keys();
const TURN_KEY: u64 = 0x5851_f42d_4c95_7f2d;

fn key(piece: usize, square: usize) -> u64 {
    KEYS[(piece * 32 + square) % KEYS.len()]
}

/// A piece's number: its side times eight, plus its kind.
pub const fn code(piece: Piece) -> usize {
    piece.colour as usize * 8 + piece.kind as usize
}

#[inline(always)]
pub fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}

/// Who captures whom in a variant.
#[derive(Clone, Copy)]
pub struct CaptureRules {
    pub variant: Variant,
    /// For each kind, the kinds that it captures on the next square.
    pub prey: [u8; 8],
    /// The kinds from the highest down, with a jumping cannon just above the soldier.
    pub ladder: [usize; 7],
    pub cannon_jumps: bool,
    pub chariot_rushes: bool,
    pub horse_captures_diagonally: bool,
    /// A bit for each kind that may attack a face-down piece, and for each that has more moves than
    /// one square along a line.
    pub blind_kinds: u8,
    mobile_kinds: u8,
    /// For each kind: the general 0, then down the ladder, the soldier 6, and a jumping cannon 7.
    pub roles: [usize; 8],
}

impl CaptureRules {
    pub fn new(variant: Variant) -> Self {
        let prey =
            std::array::from_fn(|kind| Kind::ALL.get(kind).map_or(0, |it| variant.prey(*it)));
        let mut ladder = Kind::ALL;
        ladder.sort_by_key(|kind| std::cmp::Reverse(variant.rank(*kind).map_or(3, |it| it * 2)));
        let role = |kind: &Kind| match variant.ladder().iter().position(|rung| rung == kind) {
            Some(_) if *kind == Kind::Soldier => 6,
            rung => rung.unwrap_or(7),
        };
        let kinds = |has: &dyn Fn(Kind) -> bool| {
            Kind::ALL.into_iter().fold(0, |all, kind| all | u8::from(has(kind)) << kind as u8)
        };
        Self {
            variant,
            prey,
            ladder: ladder.map(|kind| kind as usize),
            cannon_jumps: variant.jumps(Kind::Cannon),
            chariot_rushes: variant.rushes(Kind::Chariot),
            horse_captures_diagonally: variant.captures_diagonally(Kind::Horse),
            blind_kinds: kinds(&|kind| variant.attacks_blind(kind)),
            mobile_kinds: kinds(&|kind| variant.slides(kind) || variant.moves_diagonally(kind)),
            roles: std::array::from_fn(|kind| Kind::ALL.get(kind).map_or(0, role)),
        }
    }

    /// The empty squares that a piece on `from` can move to.
    #[inline(always)]
    pub fn walks(&self, piece: usize, from: usize, occupied: u32) -> u32 {
        match self.mobile_kinds >> (piece % 8) & 1 {
            0 => neighbours(1 << from) & !occupied,
            _ => self.variant.walks(Kind::ALL[piece % 8], from, occupied),
        }
    }

    #[inline(always)]
    pub const fn beats(&self, attacker: usize, target: usize) -> bool {
        self.prey[attacker % 8] >> (target % 8) & 1 == 1
    }

    /// The squares where a piece captures whatever the target's rank.
    #[inline(always)]
    pub fn ranged_attacks(&self, kind: usize, from: usize, occupied: u32) -> u32 {
        match kind {
            CANNON if self.cannon_jumps => along_lines(from, occupied, true),
            CHARIOT if self.chariot_rushes => {
                along_lines(from, occupied, false) & !neighbours(1 << from)
            }
            HORSE if self.horse_captures_diagonally => diagonals(1 << from),
            _ => 0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Board {
    /// The squares of each face-up piece, by its [`code`].
    pub bits: [u32; 16],
    /// The code on each square. It means nothing where no face-up piece stands.
    cells: [u8; 32],
    pub pool: [u8; 16],
    pub face_down: u32,
    pub turn: usize,
    /// The square that a chain goes on from, as a bit.
    pub chain: u32,
    pub quiet: u16,
    /// Steps since a capture, a reveal or a pass.
    pub reversible: u16,
    placement_key: u64,
    /// A hash of the pieces alive and the pieces in the pool.
    pub material_key: u64,
}

impl Board {
    pub fn new(position: &Position, quiet: usize) -> Self {
        let quiet = quiet.min(10_000) as u16;
        let mut board = Self {
            bits: [0; 16],
            cells: [0; 32],
            pool: [0; 16],
            face_down: position.face_down(),
            turn: position.turn().unwrap_or(Colour::Red) as usize,
            chain: position.chain_square().map_or(0, banqi::bit),
            quiet,
            reversible: quiet,
            placement_key: ones(position.face_down()).fold(0, |all, at| all ^ key(ALL, at)),
            material_key: 0,
        };
        for piece in Piece::all() {
            ones(position.squares_of(piece)).for_each(|square| board.put(code(piece), square));
            let (alive, hidden) = (position.alive_count(piece), position.face_down_count(piece));
            board.pool[code(piece)] = hidden;
            board.pool[code(piece) | ALL] += hidden;
            board.material_key = (board.material_key)
                .wrapping_add(key(code(piece), 0).wrapping_mul(alive.into()))
                .wrapping_add(key(code(piece), 1).wrapping_mul(hidden.into()));
        }
        board
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        let chain = u64::from(self.chain).wrapping_mul(key(8 | ALL, 0));
        self.placement_key
            ^ self.material_key.rotate_left(7)
            ^ chain
            ^ (TURN_KEY * self.turn as u64)
    }

    #[inline(always)]
    pub const fn side(&self, side: usize) -> u32 {
        self.bits[side % 2 * 8 + ALL]
    }

    #[inline(always)]
    pub const fn occupied(&self) -> u32 {
        self.side(0) | self.side(1) | self.face_down
    }

    #[inline(always)]
    pub const fn piece_at(&self, square: usize) -> usize {
        self.cells[square % 32] as usize % 16
    }

    pub const fn alive(&self, piece: usize) -> usize {
        self.bits[piece].count_ones() as usize + self.pool[piece] as usize
    }

    #[inline(always)]
    pub const fn is_wiped_out(&self, side: usize) -> bool {
        self.side(side) == 0 && self.pool[side % 2 * 8 + ALL] == 0
    }

    /// The face-up enemies that the piece on a square can capture.
    #[inline(always)]
    pub fn victims(&self, rules: &CaptureRules, from: usize) -> u32 {
        self.victims_of(rules, self.piece_at(from), from)
    }

    /// The same, were this piece on that square.
    #[inline(always)]
    pub fn victims_of(&self, rules: &CaptureRules, piece: usize, from: usize) -> u32 {
        let enemies = self.side(1 - piece / 8);
        let mut victims = rules.ranged_attacks(piece % 8, from, self.occupied()) & enemies;
        for to in ones(neighbours(1 << from) & enemies) {
            victims |= u32::from(rules.beats(piece, self.piece_at(to))) << to;
        }
        victims
    }

    /// After a move to an empty square or a capture.
    #[inline]
    pub fn moved(mut self, rules: &CaptureRules, from: usize, to: usize) -> Self {
        let (piece, captures) = (self.piece_at(from), self.side(1 - self.turn) >> to & 1 == 1);
        self.toggle(piece, from);
        if !captures {
            self.put(piece, to);
            self.quiet += 1;
            self.reversible += 1;
            self.turn ^= 1;
            return self;
        }
        self.capture(to);
        self.put(piece, to);
        self = self.passed();
        if rules.variant.chain && self.may_chain(rules, to) {
            self.turn ^= 1;
            self.chain = 1 << to;
        }
        self
    }

    fn may_chain(&self, rules: &CaptureRules, from: usize) -> bool {
        self.blind_targets(rules, from) | self.victims(rules, from) != 0
            && !self.is_wiped_out(self.turn)
    }

    /// The face-down pieces that the piece on a square may attack.
    #[inline(always)]
    pub fn blind_targets(&self, rules: &CaptureRules, from: usize) -> u32 {
        let kind = self.piece_at(from) % 8;
        if rules.blind_kinds >> kind & 1 == 0 {
            return 0;
        }
        let next = if rules.prey[kind] == 0 { 0 } else { neighbours(1 << from) };
        (next | rules.ranged_attacks(kind, from, self.occupied())) & self.face_down
    }

    /// With the turn handed over, as after a flip or the end of a chain.
    #[inline(always)]
    pub const fn passed(mut self) -> Self {
        (self.chain, self.quiet, self.reversible) = (0, 0, 0);
        self.turn ^= 1;
        self
    }

    /// After the piece on `to` turns out to be `piece`. A flip has `from` equal to `to`.
    pub fn revealed(mut self, rules: &CaptureRules, from: usize, to: usize, piece: usize) -> Self {
        self.face_down ^= 1 << to;
        self.placement_key ^= key(ALL, to);
        self.pool[piece] -= 1;
        self.pool[piece | ALL] -= 1;
        self.material_key = self.material_key.wrapping_sub(key(piece, 1));
        self.put(piece, to);
        if from != to && self.victims(rules, from) >> to & 1 == 1 {
            return self.moved(rules, from, to);
        }
        if from != to && piece / 8 != self.turn && rules.variant.blind == Blind::Fatal {
            self.capture(from);
        }
        self.passed()
    }

    #[inline(always)]
    fn capture(&mut self, square: usize) {
        let victim = self.piece_at(square);
        self.toggle(victim, square);
        self.material_key = self.material_key.wrapping_sub(key(victim, 0));
    }

    #[inline(always)]
    fn put(&mut self, piece: usize, square: usize) {
        self.cells[square % 32] = piece as u8;
        self.toggle(piece, square);
    }

    #[inline(always)]
    fn toggle(&mut self, piece: usize, square: usize) {
        self.bits[piece % 16] ^= 1 << square;
        self.bits[(piece % 16) | ALL] ^= 1 << square;
        self.placement_key ^= key(piece, square);
    }
}
