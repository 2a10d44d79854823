//! Banqi puzzles: their banks, their proofs and their themes.

use super::flips;
use crate::engine::puzzle::proof::{GameTree, only_line};
use crate::engine::puzzle::{Bank, Goal, Theme};
use crate::games::banqi::rules::{Colour, Piece, Position, Preset, squares};
use crate::packed::packed;
use crate::rules::{Board, Played, Rules, Step};

static CLASSIC: [Bank; 2] = [
    Bank { rules: "classic", file: packed!("puzzles/banqi-classic.txt") },
    Bank { rules: "classic,chain", file: packed!("puzzles/banqi-classic-chain.txt") },
];
static TAIWANESE: [Bank; 2] = [
    Bank { rules: "taiwanese", file: packed!("puzzles/banqi-taiwanese.txt") },
    Bank { rules: "taiwanese,chain", file: packed!("puzzles/banqi-taiwanese-chain.txt") },
];

pub fn banks(rules: Rules) -> &'static [Bank] {
    let Rules::Banqi(variant) = rules else { return &[] };
    let banks = if variant.preset == Preset::Classic { &CLASSIC } else { &TAIWANESE };
    &banks[..=usize::from(variant.chain)]
}

impl Position {
    fn own(&self) -> Colour {
        self.turn().unwrap_or(Colour::Red)
    }

    fn outcomes(&self, is_wanted: impl Fn(Step) -> bool) -> Vec<(Played, Self)> {
        let mut children = Vec::new();
        let mut add = |step, found: Option<Piece>| {
            let played = Played { step, revealed: found.map(Piece::letter) };
            children.push((played, self.after(step, found)));
        };
        self.each_step(|step| match self.reveals(step) {
            _ if !is_wanted(step) => {}
            None => add(step, None),
            Some(_) => self.pool().for_each(|(piece, _)| add(step, Some(piece))),
        });
        children
    }

    /// The enemies that a colour could capture, were it to move.
    pub(super) fn attacked_by(&self, colour: Colour) -> u32 {
        let victims = |from| Some(self.victims(self.piece_at(from)?, from));
        squares(self.face_up(colour)).filter_map(victims).fold(0, |all, more| all | more)
    }
}

impl GameTree for Position {
    fn mover(&self) -> usize {
        self.own() as usize
    }

    fn lead(&self) -> i32 {
        let count = |colour| {
            let hidden = self.pool().filter(|(piece, _)| piece.colour == colour);
            self.face_up(colour).count_ones() as i32
                + hidden.map(|(_, count)| i32::from(count)).sum::<i32>()
        };
        count(self.own()) - count(self.own().other())
    }

    fn result(&self) -> Option<bool> {
        let wiped_out = self.wiped_out().map(|loser| loser != self.own());
        wiped_out.or_else(|| (!self.has_step()).then_some(false))
    }

    fn mid_turn(&self) -> bool {
        self.chain_square().is_some()
    }

    fn children(&self) -> Vec<(Played, Self)> {
        self.outcomes(|_| true)
    }

    fn forcing_children(&self) -> Vec<(Played, Self)> {
        // Nobody is left without a step while there is something to flip.
        let may_block = self.face_down().count_ones() <= 1;
        self.outcomes(|step| match step {
            Step::Stop => true,
            Step::Flip(_) => may_block,
            Step::Move { to, .. } => {
                self.is_face_down(to)
                    || self.piece_at(to).is_some()
                    || may_block && !self.after(step, None).has_step()
            }
        })
    }
}

pub fn solve(position: &Position, goal: Goal, nodes: u64) -> Option<(Vec<Played>, Theme)> {
    if goal == Goal::Flip {
        return Some((vec![flips::clearly_best(position)?], Theme::Flip));
    }
    let line = only_line(position, goal, nodes)?;
    let theme = match goal {
        Goal::Win { .. } => Theme::Finish,
        Goal::Gain { .. } => theme_of_gain(position, &line),
        _ => Theme::Defence,
    };
    Some((line, theme))
}

fn theme_of_gain(start: &Position, line: &[Played]) -> Theme {
    let (mut at, own) = (*start, start.own());
    let (mut chains, mut jumps, mut victims) = (false, false, Vec::new());
    for &Played { step, .. } in line {
        if let Step::Move { from, to } = step
            && at.own() == own
            && let (Some(mover), Some(victim)) = (at.piece_at(from), at.piece_at(to))
        {
            chains |= at.chain_square().is_some();
            jumps |= at.variant().jumps(mover.kind);
            victims.push(victim);
        }
        at = at.after(step, None);
    }
    let attacked = start.after(line[0].step, None).attacked_by(own);
    let is_quiet = start.captures(line[0].step) == 0;
    if chains {
        Theme::Chain
    } else if jumps {
        Theme::Screen
    } else if is_quiet && attacked.count_ones() <= 1 && victims.len() == 1 {
        Theme::Trap
    } else {
        Theme::Material
    }
}
