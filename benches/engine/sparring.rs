//! A sparring partner for Hasami Shogi that shares no code and no idea with the computer: alpha-beta
//! over every move, as deep as its time allows, with no extension, reduction or learned weight. It
//! values material, advancement and the nearest five under the rules in force.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use anyhow::Context;
use qipan::engine::arena::Player;
use qipan::games::hasami::{Colour, Position, Variant};
use qipan::rules::{self, Game, Square, Step};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

const WON: i32 = 1_000_000;
const STONE: i32 = 100;
const RANK_ADVANCED: i32 = 2;
/// By its stones: the worth of the nearest five, and of each five that no enemy blocks.
const NEAREST_FIVE: [i32; 6] = [0, 0, 20, 70, 200, 0];
const ANY_FIVE: [i32; 6] = [0, 0, 3, 12, 40, 0];
const SQUARES: usize = 19 * 19;
const SLOTS: usize = 1 << 16;

type Move = (Square, Square);

/// Thinks for this long.
pub struct SparringPartner(pub Duration);

fn index(square: Square) -> usize {
    usize::from(square.rank()) * 19 + usize::from(square.file())
}

/// Counts that follow the stones as they are placed and lifted.
struct Counts {
    last_rank: i32,
    /// The fives that each square is in, and for each five the colours that it would win for.
    fives_at: Vec<Vec<usize>>,
    wins_for: Vec<[bool; 2]>,
    stones_in: Vec<[usize; 2]>,
    /// By colour: how many unblocked fives hold each number of stones.
    open: [[i32; 6]; 2],
    worth: [i32; 2],
}

impl Counts {
    fn new(position: &Position) -> Self {
        let variant @ Variant { horizontal, diagonal, .. } = position.variant();
        let (size, rows) = (i32::from(variant.size), i32::from(variant.home_rows()));
        let (mut fives_at, mut wins_for) = (vec![Vec::new(); SQUARES], Vec::new());
        let lines = [((0, 1), true), ((1, 0), horizontal), ((1, 1), diagonal), ((-1, 1), diagonal)];
        for ((right, up), _) in lines.into_iter().filter(|(_, wins)| *wins && rows == 2) {
            for (file, rank) in (0..size * size).map(|at| (at % size, at / size)) {
                if (0..size).contains(&(file + 4 * right)) && rank + 4 * up < size {
                    for by in 0..5 {
                        let at = (rank + by * up) * 19 + file + by * right;
                        fives_at[at as usize].push(wins_for.len());
                    }
                    wins_for.push([rank >= rows, rank + 4 * up < size - rows]);
                }
            }
        }
        let (stones_in, open, worth) = (vec![[0; 2]; wins_for.len()], [[0; 6]; 2], [0; 2]);
        let mut counts = Self { last_rank: size - 1, fives_at, wins_for, stones_in, open, worth };
        for colour in Colour::BOTH {
            position.stones(colour).squares().for_each(|at| counts.change(colour, at, 1));
        }
        counts
    }

    /// Places a stone, or with -1 lifts it.
    fn change(&mut self, colour: Colour, square: Square, by: i32) {
        let (side, rank) = (colour as usize, i32::from(square.rank()));
        let advanced = if colour == Colour::Black { rank } else { self.last_rank - rank };
        self.worth[side] += by * (STONE + RANK_ADVANCED * advanced.min(self.last_rank / 2));
        for five in &self.fives_at[index(square)] {
            let (stones, wins_for) = (&mut self.stones_in[*five], self.wins_for[*five]);
            for sign in [-1, 1] {
                for it in 0..2 {
                    self.open[it][stones[it]] +=
                        sign * i32::from(wins_for[it] && stones[1 - it] == 0);
                }
                if sign < 0 {
                    stones[side] = stones[side].wrapping_add_signed(by as isize);
                }
            }
        }
    }

