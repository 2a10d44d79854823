//! The rules picture for Hasami Shogi: its captures, its jumps and its winning line.

use super::stone;
use crate::games::hasami::rules::{Colour, Jump, Preset, Variant};
use crate::render::canvas::Canvas;
use crate::render::diagram::{self, Diagram, Place, Section};

pub fn paint(variant: Variant) -> Canvas {
    let mut sections = vec![Section {
        diagrams: steps(variant),
        columns: 2,
        cell: 68,
        home_rows: 0,
        crosses_victims: true,
    }];
    if variant.is_won_by_five() {
        let home_rows = variant.home_rows();
        sections.push(Section {
            diagrams: fives(variant),
            columns: 4,
            cell: 32,
            home_rows,
            crosses_victims: true,
        });
    }
    diagram::paint(0, &sections, |letter| Colour::from_letter(letter).map(stone))
}

/// Each is drawn after the move, with its victims not yet lifted.
fn steps(variant: Variant) -> Vec<Diagram> {
    let step = |rows, from: Place, to: Place, captured| Diagram {
        rows,
        step: Some((from, to)),
        captured,
        allowed: true,
    };
    let pincer = step(&["bwwb.", ".....", "....."], (3, 2), (3, 0), &[(1, 0), (2, 0)]);
    let corner = step(&[".....", "b....", "wb..."], (4, 2), (1, 2), &[(0, 2)]);
    let safe_entry = step(&[".wbw.", ".....", "....."], (2, 2), (2, 0), &[]);
    let mut diagrams = vec![pincer, corner, safe_entry];
    if variant.preset == Preset::Japan {
        let group = &[(1, 1), (1, 2), (2, 2)];
        diagrams.push(step(&[".b...", "bwb..", "bwwb."], (4, 0), (1, 0), group));
    }
    if variant.jump != Jump::None {
        diagrams.push(step(&[".....", "..wb.", "....."], (1, 1), (3, 1), &[]));
    }
    diagrams
}

fn fives(variant: Variant) -> Vec<Diagram> {
    let five = |rows, allowed| Diagram { rows, step: None, captured: &[], allowed };
    vec![
        five(&["..b..", "..b..", "..b..", "..b..", "..b..", ".....", "....."], true),
        five(&[".....", ".....", "bbbbb", ".....", ".....", ".....", "....."], variant.horizontal),
        five(&["b....", ".b...", "..b..", "...b.", "....b", ".....", "....."], variant.diagonal),
        five(&[".....", "..b..", "..b..", "..b..", "..b..", "..b..", "....."], false),
    ]
}
