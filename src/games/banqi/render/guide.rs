//! The rules picture for Banqi: the ladder of ranks, then the captures and moves that it does not explain.

use super::Figure;
use crate::games::banqi::rules::{Blind, Colour, Kind, Piece, Variant};
use crate::render::Pieces;
use crate::render::art::Art;
use crate::render::canvas::{Canvas, Rect};
use crate::render::diagram::{self, Diagram, Place, Section, WIDTH};
use crate::render::grid::MARGIN;
use crate::render::palette::Ink;

const LADDER: Rect = Rect::new(MARGIN, MARGIN, WIDTH - 2 * MARGIN, 208);
const PIECE: i32 = 84;
const RUNG: i32 = 114;

/// Always with its badge, which the picture explains.
fn piece_art(variant: Variant, piece: Piece, style: Pieces) -> Art {
    Figure::Face(piece, variant.rank(piece.kind), style).into()
}

pub fn paint(variant: Variant, style: Pieces) -> Canvas {
    let art = |letter| match letter {
        'X' => Some(Figure::Back.into()),
        _ => Piece::from_letter(letter).map(|piece| piece_art(variant, piece, style)),
    };
    // A victim keeps its face, because its rank is the point of the diagram.
    let section =
        |diagrams| Section { diagrams, columns: 3, cell: 78, home_rows: 0, crosses_victims: false };
    let mut sections = vec![section(ranked_captures()), section(special_captures(variant))];
    if variant.blind == Blind::Fatal {
        // The attack, and beside it how it ends on finding a higher piece.
        let lost = Diagram { rows: &["Hr"], captured: &[(0, 0)], ..REFUSED };
        let attack = Diagram { rows: &["HX"], captured: &[], ..TAKES_SECOND };
        sections.push(Section { crosses_victims: true, ..section(vec![attack, lost]) });
    }
    sections.push(section(special_moves(variant)));
    sections.push(section(diagonals(variant)));
    let mut canvas = diagram::paint(LADDER.bottom(), &sections, art);
    paint_ladder(&mut canvas, variant, style);
    canvas
}

fn paint_ladder(canvas: &mut Canvas, variant: Variant, style: Pieces) {
    let (middle, y) = LADDER.centre();
    canvas.fill_rounded(LADDER, 10, Ink::Panel);
    for (rung, kind) in (-3..).zip(variant.strongest_first()) {
        let x = middle + rung * RUNG;
        if variant.jumps(kind) {
            canvas.fill(Rect::new(x - RUNG / 2 - 2, LADDER.y, 6, LADDER.height), Ink::Paper);
        }
        for (colour, y) in [(Colour::Red, y - 49), (Colour::Black, y + 47)] {
            canvas.stamp(piece_art(variant, Piece { colour, kind }, style), PIECE, (x, y));
            if variant.rank(kind).is_some_and(|rank| rank > 1) {
                canvas.stamp(Figure::GreaterThan.into(), 24, (x + RUNG / 2, y - 4));
            }
        }
    }
}

const NEXT_DOOR: Option<(Place, Place)> = Some(((0, 0), (1, 0)));
const TAKES_SECOND: Diagram =
    Diagram { rows: &[], step: NEXT_DOOR, captured: &[(1, 0)], allowed: true };
const TAKES_THIRD: Diagram =
    Diagram { rows: &[], step: Some(((0, 0), (2, 0))), captured: &[(2, 0)], allowed: true };
const REFUSED: Diagram = Diagram { rows: &[], step: NEXT_DOOR, captured: &[], allowed: false };

fn ranked_captures() -> Vec<Diagram> {
    vec![
        Diagram { rows: &["Rh"], ..TAKES_SECOND },
        Diagram { rows: &["Hh"], ..TAKES_SECOND },
        Diagram { rows: &["Hr"], ..REFUSED },
        Diagram { rows: &["Pk"], ..TAKES_SECOND },
        Diagram { rows: &["Kp"], ..REFUSED },
    ]
}

fn special_captures(variant: Variant) -> Vec<Diagram> {
    let mut diagrams = Vec::new();
    if variant.jumps(Kind::Cannon) {
        diagrams.extend([
            Diagram { rows: &["CXk"], ..TAKES_THIRD },
            Diagram { rows: &["Ch"], ..REFUSED },
            Diagram { rows: &["Pc"], ..REFUSED },
        ]);
    }
    if variant.rushes(Kind::Chariot) {
        diagrams.push(Diagram { rows: &["R.k"], ..TAKES_THIRD });
    }
    if matches!(variant.blind, Blind::All | Blind::Cannon) {
        let (cannons_only, jumps) = (variant.blind == Blind::Cannon, variant.jumps(Kind::Cannon));
        diagrams.push(match (cannons_only, jumps) {
            (true, true) => Diagram { rows: &["CpX"], ..TAKES_THIRD },
            (true, false) => Diagram { rows: &["CX"], ..TAKES_SECOND },
            (false, _) => Diagram { rows: &["HX"], ..TAKES_SECOND },
        });
    }
    diagrams
}

fn special_moves(variant: Variant) -> Vec<Diagram> {
    let slide = |rows| Diagram { rows, captured: &[], ..TAKES_THIRD };
    let slides = [(Kind::Chariot, slide(&["R.."])), (Kind::Cannon, slide(&["C.."]))];
    slides
        .into_iter()
        .filter_map(|(kind, diagram)| variant.slides(kind).then_some(diagram))
        .collect()
}

fn diagonals(variant: Variant) -> Vec<Diagram> {
    let capture = Diagram { rows: &[".k", "H."], step: Some(((0, 1), (1, 0))), ..TAKES_SECOND };
    let walk = Diagram { rows: &["..", "H."], captured: &[], ..capture };
    let capture = variant.captures_diagonally(Kind::Horse).then_some(capture);
    capture.into_iter().chain(variant.moves_diagonally(Kind::Horse).then_some(walk)).collect()
}
