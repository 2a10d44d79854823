//! What each square shows on the pad.

use super::Figure;
use crate::games::banqi::rules::{Colour, Piece, Position, Variant};
use crate::render::{Look, Tile};
use crate::rules::Square;
use crate::words::{Phrase, phrase};

/// A piece's colour and its badge, as a character each.
fn marks(variant: Variant, piece: Piece) -> [char; 2] {
    let rank = variant.rank(piece.kind).and_then(|rank| char::from_digit(rank.into(), 10));
    [if piece.colour == Colour::Red { '🔴' } else { '⚫' }, rank.unwrap_or('↷')]
}

/// Those who know the pieces by their characters read those in place of the ranks.
pub fn label(position: &Position, square: Square) -> Option<Phrase> {
    let piece = position.piece_at(square)?;
    let [disc, rank] = marks(position.variant(), piece);
    Some(phrase!("banqi-pad-label", disc = disc, rank = rank, glyph = piece.glyph()))
}

fn face(variant: Variant, piece: Piece, look: Look) -> Tile {
    let colour = if piece.colour == Colour::Red { "red" } else { "black" };
    let rank = variant.rank(piece.kind);
    let (badge, figure) = if look.hides_badges {
        ("x".to_owned(), Figure::Bare(piece, look.pieces))
    } else {
        (rank.unwrap_or(0).to_string(), Figure::Tile(piece, rank, look.pieces))
    };
    let name = format!("{colour}_{}_{badge}_{}", piece.kind.id(), look.pieces.id());
    Tile::new(&name, marks(variant, piece).iter().collect(), figure.into())
}

fn back(square: Square) -> Tile {
    Tile::new("face_down", square.to_string(), Figure::Back.into())
}

fn empty() -> Tile {
    Tile::new("empty", "··".to_owned(), Figure::EmptySquare.into())
}

pub fn at(position: &Position, square: Square, look: Look) -> Tile {
    match position.piece_at(square) {
        Some(piece) => face(position.variant(), piece, look),
        None if position.is_face_down(square) => back(square),
        None => empty(),
    }
}

pub fn all(variant: Variant, look: Look) -> Vec<Tile> {
    let faces = Piece::all().map(|piece| face(variant, piece, look));
    [back(Square::new(0, 0)), empty()].into_iter().chain(faces).collect()
}
