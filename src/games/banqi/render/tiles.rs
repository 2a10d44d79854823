//! What each square shows on the pad.

use super::Figure;
use crate::games::banqi::rules::{Colour, Piece, Position, Variant};
use crate::render::{Pieces, Tile};
use crate::rules::Square;

fn face(variant: Variant, piece: Piece, style: Pieces) -> Tile {
    let (colour, disc) =
        if piece.colour == Colour::Red { ("red", '🔴') } else { ("black", '⚫') };
    let rank = variant.rank(piece.kind);
    let name = format!("{colour}_{}_{}_{}", piece.kind.id(), rank.unwrap_or(0), style.id());
    let label = rank.map_or_else(|| format!("{disc}↷"), |rank| format!("{disc}{rank}"));
    Tile::new(&name, label, Figure::Tile(piece, rank, style).into())
}

fn back(square: Square) -> Tile {
    Tile::new("face_down", square.to_string(), Figure::Back.into())
}

fn empty() -> Tile {
    Tile::new("empty", "··".to_owned(), Figure::EmptySquare.into())
}

pub fn at(position: &Position, square: Square, style: Pieces) -> Tile {
    match position.piece_at(square) {
        Some(piece) => face(position.variant(), piece, style),
        None if position.is_face_down(square) => back(square),
        None => empty(),
    }
}

pub fn all(variant: Variant, style: Pieces) -> Vec<Tile> {
    let faces = Piece::all().map(|piece| face(variant, piece, style));
    [back(Square::new(0, 0)), empty()].into_iter().chain(faces).collect()
}