    /// Follows a move, or with -1 takes it back.
    fn follow(&mut self, before: &Position, after: &Position, (from, to): Move, by: i32) {
        let (mover, enemy) = (before.turn(), after.turn());
        self.change(mover, from, -by);
        self.change(mover, to, by);
        if before.stones(enemy) != after.stones(enemy) {
            let gone =
                before.stones(enemy).squares().filter(|at| !after.stones(enemy).contains(*at));
            gone.for_each(|at| self.change(enemy, at, -by));
        }
    }

    fn value(&self, colour: Colour) -> i32 {
        let open = self.open[colour as usize];
        let nearest = (1..5).rfind(|stones| open[*stones] > 0).unwrap_or(0);
        let all: i32 = open.iter().zip(ANY_FIVE).map(|(count, worth)| count * worth).sum();
        self.worth[colour as usize] + NEAREST_FIVE[nearest] + all
    }
}

struct Search {
    counts: Counts,
    deadline: Instant,
    is_late: bool,
    /// The best move last found in a position, and by ply the one that last caused a cutoff.
    best_moves: Vec<Option<Move>>,
    killers: [Option<Move>; 64],
    cutoffs: Vec<u32>,
}

impl Search {
    fn after(&mut self, position: &Position, mv: Move, depth: usize, window: (i32, i32)) -> i32 {
        let next = position.after(mv.0, mv.1);
        if let Some((winner, _)) = next.decided() {
            return (WON + depth as i32) * if winner == position.turn() { 1 } else { -1 };
        }
        self.counts.follow(position, &next, mv, 1);
        let score = match depth {
            0 => self.counts.value(position.turn()) - self.counts.value(next.turn()),
            _ => -self.best(&next, depth, (-window.1, -window.0)),
        };
        self.counts.follow(position, &next, mv, -1);
        score
    }

    fn best(&mut self, position: &Position, depth: usize, (mut alpha, beta): (i32, i32)) -> i32 {
        let mut hasher = DefaultHasher::new();
        position.hash(&mut hasher);
        let (slot, mut moves) = (hasher.finish() as usize % SLOTS, Vec::with_capacity(128));
        let place = |(from, to): Move| index(from) * SQUARES + index(to);
        position.each_move(|from, to| {
            let known =
                [self.best_moves[slot], self.killers[depth]].map(|it| it == Some((from, to)));
            moves.push((Reverse((known, self.cutoffs[place((from, to))])), (from, to)));
        });
        moves.sort_unstable_by_key(|(rank, _)| *rank);
        self.is_late |= depth > 1 && Instant::now() >= self.deadline;
        for (_, mv) in moves {
            let score = self.after(position, mv, depth - 1, (alpha, beta));
            if score > alpha {
                (alpha, self.best_moves[slot]) = (score, Some(mv));
            }
            if alpha >= beta || self.is_late {
                self.killers[depth] = Some(mv);
                self.cutoffs[place(mv)] += (depth * depth) as u32;
                break;
            }
        }
        alpha
    }
}

impl Player for SparringPartner {
    fn step(&mut self, game: &Game, rng: &mut StdRng) -> anyhow::Result<Step> {
        let rules::Position::Hasami(position) = game.position() else {
            anyhow::bail!("Hasami only")
        };
        let mut search = Search {
            deadline: Instant::now() + self.0,
            counts: Counts::new(position),
            is_late: false,
            best_moves: vec![None; SLOTS],
            killers: [None; _],
            cutoffs: vec![0; SQUARES * SQUARES],
        };
        let mut moves = Vec::new();
        position.each_move(|from, to| moves.push((from, to)));
        moves.shuffle(rng);
        'deepening: for depth in 0..search.killers.len() {
            let mut alpha = -2 * WON;
            for at in 0..moves.len() {
                let score = search.after(position, moves[at], depth, (alpha, 2 * WON));
                if search.is_late {
                    break 'deepening;
                }
                if score > alpha {
                    alpha = score;
                    moves[..=at].rotate_right(1);
                }
            }
            if alpha.abs() >= WON {
                break;
            }
        }
        let (from, to) = *moves.first().context("no move")?;
        Ok(Step::Move { from, to })
    }
}
