//! Everything that can be stamped on a canvas, drawn on first use and then kept.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use super::palette::Ink;
use super::sketch::Sketch;
use super::sprite::Sprite;
use super::symbols;
use crate::games::Figure;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Art {
    /// A game's own sprite, such as a piece.
    Figure(Figure),
    Character(char, Ink),
    Disc(Ink),
    Cross(Ink),
    /// A round badge with a tick for true, or a cross for false.
    Verdict(bool),
    /// An arrowhead, at an angle in degrees clockwise from three o'clock.
    Arrowhead(i16, Ink),
    /// An arrow on a disc, to be seen on top of pieces.
    Pointer(i16, Ink),
    /// The badge of an advised step.
    Star,
}

type Cache = HashMap<(Art, i32), Arc<Sprite>>;

// Never emptied: sizes come from the few layouts, so the keys are few too.
static CACHE: LazyLock<RwLock<Cache>> = LazyLock::new(RwLock::default);

impl Art {
    pub fn sprite(self, size: i32) -> Arc<Sprite> {
        let key = (self, size);
        if let Some(sprite) = CACHE.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return Arc::clone(sprite);
        }
        let sprite = Arc::new(self.draw(size));
        CACHE.write().unwrap_or_else(PoisonError::into_inner).insert(key, Arc::clone(&sprite));
        sprite
    }

    /// Draws it afresh, and keeps nothing.
    pub(super) fn draw(self, size: i32) -> Sprite {
        const CENTRE: (f32, f32) = (0.0, 0.0);

        let mut sketch = Sketch::new(size);
        match self {
            Self::Figure(figure) => figure.draw(&mut sketch, size),
            Self::Character(character, ink) => sketch.character(character, CENTRE, 1.0, ink),
            Self::Disc(ink) => sketch.disc(CENTRE, 0.5 - 0.125 / size as f32, ink),
            Self::Cross(ink) => symbols::cross(&mut sketch, 0.36, ink),
            Self::Verdict(allowed) => symbols::verdict(&mut sketch, allowed),
            Self::Star => symbols::star(&mut sketch),
            Self::Arrowhead(angle, ink) => symbols::arrowhead(&mut sketch, angle, ink),
            Self::Pointer(angle, ink) => symbols::pointer(&mut sketch, angle, ink),
        }
        sketch.finish()
    }
}

/// The bytes that the kept sprites take.
#[cfg(test)]
pub fn cached_bytes() -> usize {
    let cache = CACHE.read().unwrap();
    let bytes = |sprite: &Arc<Sprite>| {
        size_of_val(&*sprite.runs) + sprite.pixels.len() + size_of_val(&*sprite.edges)
    };
    cache.values().map(bytes).sum()
}
