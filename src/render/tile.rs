//! One square's picture on its own, to be an emoji on a button.

use image::{ImageFormat, Rgba, RgbaImage};

use super::art::Art;
use super::look::Theme;
use super::palette::{self, FULL};

/// The size that Discord asks for.
const SIDE: u32 = 128;
/// A piece's badge overhangs it at the lower right, so the piece is smaller and off centre.
const PIECE: i32 = 110;
const CENTRE: i32 = 58;
/// Its pieces have light rims, which show on Discord's buttons of every colour.
const THEME: Theme = Theme::Dark;
/// Discord cannot replace an emoji's picture, so new art needs a new version.
const VERSION: u8 = 1;

#[derive(Clone)]
pub struct Tile {
    /// The emoji's name.
    pub name: String,
    /// Two characters that stand in for the picture.
    pub label: String,
    art: Art,
}

impl Tile {
    pub(crate) fn new(name: &str, label: String, art: Art) -> Self {
        Self { name: format!("{name}_v{VERSION}"), label, art }
    }

    /// On a transparent background.
    pub fn png(&self) -> Vec<u8> {
        let mut bytes = std::io::Cursor::new(Vec::new());
        self.image().write_to(&mut bytes, ImageFormat::Png).expect("a write to memory cannot fail");
        bytes.into_inner()
    }

    fn image(&self) -> RgbaImage {
        let (sprite, colours) = (self.art.draw(PIECE), palette::colours(THEME));
        let mut image = RgbaImage::new(SIDE, SIDE);
        let mut plot = |x: i16, y: i16, index: u8, alpha: u8| {
            let [x, y] = [x, y].map(|offset| (CENTRE + i32::from(offset)) as u32);
            let [red, green, blue] = colours.as_chunks().0[usize::from(index)];
            if let Some(pixel) = image.get_pixel_mut_checked(x, y) {
                *pixel = Rgba([red, green, blue, alpha]);
            }
        };
        let places =
            sprite.runs.iter().flat_map(|run| (0..run.len).map(|dx| (run.x + dx as i16, run.y)));
        for ((x, y), &index) in places.zip(&sprite.pixels) {
            plot(x, y, index, u8::MAX);
        }
        for edge in &sprite.edges {
            plot(edge.x, edge.y, edge.ink.index(), u8::MAX / FULL * edge.level);
        }
        image
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use sha2::{Digest, Sha256};

    use super::*;
    use crate::render::{Look, Pieces};
    use crate::rules::{GameKind, Position};

    #[test]
    fn a_name_always_means_the_same_picture() {
        let mut pictures = BTreeMap::new();
        let presets = GameKind::ALL.into_iter().flat_map(|game| game.default_rules().presets());
        for start in presets.map(|preset| Position::start(preset.outcome)) {
            let look = |pieces| {
                [false, true].map(|it| Look { pieces, hides_badges: it, ..Look::default() })
            };
            for tile in
                Pieces::ALL.into_iter().flat_map(look).flat_map(|it| start.painter().tiles(it))
            {
                assert!(tile.name.len() <= 32 && tile.label.chars().count() == 2, "{}", tile.name);
                assert!(pictures.entry(tile.name.clone()).or_insert(tile.clone()).art == tile.art);
            }
        }
        let mut hash = Sha256::new();
        for tile in pictures.values() {
            let image = tile.image();
            let is_edge = |at| at == 0 || at == SIDE - 1;
            let is_cut =
                |(x, y, pixel): (_, _, &Rgba<u8>)| (is_edge(x) || is_edge(y)) && pixel[3] > 0;
            assert!(!image.enumerate_pixels().any(is_cut), "{}", tile.name);
            hash.update(image.as_raw());
        }
        let art = hex::encode(&hash.finalize()[..8]);
        assert_eq!((VERSION, &*art), (1, "7c9d7d3973ad185c"), "new art needs a new VERSION");
    }
}
